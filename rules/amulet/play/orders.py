"""The decisions that could hold up play, and how each can be settled in advance."""

from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order

ALWAYS = Setting("always", "Always")
NEVER = Setting("never", "Never")
BEST_SLOT = Setting("best", "Into the best slot", "Toward the set that is nearest complete.")
LOOSE = Setting("loose", "Keep them loose")
USEFUL = Setting("useful", "When the gem fits my Amulet")
HARMFUL = Setting("harmful", "When the effect would harm me")
DIRE = Setting("dire", "When an effect would knock me out", "Never if it endangers a teammate.")
WOUNDED = Setting("wounded", "Whenever it heals in full", "And when an effect would knock me out.")
SHORT = Setting("short", "When short of weapons", "Under two ready, and never down to 2 health.")

GEMS = standing_order("gems", "New gems", BEST_SLOT, LOOSE)
BREAKAGE = standing_order(
    "breakage",
    "The weapon that a monster damages",
    Setting("smallest", "My smallest"),
    Setting("largest", "My largest"),
)
CONSCIOUSNESS = standing_order("consciousness", "Consciousness, outside a fight", ALWAYS, NEVER)
ALCHEMY = standing_order("alchemy", "Alchemy, when another gains a gem", USEFUL, ALWAYS, NEVER)
STEALTH = standing_order("stealth", "Stealth, when a monster attacks", HARMFUL, ALWAYS, NEVER)
VAMPIRE = standing_order("vampire", "Vampire Blood, at Night", DIRE, WOUNDED, NEVER)
NIGHT_REPAIR = standing_order("repair", "Paying for a repair at Night", SHORT, ALWAYS, NEVER)
UNARMED = standing_order("unarmed", "Hunting at Night with no weapon or spell", NEVER)
REVEAL = standing_order(
    "reveal", "The order in which monsters attack", Setting("dealt", "As dealt")
)
VIGIL = standing_order("vigil", "Fulfilling my Oath at Night, when I can", ALWAYS, NEVER)
GIFTS = standing_order("gifts", "Accepting a gift", ALWAYS, NEVER)
TRADES = standing_order(
    "trades",
    "Offering a trade after my fight, or to a visitor",
    Setting(NEVER.key, "Never", "You can still offer trades on your own turn."),
)
OFFERING = standing_order(
    "offering", "What I give up for an Oath", Setting("cheapest", "My cheapest")
)
OMEN = standing_order("omen", "Omen A, once its goal is met", Setting("lift", "Let it go"))

FOR_POTIONS = (CONSCIOUSNESS, ALCHEMY, STEALTH, VAMPIRE)
"""Each has its brew's value as its key."""
FOR_TEAMS = (VIGIL, OFFERING, OMEN, GIFTS, TRADES)
ALL = (GEMS, BREAKAGE, *FOR_POTIONS, NIGHT_REPAIR, UNARMED, REVEAL, *FOR_TEAMS)
