"""Reading a typed move. It is played only if it can mean one thing, and says what that is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from bot.input.offers import ARROW, Offer, offers
from bot.input.phrases import could_be_start_of, significant, tokens
from bot.input.word_matching import as_words, before_preview, distinct, unsure
from bot.table.transaction.errors import AgainstRules, Denied, Why
from bot.table.transaction.table import Table
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.core.text.grammar import listed

MOST_LISTED = 6
MOST_NEAREST = 3
MOST_COMPARED = 12
"""The typed words that are looked at to find the nearest choices."""
LIKENESS = 0.8
"""From here up, as `difflib` measures it, a word may be a misspelling of another."""
GOING = frozenset({"go", "move", "walk", "to", "the", "square", "please"})
"""What may come before a square in any game."""

_SUGGESTED = re.compile(r"(\d{1,9})\.(\d{1,2}):(.+)")
_SQUARE = re.compile(r"(?P<lead>(?:[a-z]+ )*?)(?P<name>(?:\d+ ?)?[a-z] ?\d+)(?: please)?")
_LETTER = re.compile(
    r"""(?:please,? +)?(?:(?:option|choice|letter):? +)?[(\["“]?"""
    r"""([a-z])[)\]"”]?(?:,? +please)?[.:!]*""",
    re.IGNORECASE | re.ASCII,
)


class NotThere(Denied):
    """The text names a square that cannot be picked."""


def _is_label(text: str, label: str) -> bool:
    words = before_preview(text, label)
    return bool(words) and words == tokens(label)


def _as_shown(among: Sequence[Offer], text: str) -> list[Offer]:
    """By a letter, or by a whole label as a suggestion, a menu or a button shows it."""
    letter = match[1].upper() if (match := _LETTER.fullmatch(text)) else ""
    found = [
        offer
        for offer in among
        if letter == offer.letter
        or _is_label(text, offer.label)
        or _is_label(text, offer.plain)
        or (offer.letter and _is_label(text, f"{offer.letter}: {offer.plain}"))
    ]
    if any(letter == offer.letter for offer in found):
        named = (o for o in among if o.keywords and tokens(o.keywords[0]) == tokens(letter))
        found += [offer for offer in named if offer not in found]
    # A seat's name may have no words in it, only emoji.
    owned = [o for o in found if o.owner and text.casefold().startswith(f"{o.owner.casefold()}:")]
    return owned or found


def _as_draft(table: Table, prompts: Sequence[Prompt], text: str) -> list[Offer]:
    return [
        Offer(prompt, text, f"the answer for {table.names[prompt.seat]}")
        for prompt in prompts
        if isinstance(prompt.question, Form)
        and table.game.words.spells_out(table.view(prompt.seat), prompt, text)
    ]


def _as_square(
    table: Table, prompts: Sequence[Prompt], among: Sequence[Offer], text: str
) -> list[Offer]:
    """A square alone means going there, and never something that is aimed at it."""
    if not (match := _SQUARE.fullmatch(" ".join(tokens(text)))):
        return []
    squares = (offer for offer in among if _SQUARE.fullmatch(offer.plain.lower()))
    verbs = {word for offer in squares for word in tokens(" ".join(offer.aliases))}
    if not set(match["lead"].split()) <= GOING | verbs:
        return []
    name, found, reasons = match["name"].replace(" ", "").upper(), [], []
    for prompt in prompts:
        try:
            choice = table.game.words.square(table.view(prompt.seat), prompt, name)
        except Illegal as refusal:
            reasons.append(AgainstRules(table.game, refusal))
        else:
            found += [o for o in among if choice and o.prompt is prompt and o.key == choice.key]
    if reasons and not found:
        raise NotThere(reasons[0])
    return found


def _some(found: Sequence[Offer], most: int) -> str:
    labels = [offer.label for offer in found[:most]]
    if len(found) > most:
        labels.append("others")
    return listed(labels, "or")


def _nearest(among: Sequence[Offer], text: str) -> list[Offer]:
    """Those that have most of the typed words, misspelt or not, and one at least in the label."""
    known = {word for offer in among for word in offer.words}
    alike = [
        {typed} if typed in known else set(get_close_matches(typed, known, cutoff=LIKENESS))
        for typed in significant(tokens(text))[:MOST_COMPARED]
    ]

    def shared(words: Sequence[str]) -> int:
        return sum(not each.isdisjoint(words) for each in alike)

    near = [offer for offer in distinct(among) if shared(tokens(offer.plain))]
    best = max((shared(offer.words) for offer in near), default=0)
    nearest = [offer for offer in near if shared(offer.words) == best]
    return sorted(nearest, key=lambda offer: len(tokens(offer.plain)))


def _no_match(prompts: Sequence[Prompt], among: Sequence[Offer], text: str) -> Denied:
    reason = f"None of your choices matches “{text[:60]}”."
    if nearest := _nearest(among, text):
        reason += f" Nearest: {_some(nearest, MOST_NEAREST)}."
    if not prompts[0].blocks:
        return Denied(f"It is not your turn. {reason}")
    if isinstance(prompts[0].question, Form):
        return Denied(f"{reason} Answer with the controls on your panel.")
    return Denied(reason)


def _meant(table: Table, prompts: Sequence[Prompt], among: Sequence[Offer], text: str) -> Offer:
    for offer in among:
        if text.casefold() == offer.value.casefold():
            return offer
    found = _as_shown(among, text)
    if not found and _SUGGESTED.fullmatch(text):
        raise Denied(Why.ALREADY_ANSWERED)
    found = distinct(
        found
        or _as_draft(table, prompts, text.removesuffix("."))
        or _as_square(table, prompts, among, text)
        or as_words(table, among, text)
    )
    if not found:
        raise _no_match(prompts, among, text)
    if len(found) > 1:
        raise Denied(f"That could mean {_some(found, MOST_LISTED)}. Say which.")
    if "?" in text.partition(ARROW)[0] and "?" not in found[0].label:
        raise unsure(found[0])
    return found[0]


def resolve(table: Table, prompts: Sequence[Prompt], text: str) -> Offer:
    """The one choice that the text means; or else Denied, with a question or the reason."""
    text = text.strip()
    # Letters take forecasts, so they are worked out only to read one, or to suggest one.
    if not (_LETTER.fullmatch(text) or any(len(word) == 1 for word in tokens(text)[:1])):
        with suppress(Denied):
            return _meant(table, prompts, offers(table, prompts, letters=False), text)
    return _meant(table, prompts, offers(table, prompts), text)


def completions(table: Table, prompts: Sequence[Prompt], text: str) -> list[Offer]:
    """What the text would play, and then the choices of which it could be the start.

    Enter picks the first suggestion, so a square that cannot be picked has none: the text is then
    sent as it is, and gets the reason.
    """
    if not (among := offers(table, prompts)):
        return []
    try:
        meant = _meant(table, prompts, among, text.strip())
    except NotThere:
        return []
    except Denied:
        meant = None
    among.sort(key=lambda offer: (offer.letter is None, offer.letter))
    first = [offer for offer in among if offer is meant]
    return first + [
        offer
        for offer in among
        if offer is not meant
        and could_be_start_of(text, " ".join([offer.label, *offer.aliases, *offer.keywords]))
    ]
