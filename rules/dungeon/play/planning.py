"""Plans: a Hero's own actions. Its pet's turn, and the share-out, stay its player's."""

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.events import Impact
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.planning import Better, Planning
from rules.dungeon.model import impacts, picks
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import actions_left
from rules.dungeon.model.world import PARTY, World, hero_tag, piece_of
from rules.dungeon.play.combat.wrath import alarming_attacks
from rules.dungeon.play.heroes.activation import Act, Recover, activate_hero
from rules.dungeon.play.turns import ChoosePair


class SupposedActivation(Step):
    """With none of the upkeep's questions. It is never in a real game's agenda."""

    seat: int

    def run(self, run: Run) -> None:
        run.world.pair = [self.seat]
        activate_hero(run, self.seat)
        run.then(Recover(), Act(self.seat))


class DungeonPlanning(Planning[World, Pack]):
    def early_step(self, view: View[World], seat: int) -> Step | None:
        world, asked = view.world, view.masked.agenda[-1]
        between_actions = isinstance(asked, Act | ChoosePair)
        return SupposedActivation(seat) if between_actions and world.hero(seat) else None

    def answers(self, position: Position, prompt: Prompt) -> bool:
        if not isinstance(prompt.question, Act):
            return False
        return position.world.turn.model == hero_tag(prompt.seat) and not position.world.turn.urged

    def better(self, position: Position, seat: int, impact: Impact) -> Better:
        match impact:
            case (
                impacts.Hits(tag)
                | impacts.Wounds(tag)
                | impacts.Destroys(tag)
                | impacts.ForcesShift(tag)
            ):
                return Better.LESS if piece_of(tag) in PARTY else Better.MORE
            case impacts.FacesAttacks() | impacts.LeavesActions():
                return Better.LESS
            case impacts.EntersTile():
                return Better.SAME
            case impacts.Moves():
                return Better.EITHER  # The choice names the square.
        return Better.MORE

    def suggests(self, choice: Choice) -> bool:
        return isinstance(choice, ActionChoice) and choice.owner is None

    def from_here(self, position: Position, choice: Choice) -> Choice:
        hero = position.world.actor
        return replace(choice, at=hero.at) if hero and isinstance(choice, ActionChoice) else choice

    def repeats(self, position: Position, choice: Choice) -> bool:
        if not isinstance(choice, ActionChoice) or choice.owner is not None:
            return False
        action = position.pack.actions[choice.action]
        return action.offensive and action.cost > 0 and not action.once

    def in_danger(self, position: Position, seat: int) -> bool:
        hero = position.world.hero(seat)
        return hero is not None and alarming_attacks(position, hero) > 0

    def opening(self, position: Position, prompt: Prompt) -> Choice | None:
        """Itself, and then whoever has rested longest."""
        return prompt.choices[0] if isinstance(prompt.question, ChoosePair) else None

    def closing(self, position: Position, prompt: Prompt) -> Choice | None:
        hero = position.world.actor if self.answers(position, prompt) else None
        return picks.END if hero and not actions_left(position, hero) else None
