-- The newest post in a game's channel, which is edited when what it says stops being true.
CREATE TABLE newest_posts (
    game_id    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    payload    TEXT NOT NULL,  -- the outbox item that it was worded from
    digest     TEXT NOT NULL,  -- of what it shows
    pinged     TEXT NOT NULL   -- a list of seats
);

-- Posts whose buttons are taken away once their vote or lobby closes.
CREATE TABLE open_posts (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    vote       INTEGER NOT NULL,  -- its number, or 0 for the lobby
    PRIMARY KEY (game_id, message_id)
) WITHOUT ROWID;

-- Notices that wait for a game's next daily digest.
CREATE TABLE digest_notices (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    payload TEXT NOT NULL
);
CREATE INDEX digest_notices_by_game ON digest_notices (game_id);

-- A seat's departures have no order, so only a lone one says who played before its substitute.
UPDATE games SET house = json_set(house, '$.seat_changes', (
    SELECT json_group_array(json_object(
        'seat', seat,
        'after', json_extract(body, '$.joined'),
        'before', json(ifnull((
            SELECT json_object('user_id', user_id, 'name', name) FROM departures
            WHERE game_id = seats.game_id AND seat = seats.seat GROUP BY seat HAVING count(*) = 1
        ), json_object('user_id', 0, 'name', 'An earlier player')))
    )) FROM seats WHERE game_id = games.id
        AND json_extract(body, '$.substitute') AND json_extract(body, '$.joined')
)) WHERE json_valid(house) AND id IN (
    SELECT game_id FROM seats
    WHERE json_extract(body, '$.substitute') AND json_extract(body, '$.joined')
);
