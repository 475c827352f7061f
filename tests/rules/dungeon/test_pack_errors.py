"""A faulty pack is refused, with its cause named."""

import tomllib
from copy import deepcopy

import msgspec
import pytest

from rules.core.packs.faults import PackError
from rules.core.packs.loading import parse_pack
from rules.dungeon.game import Dungeon
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Rank
from tests.rules.dungeon.given import drawing

FILES = {
    file.name: file.read_text(encoding="utf-8") for file in (Dungeon.folder() / "pack").iterdir()
}
TABLES = {}
for text in FILES.values():
    for section, entries in tomllib.loads(text).items():
        TABLES.setdefault(section, {}).update(entries)
LINE = "solo = { actions = 1, strength = 1, range = 1 }"
TRAP = 'template = "line", defense = 1, strength = 1'


def tile(front):
    return f"front = '''\n{front}'''\nback = '''\n{drawing()}'''"


@pytest.mark.parametrize(
    ("section", "fields", "cause"),
    [
        ("actions", 'area = "wave"', "extra.toml: actions.odd: an area has a size"),
        ("actions", "size = 2", "an area has a size"),
        ("actions", 'control = "push"', "a control effect has a distance"),
        ("actions", 'bonus = "1X"', "'1X' is not a pool of dice"),
        ("actions", "range = 9", "actions.odd.range: .* from 0 to 8"),
        ("actions", 'overcharge = "zap"', "odd.*: there is no .*action 'zap'"),
        ("models", 'rank = "elite"', "models.odd: .* have a solo line"),
        ("models", f'rank = "hero"\n{LINE}', "only they, have a solo line"),
        ("models", 'rank = "point"', "a point lists what it spawns"),
        ("models", 'rank = "hero"\nspawns = { mook = 1 }', "only a point lists"),
        ("models", 'rank = "minion"', "a minion belongs to a gang"),
        ("models", 'rank = "hero"\nperks.dice.str = "R2"', "'R2' is not a pool of dice"),
        ("models", 'rank = "hero"\nperks.uniques = ["zap"]', "odd.*: there is no .*action 'zap'"),
        ("models", 'rank = "hero"\npotions = ["zap"]', "odd.*: there is no .*action 'zap'"),
        ("models", 'rank = "hero"\nshifts = "imp"', "odd.*: there is no .* 'imp'"),
        ("models", 'rank = "hero"\npet = "imp"', "odd.*: there is no .* 'imp'"),
        ("models", 'rank = "point"\nspawns = { imp = 1 }', "odd.*: there is no .* 'imp'"),
        ("models", 'rank = "hero"\nattacks.melee = 0', "odd.attacks.melee: .* range of 1 or more"),
        ("models", 'rank = "hero"\nattacks.run = 1', "odd.attacks: there is no attack 'run'"),
        ("models", 'rank = "hero"\nperks.uniques = ["magic"]', "magic.range: Odd has no range"),
        ("models", 'rank = "hero"\nshifts = "sprout"', "odd.shifts: .* not hero and elite"),
        ("models", 'rank = "hero"\npet = "sprout"', "odd.pet: there is no pet 'sprout'"),
        ("models", 'rank = "point"\nspawns.trent = 1', "no elite or minion 'trent'"),
        ("models", 'rank = "minion"\ngang = "LIL\' SPROUTS"', "write it as 'Lil' Sprouts'"),
        ("gear", 'slot = "ruby"\nperks = {}\naffinity = "ruby"', "comes with attuned perks"),
        ("gear", 'slot = "ruby"\nperks = {}\nowner = "imp"', "odd.*: there is no .* 'imp'"),
        ("explore", 'owner = "imp"', "odd.*: there is no .* 'imp'"),
        ("explore", f'trap = {{ {TRAP}, action = "zap" }}', "odd.*: there is no .*action 'zap'"),
        ("commands", "commands = []", "commands.odd.commands: needs at least 1 item"),
        ("models", 'rank = "hero"\ndefends = []', "odd.defends: needs at least 1"),
        (
            "models",
            'rank = "hero"\nperks.dice.str = "9B9R"',
            "models.odd: a pool has 8 dice at most",
        ),
        ("terrain", 'sign = "."\nground = "chasm"', "odd.sign: '.' already means something"),
        ("terrain", 'sign = "#"\nground = "chasm"', "sign: another terrain has it"),
        ("tiles", tile(drawing("B2", void="A2 C2 B1 B3")), "front: each doorway needs a way"),
        ("tiles", tile(". . S"), "odd.front: a tile is drawn in 23 lines of 23"),
        ("tiles", tile(drawing() + " ."), "23 lines of 23 characters"),
        ("tiles", tile(drawing("")), "one spawn square"),
        ("tiles", tile(drawing("C3 D4")), "one spawn square"),
        ("tiles", tile(drawing(structure="F1")), "a doorway, and open"),
        ("tiles", tile(drawing(void="L7")), "a doorway, and open"),
        ("tiles", tile(drawing().replace(".", "Q", 1)), "odd.front: no terrain has the sign 'Q'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_entry_is_refused(section, fields, cause):
    extra = f'[{section}.odd]\nname = "Odd"\nsource = "designed"\n{fields}'

    with pytest.raises(PackError, match=cause):
        parse_pack(Pack, FILES | {"extra.toml": extra})


def test_one_id_cannot_name_two_things():
    extra = '[actions.trent]\nname = "Odd"\nsource = "designed"'

    with pytest.raises(PackError, match="the id 'trent' is used twice"):
        parse_pack(Pack, FILES | {"extra.toml": extra})


@pytest.mark.parametrize(
    ("section", "keys", "cause"),
    [
        ("tiles", "gatehouse", "must be 5 tiles"),
        ("models", "the-forgotten-king starfire rockin-roxor", "a Hero and a boss"),
        ("models", " ".join(Dungeon.builtin().pack.ranked(Rank.HERO)), "a Hero and a boss"),
        ("models", "trent ser-snapjaw succubus-vandella", "must be 2 mini-bosses"),
        ("models", "bramble-knight egg-clutch tribal-stone", "point that is not paired"),
        ("models", "rabid-squirrel slime dust-mite", "must be 6 creeps"),
        ("commands", " ".join(TABLES["commands"]), "too few command cards"),
        ("actions", "bandage", "action 'bandage' is missing"),
    ],
    ids=lambda value: value[:24],
)
def test_a_pack_that_lacks_something_is_refused(section, keys, cause):
    tables = deepcopy(TABLES)
    for key in keys.split():
        if section == "models":
            tables[section][key]["alternate"] = True
        else:
            del tables[section][key]

    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(tables, Pack)


def test_a_die_has_six_known_faces():
    for faces in ('["0", "1"]', '["0", "0", "x", "1", "1", "2"]'):
        basics = FILES["basics.toml"].replace("blue = [", f"blue = {faces} # [", 1)

        with pytest.raises(PackError, match=r"basics\.toml: dice\.blue"):
            parse_pack(Pack, FILES | {"basics.toml": basics})
