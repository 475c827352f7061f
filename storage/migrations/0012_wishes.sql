-- A table whose thread is yet to be made has the parent's id in both columns, and takes up no channel.
DROP INDEX one_open_game;
CREATE UNIQUE INDEX one_open_game ON games (channel_id)
    WHERE status IN ('lobby', 'running') AND owner_id ISNULL AND shelved_at ISNULL
      AND channel_id IS NOT parent_id;

-- AUTOINCREMENT, because old buttons carry a wish's id.
CREATE TABLE wishes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    body       TEXT NOT NULL,  -- storage.values.Wish
    expires_at REAL NOT NULL,
    outage     INTEGER NOT NULL  -- the last one that `expires_at` allows for
);
CREATE INDEX wishes_by_guild ON wishes (guild_id);
CREATE INDEX wishes_by_user ON wishes (user_id);
