import asyncio
import os
import secrets
from dataclasses import dataclass

import pytest
from scripted import Talk

from soni.analytics.log.transcripts import read_log
from soni.cli.main import main

CAFE = """\
# A small café.
faq:
  - questions: [When are you open?, What are your opening hours?]
    answer: From eight to six.
flows:
  book_table:
    description: Book a table
    examples:
      - I want to reserve a table  # the commonest
      - can we get a table for dinner
      - make a reservation for us
    slots:
      guests: {type: integer, max: 8, ask: "For how many?"}
    steps:
      - collect: guests
      - confirm: "A table for {guests}?"
      - say: Booked.
  lost_item:
    description: Report something lost
    examples: [I left my umbrella behind, have you found a wallet, I lost my phone at your place]
    steps:
      - say: We will look for it.
  pay_bill:
    description: Pay the bill
    slots:
      pin: {type: integer, ask: "Your PIN?", sensitive: true}
    steps:
      - collect: pin
      - say: Paid.
"""


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture
def soni(capsys):
    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture
def cafe(tmp_path):
    path = tmp_path / "flows.yaml"
    path.write_text(CAFE, encoding="utf-8")
    return path


class Log:
    """Plays scripted conversations with the café into a store."""

    def __init__(self, cafe, url):
        self.cafe, self.url, self._played = cafe, url, 0

    def play(self, *conversations):
        """Each is a list of moves: a reading, a text with its reading, or a text alone."""
        asyncio.run(self._play(conversations))
        return self

    async def _play(self, conversations):
        talk = Talk(self.cafe.parent, {}, {"store": self.url})
        await talk.load()
        async with talk.bot:
            for moves in conversations:
                self._played += 1
                for move in moves:
                    text, reading = (
                        move if isinstance(move, tuple) else (move, None) if isinstance(move, str) else ("words", move)
                    )
                    talk.readings = {text: reading} if reading else {}
                    await talk.bot.send(f"c{self._played:04}", text)

    def read(self):
        return list(read_log(self.url))


@pytest.fixture
def log(cafe):
    return Log(cafe, f"sqlite:///{cafe.parent / 'soni.db'}")


@pytest.fixture
def postgres_url():
    """An empty schema of its own."""
    if not (url := os.environ.get("SONI_TEST_POSTGRES")):
        pytest.skip("SONI_TEST_POSTGRES names no database")
    import psycopg

    schema = f"evidence_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(f"CREATE SCHEMA {schema}")
        yield f"{url}{'&' if '?' in url else '?'}options=-csearch_path%3D{schema}"
        db.execute(f"DROP SCHEMA {schema} CASCADE")
