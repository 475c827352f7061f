"""The answers that a strong rival weighs, with some that a quick one's rules of thumb pass over."""

from collections.abc import Sequence

from rules.amulet.computer import choice_heuristics as heuristics
from rules.amulet.computer.layouts import BALANCED, GREEDY, fight_layouts, with_potions
from rules.amulet.computer.location_heuristics import location_appeal
from rules.amulet.computer.shortlists import only, ranked, shortlist
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import BATTLEFIELDS, Place, Wear
from rules.amulet.play.extras import Extra
from rules.amulet.play.locations.engaging import Attack, AttackQuestion, foes
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.locations.markets import BuyPotion, Purchase
from rules.amulet.play.locations.travel import Go, Travel, risky
from rules.amulet.play.puzzle.advice import best_by
from rules.amulet.play.puzzle.layouts import Layout, own_weapons
from rules.amulet.play.puzzle.outcomes import fight_outcome
from rules.amulet.play.questions import PASS
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import AnyQuestion

ERRANDS = 4
SPARING = BALANCED._replace(wear=60)
"""It takes several wounds to keep a weapon ready."""
DOOMED = GREEDY._replace(loot=0, wear=60, spending=16)
"""A knockout wins no loot, and does not count the wounds."""


def _moves(position: Position, seat: int, choices: Sequence[Choice]) -> list[Choice]:
    """Every fight that it is armed for, and the likeliest errands."""
    player, appeal = position.world.players[seat], location_appeal(position, seat)
    safe = [go for go in only(Go, choices) if not risky(position, seat, go)]
    safe.sort(key=lambda go: -heuristics.move_merit(go, appeal))
    armed = player.having(Wear.READY) or player.spells
    fights = [go for go in safe if armed and go.place in BATTLEFIELDS and foes(position, go.place)]
    errands = [go for go in safe if go.place not in BATTLEFIELDS]
    return [*fights, *errands[:ERRANDS]]


def _attacks(position: Position, seat: int, among: list[Attack]) -> list[Attack]:
    """For each foe, the weapons of most merit that are sure of it; for a legend, the likeliest."""
    among = heuristics.by_merit(position, seat, among)
    most = max((len(attack.weapons) for attack in among), default=0)
    picked = []
    for place, foe in dict.fromkeys((attack.place, attack.foe) for attack in among):
        armed = [a for a in among if (a.place, a.foe, len(a.weapons)) == (place, foe, most)]
        sure = (attack for attack in armed if heuristics.sure(position, seat, attack))
        first = next(sure, None)
        if first is None and place is Place.DUNGEON:
            picked.append(max(armed, key=lambda a: heuristics.legends_in_reach(position, seat, a)))
        else:
            picked += filter(None, [first or armed[0], next(sure, None)])
    return picked


def _layouts(position: Position, question: FightForm) -> list[Layout]:
    puzzle = question.puzzle(position)
    usual = fight_layouts(position, puzzle)
    if not usual:
        return usual
    outcomes = [fight_outcome(position, puzzle, layout) for layout in usual]
    if any(each.result.slain and each.result.standing for each in outcomes):
        several = len(own_weapons(puzzle, usual[0])) > 1
        spared = best_by(puzzle, SPARING, free=True) if several else None
    else:
        spared = best_by(puzzle, DOOMED)
    return [*usual, with_potions(position, puzzle, spared)] if spared else usual


def wider(position: Position, question: AnyQuestion, seat: int) -> list[str]:
    match question:
        case FightForm():
            return [str(layout) for layout in _layouts(position, question)]
        case Travel():
            usual = shortlist(position, question, seat)
            choices = question.choices(position, seat)
            extras = [extra.key for extra in only(Extra, choices) if extra.key in usual]
            return extras or [go.key for go in _moves(position, seat, choices)] or usual
        case AttackQuestion():
            offered = question.choices(position, seat)
            attacks = _attacks(position, seat, only(Attack, offered))
            return [choice.key for choice in (*only(Pick, offered), *attacks)]
        case BuyPotion():
            potions = ranked(position, seat, only(Purchase, question.choices(position, seat)))
            return [choice.key for choice in (PASS, *potions[:3])]
    return shortlist(position, question, seat)
