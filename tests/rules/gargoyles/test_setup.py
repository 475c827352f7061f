from collections import Counter

import pytest

from rules.core.engine.refusals import BadAnswer, BadSetup, RoleUnavailable, WrongSeatCount
from rules.gargoyles.model.refusals import NoVillainPlayer, VillainSharesPlayer
from tests.rules.gargoyles.given import new_game
from tests.rules.gargoyles.small_pack import SMALL

POLICE = {"A11", "B11", "C11", "A12", "B12", "C12"}


@pytest.mark.rule("GA-01", "GA-R13")
@pytest.mark.parametrize("scenario", SMALL.pack.scenarios)
def test_two_to_five_play(scenario):
    for players in (2, 5):
        world = new_game([None] * players, scenario=scenario).world
        assert len(world.heroes()) == players - (scenario == "battle")
    for players in (1, 6):
        with pytest.raises(BadSetup) as refusal:
            new_game([None] * players, scenario=scenario)
        assert isinstance(refusal.value.reason, WrongSeatCount)
        assert refusal.value.reason.allowed == range(2, 6)


@pytest.mark.rule("GA-02", "GA-03", "GA-05", "GA-90")
def test_the_scenario_lays_out_its_pieces():
    game = new_game(scenario="temptation")
    enemies = {enemy.id: (enemy.square.name, enemy.life) for enemy in game.world.enemies()}
    assert enemies == {
        "demona": ("L1", 10),
        "enslaved": ("L12", None),
        "biker-1": ("A1", 2),
        "biker-2": ("B1", 2),
    }
    assert game.at("grimorum") == "demona"


@pytest.mark.rule("GA-04")
def test_only_the_scenarios_cards_are_used_shuffled_and_unseen():
    games = [new_game(seed=seed) for seed in range(4)]
    decks = [game.state.world.villain_side.deck.cards for game in games]
    assert all(Counter(deck) == {"jet": 2, "moon": 4, "calm": 4} for deck in decks)
    assert len(set(map(tuple, decks))) > 1
    assert set(games[0].view(0).world.villain_side.deck.cards) == {"?"}


@pytest.mark.rule("GA-06", "GA-R17")
def test_heroes_start_at_full_life_with_no_tokens():
    game = new_game(["eve", "ann"])
    assert game.life("eve", "ann") == (6, 10)
    assert [player.tokens for player in game.world.players] == [0, 0]


@pytest.mark.rule("GA-R12")
def test_a_hero_cannot_be_picked_twice():
    with pytest.raises(BadSetup) as refusal:
        new_game(["ann", "ann"])
    assert refusal.value.reason == RoleUnavailable("ann")


@pytest.mark.rule("GA-07")
def test_automatic_start_squares_are_on_the_police_building():
    squares = {hero.square.name for hero in new_game([None] * 5).world.heroes()}
    assert len(squares) == 5
    assert squares < POLICE


@pytest.mark.rule("GA-07", "GA-R12")
def test_start_squares_are_chosen_in_turn_order():
    game = new_game(["ann", "bob"], squares="chosen", seating="joined")
    assert (game.asked, game.choices()) == (("PlaceHero", "ann"), {s.lower() for s in POLICE})
    game.play("a12")
    game.refuses("a12", rule="GA-07", reason=BadAnswer.NOT_A_CHOICE)
    game.play("b11")
    assert (game.at("ann"), game.at("bob"), game.asked) == ("A12", "B11", ("FirstAct", "ann"))


@pytest.mark.rule("GA-08")
def test_each_hero_draws_three_of_their_own_ten():
    players = [new_game(["ann", "bob"], seed=s).state.world.players[1] for s in range(4)]
    assert {(len(player.hand), len(player.deck)) for player in players} == {(3, 7)}
    orders = {(*player.deck.cards, *player.hand.cards) for player in players}
    assert len(orders) > 1
    assert all(Counter(order) == SMALL.pack.heroes["bob"].cards for order in orders)


@pytest.mark.rule("GA-09", "GA-R12")
def test_the_first_hero_is_drawn_by_lot_unless_seated_as_joined():
    def firsts(**options):
        return {new_game(["ann", "bob"], seed=seed, **options).asked[1] for seed in range(12)}

    assert (firsts(), firsts(seating="joined")) == ({"ann", "bob"}, {"ann"})


@pytest.mark.rule("GA-119", "GA-123")
def test_xanatos_is_a_player_with_two_hidden_cards():
    game = new_game(["xanatos", "ann"], scenario="battle")
    assert len(game.hand("xanatos").split()) == 2
    assert set(game.hand("xanatos").split()) <= {"robots", "moon"}
    assert game.view(1).world.villain_side.hand.cards == ["?", "?"]
    assert game.game.teams(game.view()) == ((1,), (0,))


@pytest.mark.rule("GA-119")
def test_the_battle_needs_someone_to_be_xanatos():
    with pytest.raises(BadSetup) as refusal:
        new_game(["ann", "bob"], scenario="battle")
    assert refusal.value.args == (NoVillainPlayer("xanatos", "battle"), "GA-119")
    assert SMALL.words.refusal(refusal.value.reason) == "Someone has to play Xanatos in Battle."


def test_xanatos_goes_to_someone_who_has_no_other_seat():
    battle = {"scenario": "battle"}
    assert SMALL.cast([None] * 3, [7, 8, 8], battle) == ["xanatos", None, None]
    with pytest.raises(BadSetup) as refusal:
        SMALL.cast(["ann", "xanatos", "bob"], [7, 8, 8], battle)
    assert refusal.value.args == (VillainSharesPlayer("xanatos"), "GA-119")
    assert "no other seat has to pick Xanatos" in SMALL.words.refusal(refusal.value.reason)


@pytest.mark.rule("GA-06", "GA-38")
@pytest.mark.parametrize(("setting", "life"), [("standard", 10), ("easier", 15), ("harder", 7)])
def test_difficulty_sets_the_heroes_full_life_and_no_villains(setting, life):
    game = new_game(["ann", "bob"], difficulty=setting)
    assert game.life("ann", "bob", "xanatos") == (life, life, 15)
    assert game.game.pack.full_life(game.world, "ann") == life
    assert game.game.beginner_options() == {"difficulty": "easier"}
