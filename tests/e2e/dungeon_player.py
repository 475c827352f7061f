"""Two ways to play Super Dungeon by reading the panel."""

import re

from tests.e2e.amulet_player import asked, menu, outlooks
from tests.e2e.server import labels_of, menus_of

END = "End activation"
GOAL = r"\((spawning point|boss)\)"


def entries(panel):
    """Each choice with what it will do, be it a lettered button or an entry in a menu."""
    listed = (m for m in menus_of(panel) if not m.placeholder.startswith("Read"))
    found = {option.label: option.description or "" for m in listed for option in m.options}
    return found | {label[3:]: said for label, said in outlooks(panel).items()}


async def take(user, panel, label):
    for button in labels_of(panel):
        if label in (button, button[3:]):
            return await user.press(panel, button if button == label else button[:2])
    each = ((m, o) for m in menus_of(panel) for o in m.options if o.label == label)
    return await user.select(panel, *next(each))


def _worth(label, said):
    odds = sum(map(int, re.findall(r"(\d+)%", said))) / (2 if "2 actions" in said else 1)
    if "Attack" in label or re.search(r"% to (hit|wound|destroy)", said):
        great = re.search(GOAL, label)
        return 0 if "friend" in said or "3 actions" in said else 10 + odds * (1.5 if great else 1)
    if label.startswith(("Scavenge: the princess coin", "Smash Chest")):
        return 70
    if re.match(rf"(Go|Run) (toward|beside) .*{GOAL}", label):
        return 2 if label.startswith("Run toward") else 1
    return 0


async def fight(user, panel):
    """The likeliest attack; or else on toward a spawning point or the boss."""
    offered = entries(panel)
    if "Finish" in labels_of(panel):
        return await user.press(panel, "Finish")
    if END not in (*labels_of(panel), *offered):
        return await take(user, panel, next(iter(offered)))
    if "Stand up for 1 action" in offered:
        return await take(user, panel, "Stand up for 1 action")
    best = max(offered, key=lambda label: _worth(label, offered[label]))
    spent = ": 0 actions" in asked(panel) and menu(panel, "Go to") and best.startswith("Go")
    return await take(user, panel, best if _worth(best, offered[best]) and not spent else END)


async def idle(user, panel):
    """Never lifts a finger."""
    offered = entries(panel)
    return await take(
        user, panel, END if END in (*labels_of(panel), *offered) else next(iter(offered))
    )


async def visit(user, policy):
    """From the post until the panel asks nothing more, or a new round begins. Returns the taps."""
    taps, panel = user.taps, await user.open_panel()
    posts = len(user.server.posts())
    while asked(panel) and len(user.server.posts()) == posts:
        panel = await policy(user, panel)
    return user.taps - taps
