"""What mattered in a turn, in a few lines: who did what to whom."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from rules.core.engine.events import Record
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.terms import ATTACKS, BOSSES, SUPPORTS, Ability, Basic
from rules.dungeon.model.world import PARTY, Piece, hero_tag, piece_of
from rules.dungeon.text import cards, naming
from rules.dungeon.text.blows import Blows, in_turn, is_backlash
from rules.dungeon.text.episodes import (
    HARMS,
    Episode,
    by_side,
    effects_of,
    episodes,
    felt_by,
    victims,
)
from rules.dungeon.text.naming import sentence
from rules.dungeon.text.teller import might_gain, shed

BASICS: dict[str, tuple[str, str]] = {
    Basic.BANDAGE: ("bandaged {}", "failed to bandage {}"),
    Basic.VIGOR: ("shook off {}", "failed to shake off {}"),
    Basic.SMASH: ("smashed a chest", ""),
    Basic.PICK_LOCK: ("picked a chest's lock", "failed to pick a chest's lock"),
    Basic.UNLOCK: ("unlocked a chest", ""),
    Basic.DISARM: ("disarmed a trap", "failed to disarm a trap"),
    Basic.EXPLORE: ("searched the room", ""),
    Basic.CONJURE: ("called a pet back", ""),
}
"""As each succeeds, and as it fails."""
MOST_NAMED = 2
"""Of monsters that only spawned."""


def _deed(episode: Episode) -> ev.Used | None:
    """A Run is told as part of its move."""
    return episode.used if episode.used and episode.used.action != Basic.RUN else None


def _mover(episode: Episode) -> str | None:
    """Who it is, if the episode is only about getting somewhere."""
    event = episode.opening
    moving = isinstance(event, ev.Moved | ev.StoodUp | ev.Waited | ev.Used) and not _deed(episode)
    return event.model if moving and isinstance(event, ev.ModelEvent) else None


def _failed(episode: Episode) -> bool:
    return any(isinstance(event, ev.Rolled) and not event.won for event in episode.effects)


class _Highlights(Blows):
    _missed: tuple[str, tuple[str, ...]] | None = None
    """The user and the targets of the action last told, if it missed."""

    def _basic(self, used: ev.Used, episode: Episode) -> str:
        for event in episode.effects:
            if isinstance(event, ev.Scavenged):
                return f"picked up a {naming.FINDS[event.find]}"
        phrase = BASICS.get(used.action, ("", ""))[_failed(episode)]
        if used.action not in (Basic.BANDAGE, Basic.VIGOR):
            return phrase
        return phrase.format("a wound" if used.model in used.targets else self.all_of(used.targets))

    def _boost(self, used: ev.Used) -> str:
        if not (others := [tag for tag in used.targets if tag != used.model]):
            return " for a short boost"
        own = ["themself"] if used.model in used.targets else []
        return f" to boost {listed([*own, *self.each_of(others)])}"

    def _action(self, used: ev.Used, group: Sequence[Episode], *, with_roll: bool = False) -> str:
        """A party model's uses of one action."""
        user, action = self.who(used.model), self.pack.actions[used.action]
        if used.action in SUPPORTS:
            tries = [episode for episode in group if not _failed(episode)] or group
            clauses = list(dict.fromkeys(self._basic(used, episode) for episode in tries))
        else:
            if used.owner is None:
                verb = f"used {action.name}"
            else:
                verb = f"{'threw' if action.offensive else 'drank'} {self.potion(used)}"
            clauses = [*self.results(group, [used.model]), *self.misses(group)]
            foes = [tag for tag in used.targets if piece_of(tag) not in PARTY]
            if not clauses:
                clauses = [f"{verb} on {self.all_of(foes)}" if foes else verb]
                if action.boon and not foes:
                    clauses[0] += self._boost(used)
                elif action.explores:
                    clauses[0] += " to search the room"
            elif used.action not in ATTACKS:
                clauses.insert(0, verb)
        rolls = [event for event in effects_of(group) if isinstance(event, ev.Rolled)]
        if with_roll and rolls and len(used.targets) == 1 and not group[0].gifts:
            clauses[-1] += f" (rolled {count(rolls[0].stars, 'star')}, {rolls[0].needed} needed)"
        retried = self._missed == (used.model, used.targets)
        self._missed = (used.model, used.targets) if self.misses(group) else None
        return f"{user} {'then ' if retried else ''}{in_turn(clauses)}"

    def _spawn(self, spawned: ev.Spawned, episode: Episode) -> str:
        models = spawned.models
        if spawned.point:
            some = self.all_of(models) if len(models) <= MOST_NAMED else f"{len(models)} monsters"
            spent = any(isinstance(event, ev.Destroyed) for event in episode.effects)
            cost = "its last heart" if spent else "a heart"
            point = naming.marked(self.position, spawned.point)
            return f"😈 {point} spent {cost} to bring back {some or 'nothing'}"
        rank = naming.rank_of(self.position, models[0])
        if rank in BOSSES:
            return f"{self.newcomer(models[0])} appeared"
        booty = rank and self.pack.models[self.position.world.roster[models[0]]].booty
        return f"👹 {self.who(models[0])} sprang from the chest" if booty else ""

    def _mishaps(self, episode: Episode) -> Iterator[str]:
        """What Fire, the ground or Tough did."""
        for record in episode.records:
            match event := record.event:
                case ev.Wounded(cause=cause):
                    yield f"{self.who(cause)} {in_turn(self.results([episode]))}"
                    return
                case ev.Afflicted(model=model, status=status) if piece_of(model) in PARTY:
                    ground = record.cause.source
                    why = f" from {self.pack.name(ground)}" if ground in self.pack.terrain else ""
                    yield f"{self.who(model)} caught {self.status(status)}{why}"
                case ev.Healed(model=model):
                    why = ", as every turn" if record.cause.source == Ability.TOUGH else ""
                    if isinstance(episode.opening, ev.Discarded):
                        why = ", for discarded equipment"
                    elif piece_of(record.cause.actor) is Piece.POINT:
                        why = f" by {self.who(record.cause.actor)}"
                    side = "" if piece_of(model) in PARTY else "😈 "
                    yield f"{side}{self.who(model)} was healed of {shed(event)}{why}"

    def _news(self, episode: Episode) -> Iterator[str]:
        pack = self.pack
        match event := episode.opening:
            case ev.DungeonBuilt():
                party = [hero_tag(seat) for seat in range(len(self.position.world.heroes))]
                yield f"The party: {self.all_of(party)}"
            case ev.CoinSpent(seat=seat, revived=revived):
                verb = "revive" if revived else "fully heal"
                yield f"🪙 The party spent a princess coin to {verb} {self.who(hero_tag(seat))}"
            case ev.Explored(card=card):
                found = "; ".join(cards.explore_effects(pack, pack.explore[card], full=False))
                yield f"🧭 The party explored a room: {found}"
            case ev.TrapFired(card=card):
                yield f"⚠️ The {pack.name(card)} trap {in_turn(self.results([episode])) or 'missed'}"
            case ev.Spawned():
                yield self._spawn(event, episode)
                cures = [each for each in episode.records if isinstance(each.event, ev.Healed)]
                yield from self._mishaps(Episode(event, cures))
            case ev.Shifted():
                side = "" if piece_of(event.model) in PARTY else "😈 "
                yield f"{side}{self.former(event)} changed {self.new_form(event)}"
            case ev.MightRose():
                yield f"💪 Elites and minions now {might_gain(event)}"
            case ev.PotionRefused(owner=owner):
                yield f"{self.who(hero_tag(owner))} kept their potion"
            case _:
                yield from self._mishaps(episode)

    def _travels(self, turn: Sequence[Episode], tag: str) -> str:
        own = [episode.opening for episode in turn if _mover(episode) == tag]
        ran = any(isinstance(event, ev.Used) for event in own)
        clauses = ["stood up"] if any(isinstance(event, ev.StoodUp) for event in own) else []
        if steps := sum(len(event.path) - 1 for event in own if isinstance(event, ev.Moved)):
            clauses.append(f"{'ran' if ran else 'moved'} {count(steps, 'square')}")
        elif ran:
            clauses.append("broke into a run")
        if not clauses and piece_of(tag) is Piece.PET:
            return ""
        return f"{self.who(tag)} {listed(clauses) or 'waited'}"

    def _falls(self, turn: Sequence[Episode]) -> Iterator[str]:
        gone = [event.model for event in effects_of(turn) if isinstance(event, ev.Destroyed)]
        if fallen := [tag for tag in gone if piece_of(tag) in PARTY]:
            yield f"☠️ {self.all_of(fallen)} fell"

    def _loot(self, turn: Sequence[Episode]) -> Iterator[str]:
        openings = [episode.opening for episode in turn]
        if takers := sorted({each.seat for each in openings if isinstance(each, ev.Equipped)}):
            yield f"🎁 New loot for {listed([self.names[seat] for seat in takers])}"
        elif found := [c for each in openings if isinstance(each, ev.Drew) for c in each.cards]:
            yield f"🎁 The party found {listed([*map(self.pack.name, found)])}"

    def heroes(self, turn: Sequence[Episode]) -> Iterator[str]:
        """A model's moves are told only if it did nothing else."""
        deeds = [used for episode in turn if (used := _deed(episode))]
        told = {used.model for used in deeds}
        lone = len(deeds) == 1 and all(_deed(each) or _mover(each) for each in turn)
        kept = [episode for episode in turn if episode.records or _mover(episode) not in told]
        for _, same in groupby(kept, self._likeness):
            group = list(same)
            if used := _deed(group[0]):
                yield self._action(used, group, with_roll=lone)
                continue
            if (tag := _mover(group[0])) and tag not in told:
                told.add(tag)
                yield self._travels(turn, tag)
            yield from self._news(group[0])
        yield from self._falls(turn)
        yield from self._loot(turn)

    def decisions(self, records: Sequence[Record]) -> Iterator[str]:
        """Those that change nothing are news only where there is no other."""
        for record in records:
            match record.event:
                case ev.HeroesBegan(round=1):
                    yield "The party entered the dungeon"
                case ev.FormKept(model=model):
                    yield f"{self.who(model)} chose not to change form"
                case ev.CoinsKept(seat=seat):
                    yield f"{self.who(hero_tag(seat))} chose not to spend a princess coin"

    def _likeness(self, episode: Episode) -> Hashable:
        """Uses of one action, by one Hero or one kind of monster, are told together."""
        if not (used := _deed(episode)):
            return id(episode)
        own = used.targets if used.action in SUPPORTS else used.owner
        return self.position.world.roster.get(used.model, used.model), used.action, own

    def _upon_monsters(self, used: ev.Used, group: Sequence[Episode]) -> str:
        """What monsters' actions did to their own side."""
        group = [felt_by(episode, None) for episode in group]
        users = [each.author for each in group if any(isinstance(e, HARMS) for e in each.effects)]
        if not (results := self.results(group, users)):
            return ""
        if any(map(is_backlash, effects_of(group))):
            results.insert(0, "missed")
        elif used.action != Basic.MELEE:
            results.insert(0, f"used {naming.action_name(self.pack, used.action)}")
        return f"😈 {self.all_of(users)} {in_turn(results)}"

    def _toll(self, victim: str, attacks: Sequence[Episode]) -> str:
        """All that the monsters did to one party model. Statuses do not matter to the fallen."""
        self._introduced.add(victim)
        who, events = self.all_of([each.author for each in attacks]), effects_of(attacks)
        if not any(isinstance(event, ev.Destroyed) for event in events):
            return f"😈 {who} {in_turn(self.results(attacks))}"
        wounds = sum(event.wounds for event in events if isinstance(event, ev.Wounded))
        name = self.who(victim)
        fallen = "it" if piece_of(victim) is Piece.PET else name
        return f"☠️ {who} hit {name} for {count(wounds, 'wound')}: {fallen} fell"

    def _blocks(self, turn: Sequence[Episode]) -> Iterator[str]:
        rolls = [event for event in effects_of(turn) if isinstance(event, ev.Rolled) and event.foe]
        if rolls and all(rolled.won for rolled in rolls):
            yield f"🛡️ {self.all_of([rolled.model for rolled in rolls])} blocked every attack"
        elif rolls:
            yield "🛡️ The monsters' attacks hurt nobody"

    def monsters(self, turn: Sequence[Episode]) -> Iterator[str]:
        """A victim's line comes where the last blow on it landed."""
        attacks = [each for each in turn if each.used and piece_of(each.author) not in PARTY]
        tolls: dict[str, list[Episode]] = {}
        last: dict[str, Episode] = {}
        for episode in attacks:
            for victim in victims(episode):
                tolls.setdefault(victim, []).append(felt_by(episode, victim))
                last[victim] = episode
        groups: dict[Hashable, list[Episode]] = {}
        for episode in turn:
            groups.setdefault(self._likeness(episode), []).append(episode)
        for episode in turn:
            yield from (self._toll(tag, tolls[tag]) for tag in tolls if last[tag] is episode)
            group = groups[self._likeness(episode)]
            if episode is not group[-1]:
                continue
            if not (used := _deed(episode)):
                yield from self._news(episode)
            elif piece_of(used.model) in PARTY:
                yield self._action(used, group)
            else:
                yield self._upon_monsters(used, group)
        if not tolls:
            yield from self._blocks(attacks)
        yield from self._falls([each for each in turn if each not in attacks])
        aimed = (tag for episode in turn if episode.used for tag in episode.used.targets)
        began = turn and isinstance(turn[0].opening, ev.ConsulBegan)
        if began and not any(piece_of(tag) in PARTY for tag in aimed):
            moved = len({each.opening.model for each in turn if isinstance(each.opening, ev.Moved)})
            quiet = f"{count(moved, 'monster')} moved; none" if moved else "No monster"
            yield f"😈 {quiet} attacked"


def highlights(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    teller, lines = _Highlights(position, names), list[str]()
    for consul, turn in by_side(episodes(records), ends_in_consul=bool(position.world.consul)):
        lines += filter(None, teller.monsters(turn) if consul else teller.heroes(turn))
    return [sentence([line]) for line in lines or teller.decisions(records)]
