"""The table as a game begins."""

from collections import Counter

import pytest

from rules.amulet.game import Amulet
from rules.amulet.model.events import Drafted
from rules.amulet.model.terms import LOCATIONS, Mode, Place, Result, Wear
from rules.core.engine.refusals import BadSetup, RoleUnavailable
from rules.core.engine.zones import HIDDEN
from tests.rules.amulet.given import WIN, Given, plain, rejected

GAME = Amulet.builtin()
PACK = GAME.pack
SEEDS = range(6)


def begun(players=2, seed=0, **options):
    mode = "solo" if players == 1 else "competitive"
    opening = GAME.setup([None] * players, {"mode": mode, "seating": "joined", **options}, seed)
    return Given(GAME, opening.state, opening.records)


def varies(part, **options):
    return len({repr(part(begun(seed=seed, **options).real)) for seed in SEEDS}) > 1


@pytest.mark.rule("AM-01")
@pytest.mark.parametrize("mode", ["competitive", "cooperative", "hidden", "solo"])
def test_fights_potions_and_abilities_work_in_every_mode(mode):
    game = plain(1 if mode == "solo" else 2, mode)
    game.monster("rat", "X.X/$.1")
    game.arm("club")
    game.teach(game.tile("mail", "armour"))
    game.player().potions = [game.potion("gold", "riches")]

    game.start().fight("lair", "club", layout=f"{WIN} riches=yes")

    assert game.results == [Result.VICTORY]
    assert (game.player().health, game.player().coins) == (6, 5)


@pytest.mark.rule("AM-01")
def test_a_game_is_competitive_unless_another_mode_is_chosen():
    assert GAME.setup([None, None], {}, 0).state.world.mode is Mode.COMPETITIVE


@pytest.mark.rule("AM-02")
def test_one_of_nine_shuffled_quests_starts_face_up():
    world = begun().world

    assert world.quest in PACK.quests
    assert world.quests.cards == [HIDDEN] * 8
    assert varies(lambda world: world.quest)


@pytest.mark.rule("AM-03", "AM-R29")
def test_the_upgrades_are_a_shuffled_face_down_stack():
    game = begun()

    assert sorted(game.real.upgrades.cards) == sorted(LOCATIONS)
    assert (game.world.upgrades.cards, game.world.upgraded) == ([HIDDEN] * 9, [])
    assert varies(lambda world: world.upgrades.cards)


@pytest.mark.rule("AM-04", "AM-X1")
@pytest.mark.parametrize(
    ("players", "stock"), [(2, (2, 2, 1)), (3, (3, 2, 1)), (4, (3, 3, 2)), (5, (4, 3, 2))]
)
def test_the_shop_is_stocked_by_price_and_player_count(players, stock):
    prices = Counter(PACK.spells[spell].price for spell in begun(players).world.spells)

    assert prices == dict(zip((3, 4, 5), stock, strict=True))


@pytest.mark.rule("AM-04")
def test_the_spells_are_drawn_at_random():
    assert varies(lambda world: sorted(world.spells))


@pytest.mark.rule("AM-05")
def test_five_random_potions_are_on_sale():
    on_sale = Counter(begun().world.potions)

    assert on_sale.total() == 5
    assert all(copies <= PACK.potions[key].copies for key, copies in on_sale.items())
    assert varies(lambda world: sorted(world.potions))


@pytest.mark.rule("AM-06", "AM-X2")
@pytest.mark.parametrize(("players", "deck"), [(1, 16), (2, 24), (3, 28), (4, 36), (5, 42)])
def test_monsters_marked_above_the_player_count_are_left_out(players, deck):
    used = [PACK.monsters[key] for zone in begun(players).real.faces.values() for key in zone.cards]

    assert len(used) == deck
    assert max(monster.players for monster in used) == players


@pytest.mark.rule("AM-07")
def test_each_level_of_monsters_is_shuffled():
    assert varies(lambda world: world.lurkers)
    assert varies(lambda world: world.decks[1].cards)


@pytest.mark.rule("AM-08")
def test_the_legends_are_a_shuffled_face_down_deck_of_their_own():
    game = begun()

    assert sorted(game.real.legends.cards + game.real.dungeon.cards) == sorted(PACK.legends)
    assert set(game.world.legends.cards) == {HIDDEN}
    assert varies(lambda world: world.legends.cards)


@pytest.mark.rule("AM-09")
def test_whoever_leads_takes_the_first_turn():
    games = [begun(4, seed, seating="random") for seed in SEEDS]

    assert [game.awaited for game in games] == [(game.world.leader,) for game in games]
    assert len({game.world.leader for game in games}) > 1


@pytest.mark.rule("AM-10")
def test_characters_are_dealt_at_random_and_all_differ():
    assert len({player.character for player in begun(5).world.players}) == 5
    assert varies(lambda world: world.players[0].character)


@pytest.mark.rule("AM-10")
def test_two_players_cannot_pick_one_character():
    with rejected(BadSetup, RoleUnavailable("mage")):
        GAME.setup(["mage", "mage"], {}, 0)


@pytest.mark.rule("AM-10", "AM-X18")
def test_the_draft_runs_counter_clockwise_and_ends_with_the_leader():
    game, offered = begun(4, characters="drafted"), []

    for character in ("rogue", "mage", "cleric", "hunter"):
        (seat,) = game.awaited
        offered.append(len(game.keys(seat)))
        game.play(character, seat=seat)

    assert [drafted.seat for drafted in game.events(Drafted)] == [3, 2, 1, 0]
    assert offered == [5, 4, 3, 2]
    assert [p.character for p in game.world.players] == ["hunter", "cleric", "mage", "rogue"]
    assert game.mover == 0


@pytest.mark.rule("AM-11")
def test_a_character_starts_in_the_tavern_with_full_health_three_coins_and_one_ability():
    for player in begun(5).world.players:
        character = PACK.characters[player.character]

        assert (player.place, player.health, player.coins) == (Place.TAVERN, character.health, 3)
        assert player.tiles == [character.tiles[0]]


@pytest.mark.rule("AM-12")
def test_four_of_a_characters_six_weapons_are_ready_at_first():
    for player in begun(5).world.players:
        assert list(player.weapons.values()) == [Wear.READY] * 4
        assert len(set(PACK.arsenal(player.character)) - set(player.weapons)) == 2


@pytest.mark.rule("AM-64")
def test_a_cards_level_gives_its_number_of_weak_spots():
    spots = {(card.level, card.card.weak.bit_count()) for card in PACK.monsters.values()}

    assert spots == {(1, 2), (2, 3)}
    assert {legend.card.weak.bit_count() for legend in PACK.legends.values()} == {3}


@pytest.mark.rule("AM-101")
def test_every_legend_is_worth_twelve_and_has_two_shields():
    assert {(x.points, x.card.shields.bit_count()) for x in PACK.legends.values()} == {(12, 2)}


@pytest.mark.rule("AM-115")
def test_a_spells_price_gives_its_size():
    assert {(s.price, len(s.shape)) for s in PACK.spells.values()} == {(3, 2), (4, 3), (5, 4)}
