"""Laying tokens with the panel's menus and arrows."""

from itertools import product
from random import Random

import pytest

from rules.amulet.model.events import Drank, Fought, QuestWorked
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.shapes import lay
from rules.amulet.model.terms import Phase, Result, Wear
from rules.amulet.model.world import Laid
from rules.amulet.play.puzzle.form import PuzzleForm
from rules.amulet.play.puzzle.layouts import parse
from rules.amulet.play.puzzle.tokens import shape_of
from rules.core.engine.refusals import Illegal
from tests.rules.amulet.given import position

OGRE = "X.1./..../#.X$/2..G"
NUDGES = "left", "up", "down", "right"


class Panel:
    """Seat 0's controls, and the draft that they have made."""

    def __init__(self, game, draft=""):
        self.game, self.draft = game, draft
        self.view, self.prompt = game.view(0), game.prompt(0, PuzzleForm)
        self.position = game.game.position(self.view)

    @property
    def rows(self):
        return self.prompt.question.rows(self.position, 0, self.draft)

    @property
    def edits(self):
        return {edit.key: edit.draft for row in self.rows for edit in row.edits}

    @property
    def words(self):
        return self.game.game.words.form(self.view, self.prompt, self.draft).controls

    @property
    def lines(self):
        said = self.game.game.words.form(self.view, self.prompt, self.draft)
        return [*said.draft, *said.next_steps]

    @property
    def shown(self):
        said = self.game.game.words.form(self.view, self.prompt, self.draft)
        return [*said.next_steps, *([] if said.folded else said.draft)]

    @property
    def token_menu(self):
        return next(row.edits for row in self.rows if row.name == "tokens")

    @property
    def laid(self):
        return list(parse(self.draft).spots)

    def keys(self, prefix):
        return [key.removeprefix(prefix) for key in self.edits if key.startswith(prefix)]

    def under(self, token):
        """The card's squares that it covers, as the player is told."""
        return self.words[f"token:{token}"].title.partition(" ✓ ")[2]

    def press(self, *keys):
        for key in keys:
            draft = self.edits[key]
            assert draft is not None, f"{key} is disabled"
            self.draft = draft
        return self

    def refusal(self, draft=None):
        try:
            self.prompt.question.read(self.position, 0, self.draft if draft is None else draft)
        except Illegal as refusal:
            return refusal
        return None

    def finish(self, event=Fought):
        return self.game.play(self.draft, kind=PuzzleForm).events(event)[-1]


def armed(players=2, **options):
    game = position(players, **options)
    game.arm("club", "###", "coin")
    game.arm("pick", "##/#.")
    return game


def fight(game, card=OGRE, draft="", weapons=("club", "pick")):
    game.monster("ogre", card)
    game.start(phase=Phase.EVENING).play("lair").attack(*weapons)
    return Panel(game, draft)


def quest(game, draft=""):
    game.quest("errand")
    return Panel(game.start().play("castle"), draft)


def test_an_empty_draft_offers_the_tokens_and_the_squares_for_the_first():
    panel = fight(armed())

    assert [row.name for row in panel.rows] == ["squares", "tokens", "views"]
    assert panel.keys("token:") == ["club", "pick", "warrior"]
    assert panel.words["squares"].title == "Lay Club over which square?"
    assert "Open weak spots: A1 C3." in panel.lines


def test_fits_arrows_and_the_spelt_out_card_each_wait_one_press_away():
    panel = fight(armed()).press("square:A1")
    assert [row.name for row in panel.rows] == ["squares", "tokens", "views"]
    assert panel.shown[0] == "Next: Pick (3 squares in an L). Pick a square for it below."
    assert not any("A1" in line for line in panel.shown)

    panel.press("adjust", "right")
    assert [row.name for row in panel.rows] == ["fits", "arrows", "squares", "views"]
    assert panel.shown[0].startswith("Club is on B1 C1 D1.")

    assert "🎯🟦🟦🟦 A1–D1" in panel.press("text").shown
    assert panel.press("square:C3").keys("fit:") == []


def test_the_card_stays_spelt_out_until_it_is_hidden():
    panel = fight(armed(suggest="on")).press("text")
    for key in ("square:A1", "adjust", "lift", "hints", "hint:wounds", "clear"):
        assert any(line.endswith("A1–D1") for line in panel.press(key).shown), key
    assert panel.press("text").draft == ""


def test_the_squares_come_weak_spots_first_then_wounds_and_never_a_shield():
    panel = fight(armed())

    squares = panel.keys("square:")

    assert squares[:4] == ["A1", "C3", "A4", "C1"]
    assert set(squares[-2:]) == {"D3", "D4"}
    assert len(squares) == 15
    assert "A3" not in squares
    assert panel.words["square:A4"].title == "A4 💥 2 wounds"


def test_a_square_lays_the_fit_that_covers_most_and_says_so_beforehand():
    panel = fight(armed())
    assert panel.words["square:A1"].text == "Covers 1 weak spot, blocks 1 wound"

    panel.press("square:A1")

    assert panel.under("club") == "A1 B1 C1"
    assert {"Club: A1 B1 C1.", "Open weak spots: C3.", "🟦🟦🟦▫️ A1–D1"} <= set(panel.lines)


def test_the_editor_moves_on_through_the_free_tokens_but_never_to_a_spell():
    game = armed()
    game.player().spells = ["spark"]
    panel, asked = fight(game), []

    for square in ("A1", "C3", "A4"):
        asked.append(panel.words["squares"].title.split()[1])
        panel.press(f"square:{square}")

    assert asked == ["Club", "Pick", "Warrior"]
    assert panel.keys("square:") == []
    fought = panel.finish()
    assert (fought.result, fought.wounds, game.player().spells) == (Result.VICTORY, 0, ["spark"])


def test_the_editor_passes_over_a_token_that_has_no_room_and_disables_it():
    game = armed()
    game.arm("club", "ddd")

    panel = fight(game, "X#/#X")

    assert panel.edits["token:club"] is None
    assert panel.words["squares"].title == "Lay Pick over which square?"


def test_a_picked_token_goes_next_and_then_the_order_resumes():
    panel = fight(armed()).press("token:warrior")
    assert any(line.startswith("Next: Warrior") for line in panel.lines)

    panel.press("square:C3")

    assert panel.laid == ["warrior"]
    assert panel.words["squares"].title == "Lay Club over which square?"


def test_a_picked_token_stays_next_while_the_held_one_is_moved():
    panel = fight(armed()).press("square:A1", "token:warrior", "adjust", "right")
    assert panel.words["squares"].title == "Lay Warrior over which square?"


def test_the_squares_under_other_tokens_are_not_offered():
    panel = fight(armed()).press("square:A1")
    assert not {"A1", "B1", "C1"} & set(panel.keys("square:"))


def test_the_fits_are_all_the_ways_over_the_square_with_the_present_one_ticked():
    panel = fight(armed()).press("square:A1", "adjust")
    fits, ticked, covered = panel.keys("fit:"), [], []

    for fit in fits:
        panel.press(f"fit:{fit}")
        assert panel.keys("fit:") == fits
        ticked += [key for key in fits if "✓" in panel.words[f"fit:{key}"].title]
        covered.append(panel.under("club"))

    assert sorted(covered) == ["A1", "A1", "A1 A2", "A1 B1", "A1 B1 C1"]
    assert ticked == fits


def test_picking_a_laid_token_takes_it_in_hand_without_moving_it():
    panel = fight(armed()).press("square:A1", "square:C3")
    pick = panel.under("pick")

    assert panel.press("token:club").under("club") == "A1 B1 C1"
    assert panel.press("right").under("club") == "B1 C1 D1"
    assert panel.under("pick") == pick


@pytest.mark.parametrize(
    ("arrow", "after"),
    [("left", "A2 B2 C2"), ("up", "B1 C1 D1"), ("down", "B3 C3 D3"), ("right", "C2 D2")],
)
def test_an_arrow_moves_the_token_one_square(arrow, after):
    panel = fight(armed(), draft="club@2,2,0 held=club page=adjust")
    assert panel.press(arrow).under("club") == after


@pytest.mark.parametrize(
    ("others", "after"), [("", "A2 B2 C2"), ("pick@3,2,1", "A4 B4 C4")], ids=["free", "blocked"]
)
def test_an_arrow_skips_shields_and_other_tokens(others, after):
    panel = fight(armed(), draft=f"club@1,1,0 {others} held=club page=adjust")
    assert panel.press("down").under("club") == after


def test_an_arrow_is_disabled_when_no_legal_spot_lies_that_way():
    panel = fight(armed(), draft="club@-1,1,0 held=club page=adjust")
    assert [arrow for arrow in NUDGES if panel.edits[arrow] is None] == ["left", "up"]


def test_turning_goes_clockwise_and_comes_full_circle():
    panel = fight(armed(), "..../.X../..../...X", "pick@2,2,0 held=pick page=adjust")
    covered = [panel.press("turn").under("pick") for _ in range(4)]

    assert [parse(panel.draft).spots["pick"].turns, len(set(covered))] == [0, 4]
    assert covered[0] == "B2 C2 C3"
    assert all("B2" in squares for squares in covered)


def test_turning_skips_a_quarter_turn_that_has_no_room():
    game = armed()
    game.arm("club", "#d")
    panel = fight(game, "####/X..#/####", "club@1,2,0 held=club page=adjust")

    assert parse(panel.press("turn").draft).spots["club"].turns == 2


def test_a_token_with_no_room_across_cannot_be_turned():
    panel = fight(armed(), "###/X.X/###", "club@1,2,0 held=club page=adjust")
    assert panel.edits["turn"] is None


def test_a_token_that_looks_the_same_every_way_cannot_be_turned():
    game = armed()
    game.arm("club", "##/##")
    assert fight(game).press("square:A1", "adjust").edits["turn"] is None


def test_lifting_takes_off_only_the_held_token_and_offers_it_again():
    panel = fight(armed()).press("token:warrior", "square:C3", "square:A1", "token:warrior")
    assert panel.words["lift"].title == "Lift Warrior"

    panel.press("lift")

    assert panel.laid == ["club"]
    assert [row.name for row in panel.rows] == ["squares", "tokens", "views"]
    assert panel.words["squares"].title == "Lay Warrior over which square?"


def test_starting_over_clears_tokens_and_potions():
    game = armed()
    game.player().potions = ["riches"]
    assert fight(game).press("square:A1", "riches", "clear").draft == ""


def test_each_copy_of_a_spell_is_laid_by_itself():
    game = armed()
    game.player().spells = ["spark", "spark"]

    panel = fight(game).press("token:spark.2", "square:A1", "token:spark", "square:C3")

    assert panel.words["token:spark.2"].title.startswith("Spark 2 ✓")
    assert (panel.finish().result, game.player().spells) == (Result.VICTORY, [])


@pytest.mark.rule("AM-R21")
def test_a_seal_is_offered_only_the_open_weak_spots():
    game = armed()
    game.teach("martyr")

    panel = fight(game).press("square:A1", "token:blood-seal")

    assert (
        panel.words["token:blood-seal"].text
        == "An extra square to cover one weak spot, for 2 health"
    )
    assert panel.keys("square:") == ["C3"]


def test_a_seal_is_mentioned_from_the_start_and_not_once_one_is_laid():
    game = armed()
    game.arm("awl")
    game.arm("saw")
    game.teach("unmaking")
    panel = fight(game)

    assert panel.lines[-1].endswith("a seal on one 🎯, for damage to a spare weapon.")
    assert not any(
        "could also" in line for line in panel.press("token:seal.awl", "square:A1").lines
    )


def test_fits_on_the_same_squares_differ_in_their_labels():
    panel = fight(armed()).press("square:A1", "adjust")
    labels = [words.title for key, words in panel.words.items() if key.startswith("fit:")]
    places = [label.partition(": ")[2] for label in labels]

    assert len({place.partition(",")[0] for place in places}) < len(places) == len(set(places))


def test_a_spare_weapon_pays_for_a_seal_or_is_laid_with_agility_but_not_both():
    game = armed()
    game.arm("awl")
    game.teach("unmaking")
    game.player().potions = ["agility"]
    panel = fight(game).press("token:seal.awl", "square:A1")

    assert panel.press("token:agile.awl", "square:C3").laid == ["agile.awl"]


@pytest.mark.rule("AM-82")
def test_another_weapon_takes_the_place_of_the_one_on_a_quest():
    panel = quest(armed())
    assert panel.refusal().rule == "AM-82"
    assert panel.press("square:A1").keys("square:") == []

    panel.press("token:pick", "square:A1")

    assert [laid.item for laid in panel.finish(QuestWorked).laid] == ["pick"]


@pytest.mark.rule("AM-136")
def test_twin_casting_lays_a_second_weapon_and_a_third_replaces_that():
    game = armed()
    game.arm("awl")
    game.teach("twin-casting")
    panel = quest(game).press("square:A1", "token:pick", "square:D1")

    assert panel.laid == ["club", "pick"]
    assert panel.press("token:awl", "square:D1").laid == ["club", "awl"]


@pytest.mark.rule("AM-R23")
def test_tokens_already_on_the_quest_are_shown_and_stay_put():
    game = armed()
    game.arm("rake", seat=1, wear=Wear.ON_QUEST)
    game.real.on_quest = [Laid(1, "rake", parse("rake@1,1,0").spots["rake"])]

    panel = quest(game)

    assert panel.lines[0] == "🟦🟦🟦🎯 A1–D1"
    assert panel.keys("token:") == ["club", "pick"]
    assert not {"A1", "B1", "C1"} & set(panel.keys("square:"))


def test_no_switch_is_offered_for_a_potion_that_is_not_held():
    panel = fight(armed()).press("square:A1")
    assert [edit.key for edit in panel.token_menu if "token:" not in edit.key] == ["clear"]


def test_the_health_switch_counts_up_to_the_potions_held_and_back():
    game = armed()
    game.player().potions, game.player().health = ["health", "health"], 2
    panel = fight(game)

    shown = [panel.press("health").words["health"].title[-1] for _ in range(4)]

    assert shown == ["1", "2", "0", "1"]
    assert (panel.finish().health, game.player().potions) == (2, ["health"])


@pytest.mark.parametrize(("presses", "shown", "coins"), [(0, "no", 1), (1, "yes", 2), (2, "no", 1)])
def test_the_riches_switch(presses, shown, coins):
    game = armed()
    game.player().potions = ["riches"]

    panel = fight(game).press(*["riches"] * presses, "square:A1")

    assert panel.words["riches"].title == f"Drink Riches: {shown}"
    assert panel.finish().coins == coins


@pytest.mark.rule("AM-R49")
@pytest.mark.parametrize(
    ("presses", "shown", "result"), [(0, "yes", Result.RETREAT), (1, "no", Result.DEFEAT)]
)
def test_consciousness_is_on_until_it_is_switched_off(presses, shown, result):
    game = armed()
    game.player().potions, game.player().health = ["consciousness"], 1

    panel = fight(game).press(*["faint"] * presses)

    assert panel.words["faint"].title == f"Consciousness if needed: {shown}"
    assert panel.finish().result is result


def test_durability_is_for_one_laid_weapon_and_is_forgotten_when_that_is_lifted():
    game = armed()
    game.player().potions = ["durability"]
    panel = fight(game)
    assert panel.keys("keep:") == []

    panel.press("square:A1", "square:C3", "square:A4", "keep:club", "keep:pick")
    shown = [panel.words[f"keep:{weapon}"].title for weapon in panel.keys("keep:")]
    assert shown == ["Durability for Club: no", "Durability for Pick: yes"]

    panel.press("token:pick", "lift").finish()
    assert (game.events(Drank), game.player().having(Wear.DAMAGED)) == ([], ["club"])


def test_recall_and_durability_never_go_to_the_same_weapon():
    game = armed()
    game.teach("recall")
    game.player().potions = ["durability"]

    panel = fight(game).press("square:A1", "square:C3", "mend:pick", "keep:pick")

    assert panel.keys("mend:") == ["club"]
    panel.finish()
    assert game.player().having(Wear.READY) == ["club", "pick"]


def test_a_quest_has_no_switch_for_the_potions_of_a_fight():
    game = armed()
    game.player().potions = ["riches", "consciousness", "resourcefulness", "health", "durability"]
    game.arm("rake", seat=1, wear=Wear.DAMAGED)

    menu = quest(game).press("square:A1").token_menu

    assert [e.key for e in menu if "token:" not in e.key] == ["health", "keep:club", "clear"]


def lenders():
    game = armed(3)
    game.player().potions = ["resourcefulness"]
    game.arm("rake", seat=1, wear=Wear.DAMAGED)
    game.arm("fork", seat=1)
    game.arm("hoe", seat=2, wear=Wear.DAMAGED)
    return game


@pytest.mark.rule("AM-121")
def test_the_page_of_loans_lists_the_others_damaged_weapons_and_leads_back():
    panel = fight(lenders()).press("square:A1")
    before = panel.draft

    assert panel.press("loans").keys("token:") == ["loan.hoe", "loan.rake"]
    assert panel.words["token:loan.hoe"].title == "Hoe (borrowed)"
    assert panel.press("back").draft == before


def test_one_potion_borrows_one_weapon():
    panel = fight(game := lenders()).press("loans", "token:loan.hoe", "square:A1")

    panel.press("loans", "token:loan.rake", "square:A1")

    assert [laid.item for laid in panel.finish().laid] == ["rake"]
    assert game.player().potions == []


def test_a_table_without_suggestions_gets_none_even_by_asking_for_the_page():
    panel = fight(armed())
    assert "hints" not in panel.edits

    panel.draft = "page=hints"

    assert panel.keys("hint:") == []
    assert not any(key.startswith("hint:") for key in panel.words)


def test_a_suggestion_becomes_a_draft_that_can_be_changed_or_handed_in():
    panel = fight(armed(suggest="on"))
    assert panel.keys("hint:") == []
    assert panel.press("hints").words["hint:wounds"].title == "Fewest wounds"

    panel.press("hint:wounds")

    assert panel.edits[f"token:{panel.laid[0]}"]
    fought = panel.finish()
    assert (fought.result, fought.wounds) == (Result.VICTORY, 0)


@pytest.mark.parametrize(
    ("stale", "rule", "reason"),
    [
        ("spark@3,3,0 held=spark next=spark", "AM-62", BadDraft.NOT_ON_OFFER),
        ("pick@3,1,0 held=pick", "AM-66", BadToken("pick", Fault.OVERLAP)),
        ("pick@1,3,0", "AM-68", BadToken("pick", Fault.ON_A_SHIELD)),
        ("pick@7,7,0 held=pick over=z9", "AM-R10", BadToken("pick", Fault.OFF_THE_CARD)),
        ("health=1", "AM-130", BadDraft.TOO_FEW_HEALTH_POTIONS),
        ("riches=yes", "AM-127", BadDraft.NO_RICHES),
        ("keep=club", "AM-124", BadDraft.NO_DURABILITY),
        ("mend=club", "AM-137", BadDraft.CANNOT_MEND),
    ],
)
def test_a_stale_draft_is_refused_but_the_editor_goes_on_from_its_legal_part(stale, rule, reason):
    panel = fight(armed(), draft=f"club@1,1,0 {stale}")
    panel.game.refuses(panel.draft, rule=rule, reason=reason)
    assert (panel.under("club"), panel.under("pick")) == ("A1 B1 C1", "")

    panel.press("square:C3")

    assert panel.laid == ["club", "pick"]
    assert panel.finish().result is Result.VICTORY


@pytest.mark.parametrize("grid", ["###", "##/##", "#d/##", "e##/..#", "d#d/.#.", "e###/.#.d"])
def test_a_square_and_a_fit_reach_every_placement_that_the_game_accepts(grid):
    game = armed()
    game.arm("club", grid)
    panel = fight(game, draft="pick@3,3,0")
    shape = shape_of(game.game.pack, "club")

    def placement(draft):
        return frozenset(lay(shape, parse(draft).spots["club"]))

    spots = product(range(-4, 7), range(-4, 7), range(4))
    drafts = (f"pick@3,3,0 club@{x},{y},{turns}" for x, y, turns in spots)
    accepted = {placement(draft) for draft in drafts if panel.refusal(draft) is None}
    reached = set()
    for laid in [draft for key, draft in panel.edits.items() if key.startswith("square:")]:
        panel.draft = laid
        panel.press("adjust")
        reached |= {placement(d) for key, d in panel.edits.items() if key.startswith("fit:")}

    assert len(accepted) > 10
    assert reached == accepted


def holding_everything(**options):
    """Six weapons, many abilities, every potion, nine spells, and 24 weapons to borrow."""
    game = position(5, **options)
    pack, own = game.game.pack, game.player()
    for seat, character in enumerate(["mage", "cleric", "hunter", "paladin", "rogue"]):
        wear = Wear.DAMAGED if seat else Wear.READY
        game.player(seat).weapons = dict.fromkeys(pack.arsenal(character), wear)
    game.teach("martyr", "unmaking", "bait", "recall", "armoury", "twin-casting", "true-shot")
    own.spells = [*pack.spells, "spark"]
    own.potions = [key for key, potion in pack.potions.items() for _ in range(potion.copies)]
    return game


def check_limits(panel):
    rows, words = panel.rows, panel.words
    keys = [edit.key for row in rows for edit in row.edits]
    assert len(rows) <= 4
    assert len(set(keys)) == len(keys)
    assert all(1 <= len(row.edits) <= (25 if row.menu else 5) for row in rows)
    for key in (*keys, *(row.name for row in rows)):
        assert 1 <= len(words[key].title) <= 100, words[key]
        assert len(words[key].text) <= 100, words[key]
    assert all(panel.lines)


LARGE = "X1$1./1.21X/.1G.1/$1.X2/1#1$1"


def test_a_player_holding_everything_can_reach_all_of_it():
    game = holding_everything(suggest="on")
    panel = fight(game, LARGE, weapons=list(game.player().weapons)[:1]).press("square:A1")
    offered = set(panel.edits)

    for page in ("extras", "loans"):
        check_limits(panel.press(page))
        offered |= panel.edits.keys()
        check_limits(panel.press("back"))

    tokens = panel.prompt.question.puzzle(panel.position).tokens
    assert len(tokens) > 45
    assert offered >= {f"token:{key}" for key in tokens} | {"health", "riches", "faint", "hints"}


def test_the_largest_token_on_the_largest_card_fills_the_menus_exactly():
    game = armed()
    game.arm("club", "####/#.#.")
    panel = fight(game, "X..../...../..X../...../.....")
    assert len(panel.keys("square:")) == 25

    check_limits(panel.press("square:C3", "adjust"))

    assert len(panel.keys("fit:")) == 24


def test_a_suggestion_that_spends_much_is_described_within_the_limit():
    game = position(suggest="on")
    game.arm("greatsword", "####")
    game.teach("martyr")
    game.player().spells = ["spark", "spark", "frost", "storm", "comet"]
    game.player().potions = ["agility"]

    check_limits(fight(game, LARGE, weapons=()).press("hints"))


@pytest.mark.rule("AM-67")
@pytest.mark.parametrize("seed", range(6))
def test_random_presses_make_only_drafts_that_the_game_accepts(seed):
    random, game, on_quest = Random(seed), holding_everything(), seed >= 4
    weapons = random.sample(list(game.player().weapons), seed % 4)
    panel = quest(game) if on_quest else fight(game, LARGE, weapons=weapons)
    most = 0

    for _ in range(80):
        row = random.choice(panel.rows)
        if usable := [e.draft for e in row.edits if e.draft is not None and e.key != "clear"]:
            panel.draft = random.choice(usable)
        check_limits(panel)
        unarmed = on_quest and not game.player().weapons.keys() & set(panel.laid)
        refusal = panel.refusal()
        assert (refusal and refusal.reason) == (BadDraft.NO_WEAPON_ON_QUEST if unarmed else None), (
            panel.draft
        )
        most = max(most, len(panel.laid))

    assert most >= 3


@pytest.mark.parametrize(
    "draft",
    [
        "club",
        "club@1,1",
        "club@1,1,4",
        "club@10,1,0",
        "club@\N{ARABIC-INDIC DIGIT THREE},1,0",
        "club@1,1,0 club@1,2,0",
        "club@1,1,0,pick@3,3,0",
        "@1,1,0",
        "health=9",
        "health=-1",
        "health=yes",
        "keep=",
        "spots=club",
        "🎯",
        "\0",
        "x" * 5000,
    ],
    ids=lambda draft: ascii(draft[:24]),
)
def test_garbage_is_refused_with_a_reason_and_changes_nothing(draft):
    panel = fight(game := armed())

    game.refuses(draft, rule="AM-65", reason=BadDraft.UNREADABLE_LAYOUT)

    assert game.prompt(0, PuzzleForm) == panel.prompt


@pytest.mark.parametrize(
    ("draft", "rule", "reason"),
    [
        ("club@-9,-9,0", "AM-R10", BadToken("club", Fault.OFF_THE_CARD)),
        ("club@9,9,3", "AM-R10", BadToken("club", Fault.OFF_THE_CARD)),
        ("seal@1,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
        ("loan.club@1,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
    ],
)
def test_a_token_from_nowhere_or_to_nowhere_is_refused_and_changes_nothing(draft, rule, reason):
    panel = fight(game := armed())

    game.refuses(draft, rule=rule, reason=reason)

    assert game.prompt(0, PuzzleForm) == panel.prompt


def test_a_mangled_draft_is_either_refused_or_shown_as_a_legal_one():
    random, game = Random(0), lenders()
    game.player().potions += ["health", "durability"]
    panel, shown = fight(game), 0
    sound = "club@1,1,0 loan.hoe@2,3,0 health=1 keep=club held=club over=a1 next=pick page=loans"

    for _ in range(200):
        letters = list(sound)
        for _ in range(random.randint(1, 2)):
            letters[random.randrange(len(letters))] = random.choice(["", *"0123459-. ,@=ax"])
        panel.draft = "".join(letters)
        try:
            edits = panel.edits
        except Illegal:
            assert panel.refusal().reason
            continue
        shown += 1
        check_limits(panel)
        assert not any(panel.refusal(draft) for draft in list(edits.values())[::5] if draft)

    assert 20 < shown < 180


def test_turns_that_cover_the_same_squares_are_one_fit():
    game = position()
    game.arm("snare", "#d/##")
    panel = fight(game, "X.../..../..../....", weapons=["snare"]).press("square:C3", "adjust")

    for key in panel.keys("fit:"):
        titles = [panel.words[f"fit:{fit}"].title for fit in panel.keys("fit:")]
        assert len({title.partition(": ")[2] for title in titles}) == len(titles) == 4
        assert sum("✓" in title for title in titles) == 1
        panel.press(f"fit:{key}")
    assert len(panel.press("turn").keys("fit:")) == 4


def test_only_tokens_that_the_menu_offers_could_also_be_laid():
    game = armed()
    game.change("allies", "warrior", grid="#")
    game.teach(game.tile("gift", "blood-seal"))
    game.player().spells = [game.spell("dart", "#")]
    panel = fight(game, "X../...", "club@1,1,0 pick@3,2,0 warrior@1,2,0")

    assert (panel.edits["token:blood-seal"], bool(panel.edits["token:dart"])) == (None, True)
    assert "You could also lay, from the menu of tokens: Dart." in panel.lines


@pytest.mark.parametrize("grid", ["##/#.", "###/#..", ".##/##.", "###/.#.", "###/#.#"])
def test_fits_that_differ_only_over_the_edge_read_differently(grid):
    game = position()
    game.arm("hook", grid)
    panel = fight(game, "X.../..../..../....", weapons=["hook"]).press("square:A1", "adjust")

    entries = [panel.words[f"fit:{fit}"] for fit in panel.keys("fit:")]

    assert len({(e.title.partition(": ")[2], e.text) for e in entries}) == len(entries) >= 8


def test_tokens_on_a_later_page_are_not_said_to_be_in_the_menu():
    game = position()
    game.arm("club", "#")
    game.arm("pick", "#")
    game.player().potions, game.player().spells = ["agility"], [game.spell("dart", "#")] * 19
    panel = fight(game, weapons=["club"]).press("square:A1", "square:C3")

    named = next(line for line in panel.lines if line.startswith("You could also lay"))

    assert "extras" in panel.edits
    offered = [panel.words[f"token:{key}"].title for key in panel.keys("token:")]
    assert named.partition(": ")[2].removesuffix(".").split(", ") == offered[2:]


@pytest.mark.parametrize("icon", ["gem", "coin"])
def test_a_gem_is_given_up_only_if_it_could_be_won(icon):
    game = armed()
    game.arm("rod", "###", icon)
    panel = fight(game, "XG./..X", weapons=("rod",))

    assert ("the gem" in panel.words["square:B1"].text) is (icon == "gem")
    assert any("gem icon" in line for line in panel.lines) is (icon != "gem")


@pytest.mark.parametrize(("grid", "told"), [("X1X/...", False), ("X2X/.#.", True)])
def test_shields_and_double_wounds_are_explained_where_the_card_has_them(grid, told):
    game = position()
    game.arm("club")

    text = " ".join(fight(game, grid, weapons=["club"]).lines)

    assert ("Nothing may cover 🛡️" in text) == ("each 💥 costs 2" in text) == told


def test_the_menu_of_tokens_says_that_it_moves_those_that_are_laid():
    panel = fight(armed())
    assert "Move" not in panel.words["tokens"].title + panel.words["token:club"].text

    panel.press("square:A1")

    assert panel.words["tokens"].title.startswith("Move any token")
    assert panel.words["token:club"].text.startswith("Move it")
