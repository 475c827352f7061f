"""The form that shares out the backpack: its suggestion, its controls, and bad drafts."""

import pytest

from rules.core.engine.chance import Chance
from rules.core.engine.refusals import Illegal
from rules.dungeon.model.refusals import BadDraft
from rules.dungeon.model.terms import Status
from rules.dungeon.play.sharing import Share, fate_key
from tests.rules.dungeon.spoils import arena, card, discards, slay, worn
from tests.rules.pieces import pieces_in


def rows(game, draft=""):
    prompt = game.prompt()
    return prompt.question.rows(game.position, prompt.seat, draft)


def controls(game, draft=""):
    return {edit.key: edit.draft for row in rows(game, draft) for edit in row.edits}


def pressing(game, *keys):
    draft = ""
    for key in keys:
        draft = controls(game, draft)[key]
    return draft


def fates(game, draft=""):
    prompt = game.prompt()
    allocation = prompt.question.read(game.position, prompt.seat, draft)
    return {item: fate_key(fate) for item, fate in allocation.fates.items()}


def holding(*cards, **options):
    game = arena(**options)
    game.real.backpack += cards
    return game


def test_an_empty_backpack_raises_no_question():
    assert not isinstance(slay(arena()).prompt().question, Share)


def test_whoever_ends_the_turn_shares_out():
    game = holding("chainmail")

    game.activate(0, 2).play("end", "end")

    assert [(type(prompt.question), prompt.seat) for prompt in game.prompts] == [(Share, 2)]


def test_the_suggestion_gives_each_card_to_the_hero_who_can_use_it():
    game = holding("oak-wand", "longbow", "war-hammer")
    game.hero(1, attacks={"missile": 6})
    game.hero(2, attacks={"magic": 6})

    slay(game).play(game.prompt().default)

    assert worn(game) == [["war-hammer"], ["longbow"], ["oak-wand"]]


def test_the_suggestion_replaces_only_a_worse_card():
    game = arena()
    for seat, dice in enumerate(("3B", "1B", "3B")):
        card(game, f"vest-{seat}", worn_by=seat, perks={"dice": {"arm": dice}})
    card(game, "mail", perks={"dice": {"arm": "2B"}})
    card(game, "cap")

    assert fates(slay(game)) == {"mail": "2", "cap": "discard"}


def test_a_share_out_that_changes_nothing_still_has_a_story():
    game = slay(holding("lord-gruff"))
    game.records.clear()

    game.play("lord-gruff=keep")

    told = game.game.words.highlights(game.view(), game.records[:1], ("Red", "Blue", "Green"))
    assert told == ["The party kept its spare loot for later."]


def test_the_suggestion_keeps_a_pet_if_every_hero_has_one():
    game = holding("lord-gruff")
    game.hero(2, kind="royal-warden")
    for hero, pet in zip(
        game.real.heroes, ("mr-chompers", "madam-hilde", "bloodhound"), strict=True
    ):
        hero.pet = pet

    assert fates(slay(game)) == {"lord-gruff": "keep"}
    assert "fate:3" not in controls(game)


def test_copies_of_a_card_are_shared_out_one_by_one():
    game = slay(holding("chainmail", "chainmail"))

    game.play(pressing(game, "fate:discard", "card:chainmail.2", "fate:3"))

    assert (worn(game), discards(game, "loot")) == ([[], [], ["chainmail"]], ["chainmail"])


def test_a_card_given_to_a_hero_turns_out_its_rival_for_the_slot():
    game = slay(holding("tower-shield", "chainmail"))
    assert fates(game) == {"tower-shield": "1", "chainmail": "2"}

    draft = pressing(game, "card:chainmail", "fate:1")

    assert fates(game, draft) == {"tower-shield": "discard", "chainmail": "1"}
    assert fates(game, controls(game, draft)["reset"]) == fates(game)


def test_two_cards_can_change_places():
    game = slay(holding("tower-shield", "chainmail"))

    draft = pressing(game, "fate:2", "card:chainmail", "fate:1")

    assert fates(game, draft) == {"tower-shield": "2", "chainmail": "1"}


def test_a_single_card_needs_no_menu_of_cards():
    game = slay(holding("chainmail"))

    assert [*controls(game)] == ["fate:1", "fate:2", "fate:3", "fate:discard", "reset"]


def test_neither_the_fallen_nor_the_wearer_of_a_curse_is_offered_the_card():
    game = holding("chainmail")
    card(game, "rags", slot="emerald", worn_by=1, cursed=True)
    del game.real.models["H3"]

    assert [*controls(slay(game))] == ["fate:1", "fate:discard", "reset"]


@pytest.mark.parametrize("cards", [26, 60])
def test_every_card_of_a_deep_backpack_can_be_reached_within_the_limits_of_a_form(cards):
    game = slay(holding(*["chainmail"] * cards, deep_pack="on"))

    assert len(rows(game)) <= 4
    assert all(len(row.edits) <= 25 for row in rows(game))
    assert sum(key.startswith("card:") for key in controls(game)) == cards


@pytest.mark.parametrize(
    "draft",
    [
        "nonsense",
        "=",
        "chainmail",
        "chainmail=0",
        "chainmail=4",
        "chainmail=-1",
        "chainmail=²",
        "chainmail=1=2",
        "chainmail=keep",
        "chainmail.2=1",
        "longbow=1",
        "card=longbow",
        "lord-gruff=discard",
    ],
)
def test_a_bad_draft_is_refused_and_changes_nothing(draft):
    game = slay(holding("chainmail", "lord-gruff"))
    before = game.world

    game.refuses(draft, rule="SD-137", reason=BadDraft.UNREADABLE)

    assert game.world == before


def test_a_card_may_have_the_id_that_the_draft_uses_for_its_own_ends():
    game = arena()
    card(game, "card")

    slay(game).play(pressing(game, "fate:2"))

    assert worn(game)[1] == ["card"]


def test_what_the_consul_turn_brings_goes_to_the_next_hero_to_arrive():
    game = arena()
    game.stack("treasure", "hero-sword")
    game.model(game.monster("1J2", rank="mini-boss")).statuses += (Status.FIRE,)

    game.consul()

    assert [prompt.seat for prompt in game.prompts] == [0, 1, 2]
    assert worn(game.play("hero-sword=2", seat=2))[1] == ["hero-sword"]


@pytest.mark.parametrize("seed", range(6))
def test_any_presses_lead_to_a_legal_share_out_that_loses_no_card(seed):
    chance, game = Chance.seeded(seed), arena(deep_pack=("preset", "on")[seed % 2])
    cards = [*game.game.pack.gear, "lord-gruff", "mr-chompers", "madam-hilde"]
    for _ in range(3):
        game.real.backpack += [chance.pick(cards[:-3]) for _ in range(5)] + [cards.pop()]
        cards.insert(0, chance.pick(["clinging-rags", "leaden-ring", "hungry-blade"]))
        game.real.backpack.append(cards[0])
        pieces, draft = pieces_in(game.game, game.real), ""
        slay(game)
        if not isinstance(game.prompt().question, Share):
            game.play("end")
        for _ in range(6):
            draft = chance.pick([*controls(game, draft).values()])

        try:
            game.play(draft)
        except Illegal:
            game.play(game.prompt().default)

        assert pieces_in(game.game, game.real) == pieces
        for own in worn(game):
            assert sum(game.game.pack.gear[key].treasure for key in own) <= 1
