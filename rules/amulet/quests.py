"""The shared quest at the Castle."""

from collections.abc import Sequence

from rules.amulet.belongings import drink, gain
from rules.amulet.computer.tactics import quest_layouts
from rules.amulet.deeds import credit
from rules.amulet.events import QuestAbandoned, QuestCompleted, QuestPosted, QuestWorked, Upgraded
from rules.amulet.gems import gain_gem
from rules.amulet.health import heal
from rules.amulet.omens import Review
from rules.amulet.powers import ability, closed, potions
from rules.amulet.puzzle.form import Arrangement, PuzzleForm
from rules.amulet.puzzle.layouts import as_laid, cover, used
from rules.amulet.puzzle.shapes import fits
from rules.amulet.puzzle.tokens import Kind, Puzzle, quest_puzzle, squares_under
from rules.amulet.reckoning import draughts, icons
from rules.amulet.terms import CASTLE_COINS, CASTLE_XP, Bonus, Brew, Deed, Place, Power, Wear
from rules.amulet.world import Play, Table
from rules.core.engine.chance import Chance

COMPLETED = "quest"
"""The label of the frame that shows a finished quest."""


def can_work(table: Table, seat: int, origin: Place | None) -> bool:
    if not table.world.quest or closed(table, seat, Place.CASTLE):
        return False
    puzzle = quest_puzzle(table, seat, origin)
    return any(t.kind is Kind.WEAPON and puzzle.fits(t) for t in puzzle.tokens.values())


def open_spots(table: Table) -> int:
    world = table.world
    assert world.quest
    return table.pack.quests[world.quest].card.weak & ~squares_under(table.pack, world.on_quest)


class Work(PuzzleForm):
    origin: Place | None
    """The Castle, the Shack, or None at Night."""

    def puzzle(self, position: Table) -> Puzzle:
        return quest_puzzle(position, self.seat, self.origin)

    def candidates(self, position: Table, seat: int, chance: Chance) -> Sequence[str]:
        return [str(layout) for layout in quest_layouts(self.puzzle(position))]

    def answer(self, run: Play, seat: int, choice: Arrangement) -> None:
        world, player, layout = run.world, run.world.players[seat], choice.layout
        puzzle, quest = self.puzzle(run), world.quest
        assert quest
        world.on_quest += as_laid(puzzle, layout)
        world.insured += [layout.keep] * bool(layout.keep)
        run.emit(QuestWorked(seat, quest, as_laid(puzzle, layout), open_spots(run).bit_count()))
        for token in used(puzzle, layout):
            if token.kind is Kind.SPELL:
                player.spells.remove(token.item)
            else:
                player.weapons[token.item] = Wear.ON_QUEST
        shown, drunk = icons(puzzle, layout), draughts(run, puzzle, layout)
        for potion in drunk:
            drink(run, seat, potion)
        heal(run, seat, quest, shown[Bonus.HEART] + sum(run.pack.potions[p].heals for p in drunk))
        gain(run, seat, quest, coins=shown[Bonus.COIN], xp=shown[Bonus.XP])
        if self.origin is Place.CASTLE:
            coins = CASTLE_COINS * (Place.CASTLE in world.upgraded)
            gain(run, seat, Place.CASTLE, coins=coins, xp=CASTLE_XP)
        if puzzle.card.gem & ~(puzzle.taken | cover(puzzle, layout)):
            for _ in range(shown[Bonus.GEM]):
                gain_gem(run, seat, run.pack.quests[quest].gem, quest)
        if not open_spots(run):
            _complete(run, quest)


def _complete(run: Play, quest: str) -> None:
    world = run.world
    showing = run.pack.quests[quest].card.coins & ~squares_under(run.pack, world.on_quest)
    seats = tuple(dict.fromkeys(laid.seat for laid in world.on_quest))
    run.emit(QuestCompleted(quest, tuple(world.on_quest), seats, showing.bit_count()))
    for seat in seats:
        world.players[seat].coins += showing.bit_count()
        credit(run, seat, Deed.QUESTS)
    _clear(run, quest)
    if world.upgrades:
        world.upgraded.append(place := Place(run.draw(world.upgrades)))
        run.emit(Upgraded(place))
    run.frame(COMPLETED)
    run.then(Review())


def _clear(run: Play, quest: str) -> None:
    world = run.world
    for laid in world.on_quest:
        if laid.item in run.pack.spells:
            world.spells.append(laid.item)
            continue
        ready = bool(ability(run, laid.seat, Power.QUEST_CARE))
        held = potions(run, laid.seat, Brew.DURABILITY)
        if held and laid.item in world.insured and not ready:
            drink(run, laid.seat, held[0])
            ready = True
        world.players[laid.seat].weapons[laid.item] = Wear.READY if ready else Wear.DAMAGED
    world.quests.cards.insert(0, quest)
    world.quest, world.on_quest, world.insured = None, [], []


def _walled_off(table: Table, quest: str) -> bool:
    """Whether no token of this game could cover some open weak spot (AM-R26)."""
    world, pack = table.world, table.pack
    card, taken = pack.quests[quest].card, squares_under(pack, world.on_quest)
    items = [*world.spells, *(spell for player in world.players for spell in player.spells)]
    for player in world.players:
        arsenal = pack.arsenal(player.character)
        items += (w for w in arsenal if player.weapons.get(w) is not Wear.ON_QUEST)
    unreached = card.weak & ~taken
    for item in items:
        for mask in fits(pack.tokens[item].shape, card, False).values():
            unreached &= -1 if mask & taken else ~mask
        if not unreached:
            return False
    return True


def abandon_if_hopeless(run: Play) -> None:
    if (quest := run.world.quest) and run.world.on_quest and _walled_off(run, quest):
        run.emit(QuestAbandoned(quest))
        _clear(run, quest)


def post_quest(run: Play) -> None:
    if not run.world.quest:
        run.world.quest = run.draw(run.world.quests)
        run.emit(QuestPosted(run.world.quest))
