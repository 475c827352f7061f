"""All that Awesome Kingdom says, behind the shared interface."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from rules.core.engine.choices import Choice
from rules.core.engine.events import Record
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text import words
from rules.core.text.grammar import count, listed, points, signed
from rules.core.text.words import Caution, Label, Merit, Names, Passage, Phrases, Reference, Words
from rules.kingdom.model import powers
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import DAYS, HAND_SIZE
from rules.kingdom.model.world import World
from rules.kingdom.play import featuring
from rules.kingdom.play.impacts import RivalsPoints, ScoreChange, ScoredQuestion
from rules.kingdom.play.setup import DUNGEON
from rules.kingdom.text import cards, forecasts, labels, questions, summary
from rules.kingdom.text.ending import ending
from rules.kingdom.text.events import EventWriter
from rules.kingdom.text.glossary import glossary

GOAL = "Score the most Awesome points: cards you claim, +1 a coin, −1 a wound."
TURN = "Play a card to move round the ring, and claim the card you land on."
HELP = [
    Passage(
        "Goal",
        f"{GOAL} The standings already count coins and wounds. "
        "End bonuses, such as the dungeon's, are only added after the third day.",
    ),
    Passage(
        "Your turn",
        f"{TURN} Only cards count as steps; other heroes are jumped. "
        "Every choice shows what it will do before you pick it.",
    ),
    Passage(
        "Cards in the ring",
        "A card scores the number on it. STOP ends your move there. “Pass” strikes as you go by, "
        "“Land” if you end on it, and “Beside” if you end next to it. "
        "“If yours” and “Daily” work once the card is yours.",
    ),
    Passage(
        "Days",
        "You get three Action cards a day, so nine turns in all. Ties go to more coins, "
        "then fewer wounds, then rock-paper-scissors.",
    ),
]


def _location_gist(rule: powers.AnyLocationRule) -> str:
    match rule:
        case powers.MostCoins():
            return f"most coins {signed(rule.points)}"
        case powers.MostOfKind():
            return f"most {cards.kind_name(rule.kind, plural=True)} {signed(rule.points)}"
        case powers.FamilyRevalues():
            held = count(rule.needed, rule.family.title())
            kinds = cards.kind_name(rule.kind, plural=True)
            return f"all {kinds} are worth {points(rule.value)} if anyone has {held}"
        case _:
            assert_never(rule)


def dungeon_rules(pack: Pack, dungeon: str) -> str:
    """In one line, for the table option."""
    rules = dict(pack.location_rules(dungeon))
    if len(rules) > 1:
        return f"The cards and rules of {listed([*map(pack.name, rules)])}."
    return "".join(map(cards.location_text, rules.values()))


class KingdomWords(Words[World, Pack]):
    def reference(self) -> Reference:
        return Reference(HELP, cards.card_texts(self.pack), glossary(self.pack))

    def story(self, options: Mapping[str, str]) -> list[str]:
        dungeon = options[DUNGEON]
        rules = (cards.location_text(rule) for _, rule in self.pack.location_rules(dungeon))
        return [self.pack.dungeons[dungeon].story, " ".join(rules)]

    def welcome(self, view: View[World], names: Names) -> list[str]:
        hero = self.pack.heroes[view.world.heroes[view.own_seat].id]
        rules = self.pack.location_rules(view.world.dungeon)
        bonuses = "; ".join(_location_gist(rule) for _, rule in rules)
        goal = f"{GOAL} Bonus at the end: {bonuses}." if bonuses else GOAL
        return [goal, TURN, f"You are the {hero.name}. {cards.hero_text(hero)}"]

    def headline(self, view: View[World]) -> str:
        world = view.world
        turns = DAYS * HAND_SIZE * len(world.heroes)
        if not world.dealt:
            return "Placing the heroes"
        if view.over or not (world.turn.action or any(hero.hand.cards for hero in world.heroes)):
            return f"The end of day {world.day}"
        now = f"Day {world.day} of {DAYS}, turn {world.turns_taken + 1}"
        return now if self.pack.varies_turns else f"{now} of {turns}"

    def round_name(self, view: View[World]) -> str:
        world = view.world
        if not world.dealt:
            return self.headline(view)
        return f"Day {world.day}, turn {world.turns_taken + 1}"

    def events(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return EventWriter(self.position(view), names, view.seat).tell(records, routine=True)

    def highlights(self, view: View[World], records: Sequence[Record], names: Names) -> list[str]:
        return EventWriter(self.position(view), names, view.seat).tell(records, routine=False)

    def recap(self, view: View[World], records: Sequence[Record], names: Names) -> list[list[str]]:
        return EventWriter(self.position(view), names, view.seat).turns(records, routine=False)

    def ending(
        self, view: View[World], outcome: Outcome, records: Sequence[Record], names: Names
    ) -> list[str]:
        return ending(self.position(view), records, names)

    def merits(self, view: View[World], forecast: Forecast[World]) -> list[Merit]:
        asked = forecast.question
        if not isinstance(asked, ScoredQuestion) or asked.mover(self.position(view)) != view.seat:
            return []
        lost = -forecast.amount(RivalsPoints()).mean
        return [
            Merit("expected gain in points", forecast.amount(ScoreChange()).mean),
            Merit("total of points taken from rivals", lost),
        ]

    def caution(self, view: View[World], forecast: Forecast[World]) -> Caution | None:
        if featuring.loses_points(forecast):
            return Caution.HARMFUL
        return Caution.USELESS if featuring.does_nothing(forecast) else None

    def standings(self, view: View[World], names: Names) -> list[str]:
        return summary.standings(self.position(view), names, over=view.over)

    def board(self, view: View[World], names: Names) -> list[str]:
        return summary.ring(self.position(view), names, abilities=True)

    def details(self, view: View[World], names: Names) -> list[Passage]:
        return summary.details(self.position(view), names, over=view.over)

    def in_sight(self, view: View[World]) -> list[str]:
        return summary.in_sight(self.position(view), view.seat or 0)

    def hand(self, view: View[World], names: Names) -> list[Passage]:
        return summary.hand(self.position(view), view.own_seat)

    def task(self, view: View[World], question: AnyQuestion, names: Names) -> str:
        return words.by_kind(questions.TASKS, question)

    def question(self, view: View[World], prompt: Prompt, names: Names) -> str:
        return questions.question_text(self.position(view), prompt, names)

    def label(self, view: View[World], prompt: Prompt, choice: Choice, names: Names) -> Label:
        return labels.label(self.position(view), prompt, choice, names)

    def phrases(self, view: View[World], prompt: Prompt, choice: Choice) -> Phrases:
        return labels.phrases(self.pack, prompt, choice)

    def forecast(self, view: View[World], forecast: Forecast[World], names: Names) -> str:
        return forecasts.forecast_text(self.position(view), forecast, view.own_seat, names)
