"""Spans and JSON logs, which must show no sensitive value."""

import io
import json
import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from opentelemetry import trace
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as otlp
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as otlp_grpc
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from soni.logs import JsonFormatter

PIN = "135790"


@pytest.fixture
def spans(monkeypatch):
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    # The real provider can be set only once in a process.
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)
    return exporter.get_finished_spans


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.DEBUG, "soni")
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(JsonFormatter())
    logging.getLogger("soni").addHandler(handler)
    yield lambda: [json.loads(line) for line in handler.stream.getvalue().splitlines()]
    logging.getLogger("soni").removeHandler(handler)


async def test_each_node_has_a_span_under_its_turn_and_the_log_points_to_it(shop, spans, log):
    await shop.load().send("c", "order a small one")
    *nodes, turn = spans()
    assert [span.name for span in nodes] == ["soni.understand", "soni.decide", "soni.execute", "soni.confirm"]
    assert {span.parent.span_id for span in nodes} == {turn.context.span_id}
    assert (nodes[0].attributes["soni.command"], turn.attributes["soni.state"]) == ("order", "confirming")
    [record] = log()
    assert (int(record["trace_id"], 16), record["after"]["state"]) == (turn.context.trace_id, "confirming")


async def test_a_sensitive_value_is_in_no_span_and_no_record(shop, serve, spans, log):
    await serve()
    await shop.say("unlock", PIN, f"crash {PIN}")
    assert [record["said"] for record in log() if "said" in record] == [["unlock"], ["****"]]
    assert any("**** is wrong" in record["message"] for record in log())
    assert "RuntimeError" in {span.attributes.get("error.type") for span in spans()}
    assert PIN not in json.dumps(log()) + "".join(span.to_json() for span in spans())


async def test_no_text_can_forge_a_record(shop, log):
    text = 'a\n{"level": "error"}\u2028\x1b[J\ud83d'
    await shop.load().send("c", text)
    assert [(record["conversation_id"], record["said"]) for record in log()] == [("c", [text])]


@pytest.mark.parametrize(
    ("variables", "name"), [({}, "soni"), ({"OTEL_RESOURCE_ATTRIBUTES": "service.name=desk"}, "desk")]
)
def test_spans_go_over_grpc_under_the_name_that_the_user_gave(variables, name):
    names = []

    class Collector(otlp_grpc.TraceServiceServicer):
        def Export(self, request, context):
            names.extend(
                a.value.string_value for a in request.resource_spans[0].resource.attributes if a.key == "service.name"
            )
            return otlp.ExportTraceServiceResponse()

    collector = grpc.server(ThreadPoolExecutor(1))
    otlp_grpc.add_TraceServiceServicer_to_server(Collector(), collector)
    address = f"http://127.0.0.1:{collector.add_insecure_port('127.0.0.1:0')}"
    collector.start()
    script = """
import fastapi, opentelemetry.trace, soni.server.running
soni.server.running._export_spans(fastapi.FastAPI())
opentelemetry.trace.get_tracer("test").start_span("turn").end()
"""
    settings = {"OTEL_EXPORTER_OTLP_ENDPOINT": address, "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc", **variables}
    try:
        subprocess.run([sys.executable, "-c", script], env=os.environ | settings, check=True)
    finally:
        collector.stop(None)
    assert names == [name]
