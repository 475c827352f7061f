import pytest

from tests.rules.gargoyles.given import asking, given

CARDS = {"robot": "robots", "biker": "bikers", "demona": "stalk", "xanatos": "jet"}


def ends(enemy, others, card=None):
    """Every square where the enemy's move may end, whichever way the ties over its route go."""
    name = enemy.partition(":")[0]
    card = card or CARDS[name.partition("-")[0]]
    game = given(f"{others} {enemy}", villains=card, orders=asking("ties", "ann")).play("end")
    if game.asked[0] == "WhichRoute":
        return " ".join(sorted(key.upper() for key in game.choices()))
    assert game.asked[0] != "WhomToChase"
    return game.at(name)


@pytest.mark.rule("GA-57", "GA-58")
@pytest.mark.parametrize(("start", "end"), [("G7", "D4"), ("F6", "C3")])
def test_an_enemy_goes_its_number_along_a_shortest_route(start, end):
    assert ends(f"robot-1:{start}", "ann:A1") == end


@pytest.mark.rule("GA-58", "GA-55")
def test_every_shortest_route_is_on_offer_and_no_other():
    assert ends("robot-1:G5", "ann:A1") == "D2 D3 D4"


@pytest.mark.rule("GA-59", "GA-R6")
def test_an_enemy_three_away_stops_after_two_steps():
    assert ends("robot-1:D4", "ann:A1") == "B2"


@pytest.mark.rule("GA-59", "GA-R38")
def test_an_enemy_beside_a_hero_stays_put():
    assert ends("robot-1:E4", "ann:D4") == "E4"


@pytest.mark.rule("GA-R38")
def test_an_enemy_with_range_closes_in_all_the_same():
    assert ends("xanatos:D4", "ann:A1", "beam") == "B2"


@pytest.mark.rule("GA-62")
def test_an_enemy_crosses_occupied_squares():
    assert ends("robot-1:G7", "ann:A1 xanatos:F6 demona:E5") == "D4"


@pytest.mark.rule("GA-62", "GA-R39")
def test_an_enemy_stops_short_of_an_occupied_square():
    assert ends("robot-1:G7", "ann:A1 xanatos:D4") == "E5"


@pytest.mark.rule("GA-62", "GA-59")
def test_an_enemy_passes_over_a_taken_square_beside_its_hero():
    assert ends("robot-1:D4", "ann:A1 xanatos:B2") == "A2 B1"


@pytest.mark.rule("GA-68", "GA-82", "GA-R46", "GA-R1")
@pytest.mark.parametrize(
    ("enemy", "card", "column"),
    [("xanatos", "jet", "H"), ("coldstone", "stone", "H"), ("demona", "stalk", "G")],
)
def test_only_a_walker_pays_a_step_to_climb(enemy, card, column):
    assert {square[0] for square in ends(f"{enemy}:E9", "ann:I9", card).split()} == {column}


@pytest.mark.rule("GA-95", "GA-58")
def test_a_biker_goes_around_a_building():
    assert ends("biker-1:G9", "ann:L9") == "I11 I12 I6 I7"


@pytest.mark.rule("GA-R37", "GA-94")
@pytest.mark.parametrize(("enemy", "target"), [("robot-1", "ann"), ("biker-1", "bob")])
def test_the_nearest_hero_is_the_one_with_the_cheapest_route(enemy, target):
    card = CARDS[enemy.partition("-")[0]]
    game = given(f"ann:K9 bob:B9 {enemy}:G9", villains=f"{card} {card}").play("end", "end")
    assert game.attacks[-1] == f"{enemy}>{target}"


@pytest.mark.rule("GA-R53", "GA-94")
def test_a_biker_attacks_a_hero_at_the_edge_of_a_roof():
    game = given("ann:H9 bob:A1 biker-1:E9", villains="bikers").play("end")
    assert (game.at("biker-1"), game.attacks) == ("G9", ["biker-1>ann"])


@pytest.mark.rule("GA-R53", "GA-95")
def test_a_biker_sent_to_a_building_arrives_in_the_street():
    game = given("ann:A2 bob:A1", villains="gang").play("end")
    assert game.game.pack.city.height[game.figure("biker-1").square] == 0


@pytest.mark.rule("GA-R39")
def test_a_hero_out_of_reach_is_passed_over_for_the_next_nearest():
    assert ends("biker-1:G7", "ann:I9 bob:A1") == "D4"


@pytest.mark.rule("GA-R39")
def test_a_surrounded_hero_is_passed_over_too():
    pieces = "ann:A1 bob:H8 xanatos:A2 demona:B2 coldstone:B1"
    assert ends("robot-1:C3", pieces) == "F6"


@pytest.mark.rule("GA-R39")
@pytest.mark.parametrize(("start", "end"), [("A1", "D4"), ("G9", "G9")])
def test_with_nobody_in_reach_an_enemy_gets_as_close_as_it_can(start, end):
    assert ends(f"biker-1:{start}", "ann:I9") == end


@pytest.mark.rule("GA-R39", "GA-95")
def test_getting_close_also_takes_a_shortest_route():
    pieces = "ann:J9 xanatos:K8 demona:K9 coldstone:K10"
    assert ends("biker-1:G9", pieces) == "H11 H7"
