"""Who won, why, and what stood out."""

from collections.abc import Iterator, Sequence

from rules.amulet.model import events as ev
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ending, Letter, Mode, Place
from rules.amulet.play.omens import progress
from rules.amulet.play.scoring import Standing, standing
from rules.amulet.text import symbols
from rules.core.engine.events import Event
from rules.core.engine.outcome import Outcome
from rules.core.text.grammar import count, listed, points
from rules.core.text.words import Names


def _margin(first: Standing, second: Standing, rival: str) -> str:
    if first.power != second.power:
        return f"{points(first.power)} Power, to {rival}'s {points(second.power)}."
    level = f"Level with {rival} on {points(first.power)} Power"
    if first.gems != second.gems:
        return f"{level}; more gems, {first.gems} to {second.gems}."
    if first.coins != second.coins:
        return f"{level} and on gems; more coins, {first.coins} to {second.coins}."
    return f"{level}, on gems and on coins; the order of the characters decides."


def _contest(position: Position, outcome: Outcome, names: Names) -> Iterator[str]:
    first, second = outcome.scores[:2]
    yield f"{names[first.seat]} wins!"
    ranks = standing(position, first), standing(position, second)
    yield _margin(*ranks, names[second.seat])
    if best := max(first.lines, key=lambda line: line.points, default=None):
        yield f"{names[first.seat]}'s biggest share: {points(best.points)} Power for {best.label}."


def _unmet(position: Position, names: Names) -> str:
    world = position.world
    omens = [f"Omen {letter.name}" for letter in (Letter.A, Letter.B) if world.threatens(letter)]
    waiting = [name for name, player in zip(names, world.players, strict=True) if not player.kept]
    parts = [f"{listed(omens)} not lifted"] if omens else []
    if waiting and world.mode is not Mode.HIDDEN:
        parts.append(f"no Oath fulfilled by {listed(waiting, 'or')}")
    return ", and ".join(parts)


def _defeat(position: Position, events: Sequence[Event], names: Names) -> str:
    world, pack = position.world, position.pack
    fights = [event for event in events if isinstance(event, ev.Fought)]
    fallen = [names[event.seat] for event in events if isinstance(event, ev.KnockedOut)]
    match world.ending:
        case Ending.ESTATE:
            left = count(len(world.lurking(Place.ESTATE)), "monster")
            return f"Evening ended with {left} still at the {pack.name(Place.ESTATE)}"
        case Ending.LEGEND_MISSED if fights:
            legend, name = pack.name(fights[-1].monster), names[fights[-1].seat]
            return f"the {legend} survived, as {name} left a weak spot open"
        case Ending.LEGEND_MISSED:
            return "a legend survived its fight"
        case Ending.LEGENDS_LEFT:
            return f"the last round began with {count(len(world.legends), 'legend')} yet to come"
        case Ending.KNOCKOUTS:
            whose = f", {fallen[-1]}'s," if fallen else ""
            return f"knockout number {progress(position, Letter.C)[0]}{whose} was one too many"
    return f"time ran out with {_unmet(position, names)}"


def _achieved(position: Position) -> str:
    world = position.world
    sections, legends = (symbols.omen_progress(position, letter) for letter in (Letter.A, Letter.B))
    kept = sum(player.kept for player in world.players)
    oaths = f"{kept} of {count(len(world.players), 'Oath')}"
    return f"By round {world.round}: {sections} complete, {legends} beaten, {oaths} fulfilled."


def _team(
    position: Position, outcome: Outcome, events: Sequence[Event], names: Names
) -> Iterator[str]:
    world, winners = position.world, [names[seat] for seat in outcome.winners]
    if world.ending is not Ending.WON:
        losers = "The team loses" if names[1:] else f"{names[0]} loses"
        yield f"{losers}: {_defeat(position, events, names)}."
    elif winners:
        yield f"{listed(winners)} {'win' if winners[1:] else 'wins'}!"
        others = [name for seat, name in enumerate(names) if seat not in outcome.winners]
        lifted = "All three Omens are lifted"
        yield f"{lifted}, but {listed(others)} fulfilled no Oath." if others else f"{lifted}."
    else:
        yield "Everyone loses: the Omens were lifted before anyone had fulfilled an Oath."
    yield _achieved(position)


def _feats(position: Position, events: Sequence[Event], names: Names) -> Iterator[str]:
    pack = position.pack
    slain = [event for event in events if isinstance(event, ev.Fought) and event.result.slain]
    for seat, name in enumerate(names):
        if legends := [e.monster for e in slain if e.seat == seat and e.monster in pack.legends]:
            kind = "legends" if legends[1:] else "legend"
            yield f"{name} slew the {kind} {symbols.names_of(pack, legends)}."
    hauls = [sum(event.seat == seat for event in slain) for seat in range(len(names))]
    if most := max(hauls):
        best = listed([name for name, haul in zip(names, hauls, strict=True) if haul == most])
        yield (
            f"Most monsters slain: {best}, with {most}."
            if names[1:]
            else f"Monsters slain: {most}."
        )


def ending(
    position: Position, outcome: Outcome, events: Sequence[Event], names: Names
) -> list[str]:
    if position.world.cooperative:
        verdict = _team(position, outcome, events, names)
    else:
        verdict = _contest(position, outcome, names)
    return [*verdict, *_feats(position, events, names)]
