"""What a pack has to satisfy as a whole. A single entry checks itself, in `content`."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from rules.core.geometry.grid import Square
from rules.core.packs import known, require, unique_ids
from rules.core.packs.limits import check_deck, check_pieces
from rules.gargoyles.play.villain_cards import AnyDeed, Mend, Minions, Scripted, Spawn, Villain
from rules.gargoyles.scenarios import SCENARIOS

if TYPE_CHECKING:
    from rules.gargoyles.model.content import Overview, Pack


def check_consistent(pack: "Pack") -> None:
    unique_ids(pack, ("heroes", "cards", "enemies", "items", "villain_cards", "scenarios"))
    known("table.home", [pack.table.home], pack.city.building.values(), "building")
    known("table.lair", [pack.table.lair], pack.city.building.values(), "building")
    for name, hero in pack.heroes.items():
        known(f"heroes.{name}.cards", hero.cards, pack.cards, "hero card")
    for name, scenario in pack.scenarios.items():
        _check_scenario(pack, name, scenario)


def check_playable(pack: "Pack") -> None:
    for name, hero in pack.heroes.items():
        check_deck(f"heroes.{name}.cards", sum(hero.cards.values()))
    for name, scenario in pack.scenarios.items():
        where = f"scenarios.{name}"
        check_deck(f"{where}.cards", sum(scenario.cards.values()))
        check_pieces(f"{where}.items", sum(map(len, scenario.items.values())), "items")
        deeds = [
            *scenario.day,
            *(d for card in scenario.cards for d in pack.villain_cards[card].do),
        ]
        kinds = {*scenario.figures, *(deed.kind for deed in deeds if isinstance(deed, Spawn))}
        check_pieces(where, sum(pack.enemies[kind].tiles for kind in kinds), "enemies")


def _check_scenario(pack: "Pack", name: str, scenario: "Overview") -> None:
    where = f"scenarios.{name}"
    known(f"{where}.rules", [scenario.rules], SCENARIOS, "set of rules")
    known(f"{where}.life", scenario.life, pack.enemies, "enemy")
    known(f"{where}.figures", scenario.figures, pack.enemies, "enemy")
    known(f"{where}.items", scenario.items, pack.items, "item")
    known(f"{where}.cards", scenario.cards, pack.villain_cards, "villain card")
    _check_layout(pack, where, scenario)
    for deed in scenario.day:
        _check_deed(pack, f"{where}.day", name, deed)
    for card in scenario.cards:
        for deed in pack.villain_cards[card].do:
            _check_deed(pack, f"villain_cards.{card}.do", name, deed)


def _check_deed(pack: "Pack", where: str, scenario: str, deed: AnyDeed) -> None:
    match deed:
        case Villain(figure=kind) | Mend(figure=kind) | Minions(kind=kind) | Spawn(kind=kind):
            known(where, [kind], pack.enemies, "enemy")
        case Scripted():
            lines = SCENARIOS[pack.scenarios[scenario].rules].lines
            known(where, [deed.name], lines, f"line of {scenario} named")
    for place in (getattr(deed, "to", None), getattr(deed, "at", None)):
        if place is not None:
            _check_spot(pack, where, place, pack.city.building.values(), "square or building")


def _check_layout(pack: "Pack", where: str, scenario: "Overview") -> None:
    in_play = [kind for kind, places in (scenario.figures | scenario.items).items() if places]
    for kind in filter(None, [*SCENARIOS[scenario.rules].needs, scenario.villain_player]):
        require(kind in in_play, f"there is no starting place for '{kind}'", where)
        # Several of a kind are numbered, and the rules would not find the one that they name.
        many = pack.enemies[kind].tiles if kind in scenario.figures else len(scenario.items[kind])
        require(many == 1, f"there may be only one '{kind}', not {many}", where)
    for kind in SCENARIOS[scenario.rules].unhurt:
        mortal = kind in scenario.life or (kind in pack.enemies and pack.enemies[kind].life)
        require(not mortal, f"'{kind}' cannot be hurt here, so give it no life", where)
    taken = set()
    for kind, places in scenario.figures.items():
        enemy, at = pack.enemies[kind], f"{where}.figures.{kind}"
        alive = kind in scenario.life or not enemy.villain
        require(alive, f"there is no life for '{kind}'", f"{where}.life")
        require(len(places) <= enemy.tiles, "it has more starting squares than tiles", at)
        for place in places:
            _check_spot(pack, at, place, (), "square")
            square = Square.named(place)
            free = square not in taken and pack.city.allows(enemy.gait, square)
            require(free, f"'{kind}' cannot start on {square.name}", at)
            taken.add(square)
    holders = [kind for kind in scenario.figures if pack.enemies[kind].tiles == 1]
    for kind, places in scenario.items.items():
        for place in places:
            _check_spot(pack, f"{where}.items.{kind}", place, holders, "square or holder")


def _check_spot(pack: "Pack", where: str, name: str, others: Collection[str], what: str) -> None:
    try:
        square = Square.named(name)
    except ValueError:
        known(where, [name], others, what)
    else:
        require(name in others or square in pack.city.grid, f"{name} is off the map", where)
