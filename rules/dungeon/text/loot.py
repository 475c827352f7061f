"""The words of the share-out."""

from rules.core.text.grammar import capital, listed
from rules.core.text.words import FormText, Passage
from rules.dungeon.model.bound import Position
from rules.dungeon.play import sharing
from rules.dungeon.play.sharing import Fate, Unworn
from rules.dungeon.text import cards, naming


def _about(position: Position, card: str) -> str:
    pack = position.pack
    if gear := pack.gear.get(card):
        return cards.perks_text(pack, gear.perks) + (", Cursed" if gear.cursed else "")
    grants = pack.models[card].grants
    return "a pet" + (f"; its master gains {cards.perks_text(pack, grants)}" if grants else "")


def _fate(position: Position, card: str, fate: Fate) -> str:
    if fate is Unworn.KEEP:
        return "stays in the backpack"
    if fate is Unworn.DISCARD:
        return "discarded, for a heart" if sharing.gives_heart(position, card) else "discarded"
    taker, worn = naming.hero(position, fate), sharing.displaced(position, fate, card)
    lost = listed([f"{position.pack.name(old)} ({_about(position, old)})" for old in worn])
    return f"{taker}, in place of {lost}" if lost else taker


def share_out(position: Position, draft: str) -> FormText:
    held, name = sharing.items(position), position.pack.name
    fates, focus = sharing.parse(position, draft)
    pages = (f"{sharing.CARDS}{n}" for n in range(sharing.PAGES))
    lines, controls = [], dict.fromkeys(pages, Passage("Pick a card to change", ""))
    controls[sharing.FATES] = Passage(f"Who gets {name(held[focus])}?", "")
    controls[sharing.RESET] = Passage("Back to the suggestion", "")
    for item, card in held.items():
        copy, outcome = item.partition(".")[2], _fate(position, card, fates[item])
        lines.append(f"{name(card)} ({_about(position, card)}) → {outcome}")
        controls[f"{sharing.FOCUS}:{item}"] = Passage(f"{name(card)} {copy}".strip(), outcome)
    for key, fate in sharing.possible_fates(position, held[focus]).items():
        controls[f"fate:{key}"] = Passage(capital(_fate(position, held[focus], fate)), "")
    return FormText([*lines, "Finish confirms this, or change it below."], controls)
