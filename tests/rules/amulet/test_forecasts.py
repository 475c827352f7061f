"""What a player is told that a choice will do."""

import pytest

from rules.amulet.game import Amulet
from rules.amulet.model.impacts import Danger, Harmful
from rules.amulet.model.terms import LOCATIONS, Gem, Phase, Place
from rules.amulet.play.locations.travel import Go, Travel
from rules.core.computer.playout import random_play
from tests.rules.amulet.given import WIN, plain
from tests.rules.amulet.scenes import team
from tests.rules.kit import NAMES

MISS = "club@3,1,0"
"""Over the last weak spot, and off the card."""


def proposed(game, key):
    return game.game.words.public_forecast(game.view(0), game.forecast(key), NAMES)


def armed(**options):
    game = plain(**options)
    game.arm("club")
    game.arm("pick", "##")
    return game


@pytest.mark.parametrize("mode", ["cooperative", "hidden"])
def test_a_destination_points_to_the_players_own_oath(mode):
    game = team(mode=mode)
    game.oath("gift", place="fair", price={"coins": 2})

    assert game.start().says("fair") == "You can fulfil your Gift: 2 coins."


@pytest.mark.rule("AM-R68")
@pytest.mark.parametrize("oath", [{"place": "fair", "price": {"coins": 2}}, {"deed": "quests"}])
def test_a_proposal_is_the_same_whichever_secret_oath_is_held(oath):
    lines = []
    for holder in (0, 1):
        game = team(mode="hidden")
        game.oath("gift", seat=holder, **oath)
        game.arm("club")
        game.quest("errand", "X.X/...")
        game.upgrade(*LOCATIONS)
        game.start()
        private, public = [game.says("fair")], [proposed(game, "fair")]
        game.play("castle")
        lines.append(([*private, game.says(WIN)], [*public, proposed(game, WIN)]))

    (private, public), (others_private, others_public) = lines
    assert private != others_private
    assert public == others_public


def test_a_proposal_names_an_open_oath():
    game = team()
    game.oath("gift", place="fair", price={"coins": 2})

    assert "Gift" in proposed(game.start(), "fair")


def test_an_oath_is_not_promised_with_coins_that_a_curse_takes_on_the_way():
    game = team()
    game.oath("gift", place="fair", price={"coins": 3})
    game.curse("hag", "coins", "fair")

    assert game.start().says("fair") == "Curse −1 coin. Here you pay for your Gift: 3 coins."


@pytest.mark.parametrize(("first", "worth"), [(20, "20"), (9, "9 to 20")])
def test_the_dungeon_gives_the_worth_of_the_packs_legends(first, worth):
    game = armed()
    game.legend("wyrm")
    for key in game.game.pack.legends:
        game.change("legends", key, points=first if key == "wyrm" else 20)

    assert f"A huge legend, worth {worth} Power." in game.start().says("dungeon")


def test_a_curse_takes_no_more_coins_than_the_player_has():
    game = plain()
    game.curse("hag", "coins", "fair", amount=5)

    assert game.start().says("fair").startswith("Curse −3 coins.")


def test_healing_by_an_ability_is_only_what_there_is_room_for():
    game = plain()
    game.teach(game.tile("gift", "heal-at", place="fair", amount=3))
    game.player().health = 5

    assert game.start().says("fair") == "+1 health."


@pytest.mark.parametrize(
    ("potions", "line"),
    [
        ([], "⚠️ Curse −6 health. That knocks you out."),
        (
            ["consciousness"],
            "Curse −6 health. Only Consciousness keeps you standing. Repair 1 weapon.",
        ),
    ],
)
def test_a_fatal_journey_is_followed_past_its_warning(potions, line):
    game = plain()
    game.curse("hag", "health", "fair", amount=6)
    game.damaged("axe")
    game.player().potions = potions

    assert game.start().says("fair") == line
    assert game.play("fair").says("go") == line.replace("you out", "you out (−2 coins)")
    assert game.forecast("go").harmful == (not potions)


@pytest.mark.parametrize(
    ("coins", "line"),
    [
        (3, "For a coin each: a repair."),
        (0, "⚠️ Nothing to do: no service that you need and can pay for."),
    ],
)
def test_the_shack_lists_only_what_it_will_offer(coins, line):
    game = plain()
    game.damaged("axe")
    game.player().coins = coins

    assert game.start().says("shack") == line


def test_a_move_counts_repairs_that_are_still_to_be_picked():
    game = plain()
    game.change("places", Place.FAIR, repairs=(2, 2))
    game.damaged("axe", "saw", "awl")

    assert game.start().says("fair") == "Repair 2 weapons."


def test_two_gems_are_forecast_together():
    game = plain()
    game.amulet("r.b/.7./o.o")
    for number, gem in enumerate(["red", "blue", "green", "green"]):
        game.monster(f"imp-{number}", at=Place.VILLAGE, gem=gem)

    assert game.start().play("village").says("blue+red") == (
        "Blue, slot 2: a set of 7 Power then lacks 1 gem. Red, slot 1: completes a set of 7 Power."
    )


@pytest.mark.parametrize(
    ("health", "layout", "line"),
    [
        (6, WIN, "✅ Victory: health 6 → 4, +3 Power, +1 XP."),
        (6, "", "With nothing laid yet, you would give up, and take 2 wounds."),
        (
            2,
            WIN,
            (
                "⚠️ A trophy, but a knockout: health 2 → 0, +3 Power, +1 XP, "
                "−5 Power and −2 coins for the knockout."
            ),
        ),
        (2, "", "With nothing laid yet, you would give up, and take 2 wounds and a knockout."),
        (6, MISS, "⚠️ Retreat, with no trophy: health 6 → 4."),
        (
            2,
            MISS,
            "⚠️ Defeat, and a knockout: health 2 → 0, −5 Power and −2 coins for the knockout.",
        ),
    ],
)
def test_every_fight_but_a_victory_is_harmful(health, layout, line):
    game = armed()
    game.monster("imp", "X.X/2..")
    game.player().health = health

    game.start().play("lair").attack("club")

    early = "Too soon, with Warrior still to lay. Stopping here would give: "
    assert game.says(layout) == (early + line if line.startswith("⚠️") else line)
    assert game.forecast(layout).harmful != line.startswith("✅")


def test_a_lost_fight_is_not_too_soon_once_every_token_is_laid():
    game = armed()
    game.change("allies", "warrior", grid="#")
    game.monster("imp", "X.X/2..")

    game.start().play("lair").attack("club")

    assert game.says(f"{MISS} warrior@1,2,0").startswith("⚠️ Retreat")


def test_weapons_that_cannot_cover_the_weak_spots_are_harmful():
    game = armed()
    back = game.monster("imp", "X...X/...../....X")

    game.start().play("lair")

    assert Harmful(Danger.TOO_FEW_SQUARES) in game.forecast(f"lair:{back}:pick").impacts
    assert not game.forecast(f"lair:{back}:club+pick").harmful


def test_gains_of_one_kind_are_added_up():
    game = plain()
    game.arm("club", bonus="xp")
    game.quest("errand")

    assert game.start().play("castle").says(WIN) == "2 weak spots left, +2 XP."


def test_a_moves_impacts_change_only_with_its_line():
    """A plan goes by them."""
    game, seen = Amulet.builtin(), {}
    for decision in random_play(game, 3, {}, 1):
        view = game.view(decision.before, decision.seat)
        for prompt in game.prompts(decision.before)[:1]:
            if isinstance(prompt.question, Travel) and prompt.seat == decision.seat:
                keys = [go.key for go in prompt.choices if isinstance(go, Go)]
                for key, forecast in zip(keys, game.forecasts(view, prompt, keys), strict=True):
                    line = game.words.forecast(view, forecast, NAMES)
                    assert seen.setdefault((key, line), forecast.impacts) == forecast.impacts
    assert len(seen) > 20


@pytest.mark.parametrize(("upgraded", "ending"), [((), " and an upgrade."), (LOCATIONS, ".")])
def test_a_quest_promises_an_upgrade_only_while_one_is_left(upgraded, ending):
    game = armed()
    game.quest("errand", "X.X/$..")
    game.upgrade(*upgraded)

    assert game.start().play("castle").says(WIN).endswith(f"completes the quest: +1 coin{ending}")


def test_each_of_two_like_gems_has_its_own_slot():
    game = plain()
    game.amulet("r.o.r/.4.4./b.o.b")
    for number, gem in enumerate(["red", "red", "green", "green"]):
        game.monster(f"imp-{number}", at=Place.VILLAGE, gem=gem)

    lacks = "a set of 4 Power then lacks 1 gem"
    assert (
        game.start().play("village").says("red+red")
        == f"Red, slot 1: {lacks}; the second, slot 2: {lacks}."
    )


@pytest.mark.parametrize(
    ("gems", "note"),
    [
        (["red"], "red gem (completes a set)."),
        (["blue"], "blue gem (a set then lacks 1)."),
        (["black"], "black gem (not needed)."),
        (["blue", "red", "black"], "(🔴 completes a set)."),
        (["black", "blue", "green"], "(with 🔵 or 🟢 a set lacks 1)."),
    ],
)
def test_a_destination_says_what_its_gems_would_do_for_the_amulet(gems, note):
    game = armed()
    game.amulet("r.o.b/.1.9./o.o.g")
    for gem in gems:
        game.monster(f"{gem}-imp", gem=gem)

    assert game.start().says("lair").endswith(note)


def test_a_potion_says_what_its_gem_would_do():
    game = plain()
    game.amulet("r.o/.1./o.o")
    game.change("potions", "health", gem=Gem.RED, price=1)
    game.world.potions = ["health"]

    assert game.start().play("monastery").says("health").endswith("red gem (completes a set).")


def test_a_gem_that_completes_two_sets_gives_the_worth_of_each():
    game = plain()
    game.amulet("o.g.o/.4.7./o.o.o")
    game.player().loose = [Gem.BLACK]

    line = game.start().play("fair").says("black-for-green")

    assert line == "Slot 1: completes sets of 4 and 7 Power, scoring 11."


def test_either_of_two_gems_is_said_to_complete_a_set():
    game = armed()
    game.amulet("r.o.g/.1.2./o.o.o")
    for gem in ("red", "green"):
        game.monster(f"{gem}-imp", gem=gem)

    assert game.start().says("lair").endswith("(🔴 or 🟢 completes a set).")


def test_a_swap_names_its_slot_and_every_set_that_it_helps():
    game = plain()
    game.amulet("g.b.r.b/.4.5.../o.k.o../...8.../..y.y..")
    game.player().slotted, game.player().loose = [5], [Gem.BLACK]
    game.start().play("fair")

    assert game.says("black-for-blue") == "Slot 2: sets of 4 and 5 Power then each lack 1 gem."
    assert game.says("black-for-green") == "Slot 1: a set of 4 Power then lacks 1 gem."


@pytest.mark.parametrize("phase", [Phase.MORNING, Phase.EVENING])
def test_only_an_evening_move_warns_of_the_banks_that_monsters_may_hit(phase):
    game, evening = plain(), phase is Phase.EVENING
    game.east(Place.FAIR, Place.VILLAGE)
    game.monster("imp")
    raid = {"timing": "recurring", "harm": "coins", "victims": "east"}
    game.monster("wolf", at=Place.VILLAGE, effect=raid)
    game.start(phase=phase)

    assert ("tonight" in game.game.words.question(game.view(0), game.prompt(), NAMES)) == evening
    assert game.says("fair").endswith("The Wolf may hit this bank tonight.") == evening
    assert not any("tonight" in game.says(place) for place in ("shop", "village"))


def test_two_gem_icons_are_said_to_win_two_gems():
    game = plain()
    game.amulet("r.o/.1./o.o")
    game.arm("club", bonus="gem")
    game.arm("pick", bonus="gem")
    back = game.monster("imp")

    line = game.start().play("lair").says(f"lair:{back}:club+pick")

    assert "can win 2 gems, one each (completes a set)" in line


def test_a_fight_keeps_its_time_of_day_while_others_play_on():
    game = armed()
    game.monster("imp")

    game.start().play("lair").attack("club").play("village", seat=1)

    assert game.game.words.headline(game.view(0)).endswith(
        "Evening (play goes on during your Morning fight)"
    )
    assert game.game.words.headline(game.view(1)).endswith("Evening")
