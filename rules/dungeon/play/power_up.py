"""Power-Up, but for the share-out: drawing cards, Mighty Monsters and Boss Spawn."""

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.events import LeftUndrawn, MightRose, Spawned
from rules.dungeon.model.terms import MIGHT, MOST_LOOT, Deck, Rank, Status, Twist
from rules.dungeon.model.world import Tally
from rules.dungeon.play import orders
from rules.dungeon.play.combat.placing import in_pool
from rules.dungeon.play.combat.standing import bring
from rules.dungeon.play.deciding import PartyQuestion, deciders
from rules.dungeon.play.decks import draw, draw_treasure, stow


class DrawSpoils(Step, tag="Spoils"):
    def run(self, run: Run) -> None:
        tally = run.world.tally
        loot = min(tally.kills, MOST_LOOT) + tally.owed_loot
        earned = {Deck.LOOT: loot, Deck.TREASURE: tally.treasures}
        run.then(*(OfferCards(deck, cards) for deck, cards in earned.items() if cards))


class OfferCards(Step):
    deck: Deck
    cards: int

    def run(self, run: Run) -> None:
        DrawCards(deciders(run, orders.SPOILS), self.deck, self.cards).put(run)


class DrawCards(PartyQuestion[Pick]):
    rule = "SD-134"
    order = orders.SPOILS.key

    deck: Deck
    cards: int

    def options(self, position: Position) -> list[Pick]:
        return [picks.DRAW_ALL, *([picks.DRAW_ONE] if self.cards > 1 else []), picks.DRAW_NONE]

    def decide(self, run: Run, choice: Pick) -> None:
        if choice == picks.DRAW_NONE:
            run.emit(LeftUndrawn(self.deck, self.cards))
            return
        cards = self.cards if choice == picks.DRAW_ALL else 1
        loot = self.deck is Deck.LOOT
        stow(run, (draw(run, Deck.LOOT) if loot else draw_treasure(run) for _ in range(cards)))
        if cards < self.cards:
            run.then(OfferCards(self.deck, self.cards - cards))


def _raise_might(run: Run) -> None:
    world = run.world
    if world.might <= len(MIGHT) and Twist.NO_MIGHT not in world.twists:
        world.might += 1
        if world.might > len(MIGHT):
            world.mighty_status = Status(run.roll([status.value for status in Status]))
        run.emit(MightRose(world.might, world.mighty_status))


class Escalate(Step):
    """Mighty Monsters, and then Boss Spawn."""

    def run(self, run: Run) -> None:
        world = run.world
        tally, world.tally = world.tally, Tally()
        for _ in range(tally.mini_bosses):
            _raise_might(run)
        last = 0 if world.points else len(tally.points)
        run.then(*(BossSpawn(at, n == last) for n, at in enumerate(tally.points, 1)))


def _enter(run: Run, tag: str, at: int) -> None:
    if bring(run, tag, run.world.roster[tag], 1 << at):
        run.emit(Spawned((tag,)))


def pooled_mini_bosses(position: Position) -> list[str]:
    return in_pool(position, *position.pack.ranked(Rank.MINI_BOSS))


class BossSpawn(Step):
    at: int
    last: bool

    def run(self, run: Run) -> None:
        if self.last:
            _enter(run, run.world.boss, self.at)
        elif pooled_mini_bosses(run):
            ChooseMiniBoss(deciders(run, orders.MINI_BOSS), self.at).put(run)
        else:
            _raise_might(run)


class ChooseMiniBoss(PartyQuestion[Pick]):
    rule = "SD-150"
    order = orders.MINI_BOSS.key

    at: int

    def options(self, position: Position) -> list[Pick]:
        pool = [*map(Pick, pooled_mini_bosses(position))]
        return [picks.BY_LOT, *pool] if len(pool) > 1 else pool

    def decide(self, run: Run, choice: Pick) -> None:
        """The lot is among those that have not yet appeared, while there are any (SD-R73)."""
        world, tag = run.world, choice.name
        if choice == picks.BY_LOT:
            tag = run.roll(list(world.mini_bosses) or pooled_mini_bosses(run))
        world.mini_bosses = [other for other in world.mini_bosses if other != tag]
        _enter(run, tag, self.at)
