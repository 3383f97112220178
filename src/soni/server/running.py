"""Runs the app under uvicorn, in one process or in several."""

import asyncio
import gc
import json
import os
import signal
import sys
import tempfile
import time
import traceback
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI

from soni.assistant import Assistant
from soni.errors import MissingExtra, SoniError
from soni.server.app import make_app, read_key, read_origins
from soni.server.guard import is_loopback
from soni.server.limits import Limits
from soni.server.metrics import SHARED_FOLDER
from soni.store import make_store

#: Workers start as new interpreters. These carry their options, and name a file for why one could not start.
_OPTIONS, _FAILURE = "SONI_SERVE_OPTIONS", "SONI_SERVE_FAILURE"
_TEXT_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
# Longer than the idle timeout of common load balancers, or they would send on connections that are closing.
_KEEP_ALIVE = 75
# A worker that is loading a model on a busy machine is slow, not hung.
_HUNG_AFTER = 60


@dataclass(frozen=True)
class Options:
    path: str
    store: str
    host: str
    port: int
    workers: int
    origins: list[str]
    limits: dict[str, int]
    lm: str | None
    log_level: str
    log_format: str


def serve(options: Options) -> None:
    _check(options)
    if options.workers == 1:
        # uvicorn raises the signal again once it has finished the turns under way. That is a clean end.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        _run(_load_app(options), options)
        return
    # The workers are the parallelism. A thread for each core in each of them would only contend.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    with tempfile.TemporaryDirectory(prefix="soni-serve-") as folder:
        failure = Path(folder, "failure")
        os.environ.update({_OPTIONS: json.dumps(asdict(options)), _FAILURE: str(failure)})
        os.environ.setdefault(SHARED_FOLDER, folder)
        _run(f"{__name__}:worker_app", options)
        if failure.exists():
            raise SoniError(failure.read_text(encoding="utf-8"))


def worker_app() -> FastAPI:
    try:
        return _load_app(Options(**json.loads(os.environ[_OPTIONS])))
    except Exception as error:
        cause = str(error) if isinstance(error, SoniError) else traceback.format_exc()
        draft = Path(f"{os.environ[_FAILURE]}-{os.getpid()}")
        draft.write_text(cause, encoding="utf-8", errors="replace")
        draft.replace(os.environ[_FAILURE])
        # uvicorn waits a whole time-out on a ping that a dying worker leaves, so answer it and then go at once.
        time.sleep(1)
        os._exit(uvicorn.config.STARTUP_FAILURE)  # any other status would have it started again, for ever


def _check(options: Options) -> None:
    """Find what can be found before anything listens."""
    if read_key() is None and not is_loopback(options.host):
        raise SoniError(
            f'Without a key, Soni listens on loopback only. Set SONI_API_KEY to listen on "{options.host}".'
        )
    if not 0 <= options.port < 2**16 or options.workers < 1:
        raise SoniError("--port must be from 0 to 65535, and --workers at least 1.")
    read_origins(options.origins)
    Limits(**options.limits)
    if options.workers > 1 and options.store in ("memory", "sqlite:///:memory:"):
        raise SoniError("Workers cannot share a store in memory. Give --store a SQLite file or a PostgreSQL URL.")
    asyncio.run(_try_store(options.store))


async def _try_store(url: str) -> None:
    store = make_store(url)
    try:
        await store.open()
    finally:
        await store.close()


def _load_app(options: Options) -> FastAPI:
    bot = Assistant.load(options.path, store=options.store, lm=options.lm)
    app = make_app(bot, origins=options.origins, limits=Limits(**options.limits))
    _export_spans(app)
    # What has been loaded stays for good, and walking it would stall every turn under way at each full collection.
    gc.freeze()
    return app


def _run(app: FastAPI | str, options: Options) -> None:
    uvicorn.run(
        app,
        factory=isinstance(app, str),
        host=options.host,
        port=options.port,
        workers=options.workers,
        log_config=_log_config(options),
        access_log=options.log_level == "debug",
        server_header=False,
        ws="none",
        timeout_keep_alive=_KEEP_ALIVE,
        timeout_worker_healthcheck=_HUNG_AFTER,
    )


def _log_config(options: Options) -> dict[str, Any]:
    """Only Soni's own records go below a warning: other libraries' may quote what users wrote."""
    formatter = {"()": "soni.logs.JsonFormatter"} if options.log_format == "json" else {"format": _TEXT_FORMAT}
    level = options.log_level.upper()
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": formatter},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"soni": {"level": level}, "uvicorn": {"level": level.replace("DEBUG", "INFO")}},
    }


def _export_spans(app: FastAPI) -> None:
    """Send spans where OpenTelemetry's own variables say, unless a provider has been set already."""
    if not (os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")):
        return
    if os.environ.get("OTEL_TRACES_EXPORTER") == "none":
        return
    protocol = os.environ.get("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL") or os.environ.get("OTEL_EXPORTER_OTLP_PROTOCOL", "")
    try:
        from opentelemetry import trace
        from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor

        transport = "grpc" if protocol.strip() == "grpc" else "http"
        exporter = import_module(f"opentelemetry.exporter.otlp.proto.{transport}.trace_exporter").OTLPSpanExporter
    except ImportError:
        raise MissingExtra("Sending spans to OTEL_EXPORTER_OTLP_ENDPOINT", "otel") from None
    if isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider):
        # The user may have named the service in OTEL_SERVICE_NAME or in OTEL_RESOURCE_ATTRIBUTES.
        provider = TracerProvider(
            resource=Resource.create({SERVICE_NAME: "soni"}).merge(OTELResourceDetector().detect())
        )
        provider.add_span_processor(BatchSpanProcessor(exporter()))
        trace.set_tracer_provider(provider)
        # A worker ends by its signal, which skips the exit hook that would send the last spans.
        app.router.on_shutdown.append(provider.force_flush)
