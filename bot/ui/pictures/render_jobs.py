"""What the workers draw. All that goes in can be pickled, and all that comes out is encoded."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace
from PIL.Image import Image

from bot.workers.packed_game import MOST_CACHED_GAMES, PackedGame
from render.kit import replay
from render.kit.chart import score_chart
from render.kit.encoding import encode
from render.kit.painter import FINE, AnyPainter, Subject
from render.kit.sheet import draw_sheet
from rules.core.engine.formats import Part, upgraded
from rules.core.game import AnyGame

PictureKind = Literal["board", "overview", "hand", "panel"]

PANEL_SHRINK = 2
"""A panel's picture changes with nearly every tap, and a phone shows it smaller still."""


class RenderJob(Struct, frozen=True):
    """Who is to paint, and which game."""

    painter: type[AnyPainter]
    packed: PackedGame


class PackedSubject(Struct, frozen=True):
    """A subject, with its state apart: only the game's codec knows that one's class."""

    subject: Subject[Any]
    state: bytes

    @classmethod
    def of(cls, game: AnyGame, subject: Subject[Any]) -> Self:
        stateless = replace(subject, view=replace(subject.view, masked=None))
        return cls(stateless, game.codec.dump(subject.view.masked))

    def whole(self, game: AnyGame) -> Subject[Any]:
        view = replace(self.subject.view, masked=game.codec.load(self.state))
        return replace(self.subject, view=view)


@lru_cache(MOST_CACHED_GAMES)
def _painter(job: RenderJob) -> AnyPainter:
    return job.painter(job.packed.game())


def _paint(job: RenderJob, kind: PictureKind, subject: PackedSubject) -> Image:
    painter = _painter(job)
    image: Image = getattr(painter, kind)(subject.whole(painter.game))
    return image.reduce(PANEL_SHRINK) if kind == "panel" and not image.info.get(FINE) else image


def picture(job: RenderJob, kind: PictureKind, subject: PackedSubject) -> bytes:
    return encode(_paint(job, kind, subject))


def frame(job: RenderJob, subject: PackedSubject) -> bytes:
    return replay.frame_of(_paint(job, "board", subject))


def chart(packed: PackedGame, names: Sequence[str], states: Sequence[tuple[int, bytes]]) -> bytes:
    game = packed.game()
    loaded = (game.codec.load(upgraded(packed.kind, Part.STATE, *state)) for state in states)
    return encode(score_chart(names, [game.tallies(game.view(state, None)) for state in loaded]))


def sheet(job: RenderJob, cards: Sequence[str]) -> bytes:
    return encode(draw_sheet(_painter(job), cards, columns=2))
