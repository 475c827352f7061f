"""Dawn, the order of turns, and the length of a game."""

import pytest

from rules.amulet.game import Amulet
from rules.amulet.model.events import Dawned, Moved, PhaseBegan
from rules.amulet.model.terms import Phase, Place
from rules.core.engine.refusals import BadAnswer, NotAsked
from rules.core.engine.zones import HIDDEN
from tests.rules.amulet.given import WIN, Given, plain, rejected


def seated(players):
    return plain(players, "solo" if players == 1 else "competitive")


@pytest.mark.rule("AM-14", "AM-21")
def test_a_round_is_two_turns_each_and_then_night_and_the_next_dawn():
    game = plain().start()

    game.idle(4)

    told = game.events(Moved | PhaseBegan | Dawned)
    story = [getattr(event, "phase", getattr(event, "seat", "dawn")) for event in told]
    assert story == [0, 1, Phase.EVENING, 0, 1, Phase.NIGHT, "dawn"]
    assert (game.world.round, game.world.phase) == (2, Phase.MORNING)


@pytest.mark.rule("AM-21", "AM-27", "AM-X18")
def test_the_lead_moves_one_seat_clockwise_after_night():
    game = plain(4).night()

    assert game.world.leader == 1
    assert game.idle(8) == [1, 2, 3, 0, 1, 2, 3, 0]
    assert game.mover == 2


@pytest.mark.rule("AM-21")
def test_nobody_moves_out_of_turn():
    game = plain().start()

    with rejected(NotAsked, BadAnswer.SOMEONE_ELSES, "AM-21"):
        game.answer(1, game.prompt(0), "fair")


@pytest.mark.rule("AM-16", "AM-X2")
@pytest.mark.parametrize(
    ("players", "lair", "estate"), [(1, 1, 1), (2, 2, 1), (3, 2, 2), (4, 3, 3), (5, 4, 3)]
)
def test_dawn_deals_to_the_lair_and_then_to_the_estate(players, lair, estate):
    game = seated(players)
    top = game.real.decks[0].cards[::-1]

    world = game.night().world

    assert [lurker.back for lurker in world.lurking(Place.LAIR)] == top[:lair]
    assert [lurker.back for lurker in world.lurking(Place.ESTATE)] == top[lair : lair + estate]


@pytest.mark.rule("AM-17")
def test_dawn_deals_in_full_beside_a_monster_that_has_returned():
    game = plain()
    game.monster("bat", effect={"timing": "returning", "harm": "coins", "place": "lair"})

    world = game.night().world

    assert (len(world.lurking(Place.LAIR)), len(world.lurking(Place.ESTATE))) == (3, 1)


@pytest.mark.rule("AM-15", "AM-07", "AM-X2")
@pytest.mark.parametrize(("players", "rounds"), [(2, 8), (3, 7), (4, 6), (5, 6)])
def test_the_game_ends_with_the_round_that_empties_the_deck(players, rounds):
    rules = Amulet.builtin()
    opening = rules.setup([None] * players, {}, 0)
    game, dawns = Given(rules, opening.state, opening.records), []

    while not game.outcome:
        dawns.append(([*game.real.lurkers], sum(map(len, game.real.decks))))
        game.real.lurkers = []
        game.night(game.real.round)

    levels = [rules.pack.backs[lurker.back].level for dealt, _ in dawns for lurker in dealt]
    assert [left == 0 for _, left in dawns] == [False] * (rounds - 1) + [True]
    assert levels == sorted(levels)
    assert set(levels) == {1, 2}


@pytest.mark.rule("AM-15")
@pytest.mark.parametrize(("played", "over"), [(7, False), (8, True)])
def test_a_solo_game_lasts_eight_rounds(played, over):
    assert bool(seated(1).night(played).outcome) == over


@pytest.mark.rule("AM-19")
def test_dawn_gives_an_empty_dungeon_the_top_legend_face_down():
    game = plain()
    game.legend("under", in_deck=True)
    game.legend("top", in_deck=True)

    game.night()

    assert (game.real.dungeon.cards, game.world.dungeon.cards) == (["top"], [HIDDEN])


@pytest.mark.rule("AM-20")
def test_dawn_gives_an_empty_castle_the_top_quest_face_up():
    game = plain()
    top = game.real.quests.cards[-1]

    assert game.night().world.quest == top


@pytest.mark.rule("AM-19", "AM-20")
def test_dawn_leaves_a_legend_and_a_quest_where_they_are():
    game = plain()
    game.legend("wyrm")
    game.legend("next", in_deck=True)
    game.quest("errand")

    game.night()

    assert (game.real.dungeon.cards, game.real.quest) == (["wyrm"], "errand")


@pytest.mark.rule("AM-X20")
@pytest.mark.parametrize(("mode", "refilled"), [("competitive", False), ("cooperative", True)])
def test_a_competitive_round_has_only_one_legend_and_one_quest(mode, refilled):
    game = plain(mode=mode)
    game.legend("wyrm", "X.X/...")
    game.legend("next", in_deck=True)
    game.real.legends_to_beat = 2
    game.quest("errand", "X.X/...")
    game.arm("club")
    game.arm("pike", seat=1)

    game.start().fight("dungeon", "club", layout=WIN).play("castle", "pike@1,1,0", seat=1)

    world = game.world
    assert world.phase is Phase.EVENING
    assert (bool(world.dungeon), bool(world.quest)) == (refilled, refilled)
