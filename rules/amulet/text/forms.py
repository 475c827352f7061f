"""The words of the puzzle's editor and of the trade form."""

from collections import Counter

from rules.amulet.model.bound import Position
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Bonus
from rules.amulet.play.puzzle import editor as controls
from rules.amulet.play.puzzle.advice import Aim
from rules.amulet.play.puzzle.editor import Editor, fit_key
from rules.amulet.play.puzzle.layouts import (
    Layout,
    cover,
    displaced,
    laid_tokens,
    mask_of,
    own_weapons,
)
from rules.amulet.play.puzzle.outcomes import icons, seal_paid
from rules.amulet.play.puzzle.tokens import PuzzleToken, TokenKind
from rules.amulet.play.trading import CLEAR, COIN_STEPS, GIVE, TAKE, Trade
from rules.amulet.text import symbols
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import FormText, Passage

FIXED = {
    controls.TOKENS: ("Pick another token, or a potion", ""),
    controls.ARROWS: ("Move it", ""),
    controls.VIEWS: ("What is shown", ""),
    controls.TURN: ("⟳", ""),
    controls.BACK: ("Back to your tokens", ""),
    controls.CLEAR: ("Start over", "Take every token off the card."),
    controls.EXTRAS: ("Potions and abilities…", ""),
    controls.LOANS: ("Borrow a weapon…", "Drinks Resourcefulness, if you lay one."),
    controls.HINTS: ("Suggest a layout…", "You can still change it."),
    **{name: (arrow, "") for name, arrow in zip(controls.NUDGES, "◀▲▼▶", strict=True)},
}
LAYING = "Tokens may turn and hang over the edge, but not flip or overlap."
QUEST_GEM = "A weapon with a gem icon wins the 💎 at once, if you leave it showing."
QUESTING = "Your weapon stays until every 🎯 is covered. Then all who helped get the 🪙 showing."
NO_GEM_ICON = "You win no 💎 without laying a token that has a gem icon."
AIMS = {Aim.WOUNDS: "Fewest wounds", Aim.LOOT: "Most loot", Aim.THRIFT: "Fewest items"}


def _name(pack: Pack, token: PuzzleToken) -> str:
    if token.kind is TokenKind.SEAL:
        return f"Seal (damages {pack.name(token.weapon)})" if token.weapon else "Seal"
    how = {TokenKind.AGILE: " (Agility)", TokenKind.LOAN: " (borrowed)"}.get(token.kind, "")
    return pack.name(token.item) + (f" {token.copy}" if token.copy > 1 else how)


def _price(editor: Editor, seal: PuzzleToken) -> str:
    paid = seal_paid(editor.position, editor.puzzle, seal)
    if paid.weapon:
        return "damage to a spare weapon"
    return listed(symbols.changes(paid.coins, paid.health, sign=False))


def _token(editor: Editor, token: PuzzleToken) -> Passage:
    puzzle, spot = editor.puzzle, editor.layout.spots.get(token.id)
    name = _name(editor.position.pack, token)
    if spot:
        under = symbols.squares(puzzle.card, mask_of(token, spot))
        return Passage(f"{name} ✓ {under}", "Move it, turn it or lift it.")
    about = symbols.traits(token)
    if token.kind is TokenKind.SEAL:
        about = f"An extra square to cover one weak spot, for {_price(editor, token)}"
    elif token.kind is TokenKind.SPELL:
        about += ", a spell: used up if laid"
    return Passage(name, about)


def _switches(editor: Editor) -> dict[str, Passage]:
    layout = editor.layout

    def switch(label: str, on: object, about: str) -> Passage:
        return Passage(f"{label}: {'yes' if on else 'no'}", f"{about} Pick to change.")

    found = {
        "health": Passage(f"Health potions to drink: {layout.health_potions}", "Pick to change."),
        "riches": switch("Drink Riches", layout.riches, "Doubles this fight's coins."),
        "faint": switch("Consciousness if needed", not layout.faint, "Averts a knockout."),
    }
    for key in own_weapons(editor.puzzle, layout):
        name = editor.position.pack.name(key)
        mend = f"Ready {name} after the fight{' ✓' if layout.mend == key else ''}"
        keep = f"Durability for {name}"
        found[f"keep:{key}"] = switch(keep, layout.keep == key, "It stays ready.")
        found[f"mend:{key}"] = Passage(mend, "Instead of your largest weapon.")
    return found


def _covering(editor: Editor, mask: int) -> str:
    return capital(symbols.covering(editor.puzzle.card, mask & ~editor.idle_gem))


def _hint(editor: Editor, layout: Layout) -> str:
    puzzle = editor.puzzle
    spent = sum(not token.kind.free for token in laid_tokens(puzzle, layout))
    covers = _covering(editor, cover(puzzle, layout))
    return f"{covers}; spends {count(spent, 'item')}" if spent else covers


def _fits(editor: Editor, held: PuzzleToken) -> dict[str, Passage]:
    """Those on the same squares are told apart by where they hang off, or else by their turn."""
    card, words = editor.puzzle.card, {}
    alike = Counter((m & card.area, symbols.overhang(card, m)) for m in editor.fits.values())
    for number, (spot, mask) in enumerate(editor.fits.items(), 1):
        now = " ✓" if spot == editor.layout.spots[held.id] else ""
        where = symbols.squares(card, mask) + (overhang := symbols.overhang(card, mask))
        if spot.turns and alike[mask & card.area, overhang] > 1:
            where += f", turned {spot.turns * 90}°"
        words[fit_key(spot)] = Passage(f"Fit {number}{now}: {where}", _covering(editor, mask))
    return words


def _also(editor: Editor) -> list[str]:
    """The tokens that cost something, and that the menu of tokens offers on top of those laid.

    While another token is coming, only a seal: nothing else tells that the player has one.
    """
    puzzle, layout, coming = editor.puzzle, editor.layout, editor.coming
    offered = {edit.key for edit in editor.token_menu() if edit.draft is not None}
    names = []
    for key, token in puzzle.tokens.items():
        spare = f"token:{key}" in offered and not token.kind.free and key not in layout.spots
        if not spare or displaced(puzzle, layout, token):
            continue
        if token.kind is not TokenKind.SEAL:
            names += [] if coming else [_name(editor.position.pack, token)]
        elif not coming or coming.kind is not TokenKind.SEAL:
            names.append(f"a seal on one 🎯, for {_price(editor, token)}")
    return [*dict.fromkeys(names)]


def _controls(editor: Editor) -> dict[str, Passage]:
    pack, puzzle, card = editor.position.pack, editor.puzzle, editor.puzzle.card
    words = {key: Passage(*fixed) for key, fixed in FIXED.items()} | _switches(editor)
    words |= {f"token:{key}": _token(editor, token) for key, token in puzzle.tokens.items()}
    for aim, hint in editor.hints.items():
        words[f"hint:{aim}"] = Passage(AIMS[aim], _hint(editor, hint))
    if editor.layout.page in (controls.EXTRAS, controls.LOANS, controls.HINTS):
        words[controls.TOKENS] = words[editor.layout.page]
    elif editor.layout.spots:
        words[controls.TOKENS] = Passage("Move any token, or pick another or a potion", "")
    words[controls.TEXT] = Passage("Hide the text" if editor.layout.text else "Card as text", "")
    if coming := editor.coming:
        words[controls.SQUARES] = Passage(f"Lay {_name(pack, coming)} over which square?", "")
        for at, (_, mask) in editor.targets.items():
            words[f"square:{at.name}"] = Passage(symbols.square(card, at), _covering(editor, mask))
    if (held := editor.held) and (over := editor.over):
        name = _name(pack, held)
        words[controls.FITS] = Passage(f"{name}: other fits over {over.name}, or lift it", "")
        words[controls.ADJUST] = Passage(f"Move or turn {name}", "")
        words[controls.LIFT] = Passage(f"Lift {name}", "Take it off the card.")
        words |= _fits(editor, held) if editor.adjusting else {}
    return words


def _how_to(editor: Editor) -> str:
    """Of the card's squares, only the kinds that it has."""
    card = editor.puzzle.card
    parts = [LAYING, "Nothing may cover 🛡️." if card.shields else ""]
    if editor.puzzle.fight:
        double = ", and each 💥 costs 2" if card.double else ""
        parts.append(f"Each 🩸 left showing costs 1 health{double}.")
    return " ".join(filter(None, parts))


def _spelt_out(editor: Editor) -> list[str]:
    """What the picture shows."""
    pack, puzzle, layout = editor.position.pack, editor.puzzle, editor.layout
    covered = puzzle.taken | cover(puzzle, layout)
    lines = symbols.labelled(puzzle.card, covered)
    if not layout.spots:
        lines.append(_how_to(editor))
    for token in laid_tokens(puzzle, layout):
        under = symbols.squares(puzzle.card, mask_of(token, layout.spots[token.id]))
        lines.append(f"{_name(pack, token)}: {under}.")
    if weak := puzzle.card.weak & ~covered:
        lines.append(f"Open weak spots: {symbols.squares(puzzle.card, weak)}.")
    return lines


def _gem_notes(editor: Editor) -> list[str]:
    puzzle, layout = editor.puzzle, editor.layout
    showing = puzzle.card.gem & ~(puzzle.taken | cover(puzzle, layout))
    if icons(puzzle, layout)[Bonus.GEM]:
        return ["💎 is covered, so you win no gem."] if puzzle.card.gem and not showing else []
    unwon = editor.idle_gem or (layout.spots and not editor.coming)
    return [NO_GEM_ICON] if showing and unwon else []


def _next_steps(editor: Editor) -> list[str]:
    pack, layout, steps = editor.position.pack, editor.layout, []
    if (held := editor.held) and editor.adjusting:
        under = symbols.squares(editor.puzzle.card, mask_of(held, layout.spots[held.id]))
        where = f"{_name(pack, held)} is on {under}. Pick another fit, or use the arrows."
        return [where, *_gem_notes(editor)]
    if (coming := editor.coming) and coming.id not in layout.spots:
        about = "" if coming.kind is TokenKind.SEAL else f" ({symbols.traits(coming)})"
        steps.append(f"Next: {_name(pack, coming)}{about}. Pick a square for it below.")
    if not layout.spots and editor.puzzle.fight:
        steps.append(f"Leave {'🪙 and 💎' if editor.gem_to_win else '🪙'} showing, to win them.")
    elif not layout.spots:
        steps += [QUEST_GEM, QUESTING] if editor.gem_to_win & ~editor.puzzle.taken else [QUESTING]
    steps += _gem_notes(editor)
    if names := _also(editor):
        steps.append(f"You could also lay, from the menu of tokens: {', '.join(names)}.")
    return steps


def puzzle_text(editor: Editor) -> FormText:
    folded = not editor.layout.text
    return FormText(_spelt_out(editor), _controls(editor), _next_steps(editor), folded)


def trade_text(position: Position, form: Trade, draft: str) -> FormText:
    pack, sides = position.pack, form.sides(draft)
    words = {GIVE: "Add to what you give", TAKE: "Add to what you ask for", CLEAR: "Start over"}
    for side, held in form.held(position).items():
        words |= {f"{side}:{coins}": count(coins, "coin") for coins in COIN_STEPS}
        words |= {f"{side}:{gem}": symbols.gem(gem) for gem in held.gems}
        words |= {f"{side}:{item}": pack.name(item) for item in held.items}
    lines = [f"You give {symbols.goods(pack, sides[GIVE])}."]
    lines.append(f"You ask for {symbols.goods(pack, sides[TAKE])}.")
    if not draft:
        lines.append("Finish with nothing chosen to go back.")
    return FormText(lines, {key: Passage(label, "") for key, label in words.items()})
