"""The solver against brute force, and its advice against the game."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from rules.amulet.model.events import Fought, QuestCompleted, QuestWorked
from rules.amulet.model.shapes import bit
from rules.amulet.model.terms import Phase, Result, Wear
from rules.amulet.play.puzzle.advice import Aim, best, suggestions
from rules.amulet.play.puzzle.form import PuzzleForm
from rules.amulet.play.puzzle.solver import Piece, Problem, solve
from tests.rules.amulet.given import position

OUTLINES = (
    [(0, 0)],
    [(0, 0), (1, 0)],
    [(0, 0), (0, 1)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1)],
    [(1, 0), (1, 1), (0, 1)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
)


def random_problem(random):
    """On a card of 3 by 3, with pieces that may hang over any edge."""
    card = [bit(square) for square in product(range(3), repeat=2)]

    def some(chance):
        return sum(square for square in card if random.random() < chance)

    def fit():
        left, top = random.randint(-1, 2), random.randint(-1, 2)
        return sum(bit((left + x, top + y)) for x, y in random.choice(OUTLINES))

    limits = [random.choice((1, 1, 1, 2, 3)) for _ in range(random.randint(1, 4))]
    pieces = [
        Piece(
            random.randrange(len(limits)),
            random.choice((0, 0, 1, 5, 40, -1, -3, -8)),
            list({mask for _ in range(random.randint(0, 9)) if (mask := fit()) & sum(card)}),
            random.choice((0, 0, 0, 1, 2, 3, 4)),
        )
        for _ in range(random.randint(1, 5))
    ]
    alike, worths = Counter(), random.sample((-7, -2, -1, 0, 1, 2, 3, 6, 12), random.randint(1, 5))
    for square in card:
        alike[random.choice(worths)] += square
    values = {mask: value for value, mask in alike.items() if value}
    return Problem(pieces, limits, values, some(random.choice((0, 0.2, 0.4))), some(0.08))


def worth_of(problem, index, mask):
    squares = sum(value * (mask & each).bit_count() for each, value in problem.values.items())
    return problem.pieces[index].bonus + squares


def brute_force(problem):
    """The most that any layout is worth, by trying each fit of each piece both laid and not."""
    options = [(n, mask) for n, piece in enumerate(problem.pieces) for mask in piece.fits]

    @cache
    def most(at, taken, claimed, room):
        if at == len(options):
            return None if problem.required & ~taken else 0
        index, mask = options[at]
        piece, worths = problem.pieces[index], [most(at + 1, taken, claimed, room)]
        if room[piece.group] and not mask & taken and not piece.claims & claimed:
            less = tuple(left - (group == piece.group) for group, left in enumerate(room))
            if (rest := most(at + 1, taken | mask, claimed | piece.claims, less)) is not None:
                worths.append(rest + worth_of(problem, index, mask))
        return max((worth for worth in worths if worth is not None), default=None)

    return most(0, problem.taken, 0, tuple(problem.limits))


def assert_sound(problem, solution):
    taken, claimed, room = problem.taken, 0, list(problem.limits)
    for index, mask in solution.laid:
        piece = problem.pieces[index]
        assert mask in piece.fits
        assert not mask & taken
        assert not piece.claims & claimed
        taken, claimed = taken | mask, claimed | piece.claims
        room[piece.group] -= 1
    assert min(room) >= 0
    assert not problem.required & ~taken
    assert solution.worth == sum(worth_of(problem, *laid) for laid in solution.laid)


@pytest.mark.parametrize("batch", range(4))
def test_the_solver_finds_a_legal_layout_worth_as_much_as_brute_force_does(batch):
    met = set()
    for seed in range(300 * batch, 300 * (batch + 1)):
        problem = random_problem(Random(seed))
        solution = solve(problem)
        assert (solution and solution.worth) == brute_force(problem), seed
        if solution is None:
            met.add("infeasible")
            continue
        assert_sound(problem, solution)
        pieces = [index for index, _ in solution.laid]
        traits = {
            "a loss": solution.worth < 0,
            "nothing laid": not pieces,
            "many laid": len(pieces) > 3,
            "a piece twice": len(set(pieces)) < len(pieces),
            "a cost paid": any(problem.pieces[index].bonus < 0 for index in pieces),
        }
        met |= {trait for trait, found in traits.items() if found}
    assert met == {"infeasible", *traits}


A, B, C, OUTSIDE = bit((0, 0)), bit((1, 0)), bit((2, 0)), bit((0, -1))


@pytest.mark.parametrize(
    ("problem", "worth"),
    [
        (Problem([], [], {A: 5}, 0), 0),
        (Problem([], [], {}, A), None),
        (Problem([], [], {A: 5}, A, taken=A), 0),
        (Problem([Piece(0, 0, [A | B])], [1], {}, A, taken=B), None),
        (Problem([Piece(0, -4, [A | B])], [1], {B: -3}, A), -7),
        (Problem([Piece(0, 2, [B])], [1], {A: 5}, 0), 2),
        (Problem([Piece(0, 0, [A, B, C])], [2], {A: 1, B: 2, C: 4}, 0), 6),
        (Problem([Piece(0, 0, [A, B, C], claims=1)], [2], {A: 1, B: 2, C: 4}, 0), 4),
        (
            Problem([Piece(0, 0, [A], claims=1), Piece(1, 0, [B], claims=3)], [1, 1], {}, A | B),
            None,
        ),
        (
            Problem(
                [Piece(0, 0, [A | OUTSIDE]), Piece(1, 0, [B | OUTSIDE])], [1, 1], {A | B: 1}, 0
            ),
            1,
        ),
    ],
    ids=[
        "no pieces",
        "nothing to cover a required square with",
        "a required square that is already taken",
        "a taken square in the way",
        "a required square at a loss",
        "a piece worth laying anywhere",
        "one piece laid twice",
        "a piece that claims itself",
        "a shared claim",
        "an overlap off the card",
    ],
)
def test_the_edge_cases(problem, worth):
    solution = solve(problem)
    assert (solution and solution.worth) == worth


GRIDS = ("##", "###", "##/#.", "#d/##", "e##", "d#d/.#.", ".##/##.", "e#/.d")
ICONS = (None, "coin", "xp", "gem", "heart")


def random_card(random, width, height, weak, signs):
    squares = ["X"] * weak + ["G"] + random.choices(signs, k=width * height - weak - 1)
    random.shuffle(squares)
    return "/".join("".join(squares[row * width :][:width]) for row in range(height))


def puzzle_of(game):
    return game.prompt(0, PuzzleForm).question.puzzle(game.game.position(game.view(0)))


def fought(game, layout):
    """What handing this layout in would come to."""
    (forecast,) = game.game.forecasts(game.view(0), game.prompt(0, PuzzleForm), [str(layout)])
    return next(event for event in forecast.events if isinstance(event, Fought))


def well_stocked(random):
    game = position()
    for key in ("club", "pick", "awl"):
        game.arm(key, random.choice(GRIDS), random.choice(ICONS))
    game.arm("saw", random.choice(GRIDS), random.choice(ICONS), wear=Wear.DAMAGED)
    game.arm("loaned", random.choice(GRIDS), random.choice(ICONS), seat=1, wear=Wear.DAMAGED)
    tiles = "martyr", "unmaking", "bait", "true-shot", "twin-casting", "humble-work"
    game.teach(*random.sample(tiles, random.randint(0, 4)))
    game.player().spells = random.sample(["spark", "spark", "frost", "storm"], random.randint(0, 3))
    game.player().potions = random.sample(["agility", "resourcefulness"], random.randint(0, 2))
    return game


def advice_for(puzzle):
    asked = product(Aim, (True, False), (True, False))
    return {(aim, win, free): best(puzzle, aim, win=win, free=free) for aim, win, free in asked}


@pytest.mark.parametrize("seed", range(12))
def test_the_game_accepts_all_advice_on_a_fight(seed):
    random = Random(seed)
    game = well_stocked(random)
    game.monster("ogre", random_card(random, 4, 4, 3, "..1112$#"))
    game.start(phase=Phase.EVENING).play("lair").attack(*["club", "pick"][: seed % 3])
    puzzle = puzzle_of(game)

    for (_, win, free), layout in advice_for(puzzle).items():
        assert win or layout is not None
        if layout is not None:
            assert fought(game, layout).result.slain or not win
            assert not free or layout.spots.keys() <= {"club", "pick", "warrior"}
    hints = [str(layout) for layout in suggestions(puzzle).values()]
    assert 1 <= len(hints) == len(set(hints))
    winnable = best(puzzle, Aim.WOUNDS) is not None
    assert {fought(game, hint).result.slain for hint in hints} == {winnable}


@pytest.mark.parametrize("seed", range(8))
def test_the_game_accepts_all_advice_on_a_quest_that_is_under_way(seed):
    random = Random(seed)
    game = well_stocked(random)
    game.quest("errand", "..../" + random_card(random, 4, 3, 4, "..$"))
    game.arm("rake", "##", seat=1)
    game.real.leader = 1
    game.start(1).play("castle", "rake@2,1,0", seat=1).play("castle")
    puzzle, prompt = puzzle_of(game), game.prompt(0, PuzzleForm)

    layouts = {str(each) for each in (*advice_for(puzzle).values(), *suggestions(puzzle).values())}

    assert puzzle.taken
    for forecast in game.game.forecasts(game.view(0), prompt, sorted(layouts)):
        assert any(isinstance(event, QuestWorked) for event in forecast.events)


def ways_to_lay(grid, card):
    """The sets of squares that a token can take, worked out from the rules alone."""
    rows, found = card.split("/"), set()
    width, height = len(rows[0]), len(rows)
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    token = [(x, y, s) for y, row in enumerate(grid.split("/")) for x, s in enumerate(row)]

    def allowed(x, y, sign):
        if signs.get((x, y)) == "#" or (sign == "d" and signs.get((x, y)) == "X"):
            return False
        beside = [each in signs for each in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        return sign != "e" or (not all(beside) if (x, y) in signs else any(beside))

    for _ in range(4):
        token = [(-y, x, sign) for x, y, sign in token if sign != "."]
        for left, top in product(range(-3, width + 3), range(-3, height + 3)):
            cells = [(x + left, y + top, sign) for x, y, sign in token]
            squares = frozenset((x, y) for x, y, _ in cells)
            if squares & signs.keys() and all(allowed(*cell) for cell in cells):
                found.add(squares)
    return signs, found


def fewest_wounds(card, grids):
    """In a win and in any layout; the first is None if there is no win."""
    layouts = {frozenset()}
    for grid in grids:
        signs, ways = ways_to_lay(grid, card)
        layouts |= {taken | way for taken in layouts for way in ways if taken.isdisjoint(way)}
    showing = {"".join(sign for at, sign in signs.items() if at not in taken) for taken in layouts}
    wounds = {left: left.count("1") + 2 * left.count("2") for left in showing}
    wins = [count for left, count in wounds.items() if "X" not in left]
    return min(wins, default=None), min(wounds.values())


def test_the_aim_of_fewest_wounds_matches_brute_force():
    winnable = set()
    for seed in range(30):
        random, game = Random(seed), position()
        card, grids = random_card(random, 4, 3, 3, "11122$#"), random.sample(GRIDS, 2)
        game.legend("wyrm", card)
        game.arm("club", grids[0], random.choice(ICONS[:-1]))
        if seed % 2:
            game.arm("pick", grids[1], random.choice(ICONS[:-1]))
        else:
            game.player().spells, grids[1] = ["frost"], "##/#."
        game.start().play("dungeon").attack(*game.player().weapons)

        layouts = [best(puzzle_of(game), Aim.WOUNDS, win=win) for win in (True, False)]

        wounds = tuple(layout and fought(game, layout).wounds for layout in layouts)
        assert wounds == fewest_wounds(card, grids), seed
        winnable.add(wounds[0] is not None)
    assert winnable == {True, False}


def test_each_aim_gets_what_it_is_for():
    game = position()
    game.legend("wyrm", "X$$1/####/2###")
    game.arm("club", "####")
    game.player().spells = ["spark"]
    game.start().play("dungeon").attack("club")

    hints = {aim: best(puzzle_of(game), aim) for aim in Aim}

    results = {aim: fought(game, layout) for aim, layout in hints.items()}
    assert {each.result for each in results.values()} == {Result.VICTORY}
    assert results[Aim.WOUNDS].wounds < results[Aim.THRIFT].wounds
    assert results[Aim.LOOT].coins > results[Aim.WOUNDS].coins
    assert list(hints[Aim.THRIFT].spots) == ["club"]


def test_advice_lays_both_copies_of_a_spell():
    game = position()
    game.legend("wyrm", "X..../...../....X")
    game.player().spells = ["spark", "spark"]
    game.start().play("dungeon").attack()

    layout = best(puzzle_of(game), Aim.THRIFT)

    assert sorted(layout.spots) == ["spark", "spark.2"]
    assert fought(game, layout).result is Result.VICTORY
    assert best(puzzle_of(game), Aim.THRIFT, free=True) is None


def test_advice_never_spends_one_weapon_on_both_a_seal_and_agility():
    game = position()
    game.legend("wyrm", "X..../...../....X")
    game.arm("club")
    game.teach("unmaking")
    game.player().potions = ["agility"]
    game.start().play("dungeon").attack()

    assert best(puzzle_of(game), Aim.WOUNDS) is None


@pytest.mark.parametrize("aim", Aim)
def test_advice_completes_a_quest_that_one_weapon_can(aim):
    game = position()
    game.quest("errand", "X$X/.G.")
    game.arm("club", "##", "gem")
    game.arm("pick", "###")
    game.start().play("castle")

    game.play(str(best(puzzle_of(game), aim)))

    assert game.events(QuestCompleted)


@pytest.mark.rule("AM-82")
@pytest.mark.parametrize("aim", Aim)
def test_advice_lays_a_weapon_on_a_quest_even_where_it_only_hides_a_coin(aim):
    game = position()
    game.quest("errand", "X$/$$")
    game.arm("club", "dd")
    game.player().spells = ["spark"]
    game.start().play("castle")

    assert "club" in best(puzzle_of(game), aim).spots
