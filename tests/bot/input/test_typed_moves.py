"""What /play makes of typed moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.input.typed_moves import resolve
from bot.packs.files import game_from
from bot.table.transaction.errors import Denied
from rules.catalogue import GAMES
from tests.bot.input.typists import game_of_mishaps, table_at

KINGDOM = GAMES["kingdom"]


def key_for(text, game=None, hand=("deja-vu", "deja-vu-again", "swagger"), hero="paladude"):
    game = game or KINGDOM.builtin()
    options = {"heroes": "chosen", "seating": "joined"}
    state = game.setup([hero, "clergeon"], options, 1).state
    state.world.heroes[0].hand.cards = list(hand)
    table = table_at(game, state, ["Red", "Blue"])
    return resolve(table, table.prompts(), text).key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("c", "deja-vu:cw"),
        ("C: Déjà Vu ↻", "deja-vu:cw"),
        *((text, "deja-vu:cw") for text in ("C.", "c)", "(c)", "C:", "option c", "c, please!")),
        ("swagger counter clockwise", "swagger:ccw"),
        ("swagger counter-clockwise", "swagger:ccw"),
        ("swagger anti clock wise", "swagger:ccw"),
        ("swagger anticlockwise", "swagger:ccw"),
        ("swagger clock wise", "swagger:cw"),
        ("Please play my swagger cw.", "swagger:cw"),
        ("SWAGGER CW", "swagger:cw"),
        ("swag clockwise", "swagger:cw"),
        ("counterclockwise swagger", "swagger:ccw"),
        ("Swagger ↺ 2", "swagger:ccw"),
        ("Swagger ↺ 2 → claim Gold Co…", "swagger:ccw"),
        ("swagger:ccw", "swagger:ccw"),
        ("deja vu", "deja-vu:cw"),
        ("DÉJÀ-VU", "deja-vu:cw"),
        ("again", "deja-vu-again:ccw"),
    ],
)
def test_a_move_can_be_typed_in_many_ways(text, key):
    assert key_for(text) == key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("shoulder barge cw 2", "shoulder-barge:cw"),
        ("shoulder barge cw 3", "shoulder-barge:cw:raised"),
        ("barge cw extra wound", "shoulder-barge:cw:raised2"),
        ("goose blue raised", "wild-goose-chase:ccw:seat2:raised"),
    ],
)
def test_a_raise_is_typed_by_its_number_or_by_what_it_adds(text, key):
    assert key_for(text, hand=["shoulder-barge", "wild-goose-chase"], hero="longtrudger") == key


@pytest.mark.parametrize("text", ["swagger", "swagger 2", "deja", "clockwise"])
def test_an_ambiguous_move_gets_a_question(text):
    with pytest.raises(Denied, match=r"could mean .* or "):
        key_for(text)


@pytest.mark.parametrize("text", [" ", "→", "e", "s", "swagger 3"])
def test_a_move_that_matches_nothing_is_refused(text):
    with pytest.raises(Denied, match="None of your choices"):
        key_for(text)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(max_size=30))
def test_any_text_is_a_legal_move_or_a_plain_refusal(text):
    try:
        key = key_for(text)
    except Denied:
        return
    assert key in {"deja-vu:cw", "deja-vu-again:ccw", "swagger:cw", "swagger:ccw"}


@pytest.mark.parametrize("text", ["aga", "cw", "agai 2", "again?"])
def test_a_fragment_or_a_direction_alone_plays_no_card(text):
    with pytest.raises(Denied):
        key_for(text)


@pytest.mark.parametrize("text", ["don't swagger cw", "not again", "no", "again → cw"])
def test_a_negation_or_an_afterthought_is_not_ignored(text):
    with pytest.raises(Denied, match="None of your choices"):
        key_for(text)


@pytest.mark.parametrize(
    "text", ["c?", "not c", "a c", "c and d", "option e", "A: Swagger ↻ 2", "the", "please play"]
)
def test_a_letter_in_doubt_or_filler_alone_plays_nothing(text):
    with pytest.raises(Denied):
        key_for(text)


def test_a_direction_in_two_words_is_not_its_opposite():
    with pytest.raises(Denied, match="Nearest: Déjà Vu ↻"):
        key_for("deja vu counter clockwise", hand=["deja-vu", "swagger"])


@pytest.mark.parametrize("text", ["swagger backwards", "swager"])
def test_a_refusal_names_the_nearest_choices(text):
    with pytest.raises(Denied, match=r"Nearest: Swagger ↻ 2 or Swagger ↺ 2\.$"):
        key_for(text)


def test_an_everyday_word_does_not_play_the_card_that_has_it_in_its_name():
    game = game_from(KINGDOM, {"names.toml": 'actions.deja-vu.name = "Step Back"'})
    with pytest.raises(Denied, match=r"If you mean “Step Back ↻.*”.* its letter, C"):
        key_for("back", game)
    assert key_for("step back", game) == key_for("step", game) == "deja-vu:cw"


def test_the_name_of_a_card_that_is_not_held_does_not_play_a_longer_one():
    with pytest.raises(Denied, match="If you mean “Déjà Vu Again"):
        key_for("deja vu", hand=["deja-vu-again", "swagger"])


def test_a_name_with_an_arrow_in_it_is_not_cut_off_as_a_preview():
    names = 'actions.deja-vu.name = "Up → Down"\nactions.deja-vu-again.name = "Up → Away"'
    game = game_from(KINGDOM, {"names.toml": names})
    assert key_for("up → away", game) == "deja-vu-again:ccw"
    assert key_for("Up → Down → claim Gold Co…", game) == "deja-vu:cw"


def test_a_letter_that_is_also_another_choices_name_gets_a_question():
    game = GAMES["amulet"].builtin()
    state = game.setup([None, None], {"characters": "drafted"}, 1).state
    first, second, *_ = game.prompts(state)[0].choices
    game = game_from(type(game), {"names.toml": f'characters.{second.key}.name = "A"'})
    table = table_at(game, state, ["Red", "Blue"])
    with pytest.raises(Denied, match=f"could mean {game.pack.name(first.key)} or A"):
        resolve(table, table.prompts(), "a")


@pytest.mark.parametrize("seed", [0, 1], ids=["built-in", "awkward names"])
@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_typing_at_real_positions_is_read_rightly_or_plainly_refused(kind, seed):
    assert list(game_of_mishaps(kind, seed, positions=1, tries=12)) == []
