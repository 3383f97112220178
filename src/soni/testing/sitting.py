"""One conversation that a person holds with an assistant, recorded as it goes."""

from datetime import UTC, datetime

from soni.dm.turn import Turn
from soni.sync import SyncAssistant
from soni.testing.recording import Recording
from soni.testing.watching import Call, Watcher


class Sitting:
    """`bot` must have been made from `watcher.definition`. Both may be replaced between turns."""

    def __init__(self, bot: SyncAssistant, watcher: Watcher, conversation_id: str) -> None:
        self.bot, self.watcher, self.conversation_id = bot, watcher, conversation_id
        self.recording = Recording(watcher.definition)
        #: The last turn's calls.
        self.calls: list[Call] = []

    def take_turn(self, event: str, text: str, option: str | None = None) -> Turn:
        """`event` and `text` are as in a test's turn. A `press` needs the option's id as well."""
        now = datetime.now(UTC)
        if event == "start":
            turn = self.bot.start(self.conversation_id, text)
        elif event == "backend":
            turn = self.bot.resume(self.conversation_id)
        else:
            turn = self.bot.send(self.conversation_id, text, option=option)
        self.calls = self.watcher.take_calls()
        self.recording.add(event, text, turn, self.calls, now)
        return turn
