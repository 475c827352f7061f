"""Every component, wherever it is. No move may change the count."""

from collections import Counter

from rules.core.engine.zones import zones_in


def pieces(pack, world):
    """A monster is counted by its face, wherever its back may be."""
    zones = (zone for zone in zones_in(world) if not any(zone is deck for deck in world.decks))
    pieces = Counter(card for zone in zones for card in zone.cards)
    pieces.update([*world.village, *world.gone, *world.spells, *world.potions, *world.upgraded])
    faces = (lurker.face for lurker in world.lurkers + world.prowlers)
    pieces.update(filter(None, (world.quest, world.unveiled, world.attacker, *faces)))
    pieces.update(laid.item for laid in world.on_quest if laid.item in pack.spells)
    for player in world.players:
        pieces.update([*player.spells, *player.potions, *player.trophies, *player.oaths])
        pieces.update([player.fight.monster] if player.fight else [])
    return pieces
