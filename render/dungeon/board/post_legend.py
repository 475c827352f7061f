"""A post's key: its figures and its marks."""

from collections.abc import Iterable, Iterator, Sequence, Set

from render.dungeon.board import legend, marks
from render.dungeon.board.crowd import on_post, wears_ailments
from render.dungeon.board.figures import base_colour, pill, portrait, portrait_of
from render.dungeon.board.legend import SIGN, Entries, Entry, Key, meaning
from render.dungeon.board.things import token_sign
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Window
from render.dungeon.cards.signs import burst, edged, status_sign
from render.dungeon.theme import HEIGHT, NIGHT
from render.kit.colours import PAPER, WHITE
from render.kit.seats import seat_colour
from render.kit.signs import cross
from render.kit.text import player_name, shortened
from rules.core.text.grammar import count
from rules.dungeon.model.map.squares import base, union
from rules.dungeon.model.terms import Basic
from rules.dungeon.model.world import Piece, hero_tag, index_of, piece_of
from rules.dungeon.text.glossary import AILMENTS
from rules.dungeon.text.naming import FINDS, GOALS

Cast = dict[tuple[str, str], Trail]
"""The models in view, by tag and form, each with a trail that knows it so."""
_LONGEST_NAME = 200


def _called(trail: Trail, tag: str, names: Sequence[str]) -> str:
    """The party goes by its players, as on the plates and in the captions."""
    if not in_party(tag):
        return trail.position.pack.name(trail.kinds[tag])
    name = shortened(player_name(names[index_of(tag)], index_of(tag)), legend.BOLD, _LONGEST_NAME)
    return name if piece_of(tag) is Piece.HERO else f"{name}'s pet"


def _name(trail: Trail, tag: str, names: Sequence[str]) -> Entries:
    ((key, entry),) = legend.named(trail, tag).items()
    return {key: entry._replace(text=_called(trail, tag, names))}


def _in_view(trail: Trail, windows: Sequence[Window]) -> list[str]:
    return [tag for tag, at in trail.places.items() if any(each.shows(at) for each in windows)]


def _fitted(
    cast: Cast, names: Sequence[str], title: Entries, tries: Iterable[tuple[Set[str], Entries]]
) -> Key:
    """Each try has the monsters to name and the signs. Under a title, the monsters come first."""
    looks = {who: portrait_of(trail.position.pack, *who) for who, trail in cast.items()}
    for busy, signs in tries:
        entries = dict(title)
        kinds = {
            look: (tag, form)
            for (tag, form), look in looks.items()
            if tag in busy or in_party(tag) or look.rank in GOALS
        }
        for tag, form in sorted(kinds.values(), key=lambda who: in_party(who[0]) == bool(title)):
            entries |= _name(cast[tag, form], tag, names)
        for look in [look for look in looks.values() if look not in kinds][:1]:
            entries |= meaning(portrait(look, SIGN), "other monsters")
        if (key := Key(entries | signs, {}, HEIGHT)).fits():
            break
    return key


def _bases(trail: Trail, seen: Iterable[str]) -> Entries:
    entries = Entries()
    for tag in (tag for tag in seen if in_party(tag) and trail.places[tag].size > 1):
        entries |= meaning(
            legend.swatch(base_colour(seat_colour(index_of(tag)))), "a big Hero's squares"
        )
    return entries


def _covered(trail: Trail) -> int:
    return union(base(*place) for place in trail.places.values())


def _arrivals(trail: Trail, seen: Iterable[str]) -> Entries:
    entries = Entries()
    for tag in (tag for tag in seen if tag in trail.arrived):
        ring = legend.ring_sign(marks.arrival(tag))
        entries |= meaning(ring, "revived" if in_party(tag) else "new")
    return entries


def _side_signs(trail: Trail, window: Window) -> Entries:
    entries = Entries()
    for thing in marks.drops(trail, window, SIGN):
        entries |= meaning(thing.sprite, thing.name)
    for caught in marks.new_ailments(trail, window):
        entries |= meaning(status_sign(caught.status, SIGN - 4), AILMENTS[caught.status].state)
    for _, find in marks.finds(trail, window):
        entries |= meaning(token_sign(find, None, SIGN), f"{FINDS[find]} picked up")
    return entries


def _chests(trail: Trail, window: Window, names: Sequence[str]) -> Entries:
    entries = Entries()
    for used in marks.chests_opened(trail, window):
        verb = "smashed" if used.action == Basic.SMASH else "opened"
        words = f"{_called(trail, used.model, names)} {verb} a chest"
        entries |= meaning(marks.opened_chest(SIGN), words)
    return entries


def _ailments(trail: Trail, seen: Iterable[str]) -> Entries:
    """Those that are worn as badges."""
    entries, position = Entries(), trail.position
    for model in filter(None, map(position.world.models.get, seen)):
        if (model.statuses or model.invaders) and wears_ailments(position, model):
            for status in model.statuses:
                entries |= meaning(status_sign(status, SIGN - 4), AILMENTS[status].state)
            if clinging := on_post(position, model, ()).clinging:
                entries |= meaning(portrait(clinging, SIGN - 10), "clinging on")
    return entries


def _numbers(trail: Trail, seen: Iterable[str]) -> Entries:
    """The sign is a number that is in view."""
    position = trail.position
    for tag in seen:
        model = position.world.models.get(tag)
        figure = model and on_post(position, model, trail.cast)
        if figure and figure.number and figure.portrait.rank not in GOALS:
            return meaning(pill(str(figure.number), 34), "which monster")
    return {}


def _marks(trail: Trail, window: Window, names: Sequence[str]) -> Entries:
    """Without names, they do not say whose they are."""
    entries, seen, shown = Entries(), _in_view(trail, [window]), [*marks.arrows(trail, window)]
    for user, *_, result in shown:
        stroke = marks.ARROWS[result]
        word = "hit" if result is Result.HIT else "missed" if in_party(user) else "blocked"
        entries |= meaning(legend.arrow_sign(stroke._replace(rim=NIGHT)), word)
    by = f" by {_called(trail, trail.striker, names)}" if trail.striker and names else ""
    if any(trail.shown_wounds[tag] for tag in seen if tag in trail.position.world.models):
        entries |= meaning(burst("−1", SIGN), f"wounds{by}")
    if any(marks.fallen(trail, window)):
        all_struck = all(
            trail.struck[each.model] == trail.wounds[each.model] for each in trail.fallen
        )
        heroes = any(piece_of(each.model) is Piece.HERO for each in trail.fallen)
        entries |= meaning(
            cross(SIGN), f"{'felled' if heroes else 'destroyed'}{by if all_struck else ''}"
        )
    for tag, _ in marks.tracks(trail, window):
        who = names and (_called(trail, tag, names) if in_party(tag) else "a monster")
        verb = "burrowed" if trail.burrowed(tag) else "moved"
        entries |= meaning(legend.arrow_sign(marks.track(tag)), f"{who} {verb}" if who else verb)
    return entries | _arrivals(trail, seen)


def _elsewhere(trail: Trail, tags: Sequence[str], window: Window, names: Sequence[str]) -> Entries:
    """An arrow toward each Hero, and one for all the monsters."""
    entries, monsters = Entries(), [tag for tag in tags if not in_party(tag)]
    for tag in (*filter(in_party, tags), *monsters[:1]):
        who = _called(trail, tag, names) if in_party(tag) else count(len(monsters), "monster")
        entries |= legend.pointer(window, trail.places[tag], f"out of view: {who}", PAPER)
    return entries


def board_key(
    trail: Trail,
    windows: Sequence[Window],
    names: Sequence[str],
    next_seat: int | None = None,
    *,
    ringed: bool = False,
) -> Key:
    """`ringed` says whether any attacker has a ring."""
    seen, title = _in_view(trail, windows), Entries()
    if trail.monsters_turn:
        # The post may tell a Hero's turn too, of which this picture has nothing.
        words = "After monsters' turn"
        title[words] = Entry(edged("monster-skull", SIGN - 8, WHITE), words, WHITE, legend.BOLD)
    away = [tag for tag in trail.actors if tag in trail.places and tag not in seen]
    pointers = _elsewhere(trail, away, windows[0], names)
    if ringed:
        pointers = meaning(legend.ring_sign(marks.ATTACKER), "attacker") | pointers
    notes = Entries()
    if next_seat is not None and (hero := hero_tag(next_seat)) not in seen:
        notes |= _elsewhere(trail, [hero] if hero in trail.places else [], windows[0], names)
    for window in windows:
        notes |= _side_signs(trail, window) | _chests(trail, window, names)
    notes |= _ailments(trail, seen)
    things = legend.things(trail.position, windows, _covered(trail))
    fighters = {tag for pair in trail.shown_blows for tag in pair}
    missed = (target for user, target in trail.attacks if in_party(user))
    busy = {*trail.actors, *missed}
    fewest = fighters or {*busy, *trail.vanguard}

    def signs(whose: Sequence[str]) -> Entries:
        marked = (_marks(trail, window, whose) for window in windows)
        return {key: sign for each in marked for key, sign in each.items()} | pointers

    def tries() -> Iterator[tuple[Set[str], Entries]]:
        full = signs(names)
        yield from ((rank, full | notes | things) for rank in ({*seen}, busy | fewest, fewest))
        yield fewest, full | notes
        yield fewest, full
        yield fewest, signs(())

    # The plates name the Heroes.
    cast = {(tag, trail.kinds[tag]): trail for tag in seen if piece_of(tag) is not Piece.HERO}
    key = _fitted(cast, names, title, tries())
    extra = notes | things | _numbers(trail, seen) | _bases(trail, seen)
    return key._replace(extra=extra | legend.scenery(trail.position, windows))


def scene_key(
    trails: Sequence[Trail], window: Window, names: Sequence[str], *, ringed: bool = False
) -> Key:
    """The captions explain most marks. `ringed` says whether any attacker has a ring."""
    cast, busy, notes, numbers = Cast(), set[str](), Entries(), Entries()
    signs = meaning(legend.ring_sign(marks.ATTACKER), "attacker") if ringed else {}
    for trail in trails:
        seen = _in_view(trail, [window])
        cast |= {(tag, trail.kinds[tag]): trail for tag in seen}
        busy |= {*trail.actors, *(tag for pair in trail.attacks for tag in pair)}
        signs |= _arrivals(trail, seen)
        notes |= _side_signs(trail, window) | _ailments(trail, seen)
        numbers |= _numbers(trail, seen)
    things = Entries()
    for each in (trails[0], trail):
        things |= legend.things(each.position, [window], _covered(each))
    tries = ({tag for tag, _ in cast}, signs | things), (busy, signs | things), (busy, signs)
    key = _fitted(cast, names, {}, tries)
    if not key.fits():
        # The captions give a Hero's name with its token.
        unnamed = {who: each for who, each in cast.items() if piece_of(who[0]) is not Piece.HERO}
        key = _fitted(unnamed, names, {}, tries)
    extra = notes | things | numbers | _bases(trail, seen)
    return key._replace(extra=extra | legend.scenery(trail.position, [window]))
