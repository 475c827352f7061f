"""Panels of seeded play in every game: their length, their letters, and all that they reach."""

import re
from statistics import median

import pytest

from bot.input.lettering import lettered
from bot.input.typed_moves import resolve
from bot.table.turns import moves
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.play.choice_menus import sections
from bot.ui.play.decisions import CAUTIONS
from bot.ui.play.panel import Focus, panel_screen
from bot.ui.screen import MOST_BUTTONS, MOST_ROWS, Menu, MenuItem, Screen
from rules.catalogue import GAMES
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from rules.core.text.words import Label
from rules.dungeon.model.choices import MoveChoice, MoveGoal
from tests.bot.host import Host, by, person
from tests.rules.dungeon.given import given

DECISIONS = 18


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "games.db")
    yield host
    host.close()


class NoPictures:
    async def draw(self, *_):
        return None


def panel(host, table, prompt, **focus):
    user = person(table.row.seats[prompt.seat].user_id)
    wanted = Focus(prompt.seat, prompt.id, **focus)
    return host.run(panel_screen(host.tables, NoPictures(), table, user, wanted, ()))


def played(host, kind):
    """Each position of the quick computers' play, with the panel of whoever is awaited."""
    table, last = host.begin(kind, 1, 3), None
    for seed in range(DECISIONS):
        prompt = table.blocking()[0]
        yield table, prompt, panel(host, table, prompt, moved=last == prompt.seat)
        key = choose(table.game, table.view(prompt.seat), prompt, seed, Strength.QUICK)
        user, last = table.row.seats[prompt.seat].user_id, prompt.seat
        table = host.do(moves.play, by(user), prompt.seat, Answer(prompt.id, key))


def buttons_of(screen):
    return [button for row in screen.rows if not isinstance(row, Menu) for button in row]


def menus_of(screen, verb):
    return [row for row in screen.rows if isinstance(row, Menu) and row.control.verb is verb]


def every_page(host, table, prompt, first):
    pages, queue = {0: first}, [first]
    while queue:
        for button in buttons_of(queue.pop()):
            control = button.control
            same = control.verb is Verb.FOCUS and control.prompt == prompt.id
            if same and control.page not in pages:
                pages[control.page] = panel(host, table, prompt, page=control.page)
                queue.append(pages[control.page])
    return pages.values()


def check_reach(host, table, prompt, first):
    keys = set()
    for screen in every_page(host, table, prompt, first):
        assert len(screen.rows) <= MOST_ROWS
        assert all(isinstance(row, Menu) or len(row) <= MOST_BUTTONS for row in screen.rows)
        assert len(menus_of(screen, Verb.CARD)) == 1
        keys |= {b.control.key for b in buttons_of(screen) if b.control.verb is Verb.PICK}
        for menu in menus_of(screen, Verb.PICK):
            keys |= {item.value for item in menu.items}
            marked = [item.about.startswith(("💤", "⛔")) for item in menu.items]
            assert marked == sorted(marked)
    assert keys == {choice.key for choice in prompt.choices}


def check_letters(table, prompt, screen):
    view, words = table.view(prompt.seat), table.game.words
    shown = [button for button in buttons_of(screen) if re.match(r"[A-L]: ", button.label)]
    for button in shown:
        assert resolve(table, [prompt], button.label[0]).key == button.control.key
    keys = [button.control.key for button in shown]
    if featured := table.game.featured(view, prompt):
        assert set(keys) <= {choice.key for choice in featured}
    cautions = [words.caution(view, each) for each in table.game.forecasts(view, prompt, keys)]
    assert cautions == sorted(cautions, key=[*CAUTIONS].index)
    assert all(CAUTIONS[caution] in screen.content for caution in cautions)


@pytest.mark.parametrize("kind", GAMES)
def test_panels_are_short_lead_with_the_decision_and_reach_every_choice(host, kind):
    lengths = []
    for number, (table, prompt, screen) in enumerate(played(host, kind)):
        question = table.game.words.question(table.view(prompt.seat), prompt, table.names)
        assert screen.content.replace("\\", "").startswith(f"**{question}**")
        assert "-# " not in screen.embed.text
        text = screen.content + screen.embed.title + screen.embed.text
        lengths.append(len(re.sub(r"\*\*|\\|-# ", "", text)))
        if prompt.choices and number % 2:
            check_letters(table, prompt, screen)
            check_reach(host, table, prompt, screen)
    assert median(lengths) < 700


def test_a_range_in_a_title_holds_just_the_squares_within_it():
    squares = [f"1{column}{row}" for row in range(1, 13) for column in "HCAB"]

    first, second = sections({square: Label(square, "Go to") for square in squares})

    assert (first.title, second.title) == ("Go to: 1A1 to 1C1", "Go to: 1C2 to 1H12")
    assert {key[:2] for key in first.keys} == {"1A", "1B", "1C"}
    assert sorted([*first.keys, *second.keys]) == sorted(squares)


def test_choices_with_the_same_result_share_one_letter(monkeypatch):
    match = given()
    match.monster("1F9")
    game, view, prompt = match.activate().game, match.view(0), match.prompt()
    steps = [choice for choice in prompt.choices if isinstance(choice, MoveChoice)]
    beside = next(step for step in steps if step.why is not MoveGoal.SQUARE)
    exact = next(step for step in steps if step.at == beside.at and step != beside)
    other = next(step for step in steps if step.at != beside.at)
    monkeypatch.setattr(game, "featured", lambda *_: [beside, exact, other])

    assert [each.choice for each in lettered(game, view, prompt)] == [beside, other]


def test_a_text_names_terms_with_any_ending_and_cards_by_their_capitals():
    game = GAMES["kingdom"].builtin()
    named = glossary.named_in(game, "Claimed Tax Ghoul, ↻ 2 wounds; you hustle to the string.")
    assert named == ["?claim", "tax-ghoul", "?↻", "?wound"]


@pytest.mark.parametrize("kind", GAMES)
def test_no_two_entries_of_a_look_up_have_one_title(kind):
    words = GAMES[kind].builtin().words
    titles = [
        title.casefold() for title in (*words.terms, *(c.title for c in words.cards.values()))
    ]
    assert len(titles) == len(set(titles))


def test_a_look_up_has_the_words_of_the_decision_and_goes_by_the_alphabet(host):
    table = host.begin("amulet", 1, 3)
    offer = Menu("", Control(Verb.PICK, table.id), [MenuItem("key", "Mace + Bow", "Wins the gem")])
    screen = glossary.with_menu(Screen(["Which weapons?"], rows=[offer]), table, 0)

    (menu,) = menus_of(screen, Verb.CARD)
    labels = [item.label for item in menu.items if item.value != glossary.TERM]
    assert {"Weapon", "Mace", "Bow", "Gem"} <= {*labels}
    assert labels == sorted(labels, key=str.casefold)


def test_a_look_up_cuts_a_long_meaning_after_a_sentence_or_a_word(host):
    table = host.begin("kingdom", 2, 3)
    screen = glossary.with_menu_of_text(Screen(["A point, if yours, beside."]), table)

    (menu,) = menus_of(screen, Verb.CARD)
    about = {item.label: item.about for item in menu.items}
    assert about["Point"].endswith("a wound −1. …")
    assert about["Beside"].endswith("no other card or …")
    assert max(map(len, about.values())) <= glossary.LONGEST_ABOUT
