"""Power-Up: loot and treasure, equipment, wonders, Mighty Monsters and Boss Spawn."""

import pytest

from rules.dungeon.model.events import (
    ConsulBegan,
    Destroyed,
    Drew,
    Equipped,
    MightRose,
    Moved,
    Spawned,
)
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.refusals import BadDraft, CurseUnworn
from rules.dungeon.model.terms import Attribute, Deck, Status
from tests.rules.dungeon.given import given
from tests.rules.dungeon.spoils import BESIDE, arena, card, discards, drawn, point, slay, worn


def waiting(game, rank="mini-boss", **fields):
    """A mini-boss or the boss, in the pool."""
    tag = game.monster(None, rank=rank, **fields)
    if rank == "boss":
        game.real.boss = tag
    else:
        game.real.mini_bosses.append(tag)
    return tag


@pytest.mark.rule("SD-133")
def test_equipment_and_wonders_come_before_the_chart_and_the_chart_before_boss_spawn():
    game = arena()
    waiting(game)
    point(game, "1K2")
    game.stack("treasure", "hero-sword")
    game.real.backpack.append("lord-gruff")
    slay(game, game.monster("1G6", rank="mini-boss"), point(game, "1E6"))
    assert not game.events(MightRose | Spawned)

    game.play("hero-sword=1 lord-gruff=2")

    told = [type(event) for event in game.events(Drew | Equipped | MightRose | Spawned)]
    assert told == [Drew, Equipped, Equipped, MightRose, Spawned]


@pytest.mark.rule("SD-134")
@pytest.mark.parametrize(("kills", "cards"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 3)])
def test_each_elite_or_minion_gives_a_loot_card_up_to_three(kills, cards):
    game = arena()
    ranks = ("elite", "minion") * 2
    foes = [game.monster(BESIDE[n], rank=ranks[n], gang=f"Band {n}") for n in range(kills)]

    slay(game, *foes)

    assert len(drawn(game, "loot")) == len(game.world.backpack) == cards


@pytest.mark.rule("SD-134", "SD-R48")
def test_the_cap_is_for_both_heroes_together_and_nothing_carries_over():
    game = arena()
    game.hero(1, at="1F4")
    foes = [game.monster(at) for at in ("1E6", "1G6", "1E4", "1G4")]
    game.stack("loot", "spikes", "buckler", "longbow", "oak-wand")
    game.activate(0, 1)
    for pair in (foes[:2], foes[2:]):
        for foe in pair:
            game.dice("b1").use("melee", foe)
        game.play("end")
    assert game.world.backpack == ["spikes", "buckler", "longbow"]

    slay(game.play(""))

    assert not game.events(Drew)


@pytest.mark.rule("SD-135")
@pytest.mark.parametrize("fields", [{"rank": "creep"}, {"perks": {"abilities": ["insignificant"]}}])
def test_an_insignificant_monster_gives_no_loot(fields):
    game = arena()

    slay(game, game.monster("1G6", **fields))

    assert game.events(Destroyed)
    assert not game.events(Drew)


@pytest.mark.rule("SD-135")
def test_a_kill_in_the_consul_turn_gives_no_loot_then_or_later():
    game = arena()
    game.model(game.monster("1J2")).statuses += (Status.FIRE,)

    slay(game.consul())

    assert not game.world.monsters
    assert not game.world.backpack
    assert len(game.real.piles[Deck.LOOT].deck) == 48


@pytest.mark.rule("SD-136")
@pytest.mark.parametrize("fields", [{"rank": "mini-boss"}, {"booty": True}])
def test_each_mini_boss_or_boo_booty_gives_a_treasure_and_no_loot(fields):
    game = arena()
    game.stack("treasure", "hero-sword", "eagle-bow", "star-staff")

    slay(game, game.monster("1G6", **fields), game.monster("1E6", **fields))

    assert game.world.backpack == ["hero-sword", "eagle-bow"]


@pytest.mark.rule("SD-136", "SD-146")
def test_a_mini_boss_that_falls_in_the_consul_turn_counts_at_that_power_up():
    game = arena()
    game.stack("treasure", "hero-sword")
    game.model(game.monster("1J2", rank="mini-boss")).statuses += (Status.FIRE,)

    game.consul().play("hero-sword=2")

    assert worn(game) == [[], ["hero-sword"], []]
    assert game.world.might == 1


@pytest.mark.rule("SD-137", "SD-140")
def test_any_hero_anywhere_is_equipped_and_gains_all_that_the_card_gives():
    game = arena(tiles=3)
    game.hero(2, at="3K6")
    perks = {"dice": {"str": "1R+1"}, "move": 2, "abilities": ["fly"]}
    card(game, "wings", perks=perks)

    slay(game).play("wings=3")

    own = game.stats("H3")
    assert (str(own.pools[Attribute.STR]), own.move, own.abilities) == ("1B1R+1★", 8, {"fly"})
    assert game.stats("H1").move == 6


@pytest.mark.rule("SD-138")
def test_a_hero_wears_one_card_of_each_colour():
    game = arena()
    slots = ["citrine", "emerald", "ruby", "sapphire"]
    for slot in slots:
        card(game, slot, slot)
    card(game, "garnet", "ruby")

    slay(game).play("garnet=1 citrine=1 emerald=1 sapphire=1 ruby=1")

    assert game.world.heroes[0].gear == dict(zip(slots, slots, strict=True))


@pytest.mark.rule("SD-139", "SD-R46")
def test_a_second_treasure_costs_the_first_though_their_slots_differ():
    game = arena()
    card(game, "crown", "citrine", worn_by=0, treasure=True)
    card(game, "boots", "emerald", worn_by=0)
    card(game, "orb", treasure=True)

    slay(game).play("orb=1")

    assert worn(game)[0] == ["boots", "orb"]
    assert discards(game, "treasure") == ["crown"]


@pytest.mark.rule("SD-139")
def test_two_new_treasures_cannot_go_to_one_hero():
    game = arena()
    card(game, "crown", "citrine", treasure=True)
    card(game, "orb", treasure=True)

    slay(game).play("crown=1 orb=1")

    assert worn(game)[0] == ["orb"]


@pytest.mark.rule("SD-141", "SD-R46")
def test_a_replaced_card_is_discarded_and_no_worn_card_changes_hands():
    game = arena()
    card(game, "vest", worn_by=0)
    card(game, "mail")
    slay(game)

    for draft in ("mail=1 vest=2", "vest=2", "vest=discard"):
        game.refuses(draft, rule="SD-137", reason=BadDraft.UNREADABLE)
    game.play("mail=1")

    assert worn(game) == [["mail"], [], []]
    assert (discards(game, "loot"), game.world.backpack) == (["vest"], [])


@pytest.mark.rule("SD-R46")
def test_a_cursed_card_takes_a_free_slot_before_any_other_card():
    game = arena()
    for seat in (1, 2):
        card(game, f"vest-{seat}", worn_by=seat)
    card(game, "mail", perks={"dice": {"arm": "1G"}})
    card(game, "rags", cursed=True, perks={"dice": {"arm": "-1"}})
    slay(game)

    game.refuses("mail=1", rule="SD-220", reason=CurseUnworn("rags"))
    game.play("")

    assert worn(game)[0] == ["rags"]


@pytest.mark.rule("SD-R46")
def test_a_cursed_treasure_is_not_forced_on_heroes_who_have_their_treasure():
    game = arena()
    for seat in range(3):
        card(game, f"crown-{seat}", "citrine", worn_by=seat, treasure=True)
    card(game, "idol", cursed=True, treasure=True)

    slay(game).play("idol=discard")

    assert discards(game, "treasure") == ["idol"]


@pytest.mark.rule("SD-R46", "SD-R47")
@pytest.mark.parametrize(("cursed", "left"), [(False, []), (True, ["orb"])])
def test_decay_spares_a_cursed_card_and_a_treasure_lost_to_it_heals_nobody(cursed, left):
    game = arena()
    card(game, "orb", worn_by=0, treasure=True, cursed=cursed, perks={})
    game.monster("1G6", perks={"uniques": ["decay"]})
    game.command("unique")

    game.dice("r0").consul()

    assert (worn(game)[0], game.model("H1").wounds) == (left, 1)


@pytest.mark.rule("SD-R47")
def test_a_treasure_lost_to_a_boo_booty_heals_nobody():
    game = arena()
    game.model("H1").wounds = 2
    game.real.chests["C1"], game.real.keys = game.at("1G6"), 1
    game.monster(None, "booty-biter")
    game.stack("treasure", "hero-sword", "booty-biter")

    game.activate().use("unlock", "C1").play("end")

    assert "hero-sword" in discards(game, "treasure")
    assert game.model("H1").wounds == 2


@pytest.mark.rule("SD-142")
def test_unworn_equipment_cannot_be_kept():
    game = arena()
    card(game, "mail")
    card(game, "junk", perks={})
    slay(game)

    game.refuses("junk=keep", rule="SD-137", reason=BadDraft.UNREADABLE)
    game.play("mail=1")

    assert (game.world.backpack, discards(game, "loot")) == ([], ["junk"])


@pytest.mark.rule("SD-143", "SD-R47")
def test_each_discarded_treasure_clears_a_wound_or_a_status_and_loot_does_not():
    game = arena()
    game.model("H2").wounds = 3
    game.model("H3").statuses += (Status.FIRE,)
    card(game, "crown", worn_by=0, treasure=True)
    card(game, "mail")
    card(game, "orb", treasure=True)
    card(game, "junk")

    slay(game).play("mail=1 orb=discard junk=discard")

    assert (game.model("H2").wounds, game.model("H3").statuses) == (2, ())


@pytest.mark.rule("SD-144")
@pytest.mark.parametrize(
    ("deck", "rank", "cards"),
    [
        ("loot", "elite", ["spikes", "buckler"]),
        ("treasure", "mini-boss", ["hourglass", "eagle-bow"]),
    ],
)
def test_an_empty_deck_is_rebuilt_from_its_discards(deck, rank, cards):
    game = arena()
    pile = game.real.piles[Deck(deck)]
    pile.deck.cards, pile.discards = [], [*cards]

    slay(game, game.monster("1G6", rank=rank))

    assert len(game.world.backpack) == 1
    assert sorted(game.world.backpack + game.real.piles[Deck(deck)].deck.cards) == sorted(cards)
    assert not discards(game, deck)


@pytest.mark.rule("SD-R48")
def test_with_no_cards_left_anywhere_nothing_is_drawn():
    game = arena()
    for deck in (Deck.LOOT, Deck.TREASURE):
        game.real.piles[deck].deck.cards = []

    slay(game, game.monster("1G6"), game.monster("1E6", rank="mini-boss"))

    assert not game.world.backpack
    assert game.events(ConsulBegan)


@pytest.mark.rule("SD-R48")
def test_giving_up_a_bonus_heart_may_destroy_its_wearer():
    game = arena()
    card(game, "charm", worn_by=0, perks={"hearts": 1})
    game.model("H1").wounds = 5
    card(game, "mail")

    slay(game).play("mail=1")

    assert game.world.living == [1, 2]


@pytest.mark.rule("SD-145", "SD-R48")
def test_a_wonder_waits_in_the_backpack_until_a_power_up_gives_it_out():
    game = arena()
    game.real.backpack.append("lord-gruff")
    slay(game)
    game.refuses("lord-gruff=discard", rule="SD-137", reason=BadDraft.UNREADABLE)
    game.play("lord-gruff=keep")
    assert (game.world.backpack, game.model("P2")) == (["lord-gruff"], None)

    slay(game).play("lord-gruff=2")

    assert (game.world.backpack, game.model("P2").kind) == ([], "lord-gruff")


@pytest.mark.rule("SD-146", "SD-R74")
@pytest.mark.parametrize("fallen", [0, 1, 2])
def test_the_chart_rises_a_step_for_each_fallen_mini_boss(fallen):
    game = arena()
    game.real.piles[Deck.TREASURE].deck.cards = []
    foes = [game.monster(at, rank="mini-boss") for at in BESIDE[:fallen]]
    game.activate()
    for foe in foes:
        game.dice("b1").use("melee", foe)
    assert game.world.might == 0

    game.play("end")

    assert game.world.might == fallen


def raised_to(step, seed=0):
    """A mini-boss falls, with one monster of each rank looking on."""
    game = arena(seed=seed)
    game.real.might, game.real.piles[Deck.TREASURE].deck.cards = step - 1, []
    tags = {
        rank: game.monster(at, rank=rank, **fields)
        for rank, at, fields in [
            ("elite", "1A1", {}),
            ("minion", "1C1", {"gang": "Band"}),
            ("creep", "1E1", {}),
            ("mini-boss", "1G1", {}),
            ("boss", "1I1", {}),
            ("point", "1K1", {"spawns": {"billman": 1}}),
        ]
    }
    return slay(game, game.monster("1G6", rank="mini-boss")), tags


@pytest.mark.rule("SD-147", "SD-R74")
@pytest.mark.parametrize(
    ("step", "armour", "strength"), [(1, 1, 0), (2, 1, 1), (3, 2, 1), (4, 2, 2), (5, 2, 2)]
)
def test_the_steps_add_up_for_present_and_future_monsters(step, armour, strength):
    game, tags = raised_to(step)

    for tag in (tags["elite"], game.monster("1A3")):
        assert (game.stats(tag).armour, game.stats(tag).strength) == (armour, 1 + strength)
    assert game.stats(tags["minion"]).armour == armour


@pytest.mark.rule("SD-148")
def test_the_fifth_step_gives_one_random_status_to_inflict():
    gained = {
        game.stats(tags["elite"]).inflicts for game, tags in map(raised_to, [5] * 4, range(4))
    }

    assert {len(statuses) for statuses in gained} == {1}
    assert len(gained) > 1
    game, tags = raised_to(4)
    assert not game.stats(tags["elite"]).inflicts


@pytest.mark.rule("SD-148")
def test_the_chart_ends_at_its_fifth_step():
    game, tags = raised_to(5)
    before = game.stats(tags["elite"])
    game.command("vigor")

    slay(game, game.monster("1G6", rank="mini-boss"))

    assert (game.world.might, game.stats(tags["elite"])) == (5, before)


@pytest.mark.rule("SD-149")
def test_the_chart_passes_over_all_but_elites_and_minions():
    game, tags = raised_to(5)

    for rank in ("creep", "mini-boss", "boss", "point"):
        own = game.stats(tags[rank])
        assert (own.armour, own.strength, own.inflicts) == (0, int(rank != "point"), ())


@pytest.mark.rule("SD-150")
def test_each_fallen_point_brings_a_mini_boss_onto_its_square():
    game = arena()
    minis = [waiting(game, size=2) for _ in range(3)]
    point(game, "1K2")

    slay(game, point(game, "1G6"), point(game, "1E6"))

    came = [squares(game.position, game.model(tag)) for tag in minis if game.model(tag)]
    assert len(came) == 2
    assert all(sum(came) >> game.at(name) & 1 for name in ("1G6", "1E6"))


@pytest.mark.rule("SD-150", "SD-R73")
def test_a_mini_boss_displaces_nobody_and_comes_as_near_as_fits():
    game = arena()
    mini, fallen = waiting(game, size=2), point(game, "1G6")
    point(game, "1K2")

    game.activate().dice("b1").use("melee", fallen).play("1G6", "end")

    assert game.where("H1") == "1G6"
    own = squares(game.position, game.model(mini))
    assert board_of(game.position).distance(1 << game.at("1G6"), own) == 1


@pytest.mark.rule("SD-R73")
def test_the_mini_boss_that_comes_is_drawn_at_random():
    def arrival(seed):
        game = arena(seed=seed)
        for _ in range(2):
            waiting(game)
        point(game, "1K2")
        return slay(game, point(game, "1G6")).events(Spawned)[0].models

    assert len(set(map(arrival, range(6)))) == 2


@pytest.mark.rule("SD-130", "SD-151", "SD-R73")
@pytest.mark.parametrize("destroyed", [True, False])
def test_a_destroyed_mini_boss_returns_and_the_chart_rises_only_with_none_in_the_pool(destroyed):
    game = arena()
    game.real.piles[Deck.TREASURE].deck.cards = []
    mini, first, second = waiting(game), point(game, "1G6"), point(game, "1E6")
    point(game, "1K2")
    slay(game, first)
    assert game.world.might == 0

    slay(game, *([mini] if destroyed else []), second)

    assert (game.where(mini), game.world.might) == ("1E6" if destroyed else "1G6", 1)


@pytest.mark.rule("SD-152")
def test_the_last_point_brings_the_boss_and_no_mini_boss():
    game = arena()
    waiting(game)
    boss = waiting(game, "boss")

    slay(game, point(game, "1G6"))

    assert [model.id for model in game.world.monsters] == [boss]
    assert (game.where(boss), game.world.might) == ("1G6", 0)


@pytest.mark.rule("SD-152", "SD-R73")
def test_when_the_last_points_fall_together_only_one_brings_the_boss():
    game = arena()
    arrivals = {waiting(game), waiting(game, "boss")}

    slay(game, point(game, "1G6"), point(game, "1E6"))

    assert {model.id for model in game.world.monsters} == arrivals
    assert {game.where(tag) for tag in arrivals} == {"1G6", "1E6"}


@pytest.mark.rule("SD-153")
@pytest.mark.parametrize("rank", ["mini-boss", "boss"])
def test_an_arrival_first_acts_in_the_next_consul_turn(rank):
    game = given()
    great, recruit = waiting(game, rank), game.monster(None, move=0)
    game.monster("1A1", move=0)
    point(game, "1F3", spawns={game.real.roster[recruit]: 1})
    if rank == "mini-boss":
        point(game, "1K2")
    game.command("spawn", "move")
    game.consul()
    assert game.where(great) == "1F3"
    game.command("move")

    game.consul()

    assert [moved.model for moved in game.events(Moved)] == [great]
