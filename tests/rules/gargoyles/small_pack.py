"""A pack of plain heroes and one-line cards, so that tuning the real one breaks no rule test."""

from rules.core.packs.loading import parse_pack
from rules.gargoyles.game import Gargoyles
from rules.gargoyles.model.pack import Pack

TABLE = """
[table]
die = ["blank", "hit", "special"]
home = "police"
lair = "eyrie"
rows = [
    # A  B  C  D  E  F  G  H  I  J  K  L
    " .  .  .  .  .  .  .  .  .  .  E2 E2",
    " .  .  .  .  .  .  .  .  .  .  E2 E2",
    " .  .  .  .  .  .  .  .  .  .  E2 E2",
    " .  .  .  .  .  .  .  .  .  .  .  . ",
    " .  .  .  .  .  .  .  .  .  .  .  . ",
    " .  .  .  .  .  .  .  .  .  .  .  . ",
    " .  .  .  .  .  .  .  .  .  .  .  . ",
    " .  .  .  .  .  .  .  T1 T1 T1 .  . ",
    " .  .  .  .  .  .  .  T1 T3 T1 .  . ",
    " .  .  .  .  .  .  .  T1 T1 T1 .  . ",
    " P1 P1 P2 .  .  .  .  .  .  .  .  . ",
    " P1 P1 P1 .  .  .  S1 .  .  .  .  . ",
]

[buildings]
police = { name = "Police", letter = "P" }
eyrie = { name = "Eyrie", letter = "E" }
shed = { name = "Shed", letter = "S" }
tower = { name = "Tower", letter = "T" }
"""

BODY = "life = 10, actions = 3, move = 2, glide = 4, strength = 2"
BONUS = 'special = { does = "damage" }'
HEROES = {
    "ann": f"""{BODY}, {BONUS}, token = {{ does = "boost", count = 2 }}, day = [],
        cards = {{ rest = 8, guard = 1, cheer = 1 }}""",
    "bob": f"""{BODY}, special = {{ does = "draw", who = "any" }}, token = {{ does = "energy" }},
        day = [], cards = {{ rest = 7, guard = 1, cover = 1, cheer = 1 }}""",
    "cat": f"""{BODY}, special = {{ does = "token" }}, token = {{ does = "heal", count = 3 }},
        day = [{{ does = "heal", count = 2 }}], cards = {{ rest = 9, cover = 1 }}""",
    "dan": f"""{BODY}, {BONUS}, token = {{ does = "leap", count = 2, who = "any" }},
        day = [{{ does = "token" }}], cards = {{ rest = 10 }}""",
    "eve": f"""life = 6, actions = 4, move = 3, glide = 0, strength = 1, range = 3, {BONUS},
        token = {{ does = "jam" }}, day = [], cards = {{ rest = 10 }}""",
}


def _reaction(window, *effects, within=""):
    do = ", ".join(f'{{ does = "{does}", count = {count} }}' for does, count in effects)
    return f'reaction = {{ on = ["{window}"], do = [{do}]{within and f", within = {within}"} }}'


CARDS = {
    "rest": "cost = 1",
    "lunge": "cost = 1, move = 2, attack = { strength = 2, from_roof = 2 }",
    "smash": "cost = 2, attack = { strength = 7 }",
    "flurry": "cost = 1, attack = { strength = 1, times = 2 }",
    "soar": "cost = 1, move = 2, soar = true",
    "daze": "cost = 1, attack = { strength = 1, stun = true }",
    "keen": 'cost = 1, attack = { strength = 3, special = [{ does = "damage", count = 2 }] }',
    "shove": 'cost = 1, attack = { strength = 2, special = [{ does = "push", count = 2 }] }',
    "quake": 'cost = 1, attack = { strength = 3, special = [{ does = "blast" }] }',
    "raid": 'cost = 1, move = 2, attack = { strength = 1 }, effects = [{ does = "token" }]',
    "mend": 'cost = 1, effects = [{ does = "heal", count = 3, who = "near" }]',
    "study": 'cost = 1, effects = [{ does = "draw", count = 2 }]',
    "rally": 'cost = 1, effects = [{ does = "token", count = 2, who = "all" }]',
    "sweep": 'cost = 1, effects = [{ does = "blast", count = 2 }]',
    "guard": _reaction("attacked", ("block", 1)),
    "dodge": _reaction("attacked", ("weaken", 3)),
    "riposte": _reaction("attacked", ("counter", 2)),
    "lash": _reaction("attacked", ("blast", 2)),
    "cover": _reaction("ally-attacked", ("weaken", 1)),
    "step-in": _reaction("ally-attacked", ("intercept", 1), within="2"),
    "cheer": _reaction("hero-attacks", ("strengthen", 1)),
    "barb": _reaction("hero-attacks", ("damage", 1)),
    "trip": _reaction("hero-attacks", ("stun", 1)),
    "balm": _reaction("attacked", ("heal", 1)),
}

ENEMIES = {
    "xanatos": 'gait = "flies", villain = true',
    "demona": 'gait = "walks", villain = true, strength = 2, range = 3',
    "coldstone": 'gait = "flies", move = 3, strength = 3',
    "enslaved": 'gait = "flies", move = 3, strength = 1',
    "robot": 'gait = "flies", tiles = 4, life = 2, move = 3, strength = 2',
    "biker": 'gait = "streets", tiles = 4, life = 2, move = 3, strength = 1',
}
ITEMS = {"grimorum": "hand = 1", "eye": "energy = 1", "disk": "portable = false"}

XANATOS, DEMONA = 'deed = "villain", figure = "xanatos"', 'deed = "villain", figure = "demona"'
SPAWN = 'deed = "spawn", kind = "robot", at = "eyrie"'
ROBOTS = 'deed = "activate", kind = "robot"'
MEND = 'deed = "heal", figure = "xanatos"'
VILLAIN_CARDS = {
    "calm": "do = []",
    "moon": "do = [], moon = true",
    "jet": f"do = [{{ {XANATOS}, move = 3, strength = 3 }}]",
    "beam": f"do = [{{ {XANATOS}, move = 3, strength = 1, range = 3 }}]",
    "claw": f'do = [{{ {XANATOS}, strength = 3, special = [{{ does = "damage", count = 2 }}] }}]',
    "plot": f"""moon = true,
        do = [{{ {XANATOS}, strength = 1 }}, {{ {MEND}, count = 2 }}, {{ {ROBOTS} }}]""",
    "scheme": f"moon = true, do = [{{ {XANATOS}, strength = 1 }}, {{ {SPAWN} }}, {{ {ROBOTS} }}]",
    "refit": f"do = [{{ {MEND}, count = 2, per_hero = true }}]",
    "stalk": f"do = [{{ {DEMONA}, move = 3, strength = 1 }}]",
    "blink": f'do = [{{ {DEMONA}, to = "F5", strength = 1, range = 3 }}]',
    "robots": f"do = [{{ {ROBOTS} }}]",
    "bikers": 'do = [{ deed = "activate", kind = "biker" }]',
    "stone": 'do = [{ deed = "activate", kind = "coldstone" }]',
    "thrall": 'do = [{ deed = "activate", kind = "enslaved" }]',
    "build": f"do = [{{ {SPAWN}, count = 2 }}]",
    "gang": 'do = [{ deed = "spawn", kind = "biker", at = "I9" }]',
    "spell": 'do = [{ deed = "scenario", name = "spell" }]',
    "fetch": 'do = [{ deed = "scenario", name = "disk-run", count = 4 }]',
    "tug": 'do = [{ deed = "scenario", name = "tractor-beam", count = 2 }]',
}

SCENARIOS = {
    "reawakening": f"""rules = "reawakening", life = {{ xanatos = 15, demona = 10 }},
        figures = {{ xanatos = ["L1"], demona = ["L2"], coldstone = ["L12"] }},
        cards = {{ jet = 2, moon = 4, calm = 4 }},
        day = [{{ {XANATOS}, move = 3, strength = 4 }},
            {{ deed = "heal", figure = "demona", count = 4 }},
            {{ deed = "scenario", name = "coldstone-at-day" }}]""",
    "temptation": """rules = "temptation", life = { demona = 10 },
        figures = { demona = ["L1"], enslaved = ["L12"], biker = ["A1", "B1"] },
        items = { grimorum = ["demona"] }, cards = { spell = 4, moon = 4 },
        day = [{ deed = "scenario", name = "steal-the-book" },
            { deed = "heal", figure = "demona", count = 5 }]""",
    "information": f"""rules = "information", life = {{ xanatos = 5 }},
        figures = {{ xanatos = ["L1"] }}, items = {{ disk = ["D5", "E5", "F5"] }},
        cards = {{ robots = 4, moon = 4 }},
        day = [{{ deed = "scenario", name = "disk-run", count = 4 }}, {{ {SPAWN}, count = 3 }}]""",
    "battle": f"""rules = "battle", life = {{ xanatos = 20 }}, villain_player = "xanatos",
        figures = {{ xanatos = ["L1"] }}, items = {{ eye = ["F5"] }},
        cards = {{ robots = 4, moon = 4 }},
        day = [{{ {SPAWN}, per_hero = true }}, {{ {MEND}, count = 3 }}]""",
}


def _section(name, entries, common=""):
    lines = (
        f'{key} = {{ name = "{key.title()}", source = "designed", {common}{fields} }}'
        for key, fields in entries.items()
    )
    return "\n".join([f"[{name}]", *(" ".join(line.split()) for line in lines)])


TOML = "\n".join(
    [
        TABLE,
        _section("heroes", HEROES),
        _section("cards", CARDS),
        _section("enemies", ENEMIES),
        _section("items", ITEMS),
        _section("villain_cards", VILLAIN_CARDS),
        _section("scenarios", SCENARIOS, 'story = "", '),
    ]
)
SMALL = Gargoyles(parse_pack(Pack, {"pack.toml": TOML}))


def altered(old, new):
    assert old in TOML
    return Gargoyles(parse_pack(Pack, {"pack.toml": TOML.replace(old, new)}))
