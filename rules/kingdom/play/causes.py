"""Giving abilities and powers the credit for what they do, in causes and in simulations."""

from contextlib import AbstractContextManager

from rules.kingdom.model.bound import Position, Run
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


def usable_names(position: Position) -> dict[str, str]:
    """For simulation. A card is listed apart from its ability and its power."""
    pack, world = position.pack, position.world
    cards, actions = pack.dungeon_cards(world.dungeon), pack.action_cards(world.dungeon)
    locations = (location for location, _ in pack.location_rules(world.dungeon))
    names = {key: pack.name(key) for key in (*cards, *actions, *locations)}
    for key in actions:
        if len(arrows := pack.actions[key].arrows) == 1:
            names[key] += f" ({arrows[0]})"
    for key in (*cards, *actions, *(hero.id for hero in world.heroes)):
        if pack.abilities[key]:
            names[ability_id(key)] = f"{pack.name(key)}: ability"
        if pack.powers.get(key) or (key in cards and pack.cards[key].tumbles):
            names[power_id(key)] = f"{pack.name(key)}: power"
    return names
