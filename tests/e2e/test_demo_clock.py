from bot.demo import catch_up
from tests.e2e.server import MINUTE


async def test_the_demos_page_is_refreshed_only_after_a_timer_posts(server, monkeypatch):
    await server.begin(options=["Pace: Live"])
    viewers, refreshes = [server.users[0].member], []
    async with server.env.preview(server.channel, viewers=viewers, layout="channel") as preview:

        async def refresh():
            refreshes.append(server.last().content)

        monkeypatch.setattr(preview, "refresh", refresh)
        for _ in range(7):
            await catch_up(server.env, preview, MINUTE)

    assert [content[0] for content in refreshes] == ["⏰"]
