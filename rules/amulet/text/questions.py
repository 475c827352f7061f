"""Each question: as it is put, and as others are told of it."""

from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ability, Place
from rules.amulet.model.world import World
from rules.amulet.play import attacks, gems, night, trading
from rules.amulet.play.extras import FinishTurn, TradeOutOfTurn
from rules.amulet.play.health import Faint
from rules.amulet.play.learning import Learn
from rules.amulet.play.locations import engaging, markets, travel, visits
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.locations.quests import QuestForm
from rules.amulet.play.locations.shack import HireAtShack
from rules.amulet.play.oath_prices import GiveUp, PayOath
from rules.amulet.play.omens import KeepOmen, ReleaseOmen
from rules.amulet.play.setup import Draft
from rules.amulet.text import cards, symbols
from rules.amulet.text.events import offer_text
from rules.amulet.text.tonight import unknown_raiders
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import View
from rules.core.text.grammar import count
from rules.core.text.words import Names, by_kind

WEAR = "Each that you use is damaged until repaired."
TONIGHT = " Unfought monsters attack tonight; whom and how hard is hidden until then."
PLAIN: dict[type, tuple[str, str]] = {
    Draft: ("pick a character", "Which character?"),
    travel.Travel: ("move", ""),
    travel.Risk: ("move", "Getting there takes your last health. Go on?"),
    engaging.Engage: ("choose weapons", f"Which face-down monster, and which weapons? {WEAR}"),
    engaging.SeekLegend: ("choose a fight", "Seek out the next legend?"),
    engaging.Hunt: ("hunt by Night", "Hunt tonight, with no ally? Each weapon used is damaged."),
    QuestForm: ("work on the quest", "Lay a weapon on the quest"),
    night.NightQuest: ("work on the quest by Night", "Lay a weapon on the quest tonight?"),
    visits.Repair: ("choose repairs", ""),
    visits.TakeGems: ("take gems", "Which of the banished monsters' gems?"),
    visits.Prepare: ("trade or go on", "Trade first?"),
    markets.BuySpells: ("buy spells", "Which spells? Each is one more token in a fight or quest."),
    markets.BuyPotion: ("buy a potion", "Buy a potion?"),
    markets.SwapGem: ("finish at the Fair", "Swap a loose gem?"),
    HireAtShack: ("deal at the Shack", "What do you want of the highwaymen?"),
    FinishTurn: ("finish the turn", "Anything else?"),
    PayOath: ("finish here", "Fulfil an Oath here?"),
    GiveUp: ("pay for an Oath", "What do you give up for your Oath? Pick one thing at a time."),
    TradeOutOfTurn: ("trade or pass", "You share a location with a teammate. Offer a trade?"),
    KeepOmen: ("decide on Omen A", "Omen A's goal is met. Lift it, or keep it in play?"),
    Learn: ("spend XP", ""),
    gems.PlaceGem: ("place a gem", "Place a gem on your Amulet"),
    gems.ChooseGem: ("choose a gem", "Which gem?"),
    gems.CopyGem: ("decide on drinking Alchemy", ""),
    Faint: ("decide on Consciousness", "You have no health left. Drink Consciousness?"),
    trading.Trade: ("offer a trade", ""),
    trading.Consider: ("answer a trade", ""),
    trading.WithdrawOffer: ("", "Withdraw your offer"),
    ReleaseOmen: ("", "Let Omen A go"),
    night.NightRepair: ("decide on a repair", ""),
    attacks.Reveal: ("turn up a monster", "Which monster attacks next?"),
    attacks.Hide: ("decide on Stealth", "Drink Stealth?"),
    attacks.DrinkBlood: ("decide on Vampire Blood", "Drink Vampire Blood now?"),
    attacks.Break: ("damage a weapon", ""),
    FightForm: ("finish the fight", ""),
}
"""The task and the question. A blank question depends on the position."""


def _threat(position: Position, monster: str | None) -> str:
    if monster is None:
        return ""
    effect = cards.effect_text(position.pack, position.pack.monsters[monster].effect)
    return f"{position.pack.name(monster)}: {effect}. "


def _where_to(position: Position, seat: int) -> str:
    place = position.world.players[seat].place
    leave = "" if place is Place.TAVERN else f"You must leave the {position.pack.name(place)}. "
    return f"{leave}Where do you go?{TONIGHT if unknown_raiders(position, seat) else ''}"


def question_text(position: Position, question: AnyQuestion, names: Names) -> str:
    pack, world = position.pack, position.world
    match question:
        case FightForm(seat=seat) if fight := world.players[seat].fight:
            return (
                f"{pack.name(fight.monster)}: cover every weak spot 🎯, and all the wounds you can"
            )
        case Learn(seat=seat):
            return f"You have {world.players[seat].xp} XP. Which ability does it go to?"
        case visits.Repair(most=most):
            return f"You can repair {count(most, 'weapon')}. Which?"
        case gems.CopyGem(gem=gem):
            return f"Drink Alchemy, for a {symbols.gem(gem)} of your own?"
        case trading.Trade(partner=partner):
            return f"Trade with {names[partner]}"
        case trading.Consider() if offer := world.offer:
            return f"{offer_text(pack, offer, names[offer.seat], 'you')}."
        case night.NightRepair(power=power):
            price = "health" if power is Ability.BLOOD_REPAIR else "coins"
            return f"Repair a weapon tonight, for {price}?"
        case attacks.Hide(monster=monster) | attacks.DrinkBlood(monster=monster):
            return _threat(position, monster) + by_kind(PLAIN, question)[1]
        case attacks.Break(monster=monster):
            return f"Which weapon does the {pack.name(monster)} damage?"
        case travel.Travel(seat=seat):
            return _where_to(position, seat)
        case travel.Risk(seat=seat, go=go) if not travel.fatal(position, seat, go):
            return "Too few turns would be left to clear the Estate, which loses the game. Go on?"
        case engaging.Engage() if world.unveiled:
            return f"Which weapons against the {pack.name(world.unveiled)}? {WEAR}"
        case engaging.Engage(place=place) if len(engaging.foes(position, place)) == 1:
            return f"Which weapons, before you see the monster's face? {WEAR}"
    return by_kind(PLAIN, question)[1]


def task(position: Position, question: AnyQuestion) -> str:
    if isinstance(question, trading.Consider) and (offer := position.world.offer):
        gives, takes = (symbols.goods(position.pack, goods) for goods in (offer.gives, offer.takes))
        return f"answer an offer of {gives} for {takes}"
    if isinstance(question, FightForm) and (fight := position.world.players[question.seat].fight):
        # Several who have one task are called in one line.
        several = sum(player.fight is not None for player in position.world.players) > 1
        foe = "a monster" if several else f"the {position.pack.name(fight.monster)}"
        return f"finish fighting {foe}"
    return by_kind(PLAIN, question)[0]


def held_up(view: View[World]) -> str:
    """Marks a question that was set aside, once play waits for nothing else."""
    awaited = view.masked.awaited_questions()
    held = len(view.world.players) > 1 and len(awaited) == 1 and view.masked.held_by(awaited[0])
    return " (play waits for this)" if held else ""
