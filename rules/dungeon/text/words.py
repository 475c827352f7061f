"""All that Super Dungeon says, behind the shared interface."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.old_words import OldWords
from rules.core.text.words import Names, Passage
from rules.dungeon.model.content import Pack
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.options import DIFFICULTY
from rules.dungeon.model.world import World
from rules.dungeon.play.heroes.activation import Act, actor
from rules.dungeon.text import (
    cards,
    forecasts,
    labels,
    loot,
    naming,
    phrases,
    questions,
    summary,
    typed_squares,
)
from rules.dungeon.text import events as story

GOAL = (
    "Destroy every spawning point, and then the boss that the last one brings. "
    "You all lose if every Hero falls."
)
TURN = (
    "On your activation you have 3 action points (AP) and some movement. Pick an attack, and the "
    "move comes with it. The monsters go for the Hero with most wrath."
)
HELP = [
    Passage("Goal", f"{GOAL} Each other point that falls brings a mini-boss and drops a coin."),
    Passage(
        "A round",
        "Two Heroes activate, those who rested first. Then the bot plays the monsters on your "
        "tiles and on those next to them.",
    ),
    Passage("Your activation", f"{TURN} /play 2F7 goes to an exact square: tile, column, row."),
    Passage(
        "Dice",
        "An attack needs more stars than the monster's ARM; a defense needs as many as its STR. "
        "🟦 is weakest and 🟩 best. On a hit, ♥ heals any Hero and ⚗ gives a potion.",
    ),
    Passage(
        "Gangs and wrath",
        "A minion within 2 of its elite strengthens it, and takes its wounds. Kills, chests, "
        "potions and support actions earn wrath.",
    ),
    Passage(
        "The picture",
        "The crown marks the monsters' target, pink lines join a gang, red hatching is a trap's "
        "reach, and the flag is the start. On your panel, blue discs are in reach.",
    ),
    Passage(
        "Growing",
        "Kills give loot, and chests and mini-bosses give treasure. A princess coin, once "
        "picked up, fully heals or revives a Hero.",
    ),
    Passage(
        "Statuses", "; ".join(f"{s.title()}: {text}" for s, text in cards.STATUSES.items()) + "."
    ),
]


class DungeonWords(OldWords[World, Pack]):
    @cached_property
    def _cards(self) -> Mapping[str, Passage]:
        return cards.passages(self.pack)

    def help(self) -> list[Passage]:
        return HELP

    def story(self, options: Mapping[str, str]) -> list[str]:
        difficulty = DIFFICULTY.chosen(options)
        return [
            f"The Dark Consul has filled a dungeon with monsters, and keeps sending more. {GOAL}",
            f"{difficulty.label}: {difficulty.about} Gentle suits a first game.",
        ]

    def all_cards(self) -> Mapping[str, Passage]:
        return self._cards

    def in_sight(self, view: View[World]) -> list[str]:
        world, table = view.world, self.position(view)
        board, own = board_of(table), None if view.seat is None else world.hero(view.seat)
        origin = squares(table, own) if own else 1 << world.start
        near = sorted(
            world.models.values(), key=lambda m: board.distance(origin, squares(table, m))
        )
        ids = [*world.backpack, *(model.kind for model in near)]
        ids += [*(trap.card for trap in world.traps.values()), *(card for _, card in world.lasting)]
        ids += (key for key, terrain in self.pack.terrain.items() if board.marked(terrain.sign))
        return list(
            dict.fromkeys([*ids, *(card for hero in world.heroes for card in hero.gear.values())])
        )

    def welcome(self, view: View[World], names: Names) -> list[str]:
        assert view.seat is not None
        about = self.pack.models[view.world.heroes[view.seat].kind].about
        return [GOAL, TURN, f"You are the {naming.hero(self.position(view), view.seat)}. {about}"]

    def headline(self, view: View[World]) -> str:
        world = view.world
        if not world.round:
            return "At the dungeon's door"
        return f"Round {world.round}, the {'Consul' if world.consul else 'Heroes'}"

    def events(self, view: View[World], events: Sequence[Event], names: Names) -> list[str]:
        return story.tell(self.position(view), events)

    def standings(self, view: View[World], names: Names) -> list[str]:
        table = self.position(view)
        return [
            *(summary.standing(table, *each) for each in enumerate(names)),
            summary.goal(table),
        ]

    def sketch(self, view: View[World], names: Names) -> list[str]:
        return summary.sketch(self.position(view))

    def board(self, view: View[World], names: Names) -> list[str]:
        return summary.tiles(self.position(view))

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        assert view.seat is not None
        return summary.hero_card(self.position(view), view.seat)

    def details(self, view: View[World], names: Names) -> list[Passage]:
        return summary.details(self.position(view))

    def waiting(self, view: View[World], names: Names) -> str:
        return questions.task(view.masked.open_questions()[0])

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return questions.question(self.position(view), prompt.question)

    def choice(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> str:
        return labels.label(self.position(view), prompt, choice)

    def foreseen(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        assert view.seat is not None
        asked = (
            None if isinstance(forecast.question, Form) else (forecast.question, forecast.choice)
        )
        return forecasts.foreseen(self.position(view), view.seat, asked, forecast.events)

    def situation(self, view: View[World], prompt: Prompt) -> str:
        model = actor(table := self.position(view))
        return forecasts.threat(table, model) if model and isinstance(prompt.question, Act) else ""

    def purpose(self, prompt: Prompt, choice: Choice) -> str:
        return labels.purpose(self.pack, choice)

    def prominent(self, prompt: Prompt, choice: Choice) -> bool:
        return choice in labels.LABELS

    def aliases(self, prompt: Prompt, choice: Choice) -> Sequence[str]:
        return phrases.aliases(self.pack, choice)

    def keywords(self, view: View[World], prompt: Prompt, choice: Choice) -> Sequence[str]:
        return phrases.keywords(self.position(view), prompt.seat, choice)

    def square(self, view: View[World], prompt: Prompt, name: str) -> Choice | None:
        return typed_squares.square(self.position(view), prompt, name)

    def spells_out(self, view: View[World], prompt: Prompt, text: str) -> bool:
        return phrases.spells_out(self.position(view), text)

    def controls(self, view: View[World], prompt: Prompt, draft: str) -> Mapping[str, Passage]:
        return loot.controls(self.position(view), draft)

    def draft(self, view: View[World], prompt: Prompt, draft: str) -> list[str]:
        return loot.draft_lines(self.position(view), draft)
