from rules.core.geometry.paths import Routes

ROADS = {
    "home": [("town", 5), ("ford", 1), ("bridge", 1)],
    "ford": [("town", 2), ("home", 1)],
    "bridge": [("town", 2)],
    "town": [("port", 1)],
    "port": [],
    "island": [("port", 1)],
}


def test_the_cheapest_route_beats_the_one_with_fewest_steps():
    routes = Routes("home", ROADS.__getitem__)
    assert routes.cost == {"home": 0, "ford": 1, "bridge": 1, "town": 3, "port": 4}
    assert routes.path("port") == ["home", "ford", "town", "port"]


def test_the_order_of_steps_breaks_a_tie():
    assert Routes("home", lambda node: ROADS[node][::-1]).path("town")[1] == "bridge"


def test_the_limit_is_inclusive():
    assert Routes("home", ROADS.__getitem__, 3).cost.keys() == {"home", "ford", "bridge", "town"}


def test_the_way_to_the_start_is_the_start():
    assert Routes("home", ROADS.__getitem__, 0).path("home") == ["home"]
