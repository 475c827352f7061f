"""The few choices that a panel leads with, by the computer players' rules of thumb."""

from collections.abc import Sequence
from itertools import islice

from rules.amulet.computer import choice_heuristics as heuristics
from rules.amulet.computer.estimates import short_of_time
from rules.amulet.computer.location_heuristics import location_appeal
from rules.amulet.computer.shortlists import only, ranked, spell_baskets
from rules.amulet.model.abilities import can_drink
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import BATTLEFIELDS, WEAPONS_PER_FIGHT, Place, Wear
from rules.amulet.play.learning import Learn, Study
from rules.amulet.play.locations.engaging import Attack, AttackQuestion
from rules.amulet.play.locations.markets import BuyPotion, BuySpells, Purchase, Swap, SwapGem
from rules.amulet.play.locations.shack import Hire, HireAtShack
from rules.amulet.play.locations.travel import Go, Travel, risky
from rules.amulet.play.locations.visits import Repair, Selection
from rules.amulet.play.omens import estate_to_clear
from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt

MOST = 5


def _equipped(position: Position, seat: int, place: Place) -> bool:
    """For the fight there, unless the team cannot do without it."""
    player = position.world.players[seat]
    if place not in BATTLEFIELDS or (place is Place.ESTATE and estate_to_clear(position)):
        return True
    armed = len(player.having(Wear.READY)) >= WEAPONS_PER_FIGHT
    return armed and (place is not Place.DUNGEON or bool(player.spells) or short_of_time(position))


def _moves(position: Position, seat: int, places: list[Go]) -> list[Go]:
    appeal = location_appeal(position, seat)
    useful = (go for go in places if appeal[go.place] > 0 and _equipped(position, seat, go.place))
    safe = [go for go in useful if not risky(position, seat, go)]
    return sorted(safe, key=lambda go: -heuristics.move_merit(go, appeal))


def _attacks(position: Position, seat: int, attacks: list[Attack]) -> list[Attack]:
    """For each monster in turn, the best full sets of weapons that can reach its weak spots."""
    most = max((len(attack.weapons) for attack in attacks), default=0)
    full = heuristics.by_merit(position, seat, [a for a in attacks if len(a.weapons) == most])
    foes = dict.fromkeys((attack.place, attack.foe) for attack in full)

    def hopeful(attack: Attack) -> bool:
        return attack.foe == Place.DUNGEON or heuristics.sure(position, seat, attack)

    best: list[Attack] = []
    for foe in islice(foes, MOST):
        sets = (attack for attack in full if (attack.place, attack.foe) == foe)
        best += islice(filter(hopeful, sets), max(MOST // len(foes), 1))
    return sorted(best, key=full.index)


def _first_of_each(choices: Sequence[Choice], kinds: Sequence[str]) -> list[Choice]:
    return [choice for at, choice in enumerate(choices) if kinds[at] not in kinds[:at]]


def _best(position: Position, prompt: Prompt) -> Sequence[Choice]:
    seat, choices = prompt.seat, prompt.choices
    match prompt.question:
        case Travel():
            return _moves(position, seat, only(Go, choices))
        case AttackQuestion():
            return _attacks(position, seat, only(Attack, choices))
        case BuySpells():
            return spell_baskets(position.world.spells, only(Purchase, choices))
        case BuyPotion():
            potions = [p for p in only(Purchase, choices) if can_drink(position, p.items[0])]
            return ranked(position, seat, potions)
        case SwapGem():
            swaps = [s for s in only(Swap, choices) if heuristics.gem_appeal(position, seat, s.gem)]
            swaps = ranked(position, seat, swaps)
            return _first_of_each(swaps, [swap.gem for swap in swaps])
        case HireAtShack():
            hires = ranked(position, seat, only(Hire, choices))
            return _first_of_each(hires, [hire.service for hire in hires])
        case Learn():
            studies = ranked(position, seat, only(Study, choices))
            return _first_of_each(studies, [study.tile for study in studies])
        case Repair():
            return ranked(position, seat, only(Selection, choices))
    return ()


def featured(position: Position, prompt: Prompt) -> Sequence[Choice]:
    return _best(position, prompt)[:MOST]
