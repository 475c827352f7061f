"""The panels of the questions that are not about a Hero's own next move."""

from render.dungeon.board.offers import offers_in
from render.dungeon.board.window import Place
from render.kit.painter import Mark
from tests.render.dungeon.given import describe, subject
from tests.rules.dungeon import spoils
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import adept


def test_the_model_being_placed_leads_with_its_whole_base_outlined():
    game = spoils.arena(orders={0: {"placing": "ask"}})
    game.real.boss = game.monster(None, "ogre", rank="boss", size=2)
    choices = spoils.slay(game, spoils.point(game, "1G6")).prompt().choices

    offers = offers_in(game.position, subject(game, 0, choices=choices))

    assert offers.reach == {Place(game.at("1G5"), 2), Place(game.at("1G6"), 2)}
    assert describe(game, "panel", 0, choices=choices).startswith("Ogre: pick its square.")


def test_one_who_is_asked_to_swap_sees_the_share_out():
    game = spoils.arena(orders={1: {"gear": "ask"}})
    spoils.card(game, "old", worn_by=1), spoils.card(game, "new")

    game.activate().play("end", "new=2")

    assert "New: to Blue" in describe(game, "panel", 1, choices=game.prompt().choices)


def test_the_foe_that_is_being_pushed_leads_and_staying_put_points_at_it():
    game = given()
    tag = game.monster("1F6", name="Ogre", size=2, hearts=5)
    adept(game, "1E6", range=1, control="push", distance=2)
    choices = game.activate().use("trick", tag).prompt().choices
    stay = next(choice for choice in choices if not choice.route)
    shown = {"choices": [stay, *choices], "marks": [Mark("A", ())]}

    offers = offers_in(game.position, subject(game, 0, **shown))

    assert offers.letters == {Place(game.at("1F6"), 2): ["A"]}
    assert describe(game, "panel", 0, **shown).startswith("Ogre: pick where it goes.")
