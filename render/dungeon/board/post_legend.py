"""A post's key: its figures and its marks. Monsters that it has no room to name are faded."""

from collections.abc import Iterable, Sequence, Set
from functools import lru_cache

from render.dungeon.board import legend, marks
from render.dungeon.board.figures import Portrait, cross, faded, portrait_of
from render.dungeon.board.legend import SIGN, Entries, Entry, Key, meaning
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Window
from render.dungeon.cards.signs import burst, edged
from render.dungeon.theme import HEIGHT, HELP, NIGHT
from render.kit.colours import PAPER, WHITE
from render.kit.sprites import Sprite
from render.kit.text import player_name, shortened
from rules.core.text.grammar import count
from rules.dungeon.model.world import Piece, index_of, piece_of
from rules.dungeon.text.naming import GOALS

Cast = dict[str, Trail]
"""The models in view, each with a trail that knows it."""
_LONGEST_NAME = 200
_BLOWS = {Result.HIT: "hit", Result.MISS: "missed"}


def _name(trail: Trail, tag: str, names: Sequence[str]) -> Entries:
    """A Hero goes by its player's, as on the plates and in the captions."""
    ((key, entry),) = legend.named(trail, tag).items()
    if piece_of(tag) is Piece.HERO:
        name = player_name(names[index_of(tag)], index_of(tag))
        return {tag: entry._replace(text=shortened(name, entry.style, _LONGEST_NAME))}
    return {key: entry}


def _in_view(trail: Trail, windows: Sequence[Window]) -> list[str]:
    return [tag for tag, at in trail.places.items() if any(each.shows(at) for each in windows)]


def _fitted(
    cast: Cast, names: Sequence[str], title: Entries, tries: Iterable[tuple[Set[str], Entries]]
) -> tuple[Key, set[str]]:
    """Each try has the monsters to name and the signs. The other monsters are to be faded."""
    looks = {t: portrait_of(trail.position.pack, t, trail.kinds[t]) for t, trail in cast.items()}
    for busy, signs in tries:
        idle = {t for t in cast.keys() - busy if not in_party(t) and looks[t].rank not in GOALS}
        entries = dict(title)
        kinds = {looks[tag]: tag for tag in cast if tag not in idle}
        for tag in sorted(kinds.values(), key=lambda tag: not in_party(tag)):
            entries |= _name(cast[tag], tag, names)
        entries |= meaning(_likeness(looks[min(idle)]), "others") if idle else {}
        if (key := Key(entries | signs, {}, HEIGHT)).fits():
            break
    return key, idle


@lru_cache(maxsize=64)
def _likeness(look: Portrait) -> Sprite:
    return legend.on_floor(faded(look, 1, SIGN - 6))


def _arrivals(trail: Trail, seen: Iterable[str]) -> Entries:
    entries = Entries()
    for tag in (tag for tag in seen if tag in trail.arrived):
        ring = legend.ring_sign(marks.arrival(tag))
        entries |= meaning(ring, "revived" if in_party(tag) else "new")
    return entries


def _marks(trail: Trail, window: Window) -> Entries:
    entries, seen, shown = Entries(), _in_view(trail, [window]), [*marks.arrows(trail, window)]
    for *_, result in shown:
        stroke = marks.ARROWS[result]
        entries |= meaning(legend.arrow_sign(stroke._replace(rim=NIGHT)), _BLOWS[result])
    for tag in (tag for tag in seen if tag in trail.position.world.models):
        if trail.wounds[tag]:
            entries |= meaning(burst("−", SIGN), "wounds")
        elif trail.healed[tag]:
            entries |= meaning(burst("+", SIGN, HELP), "healed")
    if any(marks.fallen(trail, window)):
        entries |= meaning(cross(SIGN), "defeated")
    for tag, _ in marks.tracks(trail, window):
        entries |= meaning(legend.arrow_sign(marks.track(tag)), "moved")
    for look, _ in marks.origins(trail, shown):
        entries |= meaning(_likeness(look), "was here")
    return entries | _arrivals(trail, seen)


def _elsewhere(trail: Trail, tags: Sequence[str], window: Window, names: Sequence[str]) -> Entries:
    """An arrow toward each Hero, and one for all the monsters."""
    entries, monsters = Entries(), [tag for tag in tags if not in_party(tag)]
    for tag in (*filter(in_party, tags), *monsters[:1]):
        (entry,) = _name(trail, tag, names).values()
        who = entry.text if in_party(tag) else count(len(monsters), "monster")
        entries |= legend.pointer(window, trail.places[tag], f"{who} off-screen", PAPER)
    return entries


def board_key(
    trail: Trail, windows: Sequence[Window], names: Sequence[str]
) -> tuple[Key, set[str]]:
    """With the monsters to fade: after a fight, all that neither struck nor were struck."""
    seen, title = _in_view(trail, windows), Entries()
    if trail.monsters_turn:
        # The post may tell a Hero's turn too, of which this picture has nothing.
        words = "Monsters' turn:"
        title[words] = Entry(edged("monster-skull", SIGN - 8, WHITE), words, WHITE, legend.BOLD)
    signs = {key: sign for window in windows for key, sign in _marks(trail, window).items()}
    away = [tag for tag in trail.actors if tag in trail.places and tag not in seen]
    signs |= _elsewhere(trail, away, windows[0], names)
    things = legend.things(trail.position, windows)
    fighters = {tag for pair in trail.shown_blows for tag in pair}
    missed = (target for user, target in trail.attacks if in_party(user))
    busy = {*trail.actors, *missed}
    ranks = (busy, fighters) if fighters else ({*seen}, {*busy, *trail.vanguard})
    tries = [*((rank, signs | things) for rank in ranks), (ranks[1], signs)]
    # The plates name the Heroes.
    cast = {tag: trail for tag in seen if piece_of(tag) is not Piece.HERO}
    key, idle = _fitted(cast, names, title, tries)
    return key._replace(extra=things | legend.scenery(trail.position, windows)), idle


def scene_key(
    trails: Sequence[Trail], window: Window, names: Sequence[str]
) -> tuple[Key, set[str]]:
    """With the monsters to fade, if there are too many kinds. The captions explain the marks."""
    cast, busy, signs = Cast(), set[str](), Entries()
    for trail in trails:
        cast |= dict.fromkeys(seen := _in_view(trail, [window]), trail)
        busy |= {*trail.actors, *(tag for pair in trail.attacks for tag in pair)}
        signs |= _arrivals(trail, seen)
    things = legend.things(trails[0].position, [window]) | legend.things(trail.position, [window])
    tries = ({*cast}, signs | things), (busy, signs | things), (busy, signs)
    key, idle = _fitted(cast, names, {}, tries)
    if not key.fits():
        # The captions give a Hero's name with its token.
        unnamed = {tag: each for tag, each in cast.items() if piece_of(tag) is not Piece.HERO}
        key, idle = _fitted(unnamed, names, {}, tries)
    return key._replace(extra=things | legend.scenery(trail.position, [window])), idle
