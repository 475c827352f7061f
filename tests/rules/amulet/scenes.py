"""Props and moves for the tests of potions, abilities and the team modes."""

from msgspec.structs import replace

from rules.amulet.model.content import Oath, Spell
from rules.amulet.model.events import Fought
from rules.amulet.model.terms import Deed, Letter, Phase, Place
from rules.amulet.play.extras import FinishTurn
from tests.rules.amulet.given import lines, position

AMULET = "r.o.b/.1.9./o.o.o"
"""A red gem in slot 1 charges a section worth 1, and a blue one in slot 2 a section worth 9."""
OUT_OF_REACH = {"deed": Deed.GREATER, "amount": 30}


def effect(harm="health", amount=1, timing="once", **fields):
    return {"timing": timing, "harm": harm, "amount": amount, **fields}


def curse(game, harm, place=None, amount=1, key="hag", **fields):
    """A lasting effect, from the Village."""
    lasting = effect(harm, amount, "lasting", place=place)
    game.monster(key, at=Place.VILLAGE, effect=lasting, **fields)


def draw_amulets(game, grid=AMULET):
    characters = game.game.pack.characters
    for player in game.real.players:
        characters[player.character] = replace(characters[player.character], grid=lines(grid))


def shrink_allies(game):
    """To one square each, with their icons."""
    pack = game.game.pack
    pack.allies.update({key: replace(ally, grid="#") for key, ally in pack.allies.items()})
    pack.__dict__.clear()


def give_spell(game, key="dart", seat=0):
    """Of one square."""
    game.define("spells", key, Spell(name=key.title(), source="designed", grid="#", price=3))
    game.player(seat).spells.append(key)


def holding(*potions, players=2, **options):
    """Seat 0 has these potions, and the Monastery has none."""
    game = position(players, **options)
    game.real.potions, game.player().potions = [], list(potions)
    return game


def knowing(*tiles, players=2, **options):
    """Seat 0 has these built-in tiles. They lead nowhere, so XP stays in hand."""
    game = position(players, **options)
    pack = game.game.pack
    pack.tiles.update({tile: replace(pack.tiles[tile], leads=()) for tile in tiles})
    game.teach(*tiles)
    return game


def team(players=2, mode="cooperative", *, lifted="", kept=(), **options):
    """Nothing is near fulfilment or loss, but for the Omens lifted and the seats that kept Oaths.

    The only Oaths in the game are those dealt here and those that the test adds.
    """
    game = position(players, mode, **options)
    world, pack = game.real, game.game.pack
    draw_amulets(game)
    pack.oaths.clear()
    world.oath_deck.cards, world.lifted = [], [Letter(letter) for letter in lifted]
    for seat, player in enumerate(world.players):
        held = player.oaths or player.secret_oaths.cards
        held[:] = f"first-{seat}", f"second-{seat}"
        pack.oaths.update(
            {k: Oath(name=k.title(), source="designed", **OUT_OF_REACH) for k in held}
        )
        player.kept = seat in kept
    for key in world.omens.values():
        pack.omens[key] = replace(pack.omens[key], number=(9,) * 5)
    world.legends_to_beat = 9
    pack.__dict__.clear()
    return game


def go(game, place, seat=0):
    """From the Tavern, so that no toll depends on the banks."""
    game.player(seat).place = Place.TAVERN
    return game.play(place, seat=seat)


def idle(game, *seats, at=Place.DUNGEON):
    """Each spends a turn at an empty location, and is then put back in the Tavern."""
    for seat in seats:
        go(game, at, seat)
        if FinishTurn in asked(game, seat):
            game.play("done", seat=seat)
        game.player(seat).place = Place.TAVERN
    return game


def next_night(game):
    """With none of the monsters that Dawn has dealt."""
    game.real.lurkers = [lurker for lurker in game.real.lurkers if lurker.face]
    return game.start(phase=Phase.NIGHT, round=game.real.round)


def asked(game, seat=0):
    return [type(prompt.question) for prompt in game.prompts if prompt.seat == seat]


def gems(game, seat=0):
    """Slotted or not."""
    player = game.player(seat)
    slots = game.game.pack.characters[player.character].amulet.slots
    return sorted([*(slots[slot].gem for slot in player.slotted), *player.spare_gems])


def everyone(game, field):
    return [getattr(player, field) for player in game.real.players]


def result(game):
    return game.events(Fought)[-1].result
