"""All that Gargoyles says, behind the shared interface."""

from collections.abc import Mapping, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.events import Record
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.refusals import Reason
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count
from rules.core.text.words import (
    Caution,
    Label,
    Merit,
    Names,
    Passage,
    Phrases,
    PlanText,
    Reference,
    Words,
)
from rules.gargoyles.model import refusals
from rules.gargoyles.model.choices import Spot
from rules.gargoyles.model.impacts import Damage, Defeat
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.terms import RuleSet
from rules.gargoyles.model.world import World
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.retreat import refuge
from rules.gargoyles.play.setup import SCENARIO
from rules.gargoyles.text import cards, forecasts, labels, questions, summary
from rules.gargoyles.text.ending import ending
from rules.gargoyles.text.events import whole_account
from rules.gargoyles.text.glossary import TERMS
from rules.gargoyles.text.highlights import highlights
from rules.gargoyles.text.rolls import own_rolls
from rules.gargoyles.text.scenarios import AIMS, hour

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
        "Each die shows a hit (1 damage), a special (it fires a special skill) or a blank. "
        "A stunned enemy misses its next turn.",
    ),
    Passage(
        "Helping each other",
        "Each hero has a different skill, which a skill token pays for in anyone's turn. Reaction "
        "cards are free, and your standing orders play them for you.",
    ),
    Passage("As Xanatos, in Battle with the Steel Clan", AS_VILLAIN),
    Passage(
        "Night and Day",
        "Four moons on villain cards bring Day: both sides recover, and discards return.",
    ),
]


class GargoylesWords(Words[World, Pack]):
    def reference(self) -> Reference:
        return Reference(HELP, cards.all_cards(self.pack), TERMS)

    def story(self, options: Mapping[str, str]) -> list[str]:
        scenario = self.pack.scenarios[options[SCENARIO]]
        return [scenario.story, f"{AIMS[RuleSet(scenario.rules)]} {LOSS}"]

    def plan(self, view: View[World]) -> PlanText:
        if view.seat == view.world.villain_seat:
            return PlanText(
                closing="Each figure that the card activates attacks the weakest hero in its "
                "reach, or else marches on the police building."
            )
        return PlanText(
            "Only an attack without a card is repeated.", "With no action left, I end your turn."
        )

    def welcome(self, view: View[World], names: Names) -> list[str]:
        world = view.world
        rules, role = self.pack.rule_set(world), world.players[view.own_seat].role
        if view.own_seat == world.villain_seat:
            return [f"You are {self.pack.name(role)}, alone against the heroes. {AS_VILLAIN}"]
        return [f"You are {self.pack.name(role)}. {TURN}", f"{AIMS[rules]} {LOSS}"]

    def headline(self, view: View[World]) -> str:
        world = view.world
        if len(world.heroes()) < len(world.hero_seats()):
            return "Placing the heroes"
        return f"Turn {world.turns_taken + 1}, {hour(len(world.night))}"

    def round_name(self, view: View[World]) -> str:
        world = view.world
        placed = len(world.heroes()) >= len(world.hero_seats())
        return f"Turn {world.turns_taken + 1}" if placed else self.headline(view)

    def standings(self, view: View[World], names: Names) -> list[str]:
        return list(summary.standings(self.position(view), names))

    def board(self, view: View[World], names: Names) -> list[str]:
        return summary.board(self.position(view), names)

    def details(self, view: View[World], names: Names) -> list[Passage]:
        return summary.details(self.position(view))

    def in_sight(self, view: View[World]) -> list[str]:
        return summary.in_sight(self.position(view), view.seat)

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        return summary.hand(self.position(view), view.own_seat)

    def events(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return whole_account(self.position(view), records, names)

    def highlights(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return highlights(self.position(view), records, names)

    def recap(self, view: View[World], records: Sequence[Record], names: Names) -> list[list[str]]:
        runs = super().recap(view, records, names)
        if not runs or view.seat in (None, view.world.villain_seat):
            return runs
        rolls = own_rolls(self.position(view), records, view.world.players[view.own_seat].role)
        return [[*rolls, *runs[0]], *runs[1:]]

    def ending(
        self, view: View[World], outcome: Outcome, records: Sequence[Record], names: Names
    ) -> list[str]:
        return ending(self.position(view), outcome, records, names)

    def merits(self, view: View[World], forecast: Forecast[World]) -> list[Merit]:
        world = view.world
        foes = {enemy.id for enemy in world.enemies() if not enemy.turned}
        if view.seat == world.villain_seat:
            foes = {hero.id for hero in world.heroes()}
        defeats = [each for hit, each in forecast.amounts(Defeat).items() if hit.figure in foes]
        damage = [each for hit, each in forecast.amounts(Damage).items() if hit.figure in foes]
        return [
            Merit("chance to defeat a foe", max((a.chance for a in defeats), default=0), True),
            Merit("expected damage", sum(amount.mean for amount in damage)),
        ]

    def caution(self, view: View[World], forecast: Forecast[World]) -> Caution | None:
        return forecasts.caution(self.position(view), view.own_seat, forecast)

    def task(self, view: View[World], question: AnyQuestion, names: Names) -> str:
        return questions.task(self.position(view), question)

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return questions.asked(self.position(view), prompt)

    def situation(self, view: View[World], prompt: Prompt) -> str:
        acting = isinstance(prompt.question, Act)
        safe = refuge(self.position(view), prompt.seat) if acting else None
        return f"You are low on life, and no enemy could attack you at {safe.name}." if safe else ""

    def label(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> Label:
        return labels.wording(self.position(view), prompt, choice)[0]

    def forecast(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        return forecasts.line(self.position(view), view.own_seat, forecast)

    def phrases(self, view: View[World], prompt: Prompt, choice: Choice) -> Phrases:
        _, keywords = labels.wording(self.position(view), prompt, choice)
        return Phrases(keywords, labels.GOING if isinstance(choice, Spot) else ())

    def square(self, view: View[World], prompt: Prompt, name: str) -> Choice | None:
        return labels.square(self.position(view), prompt, name)

    def refusal(self, reason: Reason) -> str:
        name = self.pack.name
        match reason:
            case refusals.NoVillainPlayer(villain, scenario):
                return f"Someone has to play {name(villain)} in {name(scenario)}."
            case refusals.VillainSharesPlayer(villain):
                role = name(villain)
                return f"Someone with no other seat has to pick {role}, or change the scenario."
            case refusals.NoSuchSquare(typed):
                last = max(self.pack.city.grid).name
                return f"There is no square {typed}. The city runs from A1 to {last}."
            case refusals.Occupied(square, str(figure)):
                return f"{square.name} is occupied by {name(figure)}."
            case refusals.Occupied(square):
                return f"You are already on {square.name}."
            case refusals.OutOfReach(square, cost, left):
                why = f": it takes {count(cost, 'action')}, and you have {left}" if cost else ""
                return f"{square.name} is out of reach{why}."
        return super().refusal(reason)
