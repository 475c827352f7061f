"""Why a draft or a table is not accepted."""

from rules.amulet.model.pack import Pack
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import MOST_PLAYERS
from rules.amulet.model.world import SEAL
from rules.amulet.play.setup import MODE
from rules.core.engine.refusals import Reason, WrongSeatCount
from rules.core.text.refusals import shared_reason

DRAFTS = {
    BadDraft.UNREADABLE_LAYOUT: "Lay the tokens with the menus on your panel.",
    BadDraft.NOT_ON_OFFER: "That is not a token that you can use here.",
    BadDraft.NO_WEAPON_ON_QUEST: "Lay one of your weapons on the quest.",
    BadDraft.TOO_FEW_HEALTH_POTIONS: "You have too few Health potions.",
    BadDraft.NO_RICHES: "That takes a Riches potion, and a fight.",
    BadDraft.NO_DURABILITY: "That takes Durability, and your own weapon. Pick a token to go on.",
    BadDraft.CANNOT_MEND: "You cannot ready that weapon after this fight.",
    BadDraft.UNREADABLE_TRADE: "Write a trade like this: give:3,red take:spark",
    BadDraft.GOODS_NOT_HELD: "Only coins, loose gems, spells and potions in hand are traded.",
}
FAULTS = {
    Fault.OFF_THE_CARD: "{} has to cover at least one square of the card.",
    Fault.ON_A_SHIELD: "{} cannot cover a shield.",
    Fault.GUARD_ON_WEAK_SPOT: "{} cannot lay a defence-only square on a weak spot.",
    Fault.EDGE_OFF_BORDER: "{} has an edge square, which must touch the card's border.",
    Fault.OVERLAP: "{} cannot overlap another token.",
    Fault.SEAL_OFF_WEAK_SPOT: "{} goes on a weak spot.",
    Fault.TOO_MANY_IN_FIGHT: "{} is one token too many.",
    Fault.TOO_MANY_ON_QUEST: "{} is one token too many.",
}


def refusal(pack: Pack, reason: Reason) -> str:
    match reason:
        case BadDraft():
            return DRAFTS[reason]
        case BadToken(item, fault):
            return FAULTS[fault].format("A seal" if item == SEAL else pack.name(item))
        case WrongSeatCount(players=1, options=options):
            mode = MODE.chosen(options).label
            return f"{mode} play takes 2 to {MOST_PLAYERS} players; alone, set the mode to Solo."
        case WrongSeatCount(players=players) if 1 < players <= MOST_PLAYERS:
            return f"Solo is for one player, not {players} players; pick another mode."
    return shared_reason(reason)
