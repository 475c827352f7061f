"""The book's Example of Play (pp. 28-31), as one game with the pack's own cards.

The book's diagrams are lost, so the squares are ours: ones on which its narrated moves come out.
"""

import pytest

from rules.dungeon.model.events import (
    Afflicted,
    CommandDrawn,
    ConsulBegan,
    Destroyed,
    Discarded,
    Drew,
    Equipped,
    Healed,
    MightRose,
    Moved,
    PairChosen,
    Rolled,
    Spawned,
    Used,
    Wounded,
    WrathGained,
)
from rules.dungeon.model.terms import Attribute, Status
from tests.rules.dungeon.consul_side import apart, ganged, movers, trodden, uses, wounds
from tests.rules.dungeon.given import Given, given
from tests.rules.dungeon.party import set_wrath, wrath

K, E, H = "H1", "H2", "H3"
MONSTERS = {
    (TRENT := "M1"): ("1E1", "trent"),
    (SPROUT := "M2"): ("1B9", "sprout"),
    (WISP_A := "M3"): ("1K11", "wisp"),
    (WISP_B := "M4"): ("1B4", "wisp"),
    (TURNIP_A := "M5"): ("1I6", "turniphead"),
    (TURNIP_B := "M6"): ("1J2", "turniphead"),
    "M7": ("1H6", "mook"),
    "M8": ("1J10", "mook"),
    "M9": ("1D11", "mook"),
    "M10": ("1C2", "mook"),
    "M11": ("1C6", "mook"),
    "M12": ("1D5", "mook"),
    (HOLLOW := "S1"): ("1D2", "old-growth-hollow"),
}
MOOKS = ["M7", "M8", "M9", "M10"]
"""Those that outlive the Knight's activation."""


def opening():
    orders = {seat: {"wrath": "ask"} for seat in range(3)}
    orders[0]["emergency"] = "ask"
    game = given(tiles=2, orders=orders)
    game.hero(0, "1D6", "questing-knight")
    game.hero(1, "1F6", "princess-emerald")
    game.hero(2, "1G9", "thundervale-huntress")
    set_wrath(game, 1, 1, 3)
    game.real.heroes[0].potions = 1
    for at, kind in MONSTERS.values():
        game.monster(at, kind)
    game.stack("loot", "dwarven-axe", "potion-bandolier", "chainmail", "silk-gloves", "spikes")
    game.stack("command", "combo")
    return game.hero_turn()


def share(game, draft):
    game.answer(game.prompt().seat, game.prompt(), draft)


@pytest.fixture(scope="module")
def after():
    """By name: the game as each stretch of play left it, with the events of that stretch alone."""
    game, steps = opening(), {}

    def record(name):
        steps[name] = Given(game.game, game.game.codec.copy(game.state), game.records)
        game.records = []

    game.play("1-2", seat=0)
    record("first pair")
    game.dice("r1 r1").use("melee", "M11").play(H)
    game.dice("r2 r1").use("melee", "M12").play(H)
    game.dice("r2 r0").use("melee", WISP_B).play("1F12", "end")
    record("knight")
    game.dice("b1 b0 r1").use("scope", TRENT)
    record("failed scope")
    game.dice("b1 b1 r2").use("scope", TRENT).play(H)
    record("scope")
    game.dice("b1 b0 r2").use("missile", TRENT)
    record("shot")
    game.play("end")
    record("first loot")
    game.dice("b1 b1 b0")  # Decay
    game.dice("b2 b1 b1  b2 b2 b1")  # Overgrowth
    game.dice("b1 b1 b0  b2 b2 b0")  # Trent's attacks
    share(game, "dwarven-axe=3 potion-bandolier=2")
    record("until Sprout attacks")
    game.dice("b1 b1 r1").play("no").dice("b1 b0 r1").play("no")
    record("two attacks")
    game.dice("b1 b1 r2 r1")  # Sprout
    game.dice("b1 b1 r1 r1  b1 b0 r1 r0")  # The Wisps
    game.dice("b1 b0 r1 r1  b0 b0 r0 r0")  # The Turnipheads
    game.use("magic-armor")
    record("potion onwards")
    game.play("2-3", seat=1)
    record("second pair")
    game.dice("b1 b1 r1").use("missile", HOLLOW).dice("b1 b0 r1").use("missile", HOLLOW)
    game.dice("b0 b0 r2").use("missile", TURNIP_A).play("end")
    record("volley")
    game.play("1E10").dice("b1 b1 r2")
    game.play(
        next(
            choice.key for choice in game.action_choices("trample") if choice.at == game.at("1E10")
        )
    )
    game.play(K, K, E)
    record("trample")
    game.dice("b0 b0 r0").use("melee", SPROUT)
    record("last action")
    game.play("end")
    record("second loot")
    game.command("vigor")  # The example is over; this lets the next Hero turn come quietly.
    share(game, "chainmail=1 silk-gloves=2 spikes=3")
    record("end")
    return steps


@pytest.fixture
def consul(after):
    """Its turn, as far as the declaring of Sprout's first attack."""
    return after["until Sprout attacks"]


def rolls(game):
    return [(rolled.model, rolled.stars, rolled.won) for rolled in game.events(Rolled)]


def during(game, model, action):
    """The same game with only the events from each such use to the next use of anything."""
    kept, keeping = [], False
    for record in game.records:
        if isinstance(record.event, Used):
            keeping = (record.event.model, record.event.action) == (model, action)
        kept += [record] * keeping
    return Given(game.game, game.state, kept)


def defenses(game, foe):
    return [(r.model, r.stars, r.needed) for r in game.events(Rolled) if r.foe == foe]


def hurt(game):
    return [(wounded.model, wounded.wounds) for wounded in game.events(Wounded)]


def pairs_on_offer(game):
    return {key for prompt in game.prompts for key in game.keys(prompt.seat)}


@pytest.mark.rule("SD-X17")
def test_the_knight_and_emerald_are_picked(after):
    game = after["first pair"]

    assert game.events(PairChosen) == [PairChosen((0, 1))]
    assert (game.prompt().seat, wrath(game), game.world.wrath_supply) == (0, [1, 1, 3], 0)


@pytest.mark.rule("SD-X18")
def test_the_knight_destroys_two_mooks_wounds_a_wisp_and_takes_the_huntresss_wrath(after):
    game = after["knight"]

    assert [destroyed.kind for destroyed in game.events(Destroyed)] == ["mook", "mook"]
    assert wounds(game, WISP_B) == [1]
    assert wrath(game) == [3, 1, 1]


@pytest.mark.rule("SD-X19")
def test_a_failed_scope_only_costs_an_action_point(after):
    game = after["failed scope"]

    assert rolls(game) == [(E, 2, False)]
    assert (list(game.model(TRENT).statuses), wrath(game)) == ([], [3, 1, 1])
    assert game.stats(E).actions - game.world.activation.acted == 2


@pytest.mark.rule("SD-X20")
def test_the_second_scope_gives_trent_bane_and_emerald_wrath(after):
    game = after["scope"]

    assert rolls(game) == [(E, 4, True)]
    assert (list(game.model(TRENT).statuses), wounds(game, TRENT)) == ([Status.BANE], [0])
    assert wrath(game) == [3, 2, 0]


@pytest.mark.rule("SD-X21")
def test_three_stars_now_wound_trent(after):
    game = after["shot"]

    assert rolls(game) == [(E, 3, True)]
    assert (wounds(game, TRENT), wrath(game)) == ([1], [3, 2, 0])


@pytest.mark.rule("SD-X22")
def test_two_kills_bring_two_loot_and_the_resting_huntress_can_wear_one(after, consul):
    assert after["first loot"].world.backpack == ["dwarven-axe", "potion-bandolier"]
    assert consul.events(Equipped) == [Equipped(2, "dwarven-axe"), Equipped(1, "potion-bandolier")]


@pytest.mark.rule("SD-X23")
def test_ten_monsters_are_disturbed_and_combo_is_drawn(consul):
    told = consul.events((ConsulBegan, CommandDrawn, Wounded, Healed, Moved, Used))

    assert told[:2] == [ConsulBegan(10), CommandDrawn("combo")]
    assert [type(event) for event in told[2:12]] == [Moved] * 9 + [Used]


@pytest.mark.rule("SD-X24")
def test_trent_runs_out_of_movement_short_of_the_knight(consul):
    assert (movers(consul)[0], len(trodden(consul, TRENT))) == (TRENT, 6)
    assert [apart(consul, TRENT, hero) <= 3 for hero in (K, E, H)] == [False, True, True]


@pytest.mark.rule("SD-X25")
def test_the_elites_move_nearest_first_and_only_the_turnipheads_gang_up(consul):
    elites = [SPROUT, WISP_A, TURNIP_A, WISP_B, TURNIP_B]

    assert movers(consul)[1:6] == elites
    assert [apart(consul, elite, K) for elite in elites] == [2, 4, 4, 4, 5]
    assert ganged(consul, *elites[1:]) == [False, True, False, True]


@pytest.mark.rule("SD-X26")
def test_three_of_the_four_mooks_reach_sprout(consul):
    assert set(movers(consul)[6:]) == set(MOOKS) - {"M9"}  # Sprout has stopped beside that one.
    assert [apart(consul, mook, SPROUT) <= 2 for mook in MOOKS] == [True, True, True, False]
    assert consul.stats(SPROUT).ganged


@pytest.mark.rule("SD-X27")
def test_decay_wounds_emerald_and_rots_her_bandolier(consul):
    """The book has the Knight's player discard it; by SD-003 it is hers to lose."""
    game = during(consul, TRENT, "decay")

    assert (defenses(game, TRENT), hurt(game)) == ([(E, 2, 4)], [(E, 1)])
    assert game.events(Discarded) == [Discarded(("potion-bandolier",), 1)]
    assert game.world.heroes[1].gear == {}


@pytest.mark.rule("SD-X28")
def test_emerald_and_the_huntress_both_withstand_overgrowth(consul):
    game = during(consul, TRENT, "overgrowth")

    assert defenses(game, TRENT) == [(E, 4, 4), (H, 5, 4)]
    assert not game.events((Wounded, Afflicted))


@pytest.mark.rule("SD-X29")
def test_rampant_growth_strengthens_sprouts_gang(consul):
    assert uses(consul)[2] == (SPROUT, "rampant-growth", SPROUT, *MOOKS[:3])
    assert (consul.stats(SPROUT).strength, consul.stats(WISP_A).strength) == (3, 2)


@pytest.mark.rule("SD-X30")
def test_the_first_wisp_slows_the_knight_without_a_roll(consul):
    game = during(consul, WISP_A, "pollen-dream")

    assert game.events((Afflicted, Rolled, Wounded)) == [Afflicted(K, Status.SLOW)]


@pytest.mark.rule("SD-X31", "SD-R17")
def test_the_first_turniphead_mends_trent_and_the_wisp_but_leaves_the_bane(consul):
    game = during(consul, TURNIP_A, "medicinal-cloud")

    assert game.events(Healed) == [Healed(TRENT, 1), Healed(WISP_B, 1)]
    assert game.model(TRENT).statuses == (Status.BANE,)


@pytest.mark.rule("SD-X32")
def test_the_second_turniphead_finds_nobody_to_mend(consul):
    """The book has it act before Wisp B, which is nearer the Knight and so goes first."""
    users = [user for user, *_ in uses(consul)]
    game = during(consul, TURNIP_B, "medicinal-cloud")

    assert users.index(WISP_B) < users.index(TURNIP_B)
    assert (len(game.events(Used)), game.events(Healed)) == (1, [])


@pytest.mark.rule("SD-X33")
def test_the_second_wisp_passes_over_the_slowed_knight_for_emerald(consul):
    game = during(consul, WISP_B, "pollen-dream")

    assert game.events(Afflicted) == [Afflicted(E, Status.SLOW)]


@pytest.mark.rule("SD-X34")
def test_trent_attacks_emerald_twice_and_wounds_her_once(consul):
    """The book has the Knight's player roll; the dice are still her three blue."""
    game = during(consul, TRENT, "melee")

    assert defenses(game, TRENT) == [(E, 2, 4), (E, 4, 4)]
    assert wounds(game, E) == [2]


@pytest.mark.rule("SD-X35")
def test_sprouts_second_attack_wounds_the_knight_with_the_mooks_poison(after):
    game = after["two attacks"]

    assert defenses(game, SPROUT) == [(K, 3, 3), (K, 2, 3)]
    assert (wounds(game, K), game.model(K).statuses) == ([1], (Status.SLOW, Status.POISON))


@pytest.mark.rule("SD-X36")
def test_the_knight_drinks_magic_armor_between_attacks(after):
    before, game = after["two attacks"], after["potion onwards"]

    assert uses(game)[0] == (K, "magic-armor", K)
    assert [each.world.heroes[0].potions for each in (before, game)] == [1, 0]
    assert [each.stats(K).pools[Attribute.ARM].red for each in (before, game)] == [1, 2]
    assert (game.events(WrathGained), wrath(game)) == ([WrathGained(0, 1)], [4, 1, 0])


@pytest.mark.rule("SD-X37")
def test_sprouts_third_attack_is_virulent_but_is_held(after):
    game = after["potion onwards"]

    assert defenses(game, SPROUT) == [(K, 5, 4)]
    assert SPROUT not in [wounded.cause for wounded in game.events(Wounded)]


@pytest.mark.rule("SD-X38")
def test_the_wisps_attack_before_the_turniphead_and_one_wounds(after):
    game = after["potion onwards"]

    assert [user for user, *_ in uses(game)[1:4]] == [WISP_A, WISP_B, TURNIP_A]
    assert defenses(game, WISP_A) + defenses(game, WISP_B) == [(K, 4, 3), (K, 2, 3)]
    assert hurt(during(game, WISP_B, "melee")) == [(K, 1)]


@pytest.mark.rule("SD-X39")
def test_the_first_turniphead_is_held(after):
    game = during(after["potion onwards"], TURNIP_A, "melee")

    assert (defenses(game, TURNIP_A), hurt(game)) == ([(K, 3, 3)], [])


@pytest.mark.rule("SD-X40")
def test_the_second_turniphead_reaches_the_knight_by_its_gang_range(after):
    """The book's steps pick the target before checking the gang; SD-R62 puts the gang first."""
    game = during(after["potion onwards"], TURNIP_B, "melee")

    assert apart(game, TURNIP_B, K) == 5
    assert (defenses(game, TURNIP_B), hurt(game)) == ([(K, 0, 3)], [(K, 1)])


@pytest.mark.rule("SD-X41")
def test_the_consuls_power_up_brings_nothing(after):
    game = after["potion onwards"]

    assert not game.events((Drew, MightRose, Spawned))
    assert (wounds(game), wrath(game)) == ([3, 2, 0], [4, 1, 0])
    assert [set(game.model(hero).statuses) for hero in (K, E, H)] == [
        {Status.SLOW, Status.POISON},
        {Status.SLOW},
        set(),
    ]


@pytest.mark.rule("SD-X42")
def test_the_huntress_must_be_picked_but_need_not_go_first(after):
    assert pairs_on_offer(after["potion onwards"]) == {"1-3", "2-3", "3-1", "3-2"}
    assert after["second pair"].world.activation.model == E


@pytest.mark.rule("SD-X43")
def test_slowed_emerald_wounds_the_hollow_twice_and_destroys_a_turniphead(after):
    game = after["volley"]

    assert game.stats(E).move == 3
    assert (wounds(game, HOLLOW), game.model(TURNIP_A)) == ([2], None)
    assert wrath(game) == [3, 2, 0]


@pytest.mark.rule("SD-X44")
def test_one_trample_destroys_three_mooks_and_wounds_sprout_itself(after):
    game = after["trample"]

    assert (game.world.activation.moved, game.world.activation.acted) == (2, 2)
    assert rolls(game) == [(H, 5, True)]
    assert [destroyed.model for destroyed in game.events(Destroyed)] == MOOKS[:3]
    assert wounds(game, SPROUT) == [1]


@pytest.mark.rule("SD-X45")
def test_the_huntress_has_her_wrath_before_her_last_attack_fails(after):
    """The book settles the wrath after that attack; the rules do so as each kill happens."""
    game = after["last action"]

    assert wrath(after["trample"]) == wrath(game) == [1, 1, 3]
    assert (rolls(game), wounds(game, SPROUT)) == ([(H, 1, False)], [1])


@pytest.mark.rule("SD-X46")
def test_four_kills_bring_only_three_loot_and_the_knight_must_go_next(after):
    game = after["end"]

    assert after["second loot"].world.backpack == ["chainmail", "silk-gloves", "spikes"]
    assert [set(hero.gear.values()) for hero in game.world.heroes] == [
        {"chainmail"},
        {"silk-gloves"},
        {"spikes"},
    ]
    assert pairs_on_offer(game) == {"1-2", "1-3", "2-1", "3-1"}
