"""A database that has been in use for a long time."""

import time

from voiced.store.database import Database

NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)"


def archive(path, turns):
    """Each turn has a trace. There are five to a conversation, and the last is open."""
    database, now = Database(path), time.time()
    turn = "n, (n + 4) / 5, n, ?2 - ?1 + n, 'What is the capital of Peru?', '[]', 'Lima is the capital.', 0, 0"
    database.together(
        (f"{NUMBERS} INSERT INTO conversations SELECT n, n < ?1 FROM numbers", turns // 5),
        (f"{NUMBERS} INSERT INTO turns SELECT {turn}, 0, 0 FROM numbers", turns, now),
        (f"{NUMBERS} INSERT INTO traces SELECT n, ?2 - ?1 + n, '{{}}' FROM numbers", turns, now),
    )
    return database
