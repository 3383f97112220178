"""Loads the heads once for the process, and fits a router to each catalog."""

import threading
from datetime import UTC, datetime
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

from soni.du.embedded.acts import ActHead, Move, Situation
from soni.du.embedded.encoder import load_encoder
from soni.du.embedded.reader.message import Heads, Message
from soni.du.embedded.routing import Router
from soni.du.embedded.slots import SlotReader
from soni.du.models import Catalog, DialogueContext, FlowInfo
from soni.values.base import Conventions

_loading = threading.Lock()


class EmbeddedReader:
    def __init__(self) -> None:
        self._encoder = load_encoder()
        self._acts, self._slots = ActHead(self._encoder), SlotReader(self._encoder)
        self._fitted: WeakKeyDictionary[Catalog, Heads] = WeakKeyDictionary()
        self._fitting = threading.Lock()
        self._usual_move = lru_cache(1024)(self._find_usual_move)

    def prepare(self, catalog: Catalog) -> Heads:
        if (heads := self._fitted.get(catalog)) is None:
            with self._fitting:
                if (heads := self._fitted.get(catalog)) is None:
                    router = Router.fit(catalog, self._encoder)
                    heads = Heads(self._encoder, self._acts, self._slots, router, self._usual_move)
                    self._fitted[catalog] = heads
        return heads

    def hear(self, text: str, context: DialogueContext) -> Message:
        catalog = context.catalog or _bare_catalog(tuple(context.available_flows.items()))
        conventions = context.conventions or Conventions(datetime.now(UTC))
        return Message(text, context, catalog, conventions, self.prepare(catalog))

    def _find_usual_move(self, examples: tuple[str, ...]) -> Move:
        readings = [self._acts.read(self._encoder.encode(text), Situation.IDLE) for text in examples]
        return max(Move, key=lambda move: sum(moves(move) for moves in readings))


@lru_cache(32)
def _bare_catalog(flows: tuple[tuple[str, str], ...]) -> Catalog:
    return Catalog({name: FlowInfo(name, description) for name, description in flows})


def shared_reader() -> EmbeddedReader:
    with _loading:
        return _load()


_load = cache(EmbeddedReader)
