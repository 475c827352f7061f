-- A table whose thread is yet to be made has the parent's id in both columns, and takes up no channel.
DROP INDEX one_open_game;
CREATE UNIQUE INDEX one_open_game ON games (channel_id)
    WHERE status IN ('lobby', 'running') AND owner_id ISNULL AND shelved_at ISNULL
      AND channel_id IS NOT parent_id;
