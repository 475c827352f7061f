"""Who won, what decided it, and what stood out."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.engine.events import Record
from rules.core.engine.outcome import Outcome
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import goals
from rules.gargoyles.model.terms import Ending, RuleSet
from rules.gargoyles.text.happenings import Happening, happenings
from rules.gargoyles.text.scenarios import goal_text
from rules.gargoyles.text.sentences import Cast

_VICTORIES = {
    RuleSet.REAWAKENING: "The villains are defeated, and Coldstone is on the heroes' side.",
    RuleSet.TEMPTATION: "The Enslaved is free, and Demona is defeated.",
    RuleSet.INFORMATION: "Every disk is on the police building.",
    RuleSet.BATTLE: "Xanatos is defeated.",
}
_LOSSES = {
    Ending.DISKS_LOST: "The villains got every disk onto the Eyrie.",
    Ending.POLICE_FELL: "Two enemies reached the police building, and destroyed it.",
}


def _verdict(position: Position, outcome: Outcome, names: Names) -> str:
    world, winners = position.world, listed([names[seat] for seat in outcome.winners])
    if world.ending is Ending.VICTORY:
        return f"The heroes win: {winners}!"
    if winners:
        return f"{winners} wins as {position.pack.name(world.villain_side.role)}!"
    return "The villains win, and the heroes lose together."


def _reason(position: Position, told: Sequence[Happening], cast: Cast) -> str:
    world = position.world
    if world.ending is Ending.VICTORY:
        return _VICTORIES[position.pack.rule_set(world)]
    if world.ending in _LOSSES:
        return _LOSSES[world.ending]
    fallen = [hero.id for hero in world.heroes() if hero.life == 0]
    by = (each.actor for each in told if ev.Defeated(fallen[0]) in each.results)
    foe = next(filter(None, by), "")
    to = f" to {position.pack.name(foe)}" if foe else ""
    return f"{listed([*map(cast, fallen)])} fell{to}, and one fallen hero loses the game."


def _feats(position: Position, told: Sequence[Happening], cast: Cast) -> Iterator[str]:
    heroes, dealt, defeats = position.pack.heroes, Counter[str](), 0
    for happening in told:
        for event in happening.results if happening.actor in heroes else ():
            if isinstance(event, ev.Damaged) and event.figure not in heroes:
                dealt[happening.actor] += event.amount
            defeats += isinstance(event, ev.Defeated) and event.figure not in heroes
    if dealt:
        most = max(dealt.values())
        best = listed([cast(hero) for hero in dealt if dealt[hero] == most])
        felled = f" and defeated {count(defeats, 'foe')}" if defeats else ""
        if len(dealt) == 1:
            yield f"{best} dealt all of the heroes' damage, {most}{felled and ','}{felled}."
        else:
            yield f"The heroes dealt {dealt.total()} damage{felled}; {best} dealt the most, {most}."


def _deliveries(position: Position, told: Sequence[Happening], cast: Cast) -> list[str]:
    """Who brought in each disk that stayed at the police."""
    pack, by = position.pack, dict[str, str]()
    home = pack.city.squares_of(pack.table.home)
    for happening in told:
        if isinstance(slide := happening.lead, ev.ItemMoved) and slide.start:
            if slide.end not in home:
                by.pop(slide.item, None)
            elif slide.start not in home:
                by[slide.item] = happening.actor
    heroes = [f"{cast(hero)} ({disks})" for hero, disks in Counter(by.values()).items() if hero]
    return [f"Disks delivered: {listed(heroes)}."] if heroes else []


def ending(
    position: Position, outcome: Outcome, records: Sequence[Record], names: Names
) -> list[str]:
    world, told, cast = position.world, happenings(position, records), Cast(position, names)
    lines = [_verdict(position, outcome, names), _reason(position, told, cast)]
    if world.ending is not Ending.VICTORY:
        aims = (goal_text(position.pack, goal) for goal in goals(position) if not goal.feared)
        lines.append(f"How far the heroes got. {'. '.join(aims)}.")
    return [*lines, *(_deliveries(position, told, cast) or _feats(position, told, cast))]
