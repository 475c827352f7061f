"""What statues and lasting explore cards give, and when."""

from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.content import Reward
from rules.dungeon.model.events import Rested, Rewarded
from rules.dungeon.model.lookups import board_of, rank, squares, under
from rules.dungeon.model.map.squares import mask_of
from rules.dungeon.model.stats import BLESSED, blessed_squares
from rules.dungeon.model.terms import Deck, Rank, Twist
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.wounds import afflict, heal


def healing_squares(position: Position, model: Model) -> dict[str, int]:
    """By terrain: where ending its activation would do this model good."""
    if not model.wounds or rank(position, model) not in BLESSED:
        return {}
    blessed = blessed_squares(position.pack, board_of(position)).items()
    return {key: mask for key, mask in blessed if mask and position.pack.terrain[key].heals}


def rest(run: Run, model: Model) -> None:
    for key, mask in healing_squares(run, model).items():
        if model.wounds and mask & squares(run, model):
            with run.because(key, model.id):
                run.emit(Rested(model.id, key))
                heal(run, model, run.pack.terrain[key].heals)


def coins_jammed(position: Position) -> bool:
    world, tiles = position.world, board_of(position).tiles
    jammed = (tiles[tile] for tile, card in world.lasting if position.pack.explore[card].jams)
    return any(tile & under(position, world.standing) for tile in jammed)


def _is_due(position: Position, tile: int, reward: Reward) -> bool:
    world, here = position.world, board_of(position).tiles[tile]
    if here & under(position, world.points):
        return False
    just_fell = here & mask_of(world.tally.points)
    return reward.after is Rank.POINT or bool(world.tally.mini_bosses and not just_fell)


def _pay(run: Run, reward: Reward) -> None:
    world, heroes = run.world, len(run.world.heroes)
    world.tally.owed_loot += heroes if reward.loot_each else 0
    world.tally.treasures += reward.treasures
    if reward.treasure_each:
        world.tally.treasures += heroes - 1 if reward.after is Rank.MINI_BOSS else heroes
    if Twist.LAST_COIN not in world.twists:
        world.coins += reward.coins
    for hero in world.standing:
        heal(run, hero, reward.heal, hero.statuses if reward.cures else ())
        afflict(run, hero, reward.inflicts)


class PayRewards(Step):
    """As a Power-Up begins (SD-R89)."""

    def run(self, run: Run) -> None:
        world = run.world
        for tile, card in list(world.lasting):
            if (reward := run.pack.explore[card].reward) and _is_due(run, tile, reward):
                world.lasting.remove((tile, card))
                world.piles[Deck.EXPLORE].discards.append(card)
                with run.because(card):
                    run.emit(Rewarded(card))
                    _pay(run, reward)
