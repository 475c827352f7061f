"""Someone who plays Amulet by reading the panel, and heeds its warnings."""

import re

from tests.e2e.server import asked, labels_of, menus_of, text_of

WARNING = "⚠️"


def menu(panel, start):
    return next((m for m in menus_of(panel) if m.placeholder.startswith(start)), None)


def outlooks(panel):
    """The lettered choices, each with what it says that it will do."""
    found = re.findall(r"^\*\*([A-L\d]+: .*)\*\*(?:\n→ (.*))?", text_of(panel), re.MULTILINE)
    return dict(found)


async def lay_all(user, panel):
    """Each token in turn over the first square offered."""
    while squares := menu(panel, "Lay "):
        panel = await user.choose(panel, squares.options[0].label)
    return panel


async def answer(user, panel, rng):
    if any(label.startswith("Finish") for label in labels_of(panel)) or menu(panel, "Lay "):
        return await user.press(await lay_all(user, panel), "Finish")
    if choices := outlooks(panel):
        detours = "Trade", "Pay the toll", "Dungeon"
        plain = {
            label: said for label, said in choices.items() if not label[3:].startswith(detours)
        } or choices
        safe = [label for label, said in plain.items() if WARNING not in said] or list(plain)
        urgent = [label for label, said in plain.items() if "must be clear" in said]
        safe += [label for label in safe if "Fight:" in plain[label]] * 3
        wanted = urgent or (safe if "Where do you go" in asked(panel) else safe[:1])
        return await user.press(panel, rng.choice(wanted)[:2])
    return await user.choose(panel, menus_of(panel)[0].options[0].label)


async def play_turn(server, user, rng):
    """From the post until the panel asks nothing more, or asks for the next move."""
    taps, questions = user.taps, []
    panel = await user.open_panel()
    while (question := asked(panel)) and not (
        questions and re.search("Where do you go|Hunt", question)
    ):
        questions.append(question)
        panel = await answer(user, panel, rng)
    return questions, user.taps - taps


def called(server):
    """Those whom the last post names as having something to do."""
    lines = [line for line in server.last().content.splitlines() if "your turn to" in line]
    return [user for line in lines for user in server.users if f"<@{user.id}>" in line]
