"""The lines of a villain card or of a scenario's Day: their parameters, and how each resolves."""

from rules.core.engine.steps import Step
from rules.core.packs import Content, Id
from rules.gargoyles.model.events import MoonRose, VillainCard
from rules.gargoyles.model.terms import Amount, Count, Effect, Spot
from rules.gargoyles.model.world import Play, Skill
from rules.gargoyles.play import board
from rules.gargoyles.play.enemies import Mission, WhereToPut, WhereToSpawn, tile_mission


class Deed(Content, frozen=True, tag_field="deed"):
    def resolve(self, run: Play, source: str) -> None:
        raise NotImplementedError


class Villain(Deed, frozen=True, tag="villain"):
    """A villain moves, or goes to a named square, and may attack (GA-50)."""

    figure: Id
    move: Amount = 0
    to: Spot | None = None
    strength: Count | None = None
    range: Count = 1
    special: tuple[Effect, ...] = ()

    def resolve(self, run: Play, source: str) -> None:
        if self.figure not in run.world.figures:  # GA-R43
            return
        specials = tuple(Skill(source, effect) for effect in self.special)
        mission = Mission(self.move, self.strength, self.range, specials)
        run.pack.rules(run.world).activate(run, [self.figure], mission)
        if self.to:
            run.then(WhereToPut(run.world.arbiter, self.figure, self.to))


class Minions(Deed, frozen=True, tag="activate"):
    """Every one of a kind activates with its tile's values (GA-51)."""

    kind: Id

    def resolve(self, run: Play, source: str) -> None:
        roster = [figure.id for figure in run.world.enemies() if figure.kind == self.kind]
        run.pack.rules(run.world).activate(run, roster, tile_mission(run, self.kind))


class Spawn(Deed, frozen=True, tag="spawn"):
    kind: Id
    at: Spot
    """A building's id, or a square."""
    count: Count = 1
    per_hero: bool = False

    def resolve(self, run: Play, source: str) -> None:
        total = self.count * (len(run.world.heroes()) if self.per_hero else 1)
        run.then(*(WhereToSpawn(run.world.arbiter, self.kind, self.at) for _ in range(total)))


class Mend(Deed, frozen=True, tag="heal"):
    figure: Id
    count: Count

    def resolve(self, run: Play, source: str) -> None:
        if figure := run.world.figures.get(self.figure):
            board.heal(run, figure, self.count)


class Scripted(Deed, frozen=True, tag="scenario"):
    """A line that only its scenario knows."""

    name: Id
    count: Count = 1

    def resolve(self, run: Play, source: str) -> None:
        run.pack.rules(run.world).perform(run, self.name, self.count)


AnyDeed = Villain | Minions | Spawn | Mend | Scripted


class Perform(Step):
    deed: AnyDeed
    source: str

    def run(self, run: Play) -> None:
        if not run.world.turn.lull:
            self.deed.resolve(run, self.source)


class FileCard(Step):
    """GA-53, GA-54, GA-R10"""

    def run(self, run: Play) -> None:
        world = run.world
        card, world.villain_card = world.villain_card, None
        if card is None:  # Its scenario has kept it.
            return
        if run.pack.villain_cards[card].moon:
            world.night.append(card)
            run.emit(MoonRose(len(world.night)))
        else:
            world.foe.discards.append(card)


def resolve_card(run: Play, card: str) -> None:
    run.world.villain_card = card
    run.emit(VillainCard(card))
    run.then(*(Perform(deed, card) for deed in run.pack.villain_cards[card].do), FileCard())
