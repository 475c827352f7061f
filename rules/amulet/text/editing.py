"""The words of the puzzle's editor and of the trade form."""

from rules.amulet.fights import Strike
from rules.amulet.powers import total
from rules.amulet.puzzle import editor as controls
from rules.amulet.puzzle.advice import Aim
from rules.amulet.puzzle.editor import Editor, fit_key
from rules.amulet.puzzle.form import PuzzleForm
from rules.amulet.puzzle.layouts import Layout, cover, mask_of, used
from rules.amulet.puzzle.tokens import Kind, Usable
from rules.amulet.terms import Bonus, Gem, Power
from rules.amulet.text import signs
from rules.amulet.trading import CLEAR, GIVE, TAKE, Trade
from rules.amulet.world import Table
from rules.core.text.grammar import capital, count
from rules.core.text.words import Passage

FIXED = {
    controls.TOKENS: ("Pick another token, or a potion", ""),
    controls.ARROWS: ("Move it", ""),
    controls.TURN: ("⟳", ""),
    controls.BACK: ("Back to your tokens", ""),
    controls.CLEAR: ("Start over", "Take every token off the card."),
    controls.EXTRAS: ("Potions and abilities…", ""),
    controls.LOANS: ("Borrow a weapon…", "Drinks Resourcefulness, if you lay one."),
    controls.HINTS: ("Suggest a layout…", "You can still change it."),
    **{name: (arrow, "") for name, arrow in zip(controls.NUDGES, "◀▲▼▶", strict=True)},
}
LAYING = "Tokens may turn and hang over the edge, but not overlap."
FIGHTING = "Each 🩸 left showing wounds you."
QUESTING = "All who helped are paid once every 🎯 is covered. Your weapon stays until then."
AIMS = {Aim.WOUNDS: "Fewest wounds", Aim.LOOT: "Most loot", Aim.THRIFT: "Fewest items"}


def token_name(table: Table, token: Usable) -> str:
    if token.kind is Kind.SEAL:
        return f"Seal, for your {table.pack.name(token.weapon)}" if token.weapon else "Seal"
    copy = token.id.rpartition(".")[2]
    suffix = {Kind.AGILE: " (Agility)", Kind.LOAN: " (borrowed)"}.get(token.kind, "")
    return table.pack.name(token.item) + suffix + f" {copy}" * copy.isdigit()


def _token(editor: Editor, token: Usable) -> Passage:
    table, puzzle, spot = editor.table, editor.puzzle, editor.layout.spots.get(token.id)
    about = signs.traits(token.shape, token.bonus)
    if token.power and puzzle.fight:
        price = total(table, puzzle.seat, token.power, phase=puzzle.fight.phase)
        costs = {Power.BLOOD_SEAL: f"{price} health", Power.COIN_SEAL: count(price, "coin")}
        about = f"Closes one weak spot, for {costs.get(token.power, 'damage to that weapon')}"
    elif token.kind is Kind.SPELL:
        about += ", a spell: used up if laid"
    where = f" ✓ {signs.squares(puzzle.card, mask_of(token, spot))}" if spot else ""
    return Passage(token_name(table, token) + where, about)


def covering(editor: Editor, mask: int) -> str:
    card, parts = editor.puzzle.card, []
    if weak := (card.weak & mask).bit_count():
        parts.append(f"covers {count(weak, 'weak spot')}")
    if wounds := card.wounds(mask):
        parts.append(f"blocks {count(wounds, 'wound')}")
    hidden = [count(coins, "coin")] if (coins := (card.coins & mask).bit_count()) else []
    if hidden := hidden + ["the gem"] * bool(card.gem & mask):
        parts.append(f"hides {' and '.join(hidden)}")
    return capital(", ".join(parts) or "covers nothing that matters")


def _switches(editor: Editor) -> dict[str, Passage]:
    layout, name = editor.layout, editor.table.pack.name

    def switch(label: str, on: object, about: str) -> Passage:
        return Passage(f"{label}: {'yes' if on else 'no'}", f"{about} Pick to change.")

    found = {
        "health": Passage(f"Health potions to drink: {layout.draughts}", "Pick to change."),
        "riches": switch("Drink Riches", layout.riches, "Doubles this fight's coins."),
        "faint": switch("Consciousness if needed", not layout.faint, "Averts a knockout."),
    }
    for weapon in (token.item for token in used(editor.puzzle, layout) if token.weapon):
        if weapon in editor.table.pack.weapons:
            keep = switch(
                f"Durability for {name(weapon)}", layout.keep == weapon, "It stays ready."
            )
            mend = Passage(
                f"Ready {name(weapon)} after the fight{' ✓' * (layout.mend == weapon)}",
                "Instead of your largest weapon.",
            )
            found |= {f"keep:{weapon}": keep, f"mend:{weapon}": mend}
    return found


def _hint(editor: Editor, aim: str, layout: Layout) -> Passage:
    spent = sum(token.kind not in controls.FREE for token in used(editor.puzzle, layout))
    uses = f"; spends {count(spent, 'item')}" * bool(spent)
    return Passage(AIMS[Aim(aim)], covering(editor, cover(editor.puzzle, layout)) + uses)


def puzzle_controls(table: Table, form: PuzzleForm, draft: str) -> dict[str, Passage]:
    editor = form.editor(table, draft)
    card, tokens = editor.puzzle.card, editor.puzzle.tokens
    words = {key: Passage(*fixed) for key, fixed in FIXED.items()} | _switches(editor)
    words |= {f"token:{key}": _token(editor, token) for key, token in tokens.items()}
    words |= {f"hint:{aim}": _hint(editor, aim, hint) for aim, hint in form.hints(editor).items()}
    if editor.layout.page in (controls.EXTRAS, controls.LOANS, controls.HINTS):
        words[controls.TOKENS] = words[editor.layout.page]
    if coming := editor.coming:
        words[controls.SQUARES] = Passage(f"Lay {token_name(table, coming)} over which square?", "")
        for square, (_, mask) in editor.targets.items():
            words[f"square:{square.name}"] = Passage(
                signs.square(card, square), covering(editor, mask)
            )
    if (held := editor.held) and editor.over:
        name = token_name(table, held)
        words[controls.FITS] = Passage(
            f"{name}: other fits over {editor.over.name}, or lift it", ""
        )
        words[controls.LIFT] = Passage(f"Lift {name}", "Take it off the card.")
        for number, (spot, mask) in enumerate(editor.fits.items(), 1):
            now = " ✓" * (spot == editor.layout.spots[held.id])
            title = f"Fit {number}{now}: {signs.squares(card, mask)}{signs.overhang(card, mask)}"
            words[fit_key(spot)] = Passage(title, covering(editor, mask))
    return words


def puzzle_draft(table: Table, form: PuzzleForm, draft: str) -> list[str]:
    editor = form.editor(table, draft)
    puzzle, layout = editor.puzzle, editor.layout
    covered = puzzle.taken | cover(puzzle, layout)
    lines = signs.drawn(puzzle.card, covered)
    wins_gem = any(t.bonus is Bonus.GEM and t.kind in controls.FREE for t in puzzle.tokens.values())
    if not layout.spots:
        prizes = "🪙 and 💎" if wins_gem and puzzle.card.gem else "🪙"
        rest = FIGHTING if isinstance(form, Strike) else QUESTING
        lines.append(f"{LAYING} Leave {prizes} showing, to win them. {rest}")
    for token in used(puzzle, layout):
        under = signs.squares(puzzle.card, mask_of(token, layout.spots[token.id]))
        lines.append(f"{token_name(table, token)}: {under}.")
    if weak := puzzle.card.weak & ~covered:
        lines.append(f"Open weak spots: {signs.squares(puzzle.card, weak)}.")
    if puzzle.card.gem & covered and any(t.bonus is Bonus.GEM for t in used(puzzle, layout)):
        lines.append("💎 is covered, so you win no gem.")
    if not editor.coming:
        spare = (t for t in puzzle.tokens.values() if t.kind not in (*controls.FREE, Kind.LOAN))
        if names := [token_name(table, t) for t in spare if t.id not in layout.spots]:
            lines.append(f"You could also lay, from the first menu: {', '.join(names)}.")
    elif editor.coming.id not in layout.spots:
        traits = signs.traits(editor.coming.shape, editor.coming.bonus)
        lines.append(f"Next: {token_name(table, editor.coming)} ({traits}).")
    return lines


def trade_controls(table: Table, form: Trade, draft: str) -> dict[str, Passage]:
    words = {GIVE: "Add to what you give", TAKE: "Add to what you ask for", CLEAR: "Start over"}
    for row in form.rows(table, form.seat, draft):
        words.setdefault(row.name, "Start over")
        for edit in row.edits if row.menu else ():
            word = edit.key.partition(":")[2]
            if word.isdigit():
                words[edit.key] = count(int(word), "coin")
            else:
                words[edit.key] = (
                    signs.gem(Gem(word)) if word in tuple(Gem) else table.pack.name(word)
                )
    return {key: Passage(label, "") for key, label in words.items()}


def trade_draft(table: Table, form: Trade, draft: str) -> list[str]:
    sides = form.sides(draft)
    lines = [f"You give {signs.goods(table.pack, sides[GIVE])}."]
    lines.append(f"You ask for {signs.goods(table.pack, sides[TAKE])}.")
    return lines + ["Finish with nothing chosen to go back."] * (not draft)
