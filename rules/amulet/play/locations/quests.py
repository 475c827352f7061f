"""The shared quest at the Castle."""

from rules.amulet.model import events as ev
from rules.amulet.model import terms
from rules.amulet.model.abilities import closed, potions, tiles_with
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.shapes import fits
from rules.amulet.model.terms import Ability, Bonus, Brew, Deed, Place, Wear
from rules.amulet.play.belongings import acting, drink, gain
from rules.amulet.play.gems import gain_gem
from rules.amulet.play.health import heal
from rules.amulet.play.oaths import record_deed
from rules.amulet.play.omens import Review
from rules.amulet.play.puzzle.form import Arrangement, PuzzleForm, use_layout
from rules.amulet.play.puzzle.layouts import as_laid, cover, laid_tokens
from rules.amulet.play.puzzle.outcomes import icons, potions_drunk
from rules.amulet.play.puzzle.tokens import Puzzle, TokenKind, quest_puzzle, squares_under

COMPLETED = "quest"
"""The label of the frame that shows a finished quest."""


def can_work(position: Position, seat: int, origin: Place | None) -> bool:
    if not position.world.quest or closed(position, seat, Place.CASTLE):
        return False
    puzzle = quest_puzzle(position, seat, origin)
    return any(t.kind is TokenKind.WEAPON and puzzle.fits(t) for t in puzzle.tokens.values())


def open_spots(position: Position) -> int:
    """How many of the quest's weak spots are left."""
    world, pack = position.world, position.pack
    assert world.quest
    return (pack.quests[world.quest].card.weak & ~squares_under(pack, world.on_quest)).bit_count()


def castle_coins(position: Position) -> int:
    return terms.CASTLE_COINS if Place.CASTLE in position.world.upgraded else 0


class QuestForm(PuzzleForm, tag="Work"):
    origin: Place | None
    """The Castle, the Shack, or None at Night."""

    def puzzle(self, position: Position) -> Puzzle:
        return quest_puzzle(position, self.seat, self.origin)

    def answer(self, run: Run, seat: int, choice: Arrangement) -> None:
        world, player, layout = run.world, run.world.players[seat], choice.layout
        puzzle, quest = self.puzzle(run), world.quest
        assert quest
        world.on_quest += as_laid(puzzle, layout)
        if layout.keep:
            world.insured.append(layout.keep)
        two = len(laid_tokens(puzzle, layout, TokenKind.WEAPON)) > 1
        use_layout(run, puzzle, layout, [Ability.SECOND_QUEST_WEAPON] if two else [])
        run.emit(ev.QuestWorked(seat, quest, as_laid(puzzle, layout), open_spots(run)))
        for token in laid_tokens(puzzle, layout):
            if token.kind is TokenKind.SPELL:
                player.spells.remove(token.item)
            else:
                player.weapons[token.item] = Wear.ON_QUEST
        shown, drunk = icons(puzzle, layout), potions_drunk(run, puzzle, layout)
        for potion in drunk:
            drink(run, seat, potion)
        heal(run, seat, quest, shown[Bonus.HEART] + sum(run.pack.potions[p].heals for p in drunk))
        gain(run, seat, quest, coins=shown[Bonus.COIN], xp=shown[Bonus.XP])
        if self.origin is Place.CASTLE:
            gain(run, seat, Place.CASTLE, coins=castle_coins(run), xp=terms.CASTLE_XP)
        if puzzle.card.gem & ~(puzzle.taken | cover(puzzle, layout)):
            for _ in range(shown[Bonus.GEM]):
                gain_gem(run, seat, run.pack.quests[quest].gem, quest)
        if not open_spots(run):
            with acting(run, seat, quest):
                _complete(run, quest)


def _complete(run: Run, quest: str) -> None:
    world = run.world
    showing = run.pack.quests[quest].card.coins & ~squares_under(run.pack, world.on_quest)
    seats = tuple(dict.fromkeys(laid.seat for laid in world.on_quest))
    run.emit(ev.QuestCompleted(quest, tuple(world.on_quest), seats, showing.bit_count()))
    run.use(quest)
    for seat in seats:
        world.players[seat].coins += showing.bit_count()
        record_deed(run, seat, Deed.QUESTS)
    _clear(run, quest)
    if world.upgrades:
        world.upgraded.append(place := Place(run.draw(world.upgrades)))
        run.emit(ev.Upgraded(place))
    run.frame(COMPLETED)
    run.then(Review())


def _clear(run: Run, quest: str) -> None:
    world = run.world
    for laid in world.on_quest:
        if laid.item in run.pack.spells:
            world.spells.append(laid.item)
            continue
        care = tiles_with(run, laid.seat, Ability.QUEST_CARE)
        run.use(*care)
        ready = bool(care)
        held = potions(run, laid.seat, Brew.DURABILITY)
        if held and laid.item in world.insured and not ready:
            drink(run, laid.seat, held[0])
            ready = True
        world.players[laid.seat].weapons[laid.item] = Wear.READY if ready else Wear.DAMAGED
    world.quests.cards.insert(0, quest)
    world.quest, world.on_quest, world.insured = None, [], []


def _walled_off(position: Position, quest: str) -> bool:
    """Whether no token of this game could cover some open weak spot (AM-R26)."""
    world, pack = position.world, position.pack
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


def abandon_if_hopeless(run: Run) -> None:
    if (quest := run.world.quest) and run.world.on_quest and _walled_off(run, quest):
        run.emit(ev.QuestAbandoned(quest))
        _clear(run, quest)


def post_quest(run: Run) -> None:
    if not run.world.quest:
        run.world.quest = run.draw(run.world.quests)
        run.emit(ev.QuestPosted(run.world.quest))
