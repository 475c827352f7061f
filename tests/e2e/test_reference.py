"""/help and /rules."""

import pytest

from rules.catalogue import GAMES
from tests.e2e.server import LOOK_UP, labels_of, menus_of, text_of


async def test_help_is_one_private_screen(server):
    reply = await server.users[0].slash("help")
    assert reply.flags.ephemeral
    assert "Score the most Awesome points" in text_of(reply)
    assert "/game new" in text_of(reply)
    assert len(text_of(reply)) < 1500


async def test_help_leads_to_the_other_games(toy_server):
    user = toy_server.users[0]
    toy = await user.press(await user.slash("help", game="kingdom"), "Toy Vault")
    assert toy.embeds[0].title == "Toy Vault"


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("ak-21", "AK-21"),
        ("AK 21", "AK-21"),
        ("GOLD coins", "Gold Coins (Treasure"),
        ("deja vu", "Déjà Vu ↻"),
        ("madmans", "The Madman's Marbles"),
        ("rockaneer", "Rockaneer (hero)"),
    ],
)
async def test_rules_finds_ids_and_cards_however_typed(server, query, first):
    reply = await server.users[0].slash("rules", query=query)
    assert reply.embeds[0].fields[0].name.startswith(first)


async def test_a_card_says_which_of_its_numbers_are_our_design(server):
    reply = await server.users[0].slash("rules", query="gold coins")
    assert "From the rulebook; our design: value and amount." in text_of(reply)


async def test_a_misspelt_card_gets_a_hint(server):
    reply = await server.users[0].slash("rules", query="gronk jiuce")
    assert "Did you mean Gronk Juice" in reply.content


@pytest.mark.parametrize("typed", ["", "stop", "opal", "ak-r1"])
async def test_a_suggestion_leads_to_exactly_its_entry(server, typed):
    user = server.users[0]
    suggestions = await user.suggestions("rules", "query", typed)
    assert 0 < len(suggestions) <= 25
    for sent in (suggestions[-1]["value"], suggestions[-1]["name"]):
        (found,) = (await user.slash("rules", query=sent)).embeds[0].fields
        assert suggestions[-1]["name"].startswith(found.name.partition(" (")[0])


async def test_every_rule_can_be_read_by_paging(server):
    user, read = server.users[0], ""
    start = await user.slash("rules")
    for topic in menus_of(start)[0].options:
        page = await user.choose(start, topic.label)
        while page.embeds[0].description not in read:
            read += page.embeds[0].description
            if labels_of(page):
                page = await user.press(page, "Next page")
    assert [rule for rule in GAMES["kingdom"].rulebook() if f"**{rule}**" not in read] == []


async def test_rules_answers_with_this_games_definition_first_and_knows_the_bot(server):
    await server.begin()
    user, terms = server.users[0], GAMES["kingdom"].builtin().words.terms

    async def answers(query):
        return (await user.slash("rules", query=query)).embeds[0].fields

    for query, term in [("Wounds", "wound"), ("if yours", "if yours"), ("↻", "↻")]:
        assert (await answers(query))[0].value == terms[term]
    first, *cards = await answers("mask")
    assert first.name == "Mask"
    assert all("Mask (Treasure" in card.name for card in cards)
    for query, title in {
        "undo": "Undo",
        "orders": "Standing orders",
        "stand-ins": "Stand-in",
        "votes": "Vote",
        "queue": "Plan",
        "haymaker": "Haymaker (1 action) (Gargoyles: Awakening)",
    }.items():
        assert (await answers(query))[0].name == title


@pytest.mark.parametrize(
    ("game", "word"),
    [("kingdom", "Claim"), ("gargoyles", "Dusk"), ("amulet", "Power"), ("dungeon", "Spawning")],
)
async def test_every_screen_of_a_game_has_its_words_one_pick_away(server, game, word):
    await server.begin(3, game=game)
    user = server.awaited()[0]
    panel = await user.open_panel()
    screens = [panel, await user.press(server.last(), "Details")]
    screens += [await user.slash(name) for name in ("hand", "board", "history", "game status")]
    for screen in screens:
        assert [menu.placeholder for menu in menus_of(screen)].count(LOOK_UP) == 1

    menu = menus_of(panel)[-1]
    entry = next(option for option in menu.options if option.label.startswith(word))
    meaning = await user.select(panel, menu, entry)
    assert GAMES[game].builtin().words.terms[entry.value[1:]] in meaning.content.replace("\\", "")


async def test_what_one_menu_cannot_hold_is_behind_its_last_entry(server):
    await server.begin(game="amulet")
    user = server.users[0]
    board = await user.slash("board")
    (menu,) = menus_of(board)
    *shown, last = menu.options

    index = await user.select(board, menu, last)

    everything = {option.value for each in menus_of(index) for option in each.options}
    assert everything > {option.value for option in shown}
    assert len(everything) >= len(shown) + int(last.label.removesuffix(" more…"))
