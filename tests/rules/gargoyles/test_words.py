"""A turn is told as cause and then effect, briefly and in full; an ending explains itself."""

import re
from itertools import chain
from statistics import median

import pytest

from benchmarks.animation import posts
from rules.core.engine.events import Record, known_to
from rules.core.geometry.grid import Square
from rules.core.lessons.lesson import game_for, lesson_of
from rules.gargoyles.game import Gargoyles
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.fixed_cards import FIXED
from tests.rules.gargoyles.given import DAWN, asking, given
from tests.rules.gargoyles.small_pack import altered
from tests.rules.kit import NAMES

DUEL = "ann:D4 bob:A1 xanatos:E4"


def short(game, records=None):
    return game.game.words.highlights(game.view(), records or known_to(game.records, None), NAMES)


def whole(game):
    return game.game.words.events(game.view(), known_to(game.records, None), NAMES)


def ending(game):
    return game.game.words.ending(game.view(), game.outcome, game.records, NAMES)


def test_a_hero_who_steps_in_is_said_to_take_the_attack():
    game = given(
        "elisa:D6 broadway:B6 xanatos:E6",
        game=FIXED,
        villains="jet-assault",
        hands={"broadway": "get-behind-me well-padded"},
        orders={"broadway": {"defend": "always"}},
    )
    line = short(game.play("end"))[-1]
    assert "Broadway took the attack in Elisa's place with Get Behind Me" in line
    assert "defended by playing Well Padded" in line


@pytest.mark.parametrize(
    ("hero", "card", "words"),
    [
        ("broadway", "midnight-snack", "Midnight Snack (nobody to heal)"),
        ("hudson", "war-stories", "War Stories (1 card drawn, +1 skill token)"),
    ],
)
def test_a_card_that_changes_nothing_on_the_map_says_what_came_of_it(hero, card, words):
    game = given(f"{hero}:D6 elisa:A1", game=FIXED, hands={hero: card}, decks={hero: card})
    game.play(next(key for key in sorted(game.choices()) if card in key))
    records = [*game.records]
    if game.world.turn.card:
        records += game.play(game.keys()[0]).records
    assert words in short(game, known_to(records, None))[0]


def test_a_long_walk_between_a_card_and_an_attack_is_told():
    game = given("hudson:D6 elisa:A1 xanatos:H6", game=FIXED, hands={"hudson": "war-stories"})
    game.play(next(key for key in sorted(game.choices()) if "war-stories" in key))
    start, end = game.figure("hudson").square, Square.named("G6")
    walk = ev.Moved("hudson", (start, end), ev.Motion.MOVE)
    attack = ev.Declared("hudson", "xanatos", Square.named("H6"))
    assert "moved to G6" in short(game, [*game.records, Record(walk), Record(attack)])[0]


def jet_assault(dice, hand=""):
    game = given(
        "broadway:D6 elisa:D7 hudson:F7 xanatos:E6",
        game=FIXED,
        villains="jet-assault",
        hands={"broadway": hand},
        orders={"broadway": {"defend": "always"}},
        dice=dice,
    )
    game.real.figures["elisa"].life = game.real.figures["hudson"].life = 8
    return game.play("end")


@pytest.mark.parametrize(
    ("dice", "result"),
    [("HHH", "1 damage (3 hits − 2 blocked)"), ("H", "no damage (1 hit − 1 blocked)")],
)
def test_a_block_follows_its_attack_and_has_a_result(dice, result):
    game = jet_assault(dice, "well-padded")
    assert short(game)[-1] == (
        "🦇 Villains played Jet Assault: Xanatos attacked Broadway. "
        f"Broadway defended by playing Well Padded and took {result.partition(' (')[0]}."
    )
    assert whole(game)[-1].startswith(
        "Xanatos attacked Red's Broadway. Broadway played Well Padded (block 2 damage). Xanatos ro"
    )
    assert f"That made {result}." in whole(game)[-1]


def test_each_wound_of_a_blast_has_its_cause():
    game = jet_assault("HH*")
    assert short(game)[-1] == (
        "🦇 Villains played Jet Assault: Xanatos set off a blast that hit Broadway, "
        "Blue's Elisa and Green's Hudson for 2 each. Xanatos then hit Broadway for 2."
    )
    card, attack = whole(game)
    assert card.startswith("🦇 Villain card Jet Assault. Xanatos: move 4, attack with 5 dice.")
    assert "Jet Assault fired (2 damage to every adjacent opponent). Broadway took 2" in attack


@pytest.mark.parametrize("dice", ["HH*", "*", "H", "-"])
def test_records_without_causes_or_sums_read_the_same(dice):
    game = jet_assault(dice)
    bare = [Record(r.event) for r in game.records if not isinstance(r.event, ev.Landed)]
    assert short(game, bare) == short(game)


@pytest.mark.parametrize(
    ("hand", "keys", "dice", "line"),
    [
        ("", ["attack:xanatos:"] * 2, "HHH-", "hit Xanatos for 3."),
        ("", ["attack:xanatos:"] * 2, "", "missed Xanatos twice."),
        ("keen", ["keen:xanatos:"], "H**", "hit Xanatos for 4 with Keen."),
        ("", ["attack:coldstone:"], "*", "won over Coldstone as an ally until daybreak."),
        (
            "",
            ["attack:coldstone:"] * 2,
            "H",
            "tried twice to win over Coldstone but rolled no special on 4 dice.",
        ),
        ("", ["attack:robot-1:"], "HH", "defeated Robot 1."),
        ("daze", ["daze:robot-1:"], "", "stunned Robot 1 with Daze."),
        ("mend", ["play:mend"], "", "regained 3 life with Mend."),
        ("", ["d6", "d8"], "", "moved to D8."),
        ("", ["d6", "d4"], "", "left D4 and came back."),
        ("", ["end"], "", "ended the turn."),
    ],
)
def test_a_heros_turn_in_a_line(hand, keys, dice, line):
    game = given(
        "ann:D4:5 bob:A1 xanatos:E4 coldstone:C4 robot-1:D3", hands={"ann": hand}, dice=dice
    )
    assert short(game.play(*keys))[0] == f"Red's Ann {line}"


def test_extra_damage_adds_up():
    game = given(DUEL, hands={"ann": "keen"}, dice="H**").play("keen:xanatos:")
    assert "That made 4 damage (1 hit + 3 extra). Xanatos took 4 damage" in whole(game)[-1]


def test_a_counter_blow_follows_the_blow_and_names_its_card():
    orders = {"ann": {"defend": "always"}}
    game = given(DUEL, villains="jet", hands={"ann": "riposte"}, orders=orders, dice="H")
    assert short(game.play("end"))[-1].endswith(
        "Ann defended by playing Riposte and took 1 damage. Riposte hit Xanatos for 2."
    )


def test_an_attack_that_waits_for_an_answer_is_told_on_both_sides_of_it():
    orders = asking("defend", "ann")
    game = given(DUEL, villains="jet", hands={"ann": "guard"}, orders=orders, dice="HH").play("end")
    assert short(game)[-1] == "🦇 Villains played Jet: Xanatos attacked Ann."
    game.records.clear()
    (line,) = short(game.play("guard"))
    assert line == ("Xanatos attacked Red's Ann. Ann defended by playing Guard and took 1 damage.")


@pytest.mark.parametrize(
    ("dice", "rest"), [("H-*", "hit Xanatos for 1."), ("--*", "did no damage to Xanatos.")]
)
def test_an_attack_that_waits_for_a_choice_after_its_roll_is_not_yet_a_miss(dice, rest):
    game = given(DUEL, hands={"ann": "keen"}, dice=dice).play("keen:xanatos:")
    assert short(game) == ["Red's Ann attacked Xanatos with Keen."]
    game.records.clear()
    assert short(game.play("decline:")) == [f"Red's Ann {rest}"]


def test_a_hero_is_not_called_unhurt_while_the_villain_picks_a_skill():
    skills = '{ does = "damage", count = 2 }'
    game = given(
        DUEL,
        game=altered(
            f"special = [{skills}] }}]", f'special = [{skills}, {{ does = "blast" }}] }}]'
        ),
        villains="claw",
        hands={"ann": "guard"},
        orders={"ann": {"defend": "always"}},
        dice="HH*",
    ).play("end")
    assert game.asked[0] == "WhichSpecial"
    assert short(game)[-1].endswith("Ann defended by playing Guard.")


@pytest.mark.parametrize("dice", ["H*", "-*"])
def test_the_rest_of_an_attack_that_won_coldstone_over_is_no_failure(dice):
    game = given("ann:D4 bob:A1 coldstone:E4", hands={"ann": "shove"}, dice=dice)
    assert "won over Coldstone" in short(game.play("shove:coldstone:"))[0]
    game.records.clear()
    game.play("ann:damage")
    assert game.events(ev.Landed)
    assert short(game) == []


def test_a_villains_healing_after_an_attack_names_its_card():
    game = given("ann:D4 bob:A1 xanatos:E4:5", villains="plot").play("end")
    assert short(game)[-1].endswith("regained 2 life from Plot.")


def test_a_card_with_no_effect_says_so_and_day_says_who_recovered():
    assert (
        short(given(DUEL).play("end"))[-1] == "🦇 Villains played Calm: no enemy moved or attacked."
    )
    game = given("cat:A1:5 bob:A2 demona:L2:3", night=DAWN).play("end")
    assert short(game)[-1].endswith(
        "Demona regained 4 life. Coldstone moved to I9. Cat regained 2 life."
    )


def test_a_hero_who_blocks_an_attack_but_not_its_blast_is_not_called_unhurt():
    assert "and took no more damage" in short(jet_assault("HH*", "well-padded"))[-1]


def test_a_block_of_no_hits_has_no_sum():
    assert "blocked)" not in whole(jet_assault("-", "well-padded"))[-1]


def test_a_long_way_to_a_target_is_told():
    game = given("ann:D4 bob:A1 xanatos:D9", dice="H").play("d6", "d8", "attack:xanatos:")
    assert short(game)[0] == "Red's Ann moved to D8 and hit Xanatos for 1."


def test_the_card_of_a_defeated_villain_says_why_it_is_idle():
    game = given("elisa:D6 hudson:A1 xanatos:E6:1", game=FIXED, villains="wrist-cannon", dice="H")
    assert short(game.play("attack:xanatos:", "end"))[-1] == (
        "🦇 Villains played Wrist Cannon: nobody acts, as Xanatos is defeated."
    )


def test_coldstone_is_shown_stunned_and_turns_hostile_for_a_reason():
    game = given(DUEL, night=DAWN)
    game.real.figures["coldstone"].turned = game.real.figures["coldstone"].stunned = True
    standings = game.game.words.standings(game.view(), NAMES)
    assert standings[-1].endswith("Coldstone: ally until daybreak, stunned (misses a turn)")
    assert "Coldstone turned hostile, as at every daybreak." in short(game.play("end"))[-1]


def test_a_name_with_braces_stays_as_it_is():
    game = given(DUEL, dice="H").play("attack:xanatos:")
    told = game.game.words.highlights(game.view(), game.records, ["{0} {x}", "Blue"])
    assert told == ["{0} {x}'s Ann hit Xanatos for 1."]


def test_a_loss_says_to_whom_and_how_far_the_heroes_got():
    game = given("ann:D4:1 bob:A1 xanatos:E4", villains="jet", dice="HHH")
    game.play("attack:xanatos:", "end")
    assert ending(game) == [
        "The villains win, and the heroes lose together.",
        "Red's Ann fell to Xanatos, and one fallen hero loses the game.",
        (
            "How far the heroes got. Defeat Xanatos: 13 life left. Defeat Demona: 10 life left. "
            "Win over Coldstone: not yet."
        ),
        "Ann dealt all of the heroes' damage, 2.",
    ]


def test_a_team_is_not_ranked_by_life_which_is_only_charted():
    game = given("ann:D10:2 bob:A6:5 disk-1:A12 disk-2:A12 disk-3:D11", scenario="information")
    game.play("shift:disk-3:d10:c11")
    assert [(score.seat, score.lines) for score in game.outcome.scores] == [(0, ()), (1, ())]
    assert (game.game.tally_name, game.game.tallies(game.view())) == ("Life", [2, 5])
    assert short(game) == ["Red's Ann slid Disk 3 onto the police building."]
    assert ending(game)[-1] == "Disks delivered: Red's Ann (1)."
    assert "police: 3 of 3" in game.game.words.standings(game.view(), NAMES)[-1]


@pytest.mark.parametrize(("disk", "way"), [("I2", "onto"), ("E6", "to G4, 4 squares from")])
def test_a_disk_that_the_villains_move_says_where_it_is_bound(disk, way):
    pieces = f"ann:D4 bob:A6 disk-1:L3 disk-2:A12 disk-3:{disk}"
    game = given(pieces, scenario="information", villains="tug").play("end")
    assert short(game)[-1].endswith(f"Disk 3 was pulled {way} the villains' Eyrie.")


def test_a_crowd_is_told_by_whom_it_hit_and_its_sum():
    robots = "robot-1:C3 robot-2:E3 robot-3:C5 robot-4:F4"
    game = given(f"ann:D4 bob:A12 {robots}", villains="robots", dice="H - H -").play("end")
    assert short(game)[-1].endswith("Two Robot minions hit Ann for 2. Two others missed.")


def test_a_disk_that_is_taken_back_says_so():
    pieces = "ann:D4 bob:A6 disk-1:C11 disk-2:A12 disk-3:A12"
    game = given(pieces, scenario="information", villains="tug").play("end")
    assert "Disk 1 was pulled back off the police building" in short(game)[-1]


def test_a_second_copy_of_a_card_is_played_again():
    game = given("ann:D4:1 bob:A1", hands={"ann": "mend mend"}).play("play:mend", "play:mend")
    assert short(game)[0].endswith("3 life with Mend and regained 3 life with Mend again.")


def test_a_skill_in_anothers_turn_says_so():
    tokens = {"broadway": 1}
    game = given("elisa:D6:2 broadway:A1", game=FIXED, villains="jet-assault", tokens=tokens)
    game.play("skill:broadway")
    assert short(game)[0].startswith("Blue's Broadway spent a skill token out of turn and healed")


def test_a_hero_who_is_nearly_defeated_is_named():
    game = given("ann:D4:2 bob:A1 xanatos:E4", villains="jet", dice="H").play("end")
    assert short(game)[-1].endswith("Ann is nearly defeated!")


def test_the_board_in_words_says_who_plays_whom():
    game = given(DUEL)
    assert "with Red's Ann and Blue's Bob:" in game.game.words.board(game.view(), NAMES)[0]


def test_a_long_way_to_a_disk_is_told():
    game = given("ann:D4 bob:A6 disk-1:D9", scenario="information")
    game.play("d6", "d8", "shift:disk-1:d8:e9")
    assert short(game)[0] == "Red's Ann moved to D8 and slid Disk 1 to E9."


@pytest.mark.parametrize(("moons", "when"), [(0, "dusk"), (3, "late night"), (4, "daybreak next")])
def test_the_headline_counts_down_to_daybreak(moons, when):
    game = given(DUEL, night="calm " * moons)
    assert game.game.words.headline(game.view()) == f"Turn 1, {when}"


def test_a_token_that_only_draws_cards_is_left_to_the_details():
    decks, tokens = {"elisa": "steady-aim covering-fire"}, {"lexington": 1}
    game = given(
        "lexington:D6 elisa:A1", game=FIXED, villains="jet-assault", decks=decks, tokens=tokens
    )
    game.play("skill:lexington")
    assert short(game) == []
    assert "Blue's Elisa drew 2 cards" in " ".join(whole(game))


def test_a_teammates_card_in_an_attack_is_left_to_the_details():
    hands, orders = {"brooklyn": "pincer"}, {"brooklyn": {"assist": "always"}}
    game = given(
        "elisa:D6 brooklyn:D7 xanatos:E6",
        game=FIXED,
        villains="jet-assault",
        hands=hands,
        orders=orders,
        dice="HHH",
    )
    assert short(game.play("attack:xanatos:")) == ["Red's Elisa hit Xanatos for 3."]
    assert "Blue's Brooklyn played Pincer" in whole(game)[-1]


def test_a_card_that_takes_dice_away_is_told_as_a_defence():
    hands, orders = {"brooklyn": "too-slow"}, {"brooklyn": {"defend": "always"}}
    game = given(
        "brooklyn:D6 elisa:A12 xanatos:E6",
        game=FIXED,
        villains="jet-assault",
        hands=hands,
        orders=orders,
    )
    assert "Brooklyn defended by playing Too Slow" in short(game.play("end"))[-1]


@pytest.mark.parametrize(("more", "fallen"), [("", "Both"), ("xanatos:D7", "Steel Clan 1 and 2")])
def test_a_blast_that_defeats_all_that_it_hits_names_them_once(more, fallen):
    pieces = f"lexington:D6 elisa:A1 steel-clan-1:E6 steel-clan-2:C6 {more}"
    game = given(pieces, game=FIXED, villains="jet-assault", hands={"lexington": "overload"})
    game.play("play:overload", "d6")
    assert short(game)[0].endswith(f"each with Overload. {fallen} were defeated.")


def test_either_side_of_the_battle_is_named_when_it_wins():
    won = given("ann:D4 bob:A1 xanatos:E4:1", scenario="battle", dice="H").play("attack:xanatos:")
    assert ending(won)[:2] == ["The heroes win (Red and Blue)!", "Xanatos is defeated."]
    lost = given("ann:D4 robot-1:A11 robot-2:A10", scenario="battle", hands={"xanatos": "robots"})
    assert ending(lost.play("end", "robots", "robot-2:march:"))[:2] == [
        "Blue wins as Xanatos!",
        "Two enemies reached the police building, and destroyed it.",
    ]


def named(figure, told):
    """A minion's number may be one of a list."""
    kind, number = FIXED.pack.kind_and_number(figure)
    numbered = "" if kind == figure else rf" (\d+(,| and) )*{number}\b"
    return re.search(FIXED.pack.name(kind) + numbered, told)


@pytest.mark.parametrize("scenario", FIXED.pack.scenarios)
def test_posts_are_short_and_name_everyone_who_was_hurt(scenario):
    words, lengths = FIXED.words, []
    games = (posts(FIXED, 5, {"scenario": scenario}, seed, strength=None) for seed in (1, 2, 3))
    for (turn,) in chain.from_iterable(games):
        view, names = turn.after.view, turn.after.names
        told = " ".join(words.highlights(view, turn.records, names))
        hurt = {event.figure for event in turn.after.events if isinstance(event, ev.Damaged)}
        unnamed = {figure for figure in hurt if not named(figure, told)}
        assert unnamed <= (FIXED.pack.heroes.keys() if "every hero" in told else set())
        lengths.append(len(" ".join([told, words.headline(view), *words.standings(view, names)])))
    assert median(lengths) + 90 < 500


def test_the_glossary_has_the_words_that_screens_use():
    terms = FIXED.words.reference().terms
    assert {"glide", "moon", "Day", "skill token", "special", "stun", "blast"} <= terms.keys()


@pytest.mark.parametrize(("dice", "failed"), [("H", True), ("*", False)])
def test_a_roll_at_coldstone_says_what_it_lacked(dice, failed):
    game = given("ann:D4 bob:A1 coldstone:E4", dice=dice).play("attack:coldstone:")
    assert ("but needed a special face to win him over" in " ".join(whole(game))) is failed


def test_a_figure_that_cannot_be_hurt_is_looked_up_with_the_way_to_win_it():
    assert all("special face" in FIXED.words.cards[k].brief for k in ("coldstone", "enslaved"))


def test_what_follows_a_failure_has_a_sentence_of_its_own():
    game = given("ann:D4:5 bob:A1 coldstone:E4", hands={"ann": "mend"}, dice="H")
    assert short(game.play("attack:coldstone:", "play:mend"))[0] == (
        "Red's Ann tried to win over Coldstone but rolled no special on 2 dice. "
        "Ann then regained 3 life with Mend."
    )


def test_a_card_that_does_two_things_is_named_once():
    hands = {"brooklyn": "hit-and-run"}
    pieces = "brooklyn:D6 elisa:A12 xanatos:E6"
    game = given(pieces, game=FIXED, villains="jet-assault", hands=hands, dice="H")
    assert short(game.play("hit-and-run:xanatos:", "b6")) == [
        "Red's Brooklyn hit Xanatos for 1 with Hit and Run and moved to B6."
    ]


def test_what_a_token_gives_is_told_once():
    pieces = "goliath:D6 elisa:A12 xanatos:E6"
    game = given(pieces, game=FIXED, villains="jet-assault", tokens={"goliath": 1})
    assert whole(game.play("skill:goliath")) == [
        "Red's Goliath spent a skill token and gained 2 dice for the next attack."
    ]


def test_a_villain_card_that_moves_an_ally_says_whose_side_he_is_on():
    pieces = "goliath:A1 elisa:A12 demona:E6 coldstone:F6"
    game = given(pieces, game=FIXED, villains="cold-fury", dice="H")
    game.real.figures["coldstone"].turned = True
    assert "Cold Fury, but Coldstone is on the heroes' side. " in short(game.play("end"))[-1]


def test_the_next_heros_turn_is_no_part_of_a_villain_card():
    game = given("ann:A1 bob:D4 xanatos:E4", dice="H").play("end", "attack:xanatos:")
    assert short(game)[1:] == [
        "🦇 Villains played Calm: no enemy moved or attacked.",
        "Blue's Bob hit Xanatos for 1.",
    ]


@pytest.mark.parametrize("difficulty", ["easier", "standard", "harder"])
def test_a_heros_life_in_words_is_that_of_the_table(difficulty):
    state = FIXED.setup(["goliath", "elisa"], {"difficulty": difficulty}, 1).state
    hero, words = state.world.hero(0), FIXED.words
    hand = {part.title: part.text for part in words.hand(FIXED.view(state, 0), NAMES)}
    assert hand[f"Your hero: {hero.kind.title()}"].startswith(f"{hero.life} life")
    said = "life" if difficulty == "standard" else f"on {difficulty.title()}"
    assert f"{hero.life} {said}" in words.cards[hero.kind].brief


def test_a_card_in_the_lesson_reads_as_the_packs_card_of_that_name():
    """If tuning parts them, change the lesson's too, or give it a name of its own."""
    taught = game_for(Gargoyles, lesson_of(Gargoyles)).words.cards
    cards = Gargoyles.builtin().words.cards
    assert [key for key in cards if taught[key].brief != cards[key].brief] == []
