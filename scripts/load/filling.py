"""Fills a store quickly, by copying the rows of one real conversation."""

import sqlite3
from contextlib import closing
from typing import Any

import psycopg

_TABLES = {"soni_conversations": "id", "soni_log": "conversation", "soni_replies": "conversation"}


def scattered(number: int) -> str:
    """An id that falls anywhere in the index, as a UUID would. The copies' ids are made in the same way."""
    return str(number * 2654435761 % 2**32)


def connect(url: str) -> Any:
    if url.startswith("sqlite:///"):
        return sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)
    return psycopg.connect(url, autocommit=True)


def fill(url: str, copies: int) -> None:
    """Copy the conversation "model"."""
    with closing(connect(url)) as db:
        for table, key in _TABLES.items():
            names = [column[0] for column in db.execute(f"SELECT * FROM {table} LIMIT 0").description]
            columns = ["CAST(n * 2654435761 % 4294967296 AS text)" if name == key else name for name in names]
            db.execute(
                f"""WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {copies})
                INSERT INTO {table} SELECT {", ".join(columns)}
                FROM numbers, {table} WHERE {key} = 'model' ORDER BY n"""
            )
        for statement in ["PRAGMA wal_checkpoint(TRUNCATE)"] if url.startswith("sqlite") else ["ANALYZE", "CHECKPOINT"]:
            db.execute(statement)
