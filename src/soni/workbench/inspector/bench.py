"""The assistant under inspection: loaded anew when a file changes, while its conversation goes on."""

import asyncio
import sys
import threading
import uuid
from contextlib import suppress
from pathlib import Path

from soni.dm.state.conversation import CONVERSATION
from soni.dm.state.turn import Turn
from soni.errors import FlowError, Mistake, SoniError
from soni.flows.loader import flow_files, load_definition
from soni.store.memory import MemoryStore
from soni.testing.complaints import complaints
from soni.testing.sitting import Sitting
from soni.workbench.inspector.views import TurnViews, View, flow_view, mistake_view


class Bench:
    """Any thread may call it. While the files have mistakes, the last good version answers."""

    def __init__(self, path: Path, lm: object = None) -> None:
        self._path, self._lm, self._store, self._lock = path, lm, MemoryStore(), threading.Lock()
        self._folder = (path if path.is_dir() else path.parent).resolve()
        self._sitting: Sitting | None = None
        self._last: Turn | None = None
        self._turns: list[View] = []
        self._mistakes: tuple[Mistake, ...] = ()
        self._stamps: object = None
        self._version = self._loaded = ""
        self._follow_files()

    def close(self) -> None:
        with self._lock:
            if self._sitting:
                self._sitting.bot.close()

    def state(self, known_version: str = "") -> View:
        """Only the version, if that is the one that the page has."""
        with self._lock:
            self._follow_files()
            if known_version == self._version:
                return {"version": self._version}
            flows = self._sitting.definition.flows.values() if self._sitting else ()
            return {
                "version": self._version,
                "loaded": self._loaded,
                "name": self._path.resolve().name,
                "conversation": self._sitting and self._sitting.conversation_id,
                "flows": [flow_view(flow) for flow in flows],
                "mistakes": [mistake_view(mistake) for mistake in self._mistakes],
                "turns": list(self._turns),
            }

    def take_turn(self, event: str, text: str) -> None:
        """As in a test's turn, except that a `press` gives the option's id. Raises `SoniError`."""
        with self._lock, complaints() as log:
            self._follow_files()
            sitting, last, option = self._working(), self._last, None
            if event == "press":
                labels = {option.id: option.label for option in last.options} if last else {}
                if text not in labels:
                    raise SoniError("That option is no longer open.")
                option, text = text, labels[text]
            taken = sitting.take_turn(event, text, option)
            conversation = CONVERSATION.loads(asyncio.run(self._store.state(sitting.conversation_id)) or "")
            if event in ("user", "press"):
                history = sitting.bot.history(sitting.conversation_id)
                text = sitting.recording.mask(next(item.text for item in reversed(history) if item.role == "user"))
            view = TurnViews(sitting.recording).of(taken, conversation, last.flow if last else None)
            self._turns.append({**view, "event": event, "said": text, "log": log})
            self._last, self._version = taken.turn, uuid.uuid4().hex

    def start_afresh(self) -> None:
        with self._lock:
            sitting = self._working()
            sitting.bot.forget(sitting.conversation_id)
            sitting.begin()
            self._turns, self._last, self._version = [], None, uuid.uuid4().hex

    def as_test(self) -> View:
        with self._lock:
            recording = self._working().recording
            return {"yaml": recording.to_yaml("recorded in the inspector"), "sensitive": sorted(recording.exposed)}

    def _working(self) -> Sitting:
        if self._sitting is None:
            raise SoniError("The assistant has mistakes. Mend them, and it loads by itself.")
        return self._sitting

    def _follow_files(self) -> None:
        if (stamps := self._stamp_files()) == self._stamps:
            return
        self._stamps, self._version = stamps, uuid.uuid4().hex
        self._forget_modules()
        try:
            new = Sitting(load_definition(self._path), self._store, self._lm)
        except FlowError as error:
            self._mistakes = error.mistakes
        except SoniError as error:
            self._mistakes = (Mistake(str(self._path), 1, str(error).rstrip("."), ""),)
        else:
            if old := self._sitting:
                old.bot.close()
                new.conversation_id, new.recording = old.conversation_id, old.recording
                new.recording.definition = new.definition
            self._sitting, self._mistakes, self._loaded = new, (), self._version

    def _stamp_files(self) -> list[tuple[Path, int, int]]:
        stamps = []
        for file in (*flow_files(self._path), *sorted(self._folder.glob("*.py"))):
            with suppress(OSError):  # an editor may be replacing it
                status = file.stat()
                stamps.append((file, status.st_mtime_ns, status.st_size))
        return stamps

    def _forget_modules(self) -> None:
        """Python would otherwise keep the old version of a module that actions.py imports from its folder."""
        for file in self._folder.glob("*.py"):
            if getattr(sys.modules.get(file.stem), "__file__", None) == str(file):
                del sys.modules[file.stem]
