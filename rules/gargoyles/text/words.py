"""All that Gargoyles says, behind the shared interface."""

from collections.abc import Mapping, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.engine.zones import HIDDEN
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed
from rules.core.text.old_words import OldWords
from rules.core.text.words import Names, Passage
from rules.gargoyles.model.content import Pack
from rules.gargoyles.model.terms import MOONS_TO_DAY
from rules.gargoyles.model.world import Figure, World
from rules.gargoyles.play.tokens import SHOW, SPEND
from rules.gargoyles.scenarios import SCENARIOS
from rules.gargoyles.scenarios.base import harm_done
from rules.gargoyles.text import cards, forecasts, labels, phrases, questions
from rules.gargoyles.text.events import Storyteller

LOSS = "If any hero falls, all the heroes lose."
TURN = "Spend your actions to move, attack and play cards; then the villains act."
AS_VILLAIN = (
    "You win by defeating any hero, or by getting two of your figures onto the police building. "
    "After each hero's actions you play one of your two cards, and command the figures it names."
)
HELP = [
    Passage("Goal", f"The heroes play together, toward the goal of their scenario. {LOSS}"),
    Passage(
        "Your turn",
        f"{TURN} Pick a purpose, such as a target, and the moves come with it; /play f4 goes to an "
        "exact square. Going up costs an extra action, and from a roof you glide further.",
    ),
    Passage(
        "Dice",
        "💥 is 1 damage, ⭐ fires a special skill, and ▫️ misses. A stunned minion loses its next "
        "activation.",
    ),
    Passage(
        "Helping each other",
        "A skill token pays for its hero's skill in anyone's turn. Reaction cards are free, and "
        "your /orders play them for you.",
    ),
    Passage("As Xanatos, in Battle with the Steel Clan", AS_VILLAIN),
    Passage(
        "Night and Day",
        "Four moons on villain cards bring Day: both sides recover, and discards return.",
    ),
]


class GargoylesWords(OldWords[World, Pack]):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._cards = cards.passages(pack)

    def help(self) -> list[Passage]:
        return HELP

    def story(self, options: Mapping[str, str]) -> list[str]:
        scenario = self.pack.scenarios[options["scenario"]]
        return [scenario.story, f"{SCENARIOS[scenario.rules].aim} {LOSS}"]

    def all_cards(self) -> Mapping[str, Passage]:
        return self._cards

    def in_sight(self, view: View[World]) -> list[str]:
        world = view.world
        players = sorted(enumerate(world.players), key=lambda pair: pair[0] != view.seat)
        ids = [card for _, player in players for card in player.hand.cards if card != HIDDEN]
        ids += [world.scenario, *(figure.kind for figure in world.figures.values())]
        ids += [item.kind for item in world.items.values()]
        ids += self.pack.scenarios[world.scenario].cards
        ids += [card for _, player in players for card in player.discards]
        return list(dict.fromkeys(ids))

    def welcome(self, view: View[World], names: Names) -> list[str]:
        assert view.seat is not None
        world = view.world
        rules, role = self.pack.rules(world), world.players[view.seat].role
        if view.seat == world.villain_seat:
            return [f"You are {self.pack.name(role)}, alone against the heroes. {AS_VILLAIN}"]
        you = f"You are {self.pack.name(role)}: {cards.hero_summary(self.pack.heroes[role])} {TURN}"
        return [f"{rules.aim} {LOSS}", " ".join(rules.special_rules[:2]), you]

    def headline(self, view: View[World]) -> str:
        world = view.world
        if len(world.heroes()) < len(world.hero_seats()):
            return "Placing the heroes"
        moons = f"{len(world.night)} of {MOONS_TO_DAY} moons"
        return f"Night {world.days + 1}, turn {world.turns_taken + 1}, {moons}"

    def events(self, view: View[World], events: Sequence[Event], names: Names) -> list[str]:
        return Storyteller(self.position(view)).tell(events)

    def _state(self, world: World, figure: Figure) -> str:
        full = self.pack.full_life(world, figure)
        parts = [f"{figure.life}/{full} life"] * (figure.life is not None)
        if figure.seat is not None and (tokens := world.players[figure.seat].tokens):
            parts.append(count(tokens, "token"))
        parts += [count(figure.marks, "token")] * bool(figure.marks)
        parts += ["stunned"] * figure.stunned + ["on the heroes' side"] * figure.turned
        parts += [f"has the {self.pack.name(item.id)}" for item in world.held_by(figure.id)]
        return ", ".join(parts) or "cannot be hurt"

    def standings(self, view: View[World], names: Names) -> list[str]:
        world, lines = view.world, []
        for seat, player in enumerate(world.players):
            figure = world.figures.get(player.role)
            absent = "defeated" if player.role in world.gone else "not placed"
            state = self._state(world, figure) if figure else absent
            lines.append(f"{names[seat]} ({self.pack.name(player.role)}): {state}")
        table, villains = self.position(view), self.pack.scenarios[world.scenario].life
        lives = {harm_done(table, villain) for villain in villains}
        goals = [
            f"{self.pack.name(kind)}: {world.figures[kind].life} life"
            for kind in villains
            if kind in world.figures and kind not in [player.role for player in world.players]
        ]
        goals += (
            f"{goal.label}: {goal.done}/{goal.total}"
            for goal in self.pack.rules(world).goals(table)
            if goal not in lives
        )
        return [*lines, " · ".join(goals)]

    def sketch(self, view: View[World], names: Names) -> list[str]:
        world, name = view.world, self.pack.name
        lines = [
            f"{name(f.id)} at {f.square.name}: {self._state(world, f)}."
            for f in world.figures.values()
        ]
        return lines + [
            f"{name(i.id)} at {i.square.name}." for i in world.items.values() if i.square
        ]

    def board(self, view: View[World], names: Names) -> list[str]:
        city, lines = self.pack.city, self.sketch(view, names)
        for key, building in self.pack.buildings.items():
            levels: dict[int, list[str]] = {}
            for square in city.squares_of(key):
                levels.setdefault(city.height[square], []).append(square.name)
            floors = (f"height {level} at {' '.join(at)}" for level, at in sorted(levels.items()))
            lines.append(f"{building.name}: {'; '.join(floors)}.")
        return [f"{self.pack.name(view.world.scenario)}:", *lines, "All else is street."]

    def _held(self, world: World, seat: int) -> list[Passage]:
        held = sorted(card for card in world.players[seat].hand.cards if card != HIDDEN)
        return [Passage(self._cards[c].title, self._cards[c].text.partition("\n")[0]) for c in held]

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        assert view.seat is not None
        world, role = view.world, view.world.players[view.seat].role
        passages = self._held(world, view.seat) or [Passage("No cards", "Your hand is empty.")]
        if role in self.pack.heroes:
            hero = self.pack.heroes[role]
            passages.append(Passage(f"Your hero: {hero.name}", cards.hero_text(hero)))
        for seat, player in enumerate(world.players):
            if seat != view.seat and (shown := self._held(world, seat)):
                title = f"{self.pack.name(player.role)}'s hand"
                passages.append(Passage(title, listed([card.title for card in shown])))
        return passages

    def details(self, view: View[World], names: Names) -> list[Passage]:
        world, name = view.world, self.pack.name
        scenario = self._cards[world.scenario]

        def pile(held: Sequence[str]) -> str:
            return ", ".join(map(name, held)) or "none"

        heroes = (
            f"{name(player.role)}: {len(player.hand)} in hand, {len(player.deck)} in the deck; "
            f"discards: {pile(player.discards)}."
            for player in map(world.players.__getitem__, world.hero_seats(0))
        )
        villains = (
            f"Deck: {len(world.foe.deck)}. Night track: {pile(world.night)}. "
            + f"Spells: {len(world.spells)}. " * bool(world.spells)
            + f"Discards: {pile(world.foe.discards)}."
        )
        return [
            Passage(scenario.title, scenario.text.partition("\n")[0]),
            Passage("Hero cards", "\n".join(heroes)),
            Passage("Villain cards", villains),
        ]

    def waiting(self, view: View[World], names: Names) -> str:
        return questions.task(self.position(view), view.masked.open_questions()[0])

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return questions.question(self.position(view), prompt)

    def choice(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> str:
        return labels.label(self.position(view), prompt, choice)

    def foreseen(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        assert view.seat is not None
        top = view.masked.open_questions()[0]
        answered = view.seat in view.awaited and forecast.choice.key not in (SHOW.key, SPEND.key)
        return forecasts.foreseen(
            self.position(view), view.seat, top if answered else None, forecast
        )

    def purpose(self, prompt: Prompt, choice: Choice) -> str:
        return labels.purpose(choice)

    def aliases(self, prompt: Prompt, choice: Choice) -> Sequence[str]:
        return phrases.aliases(choice)

    def keywords(self, view: View[World], prompt: Prompt, choice: Choice) -> Sequence[str]:
        return phrases.keywords(self.position(view), prompt, choice)

    def square(self, view: View[World], prompt: Prompt, name: str) -> Choice | None:
        return phrases.square(self.position(view), prompt, name)

    def prominent(self, prompt: Prompt, choice: Choice) -> bool:
        return choice in labels.LABELS or labels.stays(prompt, choice)
