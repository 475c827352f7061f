"""A post's legend: those who took part, and the few marks that do not explain themselves."""

from collections.abc import Sequence

from render.dungeon.board import legend, marks
from render.dungeon.board.things import things_in
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.board.window import Window
from render.kit.text import player_name, shortened
from rules.dungeon.model.world import Piece, index_of, piece_of

_SIZE = 44
_LONGEST_NAME = 240


def _name(trail: Trail, tag: str, names: Sequence[str]) -> legend.Entries:
    """A Hero goes by its player's, as on the plates and in the captions."""
    ((key, entry),) = legend.named(trail, tag).items()
    if piece_of(tag) is Piece.HERO:
        name = player_name(names[index_of(tag)], index_of(tag))
        return {tag: entry._replace(text=shortened(name, entry.style, _LONGEST_NAME))}
    return {key: entry}


def _in_view(trail: Trail, tags: Sequence[str], windows: Sequence[Window]) -> list[str]:
    known = (tag for tag in tags if tag in trail.places)
    return [tag for tag in known if any(window.shows(trail.places[tag]) for window in windows)]


def post_legend(
    trails: Sequence[Trail], windows: Sequence[Window], names: Sequence[str]
) -> legend.Entries:
    """If no monster fought or arrived, those in view are named. The rest shows if it fits."""
    last, tags, signs = trails[-1], dict[str, Trail](), legend.Entries()
    for trail in trails:
        tags |= dict.fromkeys(_in_view(trail, trail.actors(), windows), trail)
        for tag in _in_view(trail, trail.arrived, windows):
            ring = legend.ring_sign(marks.arrival(tag))
            signs |= legend.meaning(ring, "revived" if in_party(tag) else "new")
    for trail in trails:
        attacks = (pair for pair in trail.blows if any(map(in_party, pair)))
        others = [*(tag for pair in attacks for tag in pair), *trail.users]
        others += trail.walks if len(trail.walks) == 1 else ()
        tags |= dict.fromkeys(_in_view(trail, others, windows), trail)
    if all(map(in_party, tags)):
        tags |= dict.fromkeys(_in_view(last, [*last.walks, *last.places], windows), last)
    entries = legend.Entries()
    for tag in sorted(tags, key=lambda tag: not in_party(tag)):
        entries |= _name(tags[tag], tag, names)
    entries |= signs | legend.trap_reach(last.position, windows)
    for tag in _in_view(last, [*filter(in_party, last.places)], windows):
        entries |= _name(last, tag, names)
    for window in windows:
        for thing in things_in(last.position, window, legend.SIGN):
            if thing.tag not in last.position.world.chests:
                entries |= legend.meaning(thing.sprite, thing.name)
    return {key: e._replace(style=e.style._replace(size=_SIZE)) for key, e in entries.items()}
