"""Taking a lesson by its visible controls, with the lesson's own file as the answer sheet."""

from fnmatch import fnmatchcase

from bot.ui.ids import Control, Verb
from tests.e2e.server import buttons_of, menus_of


async def tap(user, panel, pattern):
    """The move or the edit with this key, which must be on the page that is open."""
    for button in buttons_of(panel):
        control = Control.parse(button.custom_id)
        if control.verb in (Verb.PICK, Verb.EDIT) and fnmatchcase(control.key, pattern):
            return await user.press(panel, button.label)
    for menu in menus_of(panel):
        if Control.parse(menu.custom_id).verb in (Verb.PICK, Verb.EDIT):
            for option in menu.options:
                if fnmatchcase(option.value, pattern):
                    return await user.select(panel, menu, option)
    raise AssertionError(f"nothing on the panel is {pattern}")


async def panels_of(user, panel, step):
    """Each that follows, as the step is done rightly."""
    for key in step.right if step.goal else step.right[:1]:
        yield (panel := await tap(user, panel, key))
    if step.goal:
        yield await user.press(panel, "Finish")


async def do_steps(user, panel, steps):
    for step in steps:
        *_, panel = [each async for each in panels_of(user, panel, step)]
    return panel
