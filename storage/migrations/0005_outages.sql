-- Times in which a shard's players could not reach the bot. Each game takes them up as it is read.
CREATE TABLE outages (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    shard_count INTEGER NOT NULL,
    shard       INTEGER NOT NULL,
    since       REAL NOT NULL,
    until       REAL NOT NULL
);
ALTER TABLE games ADD COLUMN outage INTEGER NOT NULL DEFAULT 0;  -- the last that its clocks allow for
