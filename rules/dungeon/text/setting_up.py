"""A Chosen set-up in words: its questions and choices, and how far it has got."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.engine.choices import Choice
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import Label, Passage, Phrases, by_kind, short_names
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Cards, Joint, Split, Spot, TileSide
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Group, Rank
from rules.dungeon.model.world import Plan, index_of
from rules.dungeon.play.chosen import places
from rules.dungeon.play.chosen.cards import PickCards
from rules.dungeon.play.chosen.decision import SetUpQuestion, plan_of
from rules.dungeon.play.chosen.tiles import JoinTile, PickTile
from rules.dungeon.text import cards
from rules.dungeon.text.naming import called, plural, sentence


class GroupWords(NamedTuple):
    name: str
    question: str


class StepWords(NamedTuple):
    task: str
    by_bot: str
    """What the bot can be left to do."""


GROUPS = {
    Group.BOSS: GroupWords("boss", "Which boss do you face at the end?"),
    Group.MINI_BOSSES: GroupWords(
        "mini-bosses", "Which mini-bosses come when spawning points fall?"
    ),
    Group.POINTS: GroupWords("spawning points", "Which spawning points are in the dungeon?"),
    Group.CREEPS: GroupWords("creeps", "Which creeps can explore cards bring?"),
    Group.TREASURES: GroupWords(
        "bosses' treasures", "Which of the bosses' treasures can chests hold?"
    ),
    Group.BOOTY: GroupWords("boo booty", "Which boo booty can jump out of chests?"),
    Group.WONDERS: GroupWords("wonders", "Which wonders can chests hold?"),
}
STEPS: dict[type, StepWords] = {
    PickTile: StepWords("pick a tile", "lay the tiles"),
    JoinTile: StepWords("join a tile on", "join it on"),
    places.PickStartTile: StepWords("pick where to start", "place the party"),
    places.PlaceStart: StepWords("place the start marker", "place the party"),
    places.PlaceFriend: StepWords("place a figure", "pick the square"),
    places.PlacePoint: StepWords("place the spawning points", "place them all"),
    places.PlaceChest: StepWords("place the chests", "place the chests"),
    places.SplitGangs: StepWords("divide the gangs", "divide them"),
    places.PlaceFirstMonster: StepWords("place the monsters", "place this group"),
}
FIXED: dict[Choice, tuple[str, list[str]]] = {
    picks.REST_BY_BOT: ("Let the bot do the rest", ["bot rest", "rest"]),
    picks.HAND_OVER: ("Let a teammate decide", ["teammate"]),
    picks.ENOUGH: ("No more", ["no more", "enough"]),
}
SIDES = {(1, 0): "east", (0, 1): "south", (-1, 0): "west", (0, -1): "north"}


def _counted(pack: Pack, kinds: Iterable[str]) -> str:
    names = Counter(map(pack.name, kinds)).items()
    return listed([name if n == 1 else f"{n} {plural(name)}" for name, n in names])


def task(position: Position, question: SetUpQuestion) -> str:
    match question:
        case PickCards(group=group):
            return f"pick the {GROUPS[group].name}"
        case places.PlaceFriend(model=tag):
            return f"place {called(position, tag)}"
        case places.PlaceFirstMonster(monsters=[tag, *_]):
            return f"place {called(position, tag)}"
    return by_kind(STEPS, question).task


def _cards_question(position: Position, question: PickCards) -> str:
    asked, (fewest, most) = GROUPS[question.group].question, question.limits(position)
    if most == 1:
        return asked
    amount = f"{fewest} to {most}" if fewest else f"up to {most}"
    amount = f"{fewest} or more" if most is None else str(most) if most == fewest else amount
    picked = _counted(position.pack, plan_of(position).cards[question.group])
    return f"{asked} Pick {amount}." + (f" So far: {picked}." if picked else "")


def _figure_question(position: Position, tag: str, kind: str) -> str:
    large = position.pack.models[kind].size > 1
    hint = " It covers four squares: pick the top left one." if large else ""
    return f"Where does {called(position, tag)} stand?{hint}"


def question_text(position: Position, question: SetUpQuestion) -> str:
    world = position.world
    match question:
        case PickCards():
            return _cards_question(position, question)
        case PickTile():
            return f"Which is tile {len(world.laid) + 1} of {len(world.heroes)}, and which side up?"
        case JoinTile(tile=tile):
            return f"Where does {position.pack.name(tile)} go? A die then turns or flips it."
        case places.PlaceStart(tile=tile):
            return f"Where on tile {tile + 1} is the start marker? The Heroes stand round it."
        case places.PlaceFriend(model=tag, kind=kind):
            return _figure_question(position, tag, kind)
        case places.PlacePoint():
            return (
                f"Which tile has the spawning point {called(position, question.point(position))}?"
            )
        case places.PlaceChest(tile=tile):
            return f"Where is the chest of tile {tile + 1}?"
        case places.SplitGangs(twins=(twin, _)):
            return f"How do the two {plural(position.pack.name(world.roster[twin]))} share gangs?"
        case places.PlaceFirstMonster(monsters=[tag, *_]):
            return _figure_question(position, tag, world.roster[tag])
    return "On which tile does the party start?"


def _cards_label(pack: Pack, question: PickCards, choice: Cards) -> str:
    name = pack.name(choice.card)
    if question.group is Group.CREEPS:
        return f"One {name}" if choice.copies == 1 else f"All {choice.copies} {plural(name)}"
    return name if choice.copies == 1 else f"{name}, a pair"


def _shares(position: Position, question: places.SplitGangs, split: Split) -> list[tuple[str, str]]:
    """Each twin's tile, and its monsters."""
    shares = []
    for twin, kinds in zip(question.twins, split.halves, strict=True):
        point = position.world.models[twin]
        spawns = position.pack.models[point.kind].spawns
        monsters = _counted(position.pack, (kind for kind in kinds for _ in range(spawns[kind])))
        shares.append((f"tile {board_of(position).tile_of(point.at) + 1}", monsters or "nothing"))
    return shares


def label(position: Position, question: SetUpQuestion, choice: Choice) -> Label:
    pack = position.pack
    match question, choice:
        case _ if choice in FIXED:
            text, _ = FIXED[choice]
            return Label(text, prominent=True)
        case _ if choice == picks.BY_BOT:
            deed = "pick" if isinstance(question, PickCards) else by_kind(STEPS, question).by_bot
            return Label(f"Let the bot {deed}", prominent=True)
        case PickCards(), Cards():
            return Label(_cards_label(pack, question, choice), capital(GROUPS[question.group].name))
        case _, TileSide(tile=tile, flipped=flipped):
            return Label(f"{pack.name(tile)}, {'back' if flipped else 'front'}", "Tiles")
        case _, Joint(column=column, row=row, beside=tile):
            laid = position.world.laid[tile]
            side = SIDES[column - laid.column, row - laid.row]
            return Label(f"{side.title()} of tile {tile + 1}", "Places")
        case places.SplitGangs(), Split():
            tile, monsters = _shares(position, question, choice)[0]
            return Label(capital(f"{tile}: {monsters}"))
        case _, Spot(at=at, name=name):
            return Label(name, f"Squares of tile {board_of(position).tile_of(at) + 1}")
    return Label(capital(called(position, choice.key)), "Tiles")


def phrases(position: Position, question: SetUpQuestion, choice: Choice) -> Phrases:
    if choice in FIXED:
        _, typed = FIXED[choice]
        return Phrases(typed)
    if choice == picks.BY_BOT:
        return Phrases(["bot"])
    if isinstance(question, PickCards) and question.group is not Group.CREEPS:
        assert isinstance(choice, Cards)
        return Phrases(short_names(position.pack.name(choice.card)))
    return Phrases()


def _card(pack: Pack, key: str) -> str:
    if gear := pack.gear.get(key):
        return sentence([cards.perks_text(pack, gear.perks)])
    model = pack.models[key]
    if model.rank is Rank.POINT:
        return f"Spawns {_counted(pack, Counter(model.spawns).elements())}."
    if model.grants:
        return f"A pet. For its master: {cards.perks_text(pack, model.grants)}."
    return model.about or cards.numbers_line(model)


def _from_party(position: Position, at: int) -> str:
    away = board_of(position).distance(1 << position.world.start, 1 << at)
    return f"{count(away, 'square')} from the start."


def forecast_line(position: Position, question: SetUpQuestion, choice: Choice) -> str:
    world, board = position.world, board_of(position)
    match question, choice:
        case _ if choice == picks.REST_BY_BOT:
            return "You see the whole dungeon before you enter."
        case _ if choice in (*FIXED, picks.BY_BOT):
            return ""
        case _, Cards(card=card):
            return _card(position.pack, card)
        case _, TileSide(tile=tile, flipped=flipped):
            signs = position.pack.tiles[tile].side(flipped=flipped).signs.values()
            found = [t.name.lower() for t in position.pack.terrain.values() if t.sign in signs]
            return sentence(found or ["open ground"])
        case _, Joint(column=column, row=row):
            touched = sum((column + x, row + y) in board.places for x, y in SIDES)
            return f"Joins {count(touched, 'tile')}: more monsters wake." if touched > 1 else ""
        case places.SplitGangs(), Split():
            return sentence(_shares(position, question, choice)[1], ": ")
        case places.PlaceStart() | places.PlaceFriend(), Spot(at=at):
            away = board.distance(1 << board.spawns[board.tile_of(at)], 1 << at)
            return f"{count(away, 'square')} from where monsters spawn."
        case _, Spot(at=at):
            return _from_party(position, at)
        case places.PlacePoint(), _ if index_of(choice.key) in world.explored:
            return "The party starts there."
    return ""


def picked(pack: Pack, plan: Plan) -> Iterator[Passage]:
    for group, kinds in plan.cards.items():
        if kinds:
            yield Passage(capital(GROUPS[group].name), f"{_counted(pack, kinds)}.")


def progress(position: Position) -> str:
    world = position.world
    if not world.roster:
        return "The party is picking the monsters and treasures."
    if len(world.laid) < len(world.heroes):
        return f"The party has laid {len(world.laid)} of {len(world.heroes)} tiles."
    return "The tiles are laid, and the figures are being placed."
