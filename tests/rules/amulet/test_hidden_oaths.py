"""The hidden-oaths mode: who wins, and that nobody learns another's Oaths."""

import pytest

from rules.amulet.game import Amulet
from rules.amulet.model.events import OathKept, OathsShown
from rules.amulet.model.terms import Ending, Letter, Phase, Place
from rules.amulet.play.oath_prices import PayOath
from rules.amulet.play.trading import Consider
from rules.core.engine.events import known_to, seen_by
from rules.core.engine.refusals import BadAnswer
from rules.core.engine.zones import HIDDEN
from tests.rules.amulet.scenes import asked, everyone, idle, team
from tests.rules.kit import UnderWay, refused

GAME = Amulet.builtin()
NAMES = ["Ann", "Bob"]


def one_gem_from_the_end(players=2, **table):
    game = team(players, "hidden", lifted="b", **table)
    game.omen("a", 1)
    game.monster("imp", at=Place.VILLAGE)
    return game


def told(game, viewer):
    """All the words that this viewer can get."""
    view, words = game.view(viewer), game.game.words
    said = [words.events(view, known_to(game.records, viewer), NAMES)]
    said += [tell(view, NAMES) for tell in (words.standings, words.board, words.details)]
    said.append(words.in_sight(view))
    said.append(game.game.tasks(view, NAMES))
    if viewer is not None:
        said += [words.hand(view, NAMES), words.welcome(view, NAMES), game.game.orders_for(view)]
    return said


def known(game, viewer):
    """All that the contract gives this viewer."""
    view, own = game.view(viewer), [prompt for prompt in game.prompts if prompt.seat == viewer]
    forecasts = [game.game.forecasts(view, p, [c.key for c in p.choices[:5]]) for p in own]
    return view, seen_by(game.records, viewer), game.awaited, own, forecasts, told(game, viewer)


def twins(held, other, **table):
    """Two games that differ only in which of these Oaths seat 0 holds, and which is undealt."""
    games = team(mode="hidden", **table), team(mode="hidden", **table)
    for game, key, undealt in zip(games, ("vow", "pledge"), ("pledge", "vow"), strict=True):
        game.oath("vow", **held)
        game.oath("pledge", **other)
        game.player().secret_oaths.cards[0], game.real.oath_deck.cards = key, [undealt]
    return games


def alike(games):
    for viewer in (1, None):
        assert known(games[0], viewer) == known(games[1], viewer)


@pytest.mark.rule("AM-189")
def test_each_player_is_dealt_two_oaths_that_only_they_can_see_or_read():
    begun = GAME.setup([None] * 2, {"mode": "hidden"}, 0)
    game = UnderWay(GAME, begun.state, begun.records)
    held = game.state.world.players[0].secret_oaths.cards

    assert len(held) == 2
    for viewer in (0, 1, None):
        player, said = game.view(viewer).world.players[0], repr(told(game, viewer))
        assert player.oaths + player.secret_oaths.cards == (held if viewer == 0 else [HIDDEN] * 2)
        assert [GAME.pack.name(oath) in said for oath in held] == [viewer == 0] * 2


@pytest.mark.rule("AM-189")
def test_the_pause_for_an_oaths_action_comes_whether_or_not_it_is_held():
    games = twins({"place": "fair", "price": {"coins": 1}}, {"deed": "banished"})

    for game in games:
        game.start()
    alike(games)
    for game in games:
        game.play("fair")
    assert [game.keys(0, PayOath) for game in games] == [["vow", "pass"], ["pass"]]
    alike(games)
    games[1].refuses("vow", rule="AM-171", reason=BadAnswer.NOT_A_CHOICE)
    for game in games:
        game.play("pass")
    alike(games)


@pytest.mark.rule("AM-189")
@pytest.mark.parametrize("vigil", ["ask", "never"])
def test_night_does_not_show_who_holds_a_night_oath(vigil):
    at_night = {"place": "shack", "night": True, "price": {"coins": 1}}
    games = twins(at_night, {"deed": "banished"}, orders={0: {"vigil": vigil}})

    for game in games:
        game.player().place = Place.SHACK
        game.start(phase=Phase.NIGHT)

    assert games[1].real.round == (1 if vigil == "ask" else 2)
    alike(games)


@pytest.mark.rule("AM-189")
def test_progress_towards_a_secret_oath_shows_to_nobody_else():
    games = twins({"deed": "banished", "amount": 2}, {"deed": "quests"})

    for game in games:
        game.monster("imp", at=Place.VILLAGE)
        game.start().play("village")

    alike(games)


@pytest.mark.rule("AM-189")
def test_a_preview_does_not_tell_whether_a_move_would_fulfil_anothers_oath():
    games = twins({"deed": "quests"}, {"deed": "banished"})

    for game in games:
        game.quest("errand", "X.X/...")
        game.arm("club", "#")
        game.arm("saw", "#", seat=1)
        game.start().play("castle", "club@1,1,0").play("castle", seat=1)
    forecasts = [g.game.forecasts(g.view(1), g.prompt(1), ["saw@3,1,0"]) for g in games]

    assert forecasts[0] == forecasts[1]
    assert not [event for event in forecasts[0][0].path if isinstance(event, OathKept)]
    assert [game.play("saw@3,1,0", seat=1).player().kept for game in games] == [True, False]


@pytest.mark.rule("AM-R68", "AM-189")
@pytest.mark.parametrize(
    "terms", [{"deed": "banished"}, {"place": "village", "price": {"coins": 1}}]
)
def test_a_fulfilled_oath_is_announced_but_not_named(terms):
    games = twins(terms, terms)

    for game in games:
        game.monster("imp", at=Place.VILLAGE)
        game.start().play("village")
        if "place" in terms:
            game.play(game.prompt().default)

    assert (games[0].events(OathKept), games[0].player().kept) == ([OathKept(0, None)], True)
    alike(games)


def test_a_deed_fulfils_nothing_for_a_player_who_does_not_hold_its_oath():
    game = twins({"deed": "banished"}, {"deed": "quests"})[1]
    game.monster("imp", at=Place.VILLAGE)

    assert not game.start().play("village").player().kept


@pytest.mark.rule("AM-190")
def test_help_may_be_asked_for_and_refused():
    game = team(mode="hidden")
    game.player(1).place = Place.FAIR

    game.start().play("fair", "trade:1", "take:3").play("decline", seat=1, kind=Consider)

    assert (everyone(game, "coins"), game.awaited) == ([3, 3], (0,))


@pytest.mark.rule("AM-191")
def test_a_fulfilled_omen_cannot_be_kept():
    game = team(mode="hidden", fulfilled="keep")
    game.omen("a", 1)
    game.monster("imp", at=Place.VILLAGE)

    game.start().play("village")

    assert (game.real.lifted, asked(game)) == ([Letter.A], [])


@pytest.mark.rule("AM-192", "AM-193")
@pytest.mark.parametrize("kept", [(), (1,), (0, 2), (0, 1, 2)])
def test_the_last_omen_ends_the_game_at_once_and_those_who_kept_an_oath_win(kept):
    game = one_gem_from_the_end(3, kept=kept)

    game.start().play("village")

    assert (game.outcome.winners, game.outcome.teams, game.prompts) == (kept, (), [])


@pytest.mark.rule("AM-R68")
def test_an_oath_met_by_the_action_that_ends_the_game_counts_and_all_are_then_shown():
    game = one_gem_from_the_end()
    game.oath("vow", deed="banished")

    game.start().play("village")

    assert game.outcome.winners == (0,)
    assert [set(shown.oaths) for shown in game.events(OathsShown)] == [
        {"vow", "second-0"},
        {"first-1", "second-1"},
    ]


@pytest.mark.rule("AM-R68")
@pytest.mark.parametrize("ending", [Ending.ESTATE, Ending.OUT_OF_TIME])
def test_an_omens_loss_or_the_last_night_defeats_even_those_who_kept_an_oath(ending):
    game = team(mode="hidden", kept=(0, 1))
    if ending is Ending.ESTATE:
        game.monster("imp", at=Place.ESTATE)

    idle(game.start(phase=Phase.EVENING, round=8), 0, 1)

    assert (game.real.ending, game.outcome.winners) == (ending, ())


@pytest.mark.rule("AM-R68")
def test_hidden_oaths_need_two_players():
    with refused(GAME, "Hidden oaths play takes 2 to 5 players; alone, set the mode to Solo"):
        GAME.setup([None], {"mode": "hidden"}, 0)
