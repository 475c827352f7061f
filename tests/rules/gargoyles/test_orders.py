import pytest

from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking, given, new_game
from tests.rules.gargoyles.small_pack import SMALL, altered


def order(role, key, setting):
    """No setting leaves the default."""
    return {role: {key: setting} if setting else {}}


@pytest.mark.parametrize(
    ("setting", "card", "life", "played"),
    [
        (None, "jet", 10, 1),
        ("wisely", "jet", 10, 1),
        ("wisely", "beam", 6, 0),
        ("wisely", "beam", 5, 1),
        ("always", "beam", 10, 2),
        ("low", "jet", 6, 0),
        ("low", "beam", 5, 1),
        ("never", "jet", 1, 0),
    ],
)
def test_defending(setting, card, life, played):
    game = given(
        f"ann:A1 bob:D4:{life} xanatos:E4",
        villains=card,
        hands={"bob": "guard guard"},
        orders=order("bob", "defend", setting),
    ).play("end")
    assert (len(game.events(ev.Played)), game.asked) == (played, ("FirstAct", "bob"))


@pytest.mark.parametrize(("life", "played"), [(4, 1), (3, 0)])
def test_by_default_only_a_sturdier_hero_steps_in(life, played):
    pieces = f"ann:D4:3 bob:B4:{life} xanatos:E4"
    game = given(pieces, villains="jet", hands={"bob": "step-in"}).play("end")
    assert len(game.events(ev.Played)) == played


@pytest.mark.parametrize(
    ("setting", "scenario", "target", "dice"),
    [
        (None, "reawakening", "demona:E4", 3),
        ("wisely", "reawakening", "coldstone:E4", 3),
        ("wisely", "reawakening", "coldstone:E4:blue", 2),
        ("wisely", "temptation", "demona:E4", 3),
        ("wisely", "temptation", "demona:E4 grimorum:ann", 2),
        ("wisely", "temptation", "enslaved:E4", 2),
        ("wisely", "temptation", "enslaved:E4 grimorum:ann", 3),
        ("always", "reawakening", "coldstone:E4:blue", 4),
        ("never", "reawakening", "demona:E4", 2),
    ],
)
def test_assisting(setting, scenario, target, dice):
    game = given(
        f"ann:D4 bob:A1 {target}",
        scenario=scenario,
        hands={"bob": "cheer cheer"},
        orders=order("bob", "assist", setting),
    )
    assert game.play(f"attack:{target.partition(':')[0]}:d4").rolls == [dice]


TARGETS = [
    ("reawakening", "demona:E4"),
    ("reawakening", "coldstone:E4"),
    ("reawakening", "robot-1:E4"),
    ("reawakening", "robot-1:E4:stunned"),
    ("temptation", "demona:E4"),
    ("temptation", "demona:E4 grimorum:ann"),
    ("temptation", "demona:E4 grimorum:ann enslaved:gone"),
    ("temptation", "enslaved:E4"),
    ("temptation", "enslaved:E4 grimorum:ann"),
    ("information", "xanatos:E4"),
]


@pytest.mark.parametrize("need_special", [True, False])
@pytest.mark.parametrize("card", ["barb", "cheer", "trip"])
@pytest.mark.parametrize(("scenario", "target"), TARGETS)
def test_by_default_a_hero_assists_just_when_some_roll_would_turn_out_otherwise(
    scenario, target, card, need_special
):
    def attack(setting, dice):
        return given(
            f"ann:D4 bob:A1 {target}",
            scenario=scenario,
            hands={"bob": card},
            orders=order("bob", "assist", setting),
            dice=dice,
            gains_need_special=need_special,
        ).play(f"attack:{target.partition(':')[0]}:d4")

    def aftermath(game):
        if game.asked[0] == "WhichSpecial":
            game.play("grimorum:mark")
        return game.world.figures, game.world.items

    matters = any(
        aftermath(attack("always", dice)) != aftermath(attack("never", dice))
        for dice in ("---", "--H", "--*")
    )

    assert attack(None, "").hand("bob") == ("" if matters else card)


def test_a_card_that_cannot_help_is_passed_over_for_one_that_can():
    game = given("ann:D4 bob:A1 coldstone:E4", hands={"bob": "barb cheer"})

    assert game.play("attack:coldstone:d4").hand("bob") == "barb"


@pytest.mark.parametrize(
    ("card", "pieces", "villains", "played"),
    [
        ("balm", "bob:D4:10 xanatos:E4", "jet", 0),
        ("balm", "bob:D4:9 xanatos:E4", "jet", 1),
        ("riposte", "bob:D4 xanatos:E4", "jet", 1),
        ("lash", "bob:D4 xanatos:E4", "jet", 1),
        ("lash", "bob:D4:5 xanatos:J4", "beam", 0),
    ],
)
def test_by_default_a_hero_defends_only_with_a_card_that_can_help(card, pieces, villains, played):
    game = given(f"ann:A12 {pieces}", villains=villains, hands={"bob": card}).play("end")

    assert (game.attacks[0], len(game.events(ev.Played))) == ("xanatos>bob", played)


@pytest.mark.parametrize(("setting", "actions"), [(None, 4), ("always", 4), ("never", 3)])
def test_lending(setting, actions):
    game = given("ann:D4 bob:A1", tokens={"bob": 1}, orders=order("bob", "lend", setting))
    game.play("skill:bob")
    assert (game.actions, game.awaited_roles, game.choices("skill:")) == (actions, ["ann"], set())


@pytest.mark.rule("GA-47")
@pytest.mark.parametrize(("answer", "actions"), [("spend", 4), ("keep", 3)])
def test_an_owner_can_be_asked_for_their_token(answer, actions):
    game = given("ann:D4 bob:A1", tokens={"bob": 1}, orders=asking("lend", "bob"))
    assert game.play("skill:bob").asked == ("Lend", "bob")
    assert game.play(answer).actions == actions


@pytest.mark.parametrize(("setting", "discarded"), [(None, 0), ("keep", 0), ("all", 2)])
def test_tidying_at_day(setting, discarded):
    orders = order("bob", "tidy", setting)
    game = given("ann:D4 bob:A1", night=DAWN, hands={"bob": "rest mend"}, orders=orders).play("end")
    assert (len(game.events(ev.Discarded)), game.asked) == (discarded, ("FirstAct", "bob"))


@pytest.mark.rule("GA-55")
@pytest.mark.parametrize("setting", [None, "auto"])
@pytest.mark.parametrize(("lives", "target"), [((9, 8), "ann"), ((8, 9), "bob")])
def test_an_automatic_tie_goes_straight_for_the_sturdier_hero(setting, lives, target):
    pieces = f"ann:B4:{lives[0]} bob:J4:{lives[1]} robot-1:F4"
    game = given(pieces, villains="robots", orders=order("ann", "ties", setting)).play("end")
    assert (game.attacks, game.at("robot-1")[1]) == ([f"robot-1>{target}"], "4")


def test_a_seat_is_offered_only_the_orders_that_can_matter_to_it():
    def offered(game, seat):
        return [option.key for option in SMALL.orders_for(game.view(seat))]

    together, battle = new_game(["ann", "dan"]), new_game(["cat", "xanatos"], scenario="battle")
    assert offered(together, 0) == ["defend", "assist", "lend", "tidy", "ties", "specials"]
    assert offered(together, 1) == ["assist", "lend", "tidy", "ties", "specials"]
    assert (offered(battle, 0), offered(battle, 1)) == (["defend", "tidy", "specials"], ["ties"])


@pytest.mark.rule("GA-41", "GA-42", "GA-R2")
@pytest.mark.parametrize(("key", "life"), [("ann:damage", 13), ("decline:", 14)])
def test_a_hero_who_asks_may_leave_a_special_skill_unused(key, life):
    game = given("ann:D4 bob:A1 xanatos:E4", dice="H*", orders=asking("specials", "ann"))
    assert game.play("attack:xanatos:d4", key).life("xanatos") == life


@pytest.mark.rule("GA-R2", "GA-R45")
@pytest.mark.parametrize(("target", "stunned"), [("coldstone", False), ("robot-1", True)])
def test_by_default_a_special_skill_stuns_no_ally(target, stunned):
    stunner = altered('special = { does = "token" }', 'special = { does = "stun" }')
    game = given(f"cat:D4 bob:A1 {target}:E4", game=stunner, dice="*").play(f"attack:{target}:d4")
    assert (game.figure(target).stunned, game.asked) == (stunned, ("Act", "cat"))
