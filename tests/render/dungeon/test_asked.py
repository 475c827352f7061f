"""The panels of the questions that only a player who asks for them gets."""

from render.dungeon.board.offers import offers_in
from render.dungeon.board.window import Place
from tests.render.dungeon.given import describe, subject
from tests.rules.dungeon import spoils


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
