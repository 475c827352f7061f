"""Which of the monsters' attacks share a line of a post."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rules.dungeon.model import events as ev
from rules.dungeon.model.world import PARTY, piece_of
from rules.dungeon.text.blows import is_backlash
from rules.dungeon.text.episodes import HARMS, Episode, effects_of, felt_by, victims


def blockers(episode: Episode) -> Iterator[str]:
    """Those off whom a monster's blow rebounded."""
    for rolled, wounded in pairwise(episode.effects):
        if isinstance(rolled, ev.Rolled) and is_backlash(wounded):
            yield rolled.model


def rebounded(episode: Episode) -> bool:
    return any(blockers(episode))


def by_monster(episode: Episode) -> bool:
    return bool(episode.used) and piece_of(episode.author) not in PARTY


def _only_wounded(group: Sequence[Episode]) -> str | None:
    """The one victim of these attacks, if they did nothing but wound it."""
    harms = [event for event in effects_of(group) if isinstance(event, HARMS)]
    hurt = {event.model if isinstance(event, ev.Wounded) else None for event in harms}
    return hurt.pop() if len(hurt) == 1 else None


def by_line(attacks: Sequence[Episode]) -> Iterator[list[Episode]]:
    """The blows of each line. Attackers in a row share one only if all wounded one same victim."""
    runs = [list(own) for _, own in groupby(attacks, lambda episode: episode.author)]
    for _, alike in groupby(runs, lambda run: _only_wounded(run) or id(run)):
        yield [episode for run in alike for episode in run]


def by_victim(attacks: Sequence[Episode]) -> Iterator[list[Episode]]:
    for tag in dict.fromkeys(victim for episode in attacks for victim in victims(episode)):
        yield [felt_by(episode, tag) for episode in attacks if tag in victims(episode)]
    own = (felt_by(episode, None) for episode in attacks if not rebounded(episode))
    yield [each for each in own if any(isinstance(event, HARMS) for event in each.effects)]
