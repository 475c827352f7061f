"""The journeys that a panel offers, to be posted on the map."""

from collections.abc import Mapping

from render.kit.painter import Subject
from rules.amulet.events import Moved
from rules.amulet.terms import Place
from rules.amulet.travel import Go
from rules.amulet.world import World

Offers = Mapping[Place, tuple[str, Go]]
"""The destinations on offer, each with its letter if the panel gives it one."""


def offers_in(subject: Subject[World]) -> Offers:
    tags = dict(zip(subject.choices, (mark.tag for mark in subject.marks), strict=False))
    offers = {go.place: (tags.get(go, ""), go) for go in subject.choices if isinstance(go, Go)}
    for mark in subject.marks:
        moves = (e for e in mark.events if isinstance(e, Moved) and e.seat == subject.view.seat)
        if (move := next(moves, None)) and not offers.get(move.place, ("",))[0]:
            offers[move.place] = mark.tag, Go(move.place, move.coins, move.health)
    return offers
