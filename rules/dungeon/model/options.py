"""What a table can choose."""

from collections.abc import Mapping

from rules.core.engine.options import Option, Setting
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Rank, Status, Twist

TWISTS = {
    Twist.FREE_COIN: ("A free coin", "Start with a princess coin."),
    Twist.FEWER_POINTS: ("Fewer spawning points", "One fewer than there are Heroes."),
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
EASY = (Twist.FREE_COIN, Twist.NO_MIGHT, Twist.LOOT_HEALS)
HARD = (Twist.RELENTLESS, Twist.STINGY)
PRESETS = {
    Setting("standard", "Standard", "The rules as printed."): (),
    Setting("gentle", "Gentle", "All six easier options."): EASIER,
    Setting("easy", "Easy", "A free coin, no Mighty Monsters, and loot heals."): EASY,
    Setting(
        "hard", "Hard", "Monsters Fight every turn, and offensive potions are not shared."
    ): HARD,
    Setting("brutal", "Brutal", "All six harder options."): HARDER,
}
DIFFICULTY = Option("difficulty", "Difficulty", tuple(PRESETS))
AS_PRESET = Setting("preset", "As the difficulty")
DRAWN = Setting("drawn", "Drawn")
CLUSTER = Setting("cluster", "A cluster", "More monsters wake at once, so it is harder.")
LAYOUT = Option("layout", "Tiles", (Setting("line", "In a line"), CLUSTER))
MOST = Setting("most", "As many as allowed", "Three with four Heroes, and four with five.")
MINI_BOSSES = Option("mini-bosses", "Mini-bosses", (Setting("two", "Two"), MOST))
AFFLICTIONS = (Status.FIRE, Status.POISON, Status.SLOW)
BOSS, CREEPS, TREASURE = "boss", "creeps", "treasure"
MINI_PICKS, POINT_PICKS = ("mini-boss-1", "mini-boss-2"), ("point-1", "point-2")


def _twist_option(twist: Twist) -> Option:
    label, about = TWISTS[twist]
    about = f"{'Easier' if twist in EASIER else 'Harder'}. {about}"
    names = [status.value for status in AFFLICTIONS] if twist is Twist.AFFLICTION else ["on"]
    return Option(twist.value, label, (AS_PRESET, *(Setting(n, n.title(), about) for n in names)))


def table_options(pack: Pack) -> list[Option]:
    def picking(key: str, label: str, rank: Rank) -> Option:
        models = pack.ranked(rank).items()
        return Option(key, label, (DRAWN, *(Setting(k, m.name, m.about) for k, m in models)))

    owners = (
        Setting(Rank.BOSS.value, "The boss's", "All six model treasures are the boss's."),
        Setting(Rank.MINI_BOSS.value, "The mini-bosses' first", "The boss's make up the six."),
    )
    return [
        DIFFICULTY,
        LAYOUT,
        *map(_twist_option, Twist),
        picking(BOSS, "Boss", Rank.BOSS),
        MINI_BOSSES,
        *(picking(key, f"Mini-boss {n}", Rank.MINI_BOSS) for n, key in enumerate(MINI_PICKS, 1)),
        *(picking(key, f"Spawning point {n}", Rank.POINT) for n, key in enumerate(POINT_PICKS, 1)),
        picking(CREEPS, "Creeps", Rank.CREEP),
        Option(TREASURE, "Model treasures", (DRAWN, *owners)),
    ]


def twists_of(options: Mapping[str, str]) -> list[Twist]:
    preset = PRESETS[DIFFICULTY.chosen(options)]
    twists = [t for t in Twist if t in preset or options[t.value] != AS_PRESET.key]
    return [t for t in twists if t is not Twist.FREE_COIN or Twist.LAST_COIN not in twists]
