"""Above the map: the scenario, the night track and the goals; or how it ended."""

from functools import lru_cache

from PIL import Image

from render.gargoyles.board.layout import GOAL_HEIGHT, GOALS_TOP, HEADLINE, shared_row
from render.gargoyles.board.signs import actions, moon
from render.gargoyles.theme import BLOOD, DARK, DIM, HEART, MAGIC, MARGIN, MOON, REACH, SKY
from render.kit.boxes import box_sprite, draw_box
from render.kit.colours import GOLD, WHITE, mix, readable_on
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.page import WIDTH, Canvas
from render.kit.sprites import Sprite, bearing, blank, corner_of, row, stamp
from render.kit.text import BOLD, PLAIN, Style, label
from rules.core.text.grammar import count
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import SPELL_BONUSES, Goal, Objective, goals
from rules.gargoyles.model.terms import MOONS_TO_DAY, Ending, RuleSet
from rules.gargoyles.text.scenarios import goal_label, goal_progress, hour

_TITLE = Style(Face.TITLE, 36)
_ENDINGS = {
    Ending.VICTORY: "The heroes win",
    Ending.HERO_FELL: "The heroes lose: one has fallen",
    Ending.DISKS_LOST: "The heroes lose the disks",
    Ending.POLICE_FELL: "The heroes lose the police building",
}


@lru_cache(32)
def _night_track(moons: int, spells: int | None) -> Sprite:
    ink = GOLD if moons >= MOONS_TO_DAY else MOON
    parts = [label(hour(moons).capitalize(), ink, PLAIN)]
    parts += [moon(38, risen=place < moons) for place in range(MOONS_TO_DAY)]
    if spells is not None:
        cast = label(f"Spells {spells}/{len(SPELL_BONUSES)}", MAGIC)
        parts.insert(0, row([cast, blank((10, 1))], 0))
    track = row(parts, 6)
    return bearing(Image.new("RGB", track.size, SKY), track)


def _banner(ending: Ending) -> Sprite:
    colour, emblem = (GOLD, "trophy") if ending is Ending.VICTORY else (BLOOD, "skull")
    width, ink = WIDTH - 2 * MARGIN, readable_on(colour)
    sign, words = icon(emblem, 36, ink), label(_ENDINGS[ending], ink, _TITLE, width - 160)
    return bearing(box_sprite((width, 46), colour, colour), row([sign, words, sign], 20))


def plate_progress(goal: Goal, ending: Ending | None) -> str:
    """With what is at stake, while it still is."""
    progress = goal_progress(goal)
    if goal.objective is Objective.TURN_COLDSTONE and goal.met and not ending:
        return "ally until daybreak"
    if ending or not (goal.feared or goal.objective is Objective.DISKS_HOME):
        return progress
    return f"{progress} ({'lose' if goal.feared else 'win'} at {goal.total})"


@lru_cache(maxsize=64)
def _goal_plate(goal: Goal, name: str, progress: str, width: int) -> Sprite:
    colour = HEART if goal.feared else REACH if goal.met else MOON
    ground = mix(BLOOD, DARK, 0.72) if goal.feared else DARK
    sprite = Image.new("RGB", (width, GOAL_HEIGHT), SKY)  # Opaque, which is cheaper to paste.
    draw_box(sprite, (0, 0, *sprite.size), ground, colour if goal.met or goal.feared else DIM, 2)
    stamp(sprite, label(name, WHITE, PLAIN, width - 20), (width / 2, 21))
    stamp(sprite, label(progress, colour, BOLD, width - 20), (width / 2, 56))
    return sprite


def draw_heading(canvas: Canvas, position: Position, energy: int | None, played: str) -> None:
    """The title gives way to the actions left, or to who `played` the turn that is marked."""
    world, pack, aims = position.world, position.pack, goals(position)
    boxes = shared_row(len(aims), GOALS_TOP, GOAL_HEIGHT)
    for goal, (left, top, right, _) in zip(aims, boxes, strict=True):
        name, progress = goal_label(pack, goal), plate_progress(goal, world.ending)
        canvas.paste(_goal_plate(goal, name, progress, right - left), (left, top))
    if world.ending:
        stamp(canvas, _banner(world.ending), (WIDTH / 2, HEADLINE))
        return
    casting = pack.rule_set(world) is RuleSet.TEMPTATION and not played
    spells = len(world.spells) if casting else None
    track = _night_track(len(world.night), spells)
    canvas.paste(track, corner_of(track, (WIDTH - MARGIN - 4, HEADLINE), "rm"))
    room = WIDTH - 2 * MARGIN - track.width - 24
    if played:
        title = label(f"After {pack.name(played)}'s turn", MOON, BOLD, room)
    elif energy is None:
        name = pack.name(world.scenario)
        style = _TITLE if _TITLE.width(name) < room * 1.15 else BOLD
        title = label(name, MOON, style, room)
    else:
        pips = [actions(energy, 36)] if energy else []
        words = label(f"{count(energy, 'action')} left", REACH, Style(size=42))
        title = row([words, *pips], 12)
    stamp(canvas, title, (MARGIN + 4, HEADLINE), "lm")
