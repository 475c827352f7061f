"""A turn plays out beat by beat: on the map, and on the card of a fight or a quest."""

import re

import pytest
from msgspec.structs import replace

from benchmarks.animation import posts
from render.amulet.board.finished import showcase
from render.amulet.board.layout import FIGURE, SIGN, plate_boxes
from render.amulet.cards.faces import title_badge
from render.amulet.cards.surround import spoils
from render.amulet.scenes.prizes import PORTRAIT, prize
from render.amulet.scenes.progress import Progress
from render.kit.captions import fits_caption
from render.kit.painter import Turn
from render.kit.signs import cross
from render.kit.sprites import blank, middle_of
from render.kit.text import BOLD
from rules.amulet.model import events as ev
from rules.amulet.model.shapes import Spot, bits, lay
from rules.amulet.model.terms import Bonus, Gem, Phase, Place, Result
from rules.amulet.model.world import Laid, Lurker
from rules.amulet.play.puzzle.tokens import squares_under
from rules.core.engine.events import Record
from rules.core.engine.steps import Position
from tests.render.amulet.test_cards import FOUGHT
from tests.render.amulet.valleys import GAME, NAMES, PACK, PAINTER, VALLEY, morning, subject
from tests.render.pictures import inside


def scenes(before, after, *events):
    view = GAME.view(before, None)
    turn = Turn(view, [Record(event) for event in events], subject(after, events=events))
    return list(PAINTER.scenes(view, turn))


def test_a_traveller_crosses_by_the_bridge_and_then_buys():
    before, after = morning(), morning()
    before.world.players[0].place, after.world.players[0].place = Place.FAIR, Place.SHOP

    (scene,) = scenes(
        before, after, ev.Moved(0, Place.FAIR, Place.SHOP, 1), ev.Bought(0, ("spark",), 3)
    )

    assert scene.captions == [
        "Red went to the Magic Shop (bridge toll: 1 coin)",
        "Red bought the spell Spark for 3 coins",
    ]
    assert inside(scene.place_of(0) * 2, VALLEY.site(Place.SHOP).box)
    assert before.world.players[0].place is Place.FAIR


def test_all_that_a_player_gains_at_nightfall_is_in_one_bubble():
    state = morning()
    gains = [ev.Changed(seat, "vespers", health=1) for seat in (0, 1)]
    gains.append(ev.Changed(0, "vespers", coins=2))

    (scene,) = scenes(state, state, *gains)

    assert prize(state.world, gains[::2], 0) in [each.sprite for each in scene.shots[-1].sprites]


def test_a_fight_lays_its_tokens_one_at_a_time_and_then_counts_the_harm():
    (scene,) = scenes(morning(), morning(), FOUGHT)

    openings = "To win, Red must cover 2", "Red's Wand", "Red's seal", "Left uncovered"
    openings += "The gem is uncovered, so Red wins 1 gem", "The kill itself earns 1 XP", "Red beat"
    assert all(c.startswith(o) for c, o in zip(scene.captions, openings, strict=True))
    assert [len(shot.sprites) for shot in scene.shots if not shot.passing][:3] == [1, 2, 3]


@pytest.mark.parametrize("gems", [0, 1])
def test_a_gem_left_showing_is_explained_only_if_it_is_not_won(gems):
    (scene,) = scenes(morning(), morning(), replace(FOUGHT, laid=(), gems=gems))

    assert any(caption.startswith("No gem") for caption in scene.captions) == (not gems)


@pytest.mark.parametrize("place", [Place.LAIR, Place.ESTATE])
@pytest.mark.parametrize("players", [2, 5])
def test_an_attack_from_a_crowd_points_at_no_other_player(place, players):
    state = morning(players)
    for player in state.world.players:
        player.place = place

    (scene,) = scenes(
        state, state, ev.Engaged(0, place, FOUGHT.monster, ()), ev.Faced(0, FOUGHT.monster)
    )

    *_, arrow, _caption = scene.shots[-1].sprites
    assert all(arrow.at[1] < scene.place_of(seat)[1] - FIGURE / 2 for seat in range(1, players))


def test_a_posted_cards_tokens_differ_bear_names_and_show_a_gem_icon_but_no_overhang():
    position, card = Position(morning().world, PACK), PACK.foes[FOUGHT.monster].card
    laid = [Laid(0, "wand", Spot(-1, 0, 0)), Laid(0, "orb", Spot(2, 2, 0))]

    wand, orb = showcase(position, FOUGHT.monster, laid, NAMES).pieces

    whole = squares_under(PACK, laid[:1])
    assert bits(lay(wand.style.shape, wand.spot)) == whole & card.area != whole
    assert (wand.title, orb.title, wand.style.bonus) == ("Wand", "Orb", Bonus.GEM)
    assert wand.style.colour != orb.style.colour


def test_the_plates_count_power_as_it_is_told():
    position = Position(morning().world, PACK)
    events = FOUGHT, ev.GemPlaced(0, Gem.RED, 1, 4), ev.KnockedOut(0, 0), ev.Stranded(0)
    progress, powers = Progress(position, position, events), []
    for event in events[:-1]:
        progress.apply(event)
        powers.append(progress.held[0].standing)

    assert powers == [3, 7, 2]


def test_a_quests_tokens_bear_their_owners_names():
    position = Position(morning().world, PACK)
    laid = [Laid(1, "wand", Spot(0, 0, 0)), Laid(0, "wand", Spot(0, 2, 0))]

    pieces = showcase(position, position.world.quest, laid, NAMES).pieces

    assert [piece.title for piece in pieces] == ["Blue", "Red"]


def test_every_gem_won_on_a_card_is_awarded_once_and_no_study_is_told_over_a_card():
    won = 0
    for turn in (turn for turns in posts(GAME, 3, {}, seed=2) for turn in turns):
        events = turn.after.events
        if not any(isinstance(event, ev.Fought | ev.QuestWorked) for event in events):
            continue
        told = [" ".join(scene.captions) for scene in PAINTER.scenes(turn.before, turn)]
        gems = sum(e.gems for e in events if isinstance(e, ev.Fought))
        gems += sum(isinstance(e, ev.GemGained) and e.cause in PACK.quests for e in events)
        words = " ".join(told)
        counted = sum(map(int, re.findall(r"wins (\d) gems?: one for each gem icon laid", words)))
        assert words.count("has a gem icon") == counted
        assert words.count("earns 1 gem") + counted == gems
        assert not any(re.search("Left uncovered[^A-Z]*gem", each) for each in told)
        assert not any(re.search("covers.*unlock", each) for each in told)
        won += gems
    assert won


def test_only_the_new_tokens_of_a_quest_are_laid():
    state = morning()
    state.world.on_quest.append(Laid(1, "mace", Spot(0, 0, 0)))
    worked = ev.QuestWorked(0, state.world.quest, (Laid(0, "wand", Spot(0, 3, 0)),), 1)

    (scene,) = scenes(state, state, worked)

    assert scene.captions == ["Red's Wand covers 1 weak spot, gives up 1 coin, earns 1 gem"]


def test_by_night_each_monster_strikes_in_turn_and_health_counts_down():
    before, after, foes = morning(), morning(), ("ash-hound", "cinder-imp")
    before.world.phase = Phase.EVENING
    before.world.lurkers = [Lurker(Place.LAIR, PACK.monsters[foe].back.id) for foe in foes]
    after.world.players[0].health -= 2
    blows = [e for foe in foes for e in (ev.Attacked(foe), ev.Changed(0, foe, health=-1))]
    dawn = ev.Dawned(2, tuple(lurker.back for lurker in after.world.lurkers))

    night, day = scenes(before, after, ev.PhaseBegan(Phase.NIGHT), *blows, dawn)

    assert night.captions[1:] == [
        "The Ash Hound attacked the west bank: Red lost 1 health. It now waits at the Lair",
        "The Cinder Imp attacked everyone: Red lost 1 health",
    ]
    plate = middle_of(plate_boxes(PACK, before.world)[0])
    rests = (shot for shot in night.shots if not shot.passing)
    assert len({p.sprite.tobytes() for shot in rests for p in shot.sprites if p.at == plate}) == 3
    assert any(shot.passing for shot in day.shots)


@pytest.mark.parametrize(("players", "mode"), [(1, "solo"), (2, "competitive"), (5, "hidden")])
def test_any_turn_plays_even_without_its_first_records(players, mode):
    played = 0
    for turns in posts(GAME, players, {"mode": mode}, seed=5, strength=None):
        for before, records, after in ((turn.before, turn.records, turn.after) for turn in turns):
            turn = Turn(before, records[played % 2 :], after)
            played += len(list(PAINTER.scenes(before, turn)))
    assert played >= 8


def test_a_toll_is_paid_only_after_the_walk():
    before, after = morning(), morning()
    before.world.players[0].place, after.world.players[0].place = Place.FAIR, Place.SHOP
    after.world.players[0].coins -= 1

    (scene,) = scenes(before, after, ev.Moved(0, Place.FAIR, Place.SHOP, 1))

    plate = middle_of(plate_boxes(PACK, before.world)[0])
    *walking, arrived = (p for shot in scene.shots for p in shot.sprites if p.at == plate)
    assert len(set(walking)) == 1
    assert arrived.sprite.tobytes() != walking[0].sprite.tobytes()


def test_a_monsters_portrait_covers_no_words():
    state, box = morning(), VALLEY.site(Place.LAIR).box
    state.world.players[0].place, state.world.lurkers = Place.LAIR, []

    (scene,) = scenes(
        state, state, ev.Engaged(0, Place.LAIR, FOUGHT.monster, ()), ev.Faced(0, FOUGHT.monster)
    )

    (lair,) = (p.sprite for p in scene.shots[-1].sprites if p.at == middle_of(box))
    assert lair.crop((112, 50, *lair.size)).getbbox() is None


def test_a_kill_with_a_knockout_explains_its_coins_in_captions_that_are_whole():
    fought = replace(FOUGHT, monster="hollow-king", laid=(), result=Result.ERADICATION, health=0)
    fought = replace(fought, coins=-2, xp=0, gems=0, seals=(ev.SealPaid(coins=2),))

    (scene,) = scenes(morning(), morning(), fought, ev.KnockedOut(0, 2))

    assert scene.captions[1].endswith("to suffer, so Red is knocked out")
    assert scene.captions[2:] == [
        "The uncovered coins are not won: a knockout forfeits them",
        "Red slew the Hollow King, and keeps the trophy though knocked out",
        (
            "Red was knocked out, lost half their coins (2) and 5 Power, "
            "and woke in the Tavern at full health"
        ),
    ]
    assert all(fits_caption(caption, blank((96, 96))) for caption in scene.captions)


def test_a_long_name_runs_on_over_its_token():
    position = Position(morning().world, PACK)
    shown = showcase(position, "hollow-king", [Laid(0, "crossbow", Spot(2, 2, 0))], NAMES)

    badge = title_badge(shown.pieces[0], shown.mat.face.card, shown.mat.cell)

    assert badge.width > BOLD.width("Crossbow")


def test_a_banished_monster_is_crossed_out_at_the_village():
    (scene,) = scenes(morning(), morning(), ev.Banished(0, ("cinder-imp",)))

    (mark,) = (each for each in scene.shots[-1].sprites if each.sprite is cross(PORTRAIT))
    assert mark.at == middle_of(VALLEY.site(Place.VILLAGE).building)


def test_a_gain_leaves_the_letters_of_its_locations_name_clear():
    state = morning()
    state.world.players[0].place = Place.FAIR

    (scene,) = scenes(state, state, ev.Repaired(0, ("wand",)))

    *_, gain, _caption = scene.shots[-1].sprites
    assert gain.box[1] >= VALLEY.site(Place.FAIR).box[1] + SIGN


def test_a_long_attacks_caption_names_its_victims_and_where_the_monster_goes():
    blows = ev.Damaged(0, ("wand",)), ev.Damaged(1, ("mace",))

    (scene,) = scenes(morning(), morning(), ev.Attacked("rust-mite"), *blows)

    assert scene.captions == ["The Rust Mite attacks Red and Blue, then goes to the Village"]


def test_a_fights_banner_gives_the_net_change_in_health_as_its_post_does():
    position, health = Position(morning().world, PACK), FOUGHT.health_before - 1

    healed, plain = (spoils(position, replace(FOUGHT, wounds=n, health=health), 40) for n in (2, 1))

    assert healed == plain
