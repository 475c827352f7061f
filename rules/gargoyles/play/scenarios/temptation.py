"""Temptation and Magic: Demona's spells (GA-88 to GA-107)."""

from rules.gargoyles.model.bound import Run, Step
from rules.gargoyles.model.events import SpellCast
from rules.gargoyles.model.ids import DEMONA, ENSLAVED
from rules.gargoyles.model.scenarios import SPELL_BONUSES
from rules.gargoyles.model.world import Skill
from rules.gargoyles.play import hands
from rules.gargoyles.play.enemies import Activate, Mission, tile_mission


class ReturnSpells(Step):
    def run(self, run: Run) -> None:
        hands.shuffle_in(run, run.world.villain_side, run.world.spells)  # GA-105


def cast_spell(run: Run) -> None:
    world, demona = run.world, run.pack.enemies[DEMONA]
    if world.villain_card is None:
        return
    card, world.villain_card = world.villain_card, None
    bonus = SPELL_BONUSES[len(world.spells)]
    world.spells.append(card)
    run.emit(SpellCast(len(world.spells)))
    skills = (Skill(card, bonus),) if bonus else ()
    specials, certain = (skills, ()) if world.gains_need_special else ((), skills)
    if len(world.spells) == len(SPELL_BONUSES):
        run.then(ReturnSpells())
    run.then(
        Activate(ENSLAVED, tile_mission(run, ENSLAVED)),
        Activate(DEMONA, Mission(0, demona.strength, demona.range, specials, certain)),
    )
