"""What a destination or an attack holds in store, as far as can be seen."""

from collections import Counter

from msgspec.structs import replace

from rules.amulet.engaging import Attack, fight_for, foes, trial
from rules.amulet.markets import discount
from rules.amulet.omens import estate_must_be_clear
from rules.amulet.powers import ability, burdens, potions, total
from rules.amulet.puzzle.advice import winnable
from rules.amulet.quests import can_work, open_spots
from rules.amulet.rites import offerings
from rules.amulet.terms import (
    BATTLEFIELDS,
    CASTLE_COINS,
    CROWD,
    Brew,
    Harm,
    Letter,
    Phase,
    Place,
    Power,
    Wear,
)
from rules.amulet.text import cards, signs
from rules.amulet.text.story import changes
from rules.amulet.travel import Go, dooms, fatal, penalty
from rules.amulet.visits import free_repairs
from rules.amulet.world import Table
from rules.core.text.grammar import capital, count, listed, repeated


def lurkers(table: Table, place: Place) -> list[str]:
    pack = table.pack
    return [
        (f"{pack.name(each.face)}, " if each.face else "") + signs.back(pack.backs[each.back])
        for each in table.world.lurking(place)
    ]


def _battle(table: Table, seat: int, place: Place) -> str:
    world, player = table.world, table.world.players[seat]
    if not foes(table, place):
        seeking = (
            place is Place.DUNGEON and world.legends and ability(table, seat, Power.SEEK_LEGEND)
        )
        return "You may seek out the next legend." if seeking else "⚠️ Nothing to fight here."
    ready = len(player.having(Wear.READY))
    unarmed = f"⚠️ You have {count(ready, 'ready weapon')}. " * (ready < 2)
    if place is not Place.DUNGEON:
        return f"{unarmed}Fight: {'; or '.join(lurkers(table, place))}."
    bare = "⚠️ Bring spells, or it will knock you out. " * (not player.spells)
    fatal_miss = " A missed weak spot loses the game." * world.threatens(Letter.B)
    return f"{unarmed or bare}Fight the legend, for 12 Power.{fatal_miss}"


def _castle(table: Table, seat: int) -> str:
    if not (quest := table.world.quest):
        return "⚠️ No quest just now."
    if not can_work(table, seat, Place.CASTLE):
        return "⚠️ You have no weapon that could go on the quest."
    pay = changes(CASTLE_COINS * (Place.CASTLE in table.world.upgraded), xp=1)
    left = count(open_spots(table).bit_count(), "weak spot")
    return f"Lay a weapon on {table.pack.name(quest)} ({left} left): {', '.join(pay)}."


def _wares(table: Table, seat: int, place: Place) -> str:
    pack, world = table.pack, table.world
    if place is Place.SHOP:
        noun, prices = "spells", [pack.spells[spell].price for spell in world.spells]
    else:
        noun, prices = "a potion", [pack.potions[potion].price for potion in world.potions]
    if not prices:
        return "nothing is on sale"
    return f"buy {noun} from {count(max(0, min(prices) - discount(table, seat, place)), 'coin')}"


def _perks(table: Table, seat: int, place: Place) -> list[str]:
    """What abilities add to a visit."""
    showing = place is Place.FAIR and ability(table, seat, Power.SHOW_TROPHIES)
    coins = total(table, seat, Power.COINS_AT, place)
    coins += len(table.world.players[seat].trophies) if showing else 0
    return changes(coins, total(table, seat, Power.HEAL_AT, place))


def _shack(table: Table, seat: int) -> str:
    free = " (the repair is free)" * (Place.SHACK in table.world.upgraded)
    credit = total(table, seat, Power.DISCOUNT, Place.SHACK)
    off = f", with {count(credit, 'coin')} off" * bool(credit)
    return f"for a coin each{off}: a repair{free}, 2 health, a weapon on the quest"


def _errands(table: Table, seat: int, place: Place) -> str:
    world, player = table.world, table.world.players[seat]
    damaged = len(player.having(Wear.DAMAGED))
    repairs = min(damaged, free_repairs(table, seat, place))
    parts = [f"repair {count(repairs, 'weapon')}"] * bool(repairs)
    if place is Place.FAIR:
        parts += ["swap a loose gem"] * bool(player.spare_gems)
    elif place is Place.VILLAGE and world.village:
        gems = "".join(signs.GEMS[table.pack.monsters[m].gem] for m in world.village)
        prize = "two" if len(world.village) >= CROWD else "one"
        parts.append(f"banish {count(len(world.village), 'monster')} for {prize} of {gems}")
    elif place is Place.MONASTERY:
        blocked = burdens(table, seat, Harm.NO_HEALING)
        parts += ["healing is blocked" if blocked else "heal fully", _wares(table, seat, place)]
    elif place is Place.SHOP:
        parts.append(_wares(table, seat, place))
    elif place is Place.SHACK:
        parts.append(_shack(table, seat))
    return f"{capital(listed(parts))}." if parts else ""


def _oath(table: Table, seat: int, go: Go) -> str:
    """Never a secret one, since a preview can be posted as a proposal."""
    player = table.world.players[seat]
    for oath in map(table.pack.oaths.__getitem__, () if player.kept else player.oaths):
        if oath.place is go.place and (not oath.night or table.world.phase is Phase.EVENING):
            price = replace(oath.price, coins=oath.price.coins + go.coins)
            able = offerings(table, seat, price) is not None
            verb, when = "You can fulfil" if able else "Here you pay for", " tonight" * oath.night
            return f"{verb} your {oath.name}{when}: {cards.price_text(oath.price)}."
    return ""


def _estate_warning(table: Table, seat: int, go: Go) -> str:
    if go.place is Place.ESTATE and table.world.lurking(go.place) and estate_must_be_clear(table):
        return "It must be clear by Night."
    return "⚠️ Loses the game, as the Estate is not cleared." * dooms(table, seat, go)


def destination(table: Table, seat: int, go: Go) -> str:
    place = go.place
    costs = [f"toll {toll}" for toll in changes(-go.coins, -go.health)]
    lost = changes(*(-penalty(table, seat, place, harm) for harm in (Harm.COINS, Harm.HEALTH)))
    costs += (f"curse {loss}" for loss in lost)
    cost = f"{capital(', '.join(costs))}. " * bool(costs)
    if fatal(table, seat, go) and not potions(table, seat, Brew.CONSCIOUSNESS):
        return f"⚠️ {cost}That knocks you out."
    if place in BATTLEFIELDS:
        action = _battle(table, seat, place)
    else:
        action = _castle(table, seat) if place is Place.CASTLE else _errands(table, seat, place)
    perks = f"{', '.join(gains)}." if (gains := _perks(table, seat, place)) else ""
    offered = " ".join(filter(None, (action, perks, _oath(table, seat, go))))
    idle = "no weapon to repair" + ", no monster to banish" * (place is Place.VILLAGE)
    parts = _estate_warning(table, seat, go), cost.strip(), offered or f"⚠️ Nothing to do: {idle}."
    return " ".join(filter(None, parts))


def attack(table: Table, seat: int, choice: Attack) -> str:
    pack, puzzle = table.pack, trial(table, seat, choice)
    weapons = [pack.weapons[weapon] for weapon in choice.weapons]
    parts = [count(sum(len(weapon.shape) for weapon in weapons), "square")]
    if ally := fight_for(table, seat, choice).ally:
        parts[0] += f" and the {pack.name(ally)}"
    icons = Counter(weapon.bonus for weapon in weapons if weapon.bonus)
    parts += (repeated(signs.BONUSES[bonus], n) for bonus, n in icons.items())
    short = puzzle and not winnable(puzzle, free=True)
    return "⚠️ Too little to cover its weak spots. " * bool(short) + f"{', '.join(parts)}."
