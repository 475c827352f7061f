"""A rough copy of the game, in which a turn costs far less than a real one.

Each card has a fixed price for each hero, and a turn only adds to its player's lead and rearranges
the ring. It leaves out what is rare: Tumbles, skips, gifts, trades, redraws and second laps.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from rules.kingdom.computer.prospects import Prices, Room
from rules.kingdom.model import actions as does
from rules.kingdom.model import effects as fx
from rules.kingdom.model.powers import RaiseNumeral, TwoWay
from rules.kingdom.model.terms import CARDS_IN_RING, Kind, Trigger, Way

Card = Sequence[Room]
"""By seat."""
Ring = list[Card | int]
"""Cards, and heroes by seat. It may start anywhere."""


class Play(NamedTuple):
    """One way to play an Action card."""

    action: str
    does: does.AnyAction
    step: int
    """1 for clockwise, and -1 for counterclockwise."""
    rival: int
    """The one whom it names, if it names any."""
    bonus: float
    """What it adds wherever it leads."""
    meetings: dict[tuple[bool, bool], float]
    """What it adds, by whether it passes a rival and whether it lands by one."""


class Turn(NamedTuple):
    gain: float
    line: Ring
    """The ring before the turn, listed in the direction of the play."""
    changes: dict[int, int | None]
    """By place in the line: the hero who is now there, or None for a gap."""


def _bonus(prices: Prices, action: does.AnyAction) -> float:
    if isinstance(action, does.Rest):
        return action.coins + prices.effect(fx.Heal(action.count))
    return action.count if isinstance(action, does.Switch | does.Shove) else 0


def plays(prices: Prices, action: str) -> Iterator[Play]:
    pack, hero = prices.position.pack, prices.hero
    card = pack.actions[action]
    two_way = card.arrows and pack.has_power(hero, TwoWay)
    ways = list(Way) if two_way else [arrow.way for arrow in card.arrows] or [Way.CLOCKWISE]
    numerals = range(len(pack.raisings[action]) if pack.has_power(hero, RaiseNumeral) else 0)
    for numeral in (None, *numerals):
        face = pack.as_played(action, numeral)
        abilities = face.abilities + prices.held()
        meetings = {
            (False, False): 0.0,
            (True, False): prices.fired(abilities, Trigger.JUMP),
            (False, True): prices.fired(abilities, Trigger.BESIDE),
            (True, True): prices.fired(abilities, Trigger.JUMP, Trigger.BESIDE),
        }
        for way in ways:
            for rival in prices.rivals if does.names_rival(face.does) else prices.rivals[:1]:
                yield Play(action, face.does, way.step, rival, _bonus(prices, face.does), meetings)


def _line(ring: Ring, seat: int, step: int) -> Ring:
    at = ring.index(seat)
    return ring[at:] + ring[:at] if step > 0 else ring[at::-1] + ring[:at:-1]


def _switched(ring: Ring, seat: int, rival: int) -> Ring:
    changed, mine, theirs = list(ring), ring.index(seat), ring.index(rival)
    changed[mine], changed[theirs] = rival, seat
    return changed


def _landing(line: Ring, seat: int, at: int, play: Play, *, jumped: bool) -> float:
    """What comes of the neighbours. The start of the line is empty by now."""
    gain, met = 0.0, False
    for near in (line[at - 1 or -1], line[(at + 1) % len(line) or 1]):
        if isinstance(near, int):
            met = True
        else:
            gain += near[seat].beside
    return gain + play.meetings[jumped, met]


def _walk(line: Ring, seat: int, play: Play, move: does.Move, seek: Kind | None = None) -> Turn:
    gain, left, jumped = 0.0, min(move.count, CARDS_IN_RING), 0
    changes: dict[int, int | None] = {0: None}
    for at in range(1, len(line)):
        if isinstance(card := line[at], int):
            jumped = jumped or at
            continue
        room = card[seat]
        if seek is None or seek is room.kind:
            left -= 1
        if room.stop or not left:
            changes[at] = seat
            if move.bump and isinstance(rival := line[jumped], int) and jumped:
                changes[0], changes[jumped] = rival, None
            gain += room.claim + room.land + _landing(line, seat, at, play, jumped=bool(jumped))
            return Turn(gain, line, changes)
        gain += room.passing
        if room.kind in move.grab:
            gain += room.claim + (room.land if move.as_landed else 0)
            changes[at] = None
    return Turn(0, line, {})


_ONE_STEP = does.Move(1)


def _cards(line: Ring) -> list[tuple[int, Card]]:
    return [(at, card) for at, card in enumerate(line) if not isinstance(card, int)]


def _step_twice(line: Ring, seat: int, play: Play) -> Turn:
    (first, one), (second, two) = _cards(line)[:2]
    gain = one[seat].claim + one[seat].land + two[seat].claim + two[seat].land - one[seat].beside
    gain += _landing(line, seat, first, play, jumped=first > 1)
    gain += _landing(line, seat, second, play, jumped=second > first + 1)
    return Turn(gain, line, {0: None, first: None, second: seat})


def _shove(line: Ring, rival: int, kind: Kind | None) -> Turn:
    for at, card in _cards(line):
        if kind in (None, card[rival].kind):
            return Turn(-card[rival].claim / (len(card) - 1), line, {0: None, at: rival})
    return Turn(0, line, {})


def turn(ring: Ring, seat: int, play: Play) -> Turn:
    """Its gain is without the play's bonus."""
    match action := play.does:
        case does.Move():
            start = _switched(ring, seat, play.rival) if action.switch else ring
            return _walk(_line(start, seat, play.step), seat, play, action)
        case does.Seek():
            return _walk(_line(ring, seat, play.step), seat, play, _ONE_STEP, action.kind)
        case does.StepTwice():
            return _step_twice(_line(ring, seat, play.step), seat, play)
        case does.Whirl():
            cards = _cards(line := _line(ring, seat, play.step))
            (first, one), (last, two) = cards[0], cards[-1]
            return Turn(one[seat].claim + two[seat].claim, line, {first: None, last: None})
        case does.Switch():
            return Turn(0, _switched(ring, seat, play.rival), {})
        case does.Rest():
            return Turn(0, ring, {})
        case does.Shove():
            return _shove(_line(ring, play.rival, play.step), play.rival, action.kind)
        case _:
            assert_never(action)


def ring_after(taken: Turn, play: Play, deck: Iterator[Card]) -> Ring:
    ring = list(taken.line)
    for at, hero in taken.changes.items():
        ring[at] = next(deck) if hero is None else hero
    return ring[:: play.step]
