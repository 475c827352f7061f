"""Explore cards."""

from rules.core.engine.steps import Step
from rules.dungeon.model.events import Drew, Explored, Spawned
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.terms import Deck, Rank, Twist
from rules.dungeon.model.world import Play, number
from rules.dungeon.play.combat import traps
from rules.dungeon.play.combat.gifts import GiveHeart, GivePotion
from rules.dungeon.play.combat.obstacles import unexplored
from rules.dungeon.play.combat.placing import spawn
from rules.dungeon.play.decks import draw


def draw_loot(run: Play, cards: int) -> None:
    if drawn := tuple(filter(None, (draw(run, Deck.LOOT) for _ in range(cards)))):
        run.world.backpack += drawn
        run.emit(Drew(drawn))


def _spawn_creeps(run: Play, tile: int, creeps: int) -> None:
    world, kinds = run.world, run.pack.models
    pool = [
        t for t, k in world.roster.items() if kinds[k].rank is Rank.CREEP and t not in world.models
    ]
    picked: list[str] = []
    while len(picked) < min(creeps, len(pool)):
        picked.append(run.roll([tag for tag in pool if tag not in picked]))
    if placed := spawn(run, sorted(picked, key=number), board_of(run).spawns[tile]):
        run.emit(Spawned(placed))
    if world.consul:
        world.consul.disturbed += placed


def explore(run: Play, seat: int, tile: int) -> None:
    world = run.world
    if not (key := draw(run, Deck.EXPLORE)):
        return
    card = run.pack.explore[key]
    run.emit(Explored(tile, key))
    if card.party or card.monsters:
        world.lasting.append((tile, key))
    else:
        world.piles[Deck.EXPLORE].discards.append(key)
    world.coins += card.coins * (Twist.LAST_COIN not in world.twists)
    world.keys += card.keys
    draw_loot(run, card.loot)
    _spawn_creeps(run, tile, card.creeps)
    run.then(
        *(GiveHeart(seat) for _ in range(card.hearts)),
        *(GivePotion(seat) for _ in range(card.potions)),
        *[traps.PlaceTrap(seat, key, tile)] * bool(card.trap),
    )


class Enter(Step):
    """A Hero's first square on a new tile."""

    model: str
    tile: int

    def run(self, run: Play) -> None:
        if self.tile not in run.world.explored:
            run.world.explored.append(self.tile)
            explore(run, number(self.model) - 1, self.tile)


class Discover(Step):
    """After a change of form, which can put a Hero on a new tile without a move (SD-R49)."""

    def run(self, run: Play) -> None:
        for model in run.world.party:
            tiles = board_of(run).tiles_under(squares(run, model) & unexplored(run, model))
            run.then(*(Enter(model.id, tile) for tile in tiles))
