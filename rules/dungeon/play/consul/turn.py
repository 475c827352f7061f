"""The Consul turn, up to its Power-Up."""

from rules.core.engine.steps import Step
from rules.dungeon.model.events import CommandDrawn, ConsulBegan
from rules.dungeon.model.lookups import rank
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ability, Deck, Rank, Twist, Verb
from rules.dungeon.model.world import ConsulTurn, Play
from rules.dungeon.play.combat.wounds import Aftermath, burn, end_boons, heal, reconcile_all
from rules.dungeon.play.consul.commands import Obey
from rules.dungeon.play.consul.order import find_disturbed, in_order
from rules.dungeon.play.consul.spawning import spawn_command
from rules.dungeon.play.decks import draw, reshuffle


class Perform(Step):
    """All the disturbed monsters finish one command before the next begins."""

    verb: Verb
    times: int = 1

    def run(self, run: Play) -> None:
        assert run.world.consul
        if self.verb is Verb.SPAWN:
            for _ in range(self.times):
                spawn_command(run)
            return
        run.world.consul.moved = []
        monsters = (model for model in in_order(run) if rank(run, model) is not Rank.POINT)
        steps = (Obey(model.id, self.verb) for model in monsters for _ in range(self.times))
        run.then(*steps, Aftermath())


def _draw_command(run: Play) -> str:
    pile, card = run.world.piles[Deck.COMMAND], draw(run, Deck.COMMAND)
    assert card
    if not pile.deck:
        reshuffle(run, Deck.COMMAND)
    pile.discards.append(card)
    run.emit(CommandDrawn(card))
    return card


def _commands(run: Play) -> list[Perform]:
    """A card of Spawn alone is drawn again if nothing can spawn, for one pass of the deck."""
    world, pile = run.world, run.world.piles[Deck.COMMAND]
    assert world.consul
    if not world.monsters:
        return [Perform(Verb.SPAWN)]
    for _ in range(len(pile.deck) + len(pile.discards)):
        world.consul.card = card = _draw_command(run)
        commands = run.pack.commands[card].commands
        if any(verb is not Verb.SPAWN for verb, _ in commands):
            return [Perform(verb, times) for verb, times in commands]
        if sum(spawn_command(run) for _, times in commands for _ in range(times)):
            break
    return []


class Command(Step):
    def run(self, run: Play) -> None:
        commands = _commands(run)
        if Twist.RELENTLESS in run.world.twists and all(c.verb is not Verb.FIGHT for c in commands):
            commands.append(Perform(Verb.FIGHT))
        run.then(*commands)


class Stir(Step):
    """Finding the disturbed, and their upkeep."""

    def run(self, run: Play) -> None:
        world = run.world
        world.consul, world.rolls = ConsulTurn(find_disturbed(run), len(world.backpack)), []
        world.provoked = []
        run.emit(ConsulBegan(sum(tag[0] == "M" for tag in world.consul.disturbed)))
        users = {boon.user for model in world.models.values() for boon in model.boons}
        for user in {*users, *(model.id for model in world.monsters if model.auras)}:
            if user[0] == "M":
                end_boons(run, user)
        reconcile_all(run)
        monsters = in_order(run)
        for model in monsters:
            heal(run, model, bool(model.wounds) and Ability.TOUGH in stats(run, model).abilities)
        for model in monsters:
            if model.id in world.models:
                burn(run, model)
        run.then(Command())
