"""A panel shows what can be chosen, and a Hero's card what the Hero has."""

from render.dungeon.board.offers import offers_in, panel_window
from render.dungeon.cards.shareout import slot_box
from render.kit.painter import Mark
from rules.dungeon.model.choices import MoveChoice, MoveGoal, Spot
from rules.dungeon.model.events import Moved
from rules.dungeon.model.picks import END
from rules.dungeon.model.terms import Crystal, Status
from tests.render.dungeon.given import draw, square_box, subject
from tests.render.pictures import changed, inside, seen
from tests.rules.dungeon.given import given


def test_reachable_squares_and_targets_are_marked_and_no_others():
    game = given()
    game.hero(at="1B2", move=2)
    game.monster("1D2")
    game.monster("1K8")
    game.activate()
    bare, offered = draw(game, "panel", 0), draw(game, "panel", 0, choices=game.prompt().choices)
    marked = [
        name
        for name in ("1B4", "1B5", "1D2", "1K8")
        if changed(bare.crop(box := square_box(game, name)), offered.crop(box))
    ]
    assert marked == ["1B4", "1D2"]


def test_a_square_that_takes_a_run_is_not_tinted():
    game = given().activate()
    run = MoveChoice(game.at("1L1"), "1L1", MoveGoal.TOWARD, "C1", runs=True)
    assert not offers_in(game.position, subject(game, 0, choices=[run])).squares


def test_a_letter_stands_where_its_choice_leads_and_end_has_none():
    game = given().activate()
    choices = [Spot(game.at("1D4"), "1D4"), END]
    later = [Moved("H2", (game.at("1H8"), game.at("1H9")))]
    bare = draw(game, "panel", 0, choices=choices)
    lettered = draw(game, "panel", 0, choices=choices, marks=[Mark("A", ()), Mark("B", later)])
    assert inside(changed(bare, lettered), square_box(game, "1D4"))


def test_the_panel_is_on_the_acting_model_or_else_the_viewers_hero():
    game = given(tiles=5)
    game.hero(1, at="4F6")

    def shows_blue():
        viewed = subject(game, 1)
        return panel_window(game.position, viewed, offers_in(game.position, viewed)).shows(
            game.at("4F6")
        )

    assert shows_blue()
    game.activate(0)
    assert not shows_blue()


def test_the_share_out_puts_a_card_in_the_slot_that_the_draft_gives_it():
    game = given()
    game.real.backpack = [game.define("gear", "new-hat", slot="ruby", perks={"move": 1})]
    first, third = (draw(game, "panel", 0, draft=f"new-hat={n}") for n in (1, 3))
    slots = [(seat, n) for seat in range(3) for n in range(4)]
    assert [at for at in slots if seen(first, third, slot_box(*at)) > 200] == [(0, 1), (2, 1)]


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
