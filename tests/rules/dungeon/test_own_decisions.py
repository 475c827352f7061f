"""What only a Hero's own player decides: its gear, its pet's moment and its potions'."""

import pytest

from rules.dungeon.model.events import (
    Activated,
    CommandDrawn,
    ConsulBegan,
    GearRefused,
    HeroesBegan,
    Used,
)
from rules.dungeon.model.refusals import BadDraft
from rules.dungeon.text.questions import question_text
from tests.rules.dungeon import party, spoils
from tests.rules.dungeon.consul_side import obey, party_at, uses, wounds
from tests.rules.dungeon.given import given


def swap(setting, dice):
    """Seat 0 shares out a card that would replace one of seat 1's."""
    game = spoils.arena(orders={1: {"gear": setting}} if setting else None)
    spoils.card(game, "old", worn_by=1, perks={"dice": {"arm": "1R"}})
    spoils.card(game, "new", perks={"dice": {"arm": dice}})
    return game.activate().play("end", "new=2")


@pytest.mark.rule("SD-003", "SD-141")
@pytest.mark.parametrize(
    ("setting", "dice", "worn"),
    [(None, "2R", "new"), (None, "+0", "old"), ("always", "+0", "new")],
)
def test_worn_equipment_is_replaced_only_as_its_owners_order_allows(setting, dice, worn):
    game = swap(setting, dice)

    assert spoils.worn(game)[1] == [worn]
    assert bool(game.events(HeroesBegan)) == (worn == "new")


@pytest.mark.rule("SD-R46")
def test_a_refused_card_is_shared_out_again_among_the_others():
    game = swap("ask", "2R")
    assert game.awaited == (1,)

    game.play("no")
    assert (game.awaited, game.events(GearRefused)) == ((0,), [GearRefused(1, "new")])
    game.play("new=3")

    assert (spoils.worn(game), game.world.declined) == ([[], ["old"], ["new"]], [])


def masters(**orders):
    game = given(orders={seat: {"pet": orders[key]} for seat, key in enumerate(orders)})
    party.pet(game, "1F6"), party.pet(game, "1H6", seat=1)
    return game.hero_turn().play("1-2")


def activations(game):
    while not game.events(ConsulBegan):
        game.play("end")
    return [event.model for event in game.events(Activated)]


@pytest.mark.rule("SD-273")
@pytest.mark.parametrize(
    ("setting", "order"), [("after", ["H1", "P1", "H2", "P2"]), ("last", ["H1", "H2", "P2", "P1"])]
)
def test_a_pet_acts_when_its_masters_order_says(setting, order):
    assert activations(masters(first=setting)) == order


@pytest.mark.rule("SD-273")
def test_the_second_heros_pet_may_act_before_the_first_hero_and_then_not_again():
    game = masters(first="after", second="ask")
    assert (game.awaited, game.keys()) == ((1,), ["later", "now"])

    game.play("now", "end", "end", "end")

    assert "pet" not in game.keys(1)
    assert activations(game) == ["P2", "H1", "P1", "H2"]


def bystander():
    """Seat 1 has an emergency potion, and seat 0 is attacked."""
    game = party_at("1G6", orders={1: {"early-potion": "ask"}})
    party.brew(game, 1, "1E6", emergency=True, boon={"dice": {"arm": "+5"}})
    game.real.heroes[0].wrath, game.real.heroes[1].wrath = 2, 2
    game.monster("1F6", solo={"actions": 2, "strength": 1, "range": 1})
    return obey(game, "fight")


@pytest.mark.rule("SD-105", "SD-R44")
def test_a_potion_drunk_between_attacks_on_a_friend_draws_the_next_one():
    game = bystander()
    assert (game.awaited, game.events(CommandDrawn)) == ((1,), [])

    game.play("not-yet", "not-yet").use("brew")

    assert uses(game) == [("M1", "melee", "H1"), ("H2", "brew", "H2"), ("M1", "melee", "H2")]
    assert (wounds(game), bool(game.events(HeroesBegan))) == ([1, 0, 0], True)


def test_the_offers_can_be_stopped_for_a_turn():
    game = bystander().play("pass")

    assert (len(game.events(Used)), bool(game.events(HeroesBegan))) == (2, True)


@pytest.mark.rule("SD-213", "SD-R15")
def test_a_player_who_asks_defends_with_any_of_the_heros_attributes():
    game = given(orders={0: {"defense": "ask"}})
    game.hero(at="1G6", defends=["str", "arm"])
    game.monster("1F6")
    obey(game, "fight")
    assert (game.keys(), game.says("str")) == (["str", "arm"], "50% to block it.")

    assert wounds(game.dice("r0").play("arm"), "H1") == [1]


@pytest.mark.rule("SD-235")
@pytest.mark.parametrize(("answer", "left"), [("yes", 1), ("no", 2)])
def test_a_player_who_asks_may_pass_up_tough(answer, left):
    game = given(orders={0: {"defense": "ask"}})
    game.hero(perks={"abilities": ["tough"]}).wounds = 2

    assert wounds(game.activate().play(answer), "H1") == [left]


def hanging_on(**orders):
    """Seat 1 stands only by the heart that its locket gives, and a far better card is to be had."""
    game = spoils.arena(orders={1: orders})
    spoils.card(game, "locket", worn_by=1, perks={"hearts": 1})
    spoils.card(game, "plate", perks={"dice": {"arm": "2R"}})
    game.hero(1).wounds = 5
    party.remove(game, 2)
    spoils.card(game, "crown", worn_by=0, perks={"dice": {"arm": "3R"}})
    return game.activate().play("end")


def test_the_suggested_share_out_takes_no_card_that_keeps_a_hero_standing():
    game = hanging_on().play("")

    assert game.model("H2")
    assert spoils.worn(game)[1] == ["locket"]


@pytest.mark.rule("SD-R46")
@pytest.mark.parametrize("setting", ["better", "always"])
def test_no_order_agrees_to_a_swap_that_would_destroy_its_hero(setting):
    game = hanging_on(gear=setting).play("plate=2")

    assert game.events(GearRefused) == [GearRefused(1, "plate")]


def test_a_player_who_is_asked_for_a_fatal_swap_is_warned_and_offered_no_first():
    game = hanging_on(gear="ask").play("plate=2")

    assert game.keys() == ["no", "yes"]
    assert question_text(game.position, game.prompt().question).endswith("You would fall.")


def test_a_potion_token_that_a_swap_would_lose_counts_against_it():
    game = spoils.arena()
    spoils.card(game, "belt", worn_by=1, perks={"capacity": 1})
    spoils.card(game, "boots", perks={"move": 3})
    game.real.heroes[1].potions = 2

    assert game.activate().play("end", "boots=2").events(GearRefused)


def test_dice_for_a_heros_own_attack_are_not_swapped_for_dice_that_it_cannot_use():
    game = spoils.arena()
    game.hero(1, kind="royal-warden")
    spoils.card(game, "orb", worn_by=1, perks={"dice": {"dex": "1R"}})
    spoils.card(game, "shard", perks={"dice": {"will": "1R"}})

    assert game.activate().play("end", "shard=2").events(GearRefused)


@pytest.mark.rule("SD-003", "SD-R46")
def test_a_hero_whose_order_is_never_is_not_suggested_a_swap():
    game = spoils.arena(orders={seat: {"gear": "never"} for seat in range(3)})
    for seat in range(3):
        spoils.card(game, f"old-{seat}", worn_by=seat)
    for key in ("new", "newer"):
        spoils.card(game, key, perks={"dice": {"arm": "2R"}})

    game.activate().play("end").refuses("new=2", rule="SD-137", reason=BadDraft.UNREADABLE)
    game.play("")

    assert spoils.worn(game) == [["new"], ["old-1"], ["old-2"]]
    assert not game.events(GearRefused)


@pytest.mark.rule("SD-R46")
def test_a_consent_stands_when_another_players_refusal_reopens_the_share_out():
    game = spoils.arena(orders={1: {"gear": "ask"}, 2: {"gear": "ask"}})
    for seat in (1, 2):
        spoils.card(game, f"old-{seat}", worn_by=seat)
        spoils.card(game, f"new-{seat}", perks={"dice": {"arm": "2R"}})
    game.activate().play("end", "new-1=2 new-2=3", "yes", "no")

    game.play("new-1=2 new-2=1")

    assert spoils.worn(game) == [["new-2"], ["new-1"], ["old-2"]]


@pytest.mark.rule("SD-R44")
@pytest.mark.parametrize(
    ("kind", "at", "verb"), [("frog-knight", "1A2", "unique"), ("slime", "1F6", "fight")]
)
def test_a_potion_is_offered_after_a_surge_and_after_an_invasion(kind, at, verb):
    game = party_at("1G6", orders={0: {"early-potion": "ask"}})
    party.brew(game, at="1G6", emergency=True)
    game.monster(at, kind)
    game.command(verb)

    game.consul().play("not-yet", "not-yet")

    assert game.prompt().default == "not-yet"
