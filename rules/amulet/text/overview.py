"""The table and each player's pad, in words."""

from rules.amulet.amulets import amulet_of, charged
from rules.amulet.deeds import done, sworn
from rules.amulet.learning import lacking, open_tiles
from rules.amulet.omens import estate_must_be_clear, progress
from rules.amulet.powers import closed, full_health
from rules.amulet.puzzle.tokens import squares_under
from rules.amulet.quests import open_spots
from rules.amulet.scoring import score
from rules.amulet.terms import HAUNTS, LOCATIONS, Letter, Place, Timing, Wear
from rules.amulet.text import cards, signs
from rules.amulet.text.prospects import lurkers
from rules.amulet.world import Table
from rules.core.engine.zones import HIDDEN
from rules.core.text.grammar import count, listed, points
from rules.core.text.words import Names, Passage

COUNTED = {Letter.A: "sections", Letter.B: "legends", Letter.C: "knockouts"}


def standing(table: Table, seat: int, name: str) -> str:
    player, world = table.world.players[seat], table.world
    if seat in world.undrafted:
        return f"{name}: yet to pick a character"
    parts = [f"{points(score(table, seat).total)} Power"] * (not world.cooperative)
    parts += [f"{player.health}/{full_health(table, seat)} health", count(player.coins, "coin")]
    parts.append(f"{len(player.having(Wear.READY))}/{len(player.weapons)} weapons ready")
    parts += [count(len(player.spells), "spell")] * bool(player.spells)
    parts += ["Oath kept" if player.kept else "Oath open"] * world.cooperative
    return f"{name} ({table.pack.name(player.character)}): {', '.join(parts)}"


def omens(table: Table) -> str:
    parts = []
    for letter in table.world.omens:
        reached, needed = progress(table, letter)
        state = (
            f"{reached}/{needed} {COUNTED[letter]}" if table.world.threatens(letter) else "lifted"
        )
        parts.append(f"Omen {letter.name}: {state}")
    left = len(table.world.lurking(Place.ESTATE)) * estate_must_be_clear(table)
    return " · ".join(parts + [f"⚠️ {left} at the Estate to clear by Night"] * bool(left))


def goals(table: Table) -> str:
    sections, legends, knockouts = (progress(table, letter)[1] for letter in Letter)
    estate = "a monster is left at the Estate when Evening ends, " * estate_must_be_clear(table)
    return (
        f"In {table.world.rounds} rounds, charge {count(sections, 'Amulet section')} with gems, "
        f"beat {count(legends, 'legend')} (buy spells first) and fulfil an Oath. The game is lost "
        f"if {estate}a legend's weak spot is missed, the last legend is not out by the "
        f"last round, or at knockout number {knockouts}."
    )


def oaths(table: Table, seat: int) -> list[str]:
    """As far as the viewer can see them."""
    player, lines = table.world.players[seat], []
    held = [key for key in sworn(table, seat) if key != HIDDEN]
    for oath in map(table.pack.oaths.__getitem__, held[:1] if player.kept else held):
        tally = f" ({done(table, seat, oath.deed)}/{oath.amount})" if oath.deed else ""
        state = " Fulfilled." if player.kept else tally
        lines.append(f"{oath.name}: {cards.oath_text(table.pack, oath)}{state}")
    return lines


def _contents(table: Table, place: Place) -> str:
    world, pack = table.world, table.pack
    if place in HAUNTS:
        return "; ".join(lurkers(table, place))
    if place is Place.CASTLE and world.quest:
        return f"{pack.name(world.quest)}, {count(open_spots(table).bit_count(), 'weak spot')} left"
    if place is Place.DUNGEON:
        return pack.name(world.unveiled) if world.unveiled else "a legend" * bool(world.dungeon)
    lying = {Place.VILLAGE: world.village, Place.SHOP: world.spells, Place.MONASTERY: world.potions}
    return ", ".join(map(pack.name, lying.get(place, ())))


def places(table: Table, names: Names, *, brief: bool) -> list[str]:
    world, pack, lines = table.world, table.pack, []
    for place in (*LOCATIONS, Place.TAVERN):
        notes = ["upgraded"] * (place in world.upgraded) + ["closed"] * closed(table, None, place)
        bank = [f"{pack.places[place].bank or 'bridge'}"] * (not brief)
        here = [names[seat] for seat, player in enumerate(world.players) if player.place is place]
        stock = brief and place in (Place.SHOP, Place.MONASTERY)
        parts = [part for part in (_contents(table, place) * (not stock), listed(here)) if part]
        if parts or notes or not brief:
            state = f" ({', '.join(bank + notes)})" * bool(bank + notes)
            lines.append(f"{pack.name(place)}{state}{': ' * bool(parts)}{'. '.join(parts)}.")
    return lines


def cards_out(table: Table, names: Names) -> list[str]:
    """The faces and backs that the picture shows."""
    world, pack, lines = table.world, table.pack, []
    for lurker in world.lurkers:
        card = pack.backs[lurker.back].card
        known = f"{pack.name(lurker.place)}, {signs.foe(pack, lurker.id)}"
        lines.append(f"{known}: weak spots {signs.squares(card, card.weak)}.")
    for seat, player in enumerate(world.players):
        if player.fight:
            lines.append(f"{names[seat]} is fighting the {pack.name(player.fight.monster)}.")
    if world.quest:
        card = pack.quests[world.quest].card
        lines += [
            f"{pack.name(world.quest)}:",
            *signs.drawn(card, squares_under(pack, world.on_quest)),
        ]
    return lines


def curses(table: Table) -> list[str]:
    monsters = map(table.pack.monsters.__getitem__, table.world.village)
    lingering = (m for m in monsters if m.effect.timing in (Timing.RECURRING, Timing.LASTING))
    return [f"{m.name}: {cards.effect_text(table.pack, m.effect)}." for m in lingering]


def _amulet(table: Table, seat: int) -> str:
    player, amulet, lines = table.world.players[seat], amulet_of(table, seat), []
    for section in amulet.sections:
        missing = sorted(section.slots - set(player.slotted))
        gems = (f"{signs.GEMS[gem]} {gem}" for n in missing if (gem := amulet.slots[n].gem))
        state = f"needs {', '.join(gems)}" if missing else "charged"
        lines.append(f"{section.points} Power: {state}")
    loose = "".join(signs.GEMS[gem] for gem in player.spare_gems)
    return "\n".join(lines + [f"Loose: {loose}"] * bool(loose))


def pad(table: Table, seat: int) -> list[Passage]:
    player, pack = table.world.players[seat], table.pack
    weapons = (
        f"{weapon.name} ({wear}): {signs.traits(weapon.shape, weapon.bonus)}"
        for key, wear in player.weapons.items()
        if (weapon := pack.weapons[key])
    )
    items = [f"{pack.name(s)}: {signs.outline(pack.spells[s].shape)}" for s in player.spells]
    items += (f"{pack.name(p)}: {cards.potion_text(pack.potions[p])}" for p in player.potions)
    known = (tile for tile in map(pack.tiles.__getitem__, player.tiles) if not tile.weapon)
    ahead = (
        f"{pack.name(tile)} ({left} XP): {cards.tile_text(pack, pack.tiles[tile])}"
        for tile in open_tiles(table, seat)
        if (left := lacking(table, seat, tile))
    )
    parts = {
        "Oaths: either one will do": "\n".join(oaths(table, seat)),
        "Weapons": "\n".join(weapons),
        "Spells and potions": "\n".join(items),
        "Amulet sections": _amulet(table, seat),
        "Abilities": "\n".join(f"{tile.name}: {cards.tile_text(pack, tile)}" for tile in known),
        "Open to learn": "\n".join(ahead),
    }
    return [Passage(title, text) for title, text in parts.items() if text]


def holdings(table: Table, seat: int) -> str:
    player, pack = table.world.players[seat], table.pack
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
        f"{count(len(charged(table, seat)), 'section')}; {count(player.knockouts, 'knockout')}."
    )
    return "\n".join([*lines, *oaths(table, seat)])
