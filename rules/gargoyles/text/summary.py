"""The position in words: standings, board, piles and a seat's hand."""

from collections.abc import Iterator, Sequence

from rules.core.engine.zones import HIDDEN
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names, Passage
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.ids import COLDSTONE
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE, Goal, Objective, can_be_hurt, goals
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play.danger import cards_to_come
from rules.gargoyles.text.cards import die_text, passage, sentence
from rules.gargoyles.text.scenarios import goal_text
from rules.gargoyles.text.sentences import Cast


def _conditions(position: Position, figure: Figure) -> list[str]:
    parts = [
        "" if can_be_hurt(position, figure) else "cannot be hurt",
        f"{figure.marks} of {TOKENS_TO_FREE} tokens to be free" if figure.marks else "",
        "stunned" if figure.stunned else "",
        "on the heroes' side" if figure.turned else "",
        *(f"has the {position.pack.name(item.id)}" for item in position.world.held_by(figure.id)),
    ]
    return list(filter(None, parts))


def _life(position: Position, role: str) -> str:
    if figure := position.world.figures.get(role):
        notes = ", ".join(_conditions(position, figure))
        return f"{figure.life} ({notes})" if notes else f"{figure.life}"
    return "defeated" if role in position.world.gone else "not placed"


def standings(position: Position, names: Names) -> Iterator[str]:
    """The opening post deals the roles. Later ones name players as they tell the turn."""
    name = Cast(position, () if position.world.turns_taken else names)
    roles = [player.role for player in position.world.players]
    yield "Life: " + ", ".join(f"{name(role)} {_life(position, role)}" for role in roles)
    # The line above says who holds the Grimorum.
    aims = (goal for goal in goals(position) if goal.objective is not Objective.HOLD_GRIMORUM)
    yield " · ".join(_goal(position, goal) for goal in aims if goal.villain not in roles)


def _goal(position: Position, goal: Goal) -> str:
    pack, figures = position.pack, position.world.figures
    if goal.villain and goal.villain not in figures:
        return f"{pack.name(goal.villain)}: {'defeated' if goal.met else 'not placed'}"
    if goal.villain:
        guard = "" if can_be_hurt(position, figures[goal.villain]) else ", immune"
        return f"{pack.name(goal.villain)}: {goal.total - goal.done} life{guard}"
    if goal.objective is Objective.TURN_COLDSTONE:
        side = "ally until daybreak" if goal.met else "hostile"
        stunned = ", stunned (misses a turn)" if figures[COLDSTONE].stunned else ""
        return f"{pack.name(COLDSTONE)}: {side}{stunned}"
    return goal_text(pack, goal)


def figure_text(position: Position, figure: Figure) -> str:
    tokens = 0 if figure.seat is None else position.world.players[figure.seat].tokens
    parts = [] if figure.life is None else [f"{figure.life} life"]
    parts += [count(tokens, "skill token")] if tokens else []
    state = ", ".join([*parts, *_conditions(position, figure)])
    return f"{position.pack.name(figure.id)} at {figure.square.name}: {state}."


def _pieces(position: Position) -> Iterator[str]:
    name = position.pack.name
    for figure in position.world.figures.values():
        yield figure_text(position, figure)
    for item, square in position.world.lying():
        yield f"{name(item.id)} at {square.name}."


def _buildings(pack: Pack) -> Iterator[str]:
    for key, building in pack.buildings.items():
        levels: dict[int, list[str]] = {}
        for square in pack.city.squares_of(key):
            levels.setdefault(pack.city.height[square], []).append(square.name)
        floors = (f"height {level} at {' '.join(at)}" for level, at in sorted(levels.items()))
        yield f"{building.name}: {'; '.join(floors)}."


def details(position: Position) -> list[Passage]:
    world, name = position.world, position.pack.name

    def pile(held: Sequence[str]) -> str:
        return ", ".join(map(name, held)) or "none"

    heroes = (
        f"{name(player.role)}: {len(player.hand)} in hand, {len(player.deck)} in the deck; "
        f"discards: {pile(player.discards)}."
        for player in (world.players[seat] for seat in world.hero_seats(0))
    )
    spells = f"Spells: {len(world.spells)}. " if world.spells else ""
    villains = (
        f"Deck: {len(world.villain_side.deck)}. Night track: {pile(world.night)}. "
        f"{spells}Discards: {pile(world.villain_side.discards)}.\n"
        f"May come next: {pile(sorted(set(cards_to_come(position))))}."
    )
    return [
        passage(position.pack, world.scenario),
        Passage("Hero cards", "\n".join(heroes)),
        Passage("Villain cards", villains),
    ]


def in_sight(position: Position, viewer: int | None) -> list[str]:
    world = position.world
    players = world.players if viewer is None else [world.players[viewer], *world.players]
    ids = [card for player in players for card in player.hand.cards if card != HIDDEN]
    ids += [world.scenario, *(figure.kind for figure in world.figures.values())]
    ids += [item.kind for item in world.items.values()]
    ids += position.pack.scenarios[world.scenario].cards
    ids += [card for player in players for card in player.discards]
    return list(dict.fromkeys(ids))


def board(position: Position, names: Names) -> list[str]:
    pack = position.pack
    cast = map(Cast(position, names), (player.role for player in position.world.players))
    title = f"{pack.name(position.world.scenario)}, with {listed([*cast])}:"
    return [title, *_pieces(position), *_buildings(pack), "All else is street."]


def _as_held(position: Position, key: str) -> Passage:
    card = passage(position.pack, key, position.world.extra_life)
    return Passage(card.title, position.pack.entries[key].flavoured(card.text))


def hand(position: Position, viewer: int) -> list[Passage]:
    """With the viewer's hero, and any hands that teammates have shown."""
    pack, players = position.pack, position.world.players
    held = [[_as_held(position, c) for c in sorted(p.hand.cards) if c != HIDDEN] for p in players]
    passages = held[viewer] or [Passage("No cards", "Your hand is empty.")]
    if (role := players[viewer].role) in pack.heroes:
        passages.append(Passage(f"Your hero: {pack.name(role)}", _as_held(position, role).text))
        passages.append(Passage("Each die", sentence(die_text(pack))))
    for seat, player in enumerate(players):
        if seat != viewer and held[seat]:
            titles = listed([card.title for card in held[seat]])
            passages.append(Passage(f"{pack.name(player.role)}'s hand", titles))
    return passages
