"""The position in words: standings, board, piles and a seat's hand."""

from collections.abc import Iterator, Sequence

from rules.core.engine.zones import HIDDEN
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names, Passage, Summary
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.scenarios import goals
from rules.gargoyles.model.world import Figure
from rules.gargoyles.text.cards import passage
from rules.gargoyles.text.scenarios import goal_label


def _state(position: Position, figure: Figure) -> str:
    world, pack = position.world, position.pack
    tokens = figure.marks if figure.seat is None else world.players[figure.seat].tokens
    parts = [
        "" if figure.life is None else f"{figure.life}/{pack.full_life(world, figure.kind)} life",
        count(tokens, "token") if tokens else "",
        "stunned" if figure.stunned else "",
        "on the heroes' side" if figure.turned else "",
        *(f"has the {pack.name(item.id)}" for item in world.held_by(figure.id)),
    ]
    return ", ".join(filter(None, parts)) or "cannot be hurt"


def _standings(position: Position, names: Names) -> Iterator[str]:
    world, pack = position.world, position.pack
    roles = [player.role for player in world.players]
    for seat, role in enumerate(roles):
        absent = "defeated" if role in world.gone else "not placed"
        state = _state(position, world.figures[role]) if role in world.figures else absent
        yield f"{names[seat]} ({pack.name(role)}): {state}"
    lives = [
        f"{pack.name(kind)}: {world.life_of(kind)} life"
        for kind in pack.scenarios[world.scenario].life
        if kind in world.figures and kind not in roles
    ]
    others = [goal for goal in goals(position) if not goal.villain]
    yield " · ".join(lives + [f"{goal_label(pack, g)}: {g.done}/{g.total}" for g in others])


def _pieces(position: Position) -> Iterator[str]:
    name = position.pack.name
    for figure in position.world.figures.values():
        yield f"{name(figure.id)} at {figure.square.name}: {_state(position, figure)}."
    for item, square in position.world.lying():
        yield f"{name(item.id)} at {square.name}."


def _buildings(pack: Pack) -> Iterator[str]:
    for key, building in pack.buildings.items():
        levels: dict[int, list[str]] = {}
        for square in pack.city.squares_of(key):
            levels.setdefault(pack.city.height[square], []).append(square.name)
        floors = (f"height {level} at {' '.join(at)}" for level, at in sorted(levels.items()))
        yield f"{building.name}: {'; '.join(floors)}."


def _details(position: Position) -> list[Passage]:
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
        f"{spells}Discards: {pile(world.villain_side.discards)}."
    )
    return [
        passage(position.pack, world.scenario),
        Passage("Hero cards", "\n".join(heroes)),
        Passage("Villain cards", villains),
    ]


def _in_sight(position: Position, viewer: int | None) -> list[str]:
    world = position.world
    players = world.players if viewer is None else [world.players[viewer], *world.players]
    ids = [card for player in players for card in player.hand.cards if card != HIDDEN]
    ids += [world.scenario, *(figure.kind for figure in world.figures.values())]
    ids += [item.kind for item in world.items.values()]
    ids += position.pack.scenarios[world.scenario].cards
    ids += [card for player in players for card in player.discards]
    return list(dict.fromkeys(ids))


def summary(position: Position, viewer: int | None, names: Names) -> Summary:
    pack, pieces = position.pack, list(_pieces(position))
    title = f"{pack.name(position.world.scenario)}:"
    return Summary(
        standings=list(_standings(position, names)),
        board=[title, *pieces, *_buildings(pack), "All else is street."],
        sketch=pieces,
        details=_details(position),
        in_sight=_in_sight(position, viewer),
    )


def hand(position: Position, viewer: int) -> list[Passage]:
    """With the viewer's hero, and any hands that teammates have shown."""
    pack, players = position.pack, position.world.players
    held = [[passage(pack, c) for c in sorted(p.hand.cards) if c != HIDDEN] for p in players]
    passages = held[viewer] or [Passage("No cards", "Your hand is empty.")]
    if (role := players[viewer].role) in pack.heroes:
        passages.append(Passage(f"Your hero: {pack.name(role)}", passage(pack, role).text))
    for seat, player in enumerate(players):
        if seat != viewer and held[seat]:
            titles = listed([card.title for card in held[seat]])
            passages.append(Passage(f"{pack.name(player.role)}'s hand", titles))
    return passages
