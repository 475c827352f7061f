"""What a simulation is told about cards, actions and endings."""

import pytest

from rules.core.computer.effort import Strength
from rules.core.computer.playout import play
from rules.dungeon.game import Dungeon
from tests.rules.dungeon.given import position


def used(game, move):
    before = game.game.codec.copy(game.state).world
    move()
    return set(game.game.used(before, [record.event for record in game.records], game.real))


def test_a_game_could_use_only_what_its_heroes_and_monsters_bring():
    game = Dungeon.builtin()
    options = {"mini-boss-1": "trent", "mini-boss-2": "hedge-witch", "point-1": "old-growth-hollow"}
    usable = set(game.usable(game.setup(["fae-alchemist"] * 3, options, 0).state.world))

    assert usable >= {
        *("Action: Backhand", "Form: Fae Brute", "Potion: Secret Ingredient", "Action: Soothe"),
        *("Monster action: Rootdown", "Monster action: Pollen Dream, overcharged"),
        *("Attack by: Trent", "Loot: Chainmail", "Treasure: Hourglass", "Pet: Lord Gruff"),
        *("Explore card: Wall of Fire", "Trap: Wall of Fire", "Command card: Combo"),
    }
    assert not usable & {"Action: Scope", "Monster action: Earthshaker", "Attack by: Mook"}


def test_all_that_a_whole_game_uses_was_usable():
    game, seen = Dungeon.builtin(), set()
    decisions = list(play(game, [Strength.QUICK] * 3, {"difficulty": "gentle"}, 1))
    for before, _, _, result in decisions:
        seen.update(game.used(before.world, [r.event for r in result.records], result.state.world))

    assert seen <= set(game.usable(decisions[0].before.world))
    assert {label.partition(":")[0] for label in seen} >= {"Action", "Potion", "Loot", "Attack by"}


@pytest.mark.parametrize(("fate", "labels"), [("1", {"Loot: Chainmail"}), ("discard", set())])
def test_equipment_counts_only_if_it_is_put_on(fate, labels):
    game = position()
    game.real.backpack = ["chainmail"]
    game.activate().play("end")

    assert used(game, lambda: game.play(f"chainmail={fate}")) == labels


def test_an_action_counts_and_others_on_offer_do_not():
    game = position()
    game.hero(at="1F6", kind="princess-emerald")
    foe = game.monster("1F8", hearts=3)
    game.activate()

    assert used(game, lambda: game.use("scope", foe)) == {"Action: Scope"}


def test_a_command_card_that_is_drawn_again_and_an_attack_with_no_target_do_not_count():
    game = position()
    game.monster("1A11", "nipper", hearts=1)
    game.monster("1L1", "idler", hearts=1)
    game.command("fight", name="Brawl")
    game.command("spawn", name="Nothing Comes")

    assert used(game, game.consul) == {"Command card: Brawl", "Attack by: Nipper"}


def test_a_card_of_spawn_alone_counts_when_it_spawns():
    game = position()
    game.monster("1A1"), game.monster(None, "grub", hearts=1)
    game.monster("1F3", rank="point", hearts=3, spawns={"grub": 1})
    game.command("spawn", name="More Come")

    assert used(game, game.consul) == {"Command card: More Come"}


@pytest.mark.parametrize(
    ("won", "at", "ending"),
    [
        (True, None, "boss destroyed"),
        (False, "1F6", "fell to the boss"),
        (False, None, "fell before the boss"),
    ],
)
def test_an_ending_says_how_far_the_party_got(won, at, ending):
    game = position()
    game.real.boss, game.real.won = game.monster(at, rank="boss"), won

    assert game.game.ending(game.real) == ending
