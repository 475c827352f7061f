"""What some events came to: who walked, who struck whom, and who was hurt, fell or arrived."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property

from render.dungeon.board.framing import Group
from render.dungeon.board.routes import burrows
from render.dungeon.board.window import Place, place_of
from rules.core.engine.events import Event
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, ranked
from rules.dungeon.model.map.squares import crow_flight
from rules.dungeon.model.terms import CHEST_ACTIONS, Find
from rules.dungeon.model.world import PARTY, hero_tag, piece_of
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.text.naming import GOALS


class Result(Enum):
    HIT = auto()
    MISS = auto()
    HELP = auto()


def in_party(tag: str) -> bool:
    return piece_of(tag) in PARTY


class Trail:
    """`position` is the one that the events led to."""

    def __init__(self, position: Position, events: Iterable[Event] = ()) -> None:
        self.position = position
        self.places = {tag: place_of(position, m) for tag, m in position.world.models.items()}
        """Of each model, or where it fell."""
        self.kinds = {tag: model.kind for tag, model in position.world.models.items()}
        self.blows: dict[tuple[str, str], Result] = {}
        """By user and target. Of several attacks, one that hit counts."""
        self.users: list[str] = []
        self.harmed: set[tuple[str, str]] = set()
        """The blows that had some effect."""
        self.wounding: set[tuple[str, str]] = set()
        self.left_behind: set[tuple[str, str]] = set()
        """The blows whose user has walked on since."""
        self.outdated: set[tuple[str, str]] = set()
        """The blows by or on one that has since fallen and come back."""
        self.sweeping: set[tuple[str, str]] = set()
        """The party's blows that were aimed at several foes at once."""
        self._former_wounds, self._former_struck = Counter[str](), Counter[str]()
        self.struck = Counter[str]()
        """The wounds that each took from blows, rather than from traps, Fire or spawning."""
        self.wounds, self.healed = Counter[str](), Counter[str]()
        self.afflicted: list[ev.Afflicted] = []
        self.walks: dict[str, list[int]] = {}
        self.fallen: list[ev.Destroyed] = []
        self.arrived: list[str] = []
        self.finds: list[tuple[str, Find]] = []
        """Each with whoever picked it up."""
        self.chests_tried: list[ev.Used] = []
        """By those who have not moved since."""
        self.monsters_turn = False
        self._user = ""
        for event in events:
            self._note(event)
            self._note_harm(event)
            if isinstance(event, ev.Afflicted) and event not in self.afflicted:
                self.afflicted.append(event)
            self.monsters_turn |= isinstance(event, ev.ConsulBegan)
        known = self.places.keys()
        self.blows = {
            pair: result
            for pair, result in self.blows.items()
            if known >= {*pair}
            and (result is not Result.HIT or in_party(pair[0]) or pair in self.harmed)
        }

    def _note_use(self, used: ev.Used) -> None:
        self._user, action = used.model, self.position.pack.actions[used.action]
        self.users.append(used.model)
        if used.action in CHEST_ACTIONS:
            self.chests_tried.append(used)
        for target in (target for target in used.targets if target != used.model):
            hostile = action.offensive or in_party(target) != in_party(used.model)
            if action.dash and not hostile:
                continue  # A free move is only an offer, and shows as a walk if it is taken.
            self.blows.setdefault((used.model, target), Result.MISS if hostile else Result.HELP)
            for pairs in (self.left_behind, self.outdated, self.sweeping):
                pairs.discard((used.model, target))
            if hostile and in_party(used.model) and len(used.targets) > 1:
                self.sweeping.add((used.model, target))

    def _note_arrival(self, tag: str) -> None:
        """It may have the tag of one that fell earlier, whose blows and wounds are not its own."""
        self.arrived.append(tag)
        self.outdated |= {pair for pair in self.blows if tag in pair}
        self._former_wounds[tag], self._former_struck[tag] = self.wounds[tag], self.struck[tag]

    def _note_harm(self, event: Event) -> None:
        match event:
            case (
                ev.Wounded(instead_of=str(tag))
                | ev.Wounded(model=tag)
                | ev.Afflicted(model=tag)
                | ev.Moved(model=tag, forced=True)
            ):
                self.harmed.add((self._user, tag))
            case ev.Discarded(seat=int(seat)):
                self.harmed.add((self._user, hero_tag(seat)))

    def _note(self, event: Event) -> None:
        match event:
            case ev.Used():
                self._note_use(event)
            case ev.TrapFired(card=card):
                self._user = card
            # A potion drunk in an emergency comes between an attack and its defense.
            case ev.Rolled(purpose=ev.Purpose.DEFENSE, foe=foe, model=tag):
                self._user = foe
                self.blows.setdefault((foe, tag), Result.MISS)
            case ev.Hit(model=tag) if self.blows.get((self._user, tag)) is Result.MISS:
                self.blows[self._user, tag] = Result.HIT
            case ev.Wounded(model=tag, wounds=wounds, cause=cause):
                self.wounds[tag] += wounds
                if (pair := (cause, event.instead_of or tag)) in self.blows:
                    self.wounding.add(pair)
                    self.struck[tag] += wounds
            case ev.Healed(model=tag, wounds=wounds) if wounds:
                self.healed[tag] += wounds
            case ev.Moved(model=tag, path=path):
                self.walks.setdefault(tag, []).extend(path)
                self.left_behind |= {pair for pair in self.blows if pair[0] == tag}
                self.chests_tried = [used for used in self.chests_tried if used.model != tag]
            case ev.Scavenged(find=find):
                self.finds.append((self._user, find))
            case ev.Spawned(models=tags):
                for tag in tags:
                    self._note_arrival(tag)
            case ev.CoinSpent(seat=seat, revived=True):
                self._note_arrival(hero_tag(seat))
            case ev.Destroyed(model=tag, kind=kind, at=at):
                self.fallen.append(event)
                self.places.setdefault(tag, Place(at, self.position.pack.models[kind].size))
                self.kinds.setdefault(tag, kind)

    def group(self, tags: Iterable[str]) -> list[Place]:
        return [self.places[tag] for tag in tags if tag in self.places]

    def burrowed(self, tag: str) -> bool:
        size = self.places.get(tag, Place(0)).size
        return burrows(board_of(self.position), self.walks.get(tag, ()), size)

    def ends(self, pair: tuple[str, str]) -> tuple[Place, Place]:
        return self.places[pair[0]], self.places[pair[1]]

    @cached_property
    def attacks(self) -> dict[tuple[str, str], Result]:
        blows = (each for each in self.blows.items() if any(map(in_party, each[0])))
        return {pair: result for pair, result in blows if result is not Result.HELP}

    @cached_property
    def shown_blows(self) -> dict[tuple[str, str], Result]:
        """On a still picture: those that wounded, or else the hits, or else the misses."""
        hits = dict(blow for blow in self.attacks.items() if blow[1] is Result.HIT)
        return {pair: hits[pair] for pair in hits if pair in self.wounding} or hits or self.attacks

    @cached_property
    def striker(self) -> str | None:
        """Whoever struck all of those, if one did."""
        users = {user for user, _ in self.shown_blows}
        return users.pop() if len(users) == 1 else None

    @property
    def shown_wounds(self) -> Counter[str]:
        """Beside a blow, any other wound would be taken for its work."""
        if self.shown_blows:
            return self.struck - self._former_struck
        return self.wounds - self._former_wounds

    def fights(self) -> list[Group]:
        """Each monster's blow; and all those of each Hero or pet."""
        groups: dict[object, list[Place]] = {}
        for user, target in self.shown_blows:
            whose = user if in_party(user) else (user, target)
            groups.setdefault(whose, []).extend(self.ends((user, target)))
        return [*groups.values()]

    @cached_property
    def vanguard(self) -> list[str]:
        """The monster that has walked closest to a Hero, and that Hero."""
        walkers = [tag for tag in self.walks if tag in self.places and not in_party(tag)]
        pairs = [[tag, hero.id] for tag in walkers for hero in self.position.world.standing]
        return min(pairs, key=lambda two: crow_flight(*(p.at for p in self.group(two))), default=[])

    @cached_property
    def actors(self) -> list[str]:
        """Who took part, the most important first."""
        tags = [tag for pair in self.shown_blows for tag in pair]
        tags += (*self.wounds, *(each.model for each in self.fallen))
        tags += filter(in_party, (*self.users, *self.walks, *self.healed))
        return [*dict.fromkeys([*tags, *self.arrived])]

    @cached_property
    def cast(self) -> set[str]:
        """Those whom the words may name."""
        return {*self.actors, *self.users, *self.healed, *(tag for _, tag in self.blows)}

    def needed(self, awaited: Sequence[int]) -> list[Group]:
        """What has to be in view, the most important first."""
        world, fighters = self.position.world, {tag for pair in self.blows for tag in pair}
        tags = [tag for tag in self.actors if in_party(tag) or tag in fighters]
        if not any(map(in_party, tags)):
            leads = world.actor, *map(world.hero, awaited), *by_wrath(self.position)
            tags = (self.vanguard[::-1] or [model.id for model in leads if model][:1]) + tags
        acting = self.group(filter(in_party, self.users[-1:]))
        blows = [*map(self.ends, self.shown_blows)]
        groups = [acting, *reversed(blows), *(self.group([tag]) for tag in tags)]
        return [*filter(None, groups)] or [[Place(world.start)]]

    def also(self, awaited: Sequence[int]) -> Group:
        """The Hero who played last, whose turn the post may tell too; the rest; and who is next."""
        world = self.position.world
        last = max(world.living, key=lambda seat: world.heroes[seat].activated, default=0)
        helped = (target for user, target in self.blows if in_party(user))
        following = map(hero_tag, awaited if len(awaited) == 1 else ())
        party = self.group([hero_tag(last), *self.actors, *helped, *following])
        if world.activations:
            return party
        return [*self.group(model.id for model in world.party), *self.ahead(Place(world.start))]

    def ahead(self, origin: Place) -> Group:
        """The nearest goal, and then the nearest foe."""
        kinds = ranked(self.position, *GOALS), self.position.world.enemies
        groups = filter(None, (self.group(model.id for model in models) for models in kinds))
        return [min(group, key=lambda each: crow_flight(each.at, origin.at)) for group in groups]

    def wanted(self) -> Counter[Place]:
        """What else is worth showing, and how much."""
        world = self.position.world
        weights = Counter(self.group(model.id for model in world.monsters))
        weights.update(self.group(self.walks))
        weights.update(dict.fromkeys(self.group(model.id for model in world.points), 3))
        weights.update(dict.fromkeys(self.group(model.id for model in world.party), 5))
        weights.update(Place(path[0]) for path in self.walks.values())
        return weights
