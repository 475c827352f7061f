"""The cooperative mode: its Omens, its win and every way of losing."""

import pytest
from msgspec.structs import replace

from rules.amulet.game import Amulet
from rules.amulet.model.events import LegendsWarning, Moved, OmenLifted, StoryRead
from rules.amulet.model.terms import Ending, Gem, Letter, Phase, Place, Result
from rules.amulet.play.gems import PlaceGem
from rules.amulet.play.omens import ReleaseOmen
from rules.core.engine.events import Record, seen_by
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import BadAnswer, GameOver
from tests.rules.amulet.given import own_game, rejected
from tests.rules.amulet.scenes import asked, draw_amulets, effect, everyone, go, idle, result, team

GAME = Amulet.builtin()
SLAIN = "club@1,1,0"


def opening(players=2, ratings="000", seed=0, game=GAME, **options):
    omens = {f"omen-{letter}": rating for letter, rating in zip("abc", ratings, strict=True)}
    return game.setup([None] * players, {"mode": "cooperative", **omens, **options}, seed)


def lost(game, ending):
    return (game.real.ending, game.outcome.winners, game.prompts) == (ending, (), [])


def one_gem_short(**table):
    """Banishing the imp charges the section that Omen A asks for."""
    game = team(**table)
    game.omen("a", 1)
    game.monster("imp", at=Place.VILLAGE)
    return game


def last_legend(grid="X.X/...", **table):
    game = team(**table)
    game.omen("b", 1)
    game.legend("wyrm", grid)
    game.arm("club")
    return game


@pytest.mark.rule("AM-164", "AM-X8")
@pytest.mark.parametrize(("ratings", "difficulty"), [("000", 0), ("222", 6), ("021", 3)])
def test_the_team_picks_an_omen_of_each_letter_and_their_ratings_add_up(ratings, difficulty):
    omens = [GAME.pack.omens[key] for key in opening(ratings=ratings).state.world.omens.values()]
    options = {f"omen-{letter}": rating for letter, rating in zip("abc", ratings, strict=True)}

    assert {f"omen-{omen.letter}": str(omen.rating) for omen in omens} == options
    assert f"Difficulty {difficulty} " in GAME.words.story(options | {"mode": "cooperative"})[-1]


@pytest.mark.rule("AM-165")
def test_a_random_story_is_read_with_each_part_followed_by_its_omen():
    begun = opening(ratings="120")
    world, events = begun.state.world, seen_by(begun.records, None)
    read = [Record(event) for event in events if isinstance(event, StoryRead)]
    told = " ".join(GAME.words.events(GAME.view(begun.state, None), read, ["Ann", "Bob"]))

    story = GAME.pack.stories[world.story]
    passages = [story.opening]
    for part, letter in zip(story.parts, Letter, strict=True):
        passages += [part, GAME.pack.omens[world.omens[letter]].story]
    assert sorted(passages, key=told.index) == passages
    assert len({opening(seed=seed).state.world.story for seed in range(8)}) > 1


@pytest.mark.parametrize(
    ("printed", "extra", "legends"),
    [
        pytest.param(1, "0", 1, marks=pytest.mark.rule("AM-166")),
        pytest.param(3, "0", 3, marks=pytest.mark.rule("AM-166")),
        pytest.param(3, "2", 5, marks=pytest.mark.rule("AM-167", "AM-R63")),
        pytest.param(2, "4", 6, marks=pytest.mark.rule("AM-167", "AM-R63")),
        pytest.param(5, "2", 6, marks=pytest.mark.rule("AM-R63")),
    ],
)
def test_omen_b_and_the_extras_size_the_legend_deck(printed, extra, legends):
    game = own_game()
    key = game.pack.omen(Letter.B, 2)
    game.pack.omens[key] = replace(game.pack.omens[key], number=(printed,) * 5)

    world = opening(ratings="222", game=game, legends=extra).state.world

    assert len(world.dungeon) + len(world.legends) == world.legends_to_beat == legends
    assert sum(map(len, world.decks)) + len(world.lurkers) == 24


@pytest.mark.rule("AM-175")
@pytest.mark.parametrize("mode", ["cooperative", "hidden"])
def test_an_empty_castle_and_dungeon_are_refilled_as_evening_starts(mode):
    game = team(mode=mode)
    game.legend("wyrm", in_deck=True)

    idle(game.start(), 0)
    assert (game.real.quest, game.real.dungeon.cards) == (None, [])
    idle(game, 1)

    assert game.real.quest
    assert game.real.dungeon.cards == ["wyrm"]


@pytest.mark.rule("AM-178", "AM-176")
@pytest.mark.parametrize(("players", "lifted"), [(2, [Letter.A]), (3, [])])
def test_omen_a_counts_the_teams_sections_of_any_value_against_its_number(players, lifted):
    game = one_gem_short(players=players)
    key = game.real.omens[Letter.A]
    game.define("omens", key, replace(game.game.pack.omens[key], number=(1, 2, 3, 4, 5)))
    game.player(1).slotted = [2]

    assert idle(game.start(), 0).real.lifted == []
    assert game.play("village", seat=1).real.lifted == lifted


@pytest.mark.rule("AM-179")
@pytest.mark.parametrize(
    ("needed", "grid", "lifted"),
    [(2, "X.X/...", [Letter.B]), (2, "X.X/222", [Letter.B]), (3, "X.X/...", [])],
)
def test_omen_b_goes_when_the_team_has_beaten_every_legend(needed, grid, lifted):
    game = last_legend(grid)
    game.omen("b", needed)
    game.legend("lich", in_deck=True)
    game.monster("imp", at=None)
    game.player(1).trophies = [game.real.legends.cards.pop(), "imp"]

    game.start().fight("dungeon", "club", layout=SLAIN)

    assert (game.real.lifted, game.outcome) == (lifted, None)


@pytest.mark.rule("AM-180", "AM-176")
def test_omen_c_goes_with_the_other_two_and_knockouts_then_lose_nothing():
    game = last_legend(lifted="a")
    game.omen("c", 1)
    game.monster("imp", "X.X/222")

    game.start().fight("dungeon", "club", layout=SLAIN)
    assert game.events(OmenLifted) == [OmenLifted(Letter.B), OmenLifted(Letter.C)]
    game.fight("lair", layout="", seat=1)

    assert (game.player(1).knockouts, game.outcome) == (1, None)


@pytest.mark.rule("AM-181", "AM-R60", "AM-186")
@pytest.mark.parametrize("rating", "012")
def test_a_monster_left_at_the_estate_as_evening_ends_loses_the_game(rating):
    game = team(lifted="b", omen_a=rating)
    game.monster("imp", at=Place.ESTATE, effect=effect("health"))

    assert idle(game.start(), 0, 1, 0).outcome is None
    idle(game, 1)

    assert lost(game, Ending.ESTATE)
    assert everyone(game, "health") == [6, 6]


@pytest.mark.rule("AM-176", "AM-R60")
def test_the_estate_is_no_danger_once_omen_a_is_gone():
    game = one_gem_short()
    game.monster("elf", at=Place.ESTATE)

    game.start(1, Phase.EVENING).play("village", seat=1)

    assert (game.outcome, game.real.round) == (None, 2)


def test_a_gem_still_to_be_placed_is_asked_for_before_the_estate_loses_the_game():
    game = one_gem_short(orders={1: {"gems": "ask"}})
    game.monster("elf", at=Place.ESTATE)

    game.start(1, Phase.EVENING).play("village", seat=1)
    assert (game.outcome, game.awaited) == (None, (1,))
    game.play("red-1", seat=1, kind=PlaceGem)

    assert (game.outcome, game.real.round) == (None, 2)


@pytest.mark.rule("AM-181")
def test_a_monster_that_returns_to_the_estate_at_night_loses_nothing_yet():
    game = team()
    game.monster("imp", effect=effect("coins", timing="returning", place="estate"))

    game.start(phase=Phase.NIGHT)

    assert "imp" in [lurker.id for lurker in game.real.lurking(Place.ESTATE)]
    assert (game.outcome, game.real.round) == (None, 2)


@pytest.mark.rule("AM-182", "AM-X10")
@pytest.mark.parametrize(("fatal", "ending"), [(2, None), (1, Ending.KNOCKOUTS)])
def test_an_unarmed_attack_clears_the_estate_and_its_knockout_counts(fatal, ending):
    game = team()
    game.omen("c", fatal)
    game.monster("imp", "X.X/222", at=Place.ESTATE)

    game.start(1, Phase.EVENING).fight("estate", layout="", seat=1)

    assert (result(game), game.player(1).knockouts) == (Result.DEFEAT, 1)
    assert game.real.ending is ending


@pytest.mark.rule("AM-R56")
def test_the_hunters_night_comes_too_late_for_the_estate():
    game = team()
    game.teach("night-stalker")
    game.arm("club")
    game.monster("imp", at=Place.ESTATE)

    assert lost(game.start(phase=Phase.NIGHT), Ending.ESTATE)


@pytest.mark.rule("AM-X21")
@pytest.mark.parametrize(
    ("players", "fights", "turns"), [(2, 1, 4), (3, 2, 6), (4, 3, 8), (5, 3, 10)]
)
@pytest.mark.parametrize("skipped", [0, 1])
def test_the_estate_takes_so_many_of_a_rounds_turns(players, fights, turns, skipped):
    game = team(players).start(phase=Phase.NIGHT)
    order = game.real.turn_order

    for turn, seat in enumerate(order * 2):
        game.real.lurkers = game.real.lurking(Place.ESTATE)
        if turn < fights - skipped:
            go(game, "estate", seat).attack(seat=seat).play("", seat=seat)
        else:
            idle(game, seat)

    assert len(game.events(Moved)) == turns
    assert (game.real.ending, game.real.round) == ((Ending.ESTATE, 2) if skipped else (None, 3))


@pytest.mark.rule("AM-183", "AM-186")
@pytest.mark.parametrize("grid", ["X.X/X..", "X.X/X22/2.."])
def test_a_legend_left_with_an_open_weak_spot_loses_the_game_at_once(grid):
    game = last_legend(grid, lifted="a")

    game.start().play("dungeon").attack("club")
    move = game.prompt(1)
    game.play(SLAIN)

    assert lost(game, Ending.LEGEND_MISSED)
    with rejected(GameOver, BadAnswer.GAME_OVER):
        game.game.apply(game.state, 1, Answer(move.id, "fair"))


@pytest.mark.rule("AM-183")
def test_neither_a_legends_knockout_nor_a_retreat_from_a_monster_loses_the_game():
    game = last_legend("X.X/222")
    game.omen("b", 2)
    game.monster("imp")

    game.start().fight("dungeon", "club", layout=SLAIN).fight("lair", layout="", seat=1)

    assert (game.player().knockouts, result(game), game.outcome) == (1, Result.RETREAT, None)


@pytest.mark.rule("AM-184", "AM-R61")
@pytest.mark.parametrize(
    ("in_deck", "in_dungeon", "ending"),
    [(0, 1, None), (1, 0, Ending.LEGENDS_LEFT), (1, 1, Ending.LEGENDS_LEFT)],
)
def test_legends_in_the_deck_as_the_last_round_begins_lose_the_game(in_deck, in_dungeon, ending):
    game = team()
    for number in range(in_deck + in_dungeon):
        game.legend(f"wyrm-{number}", in_deck=number < in_deck)

    game.start(phase=Phase.NIGHT, round=7)

    assert (game.real.round, game.real.ending) == (8, ending)


@pytest.mark.rule("AM-R61")
@pytest.mark.parametrize(
    ("night", "warnings"), [(4, []), (5, [LegendsWarning(1)]), (6, [LegendsWarning(1)])]
)
def test_the_team_is_warned_of_the_legends_two_rounds_ahead(night, warnings):
    game = team()
    game.legend("wyrm", in_deck=True)
    game.legend("lich", in_deck=True)

    game.start(phase=Phase.NIGHT, round=night)

    assert (game.events(LegendsWarning), game.outcome) == (warnings, None)


@pytest.mark.rule("AM-168", "AM-185", "AM-R62")
@pytest.mark.parametrize(("rating", "fatal"), [("0", 4), ("1", 3), ("2", 2)])
@pytest.mark.parametrize("to_spare", [0, 1])
def test_the_team_loses_on_the_knockout_that_omen_c_names(rating, fatal, to_spare):
    game = team(omen_c=rating)
    key = game.real.omens[Letter.C]
    game.define("omens", key, GAME.pack.omens[key])
    game.player(1).knockouts = fatal - 1 - to_spare
    game.monster("imp", "X.X/222")

    game.start().fight("lair", layout="")

    assert game.outcome is None if to_spare else lost(game, Ending.KNOCKOUTS)


@pytest.mark.rule("AM-186", "AM-185")
def test_a_fatal_knockout_at_night_ends_the_game_before_the_next_victim_is_hit():
    game = team()
    game.omen("c", 1)
    game.player().health = 1
    game.monster("imp", effect=effect("health"))

    assert lost(game.start(phase=Phase.NIGHT), Ending.KNOCKOUTS)
    assert game.player(1).health == 6


@pytest.mark.rule("AM-R49")
def test_a_knockout_that_consciousness_cancels_is_nothing_to_omen_c():
    game = team()
    game.omen("c", 1)
    game.player().potions = ["consciousness"]
    game.monster("imp", "X.X/222")

    assert game.start().fight("lair", layout="").outcome is None


@pytest.mark.rule("AM-R65")
def test_the_last_legend_slain_with_the_fatal_knockout_is_a_loss():
    game = last_legend("X.X/222", lifted="a", kept=(0, 1))
    game.omen("c", 1)

    game.start().fight("dungeon", "club", layout=SLAIN)

    assert result(game) is Result.ERADICATION
    assert lost(game, Ending.KNOCKOUTS)


@pytest.mark.rule("AM-187", "AM-R66", "AM-163")
def test_the_whole_team_wins_as_the_last_omen_goes_whatever_its_points():
    game = last_legend(lifted="a", kept=(0, 1))
    game.player(1).knockouts = 3

    game.start().fight("dungeon", "club", layout=SLAIN)

    assert (game.real.ending, game.real.phase) == (Ending.WON, Phase.MORNING)
    assert (game.outcome.winners, game.outcome.teams) == ((0, 1), ((0, 1),))
    assert everyone(game, "trophies") == [["wyrm"], []]


@pytest.mark.rule("AM-187", "AM-R66")
def test_with_the_omens_gone_the_team_wins_as_the_last_oath_goes():
    game = one_gem_short(lifted="b", kept=(0,))
    game.oath("alms", seat=1, place="fair", price={"coins": 1})

    game.start().play("village")
    assert (len(game.real.lifted), game.outcome) == (3, None)
    game.play("fair", "alms", seat=1)

    assert game.outcome.winners == (0, 1)


@pytest.mark.rule("AM-163")
def test_an_effect_still_counts_each_players_own_trophies():
    game = team()
    game.arm("club")
    game.monster("imp")
    game.monster("elf", effect=effect("health", 2, victims="most-trophies"))

    idle(game.start(phase=Phase.EVENING).fight("lair", "club", layout=SLAIN), 1)

    assert everyone(game, "health") == [4, 6]


@pytest.mark.rule("AM-188", "AM-163")
@pytest.mark.parametrize(("lifted", "kept"), [("a", (0, 1)), ("b", (0, 1)), ("abc", (0,))])
def test_an_omen_or_an_oath_left_after_the_last_round_loses_the_game(lifted, kept):
    game = team(lifted=lifted, kept=kept)
    game.player().coins = 500

    assert lost(game.start(phase=Phase.NIGHT, round=8), Ending.OUT_OF_TIME)


@pytest.mark.rule("AM-177", "AM-R64")
def test_a_fulfilled_omen_a_that_the_team_keeps_is_still_a_danger():
    game = one_gem_short(fulfilled="keep")
    game.monster("elf", at=Place.ESTATE)

    game.start(phase=Phase.EVENING).play("village")
    assert (game.player().slotted, game.real.lifted, game.awaited) == ([1], [], (1,))

    assert lost(idle(game, 1), Ending.ESTATE)


@pytest.mark.rule("AM-177", "AM-R64")
@pytest.mark.parametrize(("key", "lifted"), [("release", [Letter.A]), ("keep", [])])
def test_a_player_who_asks_to_decides_on_omen_a_as_its_goal_is_met(key, lifted):
    game = one_gem_short(orders={1: {"omen": "ask"}}).start().play("village")
    assert (game.real.lifted, game.keys(1)) == ([], ["release", "keep"])

    game.play(key, seat=1)

    assert (game.real.lifted, ReleaseOmen in asked(game), game.mover) == (lifted, not lifted, 1)


@pytest.mark.rule("AM-R64")
@pytest.mark.parametrize("seat", [0, 1])
def test_anyone_may_release_a_kept_omen_at_any_time(seat):
    game = one_gem_short(fulfilled="keep", lifted="b")

    game.start().play("village").play("release", seat=seat, kind=ReleaseOmen)

    assert (sorted(game.real.lifted), game.awaited) == (list(Letter), (1,))
    assert ReleaseOmen not in asked(game, 0) + asked(game, 1)


@pytest.mark.rule("AM-R64")
def test_a_kept_omen_goes_with_the_last_oath():
    game = one_gem_short(fulfilled="keep", lifted="b", kept=(0,))
    game.oath("alms", seat=1, place="fair", price={"coins": 1})

    game.start().play("village").play("fair", "alms", seat=1)

    assert game.outcome.winners == (0, 1)


@pytest.mark.rule("AM-R64")
def test_a_kept_omen_goes_when_the_last_round_is_done():
    game = one_gem_short(fulfilled="keep")

    idle(game.start(phase=Phase.EVENING, round=8).play("village"), 1)

    assert (game.real.lifted, game.real.ending) == ([Letter.A], Ending.OUT_OF_TIME)


def test_a_gem_placed_after_the_last_night_can_still_win_the_game():
    game = team(lifted="b", kept=(0, 1), orders={0: {"gems": "ask"}})
    game.omen("a", 1)
    game.player().fresh = [Gem.RED]

    game.start(phase=Phase.NIGHT, round=8).play("red-1")

    assert game.outcome.winners == (0, 1)


@pytest.mark.rule("AM-R5", "AM-144")
def test_a_win_by_the_gem_for_starting_a_fight_waits_for_that_fight():
    game = team(lifted="b", kept=(0, 1))
    draw_amulets(game, "y.o/.1./o.o")
    game.omen("a", 1)
    game.teach("sunrise")
    game.arm("club")
    game.monster("imp")

    game.start().play("lair").attack("club")
    assert (game.player().slotted, game.real.ending, game.awaited) == ([1], None, (0,))
    game.play(SLAIN)

    assert game.real.ending is Ending.WON
