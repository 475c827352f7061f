"""Typing with /play never plays something else."""

import pytest

from rules.core.engine.steps import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.terms import Crystal
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.placing import nearest_room
from tests.e2e.server import asked, moves_of
from tests.e2e.test_dungeon import GAME, enter, rearrange, saved
from tests.e2e.test_gargoyles import begin

PARTY = ("Royal Warden", "Questing Knight", "Silver Chevalier")


def squares_of(world):
    board = board_of(Position(world, GAME.pack))
    return {board.name(at): at for at in board.signs}


def in_reach(server):
    return {choice.key for choice in GAME.prompts(saved(server))[0].choices}


async def test_a_foes_square_is_occupied_and_no_burst_is_aimed_at_it(server):
    (red, *_), _ = await enter(server, heroes=PARTY)

    def confront(world):
        at = nearest_room(Position(world, GAME.pack), Gait(), 1 << world.models["H1"].at)
        world.heroes[0].gear = {Crystal.CITRINE: "sceptre-of-the-archmage"}
        world.roster["M1"], world.models["M1"] = "wisp", Model("M1", "wisp", at)

    rearrange(server, confront)
    world, before = saved(server).world, server.moves()
    (square,) = [name for name, at in squares_of(world).items() if at == world.models["M1"].at]
    aimed = await red.suggestions("play", "move", f"force of will {square}")
    assert aimed, "the burst is on offer at that square"

    reply = await red.slash("play", move=square.lower())

    assert f"{square} is occupied by Wisp" in reply.content
    assert server.moves() == before
    assert await red.suggestions("play", "move", square) == []


async def test_a_square_out_of_reach_is_not_taken_for_one_that_begins_alike(server):
    (red, *_), _ = await enter(server, heroes=PARTY)

    def to_the_bottom(world):
        squares, taken = squares_of(world), {model.at for model in world.models.values()}
        board = board_of(Position(world, GAME.pack))
        row = (squares[f"1{column}11"] for column in "FGEHDI")
        world.models["H1"].at = next(at for at in row if board.open >> at & 1 and at not in taken)

    rearrange(server, to_the_bottom)
    reach, before = in_reach(server), server.moves()
    near = min(key for key in reach if len(key) == 4 and key[0] == "1" and key[1] in "efgh")

    reply = await red.slash("play", move=near[:3])

    assert f"{near[:3].upper()} is out of reach" in reply.content
    assert server.moves() == before


async def test_a_square_needs_no_tile_where_one_tile_fits(server):
    (red, *_), _ = await enter(server, heroes=PARTY)
    square = min(key for key in in_reach(server) if len(key) == 3 and key[:2] == "1g")

    assert f" on square {square.upper()}:" in asked(await red.slash("play", move=square[1:]))


@pytest.mark.parametrize(
    ("move", "told"),
    [("z9", "There is no square Z9"), ("hand", "Nothing was played"), ("don't end", "None of")],
)
async def test_a_refusal_gives_its_reason_and_changes_nothing(server, move, told):
    await begin(server, ["Goliath", "Brooklyn"])

    assert told in (await server.users[0].slash("play", move=move)).content
    assert server.moves() == 0


async def test_an_optional_question_has_no_letter_that_would_play_something_else(server):
    await begin(server, ["Goliath", "Brooklyn"])
    red = server.users[0]

    panel = await red.press(await red.open_panel(), "Show my hand")

    assert [button.label for button in moves_of(panel)] == ["1: Show my hand to the heroes"]
