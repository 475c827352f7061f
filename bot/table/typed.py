"""Matching what someone typed to one of their choices."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from anyascii import anyascii
from msgspec import Struct

from bot.table.errors import Denied, Outdated
from bot.table.moves import ALREADY_ANSWERED
from bot.table.table import Table
from rules.core.forms import Form
from rules.core.prompts import Prompt
from rules.core.words import listed

TAGS = ascii_uppercase[:12]
"""A list this short is lettered, on the panel and for typing."""
ARROW = "→"
"""Separates a suggestion's label from its preview."""
SHORTEST_PREFIX = 3

_SUGGESTED = re.compile(r"(\d{1,9})\.(\d{1,2}):(.+)")


class Offer(Struct, frozen=True):
    prompt: Prompt
    key: str
    label: str
    aliases: Sequence[str] = ()
    tag: str | None = None

    @property
    def value(self) -> str:
        """Names the prompt too, so that a suggestion picked too late does nothing."""
        return f"{self.prompt.id}.{self.prompt.seat}:{self.key}"


def tokens(text: str) -> list[str]:
    """Words without case, accents or punctuation. Symbols such as arrows count as words."""
    found = re.findall(r"\w+|[\u2190-\u2bff]", re.sub(r"['’]", "", text).replace("_", " "))
    return [anyascii(word).casefold() if word[0].isalnum() else word for word in found]


def offers(table: Table, prompts: Sequence[Prompt]) -> list[Offer]:
    words, result = table.game.words, []
    for prompt in prompts:
        view = table.view(prompt.seat)
        lettered = prompt is prompts[0] and prompt.blocks and len(prompt.choices) <= len(TAGS)
        for index, choice in enumerate(prompt.choices):
            label = words.choice(view, prompt, choice, table.names)
            if prompt.seat != prompts[0].seat:
                label = f"{table.names[prompt.seat]}: {label}"
            tag = TAGS[index] if lettered else None
            result.append(Offer(prompt, choice.key, label, words.aliases(prompt, choice), tag))
    return result


def _label_in(text: str, offer: Offer) -> list[str]:
    """The words before a preview that was pasted along. A name may have arrows of its own."""
    return tokens(ARROW.join(text.split(ARROW)[: offer.label.count(ARROW) + 1]))


def _whole_name_in(text: str, offer: Offer) -> bool:
    """A whole name, typed out, is not the start of a longer one."""
    return {word for word in tokens(offer.label) if word.isalpha()} <= set(_label_in(text, offer))


def matching(among: Sequence[Offer], text: str, shortest_prefix: int = 1) -> list[Offer]:
    """Those in which every typed word is a word, or the start of one."""

    def fits(offer: Offer) -> bool:
        words = tokens(" ".join([offer.label, *offer.aliases]))
        return all(
            part in words
            or (len(part) >= shortest_prefix and any(w.startswith(part) for w in words))
            for part in _label_in(text, offer)
        )

    return [offer for offer in among if fits(offer)]


def resolve(table: Table, prompts: Sequence[Prompt], text: str) -> Offer:
    """The one choice that the text means. It never guesses between several."""
    among, text = offers(table, prompts), text.strip()
    folded, worded = text.casefold(), tokens(text)
    exact = [offer for offer in among if folded == offer.value.casefold()] or [
        offer
        for offer in among
        if folded == offer.key.casefold()
        or text.upper() == offer.tag
        or (worded and _label_in(text, offer) == tokens(offer.label))
    ]
    if len(exact) == 1:
        return exact[0]
    if _SUGGESTED.fullmatch(text) and not exact:
        raise Outdated(ALREADY_ANSWERED)
    found = exact or (
        matching(among, text, SHORTEST_PREFIX) if tokens(text.partition(ARROW)[0]) else []
    )
    whole = [offer for offer in found if _whole_name_in(text, offer)]
    if len(found) == 1 or (len(whole) == 1 and not exact):
        return (whole or found)[0]
    if found:
        some = [offer.label for offer in found[:6]] + ["others"] * (len(found) > 6)
        raise Denied(f"That could mean {listed(some, 'or')}. Say which.")
    for prompt in prompts:
        if isinstance(prompt.ask, Form):
            return Offer(prompt, text, text)
    raise Denied(f"None of your choices matches “{text[:60]}”.")
