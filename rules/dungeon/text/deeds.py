"""One action or one piece of news, in a line of a post."""

from collections.abc import Iterator, Sequence

from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Explore
from rules.dungeon.model.terms import (
    BOSSES,
    SUPPORTS,
    Ability,
    Affects,
    Basic,
    Find,
    Status,
    Twist,
)
from rules.dungeon.model.world import PARTY, Piece, hero_tag, piece_of
from rules.dungeon.text import naming
from rules.dungeon.text.blows import Blows, in_turn, relief, stings_party
from rules.dungeon.text.cards import favoured, perks_in_brief, promise, reward_text
from rules.dungeon.text.episodes import Episode, effects_of
from rules.dungeon.text.glossary import AILMENTS
from rules.dungeon.text.teller import might_gain

BASICS: dict[str, tuple[str, str]] = {
    Basic.BANDAGE: ("bandaged {} wound", "failed to bandage {} wound"),
    Basic.VIGOR: ("shook off {}", "failed to shake off {}"),
    Basic.SMASH: ("smashed a chest", ""),
    Basic.PICK_LOCK: ("picked a chest's lock", "failed to pick a chest's lock"),
    Basic.UNLOCK: ("unlocked a chest", ""),
    Basic.DISARM: ("disarmed a trap", "failed to disarm a trap"),
    Basic.EXPLORE: ("searched the room", ""),
    Basic.SWAT: (
        "swatted and destroyed {}, which was clinging to them",
        "failed to swat {}, which still clings to them",
    ),
    Basic.CONJURE: ("called a pet back", ""),
}
"""As each succeeds, and as it fails."""
HEALERS: dict[type, str] = {
    ev.Discarded: "The party gave up spare loot, which",
    **dict.fromkeys((ev.Explored, ev.Drew, ev.Spawned), "That find"),
}
"""By what comes before a heart is handed out."""
MOST_NAMED = 2
"""Of monsters that only spawned."""
PICKED_UP = {
    Find.COIN: "a princess coin (it heals or revives a Hero)",
    Find.KEY: "a dungeon key (it opens a chest)",
    Find.POTION: "a potion",
    Find.SKULL: "a fallen Hero's equipment",
}


def _failed(episode: Episode) -> bool:
    return any(isinstance(event, ev.Rolled) and not event.won for event in episode.effects)


class Deeds(Blows):
    def __init__(self, position: Position, names: Names) -> None:
        super().__init__(position, names)
        self._missed: tuple[str, tuple[str, ...]] | None = None
        """The user and the targets of the action last told, if it missed."""
        self._mended: list[ev.Healed] = []
        """Those whom a spawning point has healed, as it is about to spawn."""

    def _basic(self, used: ev.Used, episode: Episode) -> str:
        for event in episode.effects:
            if isinstance(event, ev.Scavenged):
                return f"picked up {PICKED_UP[event.find]}"
        success, failure = BASICS.get(used.action, ("", ""))
        phrase = failure if _failed(episode) else success
        if used.action in (Basic.VIGOR, Basic.SWAT):
            return phrase.format(self.all_of(used.targets))
        if used.action == Basic.BANDAGE and used.model not in used.targets:
            return phrase.format(f"{self.all_of(used.targets)}'s")
        return phrase.format("their own")

    def _verb(self, used: ev.Used) -> str:
        action = self.pack.actions[used.action]
        if used.owner is None:
            return "took aim" if action.offensive else f"used {action.name}"
        whose = "a" if hero_tag(used.owner) == used.model else f"{self.names[used.owner]}'s"
        return f"{'threw' if action.offensive else 'drank'} {whose} potion"

    def _purpose(self, used: ev.Used) -> str:
        """Of an action that wounded and healed nobody."""
        action = self.pack.actions[used.action]
        if foes := [tag for tag in used.targets if piece_of(tag) not in PARTY]:
            return f" at {self.all_of(foes)}"
        if action.rerolls:
            return " to roll a defense again"
        if action.dash:
            return " for a free move"
        if action.urges:
            return " to give its master a free attack"
        if not action.boon:
            return " to search the room" if action.explores else ""
        boost = perks_in_brief(self.pack, action.boon)
        if {*used.targets} <= {used.model}:
            return f" for a short boost ({boost})"
        whom = self.all_of(used.targets)
        return f" to boost {'the party' if action.affects is Affects.PARTY else whom} ({boost})"

    def action(self, used: ev.Used, group: Sequence[Episode], *, with_roll: bool = False) -> str:
        """A party model's uses of one action."""
        user, events = self.who(used.model), effects_of(group)
        missed: list[str] = []
        if used.action in SUPPORTS:
            tries = [episode for episode in group if not _failed(episode)] or group
            clauses = list(dict.fromkeys(self._basic(used, episode) for episode in tries))
        elif self.pack.actions[used.action].absorbs and (cures := self.healing(events)):
            clauses = [f"relieved {cures}, by taking the hurt"]
        else:
            clauses, missed = self.results(group, [used.model]), self.misses(group)
            clauses += missed
            if stings := sum(map(stings_party, events)):
                clauses.append(f"took {count(stings, 'wound')} from the rebound")
            if not clauses:
                clauses = [self._verb(used) + self._purpose(used)]
            elif used.owner is not None:
                clauses.insert(0, self._verb(used))
        rolls = [event for event in events if isinstance(event, ev.Rolled)]
        if with_roll and rolls and len(used.targets) == 1:
            clauses[-1] += f" (rolled {count(rolls[0].stars, 'star')}, {rolls[0].needed} needed)"
        retried = self._missed == (used.model, used.targets)
        self._missed = (used.model, used.targets) if missed else None
        return f"{user} {'then ' if retried else ''}{in_turn(clauses)}"

    def _spawn(self, spawned: ev.Spawned, episode: Episode) -> str:
        models = spawned.models
        if spawned.point:
            some = self.all_of(models) if len(models) <= MOST_NAMED else f"{len(models)} monsters"
            spent = any(isinstance(event, ev.Destroyed) for event in episode.effects)
            cost = "its last heart" if spent else "one of its hearts"
            mended, self._mended = self._mended, []
            healed = [each.model for each in mended if each.wounds]
            cured = [each.model for each in mended if not each.wounds]
            cures = f" and heal {self.all_of(healed)}" if healed else ""
            cures += f" and rid {self.all_of(cured)} of ailments" if cured else ""
            point = self.all_of([spawned.point])
            return f"😈 {point} spent {cost} to bring back {some or 'nothing'}{cures}"
        rank = naming.rank_of(self.position, models[0])
        if rank in BOSSES:
            return f"{self.newcomer(models[0])} appeared"
        booty = rank and self.pack.models[self.position.world.roster[models[0]]].booty
        return f"👹 {self.who(models[0])} sprang from the chest" if booty else ""

    def _spells(self, card: Explore) -> Iterator[tuple[str, str]]:
        """Whom each is on, and what they have from it."""
        sides = [("Heroes", card.party), ("monsters", card.monsters)]
        sides = [("all", card.party)] if card.party == card.monsters else sides
        for side, perks in (*sides, (favoured(card), card.heroes)):
            if perks:
                yield side, perks_in_brief(self.pack, perks)

    def _spell_broken(self, card: Explore) -> str:
        ended = [f"{side} there no longer have {effect}" for side, effect in self._spells(card)]
        ended += ["princess coins work there again"] if card.jams else []
        return f"🧭 A room's spell is broken: {listed(ended)}" if ended else ""

    def _discovery(self, card: Explore, later: Sequence[Episode]) -> str:
        """There may be fewer creeps to be had than the card asks for."""
        after = next((e.opening for e in later if not isinstance(e.opening, ev.Drew)), None)
        creeps = len(after.models) if card.creeps and isinstance(after, ev.Spawned) else 0
        amounts = {
            "princess coin": 0 if Twist.LAST_COIN in self.position.world.twists else card.coins,
            "dungeon key": card.keys,
            "potion": card.potions,
            "loose potion": card.stash,
            "free heal": card.hearts,
            "loot card": card.loot,
            "weak monster": creeps,
        }
        found = [count(number, noun) for noun, number in amounts.items() if number]
        found += ["a trap"] if card.trap else []
        found += (
            f"a spell ({side} have {effect} while in that room)"
            for side, effect in self._spells(card)
        )
        found += ["a spell (no princess coins while a Hero is in that room)"] if card.jams else []
        if card.reward and reward_text(card.reward):
            found.append(f"a reward ({promise(card.reward)})")
        return f"🧭 Exploring turned up {listed(found) or 'nothing'}"

    def recovery(self, cure: ev.Healed) -> str:
        return f"💚 {self.all_of([cure.model])} self-healed {relief([cure])}"

    def _passive_effects(self, episode: Episode) -> Iterator[str]:
        """What Fire, the ground, Tough or a found heart did."""
        cures = []
        for record in episode.records:
            tough = record.cause.source == Ability.TOUGH
            match event := record.event:
                case ev.Wounded(cause=cause):
                    what = "🔥 Fire" if cause == Status.FIRE else self.who(cause)
                    yield f"{what} {in_turn(self.results([episode]))}"
                    return
                case ev.Afflicted(model=model, status=status) if piece_of(model) in PARTY:
                    ground = record.cause.source
                    what = self.pack.name(ground) if ground in self.pack.terrain else "The ground"
                    yield f"{what} {AILMENTS[status].deed.format(self.who(model))}"
                case ev.Healed() if piece_of(record.cause.actor) is Piece.POINT:
                    self._mended.append(event)
                case ev.Healed(model=model) if piece_of(model) not in PARTY or tough:
                    yield self.recovery(event) if event.wounds or tough else ""
                case ev.Healed():
                    cures.append(event)
        if cures:
            healer = HEALERS.get(type(episode.opening), "The party")
            yield f"💚 {healer} healed {self.healing(cures)}"

    def news(self, episode: Episode, turn: Sequence[Episode]) -> Iterator[str]:
        pack = self.pack
        match event := episode.opening:
            case ev.DungeonBuilt():
                party = map(hero_tag, range(len(self.position.world.heroes)))
                yield f"The party: {listed([*map(self.who, party)])}"
            case ev.CoinSpent(seat=seat, revived=revived):
                hero = self.who(hero_tag(seat))
                deed = f"revive {hero} at the entrance" if revived else f"fully heal {hero}"
                yield f"🪙 The party spent a princess coin to {deed}"
            case ev.Explored(card=card):
                yield self._discovery(pack.explore[card], turn[turn.index(episode) + 1 :])
                yield from self._passive_effects(episode)
            case ev.TrapFired(card=card):
                yield f"⚠️ The {pack.name(card)} trap {in_turn(self.results([episode])) or 'missed'}"
            case ev.Spawned():
                yield self._spawn(event, episode)
                cures = [each for each in episode.records if isinstance(each.event, ev.Healed)]
                yield from self._passive_effects(Episode(event, cures))
            case ev.Shifted():
                side = "" if piece_of(event.model) in PARTY else "😈 "
                yield f"{side}{self.former(event)} shapeshifted {self.new_form(event)}"
            case ev.Fed(model=model, minion=minion):
                yield f"😈 {self.all_of([model])} ate {self.who(minion)} to heal 1 wound"
            case ev.Rested():
                yield f"💚 A statue healed {self.healing(episode.effects)}"
            case ev.Rewarded(card=card) if reward := pack.explore[card].reward:
                gains = reward_text(reward)
                yield (
                    f"🧭 A room's reward: {gains}"
                    if gains
                    else self._spell_broken(pack.explore[card])
                )
            case ev.MightRose():
                yield f"💪 In revenge, ordinary monsters now {might_gain(event)}"
            case ev.LeftUndrawn(deck=deck, cards=left):
                yield f"The party left {count(left, f'{deck} card')} undrawn"
            case ev.PotionRefused(owner=owner):
                yield f"{self.who(hero_tag(owner))} kept their potion"
            case _:
                yield from self._passive_effects(episode)
