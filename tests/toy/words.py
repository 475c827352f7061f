"""All that the toy says."""

from collections.abc import Mapping, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, Learned, Ordered
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.engine.zones import HIDDEN
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed
from rules.core.text.old_words import OldWords
from rules.core.text.words import Names, Passage
from tests.toy import steps
from tests.toy import world as facts
from tests.toy.chest import PackChest, anchors
from tests.toy.world import Card, Pack, World

TASKS = {
    steps.Lead: "take the lead",
    steps.Work: "work a square",
    steps.Seam: "decide how to dig the seam",
    steps.Parry: "parry or pass",
    steps.Vote: "pick a door",
    steps.Cheer: "cheer",
    PackChest: "pack the chest",
}
LINES = {
    facts.Led: "{name} took the lead.",
    facts.Worked: "{name} chose to {event.deed} {event.square}.",
    facts.Drew: "{name} drew a {event.card}.",
    facts.Rolled: "The die shows {event.face}.",
    facts.Gained: "+{event.gold} gold.",
    facts.Wounded: "{name} was wounded.",
    facts.Struck: "The guard struck at {name}.",
    facts.Parried: "{name} parried with a {event.card}.",
    facts.Voted: "The doors picked: {several}.",
    facts.Cheered: "{name} cheered.",
    facts.Packed: "The chest was packed: {event.layout}.",
    facts.Showed: "{name} showed {several}.",
    Ordered: "A standing order answered for {name}.",
}


def _card_text(card: Card) -> str:
    return "Parries the guard for an ally." if card.parries else f"{card.gold} gold at the end."


def _line(event: Event, names: Names) -> str:
    several = listed(getattr(event, "doors", ()) or getattr(event, "cards", ())) or "nothing"
    name = names[getattr(event, "seat", 0)]
    return LINES[type(event)].format(event=event, name=name, several=several)


class ToyWords(OldWords[World, Pack]):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.goal = f"Together, end with {pack.vault.target} more gold than wounds."

    def help(self) -> list[Passage]:
        return [Passage("Goal", self.goal), Passage("Your turn", "Dig, blast or search a square.")]

    def story(self, options: Mapping[str, str]) -> list[str]:
        return [f"The vault is open, and its guard is {options['guard']}."]

    def all_cards(self) -> Mapping[str, Passage]:
        return {key: Passage(card.name, _card_text(card)) for key, card in self.pack.cards.items()}

    def in_sight(self, view: View[World]) -> list[str]:
        held = [card for hand in view.world.hands for card in hand.cards if card != HIDDEN]
        return list(dict.fromkeys(held + view.world.discards))

    def welcome(self, view: View[World], names: Names) -> list[str]:
        return [self.goal]

    def headline(self, view: View[World]) -> str:
        return f"Toy Vault: round {view.world.round} of {view.world.rounds}"

    def events(self, view: View[World], events: Sequence[Event], names: Names) -> list[str]:
        return [_line(event, names) for event in events if type(event) in LINES]

    def standings(self, view: View[World], names: Names) -> list[str]:
        return [f"{listed(names)}: {view.world.gold} gold, {count(view.world.wounds, 'wound')}"]

    def board(self, view: View[World], names: Names) -> list[str]:
        worked = listed(view.world.worked) or "none"
        return [f"Seams: {listed(self.pack.vault.seams)}.", f"Squares worked: {worked}."]

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        held = [self.cards[card] for card in sorted(view.world.hands[view.seat].cards)]
        return held or [Passage("No cards", "Search a square to draw one.")]

    def details(self, view: View[World], names: Names) -> list[Passage]:
        discards = listed(view.world.discards) or "none"
        return [Passage("Cards", f"Deck: {len(view.world.deck)}. Discards: {discards}.")]

    def waiting(self, view: View[World], names: Names) -> str:
        return TASKS[type(view.masked.open_questions()[0])]

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return f"{names[prompt.seat]}, {TASKS[type(prompt.question)]}."

    def choice(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> str:
        return choice.key.replace(":", " ").capitalize()

    def foreseen(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        parts = self.events(view, forecast.events, names)
        if unknown := forecast.unknown:
            odds = ", ".join(f"{name} {chance:.0%}" for name, chance in unknown.odds.items())
            parts.append(f"{'Roll' if unknown.learned is Learned.ROLL else 'Card'}: {odds}.")
        if 0 < len(forecast.branches) <= 4:
            parts.append(f"Then {listed([choice.key for choice, _ in forecast.branches], 'or')}.")
        return " ".join(parts) or "Nothing happens yet."

    def purpose(self, prompt: Prompt, choice: Choice) -> str:
        return choice.deed.capitalize() if isinstance(choice, steps.Job) else "Choose"

    def keywords(self, *_):
        return ()

    def aliases(self, *_):
        return ()

    def controls(self, view: View[World], prompt: Prompt, draft: str) -> dict[str, Passage]:
        rows = prompt.question.rows(self.position(view), prompt.seat, draft)
        labels = {edit.key: edit.key.capitalize() for row in rows for edit in row.edits}
        labels |= {"place": "Place a piece", "nudge": "Move it"}
        return {key: Passage(label, "") for key, label in labels.items()}

    def draft(self, view: View[World], prompt: Prompt, draft: str) -> list[str]:
        places = dict(zip(self.pack.chest.pieces, anchors(draft), strict=False))
        return [f"The {piece}: {places.get(piece, 'in hand')}." for piece in self.pack.chest.pieces]
