"""Typed moves at positions built for the purpose: squares, targets, forms and several seats."""

import pytest

from bot.input.lettering import lettered, tags
from bot.input.typed_moves import completions, resolve
from bot.table.transaction.errors import Denied
from bot.ui.refusals import explain
from rules.amulet.model.terms import Place
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.terms import Find
from tests.bot.input.typists import table_at
from tests.rules.amulet.given import position as valley
from tests.rules.amulet.scenes import team
from tests.rules.dungeon.given import given as dungeon
from tests.rules.dungeon.party import chest, point, token
from tests.rules.gargoyles.given import asking, given


class Typist:
    """The person who holds these seats."""

    def __init__(self, game, *seats, names=("Red", "Blue", "Green")):
        seats = seats or (0,)
        owners = [1 if seat in seats else seat + 2 for seat in range(len(names))]
        self.table = table_at(game.game, game.state, names, owners)
        self.prompts = [prompt for prompt in self.table.prompts() if prompt.seat in seats]

    def offer(self, text):
        return resolve(self.table, self.prompts, text)

    def plays(self, text):
        return self.offer(text).plain

    def refusal(self, text):
        with pytest.raises(Denied) as denied:
            self.offer(text)
        return explain(denied.value)

    def suggested(self, text):
        return [offer.label for offer in completions(self.table, self.prompts, text)]


@pytest.fixture
def delver():
    """At the edge of tile 1, with a bomb to throw and one monster that only the bomb reaches."""
    game = dungeon(tiles=2)
    game.tile(structure="K4", chasm="K8")
    game.define("actions", "fire-bomb", name="Fire Bomb", cost=1, offensive=True, range=4)
    game.hero(at="1L6", potions=["fire-bomb"])
    game.hero(1, at="1K6")
    game.real.heroes[0].potions = 1
    game.real.chests["C1"] = game.at("1J5")
    game.monster("1C6", "imp", hearts=1)
    return Typist(game.activate())


@pytest.mark.parametrize("text", ["2b7", "2 B7", "go 2b7", "move to 2b7", "b7"])
def test_a_square_can_be_typed_in_several_ways(delver, text):
    assert delver.plays(text) == "2B7"


@pytest.mark.parametrize(("text", "meanings"), [("f6", "1F6 or 2F6"), ("c1", "2C1 or the chest")])
def test_a_square_needs_its_tile_where_it_could_mean_two_things(delver, text, meanings):
    assert delver.refusal(text) == f"That could mean {meanings}. Say which."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1k6", "1K6 is occupied by "),
        ("k6", "1K6 is occupied by "),
        ("1c6", "1C6 is occupied by Imp."),
        ("1j5", "1J5 is occupied by the chest."),
        ("1l6", "You are already on 1L6."),
        ("1k4", "1K4 is a solid structure."),
        ("1k8", "1K8 is a chasm."),
        ("1a1", "1A1 is out of reach: you have 6 movement left."),
        ("3a1", "There is no square 3A1."),
        ("1m1", "There is no square 1M1."),
        ("1a13", "There is no square 1A13."),
    ],
)
def test_a_square_that_cannot_be_gone_to_is_refused_with_the_reason(delver, text, reason):
    assert delver.refusal(text).startswith(reason)
    assert delver.suggested(text) == []


@pytest.mark.parametrize("text", ["m1", "imp", "attack m1", "fire m1", "bomb", "use imp", "fir"])
def test_a_potion_is_thrown_only_by_its_whole_name(delver, text):
    delver.refusal(text)

    offer = delver.offer("fire bomb m1")
    (deed,) = [choice for choice in offer.prompt.choices if choice.key == offer.key]
    assert isinstance(deed, ActionChoice)
    assert (deed.action, deed.aim.target) == ("fire-bomb", "M1")


def test_an_attack_with_no_target_named_never_falls_on_an_ally():
    typist = Typist(given("ann:A4 bob:A1 coldstone:B4:blue"))

    assert "If you mean “Attack Coldstone”" in typist.refusal("attack")
    assert typist.plays("att coldstone") == "Attack Coldstone"


def test_what_the_text_would_play_is_suggested_first(delver):
    assert delver.suggested("b7")[0] == "2B7"
    assert {"2B1", "2B10"} <= set(delver.suggested("2b"))


def test_a_typed_share_out_has_to_settle_every_card():
    game = dungeon()
    game.real.backpack = ["oak-wand", "short-sword"]
    typist = Typist(game.activate().play("end"))

    for text in ("card=oak-wand", "oak-wand=1", "yes"):
        assert "controls on your panel" in typist.refusal(text)
    assert typist.offer("oak-wand=1 short-sword=2").key == "oak-wand=1 short-sword=2"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("e4", "E4 is occupied by Xanatos."),
        ("d4", "You are already on D4."),
        ("l11", "L11 is out of reach: it takes 4 actions, and you have 3."),
        ("m1", "There is no square M1. The city runs from A1 to L12."),
        ("2f4", "There is no square 2F4. The city runs from A1 to L12."),
    ],
)
def test_a_city_square_is_refused_with_the_reason(text, reason):
    assert Typist(given("ann:D4 bob:A1 xanatos:E4")).refusal(text) == reason


def test_a_figures_name_alone_neither_moves_nor_plays_a_card():
    typist = Typist(given("ann:D4 bob:A1", hands={"ann": "study"}))

    for text in ("bob", "demona", "play", "turn", "hand", "stud", "heroes"):
        typist.refusal(text)
    assert typist.plays("go bob") == "Go to Bob"
    assert typist.plays("study") == "Play Study"


def test_out_of_turn_an_optional_choice_is_taken_only_by_its_own_word():
    typist = Typist(given("ann:D4 bob:A1", tokens={"bob": 1}), 1)

    for text in ("a", "1", "b2", "end"):
        assert typist.refusal(text).startswith("It is not your turn.")
    for text in ("token", "my hand", "spe"):
        assert typist.refusal(text).startswith("Nothing was played.")
    assert typist.plays("spend") == "Spend a skill token"


def test_with_two_seats_asked_a_label_needs_its_seat_and_only_one_list_has_letters():
    game = given(
        "ann:D4 bob:A1 cat:A2 xanatos:E4",
        hands={"bob": "cover", "cat": "cover"},
        villains="jet",
        orders=asking("defend", "bob", "cat"),
    ).play("end")
    typist = Typist(game, 1, 2)

    assert typist.refusal("cover") == "That could mean Blue: Cover or Green: Cover. Say which."
    for text, seat in {"b": 1, "blue cover": 1, "green: pass": 2}.items():
        assert typist.offer(text).prompt.seat == seat
    table = typist.table
    signs = [tags(table, p, lettered(table.game, table.view(p.seat), p)) for p in typist.prompts]
    assert [[*each.values()] for each in signs] == [["A", "B"], ["1", "2"]]


def test_a_seat_whose_name_is_an_emoji_can_be_named():
    typist = Typist(given("ann:D4 bob:A1"), 0, 1, names=("Red", "🐉"))

    assert typist.offer("🐉: Show my hand to the heroes").prompt.seat == 1


@pytest.mark.parametrize("text", ["page=hints", "held=club", "club", "done", "no", "a"])
def test_a_fight_is_handed_in_only_by_a_typed_layout(text):
    game = valley()
    game.arm("club")
    game.monster("imp")
    typist = Typist(game.start().play("lair").attack("club"))

    assert "controls on your panel" in typist.refusal(text)
    assert typist.offer("club@1,1,0").key == "club@1,1,0"


def test_a_trade_is_offered_only_in_its_own_notation():
    game = team()
    game.player(1).place = Place.FAIR
    typist = Typist(game.start().play("fair", "trade:1"))

    assert "controls on your panel" in typist.refusal("2")
    assert typist.offer("Give:2").key == "Give:2"


def test_words_in_another_order_are_another_choice():
    game = valley()
    game.player().loose = ["red"]
    game.player().coins = 9
    typist = Typist(game.start().play("fair"))

    assert typist.plays("red for blue") == "🔴 Red for 🔵 Blue"
    assert typist.refusal("blue for red").startswith("None of your choices")
    assert typist.plays("no") == "No thanks"


@pytest.mark.parametrize("text", ["go to the lair", "Lair, please.", "travel to lair"])
def test_a_place_can_be_typed_with_a_verb(text):
    assert Typist(valley().start()).plays(text) == "Lair"


def test_a_purchase_is_just_what_was_named():
    game = valley()
    game.player().coins = 20
    game.real.spells = ["spark", "frost"]
    typist = Typist(game.start().play("shop"))

    assert typist.plays("buy spark") == typist.plays("buy a spark") == "Spark"
    assert typist.plays("buy frost and spark") == typist.plays("spark frost") == "Spark and Frost"
    for text in ("buy", "don't buy spark", "buy spark spark"):
        typist.refusal(text)


def hunter(*gems):
    game = valley()
    for weapon in ("bow", "spear", "club"):
        game.arm(weapon)
    for gem in gems:
        game.monster(f"{gem}-imp", gem=gem)
    return Typist(game.start().play("lair"))


@pytest.mark.parametrize(
    "text", ["spear and bow", "bow spear", "red spear bow", "attack red with the spear and bow"]
)
def test_weapons_can_be_named_in_any_order(text):
    assert hunter("red").plays(text) == "Bow + Spear"


def test_of_two_monsters_one_has_to_be_named():
    typist = hunter("red", "blue")

    assert typist.plays("red spear bow") == "🔴 Red monster, 3 Power: Bow + Spear"
    assert typist.refusal("spear and bow").startswith("That could mean")
    assert "Nearest: " in typist.refusal("green spear bow")


@pytest.mark.parametrize("verb", ["glide", "go to", "walk", "run to", "fly", "please move to"])
def test_any_verb_of_going_moves_in_the_city(verb):
    typist = Typist(given("ann:D4 bob:A1 xanatos:E4"))

    assert typist.plays(f"{verb} d5") == "D5"
    assert typist.plays(f"{verb} bob") == "Go to Bob"
    assert typist.refusal(f"{verb} e4") == "E4 is occupied by Xanatos."


@pytest.mark.parametrize("text", ["attack d5", "don't glide d5", "go from d5", "go from bob"])
def test_other_words_before_a_destination_make_no_move(text):
    Typist(given("ann:D4 bob:A1")).refusal(text)


def test_a_hand_is_not_shown_on_one_word():
    typist = Typist(given("ann:D4 bob:A1"), 1)

    assert typist.refusal("show").endswith("type “show hand”.")
    assert typist.plays("show hand") == typist.plays("show my hand") == "Show my hand to the heroes"


def test_my_token_is_not_another_heros():
    typist = Typist(given("ann:D4 bob:A1", tokens={"ann": 1, "bob": 1}))

    assert typist.plays("use my token") == "Use my skill token"


def test_a_players_name_is_never_filler():
    typist = Typist(given("ann:D4 bob:A1", tokens={"bob": 1}), 0, 1, names=("An", "Blue"))

    typist.refusal("an spend")
    assert typist.plays("blue spend") == "Spend a skill token"


def test_attack_means_the_plain_attack_although_an_ally_has_a_bomb():
    game = dungeon()
    game.define("actions", "fire-bomb", name="Fire Bomb", cost=1, offensive=True, range=4)
    game.hero(at="1F6")
    game.hero(1, at="1F7", potions=["fire-bomb"])
    game.real.heroes[1].potions = 1
    game.monster("1E6", "imp", hearts=1)
    typist = Typist(game.activate())

    for text in ("attack m1", "attack the imp", "m1 attack"):
        assert typist.plays(text) == "Melee Attack: Imp"
    assert typist.plays("attack m1 with fire bomb").startswith("Use Fire Bomb from")


def test_an_activation_can_be_called_a_turn(delver):
    assert delver.plays("end my turn") == delver.plays("end activation") == "End turn"
    delver.refusal("my turn")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("attack m2", "Melee Attack: Imp 2"),
        ("attack imp 2", "Melee Attack: Imp 2"),
        ("Melee Attack: M1 Imp", "Melee Attack: Imp 1"),
        ("attack s1", "Melee Attack: Pit (spawning point)"),
        ("attack the pit", "Melee Attack: Pit (spawning point)"),
        ("go beside s1", "Go beside Pit (spawning point)"),
        ("smash c1", "Smash Chest at 1H8"),
        ("smash chest", "Smash Chest at 1H8"),
        ("scavenge t1", "Scavenge: the princess coin"),
        ("scavenge coin", "Scavenge: the princess coin"),
    ],
)
def test_a_target_is_typed_by_its_name_or_by_its_tag(text, label):
    game = dungeon()
    game.hero(at="1F6")
    game.monster("1E6", "imp", hearts=1)
    game.monster("1G6", "imp")
    point(game, "1F3", kind="pit")
    chest(game, "1H8")
    token(game, Find.COIN, "1D8")

    assert Typist(game.activate()).plays(text) == label


def drinker(*owners, other="Soup"):
    game = dungeon()
    game.define("actions", "other", name=other, cost=1, affects="augment", heal=1)
    game.define("actions", "rations", name="Dry Rations", cost=1, affects="augment", heal=2)
    for seat in owners:
        game.hero(seat, potions=["rations"])
        game.real.heroes[seat].potions = 1
    game.hero().wounds = 1
    return Typist(game.activate())


@pytest.mark.parametrize("owner", [0, 1])
def test_a_potion_is_drunk_by_a_word_of_its_name(owner):
    typist = drinker(owner)

    assert typist.plays("drink rations").startswith("Drink Dry Rations")
    assert "type “drink rations”" in typist.refusal("rations")


def test_the_name_of_a_potion_that_nobody_has_does_not_drink_a_longer_one():
    assert "If you mean “Drink Dry Rations”" in drinker(0, other="Rations").refusal("drink rations")


def test_of_two_potions_alike_the_owner_is_asked_for():
    assert drinker(0, 1).refusal("drink rations").startswith("That could mean Drink Dry Rations or")
