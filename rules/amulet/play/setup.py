"""The table's options, the opening position, and the draft of characters."""

from collections.abc import Mapping, Sequence

from rules.amulet.model import terms
from rules.amulet.model.bound import Position, Run, Step
from rules.amulet.model.events import Drafted, StoryRead
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Letter, Mode, Wear
from rules.amulet.model.world import Player, World
from rules.amulet.play.locations.quests import post_quest
from rules.amulet.play.questions import Decision
from rules.amulet.play.rounds import Dawn
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Pick
from rules.core.engine.options import SEATING, SHUFFLED, Option, Setting
from rules.core.engine.zones import Zone

MODE = Option(
    "mode",
    "Mode",
    (
        Setting(Mode.COMPETITIVE.value, "Competitive", "2 to 5 players. The most Power wins."),
        Setting(Mode.COOPERATIVE.value, "Cooperative", "Lift three Omens and keep every Oath."),
        Setting(Mode.HIDDEN.value, "Hidden oaths", "Lift the Omens; only Oath-keepers win."),
        Setting(Mode.SOLO.value, "Solo", "One player against the Omens."),
    ),
)
DRAFTED = Setting("drafted", "Drafted", "Picked in turn once the game starts, the leader last.")
CHARACTERS = Option(
    "characters",
    "Characters",
    (Setting("dealt", "Dealt", "At random, unless you pick one here in the lobby."), DRAFTED),
)
COOPERATIVE_ONLY = "Not in competitive play."
EXTRA_LEGENDS = Option(
    "legends",
    "Extra legends",
    tuple(
        Setting(str(n), str(n), f"More to beat, up to six. {COOPERATIVE_ONLY}") for n in range(5)
    ),
)
KEEP = Setting("keep", "Keep it", "It stays, with its danger, until a player lets it go.")
DISCARD = Setting(
    "discard", "Discard it", "Unless a player has asked to decide when it comes to it."
)
OMEN_A = Option("fulfilled", "A fulfilled Omen A", (DISCARD, KEEP))
ON = Setting("on", "On", "The solver offers up to three layouts in fights and quests.")
SUGGEST = Option("suggest", "Suggestions", (Setting("off", "Off", "The puzzle is the game."), ON))


def omen_key(letter: Letter) -> str:
    return f"omen-{letter}"


def _player(pack: Pack, key: str) -> Player:
    character = pack.characters[key]
    weapons = dict.fromkeys(character.weapons, Wear.READY)
    if first := pack.tiles[character.tiles[0]].weapon:
        weapons[first] = Wear.READY
    return Player(key, character.health, weapons, [character.tiles[0]])


def _stock(pack: Pack, players: int, mode: Mode, chance: Chance) -> tuple[list[str], list[str]]:
    spells = []
    for price, wanted in zip(terms.SPELL_PRICES, terms.SPELL_STOCK[players], strict=True):
        shelf = [k for k, s in pack.spells.items() if s.price == price for _ in range(s.copies)]
        spells += chance.shuffled(shelf)[:wanted]
    potions = chance.shuffled([k for k, p in pack.potions.items() for _ in range(p.copies)])
    return spells, potions if mode is Mode.SOLO else potions[: terms.POTIONS_ON_SALE]


def _monsters(pack: Pack, players: int, chance: Chance) -> tuple[list[Zone], dict[str, Zone]]:
    decks, faces = [Zone("level-1"), Zone("level-2")], dict[str, Zone]()
    for key, monster in pack.monsters.items():
        if monster.players <= players:
            decks[monster.level - 1].cards.append(back := monster.back.id)
            faces.setdefault(back, Zone(back)).cards.append(key)
    for zone in (*decks, *faces.values()):
        chance.shuffle(zone.cards)
    return decks, faces


def _read_omens(world: World, pack: Pack, options: Mapping[str, str], chance: Chance) -> None:
    world.story = chance.pick(list(pack.stories))
    world.omens = {letter: pack.omen(letter, int(options[omen_key(letter)])) for letter in Letter}
    world.keep_omen = options[OMEN_A.key] == KEEP.key and world.mode is not Mode.HIDDEN
    printed = pack.omens[world.omens[Letter.B]].number[len(world.players) - 1]
    world.legends_to_beat = min(printed + int(options[EXTRA_LEGENDS.key]), len(pack.legends))
    legends = world.legends.cards
    world.legends_left_out.cards = legends[world.legends_to_beat :]
    del legends[world.legends_to_beat :]
    world.oath_deck.cards = chance.shuffled(list(pack.oaths))


def lay_out(
    pack: Pack, roles: Sequence[str | None], options: Mapping[str, str], chance: Chance
) -> World:
    players, mode = len(roles), Mode(options[MODE.key])
    free = chance.shuffled([key for key in pack.characters if key not in roles])
    decks, faces = _monsters(pack, players, chance)
    spells, potions = _stock(pack, players, mode, chance)
    world = World(
        mode=mode,
        players=[_player(pack, role or free.pop()) for role in roles],
        leader=chance.below(players) if options[SEATING.key] == SHUFFLED.key else 0,
        decks=decks,
        faces=faces,
        legends=Zone("legends", chance.shuffled(list(pack.legends))),
        dungeon=Zone("legends"),
        legends_left_out=Zone("legends"),
        quests=Zone("quests", chance.shuffled(list(pack.quests))),
        upgrades=Zone("upgrades", chance.shuffled([place.value for place in terms.LOCATIONS])),
        spells=spells,
        potions=potions,
        oath_deck=Zone("oaths"),
        suggest=options[SUGGEST.key] == ON.key,
    )
    if options[CHARACTERS.key] == DRAFTED.key:
        world.undrafted = world.turn_order[::-1]
    if world.cooperative:
        _read_omens(world, pack, options, chance)
    return world


class Opening(Step):
    def run(self, run: Run) -> None:
        world = run.world
        if world.story:
            run.emit(StoryRead(world.story, tuple(world.omens.values())))
            for seat, player in enumerate(world.players):
                if world.mode is Mode.HIDDEN:
                    player.secret_oaths.seen_by = [seat]
                    for _ in range(2):
                        run.draw(world.oath_deck, player.secret_oaths)
                else:
                    player.oaths = [run.draw(world.oath_deck) for _ in range(2)]
        post_quest(run)
        run.then(*map(Draft, world.undrafted), Dawn())


class Draft(Decision[Pick]):
    rule = "AM-10"
    moment = "draft"

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        world = position.world
        taken = {p.character for s, p in enumerate(world.players) if s not in world.undrafted}
        return [Pick(key) for key in position.pack.characters if key not in taken]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        world, held = run.world, run.world.players[seat].character
        for other in world.undrafted:
            old = world.players[other]
            if other == seat or old.character == choice.name:
                new = _player(run.pack, choice.name if other == seat else held)
                world.players[other] = new
                new.oaths, new.secret_oaths = old.oaths, old.secret_oaths
        world.undrafted.remove(seat)
        run.emit(Drafted(seat, choice.name))
        run.horizon()
