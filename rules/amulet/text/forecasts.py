"""What a choice will do, in one line."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.amulet.model import events as ev
from rules.amulet.model import impacts
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Back
from rules.amulet.model.impacts import Aspect, Danger, Origin, Unit
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import MARKS_PER_POINT, TOLL, Bonus, Gem, Mode, Result, Service
from rules.amulet.model.world import World
from rules.amulet.play.counting import same_phase
from rules.amulet.play.extras import Extra, ExtraKind, TradeOutOfTurn
from rules.amulet.play.gems import ChooseGem
from rules.amulet.play.locations.engaging import visible_side
from rules.amulet.play.locations.markets import SwapGem
from rules.amulet.play.locations.shack import Hire
from rules.amulet.play.locations.travel import WADE
from rules.amulet.play.locations.visits import Repair, TakeGems
from rules.amulet.play.oath_prices import GiveUp, PayOath
from rules.amulet.play.omens import KEEP, KeepOmen
from rules.amulet.play.puzzle.form import PuzzleForm
from rules.amulet.text import cards, symbols
from rules.amulet.text.destinations import destination, gained, idle
from rules.amulet.text.events import action, fine_print, kept, news, seal_fee, trophy_power
from rules.amulet.text.gem_needs import need, slot_use, uses
from rules.core.engine import steps
from rules.core.engine.choices import Choice
from rules.core.engine.events import SeatEvent
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import capital, count, listed, signed
from rules.core.text.words import Caution, Names

VERDICTS = {
    Result.VICTORY: "✅ Victory",
    Result.ERADICATION: "⚠️ A trophy, but a knockout",
    Result.RETREAT: "⚠️ Retreat, with no trophy",
    Result.DEFEAT: "⚠️ Defeat, and a knockout",
}
OMEN_LIFTED = "Its danger ends, unless a teammate keeps it."
OMEN_KEPT = "Its danger goes on, until any player lets it go."
WASTES = {Danger.NO_FOE, Danger.NO_QUEST, Danger.NO_QUEST_WEAPON, Danger.USELESS_POTION}
"""Dangers that cost nothing but the chance to do better."""


def _seal_prices(pack: Pack, fought: ev.Fought) -> list[str]:
    """The spoils are told before any coins are paid, but health is told as it will end."""
    prices = [f"damages your {pack.name(paid.weapon)}" for paid in fought.seals if paid.weapon]
    prices += [f"costs you {count(fee, 'coin')}"] if (fee := seal_fee(fought)) else []
    if health := sum(paid.health for paid in fought.seals):
        prices.append(f"takes {health} of that health")
    return [f"Covering a 🎯 with a seal {listed(prices)}."] if prices else []


def _still_to_lay(position: Position, forecast: Forecast[World]) -> str:
    """The name of the next token that costs nothing and has room, if there is one."""
    if not isinstance(form := forecast.question, PuzzleForm):
        return ""
    editor = form.editor(position, forecast.choice.key)
    unlaid = (t for t in editor.puzzle.tokens.values() if t.id not in editor.layout.spots)
    return next((position.pack.name(t.item) for t in unlaid if t.kind.free and editor.spots(t)), "")


def _fight(position: Position, fought: ev.Fought, forecast: Forecast[World]) -> str:
    pack = position.pack
    if not fought.laid and not any(isinstance(e, ev.Drank) for e in forecast.events):
        cost = f", and take {count(fought.wounds, 'wound')}" if fought.wounds else ""
        cost += "" if fought.result.standing else " and a knockout"
        return f"With nothing laid yet, you would give up{cost}."
    parts = [f"health {fought.health_before} → {fought.health}"]
    if power := trophy_power(position, fought):
        parts.append(f"+{power} Power")
    units, fee = (Unit.COINS, Unit.HEALTH, Unit.XP), seal_fee(fought)
    coins, health, xp = (forecast.amount(impacts.Gain(unit, Origin.ACTION)).low for unit in units)
    parts += symbols.changes(coins + fee, health, xp)
    for won, number in forecast.amounts(impacts.Gems).items():
        gems = count(number.low, f"{symbols.GEMS[won.gem]} gem" if won.gem else "gem")
        parts.append(f"+{gems}" if won.gem else f"+{gems} of your choice")
    parts += kept(pack, fought)
    power = forecast.amount(impacts.Gain(Unit.POWER, Origin.KNOCKOUT)).low
    losses = [f"{signed(power)} Power"] if power else []
    if losses := losses + gained(forecast, Origin.KNOCKOUT):
        parts.append(f"{listed(losses)} for the knockout")
    parts += (f"drinks {pack.name(e.potion)}" for e in forecast.events if isinstance(e, ev.Drank))
    told = f"{VERDICTS[fought.result]}: {', '.join(parts)}{fine_print(pack, fought, seals=False)}."
    if fought.result is not Result.VICTORY and (token := _still_to_lay(position, forecast)):
        told = f"Too soon, with {token} still to lay. Stopping here would give: {told}"
    return " ".join([told, *_seal_prices(pack, fought)])


def _armament(pack: Pack, keys: Sequence[str], gem_note: str = "") -> str:
    weapons = [pack.weapons[key] for key in keys]
    squares = count(sum(len(weapon.shape) for weapon in weapons), "square")
    icons = Counter(weapon.bonus for weapon in weapons if weapon.bonus)
    parts = [squares, *symbols.changes(icons[Bonus.COIN], icons[Bonus.HEART], icons[Bonus.XP])]
    if gems := icons[Bonus.GEM]:
        parts.append(f"can win {'the gem' if gems == 1 else f'{gems} gems, one each'}{gem_note}")
    return ", ".join(parts)


def _attack(position: Position, engaged: ev.Engaged, forecast: Forecast[World]) -> str:
    pack, foe = position.pack, visible_side(position.pack, engaged.foe)
    note = need(position, engaged.seat, [foe.gem], brief=True) if isinstance(foe, Back) else ""
    ally = next((helper.ally for helper in forecast.amounts(impacts.Helper)), "")
    warning = "⚠️ Too little to cover its weak spots. " if forecast.harmful else ""
    own = [f"covers up to {_armament(pack, engaged.weapons, note)}"] if engaged.weapons else []
    if ally:
        own.append(f"your ally, the {pack.name(ally)}, covers {len(pack.tokens[ally].shape)}")
    return f"{warning}{capital('; '.join(own) or 'no weapon to lay')}."


def _purchase(position: Position, bought: ev.Bought, forecast: Forecast[World]) -> str:
    pack, price = position.pack, count(bought.coins, "coin")
    if potion := pack.potions.get(bought.items[0]):
        warning = "⚠️ Useless in a solo game. " if forecast.harmful else ""
        gift = forecast.next_prompt and isinstance(forecast.next_prompt.question, ChooseGem)
        more = " You then choose a gem." if gift else ""
        note = need(position, bought.seat, [potion.gem]) if potion.gem else ""
        return f"{price}. {warning}{cards.potion_text(potion, note)}{more}"
    sizes = [len(pack.spells[spell].shape) for spell in bought.items]
    squares = listed([*map(str, sizes[:-1]), count(sizes[-1], "square")])
    gems = (f", and a {symbols.gem(won.gem)}" for won in forecast.amounts(impacts.Gems) if won.gem)
    return f"{price}: {'tokens' if sizes[1:] else 'a token'} of {squares}{''.join(gems)}."


def _study(pack: Pack, studied: ev.Studied, forecast: Forecast[World]) -> str:
    text, cost = cards.tile_text(pack, pack.tiles[studied.tile]), pack.tiles[studied.tile].cost
    if studied.unlocked:
        return f"Learn it now{f', at {cost}/{cost} XP' if studied.xp < cost else ''}. {text}"
    if lacking := forecast.amount(impacts.Brings(Aspect.XP_LACKING)).low:
        return f"{lacking} more XP needed. {text}"
    return f"Already learned. Every {MARKS_PER_POINT} XP left on the top tier score 1 Power."


def _gem_uses(position: Position, forecast: Forecast[World], seat: int) -> dict[Gem, str]:
    own = [e for e in same_phase(forecast.events) if isinstance(e, SeatEvent) and e.seat == seat]
    return uses(position, seat, [e.gem for e in own if isinstance(e, ev.GemGained)])


def _told(position: Position, forecast: Forecast[World], seat: int | None, names: Names) -> str:
    """The player's own doings as a list, with their gains added up, and all else as it is told."""
    parts: list[str] = []
    gains, won = gained(forecast, Origin.ACTION), forecast.amounts(impacts.Gems).items()
    gems = [f"+{count(number.low, symbols.gem(each.gem))}" for each, number in won if each.gem]
    for event in same_phase(forecast.events):
        match event:
            case ev.Changed() if event.seat == seat:
                parts, gains = parts + gains, []
            case ev.GemGained() if event.seat == seat:
                parts, gems = parts + gems, []
            case ev.Repaired(_, weapons) if isinstance(forecast.question, PayOath):
                parts.append(f"repair {count(len(weapons), 'weapon')}")
            case ev.QuestWorked(left=left):
                parts += [f"{count(left, 'weak spot')} left"] if left else []
            case ev.QuestCompleted():
                coins = forecast.amount(impacts.Gain(Unit.COINS, Origin.QUEST)).low
                upgrade = " and an upgrade" if forecast.unknown else ""  # It is drawn next.
                parts.append(f"✅ completes the quest: +{count(coins, 'coin')}{upgrade}")
            case SeatEvent() if done := action(position, event):
                parts.append(done if event.seat == seat else f"{names[event.seat]} {done}")
            case _:
                parts.append(news(position.pack, event, names))
    line = ", ".join(filter(None, parts))
    return line and f"{capital(line)}."


def _given_up(pack: Pack, item: str) -> str:
    if potion := pack.potions.get(item):
        return f"You lose this potion. {cards.brew_text(potion)}"
    if spell := pack.spells.get(item):
        return f"You lose this spell of {count(len(spell.shape), 'square')}."
    return f"You lose this trophy ({symbols.back(pack.monsters[item].back)})."


def _line(view: View[World], pack: Pack, forecast: Forecast[World], names: Names) -> str:
    question, choice = forecast.question, forecast.choice
    position = steps.Position(view.world, pack)
    match question:
        case GiveUp():
            return _given_up(pack, choice.key)
        case KeepOmen():
            return OMEN_KEPT if choice == KEEP else OMEN_LIFTED
        case TradeOutOfTurn():  # What follows is another player's doing.
            return _opened(view.world, pack, choice) or "Play goes on."
    match next(iter(forecast.events), None):
        case ev.Moved(seat=seat, place=place):
            return destination(position, seat, place, forecast)
        case ev.Fought() as fought:
            return _fight(position, fought, forecast)
        case ev.Engaged() as engaged:
            return _attack(position, engaged, forecast)
        case ev.Bought() as bought:
            return _purchase(position, bought, forecast)
        case ev.Studied() as studied:
            return _study(pack, studied, forecast)
        case ev.GemPlaced(seat=seat, slot=slot):
            loose = "1 Power; it can be swapped, but not slotted"
            return f"{capital(slot_use(position, seat, slot)) if slot else loose}."
        case ev.GemGained(seat=seat, gem=gem) if isinstance(question, SwapGem | ChooseGem):
            return f"{capital(_gem_uses(position, forecast, seat)[gem])}."
        case ev.GemGained(seat=seat) if isinstance(question, TakeGems):
            each = _gem_uses(position, forecast, seat).items()
            return " ".join(f"{gem.title()}, {use}." for gem, use in each)
        case ev.Repaired(weapons=weapons) if isinstance(question, Repair):
            return f"Ready again: {_armament(pack, weapons)}."
        case ev.Drafted(character=character):
            return f"{pack.characters[character].health} health. {pack.characters[character].about}"
    return _opened(view.world, pack, choice) or _told(position, forecast, view.seat, names)


def _opened(world: World, pack: Pack, choice: Choice) -> str:
    """For a choice that only leads on to another question."""
    match choice:
        case Hire(Service.QUEST, coins):
            return f"{count(coins, 'coin')}. Lay a weapon on the quest, without the Castle's XP."
        case Hire(Service.GEM, coins):
            return f"{count(coins, 'coin')}. Choose a gem of any colour."
        case Extra(ExtraKind.TRADE, partner):
            return f"They hold {symbols.goods(pack, world.players[int(partner)].goods)}."
        case _ if choice == WADE:
            return f"Choose again, with {TOLL} health as the toll instead of a coin."
    return ""


def forecast_line(view: View[World], pack: Pack, forecast: Forecast[World], names: Names) -> str:
    line = _line(view, pack, forecast, names)
    if impacts.Brings(Aspect.WINS_GAME) in forecast.impacts:
        return f"🏆 Ends the game, with the Omens lifted. {line}"
    if impacts.Harmful(Danger.LOSES_GAME) in forecast.impacts:
        return f"⚠️ Loses the game. {line}"
    return line


def caution(forecast: Forecast[World]) -> Caution | None:
    dangers = {each.danger for each in forecast.amounts(impacts.Harmful)}
    if dangers - WASTES or forecast.amounts(impacts.FewWeapons):
        return Caution.HARMFUL
    moves = isinstance(next(iter(forecast.events), None), ev.Moved)
    useless = idle(forecast) if moves else bool(dangers)
    return Caution.USELESS if useless else None


def without_secrets(forecast: Forecast[World]) -> Forecast[World]:
    """The same whichever secret Oaths the player holds (AM-R68)."""
    if forecast.after.world.mode is not Mode.HIDDEN:
        return forecast
    events = [event for event in forecast.events if not isinstance(event, ev.OathKept)]
    public = {i: n for i, n in forecast.impacts.items() if not isinstance(i, impacts.OathHere)}
    return replace(forecast, events=events, impacts=public)
