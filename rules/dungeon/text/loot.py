"""The words of the share-out."""

from rules.core.text.grammar import capital, listed
from rules.core.text.words import Passage
from rules.dungeon.model.world import Table
from rules.dungeon.play.sharing import (
    CARDS,
    DISCARD,
    FATES,
    FOCUS,
    KEEP,
    PAGES,
    RESET,
    displaced,
    items,
    options,
    parse,
)
from rules.dungeon.text import cards, naming


def _about(table: Table, card: str) -> str:
    pack = table.pack
    if gear := pack.gear.get(card):
        return cards.perks_text(pack, gear.perks) + ", Cursed" * gear.cursed
    grants = pack.models[card].grants
    return "a pet" + (f"; its master gains {cards.perks_text(pack, grants)}" if grants else "")


def _fate(table: Table, card: str, fate: str) -> str:
    if fate == KEEP:
        return "stays in the backpack"
    if fate == DISCARD:
        return "discarded" + ", for a heart" * table.pack.gear[card].treasure
    lost = [
        f"{table.pack.name(old)} ({_about(table, old)})"
        for old in displaced(table, int(fate) - 1, card)
    ]
    return naming.hero(table, int(fate) - 1) + f", in place of {listed(lost)}" * bool(lost)


def draft_lines(table: Table, draft: str) -> list[str]:
    fates, _ = parse(table, draft)
    return [
        *(
            f"{table.pack.name(card)} ({_about(table, card)}) → {_fate(table, card, fates[item])}"
            for item, card in items(table).items()
        ),
        "Finish confirms this, or change it below.",
    ]


def controls(table: Table, draft: str) -> dict[str, Passage]:
    held, (fates, focus), name = items(table), parse(table, draft), table.pack.name
    words = {f"{CARDS}{n}": Passage("Pick a card to change", "") for n in range(PAGES)}
    words[FATES] = Passage(f"Who gets {name(held[focus])}?", "")
    words[RESET] = Passage("Back to the suggestion", "")
    for item, card in held.items():
        copy = item.partition(".")[2]
        words[f"{FOCUS}:{item}"] = Passage(
            f"{name(card)} {copy}".strip(), _fate(table, card, fates[item])
        )
    for fate in options(table, held[focus]):
        words[f"fate:{fate}"] = Passage(capital(_fate(table, held[focus], fate)), "")
    return words
