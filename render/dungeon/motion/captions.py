"""A beat in a few words: who did what to whom, and what came of it."""

from collections.abc import Iterator, Sequence

from render.dungeon.board.figures import worn_number
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.motion.beats import Beat, blocked
from render.kit.text import BOLD, player_name, shortened
from rules.core.text.grammar import capital, count, listed
from rules.dungeon.model import events as ev
from rules.dungeon.model.terms import CHEST_ACTIONS, Basic, Rank, Status
from rules.dungeon.model.world import Piece, hero_tag, index_of, piece_of
from rules.dungeon.text.blows import is_backlash
from rules.dungeon.text.glossary import AILMENTS
from rules.dungeon.text.naming import FINDS, action_name

_BOSSES = {Rank.MINI_BOSS: "a mini-boss", Rank.BOSS: "the boss"}
_BASICS: dict[str, tuple[str, str]] = {
    Basic.BANDAGE: ("bandages {}: 1 wound healed", "fails to bandage {}"),
    Basic.VIGOR: ("shakes off {}", "fails to shake off {}"),
    Basic.DISARM: ("disarms the trap", "fails to disarm the trap"),
    Basic.CONJURE: ("calls a pet back", ""),
}
"""As each succeeds, and as it fails."""
_FORCED = "forced to move"
_LONGEST_NAME = 200
_LONGEST = 76
"""About as many letters as a caption has room for."""


def times(n: int) -> str:
    """Set off from a name, which may end in a number."""
    return {1: "", 2: " twice"}.get(n, f", {n} times")


def name_of(trail: Trail, names: Sequence[str], tag: str, kind: str | None = None) -> str:
    """A Hero with its player, and a monster with the number that it wears."""
    world, pack = trail.position.world, trail.position.pack
    kind = kind or trail.kinds.get(tag) or world.roster.get(tag)
    if piece_of(tag) is Piece.HERO:
        seat = index_of(tag)
        return f"{names[seat]} ({pack.name(kind or world.heroes[seat].kind)})"
    if piece_of(tag) is Piece.PET:
        return f"{names[index_of(tag)]}'s pet" + (f" {pack.name(kind)}" if kind else "")
    if kind:
        number = worn_number(trail.position, tag)
        return f"{pack.name(kind)} {number}" if number else pack.name(kind)
    return pack.name(tag) if tag in pack.entries else "something"


def _cure(cures: Sequence[ev.Healed], who: str) -> str:
    """To heal is to give hearts back."""
    if any(cure.wounds for cure in cures):
        return f"heals {who}"
    match [*{status for cure in cures for status in cure.statuses}]:
        case [Status.KNOCKDOWN]:
            return f"stands {who} up"
        case [status]:
            return f"ends {who}'s {AILMENTS[status].noun.removeprefix('a ')}"
    return f"ends {who}'s ailments"


class Captioner:
    def __init__(self, beat: Beat, trail: Trail, names: Sequence[str]) -> None:
        self.beat, self.trail, self.pack = beat, trail, trail.position.pack
        self.names = [
            shortened(player_name(name, seat), BOLD, _LONGEST_NAME)
            for seat, name in enumerate(names)
        ]

    def name(self, tag: str) -> str:
        """The party by its players alone, and a monster in its form as the beat began."""
        if in_party(tag):
            return self.names[index_of(tag)] + ("'s pet" if piece_of(tag) is Piece.PET else "")
        model = self.beat.before.world.models.get(tag)
        return name_of(self.trail, self.names, tag, model.kind if model else None)

    def several(self, tags: Sequence[str]) -> str:
        party = [tag for tag in tags if in_party(tag)]
        if len(tags) <= 2:
            return listed([*map(self.name, tags)])
        others = [count(len(tags) - len(party), "foe")] if len(party) < len(tags) else []
        return listed([*map(self.name, party), *others])

    def _fates(self) -> dict[str, list[str]]:
        """Each thing that befell anyone, with those whom it befell. Death outweighs the rest."""
        fallen, fates = [each.model for each in self.trail.fallen], dict[str, list[str]]()
        for event in self.beat.events:
            match event:
                case ev.Wounded(model=tag, instead_of=str()):
                    fate = "destroyed in its place" if tag in fallen else "hurt in its place"
                case ev.Destroyed(model=tag) if not any(tag in tags for tags in fates.values()):
                    fate = "fallen!" if piece_of(tag) is Piece.HERO else "destroyed!"
                case ev.ModelEvent(model=tag) if tag in fallen:
                    continue
                case ev.Wounded(model=tag):
                    fate = count(self.trail.wounds[tag], "wound")
                case ev.Moved(model=tag, forced=True, willing=willing):
                    fate = "darted to a new spot" if willing else _FORCED
                case ev.Bound(model=tag):
                    fate = "pinned"
                case ev.Afflicted(model=tag, status=status):
                    fate = AILMENTS[status].state
                case ev.Shifted(model=tag, kind=kind):
                    fate = f"now {self.pack.name(kind)}"
                case _:
                    continue
            if tag not in fates.setdefault(fate, []):
                fates[fate].append(tag)
        return fates

    def effects(self, subject: Sequence[str], *, brief: bool = False) -> Iterator[str]:
        """One that befell all of the caption's subject, and nobody else, needs no name."""
        events = self.beat.events
        if any(map(is_backlash, events)):
            yield "it rebounds"
        fates = sorted(self._fates().items(), key=lambda each: {*each[1]} != {*subject})
        for fate, tags in fates:
            wounds = fate == count(self.trail.wounds[tags[0]], "wound")
            counted = brief and tags[1:] and not any(map(in_party, tags))
            who = count(len(tags), "foe") if counted else self.several(tags)
            if {*tags} == {*subject}:
                yield f"{fate} each" if wounds and tags[1:] else fate
            elif wounds:
                yield f"{fate}{' each' if tags[1:] else ''} to {who}"
            else:
                yield f"{who} {fate}"
        cures = [event for event in events if isinstance(event, ev.Healed)]
        if healed := [*dict.fromkeys(cure.model for cure in cures)]:
            if any(isinstance(e, ev.Rolled) and e.purpose is ev.Purpose.OFFENSE for e in events):
                yield f"the roll {_cure(cures, self.several(healed))}"
            else:
                yield "healed" if healed == subject else f"{self.several(healed)} healed"

    def told(self, words: str, subject: Sequence[str]) -> str:
        """With as many effects as fit, deaths and then pushes first. The map has the rest too."""
        effects, room = [*self.effects(subject)], _LONGEST - len(words)
        if sum(len(each) + 2 for each in effects) > room:
            effects = [*self.effects(subject, brief=True)]
        ranked = sorted(effects, key=lambda each: (not each.endswith("!"), _FORCED not in each))
        for effect in reversed(ranked):
            if sum(len(each) + 2 for each in effects) > room:
                effects.remove(effect)
        return f"{words}: {'; '.join(effects)}".replace("!;", "!") if effects else words

    def attack(self, used: ev.Used, targets: list[str]) -> str:
        user, users = self.name(used.model), self.trail.users
        means = "" if used.owner is None else " with a potion"
        if hit := [tag for tag in targets if self.trail.blows.get((used.model, tag)) is Result.HIT]:
            # As in the post's words, a miss beside a hit is not told.
            struck = [event.model for event in self.beat.events if isinstance(event, ev.Hit)]
            words = f"{user} hits {self.several(hit)}{times(min(map(struck.count, hit)))}"
            return self.told(words + means, hit)
        if in_party(used.model):
            return self.told(f"{user} misses {self.several(targets)}{times(len(users))}{means}", [])
        verb, by = "blocks" if len(targets) == 1 else "block", [*dict.fromkeys(users)]
        what = f"{self.several(by)}{times(len(users) if len(by) == len(targets) == 1 else 1)}"
        one = "" if users[1:] else "a blow from "  # Its next may hit.
        return self.told(f"{self.several(targets)} {verb} {one}{what}", [])

    def means(self, used: ev.Used) -> str:
        if used.owner is None:
            return action_name(self.pack, used.action)
        own = hero_tag(used.owner) == used.model
        return "a potion" if own else f"{self.names[used.owner]}'s potion"

    def basic(self, used: ev.Used, *, failed: bool) -> str:
        success, failure = _BASICS[used.action]
        what = ""
        if used.action == Basic.VIGOR:
            what = listed([AILMENTS[Status(status)].noun for status in used.targets])
        elif used.action == Basic.BANDAGE:
            what = "themselves" if used.model in used.targets else self.several(used.targets)
        return f"{self.name(used.model)} {(failure if failed else success).format(what)}"

    def action(self, used: ev.Used) -> str:
        user, action = self.name(used.model), self.means(used)
        aimed = {tag: result for (by, tag), result in self.trail.blows.items() if by == used.model}
        if hostile := [tag for tag, result in aimed.items() if result is not Result.HELP]:
            if blocked(self.beat):
                hostile = [*dict.fromkeys(tag for _, tag in self.trail.blows)]
            return self.attack(used, hostile)
        failed = any(isinstance(event, ev.Rolled) and not event.won for event in self.beat.events)
        finds = [event.find for event in self.beat.events if isinstance(event, ev.Scavenged)]
        if used.action in _BASICS:
            return self.basic(used, failed=failed)
        if used.action == Basic.SMASH:
            return f"{user} smashes a chest"
        if used.action == Basic.SWAT:
            outcome = "it clings on" if failed else "destroyed!"
            return f"{user} swats at clinging {self.several(used.targets)}: {outcome}"
        if used.action == Basic.EXPLORE:
            return f"{user} searches the room"
        if used.action in CHEST_ACTIONS:
            return f"{user} {'fails to open' if failed else 'opens'} a chest"
        if used.action == Basic.SCAVENGE and finds:
            return f"{user} picks up a {FINDS[finds[0]]}"
        verb = "tries" if failed else "uses" if used.owner is None else "drinks"
        joint = "on" if used.owner is None else "for"
        words = f"{user} {verb} {action}" + (f" {joint} {self.several([*aimed])}" if aimed else "")
        return f"{words}, and fails" if failed else self.told(words, [*aimed] or [used.model])

    def arrival(self, spawned: ev.Spawned) -> str:
        who = self.several(spawned.models) if spawned.models else "nothing"
        if spawned.point:
            cost = "its last heart" if self.trail.fallen else "a heart"
            return f"{self.name(spawned.point)} spends {cost} to bring back {who}"
        kinds = [self.trail.kinds[tag] for tag in spawned.models if tag in self.trail.kinds]
        if len(kinds) == 1 and (rank := self.pack.models[kinds[0]].rank) in _BOSSES:
            return f"{who}, {_BOSSES[rank]}, appears"
        return f"{who} {'appear' if len(spawned.models) > 1 else 'appears'}"

    def walk(self, moved: ev.Moved) -> str:
        if moved.willing:
            return f"{self.name(moved.model)} darts here from far away"
        verb = "burrows through a wall" if self.trail.burrowed(moved.model) else "moves"
        words = f"{self.name(moved.model)} {verb}"
        if in_party(moved.model):
            return self.told(words, [moved.model])
        return words if len(self.trail.walks) == 1 else "Monsters move"

    def _news(self) -> str:
        match deed := self.beat.deed:
            case ev.TrapFired(card=card):
                trap = f"The {self.pack.name(card)} trap"
                hit = [*dict.fromkeys(tag for tags in self._fates().values() for tag in tags)]
                return (
                    self.told(f"{trap} hits {self.several(hit)}", hit) if hit else f"{trap} misses"
                )
            case ev.Explored():
                return "The party explores a room"
            case ev.CoinSpent(seat=seat, revived=revived):
                verb = "revives" if revived else "heals"
                return f"The party's coin {verb} {self.name(hero_tag(seat))}"
            case ev.Shifted(model=tag, kind=kind):
                return f"{self.name(tag)} turns into {self.pack.name(kind)}"
            case ev.Fed(model=tag, minion=minion):
                return f"{self.name(tag)} eats {self.name(minion)}, and heals"
            case ev.Invaded(model=tag, hero=hero):
                return f"{self.name(tag)} climbs onto {self.name(hero)}"
            case ev.Waited(model=tag):
                return f"{self.name(tag)} waits"
            case ev.StoodUp(model=tag):
                return f"{self.name(tag)} stands up"
            case ev.Wounded(model=tag, cause=Status.FIRE):
                return self.told(f"{self.name(tag)} burns", [tag])
            case ev.Healed(model=tag, wounds=wounds):
                return f"{self.name(tag)} heals {count(wounds, 'wound')}"
            case ev.ModelEvent():
                return self.told(self.name(deed.model), [deed.model])
        return ""

    def caption(self) -> str:
        match deed := self.beat.deed:
            case ev.Used():
                return capital(self.action(deed))
            case ev.Moved():
                return capital(self.walk(deed))
            case ev.Spawned():
                return capital(self.arrival(deed))
        return capital(self._news())
