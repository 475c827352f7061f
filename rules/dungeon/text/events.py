"""Events, told: a Hero's action by action, and the Consul's as a digest."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rules.core.engine.events import Event
from rules.core.text.grammar import capital, count, listed
from rules.dungeon.model import events as ev
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import Basic, Rank, Status, Verb
from rules.dungeon.model.world import Table, hero_tag
from rules.dungeon.text import cards, naming
from rules.dungeon.text.naming import called

MIGHT = ("+1 ARM", "+1 STR", "+1 ARM", "+1 STR")
QUIET_TARGETS = (Basic.SCAVENGE, Basic.EXPLORE, Basic.DISARM)


def roll_line(table: Table, rolled: ev.Rolled) -> str:
    foe = f" from {called(table, rolled.foe)}" if rolled.foe else ""
    action = "attack" if rolled.action == Basic.MELEE else table.pack.name(rolled.action)
    dice = " ".join(map(naming.die, rolled.dice))
    result = f"{rolled.stars} against {rolled.needed}: {'held' if rolled.won else 'hit'}"
    return f"{called(table, rolled.model)}, {action}{foe}: {dice} = {result}"


def _names(table: Table, tags: Sequence[str]) -> str:
    """Monsters are counted by kind, if there are several."""
    kinds = Counter(table.world.roster[tag] for tag in tags if tag in table.world.roster)
    if len(tags) <= 3 or sum(kinds.values()) < len(tags):
        return listed([called(table, tag) for tag in tags])
    return listed([f"{n} {table.pack.name(kind)}" for kind, n in kinds.items()])


def outcome(table: Table, event: Event) -> str:
    """What an action led to, as a clause."""
    match event:
        case ev.Rolled(purpose=ev.Purpose.DEFENSE):
            return f"{called(table, event.model)} {'holds' if event.won else 'is hit'}"
        case ev.Rolled():
            dice = "".join(map(naming.die, event.dice))
            return f"{dice} = {event.stars}" + f", short of {event.needed}" * (not event.won)
        case ev.Wounded(model=model, wounds=wounds, cause=cause, instead_of=elite):
            why = f" for {elite}" if elite else f" from {cause.title()}" * cause.isalpha()
            return f"{called(table, model)} takes {count(wounds, 'wound')}{why}"
        case ev.Destroyed(model=model, kind=kind):
            name = called(table, model) if model[0] == "H" else f"{model} {table.pack.name(kind)}"
            return f"☠️ {name} is destroyed"
        case ev.Afflicted(model=model, status=status):
            return f"{called(table, model)} suffers {status.title()}"
        case ev.Healed(model=model, wounds=wounds, statuses=statuses):
            shed = [count(wounds, "wound")] * bool(wounds) + [s.title() for s in statuses]
            return f"{called(table, model)} sheds {listed(shed)}"
        case ev.Moved(forced=True):
            return (
                f"{called(table, event.model)} is moved to {board_of(table).name(event.path[-1])}"
            )
        case ev.PotionGained(seat=seat):
            return f"{naming.hero(table, seat)} gains a potion"
        case ev.Shifted(model=model, kind=kind):
            name = model if model[0] == "M" else called(table, model)
            return f"{name} becomes {table.pack.name(kind)}"
        case ev.Discarded(cards=lost, seat=int(seat)):
            return f"{naming.hero(table, seat)} loses {listed([*map(table.pack.name, lost)])}"
    return _find(table, event)


def _find(table: Table, event: Event) -> str:
    match event:
        case ev.Dropped(find=find, at=at):
            return f"a {naming.FINDS[find]} drops at {board_of(table).name(at)}"
        case ev.Scavenged(find=find):
            return f"the party has the {naming.FINDS[find]}"
        case ev.TrapDisarmed(card=card):
            return f"the {table.pack.name(card)} is gone"
        case ev.PotionRefused(owner=owner):
            return f"{naming.hero(table, owner)} keeps their potion"
    return ""


def _deed(table: Table, event: Event) -> str:
    pack = table.pack
    match event:
        case ev.Moved(model=model, path=path, forced=False):
            return f"{called(table, model)} moves to {board_of(table).name(path[-1])}"
        case ev.Used(model=model, action=action, owner=int(owner)):
            whose = f"{naming.hero(table, owner)}'s " * (hero_tag(owner) != model)
            verb = "throws" if pack.actions[action].offensive else "drinks"
            return f"{called(table, model)} {verb} {whose}{pack.name(action)}"
        case ev.Used(model=model, action=action, targets=targets):
            others = [tag for tag in targets if tag != model and action not in QUIET_TARGETS]
            return (
                f"{called(table, model)}: {pack.name(action)}"
                + f" on {_names(table, others)}" * bool(others)
            )
        case ev.StoodUp(model=model):
            return f"{called(table, model)} stands up"
        case ev.CoinSpent(seat=seat, revived=revived):
            verb = "revives" if revived else "restores"
            return f"🪙 A princess coin {verb} {naming.hero(table, seat)}"
    return ""


def news(table: Table, event: Event) -> str:
    pack = table.pack
    match event:
        case ev.DungeonBuilt():
            tiles, monsters = len(table.world.laid), len(table.world.monsters)
            return f"The dungeon stands: {count(tiles, 'tile')}, and {count(monsters, 'monster')}"
        case ev.Explored(tile=tile, card=card):
            text = cards.explore_text(pack, pack.explore[card]).removesuffix(".")
            return f"🧭 Tile {tile + 1}, {pack.name(card)}: {text}"
        case ev.TrapFired(card=card):
            return f"⚠️ The {pack.name(card)} fires"
        case ev.Spawned(models=models, point=point):
            if point:
                return f"{called(table, point)} spawns {_names(table, models) or 'nothing'}"
            great = any(
                t in table.world.roster
                and pack.models[table.world.roster[t]].rank in (Rank.BOSS, Rank.MINI_BOSS)
                for t in models
            )
            return f"{'👹 ' * great}{_names(table, models)} appear{'s' * (len(models) == 1)}"
        case ev.Drew(cards=drawn) if drawn:
            return f"🎁 Into the backpack: {listed([*map(pack.name, drawn)])}"
        case ev.Equipped(seat=seat, card=card):
            return f"{naming.hero(table, seat)} takes {pack.name(card)}"
        case ev.Discarded(cards=dropped, seat=None):
            return f"Discarded: {listed([*map(pack.name, dropped)])}"
        case ev.MightRose(step=step, status=status):
            gain = f"now inflict {status.title()}" if status else f"gain {MIGHT[step - 1]}"
            return f"💪 Mighty Monsters: elites and minions {gain}"
        case ev.Ended(won=won):
            return (
                "🏆 The boss has fallen, and the Heroes win" if won else "The last Hero has fallen"
            )
    return ""


def _in_detail(table: Table, events: Sequence[Event]) -> list[str]:
    lines: list[list[str]] = []
    for event, following in zip(events, [*events[1:], None], strict=True):
        killed = isinstance(event, ev.Wounded) and isinstance(following, ev.Destroyed)
        if opening := _deed(table, event) or news(table, event):
            lines.append([opening])
        elif (clause := outcome(table, event)) and not killed:
            lines += [[]] * (not lines)
            lines[-1].append(clause)
    return [f"{capital('; '.join(line))}." for line in lines]


def _suffered(table: Table, events: Sequence[Event], tag: str) -> str:
    own = [event for event in events if getattr(event, "model", None) == tag]
    attacks = [r for r in own if isinstance(r, ev.Rolled) and r.purpose is ev.Purpose.DEFENSE]
    hits = [rolled.foe for rolled in attacks if not rolled.won]
    foes = listed(
        [foe if foe in table.world.roster else called(table, foe) for foe in dict.fromkeys(hits)]
    )
    parts = [f"blocked {len(attacks) - len(hits)} of {len(attacks)}"] * bool(attacks)
    parts += [f"hit by {foes}"] * bool(hits)
    wounds = sum(event.wounds for event in own if isinstance(event, ev.Wounded))
    parts += [count(wounds, "wound")] * bool(wounds)
    parts += dict.fromkeys(event.status.title() for event in own if isinstance(event, ev.Afflicted))
    parts += (f"drank {table.pack.name(u.action)}" for u in own if isinstance(u, ev.Used))
    lost = (
        d
        for d in events
        if isinstance(d, ev.Discarded) and d.seat is not None and hero_tag(d.seat) == tag
    )
    parts += (f"lost {table.pack.name(card)}" for each in lost for card in each.cards)
    if pushed := [event for event in own if isinstance(event, ev.Moved)]:
        parts.append(f"moved to {board_of(table).name(pushed[-1].path[-1])}")
    parts += ["☠️ destroyed"] * any(isinstance(event, ev.Destroyed) for event in own)
    return f"{called(table, tag)}: {', '.join(parts)}." if parts else ""


def _digest(table: Table, events: Sequence[Event]) -> list[str]:
    pack, lines = table.pack, []
    drawn = [event.card for event in events if isinstance(event, ev.CommandDrawn)]
    if drawn or isinstance(events[0], ev.ConsulBegan):
        card = (
            f"{pack.name(drawn[-1])} ({cards.command_line(pack.commands[drawn[-1]])})"
            if drawn
            else "Spawn"
        )
        lines.append(f"😈 The Consul: {card}.")
    moved = {m.model for m in events if isinstance(m, ev.Moved) and m.model[0] == "M"}
    used = [u for u in events if isinstance(u, ev.Used) and u.model[0] == "M"]
    users = {u.action: u.model for u in reversed(used) if u.action != Basic.MELEE}
    uniques = [f"{user} used {pack.name(action)}" for action, user in reversed(users.items())]
    doings = [f"{count(len(moved), 'monster')} moved"] * bool(moved) + uniques
    rolled = any(isinstance(event, ev.Rolled) for event in events)
    lines += [f"{capital('; '.join(doings))}."] * bool(doings)
    lines += ["Every roll is under More."] * rolled
    party = sorted({tag for event in events if (tag := getattr(event, "model", " "))[0] in "HP"})
    lines += filter(None, (_suffered(table, events, tag) for tag in party))
    for event in events:
        about_foe = getattr(event, "model", "M")[0] in "MS"
        telling = isinstance(event, ev.Destroyed | ev.Shifted | ev.Dropped) or (
            isinstance(event, ev.Wounded) and event.cause in (Verb.SPAWN, Status.FIRE)
        )
        if line := news(table, event) or outcome(table, event) * (about_foe and telling):
            lines.append(f"{capital(line)}.")
    return lines


def tell(table: Table, events: Sequence[Event]) -> list[str]:
    """Events that begin in the middle of a Consul turn are told in detail."""
    turns, sides = 0, []
    for event in events:
        turns += isinstance(event, ev.ConsulBegan) or (
            isinstance(event, ev.HeroesBegan) and turns % 2
        )
        sides.append(turns)
    lines = []
    for side, group in groupby(zip(sides, events, strict=True), key=lambda pair: pair[0]):
        lines += (_digest if side % 2 else _in_detail)(table, [event for _, event in group])
    return lines
