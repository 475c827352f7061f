-- Discord shows a mention as "unknown user" to most readers, so every person needs a name.
ALTER TABLE ratings ADD COLUMN name TEXT NOT NULL DEFAULT 'A player';
ALTER TABLE departures ADD COLUMN name TEXT NOT NULL DEFAULT 'A player';
ALTER TABLE departures ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;  -- storage.rows.Seat.excused

UPDATE ratings SET name = ifnull((
    SELECT json_extract(body, '$.name') FROM seats JOIN games ON id = game_id
    WHERE seats.user_id = ratings.user_id AND games.guild_id = ratings.guild_id
    ORDER BY id DESC LIMIT 1
), name);
