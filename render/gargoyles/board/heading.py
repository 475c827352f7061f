"""Above the map: the scenario, the night track and the goals; or how it ended."""

from functools import lru_cache

from PIL import Image

from render.gargoyles.board.layout import GOAL_HEIGHT, GOALS_TOP, HEADLINE, shared_row
from render.gargoyles.board.signs import actions, moon
from render.gargoyles.theme import BLOOD, DARK, DIM, HEART, MAGIC, MARGIN, MIST, MOON, REACH, SLATE
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, WHITE, mix, readable_on
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.pen import Pen
from render.kit.sprites import WIDTH, Sprite, bearing, blank, row, stamp
from render.kit.text import BOLD, Style, label
from rules.core.text.grammar import count
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import SPELL_BONUSES, Goal, goals
from rules.gargoyles.model.terms import MOONS_TO_DAY, Ending, RuleSet
from rules.gargoyles.text.scenarios import goal_label

_TITLE = Style(Face.TITLE, 42)
_ENDINGS = {
    Ending.VICTORY: "The heroes win",
    Ending.HERO_FELL: "The heroes lose: one has fallen",
    Ending.DISKS_LOST: "The heroes lose the disks",
    Ending.POLICE_FELL: "The heroes lose the police building",
}


@lru_cache(64)
def _night_track(moons: int, spells: int | None) -> Sprite:
    due = moons >= MOONS_TO_DAY
    parts = [moon(44, risen=place < moons) for place in range(MOONS_TO_DAY)]
    parts.append(icon("sun", 50, GOLD if due else DIM))
    if due:
        parts.append(label("Day next", GOLD))
    if spells is not None:
        cast = label(f"Spells {spells}/{len(SPELL_BONUSES)}", MAGIC)
        parts.insert(0, row([cast, blank((10, 1))], 0))
    return row(parts, 6)


def _banner(ending: Ending) -> Sprite:
    colour, emblem = (GOLD, "trophy") if ending is Ending.VICTORY else (BLOOD, "skull")
    width, ink = WIDTH - 2 * MARGIN, readable_on(colour)
    sign, words = icon(emblem, 44, ink), label(_ENDINGS[ending], ink, _TITLE, width - 160)
    return bearing(box_sprite((width, 62), colour, colour), row([sign, words, sign], 20))


@lru_cache(maxsize=48)
def _goal_plate(goal: Goal, name: str, width: int) -> Sprite:
    colour = HEART if goal.feared else GOLD if goal.met else REACH
    ground = mix(BLOOD, DARK, 0.72) if goal.feared else DARK
    pen = Pen((width, GOAL_HEIGHT), zoom=2)
    pen.box((0, 0, width, GOAL_HEIGHT), colour if goal.met or goal.feared else DIM, 12)
    pen.box((2, 2, width - 2, GOAL_HEIGHT - 2), ground, 10)
    tally = label(f"{goal.done}/{goal.total}", colour)
    pitch = (width - 36 - BOLD.width(f"{goal.total}/{goal.total}")) / goal.total
    for step in range(goal.total):
        left, shade = 14 + step * pitch, colour if step < goal.done else mix(SLATE, MIST, 0.16)
        pen.box((left, 51, left + pitch * 0.9 - 2, 72), shade, 2)
    sprite = pen.sprite()
    if goal.feared:
        words = row([icon("skull", 34, HEART), label(name, WHITE, BOLD, width - 72)], 10)
    else:
        words = label(name, WHITE, BOLD, width - 28)
    stamp(sprite, words, (14, 25), "lm")
    stamp(sprite, tally, (width - 12, 62), "rm")
    return sprite


def draw_heading(canvas: Image.Image, position: Position, energy: int | None) -> None:
    """With `energy`, the actions left take the title's place, as a key to the squares' costs."""
    world, pack, aims = position.world, position.pack, goals(position)
    boxes = shared_row(len(aims), GOALS_TOP, GOAL_HEIGHT)
    for goal, (left, top, right, _) in zip(aims, boxes, strict=True):
        stamp(canvas, _goal_plate(goal, goal_label(pack, goal), right - left), (left, top), "lt")
    if world.ending:
        stamp(canvas, _banner(world.ending), (WIDTH / 2, HEADLINE - 3))
        return
    spells = len(world.spells) if pack.rule_set(world) is RuleSet.TEMPTATION else None
    track = _night_track(len(world.night), spells)
    stamp(canvas, track, (WIDTH - MARGIN - 4, HEADLINE - 2), "rm")
    room = WIDTH - 2 * MARGIN - track.width - 24
    if energy is None:
        name = pack.name(world.scenario)
        style = _TITLE if _TITLE.width(name) < room * 1.15 else BOLD
        title = label(name, MOON, style, room)
    else:
        pips = [actions(energy, 36)] if energy else []
        words = label(count(energy, "action"), REACH, Style(size=42))
        title = row([words, *pips], 12)
    stamp(canvas, title, (MARGIN + 4, HEADLINE - 2), "lm")
