"""The decisions that come out of turn, and how each can be settled in advance."""

from collections import Counter
from collections.abc import Iterable

from rules.core.engine.options import Option, Setting
from rules.core.engine.orders import standing_order
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import HealHalf, RivalSteers
from rules.kingdom.model.terms import BETWEEN_HEROES, Trigger, Way, Who

UPGRADE = Setting(
    "upgrade",
    "Trade up",
    "Swap my weakest card for their strongest, if better. Cards rank from 1 (weak) to 5 (strong).",
)
BEST = Setting("best", "Best for me", "Whatever leaves me the highest score.")
WORST = Setting("worst", "Worse for them", "Whichever way scores them less against me.")
NEVER = Setting("never", "Never")
RANDOM = Setting("random", "At random")

TRADE = standing_order("trade", "Trading with a hero who passes me", UPGRADE, NEVER)
STEER = standing_order(
    "steer",
    "Steering the player before me",
    WORST,
    Setting(Way.CLOCKWISE, "Always clockwise"),
    Setting(Way.COUNTERCLOCKWISE, "Always counterclockwise"),
    RANDOM,
)
JUICE = standing_order(
    "juice",
    "Drinking to heal before the final score",
    Setting(BEST.key, "If it raises my score"),
    NEVER,
)
SEQUENCE = standing_order("sequence", "Ordering effects that hit me out of turn", BEST)
SIGNS = ("rock", "paper", "scissors")
"""Each beats the one before it."""
THROW = standing_order(
    "throw",
    "Rock-paper-scissors for a tied game",
    RANDOM,
    *(Setting(sign, f"{sign.title()} first", "Any further throws at random.") for sign in SIGNS),
)

ALL = (TRADE, STEER, JUICE, SEQUENCE, THROW)


def _strike_together(pack: Pack, sources: Iterable[str]) -> bool:
    """Whether two abilities of these ids can hit another hero at the same moment."""
    strikes = Counter(
        trigger
        for source in sources
        for ability in pack.abilities[source]
        if any(effect.who is Who.RIVALS or effect.involves_other for effect in ability.do)
        for trigger in BETWEEN_HEROES.intersection(ability.on)
    )
    return any(abilities > 1 for abilities in strikes.values())


def relevant(position: Position, seat: int) -> list[Option]:
    """The orders that this game's cards and heroes could call on."""
    pack, world = position.pack, position.world
    cards, actions = pack.dungeon_cards(world.dungeon), pack.action_cards(world.dungeon)
    mine = cards | {world.heroes[seat].id}
    theirs = cards | {world.heroes[rival].id for rival in world.rivals_of(seat)}
    matters = {
        TRADE: mine & pack.triggered[Trigger.JUMPED],
        STEER: theirs & pack.granting[RivalSteers],
        JUICE: cards & pack.granting[HealHalf],
        SEQUENCE: mine & pack.triggered[Trigger.DAY_END]
        or _strike_together(pack, theirs | actions),
    }
    return [order for order in ALL if matters.get(order, True)]
