"""Each picture but the map, in plain words, for those who cannot see it."""

from collections.abc import Iterable, Sequence

from rules.amulet.model import shapes
from rules.amulet.model.abilities import lacking, open_tiles
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Fought, QuestCompleted
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import Card
from rules.amulet.model.terms import Bank, Place, Wear
from rules.amulet.model.world import Laid
from rules.amulet.play.locations.engaging import Attack, visible_side
from rules.amulet.play.puzzle.editor import Editor
from rules.amulet.play.puzzle.layouts import as_laid
from rules.amulet.play.puzzle.tokens import squares_under
from rules.amulet.text import symbols
from rules.amulet.text.events import fight, news, token_name
from rules.amulet.text.summary import sections
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import Names


def _card(pack: Pack, card: Card, laid: Iterable[Laid]) -> str:
    """Blank squares are left out."""
    corner = card.squares[-1].name
    parts = [f"Columns A to {corner[0]} from the left, rows 1 to {card.height} from the top."]
    covered = 0
    for token in laid:
        covered |= (mask := squares_under(pack, [token]))
        parts.append(
            f"{capital(token_name(pack, token.item))} covers {symbols.squares(card, mask)}."
        )
    open_spots = symbols.squares(card, card.weak & ~covered)
    parts.append(f"Open weak spots: {open_spots}." if open_spots else "No weak spot is open.")
    for row in range(card.height):
        marked = [at for at in card.squares if at[1] == row and card.sign_at(at) != shapes.BLANK]
        squares = ", ".join(f"{symbols.SQUARES[card.sign_at(at)][1]} at {at.name}" for at in marked)
        parts.append(f"Row {row + 1}: {squares or 'blank'}.")
    return " ".join(parts)


def finished(position: Position, event: Fought | QuestCompleted, names: Names) -> str:
    pack = position.pack
    if isinstance(event, Fought):
        entry, result = pack.foes[event.monster], fight(position, event, brief=True)
        card = _card(pack, entry.card, event.laid)
        return f"The card of the {entry.name}. {names[event.seat]} {result}. {card}"
    quest = pack.quests[event.quest]
    card = _card(pack, quest.card, event.laid)
    return f"The card of the quest {quest.name}. {card} {news(pack, event, names)}."


def editor(draft: Editor, title: str) -> str:
    pack, puzzle = draft.position.pack, draft.puzzle
    laid = [
        *([] if puzzle.fight else draft.position.world.on_quest),
        *as_laid(puzzle, draft.layout),
    ]
    spare = [
        f"{token_name(pack, token.item)} {symbols.outline(token.shape)}"
        for key, token in puzzle.tokens.items()
        if key not in draft.layout.spots
    ]
    rest = f" Not laid: {', '.join(dict.fromkeys(spare))}." if spare else ""
    return f"The card: {title}. {_card(pack, puzzle.card, laid)}{rest}"


def banks(pack: Pack) -> str:
    lying = {bank: [at.name for at in pack.places.values() if at.bank is bank] for bank in Bank}
    return " ".join(f"{bank.title()} bank: {', '.join(lying[bank]) or 'nothing'}." for bank in Bank)


def _shapes(pack: Pack, tokens: Iterable[str]) -> str:
    return ", ".join(f"{pack.name(t)} {symbols.outline(pack.tokens[t].shape)}" for t in tokens)


def foes(position: Position, seat: int, attacks: Sequence[Attack]) -> str:
    pack, parts = position.pack, ["What you can attack."]
    for place, foe in dict.fromkeys((attack.place, attack.foe) for attack in attacks):
        known = visible_side(pack, foe)
        spots = symbols.squares(known.card, known.card.weak) if known else "unseen"
        parts.append(f"At the {pack.name(place)}, {symbols.foe(pack, foe)}: weak spots {spots}.")
    ready = _shapes(pack, position.world.players[seat].having(Wear.READY))
    return " ".join([*parts, f"Your ready weapons: {ready or 'none'}."])


def market(position: Position, place: Place) -> str:
    world, pack = position.world, position.pack
    if place is Place.SHOP:
        prices = {_shapes(pack, [key]): pack.spells[key].price for key in world.spells}
    else:
        prices = {pack.name(key): pack.potions[key].price for key in world.potions}
    wares = (f"{ware} for {count(price, 'coin')}" for ware, price in prices.items())
    return f"On sale at the {pack.name(place)}: {', '.join(wares)}."


def offerings(pack: Pack, items: Iterable[str]) -> str:
    return f"What you could give up for your Oath: {symbols.names_of(pack, items)}."


def roster(pack: Pack, characters: Iterable[str]) -> str:
    heroes = (pack.characters[key] for key in characters)
    parts = (f"{c.name}: {c.health} health; {_shapes(pack, c.weapons)}." for c in heroes)
    return " ".join(["Characters to pick from.", *parts])


def weapons(position: Position, seat: int) -> str:
    pack, player = position.pack, position.world.players[seat]
    arsenal = pack.arsenal(player.character)
    parts = (f"{_shapes(pack, [key])} ({player.weapons.get(key, 'locked')})" for key in arsenal)
    return f"Your weapons: {', '.join(parts)}."


def amulet(position: Position, seat: int) -> str:
    return f"Your Amulet's gem sets. {'. '.join(sections(position, seat))}."


def tree(position: Position, seat: int) -> str:
    pack, known = position.pack, position.world.players[seat].tiles
    needs = {tile: lacking(position, seat, tile) for tile in open_tiles(position, seat)}
    ahead = listed([f"{pack.name(tile)} ({xp} XP)" for tile, xp in needs.items() if xp])
    return f"Your abilities: {symbols.names_of(pack, known)}. Open to learn: {ahead or 'none'}."


def whole_pad(position: Position, seat: int) -> str:
    player = position.world.players[seat]
    carried = symbols.names_of(position.pack, player.spells + player.potions)
    parts = [part(position, seat) for part in (amulet, weapons)]
    return " ".join([*parts, f"You carry {carried}."] if carried else parts)
