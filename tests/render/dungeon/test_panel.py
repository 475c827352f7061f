"""A panel shows what can be chosen, and a Hero's card what the Hero has."""

from render.dungeon.board.crowd import Crowd
from render.dungeon.board.letters import lay_out
from render.dungeon.board.offers import offers_in
from render.dungeon.board.panel import panel_key, panel_window
from render.dungeon.board.plates import next_seat
from render.dungeon.board.sightlines import sightline
from render.dungeon.board.signpost import signpost
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.shareout import slot_box
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import DANGER, MAP_BOTTOM, REACH, WALL
from render.kit.colours import GOLD
from render.kit.page import WIDTH
from render.kit.painter import Mark
from rules.dungeon.model.choices import ActionChoice, Aim, MoveChoice, MoveGoal, Spot
from rules.dungeon.model.events import Moved
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.picks import END
from rules.dungeon.model.terms import Crystal, Find, Status
from rules.dungeon.play.danger import threatened
from tests.render.dungeon.given import describe, draw, in_view, panel_box, panel_view, subject
from tests.render.dungeon.overlaps import meets, walls_in
from tests.render.pictures import changed, inside, seen
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import point, token


def test_reach_is_one_outline_and_only_foes_in_reach_are_ringed():
    game = given()
    game.hero(at="1B2", move=2)
    game.monster("1E2")
    game.monster("1H6")
    choices = game.activate().prompt().choices
    picture = draw(game, "panel", 0, choices=choices)

    def outlined_below(name):
        left, _, right, bottom = panel_box(game, name, choices=choices)
        return picture.getpixel(((left + right) // 2, bottom)) == REACH

    assert [outlined_below(name) for name in ("1B3", "1B4", "1B5")] == [False, True, False]
    assert offers_in(game.position, subject(game, 0, choices=choices)).foes == {
        Place(game.at("1E2"))
    }


def test_the_outline_of_the_reach_hides_no_wall():
    game = given()
    game.tile(walls="B2-B3 C2-C3 A2-A3")
    game.hero(at="1B2", move=1)
    choices = game.activate().prompt().choices
    left, _, right, bottom = panel_box(game, "1C2", choices=choices)
    assert draw(game, "panel", 0, choices=choices).getpixel(((left + right) // 2, bottom)) == WALL


def test_the_squares_that_a_monster_could_attack_are_red():
    game = given()
    game.hero(at="1F4")
    game.monster("1B4", move=1)
    choices = game.activate().prompt().choices
    picture = draw(game, "panel", 0, choices=choices)

    def red(name):
        corner = panel_box(game, name, slack=-7, choices=choices)[:2]
        return picture.getpixel(corner) == DANGER

    def tinted(name):
        left, top, right, bottom = panel_box(game, name, choices=choices)
        red, green, _ = picture.getpixel(((left + right) // 2, (top + bottom) // 2))
        return red > green

    assert [tinted(name) for name in ("1C4", "1D4", "1E4")] == [True, True, False]
    assert [red(name) for name in ("1C4", "1D4", "1E4")] == [False, True, False]


def test_the_edge_of_the_view_is_not_taken_for_the_edge_of_the_danger():
    game = given()
    game.hero(at="1F4", move=7)
    game.monster("1J6", move=12)
    choices = game.activate().prompt().choices
    step = next(c for c in choices if isinstance(c, MoveChoice) and c.at == game.at("1F3"))
    shown = {"choices": [step, *choices], "marks": [Mark("A", ())]}
    window, picture = panel_view(game, **shown), draw(game, "panel", 0, **shown)
    last = window.row + window.rows - 1
    assert last < 10
    x, y = window.point(window.column + 3, last)
    assert picture.getpixel((x + 7, y + 7)) != DANGER


def test_with_no_safe_square_the_key_says_so_and_no_square_is_marked():
    game = given()
    game.hero(at="1F4", move=2)
    game.monster("1J4", move=9)
    choices = game.activate().prompt().choices
    picture = draw(game, "panel", 0, choices=choices)
    trail, offers = (
        Trail(game.position),
        offers_in(game.position, subject(game, 0, choices=choices)),
    )
    key = panel_key(trail, panel_window(trail, offers), offers, threatened(game.position))

    assert "you can move (no square is safe)" in key.needed
    assert picture.getpixel(panel_box(game, "1E5", slack=-7, choices=choices)[:2]) != DANGER


def test_the_square_from_which_a_lettered_attack_is_made_is_in_view():
    game = given()
    game.hero(at="1H5")
    foe = game.monster("1H12")
    shot = ActionChoice(action="missile", aim=Aim(foe), at=game.at("1B1"))
    steps = [choice for choice in game.activate().prompt().choices if choice != END]

    window = panel_view(game, choices=[shot, *steps], marks=[Mark("A", ())])

    assert window.shows(Place(shot.at))


def test_a_coin_under_a_figure_still_shows():
    game = given()
    game.hero(at="1F4")
    game.monster("1G4")
    bare = draw(game.activate(), "panel", 0)
    token(game, Find.COIN, "1G4")

    assert seen(bare, draw(game, "panel", 0), panel_box(game, "1G4")) > 30


def test_a_letter_leaves_the_label_of_a_goal_clear():
    game = given()
    game.hero(at="1F4")
    tag = point(game, "1G4", hearts=3)
    choices = game.activate().action_choices("melee", tag)
    bare, lettered = (
        draw(game, "panel", 0, choices=choices, marks=m) for m in ([], [Mark("A", ())])
    )
    _, top, _, bottom = panel_box(game, "1G4", choices=choices)

    assert changed(bare, lettered)[3] < (top + bottom) / 2


def test_the_first_pictures_reach_as_far_as_the_nearest_goal():
    game = given(tiles=2)
    for seat, at in enumerate(("1J6", "1J7", "1K7")):
        game.hero(seat, at)
    point(game, "2J6", hearts=3)
    game.hero_turn()

    assert panel_view(game).shows(Place(game.at("2J6")))
    assert in_view(game, "2J6")


def test_an_arrow_skirts_the_end_of_a_wall_that_its_attack_sees_round():
    game = given()
    game.tile(walls="D1|E1 D2|E2")
    window, board = Window(0, 0, 12, 8, 100), board_of(game.position)

    def line(origin, target="1J3"):
        ends = Place(game.at(origin)), Place(game.at(target))
        return sightline(board, window, *ends, Crowd.of(window, ())).points

    assert len(line("1D2")) == 3
    assert not meets(line("1D2"), walls_in(game.position, window))
    assert [y for _, y in line("1D3")] == [250, 250]
    assert not line("1D1", "1E1")


def test_the_plates_single_out_nobody_when_anyone_may_pick_who_goes_first():
    game = given()
    for hero in game.real.heroes[:2]:
        hero.round = 1
    game.hero_turn()

    assert (len(game.view().awaited), next_seat(game.view())) == (3, None)


def test_a_square_that_takes_a_run_is_not_in_reach():
    game = given().activate()
    run = MoveChoice(game.at("1L1"), "1L1", MoveGoal.TOWARD, "C1", runs=True)
    assert not offers_in(game.position, subject(game, 0, choices=[run])).reach


def test_a_letter_stands_where_its_choice_leads_and_end_has_none():
    game = given().activate()
    choices = [Spot(game.at("1D9"), "1D9"), END]
    later = [Moved("H2", (game.at("1H8"), game.at("1H9")))]
    marks, above_legend = [Mark("A", ()), Mark("B", later)], (0, 0, WIDTH, MAP_BOTTOM)
    bare = draw(game, "panel", 0, choices=choices).crop(above_legend)
    lettered = draw(game, "panel", 0, choices=choices, marks=marks).crop(above_legend)
    assert inside(changed(bare, lettered), panel_box(game, "1D9", choices=choices))


def test_featured_choices_are_lettered_in_view_and_in_the_alt_text_among_many_others():
    game = given(tiles=2)
    game.hero(at="1K6")
    tag = game.monster("2E6", "bat", name="Bat")
    game.activate()
    far = MoveChoice(game.at("1C6"), "1C6", MoveGoal.TOWARD, "C1", runs=True)
    choices = [game.action_choices("melee", tag)[0], far, *game.prompt().choices]
    shown = {"choices": choices, "marks": [Mark("A", ()), Mark("B", ())]}
    assert all(panel_view(game, **shown).shows(Place(game.at(at))) for at in ("1K6", "2E6", "1C6"))
    assert "A: Bat. B: 1C6." in describe(game, "panel", 0, **shown)


def test_the_panel_is_on_the_acting_model_or_else_the_viewers_hero():
    game = given(tiles=5)
    game.hero(1, at="4F6")
    assert panel_view(game, 1).shows(Place(game.at("4F6")))
    game.activate(0)
    assert not panel_view(game, 1).shows(Place(game.at("4F6")))


def test_the_share_out_puts_a_card_in_the_slot_that_the_draft_gives_it():
    game = given()
    game.real.backpack = [game.define("gear", "new-hat", slot="ruby", perks={"move": 1})]
    first, third = (draw(game, "panel", 0, draft=f"new-hat={n}") for n in (1, 3))
    slots = [(seat, n) for seat in range(3) for n in range(4)]
    assert [at for at in slots if seen(first, third, slot_box(*at)) > 200] == [(0, 1), (2, 1)]
    assert "New-Hat: to Green (Plain-Hero)." in describe(game, "panel", 0, draft="new-hat=3")


def test_a_stale_draft_is_drawn_as_the_suggestion():
    game = given()
    game.real.backpack = [game.define("gear", "new-hat", slot="ruby", perks={"move": 1})]
    assert draw(game, "panel", 0, draft="gone=2") == draw(game, "panel", 0, draft="")


def test_the_hero_card_changes_with_all_that_it_shows():
    game = given()
    hero, model = game.real.heroes[0], game.model("H1")
    hat = game.define("gear", "new-hat", slot="ruby", perks={}, icon="no-such-icon")
    pet = next(key for key, card in game.game.pack.models.items() if card.wonder)
    cards = [draw(game, "hand", 0).tobytes()]
    for change in (
        lambda: setattr(model, "wounds", 2),
        lambda: setattr(hero, "potions", 1),
        lambda: setattr(hero, "wrath", 2),
        lambda: game.hero(perks={"dice": {"dex": "9B9R9G+2"}}),
        lambda: hero.gear.update({Crystal.RUBY: hat}),
        lambda: setattr(model, "statuses", tuple(Status)),
        lambda: setattr(hero, "pet", pet),
        lambda: game.real.models.pop("H1"),
    ):
        change()
        cards.append(draw(game, "hand", 0).tobytes())
        assert cards.pop(0) != cards[0]


def test_a_crowded_key_begins_with_the_marks_and_the_foe_in_reach():
    game = given()
    game.hero(at="1F4", move=1)
    for column in "BCDEFGHIJ":
        game.monster(f"1{column}7")
    game.monster("1F3", "near", name="Near", hearts=1)
    choices = game.activate().prompt().choices
    trail, offers = (
        Trail(game.position),
        offers_in(game.position, subject(game, 0, choices=choices)),
    )

    key = panel_key(trail, panel_window(trail, offers), offers, 0)

    assert len(key.lines()) <= key.room
    assert {"you can move", "you can attack", "Near"} <= {e.text for e, _ in key.lines()[0]}


def test_the_way_to_a_goal_out_of_view_is_drawn_round_the_walls():
    game = given(tiles=3)
    game.tile(walls="D1|E1 D2|E2 D3|E3 D4|E4")
    hero = game.hero(at="1C2", move=1)
    game.monster("1A1")
    point(game, "3J6", hearts=3)
    picture, window = draw(game.activate(), "panel", 0), panel_view(game)

    way = signpost(game.position, window, hero).way

    assert game.at("1D5") in way or game.at("1E5") in way
    assert not window.shows(Place(way[-1]))
    last = panel_box(game, board_of(game.position).name(way[-2]))
    assert GOLD in {colour for _, colour in picture.crop(last).getcolors(10_000)}


def test_no_way_is_drawn_to_a_goal_in_view():
    game = given()
    hero = game.hero(at="1F4")
    point(game, "1H4", hearts=3)

    assert signpost(game.position, panel_view(game.activate()), hero) is None


def test_letters_hide_no_neighbour_and_a_lessons_frame_takes_them_in():
    game = given()
    game.hero(at="1E4")
    tag = game.monster("1F4")
    neighbours = ("1E3", "1F3", "1G3")
    for at in neighbours:
        game.monster(at)
    choices = game.activate().action_choices("melee", tag)[:1] * 3
    shown = {"choices": choices, "marks": [Mark(letter, ()) for letter in "ABC"]}
    bare, lettered = draw(game, "panel", 0, choices=choices), draw(game, "panel", 0, **shown)
    target = Place(game.at("1F4"))

    letters = lay_out(game.position, panel_view(game, **shown), {target: "ABC"})[target]

    for at in ("1E4", *neighbours):
        assert not seen(bare, lettered, panel_box(game, at, slack=-6, **shown))
    assert inside((*letters.tip, *letters.tip), panel_box(game, "1F4", **shown))
    frame = DungeonPainter(game.game).locate(subject(game, 0, **shown), tag)
    assert inside(changed(bare, lettered), frame)
