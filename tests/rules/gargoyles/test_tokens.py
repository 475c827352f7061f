import pytest

from tests.rules.gargoyles.given import asking, given
from tests.rules.gargoyles.small_pack import altered


@pytest.mark.rule("GA-45", "GA-R17")
@pytest.mark.parametrize(("held", "after"), [(0, [2, 2]), (7, [2, 8])])
def test_tokens_come_from_a_supply_of_ten(held, after):
    game = given("ann:D4 bob:A1", hands={"ann": "rally"}, tokens={"bob": held}).play("play:rally")
    assert [player.tokens for player in game.world.players] == after


@pytest.mark.rule("GA-46", "GA-R17")
def test_a_token_skill_costs_a_token_and_no_action_each_time():
    game = given("cat:D4:1 bob:A1", tokens={"cat": 2}).play("skill:cat", "skill:cat")
    assert (game.life("cat"), game.player("cat").tokens, game.actions) == (7, 0, 3)
    assert game.choices("skill:") == set()


def test_a_skill_that_would_do_nothing_is_not_offered():
    game = given("cat:D4 bob:A1:1 eve:A2 coldstone:L12:stunned", tokens={"cat": 1, "eve": 1})
    assert game.choices("skill:") == set()


@pytest.mark.rule("GA-47")
def test_an_owner_spends_a_token_in_another_heros_phase_unasked():
    game = given("ann:D4 bob:A1", tokens={"bob": 1})
    assert game.awaited_roles == ["ann"]
    game.play("spend", by="bob")
    assert (game.actions, game.player("bob").tokens, game.awaited_roles) == (4, 0, ["ann"])


@pytest.mark.rule("GA-31", "GA-47", "GA-R33")
def test_a_teammates_skill_helps_the_next_attack_only():
    game = given("bob:D4 ann:A1 xanatos:E4", tokens={"ann": 1})
    assert game.play("skill:ann", "attack:xanatos:d4", "attack:xanatos:d4").rolls == [4, 2]


@pytest.mark.rule("GA-31", "GA-R33")
@pytest.mark.parametrize(("keys", "dice"), [("keep", 2), ("spend keep", 4), ("spend spend", 6)])
def test_a_teammate_who_asks_may_help_once_the_target_is_named(keys, dice):
    game = given("bob:D4 ann:A1 xanatos:E4", tokens={"ann": 2}, orders=asking("assist", "ann"))
    assert game.play("attack:xanatos:d4").asked == ("Aid", "ann")
    assert (game.play(*keys.split()).rolls, game.asked) == ([dice], ("Act", "bob"))


def test_unused_extra_dice_do_not_outlast_the_turn():
    game = given("ann:A1 bob:D4 xanatos:E4", tokens={"ann": 1})
    assert game.play("skill:ann", "end", "attack:xanatos:d4").rolls == [2]


@pytest.mark.rule("GA-R33", "GA-63")
@pytest.mark.parametrize(
    ("lend", "moves", "by"),
    [
        ("always", [("skill:dan", "ann")], "ann"),
        ("always", [("spend", "dan")], "dan"),
        ("ask", [("skill:dan", "ann"), ("spend", "dan")], "dan"),
    ],
)
def test_an_owner_makes_a_skills_choices_unless_it_is_lent_unasked(lend, moves, by):
    game = given("ann:G9 dan:A1", tokens={"dan": 1}, orders={"dan": {"lend": lend}})
    for key, role in moves:
        game.play(key, by=role)
    assert game.asked == ("WhichHero", by)
    game.play("ann", "i9")
    assert (game.at("ann"), game.actions, game.awaited_roles) == ("I9", 3, ["ann"])


@pytest.mark.rule("GA-R33")
def test_a_token_can_be_spent_after_the_last_action():
    game = given("ann:A4 bob:A1", tokens={"bob": 1}).play("g4")
    assert game.choices() == {"end", "skill:bob"}
    assert game.play("skill:bob").actions == 1


@pytest.mark.rule("GA-12")
def test_the_phase_ends_when_a_teammate_spends_the_last_usable_token():
    game = given("ann:A4 cat:A1:1", tokens={"cat": 1}).play("g4")
    assert game.play("spend", by="cat").asked == ("FirstAct", "cat")


@pytest.mark.rule("GA-R33")
def test_no_token_is_spent_within_an_action():
    game = given("ann:D4 bob:A1", tokens={"bob": 1}, hands={"ann": "lunge"}).play("play:lunge")
    assert game.choices(by="bob") == set()


@pytest.mark.rule("GA-R33", "GA-47")
def test_no_token_is_spent_in_a_villain_phase():
    game = given(
        "ann:D4 bob:A1", tokens={"bob": 1}, villains="build", orders=asking("ties", "ann")
    ).play("end")
    assert (game.asked, game.choices(by="bob")) == (("WhereToSpawn", "ann"), set())


@pytest.mark.rule("GA-33", "GA-34")
def test_a_skill_can_stun_any_minion_anywhere():
    game = given("eve:D4 bob:A1 robot-1:K7", tokens={"eve": 1}).play("skill:eve")
    assert game.choices() == {"robot-1", "coldstone"}
    assert game.play("robot-1").figure("robot-1").stunned


def unasked(role):
    return {"tokens": {role: 2}, "orders": {role: {"lend": "unasked"}}}


@pytest.mark.rule("GA-R33")
@pytest.mark.parametrize(("target", "dice"), [("xanatos", 4), ("robot-1", 2)])
def test_an_order_adds_dice_unasked_against_a_villain_only(target, dice):
    game = given(f"bob:D4 ann:A1 {target}:E4", **unasked("ann")).play(f"attack:{target}:d4")
    assert (game.rolls, game.asked) == ([dice], ("Act", "bob"))


@pytest.mark.rule("GA-R33")
def test_an_order_gives_an_action_unasked_only_when_none_is_left():
    game = given("ann:D4 bob:A1 xanatos:E4", **unasked("bob")).play(*["attack:xanatos:d4"] * 2)
    assert game.player("bob").tokens == 2
    assert (game.play("attack:xanatos:d4").actions, game.player("bob").tokens) == (1, 1)


@pytest.mark.rule("GA-R33")
@pytest.mark.parametrize(("life", "after"), [(5, 8), (6, 6)])
def test_an_order_heals_the_neediest_unasked_and_asks_nobody(life, after):
    healer = altered('does = "heal", count = 3 },', 'does = "heal", count = 3, who = "any" },')
    game = given(f"ann:D4:8 bob:A2:{life} cat:A1:9 xanatos:E4", game=healer, **unasked("cat"))
    assert (game.play("attack:xanatos:d4").life("bob"), game.asked) == (after, ("Act", "ann"))


@pytest.mark.rule("GA-47")
def test_a_token_that_is_spent_unasked_is_also_lent_when_called_for():
    assert given("ann:D4 bob:A1", **unasked("bob")).play("skill:bob").actions == 4


@pytest.mark.rule("GA-R33")
def test_an_owner_who_was_asked_to_lend_makes_the_choices_whatever_their_order_is_by_then():
    """A forecast, which knows no orders, has to foresee the same."""
    game = given("ann:D4 dan:A1", tokens={"dan": 1}, orders=asking("lend", "dan"))
    game.play("skill:dan").orders = {}
    assert game.play("spend").asked == ("WhichHero", "dan")
