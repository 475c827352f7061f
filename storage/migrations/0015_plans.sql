-- A queued move becomes a plan of one choice, and its news a plan's report.
UPDATE seats SET body = json_remove(json_set(body, '$.plan', json_object(
    'keys', json_array(json_extract(body, '$.queued.key')),
    'set_in', json(json_extract(body, '$.queued.chosen_in'))
)), '$.queued') WHERE json_extract(body, '$.queued') NOT NULL;

UPDATE seats SET body = json_set(body, '$.news', json_object(
    'type', 'plan-report',
    'plan', json_object(
        'keys', json_array(json_extract(body, '$.news.move.key')),
        'set_in', json(json_extract(body, '$.news.move.chosen_in'))
    ),
    'played', json(CASE json_extract(body, '$.news.result')
        WHEN 'played' THEN json_array(json_extract(body, '$.news.move.key')) ELSE '[]'
    END),
    'lapsed', json(CASE json_extract(body, '$.news.result')
        WHEN 'played' THEN '{}'
        WHEN 'changed' THEN json_object(json_extract(body, '$.news.move.key'), 'worse')
        ELSE json_object(json_extract(body, '$.news.move.key'), json_extract(body, '$.news.result'))
    END)
)) WHERE json_extract(body, '$.news.type') = 'dequeued';
