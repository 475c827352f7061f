ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;  -- raised by every write

-- Queued moves and unsent posts held sentences. Converting them takes the games' rules, so the moves
-- are set aside under this key, which tells bot.table.upgrading that it has work to do.
INSERT INTO meta SELECT 'sentences', (
    SELECT json_group_array(json_set(json_extract(body, '$.queued'), '$.game', game_id, '$.seat', seat))
    FROM seats WHERE json_extract(body, '$.queued') NOT NULL
) FROM games LIMIT 1;
UPDATE seats SET body = json_remove(body, '$.queued') WHERE json_extract(body, '$.queued') NOT NULL;

UPDATE seats SET body = json_set(body, '$.news', json_object(
    'type', 'worded', 'lines', json_array(json_array(json_extract(body, '$.news')))
)) WHERE json_extract(body, '$.news') NOT NULL;
