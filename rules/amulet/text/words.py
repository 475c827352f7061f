"""All that Amulet says, behind the shared interface."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from rules.amulet.content import Pack
from rules.amulet.deeds import sworn
from rules.amulet.learning import open_tiles
from rules.amulet.puzzle.form import PuzzleForm
from rules.amulet.setup import MODE, omen_key
from rules.amulet.terms import Letter, Mode
from rules.amulet.text import cards, choices, editing, keywords, outlook, overview, questions, signs
from rules.amulet.text.story import Storyteller
from rules.amulet.trading import Trade
from rules.amulet.world import World
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.events import Event
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import Question
from rules.core.engine.state import View
from rules.core.engine.zones import HIDDEN
from rules.core.forecast.forecasts import Forecast
from rules.core.text.old_words import OldWords
from rules.core.text.words import Names, Passage

POWER = (
    "The most Power wins. It comes from slain monsters and from gems that charge your Amulet; "
    "ready weapons and unused items add a little."
)
TURN = (
    "Each turn you go to a location and act there. Fights are puzzles at the Lair and the Estate; "
    "they damage your weapons, which the Fair repairs."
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
        f"spot to slay it; damage left showing wounds you.\n{signs.KEY}, which nothing may cover.",
    ),
    Passage(
        "Growing",
        "XP unlocks abilities and two more weapons. A weapon with a gem icon wins a card's gem if "
        "you leave that showing. Gems all round a section of your Amulet charge it.",
    ),
    Passage(
        "Night",
        "Monsters that nobody fought attack, then sit in the Village. Some curse the valley until "
        "a visitor there banishes them.",
    ),
    Passage(
        "Knockouts",
        "At 0 health you lose half your coins and 5 Power, and wake in the Tavern at full health.",
    ),
]


class AmuletWords(OldWords[World, Pack]):
    @cached_property
    def _cards(self) -> Mapping[str, Passage]:
        return cards.passages(self.pack)

    def help(self) -> list[Passage]:
        return HELP

    def story(self, options: Mapping[str, str]) -> list[str]:
        mode = Mode(options[MODE.key])
        difficulty = sum(int(options[omen_key(letter)]) for letter in Letter)
        return [
            "Monsters come with every Dawn, and those left standing raid the valley by Night.",
            AIMS[mode] + f" Difficulty {difficulty} of 6." * (mode is not Mode.COMPETITIVE),
        ]

    def all_cards(self) -> Mapping[str, Passage]:
        return self._cards

    def in_sight(self, view: View[World]) -> list[str]:
        world, ids = view.world, []
        if view.seat is not None:
            table, own = self.position(view), world.players[view.seat]
            ids += [own.fight.monster] if own.fight else []
            ids += [
                *sworn(table, view.seat),
                *own.potions,
                *own.tiles,
                *open_tiles(table, view.seat),
            ]
        ids += [*world.village, *filter(None, (lurker.face for lurker in world.lurkers))]
        ids += [*world.omens.values(), *filter(None, [world.quest]), *world.potions]
        ids += [*map(str, self.pack.places), *(player.character for player in world.players)]
        return [key for key in dict.fromkeys(ids) if key != HIDDEN]

    def welcome(self, view: View[World], names: Names) -> list[str]:
        assert view.seat is not None
        world, table = view.world, self.position(view)
        lines = [overview.goals(table) if world.cooperative else POWER, TURN]
        if view.seat not in world.undrafted:
            character = self.pack.characters[world.players[view.seat].character]
            first = cards.tile_text(self.pack, self.pack.tiles[character.tiles[0]])
            lines.append(f"You are the {character.name}. {first}")
        return lines + overview.oaths(table, view.seat)

    def headline(self, view: View[World]) -> str:
        world = view.world
        if not world.round:
            return "Picking characters"
        return f"Round {world.round} of {world.rounds}, {world.phase.title()}"

    def events(self, view: View[World], events: Sequence[Event], names: Names) -> list[str]:
        return Storyteller(self.pack, names).tell(events)

    def standings(self, view: View[World], names: Names) -> list[str]:
        table = self.position(view)
        lines = [overview.standing(table, seat, name) for seat, name in enumerate(names)]
        return [*lines, overview.omens(table)] if view.world.cooperative else lines

    def sketch(self, view: View[World], names: Names) -> list[str]:
        return overview.places(self.position(view), names, brief=True)

    def board(self, view: View[World], names: Names) -> list[str]:
        table = self.position(view)
        places = overview.places(table, names, brief=False)
        return [*places, *overview.curses(table), *overview.cards_out(table, names)]

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        assert view.seat is not None
        if view.seat in view.world.undrafted:
            return [Passage("No character yet", "You pick one when the draft reaches you.")]
        return overview.pad(self.position(view), view.seat)

    def details(self, view: View[World], names: Names) -> list[Passage]:
        world, table = view.world, self.position(view)
        decks = f"{sum(map(len, world.decks))} monsters and {len(world.legends)} legends to come."
        passages = [Passage("Decks", decks)]
        passages += [Passage("Omens", overview.goals(table))] if world.cooperative else []
        if curses := overview.curses(table):
            passages.append(Passage("From the Village", "\n".join(curses)))
        seats = (seat for seat in range(len(names)) if seat not in world.undrafted)
        return passages + [Passage(names[seat], overview.holdings(table, seat)) for seat in seats]

    def waiting(self, view: View[World], names: Names) -> str:
        return questions.task(self.position(view), view.masked.awaited_questions()[0])

    def overlapping(self, view: View[World], ask: Question, names: Names) -> str:
        return questions.task(self.position(view), ask) + questions.held_up(view, ask, names)

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return questions.question(self.position(view), prompt.question, names)

    def choice(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> str:
        return choices.label(self.position(view), prompt, choice, names)

    def foreseen(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        assert view.seat is not None
        table, seat = self.position(view), view.seat
        is_form = isinstance(forecast.question, Form)
        asked = None if is_form else (forecast.question, forecast.choice)
        return outlook.foreseen(table, seat, asked, forecast.events, names)

    def purpose(self, prompt: Prompt, choice: Choice) -> str:
        return choices.purpose(self.pack, prompt, choice)

    def prominent(self, prompt: Prompt, choice: Choice) -> bool:
        return isinstance(choice, Pick) and choice in choices.LABELS

    def aliases(self, prompt: Prompt, choice: Choice) -> Sequence[str]:
        return keywords.aliases(self.pack, prompt, choice)

    def keywords(self, view: View[World], prompt: Prompt, choice: Choice) -> Sequence[str]:
        return keywords.keywords(self.pack, prompt.question, choice)

    def spells_out(self, view: View[World], prompt: Prompt, text: str) -> bool:
        return keywords.spells_out(prompt.question, text)

    def controls(self, view: View[World], prompt: Prompt, draft: str) -> Mapping[str, Passage]:
        if isinstance(prompt.question, Trade):
            return editing.trade_controls(self.position(view), prompt.question, draft)
        assert isinstance(prompt.question, PuzzleForm)
        return editing.puzzle_controls(self.position(view), prompt.question, draft)

    def draft(self, view: View[World], prompt: Prompt, draft: str) -> list[str]:
        if isinstance(prompt.question, Trade):
            return editing.trade_draft(self.position(view), prompt.question, draft)
        assert isinstance(prompt.question, PuzzleForm)
        return editing.puzzle_draft(self.position(view), prompt.question, draft)
