"""Redraw the pictures in this folder from seeded games: `python -m docs.images.draw`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from PIL.Image import Image

from benchmarks.animation import posts
from render.catalogue import PAINTERS
from render.kit import animation
from render.kit.encoding import SUFFIX, encode
from render.kit.painter import AnyPainter, Mark, Subject
from rules.amulet.model.events import Fought
from rules.amulet.play.locations.engaging import Engage
from rules.amulet.play.locations.fights import FightForm
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.computer.search import choose
from rules.core.engine.events import Record, seen_by
from rules.core.engine.prompts import Answer
from rules.core.engine.state import State
from rules.core.game import AnyGame
from rules.dungeon.model.events import Wounded
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Piece, piece_of
from rules.dungeon.play.heroes.activation import Act

NAMES = ("Violet", "Blue", "Green", "Gold")

Pictures = dict[str, Image]


def computer_play(
    game: AnyGame, state: State[Any], seed: int
) -> Iterator[tuple[State[Any], list[Record]]]:
    while True:
        prompt = game.prompts(state)[0]
        key = choose(game, game.view(state, prompt.seat), prompt, seed)
        result = game.apply(state, prompt.seat, Answer(prompt.id, key))
        state = result.state
        yield state, result.records


def panel_and_hand(game: AnyGame, painter: AnyPainter, state: State[Any]) -> Pictures:
    prompt = game.prompts(state)[0]
    own = game.view(state, prompt.seat)
    lettered = game.featured(own, prompt)
    forecasts = game.forecasts(own, prompt, [choice.key for choice in lettered])
    marks = [Mark(tag, each.path) for tag, each in zip(ascii_uppercase, forecasts, strict=False)]
    choices = [*lettered, *(choice for choice in prompt.choices if choice not in lettered)]
    return {
        f"{game.id}-panel": painter.panel(Subject(own, NAMES, marks=marks, choices=choices)),
        f"{game.id}-hand": painter.hand(Subject(own, NAMES)),
    }


def kingdom(game: AnyGame, painter: AnyPainter) -> Pictures:
    decisions = random_play(game, len(NAMES), {"dungeon": "hateskull"}, seed=311)
    state = next(d.result.state for d in decisions if d.result.state.world.turns_taken == 14)
    return panel_and_hand(game, painter, state)


def gargoyles(game: AnyGame, painter: AnyPainter) -> Pictures:
    heroes, seed = ("goliath", "brooklyn", "lexington", "elisa"), 1
    start = game.setup(heroes, {"scenario": "information"}, seed).state
    state = next(s for s, _ in computer_play(game, start, seed) if s.world.turns_taken >= 5)
    board = painter.board(Subject(game.view(state, None), NAMES))
    return {"gargoyles": board} | panel_and_hand(game, painter, state)


def amulet(game: AnyGame, painter: AnyPainter) -> Pictures:
    """From the third round: the valley as a fight starts, and a fight with two tokens laid."""
    seed = 3
    state = game.setup([None] * len(NAMES), {"mode": "competitive"}, seed).state
    pictures: Pictures = {}
    before: list[Record] = []
    while len(pictures) < 3:
        prompts = game.prompts(state)
        prompt = next((p for p in prompts if p.blocks and p.question.detached), prompts[0])
        own = game.view(state, prompt.seat)
        key = choose(game, own, prompt, seed)
        result = game.apply(state, prompt.seat, Answer(prompt.id, key))
        laid, late = [word for word in key.split() if "@" in word], state.world.round >= 3
        if late and isinstance(prompt.question, FightForm) and len(laid) > 2:
            draft = " ".join([*laid[:2], f"held={laid[1].partition('@')[0]}"])
            preview = game.forecasts(own, prompt, [draft])[0].path
            if any(isinstance(event, Fought) and event.result.standing for event in preview):
                editing = Subject(own, NAMES, (), [Mark("", preview)], draft)
                pictures["amulet-fight"] = painter.panel(editing)
                pictures["amulet-hand"] = painter.hand(Subject(own, NAMES))
        for frame in result.frames:
            if late and isinstance(prompt.question, Engage) and "amulet" not in pictures:
                events = seen_by([*before, *result.records[: frame.records]], None)
                view = game.view(frame.state, None)
                pictures["amulet"] = painter.board(Subject(view, NAMES, events))
        state, before = result.state, result.records
    return pictures


def dungeon(game: AnyGame, painter: AnyPainter) -> Pictures:
    """A Hero is wounded with a mini-boss about, and then the next Hero acts."""
    heroes, seed = ("questing-knight", "princess-emerald", "silver-chevalier", "royal-warden"), 1
    board = None
    for state, records in computer_play(game, game.setup(heroes, {}, seed).state, seed):
        events = seen_by(records, None)
        wounds = any(
            isinstance(event, Wounded) and piece_of(event.model) is Piece.HERO for event in events
        )
        ranks = {game.pack.models[monster.kind].rank for monster in state.world.monsters}
        if wounds and Rank.MINI_BOSS in ranks and not board:
            board = painter.board(Subject(game.view(state, None), NAMES, events))
        if board and isinstance(game.prompts(state)[0].question, Act):
            break
    assert board
    return {"dungeon": board} | panel_and_hand(game, painter, state)


def turn() -> bytes:
    """The README's: a hero walks, wounds a neighbour and claims a card."""
    game = GAMES["kingdom"].builtin()
    turns = next(islice(posts(game, len(NAMES), {}, seed=1), 7, None))
    played = animation.play(PAINTERS[game.id](game), turns)
    assert played
    return played


def main() -> None:
    Path(__file__).with_name("turn.gif").write_bytes(turn())
    for draw in (kingdom, gargoyles, amulet, dungeon):
        game = GAMES[draw.__name__].builtin()
        for name, picture in draw(game, PAINTERS[game.id](game)).items():
            Path(__file__).with_name(f"{name}.{SUFFIX}").write_bytes(encode(picture))


if __name__ == "__main__":
    main()
