"""The whole account: a line for each thing done, with all that came of it."""

from collections.abc import Iterator, Sequence

from rules.core.engine.events import Event, Record
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import Ability, Basic, Verb
from rules.dungeon.model.world import PARTY, Piece, hero_tag, piece_of
from rules.dungeon.text import cards, naming
from rules.dungeon.text.dice import roll_text
from rules.dungeon.text.episodes import Episode, episodes
from rules.dungeon.text.naming import sentence
from rules.dungeon.text.teller import Teller, might_gain, shed

BASICS: dict[str, str] = {
    Basic.RUN: "runs, for double movement",
    Basic.BANDAGE: "tries to bandage {}",
    Basic.VIGOR: "tries to shake off {}",
    Basic.SCAVENGE: "scavenges",
    Basic.SMASH: "smashes a chest",
    Basic.PICK_LOCK: "tries to pick a chest's lock",
    Basic.UNLOCK: "opens a chest with a dungeon key",
    Basic.DISARM: "tries to disarm a trap",
    Basic.SWAT: "swats at {}",
    Basic.CONJURE: "calls a pet back",
    Basic.EXPLORE: "searches {}",
}


class _Account(Teller):
    def _square(self, at: int) -> str:
        return board_of(self.position).name(at)

    def _use(self, used: ev.Used, *, resumed: bool) -> str:
        user, action = self.who(used.model), self.pack.actions[used.action]
        monster_attack = used.action == Basic.MELEE and piece_of(used.model) not in PARTY
        if resumed:
            return f"{user}'s {'attack' if monster_attack else action.name} goes on"
        if used.action in BASICS:
            named = used.action in (Basic.BANDAGE, Basic.VIGOR, Basic.EXPLORE, Basic.SWAT)
            target = self.all_of(used.targets) if named else ""
            return f"{user} {BASICS[used.action].format(target)}"
        others = self.all_of([tag for tag in used.targets if tag != used.model], len(used.targets))
        if monster_attack:
            return f"{user} attacks {others}"
        if used.owner is not None and action.offensive:
            return f"{user} throws {self.potion(used)} at {others or 'nobody else'}"
        if used.owner is not None:
            return f"{user} drinks {self.potion(used)}" + (f", for {others}" if others else "")
        return f"{user} uses {action.name}" + (f" on {others}" if others else "")

    def _deed(self, episode: Episode) -> str:
        match event := episode.opening:
            case ev.Used():
                return self._use(event, resumed=episode.resumed)
            case ev.Moved(model=model, path=path):
                steps = count(len(path) - 1, "square")
                return f"{self.who(model)} moves {steps} to {self._square(path[-1])}"
            case ev.StoodUp(model=model):
                return f"{self.who(model)} stands up"
            case ev.Waited(model=model):
                return f"{self.who(model)} waits"
            case ev.Shifted():
                return self._shift(event)
            case ev.CoinSpent(seat=seat, revived=revived):
                verb = "revives" if revived else "restores"
                return f"🪙 A princess coin {verb} {self.who(hero_tag(seat))}"
            case ev.FormKept(model=model):
                return f"{self.who(model)} does not change form"
            case ev.CoinsKept(seat=seat):
                return f"{self.who(hero_tag(seat))} keeps the party's princess coins"
            case ev.PotionRefused(owner=owner, seat=seat):
                return f"{self.who(hero_tag(owner))} refuses {self.who(hero_tag(seat))} a potion"
            case ev.PairChosen(seats=seats):
                return f"To act: {', then '.join(self.who(hero_tag(seat)) for seat in seats)}"
        return self._of_card(event)

    def _of_card(self, event: Event | None) -> str:
        """What a card does by itself."""
        match event:
            case ev.Fed(model=model, minion=minion):
                return f"{self.who(model)} eats {self.who(minion)}"
            case ev.Rested(model=model, terrain=terrain):
                return f"{self.who(model)} rests by the {self.pack.name(terrain)}"
            case ev.Invaded(model=model, hero=hero):
                return f"{self.who(model)} climbs onto {self.who(hero)}"
            case ev.Rewarded(card=card) if reward := self.pack.explore[card].reward:
                return f"🧭 {self.pack.name(card)}: {cards.reward_text(reward) or 'its spell ends'}"
        return self._news(event)

    def _news(self, event: Event | None) -> str:
        pack, world = self.pack, self.position.world
        match event:
            case ev.DungeonBuilt():
                tiles, monsters = count(len(world.laid), "tile"), len(world.monsters)
                return f"The dungeon stands: {tiles} and {count(monsters, 'monster')}"
            case ev.HeroesBegan(round=1):
                return "The party enters the dungeon"
            case ev.CommandDrawn(card=card):
                command = cards.command_line(pack.commands[card])
                return f"😈 The Consul draws {pack.name(card)}: {command}"
            case ev.Explored(tile=tile, card=card):
                text = "; ".join(cards.explore_effects(pack, pack.explore[card]))
                return f"🧭 Tile {tile + 1} holds {pack.name(card)}: {text}"
            case ev.TrapFired(card=card, targets=targets):
                return f"⚠️ The {pack.name(card)} trap fires at {self.all_of(targets) or 'nobody'}"
            case ev.Spawned(models=models, point=str(point)):
                spawned = self.all_of(models, len(models)) or "nothing"
                return f"{naming.marked(self.position, point)} spawns {spawned}"
            case ev.Spawned(models=(model,)):
                return f"{self.newcomer(model)} appears"
            case ev.Spawned(models=models):
                return f"{self.all_of(models, len(models))} appear"
            case ev.MightRose():
                return f"💪 Mighty Monsters: elites and minions now {might_gain(event)}"
            case ev.Ended(won=won):
                return "🏆 The boss has fallen" if won else "The last Hero has fallen"
        return self._spoils(event)

    def _spoils(self, event: Event | None) -> str:
        pack = self.pack
        match event:
            case ev.Drew(cards=drawn) if drawn:
                return f"🎁 The party finds {listed([*map(pack.name, drawn)])}"
            case ev.LeftUndrawn(deck=deck, cards=left):
                return f"The party leaves {count(left, f'{deck} card')} undrawn"
            case ev.Equipped(seat=seat, card=card):
                return f"{self.who(hero_tag(seat))} takes {pack.name(card)}"
            case ev.GearRefused(seat=seat, card=card):
                return f"{self.who(hero_tag(seat))} will not swap for {pack.name(card)}"
            case ev.LootKept():
                return "The party keeps its spare loot"
            case ev.Discarded(cards=dropped):
                return f"The party discards {listed([*map(pack.name, dropped)])}"
        return ""

    def _shift(self, shifted: ev.Shifted) -> str:
        return f"{self.former(shifted)} changes {self.new_form(shifted)}"

    def _wound(self, wounded: ev.Wounded, record: Record, episode: Episode) -> str:
        victim, wounds = self.who(wounded.model), count(wounded.wounds, "wound")
        if wounded.instead_of:
            return f"{victim} shields {self.who(wounded.instead_of)} and takes {wounds}"
        if wounded.cause == Verb.SPAWN:
            return f"that costs it {count(wounded.wounds, 'heart')}"
        if wounded.cause == Ability.BACKLASH and record.cause.actor:
            return f"{victim} takes {wounds} from {self.who(record.cause.actor)}'s Backlash"
        if wounded.cause != episode.author:
            return f"{victim} takes {wounds} from {self.who(wounded.cause)}"
        return f"{victim} takes {wounds}"

    def _healer(self, record: Record) -> str:
        """Where the line does not say."""
        if piece_of(record.cause.actor) is Piece.POINT:
            return f" by {self.who(record.cause.actor)}"
        return ", being Tough" if record.cause.source == Ability.TOUGH else ""

    def _unsaid(self, episode: Episode) -> Iterator[str]:
        """What an action came to that has no event of its own."""
        if not (episode.used and any(isinstance(event, ev.Hit) for event in episode.effects)):
            return
        action = self.pack.actions[episode.used.action]
        if spared := self.spared(episode):
            yield f"it misses {self.all_of(spared, len(spared))}"
        if action.boon:
            yield f"that gives {cards.perks_text(self.pack, action.boon)}"
        elif not (
            action.offensive or action.heal or action.control or action.explores or action.strips
        ) and (action.binds or not cards.feats(action)):
            changes = (ev.Afflicted, ev.Healed, ev.Bound)
            if not any(isinstance(event, changes) for event in episode.effects):
                yield "it changes nothing"

    def _effect(self, record: Record, episode: Episode) -> str:
        source = record.cause.source
        match event := record.event:
            case ev.Rolled(purpose=ev.Purpose.DEFENSE):
                result = "and blocks it" if event.won else "and is hit"
                verb = "rerolls to" if event.again else "defends with"
                return f"{self.who(event.model)} {verb} {roll_text(event)} {result}"
            case ev.Rolled():
                failure = " and misses" if event.purpose is ev.Purpose.OFFENSE else " and fails"
                return f"rolls {roll_text(event)}" + ("" if event.won else failure)
            case ev.Wounded():
                return self._wound(event, record, episode)
            case ev.Destroyed(model=model):
                fate = "falls" if piece_of(model) is Piece.HERO else "is destroyed"
                return f"☠️ {self.who(model)} {fate}"
            case ev.Afflicted(model=model, status=status):
                ground = f" from {self.pack.name(source)}" if source in self.pack.terrain else ""
                return f"{self.who(model)} suffers {status.title()}{ground}"
            case ev.Healed(model=model):
                return f"{self.who(model)} is healed of {shed(event)}{self._healer(record)}"
            case ev.Moved(model=model, path=path, willing=willing):
                verb = "darts" if willing else "is moved"
                return f"{self.who(model)} {verb} to {self._square(path[-1])}"
            case ev.Shifted():
                return self._shift(event)
            case ev.Discarded(cards=lost, seat=int(seat)):
                return f"{self.who(hero_tag(seat))} loses {listed([*map(self.pack.name, lost)])}"
        return self._gain(event)

    def _gain(self, event: Event) -> str:
        match event:
            case ev.PotionGained(seat=seat):
                return f"{self.who(hero_tag(seat))} gains a potion"
            case ev.Bound(model=model):
                return f"{self.who(model)} cannot move in its next turn"
            case ev.Plundered():
                return "that earns loot"
            case ev.Borrowed(model=model, card=card):
                return f"{self.who(model)} has the powers of {self.pack.name(card)} for a turn"
            case ev.Dropped(find=find, at=at):
                return f"a {naming.FINDS[find]} drops at {self._square(at)}"
            case ev.Scavenged(find=find):
                return f"the party gains a {naming.FINDS[find]}"
            case ev.Swatted(invader=invader):
                return f"☠️ {self.who(invader)} is destroyed"
            case ev.TrapDisarmed(card=card):
                return f"the {self.pack.name(card)} is gone"
        return ""

    def _rolled_gift(self, event: Event) -> str:
        match event:
            case ev.Healed(model=model):
                return f"a rolled heart heals {self.who(model)} of {shed(event)}"
            case ev.PotionGained(seat=seat):
                return f"a rolled potion goes to {self.who(hero_tag(seat))}"
        return ""

    def line(self, episode: Episode) -> str:
        parts = [self._deed(episode), *(self._effect(each, episode) for each in episode.records)]
        parts += self._unsaid(episode)
        parts += map(self._rolled_gift, episode.gifts)
        earned = [event.seat for event in episode.effects if isinstance(event, ev.WrathGained)]
        for seat in dict.fromkeys(earned):
            parts.append(f"{self.who(hero_tag(seat))} earns {earned.count(seat)} wrath")
        return sentence(filter(None, parts), "; ") if any(parts) else ""


def account(position: Position, records: Sequence[Record], names: Names = ()) -> list[str]:
    """Without `names`, Heroes go by their own."""
    return list(filter(None, map(_Account(position, names).line, episodes(records))))
