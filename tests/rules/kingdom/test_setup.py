import pytest

from rules.core.engine.refusals import BadAnswer, BadSetup, RoleUnavailable, WrongSeatCount
from rules.core.engine.zones import HIDDEN
from rules.kingdom.model.events import HeroPlaced
from tests.rules.kingdom.given import A, B, C, new_game
from tests.rules.kingdom.small_pack import SMALL, small_game


@pytest.mark.rule("AK-R1")
@pytest.mark.parametrize("players", [1, 5])
def test_it_takes_two_to_four(players):
    with pytest.raises(BadSetup) as refused:
        new_game(players)
    reason = refused.value.reason
    assert (type(reason), reason.players, reason.allowed) == (WrongSeatCount, players, range(2, 5))


@pytest.mark.rule("AK-07", "AK-10", "AK-11", "AK-R1")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_ring_has_a_tile_for_each_hero_and_seven_cards(players):
    for seed in range(5):
        world = new_game(players, seed=seed).world
        assert len(world.ring) == players + 7
        bare = [tile for tile, placed in enumerate(world.ring) if placed is None]
        assert sorted(hero.tile for hero in world.heroes) == bare
        assert world.deck.cards == [HIDDEN] * (sum(SMALL.pack.decks["small-cards"].values()) - 7)


@pytest.mark.rule("AK-02")
def test_play_starts_on_day_one_of_the_chosen_dungeon():
    world = new_game(dungeon="maze").world
    assert (world.day, world.dungeon) == (1, "maze")


@pytest.mark.rule("AK-05")
def test_each_deck_is_shuffled_by_itself():
    games = [new_game(seed=seed) for seed in range(4)]
    assert len({game.a.id for game in games}) > 1
    assert len({tuple(game.hand(A) + game.hand(B)) for game in games}) > 2
    assert len({frozenset(p.card for p in game.world.cards()) for game in games}) == 4
    assert set(games[0].hand(A)) <= SMALL.pack.actions.keys()


@pytest.mark.rule("AK-06")
def test_everyone_is_dealt_a_different_public_hero():
    for seed in range(10):
        heroes = {hero.id for hero in new_game(4, seed=seed).world.heroes}
        assert len(heroes & SMALL.pack.heroes.keys()) == 4


@pytest.mark.rule("AK-06")
def test_a_chosen_hero_is_dealt_to_nobody_else():
    for seed in range(20):
        game = new_game(roles=[None, "thief", None, None], heroes="chosen", seed=seed)
        assert [hero.id == "thief" for hero in game.world.heroes] == [False, True, False, False]


@pytest.mark.parametrize(
    ("roles", "heroes"), [(["thief", "thief"], "chosen"), (["thief", None], "dealt")]
)
def test_a_hero_that_is_not_on_offer_is_refused(roles, heroes):
    with pytest.raises(BadSetup) as refused:
        new_game(roles=roles, heroes=heroes)
    assert refused.value.reason == RoleUnavailable("thief")


@pytest.mark.rule("AK-08", "AK-R3")
def test_the_first_player_is_drawn_by_lot_and_starts():
    games = [new_game(3, seed=seed) for seed in range(15)]
    assert {game.world.first for game in games} == {A, B, C}
    assert all(game.asked == ("PlayCard", game.world.first) for game in games)


@pytest.mark.rule("AK-R3")
def test_seated_as_joined_the_first_seat_starts():
    assert {new_game(3, seating="joined", seed=seed).world.first for seed in range(8)} == {A}


@pytest.mark.rule("AK-08", "AK-R3")
@pytest.mark.parametrize("chooser", [A, C])
def test_any_player_may_name_the_first_player_for_the_table(chooser):
    game = new_game(3, seating="joined", first="chosen")
    assert game.keys(chooser) == ["seat1", "seat2", "seat3"]
    assert game.says("seat2", chooser) == "Turn order: Blue, Green, Red."
    game.play("seat2", seat=chooser)
    assert (game.asked, game.b.tile, game.world.first) == (("PlayCard", B), 0, B)


@pytest.mark.rule("AK-09")
def test_heroes_are_placed_in_turn_order_from_the_first_player():
    for seed in range(6):
        game = new_game(3, tiles="chosen", seed=seed).play("tile5", "tile3")
        first = game.world.first
        placed = [(event.seat, event.tile) for event in game.events(HeroPlaced)]
        assert placed == [(first, 0), ((first + 1) % 3, 4), ((first + 2) % 3, 2)]


@pytest.mark.rule("AK-10")
def test_a_taken_tile_is_refused():
    game = new_game(3, tiles="chosen").play("tile5")
    game.refuses("tile5", rule="AK-10", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("AK-11", "AK-R2")
def test_no_card_is_dealt_until_every_hero_is_placed():
    game = new_game(tiles="chosen")
    assert (game.world.cards(), game.hand(A), game.hand(B)) == ([], [], [])
    game.play("tile4")
    assert [len(game.world.cards()), len(game.hand(A)), len(game.hand(B))] == [7, 3, 3]


def test_a_hand_is_hidden_from_everyone_else():
    game = new_game()
    assert HIDDEN not in game.hand(A)
    assert game.view(B).world.heroes[A].hand.cards == game.a.hand.cards == [HIDDEN] * 3


@pytest.mark.rule("AK-R19")
def test_nothing_fires_at_setup():
    game = new_game(game=small_game(cards=["aura", "nettle", "thorns", "pit"]))
    assert (game.a.wounds, game.b.wounds) == (0, 0)
