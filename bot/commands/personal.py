"""A person's settings, their notes, and forgetting them."""

from collections.abc import Mapping

import discord
from msgspec.structs import replace

from bot.commands.context import InteractionContext
from bot.commands.suggestions import Suggestions, Text
from bot.input.absences import parse_away
from bot.input.quiet_hours import parse_quiet
from bot.input.time_zones import parse_zone, suggest_zones
from bot.input.times import Ambiguous
from bot.table import queries
from bot.table.management import personal, seating
from bot.table.transaction.errors import Denied
from bot.ui.ids import Control, Press, Verb
from bot.ui.refusals import explain
from bot.ui.screen import Button, Screen, Style
from bot.ui.setup.settings import ALL_BY_DM, BY_DM, HOUR, REMINDERS, SUMMARY, preferences_screen
from storage.values import Preferences

ZONE, QUIET, AWAY = "zone", "quiet", "away"
USUAL_HOUR = 17
ASKED_AGAIN = {
    ZONE: "Which time zone did you mean?",
    QUIET: "Which quiet hours did you mean?",
    AWAY: "Until when are you away?",
}
NO_ZONE = "Times are read as UTC until you set the timezone option."
SUMMARY_ON = "📬 Your daily summary will come here. /settings changes its hour, or turns it off."
DMS_CLOSED = (
    "I cannot send you direct messages, so there is no daily summary. "
    "Allow them from a server that we share, then try again."
)


def _edited(own: Preferences, field: str, text: str, now: float) -> Preferences:
    if field == ZONE:
        return replace(own, zone=parse_zone(text))
    if field == QUIET:
        return replace(own, quiet=parse_quiet(text))
    if field == AWAY:
        return replace(own, away_until=parse_away(text, own.zone or "UTC", now))
    if field == HOUR:
        return own if own.summary_hour is None else replace(own, summary_hour=int(text))
    if text == SUMMARY:
        hour = USUAL_HOUR if own.summary_hour is None else own.summary_hour
        return replace(own, by_dm=True, turns_by_dm=False, summary_hour=hour)
    by_dm = text in (BY_DM, ALL_BY_DM)
    return replace(own, by_dm=by_dm, turns_by_dm=text == ALL_BY_DM, summary_hour=None)


async def _summary_can_arrive(ctx: InteractionContext) -> bool:
    """Finds out now, while there is a way to say so."""
    if (await queries.preferences_of(ctx.tables, ctx.person.id)).summary_hour is None:
        try:
            await ctx.interaction.user.send(SUMMARY_ON, silent=True)
        except discord.Forbidden:
            return False
    return True


async def settings(
    ctx: InteractionContext,
    timezone: Text | None = None,
    quiet_hours: Text | None = None,
    away_until: Text | None = None,
    reminders: str | None = None,
) -> None:
    typed = {ZONE: timezone, QUIET: quiet_hours, AWAY: away_until, REMINDERS: reminders}
    await _save(ctx, typed, {})


def _still_open(message: discord.Message | None, answered: str) -> dict[str, Ambiguous]:
    """The pressed message's other questions, from their buttons."""
    readings: dict[str, list[tuple[str, str]]] = {}
    for item in discord.ui.View.from_message(message, timeout=None).children if message else ():
        if isinstance(item, discord.ui.Button) and (control := Control.parse(item.custom_id or "")):
            field, _, text = control.key.partition("=")
            readings.setdefault(field, []).append((item.label or text, text))
    return {
        field: Ambiguous(question, readings[field])
        for field, question in ASKED_AGAIN.items()
        if field in readings and field != answered
    }


async def pick_reading(ctx: InteractionContext, press: Press) -> None:
    field, _, text = press.key.partition("=")
    text = press.values[0] if press.values else text
    await _save(ctx, {field: text}, _still_open(ctx.interaction.message, field))


async def _save(
    ctx: InteractionContext, typed: Mapping[str, str | None], still_open: Mapping[str, Ambiguous]
) -> None:
    """What is clear is saved, even if another option is not."""
    tables, user_id = ctx.tables, ctx.interaction.user.id
    problems: list[str] = []
    questions = dict(still_open)
    if typed.get(REMINDERS) == SUMMARY and not await _summary_can_arrive(ctx):
        typed = {**typed, REMINDERS: None}
        problems.append(DMS_CLOSED)

    def edit(own: Preferences) -> Preferences:
        for field, text in typed.items():
            try:
                own = own if text is None else _edited(own, field, text, tables.clock())
            except Ambiguous as unclear:
                questions[field] = unclear
            except Denied as denied:
                problems.append(explain(denied))
        return own

    if any(typed.values()):
        own = await personal.change_preferences(tables, user_id, edit)
        ctx.services.summaries.job.run_by(0)
    else:
        own = await queries.preferences_of(tables, user_id)
    if own.zone is None and (own.quiet or typed.get(AWAY) or own.summary_hour is not None):
        problems.append(NO_ZONE)
    summary_at = (await queries.availability(tables, user_id)).next_summary(tables.clock())
    unpinged = summary_at or typed.get(REMINDERS)
    waiting = len(await queries.games_awaiting(tables, user_id)) if unpinged else 0
    await ctx.show(
        preferences_screen(own, tables.clock(), problems, questions, summary_at, waiting)
    )


async def zones(ctx: InteractionContext, text: str) -> Suggestions:
    return suggest_zones(text, ctx.tables.clock())


async def open_notes(ctx: InteractionContext) -> None:
    """A form has to be the first response, so this press is not acknowledged beforehand."""
    table = await ctx.table()
    notes = table.row.seats[table.require_seats(ctx.person)[0]].notes
    save = Control(Verb.SAVE_NOTES, table.id).sent_in(ctx.tables.era)
    form = discord.ui.Modal(title="My notes", custom_id=save)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="notes",
        style=discord.TextStyle.paragraph,
        default=notes or None,
        required=False,
        max_length=seating.LONGEST_NOTES,
    )
    form.add_item(discord.ui.Label(text="Only you see these, on your panel", component=field))
    form.stop()  # As with views: the submission is routed by its id.
    await ctx.interaction.response.send_modal(form)


async def save_notes(ctx: InteractionContext, text: str) -> None:
    await seating.set_notes(ctx.tables, ctx.request, text)
    await ctx.confirm("Your notes are saved." if text.strip() else "Your notes are cleared.")


async def ask_to_forget(ctx: InteractionContext) -> None:
    question = (
        "Erase your id, names, notes, settings, lessons, results and ratings, in every server? "
        "You give up your seats and leagues, which go on without you. This cannot be undone."
    )
    erase = Button("Erase my data", Control(Verb.FORGET), Style.danger)
    await ctx.show(Screen([question], rows=[[erase]]))


async def forget(ctx: InteractionContext) -> None:
    await personal.forget(ctx.tables, ctx.interaction.user.id)
    ctx.services.leagues.job.run_by(0)  # A sign-up post may name them.
    await ctx.confirm("Your data is erased. Messages already in channels belong to the servers.")
