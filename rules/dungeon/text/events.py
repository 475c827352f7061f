"""Events, told: a Hero's action by action, and the Consul's as a digest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, zip_longest

from rules.core.engine.events import Event
from rules.core.text.grammar import capital, count, listed
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import BOSSES, MIGHT, Ability, Basic, Status, Verb
from rules.dungeon.model.world import PARTY, Piece, hero_tag, piece_of
from rules.dungeon.text import cards, naming
from rules.dungeon.text.naming import called, sentence

MIGHT_GAINS = [f"+1 {attribute.name}" for attribute in MIGHT]
NAMED_CAUSES = (Status.FIRE, Ability.BACKLASH, Verb.SPAWN)
QUIET_TARGETS = (Basic.SCAVENGE, Basic.EXPLORE, Basic.DISARM)


def roll_line(position: Position, rolled: ev.Rolled) -> str:
    foe = f" from {called(position, rolled.foe)}" if rolled.foe else ""
    action = "attack" if rolled.action == Basic.MELEE else position.pack.name(rolled.action)
    dice = " ".join(map(naming.die, rolled.dice))
    result = f"{rolled.stars} against {rolled.needed}: {'held' if rolled.won else 'hit'}"
    return f"{called(position, rolled.model)}, {action}{foe}: {dice} = {result}"


def _names(position: Position, tags: Sequence[str]) -> str:
    """Monsters are counted by kind, if there are several."""
    kinds = Counter(position.world.roster[tag] for tag in tags if tag in position.world.roster)
    if len(tags) <= 3 or sum(kinds.values()) < len(tags):
        return listed([called(position, tag) for tag in tags])
    return listed([f"{n} {position.pack.name(kind)}" for kind, n in kinds.items()])


def _outcome(position: Position, event: Event) -> str:
    """What an action led to, as a clause."""
    match event:
        case ev.Rolled(purpose=ev.Purpose.DEFENSE):
            return f"{called(position, event.model)} {'holds' if event.won else 'is hit'}"
        case ev.Rolled():
            dice = "".join(map(naming.die, event.dice))
            return f"{dice} = {event.stars}" + ("" if event.won else f", short of {event.needed}")
        case ev.Wounded(model=model, wounds=wounds, cause=cause, instead_of=elite):
            why = f" from {cause.title()}" if cause in NAMED_CAUSES else ""
            why = f" for {elite}" if elite else why
            return f"{called(position, model)} takes {count(wounds, 'wound')}{why}"
        case ev.Destroyed(model=model, kind=kind):
            hero = piece_of(model) is Piece.HERO
            name = called(position, model) if hero else f"{model} {position.pack.name(kind)}"
            return f"☠️ {name} is destroyed"
        case ev.Afflicted(model=model, status=status):
            return f"{called(position, model)} suffers {status.title()}"
        case ev.Healed(model=model, wounds=wounds, statuses=statuses):
            shed = [count(wounds, "wound")] if wounds else []
            return f"{called(position, model)} sheds {listed([*shed, *map(str.title, statuses)])}"
        case ev.Moved(model=model, path=path, forced=True):
            return f"{called(position, model)} is moved to {board_of(position).name(path[-1])}"
        case ev.PotionGained(seat=seat):
            return f"{naming.hero(position, seat)} gains a potion"
        case ev.Shifted(model=model, kind=kind):
            name = model if piece_of(model) is Piece.MONSTER else called(position, model)
            return f"{name} becomes {position.pack.name(kind)}"
        case ev.Discarded(cards=lost, seat=int(seat)):
            return f"{naming.hero(position, seat)} loses {listed([*map(position.pack.name, lost)])}"
    return _find(position, event)


def _find(position: Position, event: Event) -> str:
    match event:
        case ev.Dropped(find=find, at=at):
            return f"a {naming.FINDS[find]} drops at {board_of(position).name(at)}"
        case ev.Scavenged(find=find):
            return f"the party has the {naming.FINDS[find]}"
        case ev.TrapDisarmed(card=card):
            return f"the {position.pack.name(card)} is gone"
        case ev.PotionRefused(owner=owner):
            return f"{naming.hero(position, owner)} keeps their potion"
    return ""


def _opening(position: Position, event: Event) -> str:
    pack = position.pack
    match event:
        case ev.Moved(model=model, path=path, forced=False):
            return f"{called(position, model)} moves to {board_of(position).name(path[-1])}"
        case ev.Used(model=model, action=action, owner=int(owner)):
            whose = "" if hero_tag(owner) == model else f"{naming.hero(position, owner)}'s "
            verb = "throws" if pack.actions[action].offensive else "drinks"
            return f"{called(position, model)} {verb} {whose}{pack.name(action)}"
        case ev.Used(model=model, action=action, targets=targets):
            others = [tag for tag in targets if tag != model and action not in QUIET_TARGETS]
            on = f" on {_names(position, others)}" if others else ""
            return f"{called(position, model)}: {pack.name(action)}{on}"
        case ev.StoodUp(model=model):
            return f"{called(position, model)} stands up"
        case ev.CoinSpent(seat=seat, revived=revived):
            verb = "revives" if revived else "restores"
            return f"🪙 A princess coin {verb} {naming.hero(position, seat)}"
    return ""


def _news(position: Position, event: Event) -> str:
    pack = position.pack
    match event:
        case ev.DungeonBuilt():
            tiles, monsters = len(position.world.laid), len(position.world.monsters)
            return f"The dungeon stands: {count(tiles, 'tile')}, and {count(monsters, 'monster')}"
        case ev.Explored(tile=tile, card=card):
            text = capital("; ".join(cards.explore_effects(pack, pack.explore[card])))
            return f"🧭 Tile {tile + 1}, {pack.name(card)}: {text}"
        case ev.TrapFired(card=card):
            return f"⚠️ The {pack.name(card)} fires"
        case ev.Spawned(models=models, point=point):
            if point:
                return f"{called(position, point)} spawns {_names(position, models) or 'nothing'}"
            kinds = filter(None, map(position.world.roster.get, models))
            sign = "👹 " if any(pack.models[kind].rank in BOSSES for kind in kinds) else ""
            return f"{sign}{_names(position, models)} {'appears' if len(models) == 1 else 'appear'}"
        case ev.Drew(cards=drawn) if drawn:
            return f"🎁 Into the backpack: {listed([*map(pack.name, drawn)])}"
        case ev.Equipped(seat=seat, card=card):
            return f"{naming.hero(position, seat)} takes {pack.name(card)}"
        case ev.Discarded(cards=dropped, seat=None):
            return f"Discarded: {listed([*map(pack.name, dropped)])}"
        case ev.MightRose(step=step, status=status):
            gain = f"now inflict {status.title()}" if status else f"gain {MIGHT_GAINS[step - 1]}"
            return f"💪 Mighty Monsters: elites and minions {gain}"
        case ev.Ended(won=True):
            return "🏆 The boss has fallen, and the Heroes win"
        case ev.Ended():
            return "The last Hero has fallen"
    return ""


def _in_detail(position: Position, events: Sequence[Event]) -> list[str]:
    lines: list[list[str]] = [[]]
    for event, following in zip_longest(events, events[1:]):
        killed = isinstance(event, ev.Wounded) and isinstance(following, ev.Destroyed)
        if opening := _opening(position, event) or _news(position, event):
            lines.append([opening])
        elif (clause := _outcome(position, event)) and not killed:
            lines[-1].append(clause)
    return [sentence(line, "; ") for line in lines if line]


def _suffered(position: Position, events: Sequence[Event], tag: str) -> Iterator[str]:
    own = [event for event in events if isinstance(event, ev.ModelEvent) and event.model == tag]
    attacks = [r for r in own if isinstance(r, ev.Rolled) and r.purpose is ev.Purpose.DEFENSE]
    hits = [rolled.foe for rolled in attacks if not rolled.won]
    if attacks:
        yield f"blocked {len(attacks) - len(hits)} of {len(attacks)}"
    if foes := [
        f if f in position.world.roster else called(position, f) for f in dict.fromkeys(hits)
    ]:
        yield f"hit by {listed(foes)}"
    if wounds := sum(event.wounds for event in own if isinstance(event, ev.Wounded)):
        yield count(wounds, "wound")
    yield from dict.fromkeys(e.status.title() for e in own if isinstance(e, ev.Afflicted))
    yield from (f"drank {position.pack.name(u.action)}" for u in own if isinstance(u, ev.Used))
    for event in events:
        if (
            isinstance(event, ev.Discarded)
            and event.seat is not None
            and hero_tag(event.seat) == tag
        ):
            yield from (f"lost {position.pack.name(card)}" for card in event.cards)
    if pushed := [event for event in own if isinstance(event, ev.Moved)]:
        yield f"moved to {board_of(position).name(pushed[-1].path[-1])}"
    if any(isinstance(event, ev.Destroyed) for event in own):
        yield "☠️ destroyed"


def _befell_monsters(event: Event) -> bool:
    match event:
        case ev.Destroyed() | ev.Shifted() | ev.Wounded(cause=Verb.SPAWN | Status.FIRE):
            return piece_of(event.model) not in PARTY
    return isinstance(event, ev.Dropped)


def _digest(position: Position, events: Sequence[Event]) -> Iterator[str]:
    pack, card = position.pack, "Spawn"
    if drawn := [event.card for event in events if isinstance(event, ev.CommandDrawn)]:
        card = f"{pack.name(drawn[-1])} ({cards.command_line(pack.commands[drawn[-1]])})"
    yield f"😈 The Consul: {card}."
    acts = [event for event in events if isinstance(event, ev.ModelEvent)]
    monsters = [event for event in acts if piece_of(event.model) is Piece.MONSTER]
    moved = {event.model for event in monsters if isinstance(event, ev.Moved)}
    used = [u for u in monsters if isinstance(u, ev.Used) and u.action != Basic.MELEE]
    users = {u.action: u.model for u in reversed(used)}
    doings = [f"{count(len(moved), 'monster')} moved"] if moved else []
    doings += (f"{user} used {pack.name(action)}" for action, user in reversed(users.items()))
    if doings:
        yield sentence(doings, "; ")
    if any(isinstance(event, ev.Rolled) for event in events):
        yield "Every roll is under More."
    for tag in sorted({event.model for event in acts if piece_of(event.model) in PARTY}):
        if suffered := ", ".join(_suffered(position, events, tag)):
            yield f"{called(position, tag)}: {suffered}."
    for event in events:
        if line := (_outcome if _befell_monsters(event) else _news)(position, event):
            yield sentence([line])


def tell(position: Position, events: Sequence[Event]) -> list[str]:
    """Events that begin in the middle of a Consul turn are told in detail."""
    turns: list[list[Event]] = [[]]
    for event in events:
        in_consul_turn = len(turns) % 2 == 0
        if isinstance(event, ev.HeroesBegan if in_consul_turn else ev.ConsulBegan):
            turns.append([])
        turns[-1].append(event)
    tellers = zip(cycle([_in_detail, _digest]), turns, strict=False)
    return [line for teller, turn in tellers for line in teller(position, turn)]
