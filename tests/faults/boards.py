"""Which boards the channels have to show, from one restore to the next."""

from collections import Counter

from bot.table.transaction import outbox_items
from tests.faults import audit


def _count(database, condition="1"):
    sql = f"""SELECT game_id, count(*) FROM frames JOIN games ON id = game_id
              WHERE {condition} GROUP BY game_id"""
    return Counter(dict(audit.query(database, sql)))


def _announced(database):
    """By game: the boards that have been put in the outbox. Others wait to share a post."""
    return _count(database, "move <= announced")


def _sent(database):
    """By game: the boards that this database knows to have been posted."""
    sent = _announced(database)
    for game_id, payload in audit.query(database, "SELECT game_id, payload FROM outbox"):
        if isinstance(item := outbox_items.decode(payload), outbox_items.TurnEnded):
            sent[game_id] -= item.last - item.first + 1
    return sent


class Boards:
    def __init__(self, channels):
        self.channels = channels
        self.since = {channel.id: 0 for channel in channels}
        """By channel: its posts from before the last restore."""
        self.done = Counter()
        """By game: boards from before the restore, which must not be posted again."""
        self.repeatable = Counter()
        """By game: the boards after those that were posted, but that the backup still owes."""

    async def wrong(self, database):
        """The bot has to be down. What it still owes may have been posted or not."""
        due = await audit.boards_due(database, self.done)
        shown = audit.boards_shown(self.channels, self.since)
        unsent = _count(database) - _sent(database)
        return [*audit.wrong_posts(due, shown, self.repeatable, unsent)]

    def restored(self, backup, replaced, *, deleted):
        """Without the database that it replaces, a restore cannot know what has been sent."""
        self.since = {channel.id: len(channel.messages) for channel in self.channels}
        posted = _sent(replaced) & _count(backup)
        self.done = _sent(backup) if deleted else posted & _announced(backup)
        self.repeatable = posted - self.done
