"""Who sits at which table, and in which seat. It is pure, and slow enough to run in a worker."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random

Group = list[int]
"""The players at one table."""
Cost = Callable[[int, int], int]
"""Of two players' sharing a table."""

REPEAT = 1_000_000
"""The cost of meeting again, which outweighs any difference in points."""
NEAR = 24
"""In a large Swiss league, a player is only matched with someone this close in the standings."""
SCHEDULES_TRIED = 40


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as will do, and as even as can be. A table of one is a bye."""
    tables = ceil(players / size)
    return [players // tables + (n < players % tables) for n in range(tables)]


def _cut(order: Sequence[int], size: int) -> list[Group]:
    left = iter(order)
    return [[next(left) for _ in range(seats)] for seats in table_sizes(len(order), size)]


def meetings(groups: Iterable[Group]) -> Counter[tuple[int, int]]:
    """How often each two have shared a table, in either order."""
    return Counter(pair for group in groups for pair in permutations(group, 2))


def _swap_if_better(one: Group, other: Group, cost: Cost) -> bool:
    def among(player: int, group: Group, besides: int) -> int:
        return sum(cost(player, each) for each in group if each != besides)

    for here, a in enumerate(one):
        for there, b in enumerate(other):
            if among(b, one, a) + among(a, other, b) < among(a, one, a) + among(b, other, b):
                one[here], other[there] = b, a
                return True
    return False


def _improved(groups: list[Group], cost: Cost) -> list[Group]:
    """By swapping players between nearby tables, until no swap helps."""
    reach = NEAR // len(groups[0])
    near = [(one, other) for n, one in enumerate(groups) for other in groups[n + 1 : n + 1 + reach]]
    while sum(_swap_if_better(one, other, cost) for one, other in near):
        pass
    return groups


def _matched(order: Sequence[int], cost: Cost) -> list[Group]:
    """The cheapest pairs. Larger tables have no such algorithm."""
    import networkx  # noqa: PLC0415 - it is large, and only a worker process needs it

    graph = networkx.Graph()
    for n, player in enumerate(order):
        near = order[n + 1 : n + 1 + NEAR]
        graph.add_weighted_edges_from((player, other, cost(player, other)) for other in near)
    pairs = (sorted(pair, key=order.index) for pair in networkx.min_weight_matching(graph))
    return sorted(pairs, key=lambda pair: order.index(pair[0]))


def swiss(points: Mapping[int, int], size: int, earlier: Sequence[Group], seed: int) -> list[Group]:
    """The players in `points`, with those on like points together and as few repeats as it finds.

    `earlier` has every past table, and each bye as a table of one. Ties are ordered by lot.
    """
    order, met = [*points], meetings(earlier)
    Random(seed).shuffle(order)
    order.sort(key=lambda player: -points[player])

    def cost(one: int, other: int) -> int:
        return REPEAT * met[one, other] ** 2 + (points[one] - points[other]) ** 2

    if size != 2:
        return _improved(_cut(order, size), cost)
    if len(order) % 2 == 0:
        return _matched(order, cost)
    bye = min(reversed(order), key=lambda player: earlier.count([player]))
    order.remove(bye)
    return [*_matched(order, cost), [bye]]


def _circle(order: Sequence[int]) -> list[list[Group]]:
    """For tables of two: the ring turns by one place a round, around a player who stays."""
    ring, hub = (order, []) if len(order) % 2 else (order[1:], [order[0]])
    places = len(ring)
    return [
        [
            *([ring[turn - n], ring[(turn + n) % places]] for n in range(1, places // 2 + 1)),
            [ring[turn], *hub],
        ]
        for turn in range(places)
    ]


def _covering(players: Sequence[int], size: int, lot: Random) -> list[list[Group]]:
    rounds: list[list[Group]] = []
    met: Counter[tuple[int, int]] = Counter()

    def cost(one: int, other: int) -> int:
        return met[one, other] + (REPEAT if met[one, other] else 0)

    while not all(met[pair] for pair in combinations(players, 2)):
        groups = _improved(_cut(lot.sample(players, len(players)), size), cost)
        if (new := meetings(groups)).keys() - (+met).keys():
            rounds.append(groups)
            met.update(new)
    return rounds


def round_robin(players: Sequence[int], size: int, seed: int) -> list[list[Group]]:
    """Rounds in which everyone meets: at tables of two just once, or else at least once."""
    lot = Random(seed)
    if size == 2:
        return _circle(lot.sample(players, len(players)))
    return min((_covering(players, size, lot) for _ in range(SCHEDULES_TRIED)), key=len)


def seated(groups: Iterable[Group], earlier: Iterable[Group]) -> list[Group]:
    """Each table in the order that gives its players the seats that they have had least."""
    had: defaultdict[int, list[int]] = defaultdict(list)
    for group in earlier:
        for seat, player in enumerate(group if len(group) > 1 else ()):
            had[player].append(seat)

    def staleness(order: Sequence[int]) -> tuple[int, int]:
        seats = [(seat, had[player]) for seat, player in enumerate(order)]
        often = sum(past.count(seat) ** 2 for seat, past in seats)
        return often, sum(past[-1:] == [seat] for seat, past in seats)

    return [list(min(permutations(group), key=staleness)) for group in groups]
