"""A party model's roll."""

from rules.dungeon.model.dice import COLOURS, Odds, best_die, rerolls, stars_on
from rules.dungeon.model.events import Purpose, Rolled
from rules.dungeon.model.world import Model, Play


def roll(
    run: Play, model: Model, odds: Odds, purpose: Purpose, needed: int, action: str, foe: str = ""
) -> Rolled:
    """Blue dice are rolled first, then red, then green, and then any rerolls in that order."""
    colours, sides = odds.pool.dice, run.pack.faces
    faces = [run.roll(sides[colour]) for colour in colours]
    for die in sorted(rerolls(faces, lucky=odds.lucky, jinxed=odds.jinxed)):
        faces[die] = run.roll(sides[colours[die]])
    stars = odds.pool.stars - (odds.dulled and not faces)
    if odds.dulled and faces:
        del colours[best_die(faces)], faces[best_die(faces)]
    rolled = Rolled(
        model=model.id,
        purpose=purpose,
        dice=tuple(COLOURS[colour] + face for colour, face in zip(colours, faces, strict=True)),
        stars=max(0, stars + sum(map(stars_on, faces))),
        needed=needed,
        action=action,
        foe=foe,
    )
    run.emit(rolled)
    if run.world.consul:
        run.world.rolls.append(rolled)
    return rolled
