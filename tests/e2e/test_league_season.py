"""Large leagues on an injected clock: a whole season of 24, and the opening of a round of 200."""

from collections import Counter
from itertools import combinations

from bot.table.leagues import entries
from bot.table.transaction.people import Person
from tests.bot.stand_in.limits import NEW_THREADS, PER_ROUTE
from tests.e2e.organiser import (
    STILL,
    at_tables,
    awaited,
    begin_league,
    hosting,
    move_all,
    open_league,
    standings_of,
)
from tests.e2e.server import DAY, HOUR, MINUTE, kind_of_picture, labels_of

MOST_PASSES = 200
SEATS = "SELECT game_id, seat, user_id FROM seats"


def alt_text(message):
    return message.attachments[0].description


async def test_a_league_of_24_runs_to_its_end(tmp_path):
    async with hosting(tmp_path, 24) as server:
        _, quitter, traveller, remote, *_ = server.users
        direct = remote.in_dms()
        await direct.slash("settings", reminders="dm")
        await begin_league(server, options=["Rounds: 2"])
        assert [len(players) for players in at_tables(server)] == [4] * 6
        await traveller.slash("settings", away_until="6d")
        back = server.now() + 6 * DAY

        for number in range(MOST_PASSES):
            absent, due = [remote.id, traveller.id if server.now() < back else 0], awaited(server)
            await move_all(server, [user for user in due if user.id not in absent])
            if remote.id in (user.id for user in due):
                await direct.move()
            if number == 5:
                await quitter.press(await quitter.slash("league standings"), "Drop out")
                (seated,) = (u for users in at_tables(server) for u in users if u.id == quitter.id)
                await seated.resign()
            if number == 10:
                server.skipped += 2 * DAY
                await server.restart()
            await server.wait(6 * HOUR)
            if "is over" in server.last().content:
                break

        _, first, second, closing = server.posts()
        assert "round 1 of 2 has begun, at 6 tables" in first.content
        assert f"Not playing: {quitter.name}" in second.content
        assert server.query("SELECT status, count(*) FROM games GROUP BY 1") == [("finished", 12)]
        assert len(server.channel.threads) == 12
        seats = server.query(SEATS)
        met = Counter(frozenset((a[2], b[2])) for a, b in combinations(seats, 2) if a[0] == b[0])
        assert set(met.values()) == {1}
        firsts = Counter(user for _, seat, user in seats if seat == 0)
        assert set(firsts.values()) == {1}

        rows = await standings_of(traveller)
        gone = rows.pop(quitter.name)
        assert (gone["Points"], gone["Status"], gone["Round 2"]) == ("0", "out", "")
        assert {(row["Games"], row["Status"]) for row in rows.values()} == {("2", "in")}
        assert sum(int(row["Wins"]) for row in rows.values()) <= 12
        assert sum(int(row["Round 2"]) for row in rows.values()) == 5 * 24 + 18
        champion = next(iter(rows))
        assert f"🏆 **{champion}** wins" in closing.content
        assert f"1. {champion}: 24, 2" in alt_text(closing)
        stood_in = "SELECT DISTINCT user_id FROM moves JOIN seats USING (game_id, seat)"
        assert server.query(f"{stood_in} WHERE author = 'stand-in'") == [(quitter.id,)]

        news = [message.content for message in server.inbox(remote)]
        assert sum("Your league game has begun" in each for each in news) == 2
        assert "The league is over" in news[-1]
        own = await direct.press(server.inbox(remote)[-1], "Standings")
        assert f"You are in place {rows[remote.name]['Place']}," in own.content
        assert server.query("SELECT wake_at FROM leagues") == [(None,)]


class Traffic:
    """The bot's requests to channels, each with the simulated second in which it was made."""

    def __init__(self, server):
        self.server, self.log = server, []
        self.seen = len(server.env.http_requests)

    def note(self):
        fresh, self.seen = (
            self.server.env.http_requests[self.seen :],
            len(self.server.env.http_requests),
        )
        now = self.server.now()
        self.log += [(now, r.method, r.path) for r in fresh if r.path.startswith("/channels")]

    def most_within(self, seconds, ending=""):
        times = [at for at, _, path in self.log if path.endswith(ending)]
        return max(sum(start <= at < start + seconds for at in times) for start in times)


async def test_a_round_of_200_opens_within_the_limits_and_holds_up_no_other_table(tmp_path):
    async with hosting(tmp_path, 202) as server:
        other = server.guild.create_text_channel("other")
        await server.begin(options=[STILL], channel=other)
        post = await open_league(server, options=[STILL])
        for user in server.users[2:-1]:  # 200 presses would be most of this test's time.
            await entries.join(server.bot.services.tables, 1, Person(user.id, user.name))
        await server.users[-1].press(post, "Join")
        assert "has 200 players" in (await server.users[1].press(post, "Join")).content
        traffic = Traffic(server)

        await server.users[0].press(post, "Start")
        traffic.note()
        await server.wait(MINUTE, traffic.note)
        opened, before = len(server.channel.threads), len(traffic.log)
        await server.awaited(other)[0].move()
        await server.wait(0, traffic.note)
        assert 0 < opened < 50
        assert traffic.log[before][1:] == ("POST", f"/channels/{other.id}/messages")
        assert len(server.channel.threads) == opened

        await server.restart()
        await server.wait(5 * MINUTE, traffic.note)

        tables = at_tables(
            server, "SELECT channel_id, user_id FROM seats, games ON id = game_id AND id > 1"
        )
        assert [len(players) for players in tables] == [4] * 50 == [4] * len(server.channel.threads)
        assert len({user.id for players in tables for user in players}) == 200
        for players in tables:
            call, board = server.posts(players[0].channel)
            assert sorted(server.pinged(call)) == sorted(user.id for user in players)
            assert "Take turn" in labels_of(board)
        most, window = NEW_THREADS
        assert traffic.most_within(window, "/threads") <= most
        assert traffic.most_within(1) <= PER_ROUTE
        assert "has begun, at 50 tables" in server.last().content

        boss = server.add_user("Boss", manage_messages=True)
        await boss.at(tables[0][0].channel).slash("moderate end")
        screen = await server.users[-2].slash("league standings")
        assert kind_of_picture(screen) == "standings"
        assert "1 to 10 of 200 players" in alt_text(screen)
        assert server.users[-2].name in alt_text(await server.users[-2].press(screen, "My place"))
