import pytest

from rules.core.packs.faults import PackError
from rules.core.packs.loading import parse_pack
from rules.kingdom.model.content import Pack

HEROES = "\n".join(f'{hero} = {{ name = "Hero", source = "designed" }}' for hero in "abcd")
PACK = f"""
[dungeons.cellar]
name = "Cellar"
story = ""
locations = ["stairs"]
cards = ["loot"]
actions = "moves"
heroes = ["a", "b", "c", "d"]

[locations.stairs]
name = "Stairs"
source = "designed"

[heroes]
{HEROES}

[actions.step]
name = "Step"
source = "designed"
arrows = ["left"]
does = {{ deed = "move", count = 1 }}

[cards.rat]
name = "Rat"
source = "designed"
kind = "monster"
value = 2
abilities = [{{ on = ["land"], do = [{{ effect = "wound", count = 1 }}] }}]

[decks]
loot = {{ rat = 20 }}
moves = {{ step = 20 }}
"""
WOUND = 'effect = "wound", count = 1'
ABILITY = f'{{ on = ["land"], do = [{{ {WOUND} }}] }}, '


def test_the_pack_is_sound_until_it_is_broken():
    assert parse_pack(Pack, {"pack.toml": PACK}).name("rat") == "Rat"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("rat = 20", "bat = 20", "decks.loot: there is no Dungeon card 'bat'; did you mean 'rat'"),
        ("step = 20", "rat = 20", "decks.moves: there is no Action card 'rat'"),
        ('["loot"]', '["swag"]', "dungeons.cellar.cards: there is no deck 'swag'"),
        ('["stairs"]', '["attic"]', "dungeons.cellar.locations: there is no location 'attic'"),
        ('"c", "d"]', '"c", "e"]', "dungeons.cellar.heroes: there is no hero 'e'"),
        ('"c", "d"]', '"c", "c"]', "dungeons.cellar.heroes: a hero is listed twice"),
        ('"c", "d"]', '"c"]', "cellar.heroes.*at least 4 items"),
        (WOUND, f'{WOUND}, per = "swarm"', "rat.abilities: there is no card of the family 'swarm'"),
        ("[cards.rat]", "[cards.step]", "the id 'step' is used twice"),
        ("value = 2", "valeu = 2", "cards.rat: there is no field 'valeu'; did you mean 'value'"),
        ("value = 2", "", "cards.rat: the field 'value' is missing"),
        ("value = 2", 'value = "two"', "cards.rat.value: expected a whole number"),
        ("value = 2", "value = ", "pack.toml: .*line"),
        ('"monster"', '"vermin"', "cards.rat.kind.*'vermin'"),
        ('"wound"', '"bite"', "cards.rat.*effect.*'bite'"),
        ("rat = 20", "rat = 6", "cellar.cards: the first deal takes 7 cards"),
        ("step = 20", "step = 11", "cellar.actions: the first deal takes 12 cards"),
        ("abilities = [", f"abilities = [{ABILITY * 4}", "rat.abilities: may have 4 items at most"),
        ("rat = 20", "rat = 0", "decks.loot.*from 1 to 20, not 0; to take it out"),
        ('["left"]', "[]", "step.arrows: a card has arrows if, and only if, it moves"),
        ('["left"]', '["left", "left"]', "step.arrows: an arrow is listed twice"),
        ('"wound"', '"steal"', "'steal' needs another hero"),
        (WOUND, f'{WOUND}, who = "them"', "'wound' needs another hero"),
        (f'"land"], do = [{{ {WOUND}', '"jump"], do = [{ effect = "escape"', "'escape' needs a"),
        ('["land"]', '["land"], kind = "trap"', "'kind' only with the trigger 'claim'"),
        (
            'arrows = ["left"]',
            f'arrows = ["left"]\nabilities = [{{ on = ["land"], do = [{{ {WOUND} }}] }}]',
            "step.abilities: only a Dungeon card has",
        ),
    ],
)
def test_a_mistake_is_named(right, wrong, cause):
    assert PACK.count(right) == 1
    with pytest.raises(PackError, match=cause):
        parse_pack(Pack, {"pack.toml": PACK.replace(right, wrong)})


def test_an_entry_in_two_files_is_named():
    with pytest.raises(PackError, match=r"more\.toml: cards\.rat is also defined"):
        parse_pack(Pack, {"pack.toml": PACK, "more.toml": '[cards.rat]\nname = "Rat"'})
