"""The numbers printed on an Action card, and the card with one of them raised (AK-58, AK-R31)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.kingdom.model import effects as fx
from rules.kingdom.model.actions import AnyAction, Numbered, Rest
from rules.kingdom.model.terms import Token


class Raised(NamedTuple):
    """What a card does with 1 added to one of its numbers."""

    does: AnyAction
    abilities: tuple[fx.Ability, ...]
    printed: int
    token: Token | None = None
    """What the number counts; None for the card's main number."""


def each_raised(does: AnyAction, abilities: tuple[fx.Ability, ...]) -> Iterator[Raised]:
    """In the order of the card's text."""
    if isinstance(does, Numbered):
        yield Raised(replace(does, count=does.count + 1), abilities, does.count)
    if isinstance(does, Rest):
        yield Raised(replace(does, coins=does.coins + 1), abilities, does.coins, Token.COIN)
    for index, ability in enumerate(abilities):
        for do, printed, token in _raised_effects(ability.do):
            changed = (*abilities[:index], replace(ability, do=do), *abilities[index + 1 :])
            yield Raised(does, changed, printed, token)


def _raised_effects(
    do: Sequence[fx.AnyEffect],
) -> Iterator[tuple[tuple[fx.AnyEffect, ...], int, Token]]:
    for index, effect in enumerate(do):
        if isinstance(effect, fx.OfCoins | fx.OfWounds):
            token = Token.COIN if isinstance(effect, fx.OfCoins) else Token.WOUND
            raised = replace(effect, count=effect.count + 1)
            yield (*do[:index], raised, *do[index + 1 :]), effect.count, token
