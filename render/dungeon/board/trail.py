"""What some events came to: who walked, who struck whom, and who was hurt, fell or arrived."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from render.dungeon.board.framing import Group
from render.dungeon.board.window import Place, place_of
from rules.core.engine.events import Event
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.map.squares import crow_flight
from rules.dungeon.model.world import PARTY, hero_tag, piece_of
from rules.dungeon.play.combat.wrath import by_wrath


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
        self.wounds, self.healed = Counter[str](), Counter[str]()
        self.walks: dict[str, list[int]] = {}
        self.fallen: list[ev.Destroyed] = []
        self.arrived: list[str] = []
        self.area: set[int] = set()
        self._user = ""
        for event in events:
            self._note(event)
        known = self.places.keys()
        self.blows = {pair: result for pair, result in self.blows.items() if known >= {*pair}}

    def _note_use(self, used: ev.Used) -> None:
        self._user, offensive = used.model, self.position.pack.actions[used.action].offensive
        self.users.append(used.model)
        self.area.update(used.area if offensive else ())
        for target in (target for target in used.targets if target != used.model):
            hostile = offensive or in_party(target) != in_party(used.model)
            self.blows.setdefault((used.model, target), Result.MISS if hostile else Result.HELP)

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
            case ev.Wounded(model=tag, wounds=wounds):
                self.wounds[tag] += wounds
            case ev.Healed(model=tag, wounds=wounds) if wounds:
                self.healed[tag] += wounds
            case ev.Moved(model=tag, path=path):
                self.walks.setdefault(tag, [path[0]]).extend(path[1:])
            case ev.Spawned(models=tags):
                self.arrived += tags
            case ev.CoinSpent(seat=seat, revived=True):
                self.arrived.append(hero_tag(seat))
            case ev.Destroyed(model=tag, kind=kind, at=at):
                self.fallen.append(event)
                self.places.setdefault(tag, Place(at, self.position.pack.models[kind].size))
                self.kinds.setdefault(tag, kind)

    def group(self, tags: Iterable[str]) -> Group:
        return [self.places[tag] for tag in tags if tag in self.places]

    def vanguard(self) -> list[str]:
        """The monster that has walked closest to a Hero, and that Hero."""
        walkers = [tag for tag in self.walks if tag in self.places and not in_party(tag)]
        pairs = [[tag, hero.id] for tag in walkers for hero in self.position.world.standing]
        return min(pairs, key=lambda two: crow_flight(*(p.at for p in self.group(two))), default=[])

    def actors(self) -> list[Sequence[str]]:
        """Who has to be in view, in groups, the most important first."""
        groups: list[Sequence[str]] = [pair for pair in self.blows if any(map(in_party, pair))]
        groups += ([tag] for tag in (*self.wounds, *(each.model for each in self.fallen)))
        groups += ([tag] for tag in (*self.users, *self.walks, *self.healed) if in_party(tag))
        return groups + [[tag] for tag in self.arrived]

    def needed(self, awaited: Sequence[int]) -> list[Group]:
        world = self.position.world
        tags = self.actors()
        if not any(in_party(tag) for group in tags for tag in group):
            leads = world.actor, *map(world.hero, awaited), *by_wrath(self.position)
            lead = [model.id for model in leads if model][:1]
            tags += ([tag] for tag in self.vanguard() or lead)
        groups = dict.fromkeys(tuple(self.group(each)) for each in tags)
        return [*filter(None, groups)] or [[Place(world.start)]]

    def wanted(self) -> Counter[Place]:
        """What else is worth showing, and how much."""
        world = self.position.world
        weights = Counter(self.group(model.id for model in world.monsters))
        weights.update(self.group(self.walks))
        weights.update(dict.fromkeys(self.group(model.id for model in world.points), 3))
        weights.update(dict.fromkeys(self.group(model.id for model in world.party), 5))
        weights.update(Place(path[0]) for path in self.walks.values())
        return weights
