"""What each scenario's special rules say of themselves."""

from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.scenarios import Goal, Objective
from rules.gargoyles.model.terms import MOONS_TO_DAY, RuleSet, Script

AIMS = {
    RuleSet.REAWAKENING: "Defeat Xanatos and Demona, and win Coldstone over to your side.",
    RuleSet.TEMPTATION: "Take the Grimorum from Demona, free the Enslaved with it, then defeat "
    "her.",
    RuleSet.INFORMATION: "Get all three data disks onto the police building before all are on the "
    "Eyrie.",
    RuleSet.BATTLE: "The heroes win by defeating Xanatos. He wins by getting two of his figures "
    "onto the police building.",
}
SPECIAL_RULES = {
    RuleSet.REAWAKENING: [
        "Coldstone cannot be hurt. A special face in any attack on him wins him over.",
        "Hostile (red), he hunts the nearest hero. Won over (blue), he hunts the nearer villain.",
        "Even when blue he stops next to any hero, so step away to let him go.",
    ],
    RuleSet.TEMPTATION: [
        "Demona takes no damage until the Enslaved is free, but a hit makes her drop the Grimorum.",
        (
            "While a hero holds it, a special face in an attack on the Enslaved adds a token; "
            "three set it free. If the heroes hold all the rest of the ten tokens, spend one first."
        ),
        "The Enslaved hunts the hero nearest to Demona. Bikers keep to the streets.",
        (
            "On a special face, the second spell deals +2 damage, the third 1 to every hero, "
            "and the fourth 2 to each hero next to Demona."
        ),
    ],
    RuleSet.INFORMATION: [
        "Disks cannot be carried. For 1 action, slide one that you are on or next to by a square.",
        "A defeated Xanatos is back on the Eyrie at once, but that Villain Phase is skipped.",
    ],
    RuleSet.BATTLE: [
        (
            "After each hero's actions, the Xanatos player plays one of two cards, "
            "and moves and attacks freely with the figures that it names."
        ),
    ],
}
SCRIPT_TEXTS = {
    Script.COLDSTONE_AT_DAY: "A hostile Coldstone activates; one won over turns hostile again.",
    Script.SPELL: "The next spell: the Enslaved activates, then Demona attacks.",
    Script.STEAL_THE_BOOK: "Demona takes the Grimorum back.",
    Script.DISK_RUN: "Xanatos moves {count} toward the nearest disk, and on reaching it slides it "
    "2 toward the Eyrie.",
    Script.TRACTOR_BEAM: "Of the disks not yet on the Eyrie, the nearest slides {count} toward it.",
}
HOURS = "dusk", "evening", "midnight", "late night", "daybreak next"
"""By the number of moons."""
_OBJECTIVES = {
    Objective.TURN_COLDSTONE: "Win over Coldstone",
    Objective.HOLD_GRIMORUM: "Hold the Grimorum",
    Objective.FREE_ENSLAVED: "Free the Enslaved",
    Objective.DISKS_HOME: "Disks at the police",
    Objective.DISKS_LOST: "Disks on the Eyrie",
    Objective.INTRUDERS: "Enemies at the police",
}


def hour(moons: int) -> str:
    return HOURS[min(moons, MOONS_TO_DAY)]


def goal_label(pack: Pack, goal: Goal) -> str:
    return f"Defeat {pack.name(goal.villain)}" if goal.villain else _OBJECTIVES[goal.objective]


def goal_progress(goal: Goal) -> str:
    if goal.met and not goal.feared and goal.objective is not Objective.DISKS_HOME:
        return "done"
    if goal.villain:
        return f"{goal.total - goal.done} life left"
    return f"{goal.done} of {goal.total}" if goal.total > 1 else "not yet"


def goal_text(pack: Pack, goal: Goal) -> str:
    return f"{goal_label(pack, goal)}: {goal_progress(goal)}"
