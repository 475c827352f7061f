"""Reading a typed move. It is played only if it can mean one thing, and says what that is."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from bot.input.offers import Offer, offers
from bot.input.phrases import (
    FILLERS,
    NEGATIONS,
    PADDING,
    Phrase,
    could_be_start_of,
    rejoined,
    significant,
    tokens,
)
from bot.table.transaction.errors import AgainstRules, Denied, Why
from bot.table.transaction.table import Table
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.core.text.grammar import listed

ARROW = "→"
"""Separates a suggestion's label from its preview."""
MOST_LISTED = 6
MOST_NEAREST = 3
MOST_COMPARED = 12
"""The typed words that are looked at to find the nearest choices."""
LIKENESS = 0.8
"""From here up, as `difflib` measures it, a word may be a misspelling of another."""
GOING = frozenset({"go", "move", "walk", "to", "the", "square", "please"})
"""What may come before a square in any game."""
SHORTEST_PREVIEW = 3
"""In words. Fewer after an arrow are part of the move, as in "attack → m4"."""

_SUGGESTED = re.compile(r"(\d{1,9})\.(\d{1,2}):(.+)")
_SQUARE = re.compile(r"(?P<lead>(?:[a-z]+ )*?)(?P<name>(?:\d+ ?)?[a-z] ?\d+)(?: please)?")
_LETTER = re.compile(
    r"""(?:please,? +)?(?:(?:option|choice|letter):? +)?[(\["“]?"""
    r"""([a-z])[)\]"”]?(?:,? +please)?[.:!]*""",
    re.IGNORECASE | re.ASCII,
)


class NotThere(Denied):
    """The text names a square that cannot be picked."""


def _before_preview(text: str, label: str) -> list[str]:
    """The words ahead of a preview that was pasted along. A name may have arrows of its own."""
    return tokens(ARROW.join(text.split(ARROW)[: label.count(ARROW) + 1]))


def _is_label(text: str, label: str) -> bool:
    words = _before_preview(text, label)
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


def _fits(offer: Offer, phrase: Phrase, aliases: Sequence[str]) -> bool:
    label = tokens(offer.plain)
    keywords = [word for word in tokens(" ".join(offer.keywords)) if word not in label]
    return phrase.within(label, [*tokens(" ".join(aliases)), *keywords])


def _fitting(table: Table, among: Sequence[Offer], text: str) -> list[tuple[Offer, Phrase]]:
    """Those that have every typed word, each with what was typed after its seat's name."""
    typed, names = tokens(text), table.names
    titles = (card.title for card in table.game.words.cards.values())
    known = set(tokens(" ".join([*titles, *names, *(offer.plain for offer in among)])))
    several = len({offer.prompt.seat for offer in among}) > 1
    seats, found = [tokens(name) for name in names], []
    padding = {word for word in PADDING if [word] not in seats}  # A player may be called An.
    for offer in among:
        words = _before_preview(text, offer.plain)
        if len(typed) - len(words) <= SHORTEST_PREVIEW:  # The arrow counts as a word.
            words = typed
        seat = seats[offer.prompt.seat] if several else []
        if words[: len(seat)] == seat:
            words = words[len(seat) :]
        phrase = Phrase(rejoined(words, set(offer.words)), known, padding)
        if set(phrase.words) - FILLERS and _fits(offer, phrase, offer.aliases):
            found.append((offer, phrase))
    return found


def _in_own_words(
    table: Table, found: Sequence[tuple[Offer, Phrase]]
) -> list[tuple[Offer, Phrase]]:
    """Beside a choice that was named outright, one that only shares an alias is no rival.

    So "attack m1" is the plain attack, however many other things could be thrown at M1.
    """
    named = [each for each in found if _says_enough(table, *each)]
    if not named:
        return list(found)
    return [each for each in found if each in named or _fits(*each, aliases=())]


def _called_mine(found: Sequence[tuple[Offer, Phrase]]) -> list[tuple[Offer, Phrase]]:
    """As "use my token" is not "Use Hudson's token"."""
    return [(o, phrase) for o, phrase in found if "my" in phrase.words and "my" in o.words]


def _named_in_full(found: Sequence[tuple[Offer, Phrase]]) -> list[tuple[Offer, Phrase]]:
    """A whole name, typed out, is not the start of a longer one."""
    return [
        (offer, phrase)
        for offer, phrase in found
        if Counter(filter(str.isalpha, significant(tokens(offer.plain)))) <= Counter(phrase.words)
        and all(
            Counter(offer.needs[0]) < Counter(other.needs[0])
            for other, _ in found
            if other is not offer
        )
    ]


def _contradicts(offer: Offer, phrase: Phrase) -> bool:
    """As "drink" does "Don't drink"."""
    label = set(tokens(offer.plain))
    return bool(label & NEGATIONS) and set(significant(phrase.words)) <= label - NEGATIONS


def _names_another(table: Table, offer: Offer, phrase: Phrase) -> bool:
    """What was typed of its name is all of another card's, which the player may think they hold."""
    name = set(offer.needs[0])
    said = name & set(phrase.words)
    if not said or phrase.holds(offer.needs[0]):
        return False
    if any(said < set(need) and phrase.holds(need) for need in offer.needs):
        return False  # It is the object of a verb, as in "walk to Demona".
    return any(said == set(significant(tokens(c.name))) for c in table.game.words.cards.values())


def _says_enough(table: Table, offer: Offer, phrase: Phrase) -> bool:
    """It names the deed and not just a target, with at least one word typed to its end."""
    whole = significant(offer.words)
    return (
        any(map(phrase.holds, offer.needs))
        and any(word in whole for word in phrase.words)
        and not _contradicts(offer, phrase)
        and not _names_another(table, offer, phrase)
    )


def _candidates(table: Table, among: Sequence[Offer], text: str) -> list[tuple[Offer, Phrase]]:
    found = _fitting(table, among, text)
    found = [each for each in found if not _contradicts(*each)] or found
    found = _in_own_words(table, _called_mine(found) or found)
    return _named_in_full(found) or found


def _completed(table: Table, among: Sequence[Offer], offer: Offer, phrase: Phrase) -> str | None:
    """The keywords that add least to what was typed, if they would play this choice."""
    typed = significant(phrase.words)

    def distance(keyword: str) -> int:
        wanted = significant(tokens(keyword))
        return phrase.lacks(wanted) + sum(word not in wanted for word in typed)

    if not offer.keywords:
        return None
    best = min(offer.keywords, key=distance)
    found = _candidates(table, among, best)
    if len(found) == 1 and found[0][0] is offer and _says_enough(table, *found[0]):
        return best.lower()
    return None


def _as_words(table: Table, among: Sequence[Offer], text: str) -> list[Offer]:
    found = _candidates(table, among, text)
    distinct = _distinct([offer for offer, _ in found])
    if len(distinct) == 1 and not any(_says_enough(table, *each) for each in found):
        raise _unsure(distinct[0], _completed(table, among, *found[0]))
    return distinct


def _unsure(offer: Offer, enough: str | None = None) -> Denied:
    how = f"“{enough}”" if enough else "just that"
    if offer.letter:
        how += f", or its letter, {offer.letter}"
    return Denied(f"Nothing was played. If you mean “{offer.label}”, type {how}.")


def _distinct(found: Sequence[Offer]) -> list[Offer]:
    """One answer to a question that any of several seats may settle is one choice."""
    first: dict[tuple[int, int | None, str], Offer] = {}
    for offer in found:
        prompt = offer.prompt
        first.setdefault(
            (prompt.id, prompt.seat if prompt.question.each else None, offer.key), offer
        )
    return list(first.values())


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

    near = [offer for offer in _distinct(among) if shared(tokens(offer.plain))]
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
    found = _distinct(
        found
        or _as_draft(table, prompts, text.removesuffix("."))
        or _as_square(table, prompts, among, text)
        or _as_words(table, among, text)
    )
    if not found:
        raise _no_match(prompts, among, text)
    if len(found) > 1:
        raise Denied(f"That could mean {_some(found, MOST_LISTED)}. Say which.")
    if "?" in text.partition(ARROW)[0] and "?" not in found[0].label:
        raise _unsure(found[0])
    return found[0]


def resolve(table: Table, prompts: Sequence[Prompt], text: str) -> Offer:
    """The one choice that the text means; or else Denied, with a question or the reason."""
    return _meant(table, prompts, offers(table, prompts), text.strip())


def completions(table: Table, prompts: Sequence[Prompt], text: str) -> list[Offer]:
    """What the text would play, and then the choices of which it could be the start.

    Enter picks the first suggestion, so a square that cannot be picked has none: the text is then
    sent as it is, and gets the reason.
    """
    among, meant = offers(table, prompts), []
    if not among:
        return []
    with suppress(Denied):
        try:
            meant.append(_meant(table, prompts, among, text.strip()))
        except NotThere:
            return []

    first = [offer for offer in among if any(offer is one for one in meant)]
    rest = (offer for offer in among if offer not in first)
    return first + [
        offer
        for offer in rest
        if could_be_start_of(text, " ".join([offer.label, *offer.aliases, *offer.keywords]))
    ]
