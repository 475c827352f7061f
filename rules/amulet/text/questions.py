"""Each question: as it is put, and as others are told of it."""

from rules.amulet import attacks, engaging, gems, markets, night, trading, travel, visits
from rules.amulet.extras import Linger
from rules.amulet.fights import Strike
from rules.amulet.health import Faint
from rules.amulet.holds import OwnBusiness, RewardsTaken
from rules.amulet.learning import Learn
from rules.amulet.omens import FightsDone, ReleaseOmen
from rules.amulet.quests import Work
from rules.amulet.rites import Rite
from rules.amulet.setup import Draft
from rules.amulet.shack import Bargain
from rules.amulet.terms import Phase, Place, Power
from rules.amulet.text import cards, signs
from rules.amulet.text.story import terms
from rules.amulet.world import Table, World
from rules.core.engine.questions import Question
from rules.core.engine.state import View
from rules.core.text.grammar import count
from rules.core.text.words import Names

PLAIN: dict[type[Question], tuple[str, str]] = {
    Draft: ("pick a character", "Which character?"),
    travel.Travel: ("move", "Where do you go?"),
    travel.Risk: ("move", "Getting there takes your last health. Go on?"),
    engaging.Engage: ("choose weapons", "Which monster and weapons? You see its face afterwards."),
    engaging.SeekLegend: ("choose a fight", "Seek out the next legend?"),
    engaging.Hunt: ("hunt by Night", "Hunt tonight? No ally comes with you."),
    Work: ("work on the quest", "Lay a weapon on the quest"),
    night.NightQuest: ("work on the quest by Night", "Lay a weapon on the quest tonight?"),
    visits.Repair: ("choose repairs", "Which weapons do you repair?"),
    visits.TakeGems: ("take gems", "Which of the banished monsters' gems?"),
    visits.Prepare: ("trade or go on", "Trade first?"),
    markets.BuySpells: ("buy spells", "Which spells? Each is one more token in a fight or quest."),
    markets.BuyPotion: ("buy a potion", "Buy a potion?"),
    markets.SwapGem: ("finish at the Fair", "Swap a loose gem?"),
    Bargain: ("deal at the Shack", "What do you want of the highwaymen?"),
    Linger: ("finish the turn", "Anything else?"),
    Rite: ("finish here", "Fulfil an Oath here?"),
    Learn: ("place XP", "Where does your XP go?"),
    gems.PlaceGem: ("place a gem", "Place a gem on your Amulet"),
    gems.ChooseGem: ("choose a gem", "Which gem?"),
    gems.CopyGem: ("decide on Alchemy", ""),
    Faint: ("decide on Consciousness", "You have no health left. Drink Consciousness?"),
    trading.Trade: ("offer a trade", ""),
    trading.Consider: ("answer a trade", ""),
    trading.Withdraw: ("", "Withdraw your offer"),
    ReleaseOmen: ("", "Let Omen A go"),
    night.NightRepair: ("decide on a repair", ""),
    attacks.Reveal: ("turn up a monster", "Which monster attacks next?"),
    attacks.Hide: ("decide on Stealth", ""),
    attacks.DrinkBlood: ("decide on Vampire Blood", ""),
    attacks.Break: ("damage a weapon", ""),
    Strike: ("finish the fight", ""),
}
"""The task and the question. A blank question depends on the position."""


def _plain(ask: Question) -> tuple[str, str]:
    return next(PLAIN[kind] for kind in type(ask).__mro__ if kind in PLAIN)


def _threat(table: Table, monster: str | None) -> str:
    if monster is None:
        return ""
    effect = cards.effect_text(table.pack, table.pack.monsters[monster].effect)
    return f"{table.pack.name(monster)}: {effect}. "


def _on_the_way(table: Table, ask: Question) -> str:
    pack, world = table.pack, table.world
    match ask:
        case travel.Travel(seat=seat) if world.players[seat].place is not Place.TAVERN:
            return f"You must leave the {pack.name(world.players[seat].place)}. Where do you go?"
        case travel.Risk(seat=seat, go=go) if not travel.fatal(table, seat, go):
            return "Too few turns would be left to clear the Estate, which loses the game. Go on?"
        case engaging.Engage() if world.unveiled:
            return f"Which weapons against the {pack.name(world.unveiled)}?"
        case engaging.Engage(place=place) if len(engaging.foes(table, place)) == 1:
            return "Which weapons? You see the monster's face afterwards."
    return ""


def question(table: Table, ask: Question, names: Names) -> str:
    pack, world = table.pack, table.world
    match ask:
        case Strike(seat=seat) if fight := world.players[seat].fight:
            return f"{pack.name(fight.monster)}: cover every weak spot, and all the wounds you can"
        case Learn(seat=seat):
            return f"You have {world.players[seat].xp} XP. Which ability does it go to?"
        case visits.Repair(most=most):
            return f"You can repair {count(most, 'weapon')}. Which?"
        case gems.CopyGem(gem=gem):
            return f"Drink Alchemy, for a {signs.gem(gem)} of your own?"
        case trading.Trade(partner=partner):
            return f"Trade with {names[partner]}"
        case trading.Consider() if offer := world.offer:
            return terms(pack, offer, names[offer.seat], "you")
        case night.NightRepair(power=power):
            price = "health" if power is Power.BLOOD_REPAIR else "coins"
            return f"Repair a weapon tonight, for {price}?"
        case attacks.Hide(monster=monster):
            return f"{_threat(table, monster)}Drink Stealth?"
        case attacks.DrinkBlood(monster=monster):
            return f"{_threat(table, monster)}Drink Vampire Blood now?"
        case attacks.Break(monster=monster):
            return f"Which weapon does the {pack.name(monster)} damage?"
    return _on_the_way(table, ask) or _plain(ask)[1]


def task(table: Table, ask: Question) -> str:
    if isinstance(ask, trading.Consider) and (offer := table.world.offer):
        gives, takes = (signs.goods(table.pack, goods) for goods in (offer.gives, offer.takes))
        return f"answer an offer of {gives} for {takes}"
    if isinstance(ask, Strike) and (fight := table.world.players[ask.seat].fight):
        return f"finish the fight with the {table.pack.name(fight.monster)}"
    return _plain(ask)[0]


def held_up(view: View[World], ask: Question, names: Names) -> str:
    """Whom a question that was set aside keeps waiting, or when it will."""
    world, top = view.world, view.masked.agenda[-1]
    if len(world.players) == 1:
        return ""
    if view.masked.held_by(ask):
        if isinstance(top, OwnBusiness):
            order = world.turn_order
            after = order[(order.index(top.seat) + 1) % len(order)]
            return f", which holds up {names[top.seat]}'s next turn, and {names[after]}'s after it"
        if isinstance(top, FightsDone):
            return ", which holds up the end of the game"
        if isinstance(top, RewardsTaken):
            return ", which holds up the next turn for everyone"
        return ", which holds up Night for everyone"
    if not isinstance(ask, Strike | gems.CopyGem):
        return ", which holds up nobody until this turn ends"
    order = world.turn_order
    to_come = world.active is not None and order.index(ask.seat) > order.index(world.active)
    until = f"{names[ask.seat]}'s next turn" if to_come or world.phase is Phase.MORNING else "Night"
    return f", which holds up nobody until {until}"
