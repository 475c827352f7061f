"""Resolving a villain card, and the deeds of a scenario's Day."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import assert_never

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.core.engine.events import Event, Impact
from rules.core.geometry.grid import distance
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.content import AnyDeed, Harm, Mend, Minions, Scripted, Spawn, Villain
from rules.gargoyles.model.ids import COLDSTONE, DEMONA, ENSLAVED, GRIMORUM
from rules.gargoyles.model.impacts import Activates
from rules.gargoyles.model.scenarios import SPELL_BONUSES
from rules.gargoyles.model.terms import RuleSet, Script
from rules.gargoyles.model.world import Skill
from rules.gargoyles.play import battle, board, enemies, hands, information
from rules.gargoyles.play.enemies import Mission, tile_mission
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.scoring import check_end


def missions(position: Position, deed: AnyDeed) -> dict[str, Mission]:
    """The kinds of enemy that the deed activates, in order."""
    match deed:
        case Villain():
            return {deed.figure: Mission(deed.move, deed.strength, deed.range)}
        case Minions():
            return {deed.kind: tile_mission(position, deed.kind)}
        case Scripted(name=Script.COLDSTONE_AT_DAY):
            return {COLDSTONE: tile_mission(position, COLDSTONE)}
        case Scripted(name=Script.SPELL):
            return {
                ENSLAVED: tile_mission(position, ENSLAVED),
                DEMONA: replace(tile_mission(position, DEMONA), move=0),
            }
    return {}


def _total(position: Position, deed: Spawn | Mend | Scripted) -> int:
    return deed.count * len(position.world.heroes()) if deed.per_hero else deed.count


def _activate(run: Run, roster: list[str], mission: Mission) -> None:
    seat = run.world.enemy_seat
    if run.pack.rule_set(run.world) is RuleSet.BATTLE:
        awake = [name for name in roster if enemies.ready(run, run.world.figures[name])]
        run.then(battle.Command(seat, awake, mission))
    else:
        run.then(enemies.WhoIsNext(seat, roster, mission))


class ReturnSpells(Step):
    def run(self, run: Run) -> None:
        run.shuffle_in(run.world.villain_side.deck, run.world.spells)  # GA-105


def _cast_spell(run: Run, sent: Mapping[str, Mission]) -> None:
    """Demona's next, in Temptation and Magic (GA-88 to GA-107)."""
    world = run.world
    if world.villain_card is None:
        return
    card, world.villain_card = world.villain_card, None
    bonus = SPELL_BONUSES[len(world.spells)]
    world.spells.append(card)
    run.emit(ev.SpellCast(len(world.spells)))
    skills = (Skill(card, bonus),) if bonus else ()
    specials, certain = (skills, ()) if world.gains_need_special else ((), skills)
    if len(world.spells) == len(SPELL_BONUSES):
        run.then(ReturnSpells())
    run.then(
        enemies.Activate(ENSLAVED, sent[ENSLAVED]),
        enemies.Activate(DEMONA, replace(sent[DEMONA], specials=specials, certain=certain)),
    )


def _run_script(run: Run, deed: Scripted) -> None:
    world, script = run.world, Script(deed.name)
    match script:
        case Script.COLDSTONE_AT_DAY if world.figures[COLDSTONE].turned:
            board.turn_coldstone(run, friendly=False)
        case Script.COLDSTONE_AT_DAY:
            _activate(run, [COLDSTONE], missions(run, deed)[COLDSTONE])
        case Script.SPELL:
            _cast_spell(run, missions(run, deed))
        case Script.STEAL_THE_BOOK:
            if GRIMORUM in world.items and world.items[GRIMORUM].holder != DEMONA:  # GA-R50
                board.take_item(run, world.figures[DEMONA], world.items[GRIMORUM])
        case Script.DISK_RUN | Script.TRACTOR_BEAM:
            run.then(information.WhichDisk(world.enemy_seat, script.value, _total(run, deed)))
        case _:
            assert_never(script)


def _harm(run: Run, deed: Harm) -> None:
    """GA-R63"""
    source = run.world.figures[deed.figure]
    if source.turned:
        return
    with run.because(run.cause.source, source.id):
        for hero in run.world.heroes():
            if deed.range is None or distance(source.square, hero.square) <= deed.range:
                board.strike(run, source, hero, deed.count, aimed=False)
    check_end(run)


class Perform(Step):
    deed: AnyDeed
    source: str

    def run(self, run: Run) -> None:
        if not run.world.turn.lull:
            with run.because(self.source):
                self._resolve(run, self.deed)

    def _resolve(self, run: Run, deed: AnyDeed) -> None:
        world, seat = run.world, run.world.enemy_seat
        match deed:
            case Villain() | Mend() | Harm() if deed.figure not in world.figures:  # GA-R43
                pass
            case Villain():
                specials = tuple(Skill(self.source, effect) for effect in deed.special)
                mission = replace(missions(run, deed)[deed.figure], specials=specials)
                _activate(run, [deed.figure], mission)
                if deed.to:
                    run.then(board.WhereToPut(seat, deed.figure, deed.to))
            case Mend():
                board.heal(run, world.figures[deed.figure], _total(run, deed))
            case Harm():
                _harm(run, deed)
            case Minions():
                roster = [figure.id for figure in world.enemies() if figure.kind == deed.kind]
                _activate(run, roster, missions(run, deed)[deed.kind])
            case Spawn():
                total = _total(run, deed)
                run.then(*(enemies.WhereToSpawn(seat, deed.kind, deed.at) for _ in range(total)))
            case Scripted():
                _run_script(run, deed)
            case _:
                assert_never(deed)


class FileCard(Step):
    """GA-53, GA-54, GA-R10"""

    def run(self, run: Run) -> None:
        world = run.world
        card, world.villain_card = world.villain_card, None
        if card is None:  # Its scenario has kept it.
            return
        if run.pack.villain_cards[card].moon:
            world.night.append(card)
            run.emit(ev.MoonRose(len(world.night)))
        else:
            world.villain_side.discards.append(card)


def _resolve_card(run: Run, card: str) -> None:
    run.world.villain_card = card
    run.use(card)
    with run.because(card):
        run.emit(ev.VillainCardPlayed(card))
        run.then(*(Perform(deed, card) for deed in run.pack.villain_cards[card].do), FileCard())


class PlayVillainCard(SeatQuestion[Pick]):
    rule = "GA-124"
    secret = True
    moment = "villain"

    def choices(self, position: Position, seat: int) -> list[Pick]:
        return [*map(Pick, sorted(set(position.world.villain_side.hand.cards)))]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.world.trail.clear()
        run.world.villain_side.hand.cards.remove(choice.name)
        _resolve_card(run, choice.name)

    def impacts(
        self, before: Position, seat: int, choice: Pick, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        counts = super().impacts(before, seat, choice, events, after)
        deeds = before.pack.villain_cards[choice.name].do
        kinds = {kind for deed in deeds for kind in missions(before, deed)}
        ready = (figure for figure in before.world.enemies() if not figure.stunned)
        counts[Activates()] = sum(figure.kind in kinds for figure in ready)
        return counts


class DrawVillainCard(Step):
    seat: int

    def run(self, run: Run) -> None:
        run.horizon()
        hands.draw(run, self.seat, 1)


def play_villain_card(run: Run) -> None:
    """The villain player's choice, or else the top of the deck (GA-49, GA-R15)."""
    side, seat = run.world.villain_side, run.world.enemy_seat
    if run.pack.rule_set(run.world) is RuleSet.BATTLE:
        run.then(DrawVillainCard(seat))
        if side.hand:
            run.then(PlayVillainCard(seat))
        return
    if not side.deck:
        run.shuffle_in(side.deck, side.discards)
    if side.deck:
        _resolve_card(run, run.draw(side.deck))
