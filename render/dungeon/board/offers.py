"""A panel's choices, as squares in reach, foes to attack and letters to plant."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from render.dungeon.board.trail import in_party
from render.dungeon.board.window import Place, place_of
from render.kit.painter import Mark, Subject
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import AnyQuestion
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import (
    ActionChoice,
    Cure,
    MoveChoice,
    MoveGoal,
    Placement,
    Spot,
    Victims,
)
from rules.dungeon.model.events import Moved, Used
from rules.dungeon.model.world import Model, World, pet_tag
from rules.dungeon.play.combat.control import ForceWhere
from rules.dungeon.play.combat.exploring import ScatterTrap
from rules.dungeon.play.combat.standing import PlaceKey, SquareQuestion
from rules.dungeon.play.consul.commands import AimArea
from rules.dungeon.play.consul.turn import WhichFoe
from rules.dungeon.play.heroes.activation import PetTiming
from rules.dungeon.play.heroes.basics import Conjure
from rules.dungeon.play.heroes.leaps import FreeMove
from rules.dungeon.play.power_up import ChooseMiniBoss


class Focus(NamedTuple):
    """What a question is about, where that is not the acting model's next move."""

    heading: str
    model: str = ""
    outline: str = ""
    """What the outlined squares mean."""
    newcomers: dict[str, str] | None = None
    """By letter, the tags of those that could come onto the map."""


class Offers(NamedTuple):
    lead: Model | None
    """The model that the question is about, or the acting one, or else the viewer's Hero."""
    reach: frozenset[Place]
    foes: frozenset[Place]
    letters: dict[Place, list[str]]
    focus: Focus | None = None
    sought: frozenset[Place] = frozenset()
    """What the lettered moves are heading for."""
    stands: tuple[Place, ...] = ()
    """Where the lettered actions are taken from."""


def everything(position: Position) -> dict[str, Place]:
    world = position.world
    found = {tag: Place(at) for tag, at in world.chests.items()}
    found |= {tag: Place(token.at) for tag, token in world.tokens.items()}
    found |= {tag: Place(trap.squares[0]) for tag, trap in world.traps.items() if trap.squares}
    return found | {tag: place_of(position, model) for tag, model in world.models.items()}


def _led_to(mark: Mark, choice: Choice | None, where: Mapping[str, Place]) -> Place | None:
    match choice:
        case MoveChoice(at=at) | Spot(at=at) | Placement(squares=[at, *_]):
            return Place(at)
        case ActionChoice(aim=aim) if aim.target in where:
            return where[aim.target]
        case Cure(model=tag) | Victims(models=[*_, tag]):
            return where.get(tag)
        # The forecast of End, say, goes on to what others do, which is not where it leads.
        case Pick(name=name) if choice != picks.GO_ON:
            return where.get(name)
    for event in mark.events:
        if isinstance(event, Used) and event.targets:
            return where.get(event.targets[0])
    moves = [event for event in mark.events if isinstance(event, Moved)]
    return Place(moves[-1].path[-1]) if moves else None


def _question(subject: Subject[World]) -> AnyQuestion | None:
    return next(iter(subject.view.masked.open_questions()), None) if subject.choices else None


def _focus(subject: Subject[World]) -> Focus | None:
    match _question(subject):
        case SquareQuestion(model=tag) | FreeMove(model=tag):
            return Focus("pick its square", tag, "it can stand")
        case ForceWhere(model=tag):
            return Focus("pick where it goes", tag, "you can send it")
        case Conjure():
            return Focus("Place your pet", outline="it can appear")
        case PlaceKey():
            return Focus("Drop the key", outline="it can drop")
        case ScatterTrap():
            return Focus("Scatter the trap", outline="it can lie")
        case AimArea(model=tag):
            return Focus("pick its aim", tag)
        case PetTiming(seat=seat):
            return Focus("now or later?", pet_tag(seat))
        case WhichFoe():
            return Focus("Which is next?")
        case ChooseMiniBoss():
            lettered = zip(subject.marks, subject.choices, strict=False)
            pool = {m.tag: c.key for m, c in lettered if m.tag and c != picks.BY_LOT}
            return Focus("Pick the mini-boss", outline="it arrives", newcomers=pool)
    return None


def offers_in(position: Position, subject: Subject[World]) -> Offers:
    world, seat, choices = position.world, subject.view.seat, subject.choices
    lead, where = world.actor or (None if seat is None else world.hero(seat)), everything(position)
    if focus := _focus(subject):
        lead = world.models.get(focus.model)
    size = where[lead.id].size if lead else 1
    steps = (c for c in choices if isinstance(c, MoveChoice) and c.why is MoveGoal.SQUARE)
    reach = {Place(choice.at, size) for choice in steps if not choice.runs}
    reach |= {Place(c.at, size if focus else 1) for c in choices if isinstance(c, Spot)}
    if isinstance(question := _question(subject), ChooseMiniBoss):
        reach.add(Place(question.at))
    actions = (choice for choice in choices if isinstance(choice, ActionChoice))
    attacked = (c.aim.target for c in actions if position.pack.actions[c.action].offensive)
    foes = {where[tag] for tag in attacked if tag in where and not in_party(tag)}
    letters = defaultdict[Place, list[str]](list)
    for n, mark in enumerate(subject.marks):
        if mark.tag and (place := _led_to(mark, choices[n] if n < len(choices) else None, where)):
            stays = lead and place.at == lead.at
            letters[Place(place.at, size) if stays else place].append(mark.tag)
    lettered = [c for m, c in zip(subject.marks, choices, strict=False) if m.tag]
    moves = (choice for choice in lettered if isinstance(choice, MoveChoice))
    sought = frozenset(where[move.subject] for move in moves if move.subject in where)
    stands = tuple(Place(c.at, size) for c in lettered if isinstance(c, ActionChoice))
    return Offers(lead, frozenset(reach), frozenset(foes), dict(letters), focus, sought, stands)
