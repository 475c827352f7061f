"""The whole account and the highlights give every effect its cause, in names."""

from itertools import islice

import pytest

from benchmarks.animation import posts
from rules.core.engine.events import Cause, Record
from rules.dungeon.model import events as ev
from rules.dungeon.model.terms import Status
from rules.dungeon.text.naming import called
from tests.rules.dungeon.consul_side import define_gang, knows, line, obey, party_at
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import brew, corridor, duel, point, remove, suffer, trap, unique
from tests.rules.dungeon.set_up import shapeshifting
from tests.rules.kit import NAMES

RED, PLAIN_RED = "Red (Hero-0)", "Red (Plain-Hero 1)"


def account(game):
    return game.game.words.events(game.view(), game.records, NAMES[:3])


def highlights(game):
    return game.game.words.highlights(game.view(), game.records, NAMES[:3])


def standings(game):
    game.real.boss = game.monster(None, rank="boss")
    return game.game.words.standings(game.view(), NAMES[:3])


def ambush():
    """Two bats and an ogre, whose Quake reaches both Heroes."""
    game = party_at("1F6", "1G7")
    quake = {"offensive": True, "area": "wave", "size": 1, "inflicts": ["bane"]}
    game.monster("1G6", "ogre", perks=knows(game, quake=quake), solo=line(actions=2))
    game.monster("1E6", "bat", hearts=1)
    game.monster("1E5", "bat")
    return obey(game, "unique", "fight")


def test_the_monsters_turn_has_a_line_for_each_attacker_unless_they_only_wound_one_victim():
    game = ambush()

    assert highlights(game) == [
        (
            "😈 Ogre hit Red for 3 wounds and Blue for 1 wound, "
            "and left Red and Blue with weak defense."
        ),
        "😈 Bats 2 and 3 hit Red for 2 wounds.",
    ]
    assert standings(game)[0] == (
        "Hearts: Red 7/12 (weak defense), Blue 11/12 (weak defense), Green 12/12"
    )


def test_a_trap_is_told_between_the_push_and_the_next_blow():
    game = party_at("1F6")
    ogre, at = game.monster("1G6", "ogre", hearts=3), game.at("1F6")
    trap(game, "1A1")
    card = next(iter(game.real.traps.values())).card
    blow = ev.Used(ogre, "melee", ("H1",)), ev.Wounded("H1", 1, ogre)
    events = ev.ConsulBegan(1), *blow, ev.Moved("H1", (at, at - 1), forced=True)
    events += ev.TrapFired("X1", card, ("H1",)), ev.Wounded("H1", 1, card), *blow
    game.records = [*map(Record, events)]

    assert highlights(game) == [
        "😈 Ogre hit Red for 1 wound and forced Red to move.",
        "⚠️ The Snare trap hit Red for 1 wound.",
        "😈 Ogre hit Red for 1 wound.",
    ]


def test_a_heros_self_healing_is_told_only_where_the_hearts_would_not_add_up():
    game = duel()
    cures = [Record(ev.Healed(tag, 1), cause=Cause(source="tough")) for tag in ("H1", "H2")]
    blow = ev.ConsulBegan(1), ev.Used("M1", "melee", ("H2",)), ev.Wounded("H2", 1, "M1")
    game.records = [*cures, *map(Record, blow)]

    assert highlights(game) == ["💚 Blue self-healed 1 wound.", "😈 Foe-0 hit Blue for 1 wound."]
    assert sum("being Tough" in line for line in account(game)) == 2


def test_monsters_that_heal_themselves_share_a_line():
    game = party_at("1F6", "1G7")
    tags = [game.monster("1A1", "ogre", hearts=2), game.monster("1A3", "ogre")]
    cures = [Record(ev.Healed(tag, 1), cause=Cause(source="tough")) for tag in tags]
    game.records = [Record(ev.ConsulBegan(1)), *cures]

    assert highlights(game)[0] == "💚 Ogres 1 and 2 self-healed 1 wound each."


def test_fire_that_only_undoes_self_healing_is_left_to_the_account():
    game = duel()
    cure = Record(ev.Healed("M1", 1), cause=Cause(source="tough"))
    game.records = [Record(ev.Waited("H1")), cure, Record(ev.Wounded("M1", 1, "fire"))]

    assert highlights(game) == [f"{PLAIN_RED} waited."]


def test_victims_of_the_same_attackers_share_a_line():
    game = party_at("1F6", "1G7")
    quake = {"offensive": True, "area": "wave", "size": 1}
    game.monster("1G6", "ogre", perks=knows(game, quake=quake))

    assert highlights(obey(game, "unique")) == ["😈 Ogre hit Red and Blue for 1 wound each."]


def test_monsters_that_were_to_attack_are_not_said_to_lack_the_order():
    game = party_at("1A12")
    game.monster("1L1")

    assert highlights(obey(game, "fight")) == ["😈 Monsters had no attacker in range."]


@pytest.mark.parametrize("verb", ["move", "run"])
def test_monsters_that_arrive_after_their_chance_to_attack_are_said_to(verb):
    game = party_at("1F6")
    game.monster("1J6")

    told = highlights(obey(game, "fight", verb))

    assert told == ["😈 Monsters had no attacker in range, and then moved."]


def test_a_card_that_turns_the_monsters_on_the_least_wrath_is_told_before_their_blows():
    game = party_at("1F6", "1G5", "1H6")
    game.monster("1G6", "ogre", hearts=3)

    assert highlights(obey(game, "fight", meek=True)) == [
        "😈 This round's card sent the monsters after the Hero who had angered them least.",
        "😈 Ogre hit Green for 1 wound.",
    ]


def test_a_rolled_potion_is_told_with_the_hero_who_gets_it():
    game = duel({"perks": {"dice": {"str": "2B"}}})
    game.real.heroes[0].potions = game.real.heroes[2].potions = 1

    told = highlights(game.activate().dice("b1 bp").use("melee"))

    assert told[-1] == "💚 Red's lucky dice won a potion for Blue."


@pytest.mark.parametrize(
    ("dice", "won"), [("b0 bp", "a potion"), ("bp bp", "2 potions (1 for Blue)")]
)
def test_a_heros_own_rolled_potion_needs_no_name(dice, won):
    game = duel({"perks": {"dice": {"str": "3B"}}})
    for hero, potions in zip(game.real.heroes, (0, int(won == "a potion"), 1), strict=True):
        hero.potions = potions

    told = highlights(game.activate().dice(f"b1 {dice}").use("melee"))

    assert told[-1] == f"💚 Red's lucky dice won {won}."


def test_loot_is_told_by_name():
    game = given()
    hat = game.define("gear", "hat", slot="ruby", perks={"move": 1})
    game.records = [Record(ev.Equipped(1, hat))]

    assert highlights(game) == ["🎁 Loot: Blue got Hat."]


def test_a_fall_is_told_with_the_blows_that_caused_it():
    game = party_at("1F6")
    suffer(game.model("H1"), wounds=11)
    game.monster("1G6", "ogre", hearts=3)

    fall, way_back = highlights(obey(game, "fight"))
    assert fall == "☠️ Ogre hit Red for 1 wound: Red fell."
    assert "princess coin revives a Hero" in way_back


def test_backlash_is_told_of_the_monster_that_missed_alone():
    game = given()
    game.hero(at="1F6", perks={"abilities": ["backlash"], "dice": {"arm": "1R"}})
    game.monster("1G6", "frog", hearts=2)
    game.monster("1E6", "frog")
    game.dice("r3 r0")

    assert sorted(highlights(obey(game, "fight"))) == [
        "😈 Frog 2 hit Red for 1 wound.",
        "🛡️ Red blocked, and the rebound hit Frog 1 for 1 wound.",
    ]


def test_a_mini_boss_is_called_one_where_it_acts_and_is_left_out_of_the_standings():
    game = party_at("1F6")
    game.monster("1G6", "trent", rank="mini-boss")

    assert highlights(obey(game, "fight")) == ["😈 Trent (mini-boss) hit Red for 1 wound."]
    assert "Trent" not in "".join(standings(game))


def test_a_destroyed_monster_is_not_then_forced_to_move():
    game = duel()
    foe = game.model("M1")
    pushed = ev.Moved("M1", (foe.at, foe.at + 1), forced=True)
    events = ev.Used("H1", "melee", ("M1",)), pushed, ev.Wounded("M1", 1, "H1")
    game.records = [*map(Record, (*events, ev.Destroyed("M1", foe.kind, foe.at)))]

    assert highlights(game) == [f"{PLAIN_RED} destroyed Foe-0."]


@pytest.mark.parametrize(("wounds", "told"), [(1, "heal Foe-0"), (0, "rid Foe-0 of ailments")])
def test_a_spawning_point_is_said_to_heal_a_lesser_monster(wounds, told):
    game = duel()
    game.monster("1L2", "imp", hearts=1)
    pit = point(game, "1L1")
    events = ev.Healed("M1", wounds, (Status.FIRE,)), ev.Spawned(("M2",), pit)
    game.records = [Record(event, cause=Cause(actor=pit)) for event in events]

    assert " ".join(highlights(game)) == (
        f"😈 {called(game.position, pit)} (spawning point) spent one of its hearts "
        f"to bring back Imp and {told}."
    )


def test_a_blow_on_the_whole_party_does_not_list_it():
    game = party_at("1F6", "1G7", "1H6")
    quake = {"offensive": True, "area": "wave", "size": 1}
    game.monster("1G6", "ogre", perks=knows(game, quake=quake))

    assert highlights(obey(game, "unique")) == ["😈 Ogre hit every Hero for 1 wound each."]


def test_a_boost_says_whom_it_is_for():
    game = duel()
    brew(game)
    game.records = [Record(ev.Used("H1", "brew", ("H1", "H2"), owner=0))]

    assert "drank a potion to boost Red and Blue (better defense)" in highlights(game)[0]


def test_a_search_tells_of_the_creeps_that_really_came():
    game = duel()
    game.define("actions", "search-warrant", name="Search Warrant", explores=True)
    events = ev.Used("H1", "search-warrant"), ev.Explored(0, "creep-factory"), ev.Spawned(("M1",))
    game.records = [*map(Record, events)]

    assert highlights(game) == [
        f"{PLAIN_RED} used Search Warrant to search the room.",
        "🧭 Exploring turned up 1 weak monster.",
    ]


def test_the_account_has_a_line_for_each_attack():
    lines = account(ambush())

    assert lines[0].endswith(": monsters use their unique actions, then attack.")
    assert lines[-1] == (
        "Bat 3 attacks Red; Red defends with 0 stars (1 needed) and is hit; Red takes 1 wound."
    )
    assert len(lines) == 6


def test_records_without_causes_read_the_same():
    game = ambush()
    told = account(game), highlights(game)

    game.records = [Record(record.event, record.audience) for record in game.records]

    assert (account(game), highlights(game)) == told


def test_a_minion_that_dies_for_its_elite_is_said_to_shield_it():
    game = given()
    define_gang(game, grunt={"hearts": 1})
    game.hero(at="1F6")
    game.monster("1G6", "chief")
    game.monster("1H6", "grunt")

    game.activate().dice("b1").use("melee", "M1")

    assert highlights(game) == [f"{PLAIN_RED} destroyed Grunt (shielding Chief)."]
    assert "Grunt shields Chief and takes 1 wound; ☠️ Grunt is destroyed" in account(game)[0]


def test_a_thrown_potion_has_its_target_and_its_owner():
    game = duel()
    brew(game, seat=1, boon=None, affects="enemies", offensive=True, range=3)

    game.activate().dice("b1").use("brew", "M1")

    assert account(game)[0].startswith(f"{PLAIN_RED} throws Blue's potion (Brew) at Foe-0; rolls")
    assert highlights(game) == [f"{PLAIN_RED} threw Blue's potion and hit Foe-0 for 1 wound."]


@pytest.mark.parametrize(
    ("pool", "faces", "said"),
    [
        ("3B+1", "b1 b0 bh", "🟦1 + 🟦0 + 🟦0 + 1 bonus = 2 stars (1 needed)"),
        ("1B1R-1", "b2 r1", "🟦2 + 🟥1 − 1 penalty = 2 stars (1 needed)"),
        ("1B", "b0", "🟦0 = 0 stars (1 needed) and misses"),
    ],
)
def test_a_rolls_sum_adds_up(pool, faces, said):
    game = duel({"perks": {"dice": {"str": pool}}}).activate().dice(faces).use("melee")

    assert f"rolls {said}" in account(game)[0]


def test_what_a_rolled_heart_heals_comes_after_the_blow():
    game = duel({"perks": {"dice": {"str": "2B"}}})
    suffer(game.model("H2"), wounds=1)

    game.activate().dice("b1 bh").use("melee")

    assert account(game)[0].endswith(
        "Foe-0 takes 1 wound; a rolled heart heals Blue (Plain-Hero 2) of 1 wound."
    )


def test_an_area_says_whom_it_misses():
    game = duel()
    game.monster("1E6", armour=2)
    unique(game, move=0, offensive=True, rolls="str", area="wave", size=1)

    game.activate().dice("b1").use("trick")

    assert account(game)[0].endswith("Foe-0 takes 1 wound; it misses Foe-1.")
    assert highlights(game) == [f"{RED} hit Foe-0 for 1 wound and missed Foe-1."]


def test_an_emergency_potion_is_told_between_the_attack_and_the_defense():
    game = given(orders={0: {"emergency": "first"}})
    brew(game, at="1F6", emergency=True, boon={"dice": {"arm": "+1"}, "abilities": ["backlash"]})
    game.monster("1G6", "imp", hearts=2)
    game.dice("r0")

    obey(game, "fight")

    attack, potion, defense = account(game)[1:]
    assert (attack, potion[:19]) == (f"Imp attacks {RED}.", "Red drinks a potion")
    assert defense.endswith("and blocks it; Imp takes 1 wound from Red's Backlash.")
    assert highlights(game) == [
        f"{RED} drank a potion for a short boost (better defense, blocked blows rebound).",
        "🛡️ Red blocked, and the rebound hit Imp for 1 wound.",
    ]


def test_a_minion_that_dies_of_its_elites_backlash_is_not_its_victim():
    game = given()
    define_gang(game, chief={"ganged": line()}, grunt={"hearts": 1})
    game.hero(at="1F6", perks={"abilities": ["backlash"], "dice": {"arm": "9"}})
    game.monster("1G6", "chief")
    game.monster("1H6", "grunt")

    assert highlights(obey(game, "fight")) == [
        "🛡️ Red blocked, and the rebound destroyed Grunt (shielding Chief)."
    ]


def test_an_attack_that_waits_on_a_question_is_no_miss():
    game = duel({"perks": {"dice": {"str": "2B"}}}, {0: {"gifts": "ask"}})
    suffer(game.model("H2"), wounds=1)
    suffer(game.model("H3"), wounds=2)

    game.activate().dice("b1 bh").use("melee")

    assert highlights(game) == [f"{RED} took aim at Foe-0."]


def test_a_trap_and_fire_are_named_as_causes():
    game = corridor(6)
    trap(game, "1E6", inflicts=["slow"])
    suffer(game.model("H1"), "fire")

    game.activate().play("1D6", "go")

    assert highlights(game) == [
        "🔥 Fire hit Red for 1 wound.",
        f"{RED} moved 3 squares.",
        "⚠️ The Snare trap slowed Red to half movement.",
    ]


def test_an_idle_turn_is_told_for_both_sides():
    game = given()
    game.monster("1L1")
    game.command("move")

    assert highlights(game.activate().play("end")) == [
        f"{PLAIN_RED} waited.",
        "😈 Monsters did not attack: this round's card only let them move.",
    ]


@pytest.mark.parametrize(
    ("kind", "name"), [("bat", "Bats"), ("billman", "Billmen"), ("witch", "Witches")]
)
def test_several_of_a_kind_are_in_the_plural(kind, name):
    game = given()
    game.define("models", kind, rank="minion", gang="Band")
    game.monster("1F6", "pit", rank="point", hearts=3, spawns={kind: 2})
    for _ in range(2):
        game.monster(None, kind)

    game.consul()

    assert f"one of its hearts to bring back {name} 1 and 2." in highlights(game)[0]
    assert f"Spawns 2 {name}." in game.game.words.cards["pit"].text


def test_the_ping_says_which_hero_acts():
    game = given()
    game.hero(1, kind="princess-emerald")

    tasks = game.activate(1).game.tasks(game.view(), NAMES)

    assert tasks == {1: "move and act as Princess Emerald"}


def test_a_rolled_heart_says_what_it_healed():
    game = duel({"perks": {"dice": {"str": "2B"}}})
    suffer(game.model("H2"), "poison")

    game.activate().dice("b1 bh").use("melee")

    assert highlights(game)[1] == "💚 Red's lucky dice healed Blue of poison."


def test_a_choice_that_changes_nothing_is_told_only_where_nothing_else_is():
    game = duel()
    game.records = [Record(ev.FormKept("H1"))]
    assert highlights(game) == [f"{PLAIN_RED} chose not to change form."]

    game.records.append(Record(ev.Waited("H1")))
    assert highlights(game) == [f"{PLAIN_RED} waited."]


def test_every_post_has_a_story_and_calls_a_hero_by_its_present_form():
    game, told = shapeshifting(), []
    for turns in islice(posts(game, 3, {}, 9), 24):
        for telling in (game.words.events, game.words.highlights):
            lines = [line for t in turns for line in telling(t.after.view, t.records, NAMES[:3])]
            assert lines
        told += lines
        view = turns[-1].after.view
        for hero in view.world.standing:
            assert called(game.position(view), hero.id) == game.pack.name(hero.kind)
    assert not any("chose not to" in line for line in told)
    assert any(line.endswith(" shapeshifted into Fae Brute.") and "(" not in line for line in told)


def ending(game):
    return game.game.words.ending(game.view(), game.outcome, game.records, NAMES[:3])


def test_a_win_says_who_struck_the_last_blow():
    game = given()
    game.hero(at="1F6")
    game.real.boss = game.monster("1G6", "king", rank="boss")
    point(game, None)

    game.activate().dice("b1").use("melee")

    assert ending(game) == [
        "Red, Blue and Green win!",
        f"{PLAIN_RED} destroyed the boss, King, in round 1.",
        "The party brought down the spawning point.",
        "Red dealt the most wounds: 1.",
    ]


def test_a_loss_says_who_won_how_and_what_the_party_achieved():
    game = party_at("1F6")
    remove(game, 1, 2)
    suffer(game.model("H1"), wounds=11)
    game.monster("1G6", "ogre", hearts=3)
    point(game, "1L1")
    point(game, None)

    obey(game, "fight")

    assert ending(game) == [
        "The monsters win. Every Hero has fallen.",
        f"Ogre felled the last Hero, {RED}, in round 1.",
        "The party brought down 1 of 2 spawning points.",
    ]
    assert standings(game)[0] == "Hearts: Red fallen, Blue fallen, Green fallen"
    assert not any(score.lines for score in game.outcome.scores)


@pytest.mark.parametrize(("at", "told"), [("1A1", True), ("1H6", False)])
def test_an_attack_on_another_than_the_hunted_hero_has_its_reason(at, told):
    game = party_at(at, "1F6")
    game.real.heroes[0].wrath = 3
    game.monster("1G6", "ogre", hearts=3)

    lines = highlights(obey(game, "fight"))

    assert ("😈 The monsters hunt Red, who was out of reach." in lines) == told


def test_a_coin_is_said_to_drop():
    game = given()
    game.hero(at="1F6")
    tag = point(game, "1G6", hearts=1)
    point(game, "1A1", hearts=1)

    assert "A princess coin dropped, for a Hero to pick up." in highlights(
        game.activate().dice("b1").use("melee", tag)
    )


def test_a_find_is_named_before_it_is_shared_out():
    game = duel()
    game.records = [Record(ev.Drew((game.define("gear", "hat", slot="ruby", perks={}),)))]

    assert highlights(game) == ["🎁 The party found Hat, to be shared out."]


def test_standing_up_is_told_even_of_a_hero_who_then_attacks():
    game = party_at("1F6")
    ogre = game.monster("1G6", "ogre", hearts=3)
    blow = ev.Used("H1", "melee", (ogre,)), ev.Hit(ogre), ev.Wounded(ogre, 1, "H1")
    game.records = [*map(Record, (ev.HeroesBegan(2), ev.StoodUp("H1"), *blow))]

    rose, hit = highlights(game)
    assert rose.endswith("stood up from a knockdown.")
    assert "hit Ogre" in hit


def test_the_standings_say_that_the_hunt_is_as_things_now_stand():
    game = party_at("1F6")
    game.real.activations = 1

    assert standings(game)[1].endswith("onsters now hunt Red")
