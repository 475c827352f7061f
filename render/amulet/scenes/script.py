"""A turn as scenes: one beat for each thing that mattered, on the map or on a card."""

from collections.abc import Iterator, Sequence

from render.amulet.cards.cloth import medallion
from render.amulet.cards.signs import seat_piece
from render.amulet.scenes.on_a_card import CardStage
from render.amulet.scenes.on_the_map import MapStage, SpriteCache
from render.amulet.scenes.progress import Progress
from render.amulet.theme import BLOOD
from render.kit.captions import fits_caption
from render.kit.scene import Scene
from render.kit.sprites import Sprite
from rules.amulet.model import events as ev
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Phase, Place, Timing
from rules.amulet.text.account import Happening, happenings
from rules.amulet.text.events import news, proviso, verdict
from rules.core.engine.events import Event
from rules.core.text.grammar import listed

_SIGN, _LONGEST_CAPTION = 96, 100
_UNSHOWN = ev.StoryRead, ev.Drafted, ev.LegendsWarning, ev.Ended
_NEEDS_THE_MAP = ev.Moved, ev.Engaged, ev.Attacked, ev.Dawned, ev.PhaseBegan
_OFF_THE_CARD = ev.Studied, ev.GemPlaced, ev.QuestPosted, ev.LegendCame
"""A card has nothing to show of these, and they are not worth a cut to the map."""


def _sign(position: Position, happening: Happening) -> Sprite | None:
    if isinstance(first := happening.events[0], ev.Attacked):
        return medallion(position.pack.monsters[first.monster].icon, _SIGN, BLOOD)
    return None if happening.seat is None else seat_piece(position, happening.seat, _SIGN)


def _attack_caption(
    position: Position, attacked: ev.Attacked, harms: Sequence[Event], names: Sequence[str]
) -> str:
    """Its victims, if their names have room, and where it goes."""
    pack, effect = position.pack, position.pack.monsters[attacked.monster].effect
    hit = dict.fromkeys(
        harm.seat
        for harm in harms
        if isinstance(harm, ev.Damaged)
        or (isinstance(harm, ev.Changed) and harm.cause == attacked.monster)
    )
    home = effect.place if effect.timing is Timing.RETURNING and effect.place else Place.VILLAGE
    goes = "" if attacked.again else f", then goes to the {pack.name(home)}"
    attacks = news(pack, attacked, names)
    named = f"{attacks} {listed([names[seat] for seat in hit])}{goes}"
    return named if hit and len(named) <= _LONGEST_CAPTION else attacks + goes


def _caption(position: Position, happening: Happening, names: Sequence[str]) -> str:
    """What has no room is left to the marks beside the figures, or to a fight's last frame."""
    caption, first = happening.sentence(names), happening.events[0]
    if isinstance(first, ev.Fought) and not fits_caption(caption, _sign(position, happening)):
        return f"{names[first.seat]} {verdict(position.pack, first)}{proviso(first)}"
    if isinstance(first, ev.Attacked) and len(caption) > _LONGEST_CAPTION:
        return _attack_caption(position, first, happening.events[1:], names)
    return caption


def _card_stage(progress: Progress, event: Event, names: Sequence[str]) -> CardStage | None:
    """With the event's tokens laid, if it has any."""
    if not isinstance(event, ev.Fought | ev.QuestWorked):
        return None
    position = progress.position
    earlier = () if isinstance(event, ev.Fought) else position.world.on_quest
    stage = CardStage(position, event, earlier, names, seat_piece(position, event.seat, _SIGN))
    stage.play()
    return stage


def _map_stage(
    progress: Progress,
    event: Event,
    names: Sequence[str],
    present: MapStage | CardStage | None,
    sprites: SpriteCache,
) -> MapStage:
    """Night and Dawn cut to another light."""
    if isinstance(event, ev.Dawned):
        progress.world.phase = Phase.MORNING
    elif event == ev.PhaseBegan(Phase.NIGHT):
        progress.world.phase = Phase.NIGHT
    if isinstance(present, MapStage) and present.phase is progress.world.phase:
        return present
    return MapStage(progress, names, sprites)


def _beat(
    stage: MapStage | CardStage, happening: Happening, position: Position, names: Sequence[str]
) -> None:
    """Laying a quest's tokens has said all that there is to say."""
    if not isinstance(happening.events[0], ev.QuestWorked):
        with stage.scene.beat(_caption(position, happening, names), _sign(position, happening)):
            if isinstance(stage, MapStage):
                stage.play(happening.events, happening.seat)


def script(
    before: Position, after: Position, events: Sequence[Event], names: Sequence[str]
) -> Iterator[Scene]:
    """It changes `before`, which has to be a copy. Routine shows only if there is nothing else."""
    progress = Progress(before, after, events)
    stages: list[MapStage | CardStage] = []
    sprites: SpriteCache = {}
    told = list(happenings(after, events, names))
    all_routine = not any(happening.brief for happening in told)
    for happening in told:
        first, stage = happening.events[0], stages[-1] if stages else None
        shown = (happening.brief or all_routine) and not isinstance(first, _UNSHOWN)
        shown = shown and not (isinstance(stage, CardStage) and isinstance(first, _OFF_THE_CARD))
        if shown and (card := _card_stage(progress, first, names)):
            stage = card
        elif shown and (not isinstance(stage, CardStage) or isinstance(first, _NEEDS_THE_MAP)):
            stage = _map_stage(progress, first, names, stage, sprites)
        if shown and stage:
            if stage not in stages:
                stages.append(stage)
            _beat(stage, happening, after, names)
        if not (shown and isinstance(stage, MapStage)):
            for event in happening.events:
                progress.apply(event)
    return (stage.scene for stage in stages)
