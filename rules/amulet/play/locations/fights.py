"""A fight, from the reveal to its rewards."""

from rules.amulet.model import terms
from rules.amulet.model.abilities import usable_tile
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.events import Fought
from rules.amulet.model.terms import Ability, Deed, Ending, Phase, Result, Wear
from rules.amulet.play.belongings import drink, repair, restock
from rules.amulet.play.extras import Meeting
from rules.amulet.play.gems import ChooseGem, gain_gem
from rules.amulet.play.health import knock_out
from rules.amulet.play.learning import Learn
from rules.amulet.play.oaths import record_deed
from rules.amulet.play.omens import Review, end, legend_must_be_slain
from rules.amulet.play.puzzle.form import Arrangement, PuzzleForm, use_layout
from rules.amulet.play.puzzle.layouts import Layout, as_laid, cover, laid_tokens, mask_of
from rules.amulet.play.puzzle.outcomes import FightOutcome, card_wounds, fight_outcome, seal_paid
from rules.amulet.play.puzzle.tokens import Puzzle, TokenKind, fight_puzzle, piercing
from rules.core.engine.steps import Horizon

FOUGHT = "fight"
"""The label of the frame that shows a finished fight."""


class FightForm(PuzzleForm, tag="Strike"):
    """The layout of a fight, which the next players do not wait for (AM-26)."""

    pressing = True
    detached = True

    def puzzle(self, position: Position) -> Puzzle:
        fight = position.world.players[self.seat].fight
        assert fight
        return fight_puzzle(position, self.seat, fight)

    def answer(self, run: Run, seat: int, choice: Arrangement) -> None:
        puzzle, layout, player = self.puzzle(run), choice.layout, run.world.players[seat]
        assert player.fight
        monster, outcome = player.fight.monster, fight_outcome(run, puzzle, layout)
        any_colour = bool(usable_tile(run, seat, Ability.CHOSEN_GEMS, player.fight.phase))
        seals = laid_tokens(puzzle, layout, TokenKind.SEAL)
        run.emit(
            Fought(
                seat=seat,
                monster=monster,
                laid=as_laid(puzzle, layout),
                result=outcome.result,
                wounds=outcome.wounds,
                health_before=player.health,
                health=outcome.health,
                coins=outcome.coins - outcome.fee,
                xp=outcome.xp,
                gems=outcome.gems,
                any_colour=any_colour,
                kept=tuple(outcome.kept),
                seals=tuple(seal_paid(run, puzzle, seal) for seal in seals),
            )
        )
        _use_abilities(run, puzzle, layout, outcome)
        player.fight = None
        _spend(run, puzzle, layout, outcome)
        if run.world.cooperative:
            run.then(Meeting(player.place))
        run.then(Learn(seat, aside=True), Horizon())
        _reward(run, seat, monster, outcome, any_colour=any_colour)
        survived = monster in run.pack.legends and not outcome.result.slain
        if survived and legend_must_be_slain(run):
            end(run, Ending.LEGEND_MISSED)
        if not outcome.result.standing:
            knock_out(run, seat)
        run.frame(FOUGHT)
        run.then(Review())


def _use_abilities(run: Run, puzzle: Puzzle, layout: Layout, outcome: FightOutcome) -> None:
    fight, card, covered = puzzle.fight, puzzle.card, cover(puzzle, layout)
    assert fight
    spells = laid_tokens(puzzle, layout, TokenKind.SPELL)
    mattered = {
        Ability.MEND: outcome.mended,
        **dict.fromkeys(piercing(fight), covered & card.shields),
        Ability.NIGHT_HUNT: fight.phase is Phase.NIGHT,
        Ability.THIRD_WEAPON: len(laid_tokens(puzzle, layout, TokenKind.WEAPON))
        > terms.WEAPONS_PER_FIGHT,
        Ability.ARMOUR: card.wounds(~covered),
        Ability.WOUND_LIMIT: card_wounds(run, puzzle, layout) < card.wounds(~covered),
        Ability.SPELLS_PIERCE: any(mask_of(t, layout.spots[t.id]) & card.shields for t in spells),
        Ability.CHOSEN_GEMS: outcome.gems and fight.monster in run.pack.monsters,
        **dict.fromkeys(outcome.kept.values(), True),
        Ability.BOUNTY: outcome.result is Result.VICTORY,
    }
    use_layout(run, puzzle, layout, [ability for ability in mattered if mattered[ability]])
    if outcome.result.slain:
        run.use(fight.monster)


def _spend(run: Run, puzzle: Puzzle, layout: Layout, outcome: FightOutcome) -> None:
    seat, player = puzzle.seat, run.world.players[puzzle.seat]
    player.health = outcome.health
    player.coins -= outcome.fee
    for potion in outcome.potions:
        drink(run, seat, potion)
    kept = set(outcome.kept)
    for token in laid_tokens(puzzle, layout):
        if token.item in kept:
            kept.remove(token.item)  # Another copy of that spell is still used up.
        elif token.kind is TokenKind.SPELL:
            restock(run, seat, token.item)
        if token.ability is Ability.BLOOD_SEAL:
            player.spent.append(token.ability)
    player.weapons.update(dict.fromkeys(outcome.damaged, Wear.DAMAGED))
    if outcome.mended:
        repair(run, seat, [outcome.mended])


def _reward(run: Run, seat: int, monster: str, outcome: FightOutcome, *, any_colour: bool) -> None:
    player, ordinary = run.world.players[seat], run.pack.monsters.get(monster)
    player.coins += outcome.coins
    player.xp += outcome.xp
    (player.trophies if outcome.result.slain else run.world.gone).append(monster)
    if outcome.result is Result.VICTORY and not outcome.wounds:
        record_deed(run, seat, Deed.FLAWLESS)
    if outcome.result.slain and ordinary and ordinary.level > 1:
        record_deed(run, seat, Deed.GREATER)
    if ordinary and not any_colour:
        for _ in range(outcome.gems):
            gain_gem(run, seat, ordinary.gem, monster)
    else:
        run.then(ChooseGem(seat, monster, outcome.gems, aside=True))
