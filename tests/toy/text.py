"""All that the toy says."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, Record, events_of
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.refusals import Reason
from rules.core.engine.state import View
from rules.core.engine.zones import HIDDEN
from rules.core.forecast.forecasts import Forecast
from rules.core.packs.entries import footer
from rules.core.text import words
from rules.core.text.grammar import count, listed, percent
from rules.core.text.words import Label, Names, Passage, Words
from tests.toy import play
from tests.toy.model import Acted, Drew, Gained, Gold, Pack, Struck, Voted, World

TASKS = {
    play.Lead: "take the lead",
    play.Work: "work a square",
    play.Seam: "decide how to dig the seam",
    play.Parry: "parry or pass",
    play.Vote: "pick a door",
    play.Cheer: "cheer",
    play.PackChest: "pack the chest",
}


def _line(event: Event, names: Names) -> str:
    match event:
        case Acted(seat, key):
            return f"{names[seat]} chose to {key.replace(':', ' ')}."
        case Drew(seat, card):
            return f"{names[seat]} drew a {card}."
        case Gained(gold, wounds):
            return f"{gold} gold, {count(wounds, 'wound')}."
        case Struck(seat):
            return f"The guard struck at {names[seat]}."
        case Voted(doors):
            return f"The doors picked: {listed(doors)}."
    return ""


class ToyWords(Words[World, Pack]):
    def reference(self) -> words.Reference:
        goal = f"Together, end with {self.pack.vault.target} more gold than wounds."
        cards = {}
        for key, card in self.pack.cards.items():
            does = "Parries." if card.parries else f"{card.gold} gold at the end."
            cards[key] = words.CardText.of(card.name, card.name, does, *footer(card))
        return words.Reference([Passage("Goal", goal)], cards)

    def headline(self, view: View[World]) -> str:
        return f"Toy Vault: round {view.world.round} of {view.world.rounds}"

    def standings(self, view: View[World], names: Names) -> list[str]:
        return [f"{listed(names)}: {view.world.gold} gold, {count(view.world.wounds, 'wound')}"]

    def board(self, view: View[World], names: Names) -> list[str]:
        return [f"Seams: {listed(self.pack.vault.seams)}. Worked: {listed(view.world.worked)}."]

    def in_sight(self, view: View[World]) -> list[str]:
        return sorted({card for hand in view.world.hands for card in hand.cards} - {HIDDEN})

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        return [self.cards[card] for card in sorted(view.world.hands[view.seat].cards)]

    def events(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return [line for event in events_of(records) if (line := _line(event, names))]

    def task(self, view: View[World], question: AnyQuestion, names: Names) -> str:
        return TASKS[type(question)]

    def label(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> Label:
        if isinstance(choice, play.Job):
            return Label(f"{choice.tool.title()} {choice.square}", group=choice.tool.title())
        return Label(choice.key.title())

    def forecast(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        if gold := forecast.impacts.get(Gold()):
            return f"{percent(gold.chance)} to gain up to {gold.high} gold."
        return " ".join(self.events(view, [*map(Record, forecast.events)], names))

    def form(self, view: View[World], prompt: Prompt, draft: str) -> words.FormText:
        keys = ["pack", "undo", "empty", *self.pack.vault.chest]
        controls = {key: Passage(key.title(), "") for key in keys}
        return words.FormText([f"Trays: {draft or 'none'}."], controls)

    def refusal(self, reason: Reason) -> str:
        wrong_trays = reason is play.BadChest.WRONG_TRAYS
        return f"Pack {play.TRAYS} different trays." if wrong_trays else super().refusal(reason)
