"""What a simulation is told about cards, actions and endings."""

import pytest

from rules.core.computer.playout import play
from rules.core.effort import Strength
from rules.dungeon.game import Dungeon
from rules.dungeon.model.terms import Usage
from tests.rules.dungeon.given import given
from tests.rules.dungeon.set_up import set_up, shapeshifting


def test_a_game_could_use_only_what_its_heroes_and_monsters_bring():
    picks = {"mini_boss_1": "trent", "mini_boss_2": "ser-snapjaw", "point_1": "old-growth-hollow"}
    game = set_up(["fae-alchemist"] * 3, game=shapeshifting(), **picks)
    usable = set(game.game.usable(game.real).values())

    assert usable >= {
        *("Action: Grump", "Form: Fae Brute", "Potion: Secret Ingredient", "Action: Soothe"),
        *("Monster action: Rootdown", "Monster action: Pollen Dream (overcharged)"),
        *("Attack by: Trent", "Loot: Chainmail", "Treasure: Stone Heart", "Pet: Lord Gruff"),
        *("Explore card: Wall of Fire", "Trap: Wall of Fire", "Command card: Combo"),
    }
    assert not usable & {"Action: Scope", "Monster action: Earthshaker", "Attack by: Mook"}


def test_all_that_a_whole_game_uses_was_usable():
    game, seen = Dungeon.builtin(), set()
    decisions = list(play(game, [Strength.QUICK] * 3, {"difficulty": "gentle"}, 1))
    for decision in decisions:
        seen.update(decision.result.used)

    usable = game.usable(decisions[0].before.world)
    assert seen <= usable.keys()
    assert {usable[thing].partition(":")[0] for thing in seen} >= {
        "Action",
        "Potion",
        "Loot",
        "Attack by",
    }


@pytest.mark.parametrize(
    ("fate", "used"), [("1", {Usage.LOOT.of("chainmail")}), ("discard", set())]
)
def test_equipment_counts_only_if_it_is_put_on(fate, used):
    game = given()
    game.real.backpack = ["chainmail"]
    game.activate().play("end")

    assert game.play(f"chainmail={fate}").used == used


def test_an_action_counts_and_others_on_offer_do_not():
    game = given()
    game.hero(at="1F6", kind="princess-emerald")
    foe = game.monster("1F8", hearts=3)
    game.activate()

    assert game.use("scope", foe).used == {Usage.ACTION.of("scope")}


def test_a_command_card_that_is_drawn_again_and_an_attack_with_no_target_do_not_count():
    game = given()
    game.monster("1A11", "nipper", hearts=1)
    game.monster("1L1", "idler", hearts=1)
    brawl = game.command("fight")
    game.command("spawn")

    assert game.consul().used == {Usage.COMMAND.of(brawl), Usage.MONSTER_ATTACK.of("nipper")}


def test_a_card_of_spawn_alone_counts_when_it_spawns():
    game = given()
    game.monster("1A1"), game.monster(None, "grub", hearts=1)
    game.monster("1F3", rank="point", hearts=3, spawns={"grub": 1})
    card = game.command("spawn")

    assert game.consul().used == {Usage.COMMAND.of(card)}


@pytest.mark.parametrize(
    ("won", "at", "ending"),
    [
        (True, None, "boss destroyed"),
        (False, "1F6", "fell to the boss"),
        (False, None, "fell before the boss"),
    ],
)
def test_an_ending_says_how_far_the_party_got(won, at, ending):
    game = given()
    game.real.boss, game.real.won = game.monster(at, rank="boss"), won

    assert game.game.result(game.real).reason == ending
