"""Two ways to play Super Dungeon by reading the panel."""

from tests.e2e.amulet_player import outlooks
from tests.e2e.server import asked, labels_of, move_menus_of, moves_of

END = "End turn"


def entries(panel):
    """Each choice with what it will do, be it a lettered button or an entry in a menu."""
    listed = move_menus_of(panel)
    found = {option.label: option.description or "" for m in listed for option in m.options}
    return found | {label[3:]: said for label, said in outlooks(panel).items()}


async def take(user, panel, label):
    for button in labels_of(panel):
        if label in (button, button[3:]):
            return await user.press(panel, button if button == label else button[:2])
    each = ((m, o) for m in move_menus_of(panel) for o in m.options if o.label == label)
    return await user.select(panel, *next(each))


async def fight(user, panel):
    """Whatever the panel offers first, but that it goes on when it is warned."""
    if "Go on" in entries(panel):
        return await take(user, panel, "Go on")
    if "Finish" in labels_of(panel):
        return await user.press(panel, "Finish")
    if moves_of(panel):
        return await user.press(panel, moves_of(panel)[0].label[:2])
    return await take(user, panel, next(iter(entries(panel))))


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
