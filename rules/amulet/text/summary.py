"""The position and each player's pad, in words."""

from collections.abc import Iterator

from rules.amulet.model.abilities import closed, full_health, lacking, open_tiles
from rules.amulet.model.amulets import amulet_of, charged
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Letter, Mode, Place, Wear
from rules.amulet.play.locations.quests import open_spots
from rules.amulet.play.oaths import deed_count, oaths_held
from rules.amulet.play.omens import estate_must_be_clear, estate_to_clear, progress
from rules.amulet.play.puzzle.tokens import squares_under
from rules.amulet.play.scoring import score, shown_power
from rules.amulet.text import cards, symbols
from rules.core.engine.zones import HIDDEN
from rules.core.text.grammar import count, listed, points
from rules.core.text.words import Names, Passage

_FEW = 2
"""Knockouts to spare, at which a post starts to warn."""


def standings(position: Position, names: Names) -> list[str]:
    """Health and coins are on the plates, and in the board's words."""
    world, pack = position.world, position.pack
    seated = list(zip(names, world.players, strict=True))
    if world.undrafted:
        return [
            f"{name}: {'yet to pick' if seat in world.undrafted else pack.name(player.character)}"
            for seat, (name, player) in enumerate(seated)
        ]
    powers = (f"{name} {points(shown_power(position, seat))}" for seat, name in enumerate(names))
    lines = [_omens(position) if world.cooperative else f"Power (score): {', '.join(powers)}"]
    if unspent := [f"{name} {player.xp}" for name, player in seated if player.xp]:
        lines.append(f"XP to spend: {', '.join(unspent)}")
    return lines


def _means(position: Position, seat: int) -> str:
    player = position.world.players[seat]
    parts = [f"{player.health}/{full_health(position, seat)} health", count(player.coins, "coin")]
    parts.append(f"{count(len(player.having(Wear.READY)), 'weapon')} ready")
    return ", ".join([*parts, "Oath kept"] if player.kept else parts)


def _omens(position: Position) -> str:
    world, parts = position.world, []
    for letter, verb, noun in (Letter.A, "complete", "gem set"), (Letter.B, "beat", "legend"):
        reached, needed = progress(position, letter)
        if world.threatens(letter) and reached < needed:
            parts.append(f"{verb} {count(needed - reached, noun)}")
    unkept = sum(not player.kept for player in world.players)
    if unkept and world.mode is not Mode.HIDDEN:
        parts.append(f"fulfil {count(unkept, 'Oath')}")
    lines = [f"To win: {', '.join(parts)}"] if parts else []
    knockouts, limit = progress(position, Letter.C)
    if knockouts and limit - knockouts <= _FEW and world.threatens(Letter.C) and not world.ending:
        lines.append(f"{count(limit - knockouts, 'more knockout')} would lose")
    if estate_to_clear(position):
        lines.append("⚠️ Clear the Estate by Night, or lose")
    return " · ".join(lines) or "The goals are met"


def goals(position: Position) -> str:
    sections, legends, knockouts = (progress(position, letter)[1] for letter in Letter)
    danger = "a monster is left at the Estate when Evening ends, "
    estate = danger if estate_must_be_clear(position) else ""
    return (
        f"In {position.world.rounds} rounds, complete {count(sections, 'gem set')}, "
        f"beat {count(legends, 'legend')} (buy spells first) and fulfil an Oath. The game is lost "
        f"if {estate}a legend's weak spot is missed, the last legend is not out before the "
        f"last round, or at knockout number {knockouts}."
    )


def oaths(position: Position, seat: int) -> list[str]:
    """As far as the viewer can see them."""
    player, lines = position.world.players[seat], []
    held = [key for key in oaths_held(position, seat) if key != HIDDEN]
    for oath in map(position.pack.oaths.__getitem__, held[:1] if player.kept else held):
        tally = f" ({deed_count(position, seat, oath.deed)}/{oath.amount})" if oath.deed else ""
        state = " Fulfilled." if player.kept else tally
        lines.append(f"{oath.name}: {cards.oath_text(position.pack, oath)}{state}")
    return lines


def _contents(position: Position, place: Place) -> str:
    world, pack = position.world, position.pack
    if lurkers := world.lurking(place):
        names = [pack.name(lurker.face) if lurker.face else "" for lurker in lurkers]
        return "; ".join(map(symbols.back, (pack.backs[each.back] for each in lurkers), names))
    if place is Place.CASTLE and world.quest:
        return f"{pack.name(world.quest)}, {count(open_spots(position), 'weak spot')} left"
    if place is Place.DUNGEON and (world.unveiled or world.dungeon):
        return pack.name(world.unveiled) if world.unveiled else "a legend"
    lying = {Place.VILLAGE: world.village, Place.SHOP: world.spells, Place.MONASTERY: world.potions}
    return ", ".join(symbols.counted(pack, lying.get(place, [])))


def _places(position: Position, names: Names, *, brief: bool) -> Iterator[str]:
    world, pack = position.world, position.pack
    for place in Place:
        notes = [] if brief else [f"{pack.places[place].bank or 'bridge'}"]
        states = {"upgraded": place in world.upgraded, "closed": closed(position, None, place)}
        notes += (state for state, holds in states.items() if holds)
        here = [names[seat] for seat, player in enumerate(world.players) if player.place is place]
        contents = _contents(position, place)
        if brief and place in (Place.SHOP, Place.MONASTERY):
            contents = ""
        elif brief and (lurkers := world.lurking(place)):
            contents = count(len(lurkers), "monster")
        parts = ". ".join(filter(None, (contents, f"Here: {listed(here)}" if here else "")))
        if parts or notes:
            title = f"{pack.name(place)} ({', '.join(notes)})" if notes else pack.name(place)
            yield f"{title}: {parts}." if parts else f"{title}."


def _fights(position: Position, names: Names) -> Iterator[str]:
    for name, player in zip(names, position.world.players, strict=True):
        if player.fight:
            yield f"{name} is fighting the {position.pack.name(player.fight.monster)}."


def _cards_out(position: Position, names: Names) -> Iterator[str]:
    """The faces and backs that the picture shows."""
    world, pack = position.world, position.pack
    for lurker in world.lurkers:
        card = pack.backs[lurker.back].card
        known = f"{pack.name(lurker.place)}, {symbols.foe(pack, lurker.id)}"
        yield f"{known}: weak spots {symbols.squares(card, card.weak)}."
    for seat, name in enumerate(names):
        if seat not in world.undrafted:
            yield f"{name}: {_means(position, seat)}."
    if world.quest:
        yield f"{pack.name(world.quest)}:"
        yield from symbols.labelled(
            pack.quests[world.quest].card, squares_under(pack, world.on_quest)
        )


def sections(position: Position, seat: int) -> list[str]:
    player, amulet, lines = position.world.players[seat], amulet_of(position, seat), []
    for section in amulet.sections:
        missing = sorted(section.slots - set(player.slotted))
        gems = (f"{symbols.GEMS[gem]} {gem}" for n in missing if (gem := amulet.slots[n].gem))
        state = f"needs {', '.join(gems)}" if missing else "complete"
        lines.append(f"{section.points} Power: {state}")
    loose = "".join(symbols.GEMS[gem] for gem in player.spare_gems)
    return [*lines, f"Loose: {loose}"] if loose else lines


def _final_count(position: Position, seat: int) -> list[str]:
    if position.world.cooperative or position.world.ending:
        return []
    total = score(position, seat).total
    added = f"{total - shown_power(position, seat)} Power at the end, making {points(total)}"
    return [f"Leftovers, such as ready weapons and coins, would add {added}."]


def pad(position: Position, seat: int) -> list[Passage]:
    player, pack = position.world.players[seat], position.pack
    weapons = (
        f"{pack.name(key)} ({wear}): {symbols.traits(pack.weapons[key])}"
        for key, wear in player.weapons.items()
    )
    items = [f"{pack.name(s)}: {symbols.form(pack.spells[s].shape)}" for s in player.spells]
    items += (f"{pack.name(p)}: {cards.potion_text(pack.potions[p])}" for p in player.potions)
    known = (tile for tile in map(pack.tiles.__getitem__, player.tiles) if not tile.weapon)
    ahead = (
        f"{pack.name(tile)} ({left}{' more' if tile in player.marks else ''} XP): "
        f"{cards.tile_text(pack, pack.tiles[tile])}"
        for tile in open_tiles(position, seat)
        if (left := lacking(position, seat, tile))
    )
    counts = f"{player.health}/{full_health(position, seat)} health, {count(player.coins, 'coin')}"
    state = [f"{counts}, at the {pack.name(player.place)}.", *_final_count(position, seat)]
    parts = {
        pack.name(player.character): pack.characters[player.character].flavoured(" ".join(state)),
        "Oaths: either one will do": "\n".join(oaths(position, seat)),
        "Weapons": "\n".join(weapons),
        "Spells and potions": "\n".join(items),
        "Gem sets on your Amulet": "\n".join(sections(position, seat)),
        "Abilities": "\n".join(f"{tile.name}: {cards.tile_text(pack, tile)}" for tile in known),
        "Open to learn": "\n".join(ahead),
    }
    return [Passage(title, text) for title, text in parts.items() if text]


def _holdings(position: Position, seat: int) -> str:
    player, pack = position.world.players[seat], position.pack
    held = {
        "Trophies": player.trophies,
        "Ready": player.having(Wear.READY),
        "Damaged": player.having(Wear.DAMAGED),
        "Holds": player.spells + player.potions,
        "Abilities": player.tiles,
    }
    lines = [f"{title}: {', '.join(map(pack.name, keys))}." for title, keys in held.items() if keys]
    lines.append(
        f"{count(len(player.slotted), 'gem')} slotted, {len(player.spare_gems)} loose; "
        f"{count(len(charged(position, seat)), 'gem set')}; {count(player.knockouts, 'knockout')}."
    )
    return "\n".join(
        [
            f"The {pack.name(player.character)}.",
            *lines,
            *_final_count(position, seat),
            *oaths(position, seat),
        ]
    )


def in_sight(position: Position, seat: int | None) -> list[str]:
    world, ids = position.world, []
    if seat is not None:
        own = world.players[seat]
        ids += [own.fight.monster] if own.fight else []
        ids += [*oaths_held(position, seat), *own.potions, *own.tiles, *open_tiles(position, seat)]
    ids += world.village
    ids += [*world.omens.values(), *filter(None, [world.quest]), *world.potions]
    ids += [*map(str, position.pack.places), *(player.character for player in world.players)]
    return [key for key in dict.fromkeys(ids) if key != HIDDEN]


def sketch(position: Position, names: Names) -> list[str]:
    return [*_fights(position, names), *_places(position, names, brief=True)]


def _curses(position: Position) -> list[str]:
    pack, village = position.pack, position.world.village
    lingering = [pack.monsters[m] for m in village if pack.monsters[m].effect.timing.lingers]
    return [f"{each.name}: {cards.effect_text(pack, each.effect)}." for each in lingering]


def board(position: Position, names: Names) -> list[str]:
    places, fights = _places(position, names, brief=False), _fights(position, names)
    return [*places, *_curses(position), *fights, *_cards_out(position, names)]


def details(position: Position, names: Names) -> list[Passage]:
    world = position.world
    monsters, legends = sum(map(len, world.decks)), len(world.legends)
    decks = f"{count(monsters, 'monster')} and {count(legends, 'legend')} to come."
    passages = [Passage("Decks", decks)]
    if world.cooperative:
        passages.append(Passage("Omens", goals(position)))
    if curses := _curses(position):
        passages.append(Passage("From the Village", "\n".join(curses)))
    drafted = (each for each in range(len(names)) if each not in world.undrafted)
    return passages + [Passage(names[each], _holdings(position, each)) for each in drafted]
