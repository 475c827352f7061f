"""Amulet behind the interface for words."""

from collections.abc import Mapping, Sequence

from rules.amulet.model.impacts import Gain, Unit
from rules.amulet.model.pack import Pack
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import MOST_PLAYERS, Letter, Mode
from rules.amulet.model.world import SEAL, World
from rules.amulet.play.puzzle.form import PuzzleForm
from rules.amulet.play.setup import MODE, omen_key
from rules.amulet.play.trading import GIVE, TAKE, Trade
from rules.amulet.text import cards, summary, symbols
from rules.amulet.text.account import tell
from rules.amulet.text.endings import ending
from rules.amulet.text.forecasts import caution, forecast_line, without_secrets
from rules.amulet.text.forms import puzzle_text, trade_text
from rules.amulet.text.glossary import TERMS
from rules.amulet.text.labels import label, phrases
from rules.amulet.text.questions import held_up, question_text, task
from rules.amulet.text.summary import goals, oaths, pad
from rules.core.engine.choices import Choice
from rules.core.engine.events import Record, events_of
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.refusals import Reason, WrongSeatCount
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.words import (
    Caution,
    FormText,
    Label,
    Merit,
    Names,
    Passage,
    Phrases,
    Reference,
    Words,
)

OPENING = "Monsters come with every Dawn, and those left standing raid the valley by Night."
POWER = (
    "The most Power wins. It comes from slain monsters and from gem sets on your Amulet; "
    "ready weapons and unused items add a little at the end."
)
TURN = (
    "Each turn you go to a location and act there. Fights are puzzles at the Lair and the Estate; "
    "they damage your weapons, which the Fair repairs."
)
WELCOME = (
    "The most Power wins: slay monsters, and fill your Amulet with gems. Each turn you go to a "
    "location and act there."
)
AIMS = {
    Mode.COMPETITIVE: POWER,
    Mode.COOPERATIVE: "Together, lift three Omens, while each of you fulfils one of two Oaths.",
    Mode.HIDDEN: "Together, lift three Omens. That ends the game at once, and only those who have "
    "fulfilled a secret Oath by then win.",
    Mode.SOLO: "Alone, lift three Omens and fulfil one of two Oaths, in eight rounds.",
}
HELP = [
    Passage("Goal", f"{POWER} In the other modes you lift three Omens and keep an Oath instead."),
    Passage("Your turn", f"{TURN} You have two turns a round. Crossing the river costs a coin."),
    Passage(
        "A fight",
        "Choose up to two weapons, seeing only the monster's weak spots. The next player can then "
        "move, while you lay your weapons, an ally and any spells on its face. Cover every weak "
        f"spot to slay it; damage left showing wounds you.\n{symbols.KEY}, "
        "which nothing may cover.",
    ),
    Passage(
        "Growing",
        "XP unlocks abilities and two more weapons. Each gem icon that you lay wins a gem if you "
        "leave the card's gem showing, even with no kill. A set on your Amulet scores once every "
        "slot around it holds a gem.",
    ),
    Passage(
        "Night",
        "Monsters that nobody fought attack, then sit in the Village. Some curse the valley until "
        "a visitor there banishes them.",
    ),
    Passage(
        "Knockouts",
        "At 0 health you lose half your coins and 5 Power, and wake in the Tavern at full health. "
        "If you covered every weak spot you keep the trophy and its XP, but no coins or gems.",
    ),
]
DRAFTS = {
    BadDraft.UNREADABLE_LAYOUT: "Lay the tokens with the menus on your panel.",
    BadDraft.NOT_ON_OFFER: "That is not a token that you can use here.",
    BadDraft.NO_WEAPON_ON_QUEST: "Lay one of your weapons on the quest.",
    BadDraft.TOO_FEW_HEALTH_POTIONS: "You have too few Health potions.",
    BadDraft.NO_RICHES: "That takes a Riches potion, and a fight.",
    BadDraft.NO_DURABILITY: "That takes Durability, and your own weapon. Pick a token to go on.",
    BadDraft.CANNOT_MEND: "You cannot ready that weapon after this fight.",
    BadDraft.UNREADABLE_TRADE: "Write a trade like this: give:3,red take:spark",
    BadDraft.GOODS_NOT_HELD: "Only coins, loose gems, spells and potions in hand are traded.",
}
FAULTS = {
    Fault.OFF_THE_CARD: "{} has to cover at least one square of the card.",
    Fault.ON_A_SHIELD: "{} cannot cover a shield.",
    Fault.GUARD_ON_WEAK_SPOT: "{} cannot lay a defence-only square on a weak spot.",
    Fault.EDGE_OFF_BORDER: "{} has an edge square, which must touch the card's border.",
    Fault.OVERLAP: "{} cannot overlap another token.",
    Fault.SEAL_OFF_WEAK_SPOT: "{} goes on a weak spot.",
    Fault.TOO_MANY_IN_FIGHT: "{} is one token too many.",
    Fault.TOO_MANY_ON_QUEST: "{} is one token too many.",
}


class AmuletWords(Words[World, Pack]):
    def reference(self) -> Reference:
        return Reference(HELP, cards.passages(self.pack), TERMS)

    def story(self, options: Mapping[str, str]) -> list[str]:
        mode = Mode(options[MODE.key])
        difficulty = sum(int(options[omen_key(letter)]) for letter in Letter)
        rating = "" if mode is Mode.COMPETITIVE else f" Difficulty {difficulty} of 6."
        return [OPENING, AIMS[mode] + rating]

    def welcome(self, view: View[World], names: Names) -> list[str]:
        world, position = view.world, self.position(view)
        lines = [goals(position) if world.cooperative else WELCOME]
        if view.own_seat not in world.undrafted:
            character = self.pack.characters[world.players[view.own_seat].character]
            first = cards.tile_text(self.pack, self.pack.tiles[character.tiles[0]])
            lines.append(f"You are the {character.name}. {first}")
        return lines + oaths(position, view.own_seat)

    def headline(self, view: View[World]) -> str:
        world = view.world
        if not world.round:
            return "Picking characters"
        when = world.phase.title()
        fight = None if view.seat is None else world.players[view.seat].fight
        if fight and fight.phase is not world.phase:  # The day has moved on (AM-26).
            when += f" (play goes on during your {fight.phase.title()} fight)"
        return f"Round {world.round} of {world.rounds}, {when}"

    def round_name(self, view: View[World]) -> str:
        return f"Round {view.world.round}" if view.world.round else self.headline(view)

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        if view.own_seat in view.world.undrafted:
            return [Passage("No character yet", "You pick one when the draft reaches you.")]
        return pad(self.position(view), view.own_seat)

    def standings(self, view: View[World], names: Names) -> list[str]:
        return summary.standings(self.position(view), names)

    def board(self, view: View[World], names: Names) -> list[str]:
        return summary.board(self.position(view), names)

    def details(self, view: View[World], names: Names) -> list[Passage]:
        return summary.details(self.position(view), names)

    def in_sight(self, view: View[World]) -> list[str]:
        return summary.in_sight(self.position(view), view.seat)

    def events(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return tell(self.position(view), events_of(records), names, brief=False)

    def highlights(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        lines = tell(self.position(view), events_of(records), names, brief=True)
        return lines or self.events(view, records, names)

    def ending(
        self, view: View[World], outcome: Outcome, records: Sequence[Record], names: Names
    ) -> list[str]:
        return ending(self.position(view), outcome, events_of(records), names)

    def merits(self, view: View[World], forecast: Forecast[World]) -> list[Merit]:
        gains = forecast.amounts(Gain).items()
        units = {Unit.POWER: "Power", Unit.XP: "XP", Unit.COINS: "coins", Unit.HEALTH: "health"}
        return [
            Merit(f"gain in {name}", sum(a.mean for gain, a in gains if gain.unit is unit))
            for unit, name in units.items()
        ]

    def caution(self, view: View[World], forecast: Forecast[World]) -> Caution | None:
        return caution(forecast)

    def task(self, view: View[World], question: AnyQuestion, names: Names) -> str:
        return task(self.position(view), question) + held_up(view)

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return question_text(self.position(view), prompt.question, names)

    def label(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> Label:
        return label(self.pack, prompt, choice, names)

    def forecast(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        return forecast_line(view, self.pack, forecast, names)

    def public_forecast(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        return self.forecast(view, without_secrets(forecast), names)

    def form(self, view: View[World], prompt: Prompt, draft: str) -> FormText:
        if isinstance(prompt.question, Trade):
            return trade_text(self.position(view), prompt.question, draft)
        assert isinstance(prompt.question, PuzzleForm)
        return puzzle_text(prompt.question.editor(self.position(view), draft))

    def refusal(self, reason: Reason) -> str:
        match reason:
            case BadDraft():
                return DRAFTS[reason]
            case BadToken(item, fault):
                return FAULTS[fault].format("A seal" if item == SEAL else self.pack.name(item))
            case WrongSeatCount(players=1, options=options):
                mode = MODE.chosen(options).label
                return (
                    f"{mode} play takes 2 to {MOST_PLAYERS} players; alone, set the mode to Solo."
                )
            case WrongSeatCount(players=players) if 1 < players <= MOST_PLAYERS:
                return f"Solo is for one player, not {players} players; pick another mode."
        return super().refusal(reason)

    def phrases(self, view: View[World], prompt: Prompt, choice: Choice) -> Phrases:
        return phrases(self.pack, prompt, choice)

    def spells_out(self, view: View[World], prompt: Prompt, text: str) -> bool:
        """A layout has to lay a token: the editor's settings alone would hand in an empty one."""
        if isinstance(prompt.question, Trade):
            return text.lower().startswith((f"{GIVE}:", f"{TAKE}:"))
        return "@" in text[1:]
