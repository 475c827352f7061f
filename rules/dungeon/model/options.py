"""What a table can choose."""

from collections.abc import Mapping

from rules.core.engine.options import Option, Setting
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import MOST_HEROES, Rank, Status, Twist

TWISTS = {
    Twist.FREE_COIN: ("A free coin", "Start with a princess coin."),
    Twist.FEWER_POINTS: ("Fewer spawning points", "Fewer than there are Heroes, but one at least."),
    Twist.NO_MIGHT: ("No Mighty Monsters", "Fallen mini-bosses make no monster stronger."),
    Twist.LOOT_HEALS: ("Loot heals", "Each loot card discarded at Power-Up gives a heart."),
    Twist.MANY_TREASURES: ("Many treasures", "A Hero may wear more than one."),
    Twist.DEEP_PACK: ("A deep backpack", "Unworn equipment is kept."),
    Twist.LAST_COIN: ("The last coin", "Start with one princess coin, and never gain another."),
    Twist.AFFLICTION: ("Every monster inflicts", "A status with each wound."),
    Twist.ELITE_LOOT: ("Only elites drop loot", "Minions give none."),
    Twist.RELENTLESS: ("Relentless monsters", "They Fight in every Consul turn."),
    Twist.STINGY: ("No sharing of offensive potions", "Only their owner drinks them."),
    Twist.FRENZY: ("Frenzied monsters", "Each Basic Attack hits every Hero in range."),
}
EASIER, HARDER = tuple(Twist)[:6], tuple(Twist)[6:]
EASY = (Twist.FREE_COIN, Twist.NO_MIGHT)
HARD = (Twist.RELENTLESS, Twist.STINGY)
GENTLE = Setting(
    "gentle",
    "Gentle",
    "Fewer spawning points, more healing and treasure, and monsters never grow stronger.",
)
PRESETS = {
    Setting("standard", "Standard", "The rules as printed."): (),
    # Loot that a deep backpack keeps is not discarded, and so heals nobody.
    GENTLE: tuple(twist for twist in EASIER if twist is not Twist.DEEP_PACK),
    Setting("easy", "Easy", "One free revival, and monsters never grow stronger."): EASY,
    Setting(
        "hard", "Hard", "Monsters Fight every turn, and offensive potions are not shared."
    ): HARD,
    Setting("brutal", "Brutal", "All six harder options."): HARDER,
}
DIFFICULTY = Option("difficulty", "Difficulty", tuple(PRESETS))
AS_PRESET = Setting("preset", "As the difficulty")
DRAWN = Setting("drawn", "Drawn")
CLUSTER = Setting("cluster", "A cluster", "More monsters wake at once, so it is harder.")
FORK = Setting("fork", "To suit the party", "A line; but three Heroes start between two tiles.")
LINE = Setting("line", "In a line", "Easier with three Heroes.")
LAYOUT = Option("layout", "Tiles", (FORK, LINE, CLUSTER))
MOST = Setting("most", "As many as allowed", "Three with four Heroes, and four with five.")
MINI_BOSSES = Option("mini-bosses", "Mini-bosses", (Setting("two", "Two"), MOST))
CHOSEN = Setting("chosen", "Chosen", "You pick the cards, lay the tiles and place every figure.")
NO_REROLL = Setting("no-reroll", "Automatic, no reroll", "The party enters the first dungeon.")
SET_UP = Option("set-up", "Set-up", (Setting("automatic", "Automatic"), CHOSEN, NO_REROLL))
BOSS = "boss"
CUTS = {"on": 1} | {str(cut): cut for cut in range(2, MOST_HEROES)}
"""By setting: how many spawning points are left out."""


def _twist_option(twist: Twist) -> Option:
    label, about = TWISTS[twist]
    about = f"{'Easier' if twist in EASIER else 'Harder'}. {about}"
    names = {"on": "On"}
    if twist is Twist.AFFLICTION:
        names = {status.value: status.title() for status in Status}
    elif twist is Twist.FEWER_POINTS:
        names = {key: f"{cut} fewer" for key, cut in CUTS.items()}
    settings = (Setting(key, name, about) for key, name in names.items())
    return Option(twist.value, label, (AS_PRESET, *settings))


def table_options(pack: Pack) -> list[Option]:
    bosses = (Setting(key, boss.name, boss.about) for key, boss in pack.ranked(Rank.BOSS).items())
    return [
        DIFFICULTY,
        SET_UP,
        LAYOUT,
        Option(BOSS, "Boss", (DRAWN, *bosses)),
        MINI_BOSSES,
        *map(_twist_option, Twist),
    ]


def twists_of(options: Mapping[str, str]) -> list[Twist]:
    preset = PRESETS[DIFFICULTY.chosen(options)]
    twists = [t for t in Twist if t in preset or options[t.value] != AS_PRESET.key]
    return [t for t in twists if t is not Twist.FREE_COIN or Twist.LAST_COIN not in twists]
