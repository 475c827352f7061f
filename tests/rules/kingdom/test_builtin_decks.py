"""What the rulebooks state about the boxes' contents."""

from collections import Counter

import pytest
from msgspec.structs import asdict

from rules.core.packs.entries import Source
from rules.kingdom.game import Kingdom
from rules.kingdom.model.actions import Move, names_rival
from rules.kingdom.model.terms import Kind
from tests.rules.kingdom.given import Has, game_over, new_game
from tests.rules.pieces import pieces_in

GAME = Kingdom.builtin()
PACK = GAME.pack

MASKS = ["The Cretin's Mask", "Exquisite Mask", "Tacky Mask", "Tasteful Mask", "Ugly Mask"]
RIDDLES = [f"Riddle of {of}" for of in ("Empathy", "Fear", "Loss", "Pain", "Poverty", "Sorrow")]
IN_BOTH_BOXES = {
    *("Gronk Trap", "Tin Coins", "Gold Coins", "Gronk Juice", "Adventurer Bait", "Racing Zozzle"),
    *("Déjà Vu", "Déjà Vu Again", "Whirlwind of Activity", "Dungeon Speed Run", "Sneak Attack"),
}
SECOND_BOX = {"Mumble", "Trudge", "Artful Dodge"}
OWN = {
    "hateskull": {
        *("Well of Ill Wishes", "Guillotine Gauntlet", "Brute Squad Armor", "Stick of 6 Parts"),
        *("World's Smallest Violin", "Seven League Scoots"),
    },
    "mines": {
        *("bloop", "BLOOOOP", "Murray's Law", "bloop Money", "Miner's Clocknary"),
        *("Somnambulant Opal", "Spectral Rockaxe"),
    },
    "labyrinth": {
        *MASKS,
        *RIDDLES,
        *("The Button", "The Guardian", "The Madman's Marbles", "Obsidian Hourglass"),
        *("Pouch of Hyperinflation", "Tumble"),
    },
}


def dealt(dungeon, *faces):
    """The copies of each card that a new game has, by name."""
    pieces = pieces_in(GAME, new_game(game=GAME, dungeon=dungeon).state.world)
    return Counter(PACK.name(card) for card in pieces.elements() if any(card in f for f in faces))


def heroes(dungeon):
    return {role.label for role in GAME.roles({"dungeon": dungeon, "heroes": "chosen"})}


@pytest.mark.rule("AK-03", "AK-04", "AK-R6", "AK-R7")
@pytest.mark.parametrize(
    ("dungeon", "cards", "actions"),
    [
        ("hateskull", 60, 40),
        ("mines", 50, 42),
        ("labyrinth", 50, 42),
        ("mines-labyrinth", 68, 42),
        ("mixed", 60 + 68, 42),
    ],
)
def test_the_decks_have_the_books_counts(dungeon, cards, actions):
    assert dealt(dungeon, PACK.cards).total() == cards
    assert dealt(dungeon, PACK.actions).total() == actions


@pytest.mark.rule("AK-03", "AK-R6")
def test_the_mines_and_the_labyrinth_share_32_base_cards():
    assert (dealt("mines", PACK.cards) & dealt("labyrinth", PACK.cards)).total() == 32


@pytest.mark.rule("AK-03")
@pytest.mark.parametrize("dungeon", OWN)
def test_every_named_card_is_in_its_dungeon_and_no_other(dungeon):
    names = dealt(dungeon, PACK.cards, PACK.actions).keys()
    assert names >= IN_BOTH_BOXES | OWN[dungeon]
    assert dungeon == "hateskull" or names >= SECOND_BOX
    assert all(names.isdisjoint(OWN[other]) for other in OWN if other != dungeon)


def test_every_named_card_credits_the_rulebook():
    named = IN_BOTH_BOXES.union(SECOND_BOX, *OWN.values())
    cards = (*PACK.cards.values(), *PACK.actions.values())
    assert {card.name for card in cards if card.source is Source.RULEBOOK} == named


@pytest.mark.rule("AK-R5")
def test_each_box_has_eight_heroes_and_the_mix_nine():
    both = {"Clergeon", "Junkventor", "Killsassin", "Paladude", "Prestidigimancer", "Rockaneer"}
    both.add("Ragebarian")
    assert heroes("hateskull") == both | {"Longtrudger"}
    assert heroes("mines") == heroes("labyrinth") == heroes("mines-labyrinth")
    assert heroes("mines") == both | {"Scoutsplorer"}
    assert heroes("mixed") == both | {"Longtrudger", "Scoutsplorer"}


@pytest.mark.rule("AK-R7")
def test_the_mix_has_every_location():
    assert set(PACK.dungeons["mixed"].locations) == PACK.locations.keys()


@pytest.mark.rule("AK-04", "AK-R7")
def test_the_mines_and_the_labyrinth_mix_without_the_tower():
    mines, labyrinth = dealt("mines", PACK.cards), dealt("labyrinth", PACK.cards)
    assert dealt("mines-labyrinth", PACK.cards) == mines | labyrinth
    riddles = "riddle-of-fear riddle-of-loss riddle-of-pain"
    seats = Has("junkventor", riddles), Has("rockaneer", coins=1), Has("clergeon", "the-guardian")
    totals = game_over(*seats, game=GAME, dungeon="mines-labyrinth").totals
    assert totals == [3 * 2, 1 + 3, PACK.cards["the-guardian"].value]


@pytest.mark.rule("AK-R4")
def test_the_towers_rule_is_labelled_as_our_own():
    assert (
        "Designed for this bot, so your box may differ"
        in GAME.words.cards["tower-of-hateskull"].text
    )


@pytest.mark.rule("AK-79", "AK-R41", "AK-R50")
def test_six_sticks_one_violin_and_one_pouch():
    cards = dealt("mixed", PACK.cards)
    names = ("Stick of 6 Parts", "World's Smallest Violin", "Pouch of Hyperinflation")
    assert [cards[name] for name in names] == [6, 1, 1]


@pytest.mark.rule("AK-83", "AK-85")
@pytest.mark.parametrize(("family", "names"), [("mask", MASKS), ("riddle", RIDDLES)])
def test_five_masks_and_six_riddles(family, names):
    members = [key for key, card in PACK.cards.items() if card.family == family]
    assert dealt("labyrinth", members) == dealt("mixed", members) == Counter(names)


@pytest.mark.rule("AK-R45")
def test_riddles_are_traps():
    assert {card.kind for card in PACK.cards.values() if card.family == "riddle"} == {Kind.TRAP}


@pytest.mark.rule("AK-40")
def test_the_stated_types():
    magic = ("brute-squad-armor", "miners-clocknary", "somnambulant-opal")
    assert {PACK.cards[card].kind for card in magic} == {Kind.MAGIC}
    assert PACK.cards["the-guardian"].kind is Kind.MONSTER
    assert {card.kind.value for card in PACK.cards.values()} == {
        *("magic", "monster", "trap", "treasure")
    }


@pytest.mark.parametrize("section", ["heroes", "actions", "cards", "locations"])
def test_no_card_is_another_under_a_new_name(section):
    looks = {"name", "icon", "source", "ours", "rank"}
    by_rules = {}
    for key, entry in getattr(PACK, section).items():
        rules = tuple(value for field, value in asdict(entry).items() if field not in looks)
        assert by_rules.setdefault(rules, key) == key


@pytest.mark.parametrize("dungeon", ["hateskull", "mines"])
def test_an_action_deck_has_more_cards_that_meddle_than_plain_moves(dungeon):
    plain = meddling = moving = 0
    for key, copies in PACK.decks[PACK.dungeons[dungeon].actions].items():
        card = PACK.actions[key]
        walks = isinstance(card.does, Move)
        if names_rival(card.does) or (walks and card.does.bump):
            moving += copies
        elif any(effect.involves_other for each in card.abilities for effect in each.do):
            meddling += copies
        elif walks and card.does == Move(card.does.count):
            plain += copies
    assert moving >= 10
    assert moving + meddling > plain
