"""A potion that is drunk after a defense has failed, to roll it again (SD-R81)."""

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position, Run
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.world import Model, Piece, hero_tag
from rules.dungeon.play.combat.blows import Blow, Landing
from rules.dungeon.play.combat.control import Land, Volley
from rules.dungeon.play.consul.emergency import EmergencyPotion, drinkable
from rules.dungeon.play.heroes.feats import best_retry, last_roll


class SecondChance(EmergencyPotion, tag="SecondChance"):
    rule = "SD-R81"

    def choices(self, position: Position, seat: int) -> list[ActionChoice | Pick]:
        potions = drinkable(position, seat, rerolling=True)
        hope = potions and any(
            best_retry(position, last_roll(position, hero_tag(seat))).dice.chances()
        )
        return [picks.NO, *potions] if hope else []

    def _helps(self, position: Position, model: Model, potion: str) -> bool:
        return True


class Defended(Land):
    rolled: bool = False

    def run(self, run: Run) -> None:
        if not (model := run.world.models.get(self.model)):
            return
        blow = self.blow
        held = last_roll(run, model.id).won if self.rolled else self._holds(run)
        if not (held or self.rolled) and blow.stars is not None and model.piece is Piece.HERO:
            offer = SecondChance(model.seat, blow.user, blow.stars, blow.wounds)
            if offer.choices(run, model.seat):
                run.then(offer, replace(self, rolled=True))
                return
        self.resolve(run, model, held=held)


class Assault(Volley):
    """A monster's."""

    def landing(self, position: Position, blow: Blow, model: Model) -> Landing:
        return Defended.of(position, blow, model)
