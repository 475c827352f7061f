"""The Paladin's abilities from the rulebook."""

import pytest

from rules.amulet.model.events import QuestCompleted
from rules.amulet.model.refusals import BadDraft
from rules.amulet.model.terms import Phase, Place, Result, Wear
from rules.amulet.play.night import NightQuest, NightRepair
from rules.core.engine.refusals import BadAnswer
from tests.rules.amulet.scenes import curse, gems, idle, knowing, result, shrink_allies


def penitent(health=6, **table):
    game = knowing("penance", **table)
    game.player().health = health
    for weapon in ("club", "pick", "axe", "saw"):
        game.arm(weapon, wear=Wear.DAMAGED)
    return game


@pytest.mark.rule("AM-144")
@pytest.mark.parametrize(("phase", "won"), [(Phase.MORNING, ["yellow"]), (Phase.EVENING, [])])
def test_choosing_weapons_in_the_morning_wins_a_yellow_gem_even_before_a_defeat(phase, won):
    game = knowing("sunrise")
    game.monster("imp", "X.X/222")
    game.arm("club")

    game.start(phase=phase).play("lair")
    assert gems(game) == []
    assert gems(game.attack("club")) == won
    game.play("")

    assert (result(game), gems(game)) == (Result.DEFEAT, won)


@pytest.mark.rule("AM-144")
def test_an_empty_lair_is_no_fight_and_gives_no_gem():
    assert gems(knowing("sunrise").start().play("lair")) == []


@pytest.mark.rule("AM-145")
def test_one_quest_action_at_night_pays_its_icon_and_nothing_of_the_castles():
    game = knowing("night-errand")
    game.real.upgraded = [Place.CASTLE]
    game.quest("errand")
    game.arm("club", "#", "coin")
    game.arm("pick", "#")

    game.start(phase=Phase.NIGHT).play("quest", kind=NightQuest).play("club@1,1,0")

    player = game.player()
    assert (player.coins, player.xp, player.place) == (4, 0, Place.TAVERN)
    assert (player.having(Wear.ON_QUEST), game.real.round) == (["club"], 2)


@pytest.mark.rule("AM-145")
def test_a_quest_finished_at_night_pays_and_upgrades_as_usual():
    game = knowing("night-errand")
    game.quest("errand", "X.X/$$.")
    game.arm("club", "#")
    game.arm("saw", "#", seat=1)

    game.start(1, Phase.EVENING).play("castle", "saw@3,1,0", seat=1).play("quest", "club@1,1,0")

    assert [(done.seats, done.coins) for done in game.events(QuestCompleted)] == [((1, 0), 2)]
    assert (game.player().coins, game.player().weapons) == (5, {"club": Wear.DAMAGED})
    assert len(game.real.upgraded) == 1


@pytest.mark.rule("AM-145")
@pytest.mark.parametrize("lacking", ["quest", "weapon", "castle"])
def test_the_night_errand_needs_a_quest_a_ready_weapon_and_an_open_castle(lacking):
    game = knowing("night-errand")
    game.arm("club", wear=Wear.DAMAGED if lacking == "weapon" else Wear.READY)
    if lacking != "quest":
        game.quest("errand")
    if lacking == "castle":
        curse(game, "close", "castle")

    assert game.start(phase=Phase.NIGHT).real.round == 2


@pytest.mark.rule("AM-146", "AM-R55")
def test_two_health_repair_a_weapon_once_in_each_of_morning_evening_and_night():
    game = penitent(orders={0: {"repair": "ask"}}).start()

    for weapon in ("club", "pick"):
        game.player().health = 6
        game.play(f"mend:{weapon}")
        assert game.player().health == 4
        game.refuses("mend:saw", rule="AM-22", reason=BadAnswer.NOT_A_CHOICE)
        idle(game, 0, 1)
    game.play("axe", kind=NightRepair)

    assert (game.player().health, game.player().having(Wear.DAMAGED)) == (2, ["saw"])
    game.player().health = 6
    assert "mend:saw" in idle(game, 1).keys(0)


@pytest.mark.rule("AM-146")
@pytest.mark.parametrize(("health", "allowed"), [(2, False), (3, True)])
def test_the_paladin_may_not_repair_into_a_knockout(health, allowed):
    game = penitent(health, orders={0: {"repair": "always"}})
    game.player().potions = ["consciousness"]

    assert ("mend:club" in game.start().keys(0)) is allowed
    game.start(phase=Phase.NIGHT)

    assert len(game.player().having(Wear.READY)) == allowed


@pytest.mark.rule("AM-R55")
def test_the_paladin_repairs_after_the_action_but_not_in_a_fight_or_on_anothers_turn():
    game = penitent()
    game.monster("imp")

    assert "mend:club" in game.start().play("estate").keys(0)
    game.play("done")
    assert game.awaited == (1,)
    assert not [prompt for prompt in game.prompts if prompt.seat == 0]
    game.start().play("lair").refuses("mend:club", rule="AM-65", reason=BadDraft.UNREADABLE_LAYOUT)


@pytest.mark.rule("AM-147")
@pytest.mark.parametrize(
    ("place", "ally", "health", "won"),
    [(Place.LAIR, "knight", 3, ["red"]), (Place.ESTATE, "priest", 4, [])],
)
def test_the_paladin_has_the_better_ally_without_the_upgrade(place, ally, health, won):
    game = knowing("retinue")
    shrink_allies(game)
    game.player().health = 3
    game.monster("imp", "X.G/...", at=place)
    game.monster("elf", "X.G/...", at=place)

    game.start().fight(place, layout=f"{ally}@1,1,0")

    assert (game.player().health, gems(game)) == (health, won)
    game.play(place, seat=1).refuses(
        f"{ally}@1,1,0", seat=1, rule="AM-62", reason=BadDraft.NOT_ON_OFFER
    )


@pytest.mark.rule("AM-148", "AM-R54")
@pytest.mark.parametrize("phase", [Phase.MORNING, Phase.EVENING])
def test_a_third_weapon_is_chosen_with_the_others_and_pays_and_is_damaged(phase):
    game = knowing("armoury")
    game.monster("imp", "XXX/...")
    for weapon in ("club", "pick", "axe", "awl"):
        game.arm(weapon, "#", "coin")
    game.arm("saw", wear=Wear.DAMAGED)

    offered = [choice.weapons for choice in game.start(phase=phase).play("lair").prompt().choices]
    assert max(map(len, offered)) == 3
    assert not any("saw" in weapons for weapons in offered)
    game.attack("club", "pick", "axe").play("club@1,1,0 pick@2,1,0 axe@3,1,0")

    assert (result(game), game.player().coins) == (Result.VICTORY, 6)
    assert game.player().having(Wear.READY) == ["awl"]
