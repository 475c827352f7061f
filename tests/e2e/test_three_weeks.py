"""A three-week game on an injected clock: exactly who is pinged, and when.

All times are UTC, in March 2026. The players' quiet hours are then:

    Red    New York  03:00-12:00, and 02:00-11:00 once daylight saving begins on the 8th
    Blue   Berlin    22:00-06:00; reminders by direct message
    Green  Tokyo     13:00-21:00
"""

from datetime import UTC, datetime

from tests.e2e.server import IN_ORDER

DIARY = """
02 12:00  Red starts      > Red
02 14:00  Red moves       > Blue
02 18:00  Blue moves
02 21:00                  > Green
03 09:00                  > Green
03 10:00  Green moves
03 12:00                  > Red
03 23:00  Red moves
04 06:00                  > Blue privately
04 08:00  Blue moves      > Green
04 21:00                  > Green
05 08:00                  > Blue Green
05 09:00  Blue calls      > Green
05 12:00                  > Red
05 15:00  Red moves       > Blue
05 16:00  Blue moves
05 21:00                  > Green
06 09:00                  > Green
06 21:00                  > Green, Blue
06 21:30  Gold substitutes > Green
06 21:45  Blue moves      > Gold
07 09:00  Gold moves
07 12:00                  > Red
08 00:00                  > Red
08 01:00  Red moves
08 06:00                  > Blue privately
08 07:00  Blue moves      > Gold
08 08:00  Gold moves
08 11:00                  > Red
08 12:00  Red moves       > Blue
08 13:00  Blue travels
17 06:00                  > Blue privately
17 10:00  Blue moves      > Gold
17 12:00  Bot crashes
19 22:00                  > Gold
20 09:00  Gold moves
20 11:00                  > Red
20 13:00  Red moves       > Gold
20 20:00  Gold moves      > Red
21 01:00  Red moves
21 06:00                  > Blue privately
21 09:00  Blue moves      > Gold
21 15:00  Gold moves      > Red
21 19:00  Red moves       > Blue
22 07:00                  > Blue privately
22 10:00  Blue moves      > Gold
22 21:00  Gold moves      > Red
23 11:00                  > Red
23 12:00  Red moves       > Blue
23 13:00  Blue moves      > Gold Red, Blue privately, Onlooker privately
"""


def instant(text):
    return datetime.strptime(f"2026-03-{text}", "%Y-%m-%d %H:%M").replace(tzinfo=UTC).timestamp()


class Pings:
    """Every notification that anyone gets, by the minute."""

    def __init__(self, server):
        self.server = server
        self.seen = set()
        self.log = {}

    def _fresh(self, messages):
        fresh = [message for message in messages if message.id not in self.seen]
        self.seen.update(message.id for message in fresh)
        return [message for message in fresh if not message.flags.silent]

    def note(self):
        server = self.server
        heard = [" ".join(server.named(server.pinged(p))) for p in self._fresh(server.posts())]
        heard += [f"{u.name} privately" for u in server.users for _ in self._fresh(server.inbox(u))]
        if heard:
            minute = datetime.fromtimestamp(server.now(), UTC).strftime("%d %H:%M")
            self.log.setdefault(minute, []).extend(heard)


async def act(server, name, deed):
    if deed == "crashes":
        server.skipped += instant("19 12:00") - server.now()
        await server.restart()
        return
    (user,) = [user for user in server.users if user.name == name]
    match deed:
        case "starts":
            await user.slash("game start")
            server.empty_time_banks()
        case "moves":
            await user.move()
        case "calls":
            await user.press(server.last(), "Call a stand-in")
        case "substitutes":
            await user.press(server.posts()[-2], "Take the seat")
        case "travels":
            await user.slash("settings", away_until="17 March")


async def test_a_game_of_three_weeks_pings_exactly_these_people_at_these_times(server):
    red, blue, green, _, onlooker = server.users
    server.skipped = instant("02 12:00") - server.now()
    await red.slash("settings", timezone="new york", quiet_hours="10pm to 7am")
    await blue.slash(
        "settings", timezone="Europe/Berlin", quiet_hours="23:00-07:00", reminders="dm"
    )
    await green.slash("settings", timezone="Tokyo", quiet_hours="22-6")
    await server.lobby(3, [IN_ORDER])
    await onlooker.slash("watch", how="end")
    pings, expected = Pings(server), {}

    for line in DIARY.strip().splitlines():
        minute, (action, _, heard) = line[:8], line[8:].partition(">")
        expected |= {minute: heard.strip().split(", ")} if heard else {}
        await server.wait(instant(minute) - server.now(), pings.note)
        if action.strip():
            await act(server, *action.split())
            pings.note()

    assert pings.log == expected
    assert server.over()
    assert sum("A stand-in played for Green" in post.content for post in server.posts()) == 2
    assert server.query("SELECT wake_at FROM games") == [(None,)]
