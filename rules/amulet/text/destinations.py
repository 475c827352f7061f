"""The forecast of a move, worded from its impacts and from what the mover's Amulet lacks."""

from collections.abc import Iterator

from rules.amulet.model import impacts
from rules.amulet.model.bound import Position
from rules.amulet.model.impacts import Aspect, Brings, Danger, Harmful, Origin, Unit
from rules.amulet.model.terms import SHACK_HEALING, Place, Service
from rules.amulet.model.world import World
from rules.amulet.text import cards, symbols
from rules.amulet.text.gem_needs import need
from rules.amulet.text.tonight import known_raiders
from rules.core.engine.events import Impact
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import capital, count, listed

SENTENCES: dict[Impact, str] = {
    Harmful(Danger.NO_FOE): "⚠️ Nothing to fight here.",
    Harmful(Danger.NO_QUEST): "⚠️ No quest just now.",
    Harmful(Danger.NO_QUEST_WEAPON): "⚠️ You have no weapon that could go on the quest.",
    Harmful(Danger.NO_SPELLS): "⚠️ No spells: you risk a knockout.",
    Brings(Aspect.LEGEND_TO_SEEK): "You may seek out the next legend.",
    Brings(Aspect.MISS_LOSES): "A missed weak spot loses the game.",
}
ERRANDS: dict[Impact, str] = {
    Brings(Aspect.GEM_TO_SWAP): "swap a loose gem",
    Brings(Aspect.KEEPS_TROPHY): "keep the weakest as a trophy",
    Brings(Aspect.HEALS_FULLY): "heal fully",
    Brings(Aspect.HEALING_BLOCKED): "healing is blocked",
    Brings(Aspect.SOLD_OUT): "nothing is on sale",
}
IDLE = {
    Place.VILLAGE: "no weapon to repair, no monster to banish",
    Place.SHACK: "no service that you need and can pay for",
}
COSTS = Origin.TOLL, Origin.CURSE
NOTHING = {
    *map(Harmful, (Danger.NO_FOE, Danger.NO_QUEST, Danger.NO_QUEST_WEAPON)),
    *map(Brings, (Aspect.SOLD_OUT, Aspect.HEALING_BLOCKED)),
}
SERVICES = {
    Service.REPAIR: "a repair",
    Service.HEAL: f"{SHACK_HEALING} health",
    Service.QUEST: "work on the quest",
}


def gained(forecast: Forecast[World], origin: Origin) -> list[str]:
    units = Unit.COINS, Unit.HEALTH, Unit.XP
    return symbols.changes(*(forecast.amount(impacts.Gain(unit, origin)).low for unit in units))


def _errand(position: Position, seat: int, place: Place, impact: Impact, amount: int) -> str:
    """A clause about what the player does there, if the impact is such."""
    match impact:
        case Brings(Aspect.REPAIRS):
            return f"repair {count(amount, 'weapon')}"
        case Brings(Aspect.GEM_TO_BUY):
            return f"buy any gem for {count(amount, 'coin')}"
        case impacts.Banishes((gem,)):
            return f"banish 1 monster for its {symbols.gem(gem)}{need(position, seat, [gem])}"
        case impacts.Banishes(gems):
            prize, among = "one" if amount == 1 else "two", "".join(symbols.GEMS[g] for g in gems)
            among += need(position, seat, gems)
            return f"banish {count(len(gems), 'monster')} for {prize} of their gems {among}"
        case impacts.OnSale(price):
            wares = "spells (extra shapes for a fight)" if place is Place.SHOP else "a potion"
            return f"buy {wares} from {count(price, 'coin')}"
        case impacts.ForHire(services, discount, free_repair):
            off = f", with {count(discount, 'coin')} off" if discount else ""
            first, *rest = (SERVICES[service] for service in services)
            first += " (the repair is free)" if free_repair else ""
            return f"for a coin each{off}: {', '.join([first, *rest])}"
    return ERRANDS.get(impact, "")


def _sentence(position: Position, forecast: Forecast[World], impact: Impact) -> str:
    match impact:
        case impacts.FewWeapons(ready):
            return f"⚠️ You have {count(ready, 'ready weapon')}."
        case impacts.LegendWaits(least, most):
            worth = least if least == most else f"{least} to {most}"
            return f"A huge legend, worth {worth} Power."
        case impacts.QuestOpen(quest):
            name, left = position.pack.name(quest), forecast.amount(impact).low
            pay = ", ".join(gained(forecast, Origin.QUEST))
            return f"Lend a weapon to the quest “{name}” ({left} 🎯 left): {pay}, more when done."
    return SENTENCES.get(impact, "")


def _foes(position: Position, seat: int, forecast: Forecast[World]) -> str:
    foes = [foe for foe, n in forecast.amounts(impacts.Foe).items() for _ in range(n.low)]
    worth = listed([str(points) for points in sorted({foe.points for foe in foes})], "or")
    needed = need(position, seat, [foe.gem for foe in foes])
    if not foes[1:]:
        who = f"the {position.pack.name(foes[0].face)}" if foes[0].face else "a monster"
        return f"Fight: {who} worth {worth} Power, with a {symbols.gem(foes[0].gem)}{needed}."
    gems = "".join(symbols.GEMS[foe.gem] for foe in foes)
    return f"Fight: 1 of {len(foes)} monsters, {worth} Power, gems {gems}{needed}."


def idle(forecast: Forecast[World]) -> bool:
    """Whether a move brings nothing but its costs."""
    costs = {each for each in forecast.amounts(impacts.Gain) if each.origin in COSTS}
    return not forecast.impacts.keys() - costs - NOTHING


def _offers(
    position: Position, seat: int, place: Place, forecast: Forecast[World]
) -> Iterator[str]:
    yield from filter(None, (_sentence(position, forecast, impact) for impact in forecast.impacts))
    if forecast.amounts(impacts.Foe):
        yield _foes(position, seat, forecast)
    errands = (_errand(position, seat, place, each, n.low) for each, n in forecast.impacts.items())
    if clauses := listed(list(filter(None, errands))):
        yield f"{capital(clauses)}."
    if perks := gained(forecast, Origin.ACTION):
        yield f"{', '.join(perks)}."
    for here in forecast.amounts(impacts.OathHere):
        oath = position.pack.oaths[here.oath]
        verb = "You can fulfil" if here.payable else "Here you pay for"
        when = " tonight" if oath.night else ""
        yield f"{verb} your {oath.name}{when}: {cards.price_text(oath.price)}."


def destination(position: Position, seat: int, place: Place, forecast: Forecast[World]) -> str:
    costs = [f"toll {loss}" for loss in gained(forecast, Origin.TOLL)]
    costs += (f"curse {loss}" for loss in gained(forecast, Origin.CURSE))
    parts = [f"{capital(', '.join(costs))}."] if costs else []
    if Harmful(Danger.KNOCKOUT) in forecast.impacts:
        lost = "".join(f" ({loss})" for loss in gained(forecast, Origin.KNOCKOUT))
        parts = ["⚠️", *parts, f"That knocks you out{lost}."]
    elif not forecast.after.world.ending:
        if Brings(Aspect.AVERTS_KNOCKOUT) in forecast.impacts:
            parts.append("Only Consciousness keeps you standing.")
        lack = IDLE.get(place, "no weapon to repair")
        parts += list(_offers(position, seat, place, forecast)) or [f"⚠️ Nothing to do: {lack}."]
        if raiders := known_raiders(position, seat, place):
            parts.append(
                f"The {symbols.names_of(position.pack, raiders)} may hit this bank tonight."
            )
    if Brings(Aspect.CLEARS_ESTATE) in forecast.impacts:
        parts.insert(0, "It must be clear by Night.")
    if Harmful(Danger.ABANDONS_ESTATE) in forecast.impacts:
        parts.insert(0, "⚠️ Loses the game, as the Estate is not cleared.")
    return " ".join(parts)
