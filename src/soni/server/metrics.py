"""Prometheus metrics. No label holds anything that a user wrote."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from soni.dm.state.turn import Turn

#: Names a folder through which several workers add their counts up.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
_TENTHS = tuple(n / 10 for n in range(1, 11))


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        self._requests = Counter("soni_requests", "Requests answered.", ["route", "status"], registry=own)
        self._seconds = Histogram(
            "soni_request_seconds", "Time until the answer began.", ["route"], buckets=_SECONDS, registry=own
        )
        self._turns = Counter("soni_turns", "Turns answered.", ["state", "decision"], registry=own)
        self._ended = Counter("soni_flows_ended", "Flows that ended.", ["flow", "outcome"], registry=own)
        self._confidence = Histogram(
            "soni_confidence", "Readings' confidence.", ["tier"], buckets=_TENTHS, registry=own
        )
        if os.environ.get(SHARED_FOLDER):
            self._registry = CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def count_request(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def count_turn(self, turn: Turn) -> Turn:
        self._turns.labels(turn.state.value, turn.decision.action.value if turn.decision else "none").inc()
        for ended in turn.ended:
            self._ended.labels(ended.flow, ended.outcome.value).inc()
        if reading := turn.understanding:
            self._confidence.labels(reading.tier or "custom").observe(reading.confidence)
        return turn

    def report(self) -> bytes:
        return generate_latest(self._registry)
