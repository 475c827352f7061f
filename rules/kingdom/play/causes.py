"""Giving abilities and powers the credit for what they do, in causes and in simulations."""

from contextlib import AbstractContextManager

from rules.kingdom.model.bound import Run
from rules.kingdom.model.powers import Power


def ability_id(source: str) -> str:
    return f"{source}:ability"


def power_id(source: str) -> str:
    return f"{source}:power"


def use_powers(run: Run, seat: int, kind: type[Power]) -> None:
    run.use(*(power_id(source) for source, _ in run.pack.powers_of(run.world.heroes[seat], kind)))


def because_of(run: Run, source: str, seat: int) -> AbstractContextManager[None]:
    """Inside the block, this card or hero is the cause, and the seat's hero the actor."""
    return run.because(source, run.world.heroes[seat].id)


def by_power(run: Run, source: str, seat: int) -> AbstractContextManager[None]:
    run.use(power_id(source))
    return because_of(run, source, seat)
