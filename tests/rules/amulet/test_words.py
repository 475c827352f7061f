"""Posts, endings and the glossary, as someone who knows no rules reads them."""

import re
from statistics import median

import pytest
from msgspec.structs import replace

from rules.amulet.game import Amulet
from rules.amulet.model import events as ev
from rules.amulet.model.terms import Ending, Gem, Phase, Place, Wear
from rules.amulet.text.account import happenings, tell
from rules.amulet.text.gist import gist
from rules.core.computer.playout import play, random_play
from rules.core.effort import Strength
from rules.core.engine.events import Record, events_of, known_to
from rules.core.text.words import Caution
from tests.rules.amulet.given import WIN, plain
from tests.rules.amulet.scenes import effect, holding, team
from tests.rules.kit import NAMES

GAME = Amulet.builtin()
ANN, BEN, CY = NAMES[:3]


def told(game, how="highlights"):
    records = known_to(game.records, None)
    return getattr(game.game.words, how)(game.view(), records, NAMES[: len(game.real.players)])


def ending(game):
    names = NAMES[: len(game.real.players)]
    return game.game.words.ending(game.view(), game.outcome, known_to(game.records, None), names)


def test_a_fight_names_its_monster_and_the_whole_account_adds_the_tokens():
    game = plain()
    game.arm("club", "###", "heart")
    game.monster("imp", "X.X/2.$", points=4)
    game.start().fight("lair", "club", layout=WIN)

    assert told(game)[:2] == [
        f"{ANN} went to the Lair and attacked the Imp with the weapon Club.",
        f"{ANN} beat the Imp: +4 Power, +1 coin, −1 health, +1 XP. {ANN}'s Club now needs repair.",
    ]
    assert "with Club, taking 2 wounds and healing 1:" in told(game, "events")[1]


def test_a_fight_says_what_durability_did():
    game = holding("durability")
    game.arm("club", "###")
    game.monster("imp", "X.X/...")
    game.start().fight("lair", "club", layout=f"{WIN} keep=club")

    assert told(game)[1].endswith(". Durability kept one weapon from needing repair.")


def test_wounds_beyond_the_last_health_are_not_told_as_healing():
    game = plain()
    game.arm("club")
    game.monster("imp", "X.X/222")
    game.player().health = 2
    game.start().fight("lair", "club", layout=WIN)

    assert "taking 6 wounds, and keeps the trophy" in told(game, "events")[1]
    assert told(game)[1].count("their last 2 health lost") == 1
    assert f"{ANN} was knocked out, lost half their coins (2) and 5 Power" in told(game)[2]


def test_a_kill_with_a_knockout_is_told_as_a_trophy_with_its_true_sum():
    game = plain()
    game.arm("club")
    game.legend("wyrm", "X.X/222")
    game.start().fight("dungeon", "club", layout=WIN)

    assert "keeps the trophy though knocked out: +12 Power (+7 after the knockout)" in told(game)[1]
    assert game.game.tallies(game.view())[0] == 7


@pytest.mark.parametrize(
    ("power", "seal", "cost", "posted", "worn"),
    [
        (
            "weapon-seal",
            "seal.axe",
            "damages your Axe",
            "(the seal damages the Axe)",
            "Club and Axe now need",
        ),
        (
            "coin-seal",
            "coin-seal",
            "costs you 2 coins",
            ", 2 coins paid for the seal",
            "Club now needs",
        ),
        (
            "blood-seal",
            "blood-seal",
            "takes 2 of that health",
            "(including 2 health paid for the seal)",
            "Club now needs",
        ),
    ],
)
def test_a_seals_price_is_in_the_preview_and_in_the_post(power, seal, cost, posted, worn):
    game, layout = plain(), f"club@1,1,0 {seal}@3,2,0"
    game.arm("club")
    game.arm("axe")
    game.teach(game.tile("gift", power, amount=2))
    game.monster("imp", "X../..X")
    game.start().play("lair").attack("club")

    assert "a seal" in game.game.words.cards["gift"].text
    spoils, _, price = game.says(layout).partition(" Covering a 🎯 with a seal ")
    assert (price, "coin" in spoils) == (f"{cost}.", False), "the price is told once"
    assert f"{posted}. {ANN}'s {worn} repair." in told(game.play(layout))[1]


@pytest.mark.parametrize(
    ("layout", "why"),
    [
        ("club@1,1,0 pick@3,1,0", "gems (one for each gem icon laid)."),
        ("club@1,1,0 pick@2,1,0", "gems (one for each gem icon laid, even with no kill)."),
        ("club@1,1,0", "gem (a gem icon pays even with no kill)."),
    ],
)
def test_gems_that_the_card_does_not_explain_are_explained(layout, why):
    game = plain()
    game.arm("club", "#", "gem")
    game.arm("pick", "#", "gem")
    game.monster("imp", "X.X/..G")
    game.start().play("lair").attack("club", "pick")

    assert game.says(layout).endswith(why)
    assert why in told(game.play(layout))[1]


def test_a_monster_is_not_said_to_return_to_a_place_where_it_never_was():
    game = plain()
    returning = {"timing": "returning", "harm": "coins", "victims": "east", "place": "lair"}
    game.monster("hound", at=Place.ESTATE, effect=returning)

    assert told(game.night())[1].endswith("It now waits at the Lair.")


def test_gains_in_a_row_are_added_up():
    game = plain()
    game.arm("club", "#", "xp")
    game.quest("errand")
    game.start().play("castle")

    assert game.says(WIN).count("XP") == 1
    assert "(2 weak spots left); gained 2 XP" in told(game.play(WIN))[0]


def test_each_attack_by_night_is_told_with_its_own_victims_even_without_causes():
    game = plain(3)
    game.monster("thief", effect=effect("coins", 2))
    game.monster("wolf", effect=effect(victims="east"), points=5)
    game.player(2).coins = 1
    game.night()
    game.records = [Record(record.event, record.audience) for record in game.records]

    assert told(game)[1:3] == [
        f"The Thief attacked everyone: {ANN} and {BEN} each lost 2 coins; {CY} lost 1 coin.",
        "The Wolf attacked the east bank, and harmed nobody.",
    ]


def test_a_night_says_why_monsters_attack_and_why_some_lose_nothing():
    game = plain()
    game.monster("thief", effect=effect("coins", 2))
    game.player(1).coins = 0
    game.night()

    assert told(game)[:2] == [
        "🌙 Night falls, when unfought monsters attack.",
        f"The Thief attacked everyone: {ANN} lost 2 coins; the rest had none.",
    ]


def test_the_line_over_the_map_tells_the_latest_news_and_none_of_an_earlier_round():
    position = GAME.position(GAME.view(GAME.setup([None] * 2, {}, 1).state, None))
    move, dawn = ev.Moved(0, Place.LAIR, Place.FAIR, 1), ev.Dawned(2, ("one", "two"))

    assert gist(position, [move, dawn], NAMES) == "Dawn brought 2 new monsters"
    assert gist(position, [dawn, move], NAMES) == f"Just now: {ANN} went to the Fair"
    evening = ev.PhaseBegan(Phase.EVENING)
    assert gist(position, [move, evening], NAMES) == f"This morning: {ANN} went to the Fair"


def test_a_post_says_what_a_new_ability_or_potion_does_and_what_made_a_repair():
    position = GAME.position(GAME.view(GAME.setup([None] * 2, {}, 1).state, None))
    tile = next(key for key, each in GAME.pack.tiles.items() if each.name == "Whetstone")
    studied = [ev.Studied(0, tile, 1, unlocked=True)]
    repair = [ev.Changed(0, tile, coins=-2), ev.Repaired(0, ("whip",))]

    def post(events):
        return tell(position, events, NAMES, brief=True)[0]

    assert "you may repair one weapon for 2 coins" in post(studied)
    assert gist(position, studied, NAMES) == f"Just now: {ANN} unlocked Whetstone"
    assert "Use one more ready weapon" in post([ev.Bought(0, ("agility",), 4)])
    assert post(repair) == f"{ANN} paid 2 coins to repair 1 weapon with the ability Whetstone."


def test_a_post_says_which_gems_made_a_set_what_xp_is_held_and_spent_and_who_helped():
    sets = spent = allies = 0
    for decision in play(GAME, [Strength.QUICK] * 2, {}, 1):
        view = GAME.view(decision.result.state, None)
        events = events_of(known_to(decision.result.records, None))
        post = " ".join(tell(GAME.position(view), events, NAMES, brief=True))
        standings = "\n".join(GAME.words.standings(view, NAMES[:2]))
        for name, player in zip(NAMES, view.world.players, strict=False):
            assert (f"{name} {player.xp}" in standings.partition("XP")[2]) == (player.xp > 0)
        for event in events:
            if isinstance(event, ev.GemPlaced) and event.points:
                sets += 1
                assert re.search(rf"gem set \([^)]*\d {event.gem}|\d gem sets", post)
            elif isinstance(event, ev.Studied) and event.unlocked:
                spent += 1
                assert re.search(r"spent \d+ XP", post)
            elif isinstance(event, ev.Fought):
                helped = any(each.item in GAME.pack.allies for each in event.laid)
                allies += helped
                assert ("A local" in post) == helped
    assert min(sets, spent, allies) > 0


def test_those_awaited_together_are_never_told_that_they_hold_up_play():
    several = 0
    for decision in random_play(GAME, 3, {}, 1):
        tasks = GAME.tasks(GAME.view(decision.result.state, None), NAMES[:3]).values()
        several += len(tasks) > 1
        assert len(tasks) == 1 or not any("play waits for this" in task for task in tasks)
    assert several


def test_a_fighter_is_called_to_their_own_monster_and_told_of_real_damage():
    calls = damaged = 0
    for decision in random_play(GAME, 3, {}, 1):
        view = GAME.view(decision.result.state, None)
        players, events = view.world.players, events_of(known_to(decision.result.records, None))
        for task in GAME.tasks(view, NAMES[:3]).values():
            if "fighting the" in task:
                calls += 1
                assert any(GAME.pack.name(p.fight.monster) in task for p in players if p.fight)
        if not any(isinstance(event, ev.Repaired) for event in events):
            post = " ".join(tell(GAME.position(view), events, NAMES, brief=True))
            worn = {GAME.pack.name(key) for p in players for key in p.having(Wear.DAMAGED)}
            for named in re.findall(r"'s ([^.:]+) now needs? repair", post):
                damaged += 1
                assert set(re.split(", | and ", named)) <= worn
    assert calls
    assert damaged


@pytest.mark.parametrize("seed", range(3))
def test_power_and_health_change_only_by_what_is_told_and_no_task_names_anyone(seed):
    names, changes = ("Xena", "Yuri", "Zoe"), 0  # Some monsters are named for colours.
    for decision in random_play(GAME, 3, {}, seed):
        before, after = GAME.view(decision.before, None), GAME.view(decision.result.state, None)
        if after.world.ending or before.world.undrafted:
            continue
        events = events_of(known_to(decision.result.records, None))
        said = " ".join(each.brief for each in happenings(GAME.position(after), events, names))
        gains = sum(map(int, re.findall(r"(?:\+|scored )(\d+) Power", said)))
        losses = sum(map(int, re.findall(r"(\d+) Power, and woke", said)))
        assert sum(GAME.tallies(after)) - sum(GAME.tallies(before)) == gains - losses
        changes += gains + losses
        if [p.health for p in before.world.players] != [p.health for p in after.world.players]:
            assert "health" in said or "healed" in said or "Consciousness" in said
        tasks = GAME.tasks(after, names).values()
        assert not any(name in task for task in tasks for name in names)
    assert changes


def test_leftovers_add_power_only_at_the_final_count():
    game = plain()
    game.player().coins = 10

    def standing():
        return game.game.words.standings(game.view(), NAMES[:2])[0]

    game.start()
    assert standing().startswith(f"Power (score): {ANN} 0,")
    assert (
        "would add 2 Power at the end, making 2"
        in game.game.words.hand(game.view(0), NAMES[:2])[0].text
    )
    ended = plain()
    ended.player().coins = 10
    assert ended.game.tallies(ended.finish().view())[0] == 2


def test_a_teams_score_sheet_counts_deeds_and_not_power():
    game = team(lifted="a", kept=[1])
    game.player().coins = 50

    scores = game.finish().outcome.scores
    assert [(score.seat, score.total) for score in scores] == [(1, 1), (0, 0)]


def test_a_post_leaves_out_where_a_gem_went():
    game = plain()
    game.monster("imp", at=Place.VILLAGE)
    assert (
        game.start().says("village") == "Banish 1 monster for its 🔴 red gem (a set then lacks 2)."
    )
    game.play("village")

    assert "slot" in told(game, "events")[0]
    banished = "banished the monster Imp from the Village"
    assert told(game) == [f"{ANN} went to the Village and {banished}; gained a 🔴 red gem."]


@pytest.mark.parametrize(
    ("coins", "gems", "why"),
    [
        (10, [], f"2 Power, to {ANN}'s 1."),
        (0, [Gem.RED], f"Level with {ANN} on 1 Power; more gems, 1 to 0."),
        (6, [], f"Level with {ANN} on 1 Power and on gems; more coins, 6 to 5."),
    ],
)
def test_a_contest_ends_with_the_winner_and_what_decided_it(coins, gems, why):
    game = plain()
    game.player().coins, game.player(1).coins, game.player(1).loose = 5, coins, gems

    assert ending(game.finish())[:2] == [f"{BEN} wins!", why]


def test_a_team_is_told_what_it_lost_to_and_how_far_it_came():
    game = team(lifted="a", kept=[0])
    game.finish()

    lines = ending(game)
    assert lines[0] == (
        f"The team loses: time ran out with Omen B not lifted, and no Oath fulfilled by {BEN}."
    )
    assert "0 of 9 legends beaten, 1 of 2 Oaths fulfilled" in lines[1]


@pytest.mark.parametrize(
    ("kept", "opening"),
    [
        ([0], f"{ANN} wins! All three Omens are lifted, but {BEN} fulfilled no Oath."),
        ([], "Everyone loses: the Omens were lifted before anyone had fulfilled an Oath."),
    ],
)
def test_hidden_oaths_end_with_who_kept_theirs(kept, opening):
    assert " ".join(ending(team(mode="hidden", lifted="ab", kept=kept).finish())).startswith(
        opening
    )


def test_every_defeat_has_its_own_reason():
    game, reasons = team(1, "solo").finish(), set()
    defeats = set(Ending) - {Ending.SCORED, Ending.WON}
    for game.real.ending in defeats:
        reasons.add(ending(game)[0])

    assert len(reasons) == len(defeats)
    assert all(reason.startswith(f"{ANN} loses: ") for reason in reasons)


def test_one_of_a_thing_is_singular():
    pack = GAME.pack
    game = Amulet(
        replace(
            pack,
            omens={key: replace(omen, number=(1,) * 5) for key, omen in pack.omens.items()},
            oaths={key: replace(oath, amount=1) for key, oath in pack.oaths.items()},
            tiles={key: replace(tile, amount=1) for key, tile in pack.tiles.items()},
        )
    )
    state = game.setup([None], {"mode": "solo"}, 0).state
    state.world.legends.cards = [next(iter(pack.legends))]
    view, words = game.view(state, 0), game.words
    said = [tell(view, NAMES[:1]) for tell in (words.standings, words.board, words.details)]
    said += [words.welcome(view, NAMES), words.cards, game.options()]

    assert (
        re.findall(
            r"(?<![\d/])(?<!number )1 (?:more |Amulet |gem |level II )?[a-z]+[^s\W]s\b", str(said)
        )
        == []
    )


def test_the_signs_of_a_card_and_of_its_tokens_are_in_the_glossary():
    grids = "".join(card.text for card in GAME.words.cards.values())
    signs = set(re.findall(r"[■-◿🎯🩸💥🪙💎🛡]", grids))

    assert len(signs) == 10
    assert signs <= {term[0] for term in GAME.words.reference().terms}


def test_useless_and_harmful_moves_are_told_apart():
    game = plain()
    game.damaged("club")
    game.monster("imp")
    game.start()

    def caution(key):
        return game.game.words.caution(game.view(0), game.forecast(key))

    assert [caution(key) for key in ("fair", "estate", "castle", "lair")] == [
        None,
        Caution.USELESS,
        Caution.USELESS,
        Caution.HARMFUL,
    ]


def test_the_place_of_a_secret_oath_is_not_useless_to_its_holder():
    game = team(mode="hidden")
    game.oath("gift", place="fair", price={"coins": 2})

    assert game.game.words.caution(game.start().view(0), game.forecast("fair")) is None


@pytest.mark.parametrize(("players", "mode"), [(2, "competitive"), (1, "solo")])
def test_the_featured_choices_are_few_distinct_and_of_use(players, mode):
    kinds = set()
    for decision in random_play(GAME, players, {"mode": mode}, 1):
        view = GAME.view(decision.before, decision.seat)
        prompt = next(p for p in GAME.prompts(decision.before) if p.id == decision.answer.prompt)
        featured = GAME.featured(view, prompt)
        kinds |= {type(choice) for choice in featured}

        assert len(set(featured)) == len(featured) <= 6
        for forecast in GAME.forecasts(view, prompt, [choice.key for choice in featured]):
            assert GAME.words.caution(view, forecast) is not Caution.USELESS
    assert len(kinds) >= 2


def test_a_locations_repairs_are_a_limit():
    assert GAME.words.cards["fair"].text.startswith("Repair up to 3 weapons")


def test_a_choice_of_weapons_is_in_plain_words_and_warns_of_the_wear():
    game = plain()
    game.arm("club", "###", "heart")
    game.monster("imp", "X.X/2.$")
    prompt = game.start().play("lair").prompt()
    armed = next(choice for choice in prompt.choices if getattr(choice, "weapons", ()))

    assert "damaged until repaired" in game.game.words.question(game.view(), prompt, NAMES)
    assert "Covers up to 3 squares, +1 health; your ally, the Warrior, covers" in game.says(
        armed.key
    )
    assert GAME.words.cards["crook"].brief.startswith(
        "4 squares in an L, the one marked □ cannot cover a weak"
    )


@pytest.mark.parametrize(("players", "mode"), [(5, "competitive"), (5, "cooperative")])
def test_a_typical_post_leaves_half_of_its_500_characters_for_the_pings(players, mode):
    names, lengths = ("Ann", "Bo", "Cy", "Dee", "Eve"), []
    for decision in random_play(GAME, players, {"mode": mode}, 1):
        view, records = GAME.view(decision.result.state, None), decision.result.records
        if decision.result.frames:
            told = GAME.words.highlights(view, known_to(records, None), names)
            lengths.append(len(" ".join([*told, *GAME.words.standings(view, names)])))
    assert median(lengths) < 250
