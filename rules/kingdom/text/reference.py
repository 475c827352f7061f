"""What is said of the game as a whole: how to play, the dungeons, and what it could use."""

from typing import assert_never

from rules.core.text.grammar import count, points, signed
from rules.core.text.words import Passage
from rules.kingdom.model import powers
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.play.causes import ability_id, power_id
from rules.kingdom.text.cards import kind_name, location_text

GOAL = "Score the most Awesome points: cards you claim, +1 a coin, −1 a wound."
TURN = "Play a card to move round the ring, and claim the card you land on."
HELP = [
    Passage(
        "Goal",
        f"{GOAL} The standings already count coins and wounds. "
        "End bonuses, such as the dungeon's, are only added after the third day.",
    ),
    Passage(
        "Your turn",
        f"{TURN} Only cards count as steps; other heroes are jumped. "
        "Every choice shows what it will do before you pick it.",
    ),
    Passage(
        "Cards in the ring",
        "STOP ends your move there. PASS strikes as you go by. LAND strikes if you end on it. "
        "NEAR strikes if you end next to it. KEEP works once the card is yours. "
        "A red drop is a wound, a green cross heals one, and a gold disc is a coin.",
    ),
    Passage(
        "Days",
        "You get three Action cards a day, so nine turns in all. Ties go to more coins, "
        "then fewer wounds, then rock-paper-scissors.",
    ),
]


def location_gist(rule: powers.AnyLocationRule) -> str:
    match rule:
        case powers.MostCoins():
            return f"most coins {signed(rule.points)}"
        case powers.MostOfKind():
            return f"most {kind_name(rule.kind, plural=True)} {signed(rule.points)}"
        case powers.FamilyRevalues():
            held = count(rule.needed, rule.family.title())
            kinds = kind_name(rule.kind, plural=True)
            return f"all {kinds} are worth {points(rule.value)} if anyone has {held}"
        case _:
            assert_never(rule)


def dungeon_rules(pack: Pack, dungeon: str) -> str:
    """In one line, for the table option."""
    rules = [location_text(rule) for _, rule in pack.location_rules(dungeon)]
    return "All the cards and all the dungeons' rules at once." if rules[1:] else "".join(rules)


def usable_names(position: Position) -> dict[str, str]:
    """For simulation. A card is listed apart from its ability and its power."""
    pack, world = position.pack, position.world
    cards, actions = pack.dungeon_cards(world.dungeon), pack.action_cards(world.dungeon)
    locations = (location for location, _ in pack.location_rules(world.dungeon))
    names = {key: pack.name(key) for key in (*cards, *actions, *locations)}
    for key in actions:
        if len(arrows := pack.actions[key].arrows) == 1:
            names[key] += f" ({arrows[0]})"
    for key in (*cards, *actions, *(hero.id for hero in world.heroes)):
        if pack.abilities[key]:
            names[ability_id(key)] = f"{pack.name(key)}: ability"
        if pack.powers.get(key) or (key in cards and pack.cards[key].tumbles):
            names[power_id(key)] = f"{pack.name(key)}: power"
    return names
