"""The answers that a computer player weighs, the likeliest first."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from rules.amulet.computer import choice_heuristics as heuristics
from rules.amulet.computer.estimates import short_of_time
from rules.amulet.computer.layouts import fight_layouts, quest_layouts
from rules.amulet.computer.location_heuristics import location_appeal
from rules.amulet.model.bound import C, ListQuestion, Position
from rules.amulet.model.terms import SPELL_PRICES, WEAPONS_PER_FIGHT, Gem, Place, Service, Wear
from rules.amulet.play.extras import Extra, ExtraKind, personal_extras
from rules.amulet.play.gems import ChooseGem
from rules.amulet.play.learning import Learn, Study
from rules.amulet.play.locations import travel
from rules.amulet.play.locations.engaging import Attack, AttackQuestion
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.locations.markets import BuyPotion, BuySpells, Purchase, Swap, SwapGem
from rules.amulet.play.locations.quests import QuestForm
from rules.amulet.play.locations.shack import Hire, HireAtShack
from rules.amulet.play.locations.travel import Go, Risk, Travel, risky
from rules.amulet.play.locations.visits import Repair, Selection, TakeGems
from rules.amulet.play.questions import DONE, PASS
from rules.core.engine import questions
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import AnyQuestion

HEALTH_TO_SPARE = 6
"""With this much, it pays health for a repair and still goes on to fight."""

T = TypeVar("T")


def only(kind: type[T], choices: Iterable[Choice]) -> list[T]:
    return [choice for choice in choices if isinstance(choice, kind)]


def _extras_first(position: Position, seat: int) -> list[Extra]:
    """Those that it takes before it moves."""
    player, extras = position.world.players[seat], personal_extras(position, seat)
    repairs = [extra.subject for extra in extras if extra.kind is ExtraKind.REPAIR]

    def wanted(extra: Extra) -> bool:
        if extra.kind is ExtraKind.REPAIR:
            best = max(repairs, key=lambda weapon: heuristics.weapon_merit(position, weapon))
            short = len(player.having(Wear.READY)) == WEAPONS_PER_FIGHT - 1
            return short and extra.subject == best and player.health >= HEALTH_TO_SPARE
        return extra.kind is ExtraKind.HIDE or player.health <= 1

    return list(filter(wanted, extras))


def _reckless(position: Position, seat: int, place: Place) -> bool:
    """Whether a fight there is not worth weighing. Near the end, a team has to take its chance."""
    player = position.world.players[seat]
    if place is Place.DUNGEON:
        return not short_of_time(position) and heuristics.daunting(position, seat)
    return place is Place.LAIR and not (player.having(Wear.READY) or player.spells)


def _moves(position: Position, seat: int, places: list[Go]) -> Sequence[Choice]:
    appeal = location_appeal(position, seat)
    places.sort(key=lambda go: -heuristics.move_merit(go, appeal))
    safe = [go for go in places if not risky(position, seat, go)]
    sensible = [go for go in safe if not _reckless(position, seat, go.place)]
    return _extras_first(position, seat)[:1] or sensible or safe or places or [travel.STAY]


def spell_baskets(stock: list[str], baskets: list[Purchase]) -> list[Purchase]:
    """The biggest basket and the least, then the cheapest and dearest of each size."""
    baskets.sort(key=lambda basket: sum(map(stock.index, basket.items)))
    picked = []
    for size in range(len(SPELL_PRICES), 0, -1):
        if alike := [basket for basket in baskets if len(basket.items) == size]:
            picked += [pick(alike, key=lambda basket: basket.coins) for pick in (min, max)]
    return list(dict.fromkeys([*picked[:1], *picked[-2:], *picked]))


def _merit(position: Position, seat: int, choice: Choice) -> float:
    """Among others of its kind."""

    def gems_and_weapons(*keys: str) -> float:
        return sum(
            heuristics.gem_appeal(position, seat, Gem(key))
            if key in tuple(Gem)
            else heuristics.weapon_merit(position, key)
            for key in dict.fromkeys(keys)
            if key
        )

    match choice:
        case Purchase():
            return heuristics.potion_appeal(position, seat, choice)
        case Study(tile):
            return heuristics.study_merit(position, seat, tile)
        case Selection(items):
            return gems_and_weapons(*items)
        case Swap(gem=gem):
            return gems_and_weapons(gem)
        case Hire(Service.GEM):
            return 1 + max(map(gems_and_weapons, Gem))
        case Hire(weapon=weapon):
            return gems_and_weapons(weapon)
    return gems_and_weapons(choice.key)


def ranked(position: Position, seat: int, choices: Iterable[C]) -> list[C]:
    """Potions, abilities, gems or repairs, the best first."""
    return sorted(choices, key=partial(_merit, position, seat), reverse=True)


def _listed(position: Position, seat: int, question: ListQuestion[Choice]) -> Sequence[Choice]:
    choices = [each for each in question.choices(position, seat) if not isinstance(each, Extra)]

    def best(kind: type[Choice]) -> list[Choice]:
        return ranked(position, seat, only(kind, choices))

    match question:
        case Travel():
            return _moves(position, seat, only(Go, choices))
        case AttackQuestion():
            attacks = heuristics.promising(position, seat, only(Attack, choices))
            return [*only(Pick, choices), *attacks]
        case BuySpells():
            return [PASS, *spell_baskets(position.world.spells, only(Purchase, choices))]
        case BuyPotion():
            return [PASS, *best(Purchase)]
        case SwapGem():
            return [*best(Swap)[:1], PASS]
        case HireAtShack():
            return [*best(Hire)[:1], DONE]
        case Learn() | ChooseGem() | Repair() | TakeGems():
            return best(Choice)[:1]
    return choices


def shortlist(position: Position, question: AnyQuestion, seat: int) -> list[str]:
    match question:
        case FightForm():
            return [str(layout) for layout in fight_layouts(position, question.puzzle(position))]
        case QuestForm():
            return [str(layout) for layout in quest_layouts(question.puzzle(position))]
        case Risk():
            places = travel.destinations(position, seat, wading=False)
            cornered = all(risky(position, seat, go) for go in places)
            return [travel.GO_ON.key if cornered else travel.GO_BACK.key]
        case questions.ListQuestion():
            return [choice.key for choice in _listed(position, seat, question)]
    return [""]  # It never offers a trade.
