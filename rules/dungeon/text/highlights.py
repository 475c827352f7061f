"""What mattered in a turn: which lines a post has, and in what order."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from rules.core.engine.events import Record
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Command
from rules.dungeon.model.terms import SUPPORTS, Ability, Basic, Find, Twist, Verb
from rules.dungeon.model.world import PARTY, Piece, hero_tag, index_of, piece_of
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.text.blows import in_turn, relief
from rules.dungeon.text.cards import invasion_text
from rules.dungeon.text.deeds import Deeds
from rules.dungeon.text.episodes import (
    HARMS,
    Episode,
    by_side,
    cancelled,
    effects_of,
    episodes,
    felt_by,
    victims,
)
from rules.dungeon.text.fallen import has_fallen, way_back
from rules.dungeon.text.monster_attacks import blockers, by_line, by_monster, by_victim, rebounded
from rules.dungeon.text.naming import FINDS, sentence

MOST_ATTACK_LINES = 6
"""Lines of monsters' attacks in a turn."""
ALLOWED = {
    Verb.MOVE: "move",
    Verb.RUN: "run",
    Verb.SPAWN: "spawn",
    Verb.VIGOR: "recover",
    Verb.UNIQUE: "use special actions",
}


def _deed(episode: Episode) -> ev.Used | None:
    """A Run is told as part of its move."""
    return episode.used if episode.used and episode.used.action != Basic.RUN else None


def _mover(episode: Episode) -> str | None:
    """Who it is, if the episode is only about getting somewhere."""
    event = episode.opening
    moving = isinstance(event, ev.Moved | ev.StoodUp | ev.Waited | ev.Used) and not _deed(episode)
    return event.model if moving and isinstance(event, ev.ModelEvent) else None


def _fallen(group: Sequence[Episode]) -> list[str]:
    gone = (event.model for event in effects_of(group) if isinstance(event, ev.Destroyed))
    return [tag for tag in gone if piece_of(tag) is Piece.HERO]


def _is_quiet(episode: Episode) -> bool:
    """In the monsters' turn, it has no line and so parts no others."""
    plain = by_monster(episode) or _mover(episode) or isinstance(episode.opening, ev.CommandDrawn)
    return bool(plain) and not any(isinstance(event, HARMS) for event in episode.effects)


def _toughness(found: Sequence[Episode]) -> dict[Episode, ev.Healed]:
    """The episodes in which a model only heals itself."""
    cures = {}
    for episode in found:
        match episode.records:
            case [Record(event=ev.Healed() as cure, cause=cause)] if not episode.opening:
                if cause.source == Ability.TOUGH:
                    cures[episode] = cure
    return cures


def _routine(found: Sequence[Episode]) -> set[Episode]:
    """A Hero's self-healing is told only where the post's hearts would not add up without it."""
    hurt = {event.model for event in effects_of(found) if isinstance(event, ev.Wounded)}
    cures = _toughness(found).items()
    idle = (e for e, cure in cures if piece_of(cure.model) in PARTY and cure.model not in hurt)
    return {*cancelled(found), *idle}


def _is_latest(position: Position, turn: Sequence[Episode], found: Sequence[Episode]) -> bool:
    """Whether this is a whole turn of the monsters', since which no Hero has acted."""
    world = position.world
    if not (turn and world.living and isinstance(turn[0].opening, ev.ConsulBegan)):
        return False
    after = [episode.opening for episode in found[found.index(turn[-1]) + 1 :]]
    if not after:
        return bool(world.consul)
    return after[0] == ev.HeroesBegan(world.round) and not (world.pair or world.consul)


class _Highlights(Deeds):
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
        if fallen := _fallen(turn):
            yield f"☠️ {self.all_of(fallen)} fell"

    def _potions(self, author: str, filled: Sequence[str]) -> str:
        """The winner's own need no name."""
        potions = f"{len(filled)} potions" if filled[1:] else "a potion"
        if not (others := [tag for tag in filled if tag != author]):
            return potions
        if author in filled:
            return f"{potions} ({len(others)} for {self.all_of(others)})"
        return f"{potions} for {self.all_of(others)}"

    def _gifts(self, group: Sequence[Episode], turn: Sequence[Episode]) -> Iterator[str]:
        """All that one model's dice gave is told once, after the last such roll."""
        author = group[0].author
        lucky = [episode for episode in turn if episode.author == author and episode.gifts]
        if lucky and lucky[-1] in group:
            gifts = [gift for each in lucky for gift in each.gifts]
            cures = [gift for gift in gifts if isinstance(gift, ev.Healed)]
            own = {cure.model for cure in cures} == {author}
            healed = f"them of {relief(cures)}" if own else self.healing(cures)
            gains = [f"healed {healed}"] if cures else []
            if filled := [hero_tag(g.seat) for g in gifts if isinstance(g, ev.PotionGained)]:
                gains.append(f"won {self._potions(author, filled)}")
            yield f"💚 {self.all_of([author])}'s lucky dice {in_turn(gains)}"

    def _drops(self, group: Sequence[Episode]) -> Iterator[str]:
        for event in effects_of(group):
            if isinstance(event, ev.Dropped) and event.find in (Find.COIN, Find.KEY):
                yield f"A {FINDS[event.find]} dropped, for a Hero to pick up"

    def _find(self, card: str) -> str:
        return ("" if card in self.pack.gear else "a pet ") + self.pack.name(card)

    def _loot(self, turn: Sequence[Episode]) -> Iterator[str]:
        openings = [episode.opening for episode in turn]
        taken = [each for each in openings if isinstance(each, ev.Equipped)]
        shares = []
        for seat in sorted({each.seat for each in taken}):
            cards = [self._find(each.card) for each in taken if each.seat == seat]
            shares.append(f"{self.names[seat]} got {listed(cards)}")
        if shares:
            yield f"🎁 Loot: {'; '.join(shares)}"
        elif not any(isinstance(each, ev.Discarded) for each in openings):
            drawn = (card for each in openings if isinstance(each, ev.Drew) for card in each.cards)
            if found := [*map(self._find, drawn)]:
                yield f"🎁 The party found {listed(found)}, to be shared out"

    def heroes(self, turn: Sequence[Episode]) -> Iterator[str]:
        """A model's moves are told only if it did nothing else, but standing up always is."""
        deeds = [used for episode in turn if (used := _deed(episode))]
        told = {used.model for used in deeds}
        lone = len(deeds) == 1 and all(_deed(each) or _mover(each) for each in turn)
        rises = [e for e in turn if isinstance(e.opening, ev.StoodUp) and _mover(e) in told]
        kept = [e for e in turn if e.records or _mover(e) not in told or e in rises]
        for _, same in groupby(kept, self._likeness):
            group = list(same)
            if used := _deed(group[0]):
                yield self.action(used, group, with_roll=lone)
                yield from self._drops(group)
                yield from self._gifts(group, turn)
                continue
            if (tag := _mover(group[0])) and tag not in told:
                told.add(tag)
                yield self._travels(turn, tag)
            elif tag and group[0] in rises:
                yield f"{self.who(tag)} stood up from a knockdown"
            yield from self.news(group[0], turn)
            yield from self._drops(group)
        yield from self._falls(turn)
        yield from self._loot(turn)

    def decisions(self, records: Sequence[Record]) -> Iterator[str]:
        """Those that change nothing are news only where there is no other."""
        for record in records:
            match record.event:
                case ev.Discarded():
                    yield "The party gave up its spare loot"
                case ev.LootKept():
                    yield "The party kept its spare loot for later"
                case ev.HeroesBegan(round=1):
                    yield "The party entered the dungeon"
                case ev.Healed() as cure:
                    yield self.recovery(cure)
                case ev.FormKept(model=model):
                    yield f"{self.who(model)} chose not to change form"
                case ev.CoinsKept(seat=seat):
                    yield f"{self.who(hero_tag(seat))} chose not to spend a princess coin"

    def _likeness(self, episode: Episode) -> Hashable:
        """A party model's attacks are told together, as are a kind's uses of one action."""
        if not (used := _deed(episode)):
            return id(episode)
        action = self.pack.actions[used.action]
        if piece_of(used.model) in PARTY and used.owner is None and action.offensive:
            return used.model
        own = used.targets if used.action in SUPPORTS else used.owner
        return self.position.world.roster.get(used.model, used.model), used.action, own

    def _rebounds(self, attacks: Sequence[Episode]) -> str:
        who = self.all_of([tag for episode in attacks for tag in blockers(episode)])
        results = self.results([felt_by(episode, None) for episode in attacks])
        return f"🛡️ {who} blocked, and the rebound {in_turn(results)}"

    def _attack_line(self, blows: Sequence[Episode]) -> str:
        who, fallen = self.all_of([each.author for each in blows]), self.all_of(_fallen(blows))
        if not (results := in_turn(self.results(blows))):
            return ""
        return f"☠️ {who} {results}: {fallen} fell" if fallen else f"😈 {who} {results}"

    def _commands(self, turn: Sequence[Episode]) -> list[Command]:
        drawn = (episode.opening for episode in turn)
        return [self.pack.commands[e.card] for e in drawn if isinstance(e, ev.CommandDrawn)]

    def _why_no_attack(self, turn: Sequence[Episode]) -> str:
        """Why no monster attacked."""
        openings = [episode.opening for episode in turn]
        verbs = [verb for card in self._commands(turn)[-1:] for verb, _ in card.commands]
        moved = any(isinstance(each, ev.Moved) for each in openings)
        if moved and verbs[-2:] in ([Verb.FIGHT, Verb.MOVE], [Verb.FIGHT, Verb.RUN]):
            return "😈 Monsters had no attacker in range, and then moved"
        if Verb.FIGHT in verbs or Twist.RELENTLESS in self.position.world.twists:
            return f"😈 Monsters{' moved, but' if moved else ''} had no attacker in range"
        allowed = listed([ALLOWED[verb] for verb in verbs])
        reason = f": this round's card only let them {allowed}" if verbs else ""
        return f"😈 Monsters did not attack{reason}"

    def _out_of_reach(self, turn: Sequence[Episode], aimed: Sequence[str]) -> str | None:
        """The hunted Hero, if only others were attacked (SD-212) and the ranking has held since."""
        if _fallen(turn) or any(isinstance(event, ev.WrathGained) for event in effects_of(turn)):
            return None
        prey = by_wrath(self.position)[0].id
        plain = (used for e in turn if by_monster(e) and (used := e.used))
        struck = (tag for used in plain if used.action == Basic.MELEE for tag in used.targets)
        return prey if prey not in aimed and Piece.HERO in map(piece_of, struck) else None

    def _blocks(self, turn: Sequence[Episode]) -> Iterator[str]:
        rolls = [event for event in effects_of(turn) if isinstance(event, ev.Rolled) and event.foe]
        if rolls and all(rolled.won for rolled in rolls):
            yield f"🛡️ {self.all_of([rolled.model for rolled in rolls])} blocked every attack"
        elif rolls:
            yield "🛡️ The monsters' attacks hurt nobody"

    def _strikes(self, attacks: Sequence[Episode], *, crowded: bool) -> Iterator[str]:
        for run in [attacks] if crowded else [list(run) for _, run in groupby(attacks, rebounded)]:
            rebounds = [*filter(rebounded, run)]
            yield from map(
                self._attack_line, by_victim(run) if crowded or rebounds else by_line(run)
            )
            if rebounds:
                yield self._rebounds(rebounds)

    def _invasions(self, events: Sequence[ev.Invaded]) -> Iterator[str]:
        alike: dict[tuple[str, str], list[str]] = {}
        for each in events:
            kind = self.position.world.roster[each.model]
            alike.setdefault((kind, each.hero), []).append(each.model)
        for (kind, hero), tags in alike.items():
            harm = invasion_text(self.pack, self.pack.models[kind], brief=True)
            who, host = self.all_of(tags), self.all_of([hero])
            cure = f"who must swat {'them' if tags[1:] else 'it'} off"
            yield f"😈 {who} climbed onto {host}, {cure} ({harm} until then)"

    def _self_healing(self, cures: Sequence[ev.Healed]) -> Iterator[str]:
        for what in dict.fromkeys(relief([cure]) for cure in cures):
            tags = [cure.model for cure in cures if relief([cure]) == what]
            yield f"💚 {self.all_of(tags)} self-healed {what}{' each' if tags[1:] else ''}"

    def monsters(self, turn: Sequence[Episode], *, latest: bool) -> Iterator[str]:
        """In the picture's order. Attacks too many to follow come last, added up by victim."""
        if cures := _toughness(turn):
            yield from self._self_healing([*cures.values()])
            turn = [episode for episode in turn if episode not in cures]
        attacks = [*filter(by_monster, turn)]
        invasions = [each.opening for each in turn if isinstance(each.opening, ev.Invaded)]
        aimed = [tag for episode in turn if episode.used for tag in episode.used.targets]
        fought = invasions or any(piece_of(tag) in PARTY for tag in aimed)
        if fought and any(card.meek for card in self._commands(turn)):
            yield "😈 This round's card sent the monsters after the Hero who had angered them least"
        elif latest and (prey := self._out_of_reach(turn, aimed)):
            yield f"😈 The monsters hunt {self.all_of([prey])}, who was out of reach"
        yield from self._invasions(invasions)
        told = [episode for episode in turn if not _is_quiet(episode)]
        if crowded := len([*by_line([*filter(by_monster, told)])]) > MOST_ATTACK_LINES:
            told.sort(key=by_monster)
        for _, same in groupby(told, lambda each: by_monster(each) or self._likeness(each)):
            group = list(same)
            if by_monster(group[0]):
                yield from self._strikes(group, crowded=crowded)
                yield from self._drops(group)
                continue
            if used := _deed(group[0]):
                yield self.action(used, group)
                yield from self._gifts(group, turn)
            else:
                yield from self.news(group[0], turn)
            yield from self._drops(group)
            yield from self._falls(group)
        yield from (self._attack_line([e]) for e in attacks if _is_quiet(e) and self._choked(e))
        if not any(victims(each) or rebounded(each) for each in attacks):
            yield from self._blocks(attacks)
        if turn and isinstance(turn[0].opening, ev.ConsulBegan) and not fought:
            yield self._why_no_attack(turn)


def highlights(position: Position, records: Sequence[Record], names: Names) -> list[str]:
    teller, lines = _Highlights(position, names), list[str]()
    found = episodes(records)
    routine = _routine(found)
    kept = [episode for episode in found if episode not in routine]
    for consul, turn in by_side(kept, ends_in_consul=bool(position.world.consul)):
        if consul:
            lines += filter(None, teller.monsters(turn, latest=_is_latest(position, turn, kept)))
        else:
            lines += filter(None, teller.heroes(turn))
    if any(has_fallen(position, index_of(tag)) for tag in _fallen(kept)):
        lines.append(f"🪙 {way_back(position)}")
    return [sentence([line]) for line in lines or teller.decisions(records)]
