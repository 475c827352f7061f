"""Temptation and Magic: the Grimorum, the Enslaved and Demona's spells (GA-88 to GA-107)."""

from typing import ClassVar

from rules.core.engine.steps import Step
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.events import Freed, Marked, SpellCast
from rules.gargoyles.model.terms import Does, Effect, Ending, Face
from rules.gargoyles.model.world import Attack, Figure, Play, Skill, Table
from rules.gargoyles.play import board, hands
from rules.gargoyles.play.enemies import Activate, Mission, tile_mission
from rules.gargoyles.scenarios.base import Goal, Scenario, harm_done

DEMONA, ENSLAVED, BOOK = "demona", "enslaved", "grimorum"
SPELL, THEFT = "spell", "steal-the-book"
MARKS_TO_FREE = 3
SPELL_BONUSES = (None, Effect(Does.DAMAGE, 2), Effect(Does.STORM, 1), Effect(Does.BLAST, 2))


def _heroes_have_book(table: Table) -> bool:
    book = table.world.items.get(BOOK)
    return book is not None and book.holder not in (None, DEMONA)


def _demona_has_book(table: Table) -> bool:
    return any(item.id == BOOK for item in table.world.held_by(DEMONA))


class ReturnSpells(Step):
    def run(self, run: Play) -> None:
        hands.shuffle_in(run, run.world.foe, run.world.spells)  # GA-105


class Temptation(Scenario):
    aim: ClassVar = "Take the Grimorum from Demona, free the Enslaved with it, then defeat her."
    needs: ClassVar = (DEMONA, ENSLAVED, BOOK)
    special_rules: ClassVar = (
        "Demona takes no damage until the Enslaved is free, but a hit makes her drop the Grimorum.",
        (
            "While a hero holds it, a special face in an attack on the Enslaved adds a token; "
            "three set it free."
        ),
        "The Enslaved hunts the hero nearest to Demona. Bikers keep to the streets.",
        (
            "On a special face, the second spell deals +2 damage, the third 1 to every hero, "
            "and the fourth 2 to each hero next to Demona."
        ),
    )
    lines: ClassVar = {
        SPELL: "The next spell: the Enslaved activates, then Demona attacks.",
        THEFT: "Demona takes the Grimorum back.",
    }

    def verdict(self, table: Table) -> Ending | None:
        return Ending.VICTORY if DEMONA in table.world.gone else None  # GA-R47

    def goals(self, table: Table) -> list[Goal]:
        enslaved = table.world.figures.get(ENSLAVED)
        return [
            Goal("Hold the Grimorum", int(enslaved is None or _heroes_have_book(table)), 1),
            Goal("Free the Enslaved", enslaved.marks if enslaved else MARKS_TO_FREE, MARKS_TO_FREE),
            harm_done(table, DEMONA),
        ]

    def countdown(self, table: Table) -> Goal:
        return Goal("Spells", len(table.world.spells), len(SPELL_BONUSES))

    def marks_needed(self, figure: Figure) -> int:
        return MARKS_TO_FREE if figure.kind == ENSLAVED else 0

    def focus(self, table: Table) -> list[Square]:
        world = table.world
        if (book := world.items.get(BOOK)) and book.square:
            return [book.square]
        wanted = ENSLAVED if _heroes_have_book(table) else DEMONA
        return [figure.square for figure in world.enemies() if figure.id == wanted]

    def headway(self, table: Table) -> float:
        held, marks, _ = self.goals(table)
        return 4 * (not _demona_has_book(table)) + 4 * held.done + 6 * marks.done

    def quarry(self, table: Table, figure: Figure) -> list[Figure]:
        if figure.kind != ENSLAVED:
            return super().quarry(table, figure)
        demona, heroes = table.world.figures[DEMONA].square, table.world.heroes()
        least = min(distance(hero.square, demona) for hero in heroes)
        return [hero for hero in heroes if distance(hero.square, demona) == least]

    def perform(self, run: Play, line: str, count: int) -> None:
        world = run.world
        if line == SPELL:
            self._cast(run)
        elif BOOK in world.items and not _demona_has_book(run):  # GA-R50
            board.take_item(run, world.figures[DEMONA], world.items[BOOK])

    def _cast(self, run: Play) -> None:
        world = run.world
        if world.villain_card is None:
            return
        card, world.villain_card = world.villain_card, None
        world.spells.append(card)
        run.emit(SpellCast(len(world.spells)))
        bonus = tuple(Skill(card, e) for e in filter(None, [SPELL_BONUSES[len(world.spells) - 1]]))
        specials, certain = (bonus, ()) if world.gains_need_special else ((), bonus)
        demona = run.pack.enemies[DEMONA]
        if len(world.spells) == len(SPELL_BONUSES):
            run.then(ReturnSpells())
        run.then(
            Activate(ENSLAVED, tile_mission(run, ENSLAVED)),
            Activate(DEMONA, Mission(0, demona.strength, demona.range, specials, certain)),
        )

    def shields(self, table: Table, figure: Figure) -> bool:
        return figure.id == DEMONA and ENSLAVED in table.world.figures

    def worth_attacking(self, table: Table, figure: Figure) -> bool:
        prize = self.prize(table, Attack("", figure.id, 0))
        return prize is not None or super().worth_attacking(table, figure)

    def prize(self, table: Table, attack: Attack) -> tuple[Face | None, str] | None:
        if attack.target == DEMONA and _demona_has_book(table):
            return Face.HIT, "make her drop the Grimorum"
        if attack.target == ENSLAVED and _heroes_have_book(table):
            return Face.SPECIAL if table.world.gains_need_special else None, "add a token"
        return None

    def declare(self, run: Play, attack: Attack) -> None:
        if attack.target == ENSLAVED and _heroes_have_book(run):  # GA-97, GA-R3
            skills = attack.specials if run.world.gains_need_special else attack.certain
            skills.insert(0, Skill(BOOK, Effect(Does.MARK)))

    def rolled(self, run: Play, attack: Attack) -> None:
        if attack.target == DEMONA and attack.hits and _demona_has_book(run):  # GA-91
            board.put_item(run, run.world.items[BOOK], run.world.figures[DEMONA].square)

    def mark(self, run: Play, figure: Figure) -> None:
        figure.marks += 1
        run.emit(Marked(figure.id, figure.marks))
        if figure.marks == MARKS_TO_FREE:
            del run.world.figures[figure.id], run.world.items[BOOK]
            run.world.gone += [figure.kind, BOOK]
            run.emit(Freed(figure.id))
