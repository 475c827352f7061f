"""A position in words: the standings, the ring, the scores in full, and a seat's own cards."""

from collections import Counter
from collections.abc import Sequence

from rules.core.engine.zones import HIDDEN
from rules.core.text.grammar import count, points, repeated, signed
from rules.core.text.words import Names, Passage
from rules.kingdom.model.bound import Position
from rules.kingdom.play.ending import placings
from rules.kingdom.play.scoring import shown_scores
from rules.kingdom.text import cards
from rules.kingdom.text.scores import final_scores


def details(position: Position, names: Names, *, over: bool) -> list[Passage]:
    return [*_score_details(position, names, over=over), _decks(position, names)]


def by_score(scores: Sequence[int]) -> list[int]:
    return sorted(range(len(scores)), key=lambda seat: -scores[seat])


def ranked_scores(position: Position, *, over: bool) -> dict[int, int]:
    """By seat, the leader first: the order of the standings and of the picture's scores."""
    scores = shown_scores(position, over=over)
    return {seat: scores[seat] for seat in (placings(position) if over else by_score(scores))}


def standings(position: Position, names: Names, *, over: bool) -> list[str]:
    scores = ranked_scores(position, over=over)
    return [f"{names[seat]}: {count(score, 'point')}" for seat, score in scores.items()]


def ring(position: Position, names: Names, *, abilities: bool) -> list[str]:
    world, pack = position.world, position.pack
    lines = [f"{pack.dungeons[world.dungeon].name}, clockwise:"]
    for tile, placed in enumerate(world.ring):
        here = []
        if (seat := world.hero_at(tile)) is not None:
            hero = world.heroes[seat]
            tokens = f"{count(hero.coins, 'coin')}, {count(hero.wounds, 'wound')}"
            here.append(f"{names[seat]} the {pack.name(hero.id)} ({tokens}).")
        if placed:
            here.append(f"{cards.dungeon_title(pack.cards[placed.card])}.")
            if abilities and (text := cards.dungeon_text(pack.cards[placed.card])):
                here.append(text)
            if placed.coins:
                here.append(f"Holds {count(placed.coins, 'coin')}.")
        lines.append(f"Tile {tile + 1}: {' '.join(here) or 'empty.'}")
    return lines


def _score_details(position: Position, names: Names, *, over: bool) -> list[Passage]:
    return [
        Passage(
            f"{names[score.seat]}: {points(score.total)}{'' if over else ' if it ended now'}",
            "\n".join(f"{signed(line.points)} {line.label}" for line in score.lines),
        )
        for score in final_scores(position, whole_piles=True)
    ]


def _decks(position: Position, names: Names) -> Passage:
    world = position.world
    hands = (f"{names[seat]} {len(hero.hand)}" for seat, hero in enumerate(world.heroes))
    played = Counter(cards.action_name(position.pack.actions[card]) for card in world.discards)
    discards = (repeated(name, copies) for name, copies in sorted(played.items()))
    text = (
        f"Dungeon deck: {len(world.deck)}. Action deck: {len(world.actions)}.\n"
        f"In hand: {', '.join(hands)}.\nFirst today: {names[world.first]}.\n"
        f"Discards: {', '.join(discards) or 'none'}."
    )
    return Passage("Cards", text)


def in_sight(position: Position, viewer: int) -> list[str]:
    world = position.world
    heroes = [world.heroes[seat] for seat in world.seats_from(viewer)]
    ids = [card for hero in heroes for card in hero.hand.cards if card != HIDDEN]
    ids += [placed.card for placed in world.cards()]
    ids += [hero.id for hero in heroes]
    ids += position.pack.dungeons[world.dungeon].locations
    ids += [card for hero in heroes for card in hero.pile]
    return list(dict.fromkeys(ids))


def hand(position: Position, seat: int) -> list[Passage]:
    pack, hero = position.pack, position.world.heroes[seat]
    held = [pack.actions[card] for card in sorted(hero.hand.cards)]
    passages = [
        Passage(cards.action_name(card), card.flavoured(cards.action_text(card))) for card in held
    ]
    if not held:
        passages.append(Passage("No Action cards", "Three are dealt at the start of each day."))
    face = pack.heroes[hero.id]
    passages.append(Passage(f"Your hero: {face.name}", face.flavoured(cards.hero_text(face))))
    lasting = [
        f"{pack.name(card)}: {text}"
        for card in dict.fromkeys(hero.pile)
        if (text := cards.lasting_text(pack.cards[card]))
    ]
    if lasting:
        passages.append(Passage("Your lasting cards", "\n".join(lasting)))
    return passages
