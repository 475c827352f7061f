"""A pack with one plain card for each rule, so that tuning the built-in pack breaks no test."""

from msgspec.structs import replace

from rules.core.packs.entries import Source
from rules.kingdom.game import Kingdom
from rules.kingdom.model import actions as does
from rules.kingdom.model import effects as fx
from rules.kingdom.model import powers as pw
from rules.kingdom.model.content import ActionCard, Dungeon, DungeonCard, HeroCard, Location, Pack
from rules.kingdom.model.terms import Arrow, Kind, Trigger, Who

MAGIC, MONSTER, TRAP, TREASURE = Kind.MAGIC, Kind.MONSTER, Kind.TRAP, Kind.TREASURE
LEFT, RIGHT, BOTH = (Arrow.LEFT,), (Arrow.RIGHT,), (Arrow.LEFT, Arrow.RIGHT)
UNNAMED = {"name": "?", "source": Source.DESIGNED}


def when(triggers, *effects, kind=None):
    return fx.Ability(tuple(map(Trigger, triggers.split(" or "))), effects, kind)


def _traits(traits):
    return {
        "abilities": tuple(trait for trait in traits if isinstance(trait, fx.Ability)),
        "powers": tuple(trait for trait in traits if isinstance(trait, pw.Power)),
    }


def _card(kind, value, *traits, **fields):
    return DungeonCard(kind=kind, value=value, **_traits(traits), **fields, **UNNAMED)


def _hero(*traits):
    return HeroCard(**_traits(traits), **UNNAMED)


def _action(does, arrows=BOTH, **fields):
    return ActionCard(does=does, arrows=arrows, **fields, **UNNAMED)


def _named(entries):
    return {key: replace(entry, name=key.title()) for key, entry in entries.items()}


HEROES = {
    **{f"plain{number}": _hero() for number in range(4)},
    "brute": _hero(pw.ShrugWounds(3)),
    "flipper": _hero(pw.FlipNegatives()),
    "knight": _hero(when("claim", fx.GainCoins(2), kind=MONSTER)),
    "medic": _hero(when("jump or beside", fx.Heal(1, who=Who.THEM), fx.GainCoins(1))),
    "peeker": _hero(when("jumped", fx.PeekAndTrade())),
    "scout": _hero(pw.TwoWay()),
    "stabber": _hero(when("beside", fx.Wound(2, who=Who.THEM))),
    "strider": _hero(pw.RaiseNumeral()),
    "thief": _hero(when("jump", fx.Steal(1))),
}

ACTIONS = {
    **{f"move{count}": _action(does.Move(count), rank=2) for count in (1, 2, 3, 4, 7, 9)},
    "left2": _action(does.Move(2), LEFT),
    "right2": _action(does.Move(2), RIGHT),
    "barge": _action(does.Move(2), abilities=(when("jump", fx.Wound(2, who=Who.THEM)),)),
    "bump": _action(does.Move(2, bump=True)),
    "cut": _action(does.Move(1, switch=True)),
    "lure": _action(does.Shove(2, TRAP)),
    "share": _action(does.Move(1), abilities=(when("jump or beside", fx.GiveWounds(2)),)),
    "shove": _action(does.Shove(3)),
    "dodge": _action(does.Move(3, give=TRAP)),
    "hunt": _action(does.Seek(MONSTER)),
    "nap": _action(does.Rest(3, coins=1), ()),
    "scoot": _action(does.Move(1, redraw=True)),
    "snatch": _action(does.Move(3, grab=tuple(Kind))),
    "sneak": _action(does.Move(3, grab=(MONSTER,))),
    "sprint": _action(does.Move(3, grab=tuple(Kind), as_landed=True), rank=5),
    "switch": _action(does.Switch(2), ()),
    "twice": _action(does.StepTwice(), rank=4),
    "whirl": _action(does.Whirl(), ()),
}

CARDS = {
    "blank": _card(TREASURE, 0),
    "fresh": _card(TREASURE, 0),
    "gem": _card(TREASURE, 3),
    "curse": _card(TRAP, -3),
    # In the ring.
    "aura": _card(TRAP, 0, when("adjacent", fx.Wound(2))),
    "bait": _card(TREASURE, 0, when("land", fx.ClaimOne(MONSTER))),
    "balm": _card(TRAP, 0, when("land", fx.Heal(2))),
    "blob": _card(MONSTER, 0, when("land", fx.Wound(1, per="blob")), family="blob"),
    "ghost": _card(MONSTER, 9, when("land", fx.Wound(4), fx.Escape())),
    "gate": _card(TRAP, 0, when("pass", fx.LoseCoins(1)), stop=True),
    "imp": _card(MONSTER, 2, when("land", fx.Wound(1))),
    "lever": _card(MAGIC, 0, when("land", fx.ClaimAll(TRAP))),
    "moth": _card(MONSTER, 0, when("land", fx.LoseBest(TREASURE))),
    "nettle": _card(TRAP, 0, when("pass or adjacent", fx.Wound(1))),
    "ogre": _card(MONSTER, 0, when("land", fx.Wound(2)), stop=True),
    "pit": _card(TRAP, 0, when("land", fx.Wound(2))),
    "pot": _card(TRAP, 0, when("pass", fx.LeaveCoins(2)), when("land", fx.CollectCoins())),
    "quake": _card(MAGIC, 0, when("land", fx.Wound(1, who=Who.RIVALS))),
    "roller": _card(MONSTER, 0, tumbles=True),
    "snare": _card(TRAP, 0, when("pass or land", fx.Wound(1))),
    "spring": _card(MAGIC, 0, when("adjacent", fx.Heal(2))),
    "thorns": _card(TRAP, 0, when("pass", fx.Wound(1))),
    "tip": _card(TREASURE, 0, when("land", fx.GainCoins(1))),
    "toll": _card(TRAP, 0, when("pass", fx.LoseCoins(3))),
    "tripwire": _card(TRAP, 0, when("land", fx.ClaimAll(TRAP))),
    "wall": _card(TRAP, 0, stop=True),
    # In a score pile.
    "armor": _card(MAGIC, 0, pw.KindStops(MONSTER)),
    "axe": _card(MAGIC, 0, pw.SkipStops(1)),
    "charm": _card(MAGIC, 0, when("jump or beside", fx.GainCoins(1))),
    "clock": _card(MAGIC, 0, when("land", fx.Wound(1)), pw.IgnoreLanding(1)),
    "crown": _card(MAGIC, 0, pw.KindBonus(TRAP, -2)),
    "debt": _card(TREASURE, 0, when("day-end", fx.Wound(2))),
    "fiddle": _card(TREASURE, 1, pw.Underdog(3)),
    "glass": _card(MAGIC, 0, pw.ExtraClaimCoins(1)),
    "jinx": _card(MAGIC, 0, pw.KindBonus(TRAP, -5)),
    "juice": _card(MAGIC, 1, pw.HealHalf()),
    "law": _card(MAGIC, 0, pw.CountsAs("blob")),
    "marbles": _card(MAGIC, 0, when("jump", fx.SwapForCard())),
    "mask8": _card(TREASURE, 8, pw.LowestOnly(), family="veil"),
    "mask4": _card(TREASURE, 4, pw.LowestOnly(), family="veil"),
    "mask-1": _card(TREASURE, -1, pw.LowestOnly(), family="veil"),
    "nurse": _card(MAGIC, 0, when("day-end", fx.Heal(2))),
    "opal": _card(MAGIC, 0, pw.RivalSteers()),
    "pouch": _card(MAGIC, 0, pw.HalveRivalCoins()),
    "puzzle": _card(TRAP, 0, family="puzzle"),
    "twig": _card(TREASURE, 1, pw.WorthItsNumber()),
}

LOCATIONS = {
    "bare": Location(**UNNAMED),
    "den": Location(rule=pw.MostOfKind(MONSTER, 3), **UNNAMED),
    "hoard": Location(rule=pw.MostCoins(3), **UNNAMED),
    "maze": Location(rule=pw.FamilyRevalues("puzzle", 3, TRAP, 2), **UNNAMED),
}


def _defined(cards):
    """A test gives the ids of cards that are defined above, or cards of its own by id."""
    return cards if isinstance(cards, dict) else {}


def small_game(cards=CARDS, actions=ACTIONS):
    """With these cards in its decks, a dungeon for each location, and "every" with them all."""
    places = {**{key: (key,) for key in LOCATIONS}, "every": tuple(LOCATIONS)}
    dungeons = {
        key: Dungeon(key.title(), "", locations, ("small-cards",), "small-actions", tuple(HEROES))
        for key, locations in places.items()
    }
    decks = {"small-cards": dict.fromkeys(cards, 2), "small-actions": dict.fromkeys(actions, 2)}
    sections = LOCATIONS, HEROES, ACTIONS | _defined(actions), CARDS | _defined(cards)
    return Kingdom(Pack(dungeons, *map(_named, sections), decks))


def _merged(first, second):
    fields = Pack.__struct_fields__
    return Pack(*(getattr(first, field) | getattr(second, field) for field in fields))


SMALL = small_game()
WITH_REAL_CARDS = Kingdom(_merged(Kingdom.builtin().pack, SMALL.pack))
"""To play a built-in card among cards that have no designed abilities."""
