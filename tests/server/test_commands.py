"""`soni serve` as a real process, `soni forget`, and the chaos run's audit."""

import asyncio
import json
import subprocess
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from load.callers import Record, audit
from load.server_process import PAYMENTS, ServerProcess
from local_postgres import is_listening

from soni.cli.main import main


@pytest.fixture
def collector():
    """Takes spans as an OpenTelemetry collector does."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.server.received += self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received = b""
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("workers", ["1", "2"])
async def test_sigterm_finishes_the_turn_under_way_and_sends_its_spans(tmp_path, collector, workers):
    traced = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}"}
    traced["OTEL_BSP_SCHEDULE_DELAY"] = "600000"
    with ServerProcess(tmp_path, "--workers", workers, "--log-level", "debug", environment=traced) as server:
        headers = {"Authorization": f"Bearer {server.key}", "Connection": "close"}
        async with httpx.AsyncClient(base_url=server.url, headers=headers, timeout=60, trust_env=False) as http:
            for name in "cdefgh":
                await http.post(f"/conversations/{name}/start", json={"flow": "pay_bill", "values": {"amount": 5}})
            assert 'soni_requests_total{route="start",status="200"} 6.0' in (await http.get("/metrics")).text
            yes = {"text": "yes", "metadata": {"gate": True}}
            with server.gate_shut():
                paying = asyncio.create_task(http.post("/conversations/c/messages", json=yes))
                while not server.ledger() and not paying.done():
                    await asyncio.sleep(0.05)
                server.process.terminate()
                while server.log().count("Shutting down") < int(workers):
                    await asyncio.sleep(0.05)
                assert not paying.done()
            assert (await paying).json()["messages"] == ["Paying.", "Paid."]
        assert (server.process.wait(60), is_listening(server.port)) == (0, False)
    assert ["yes"] in [json.loads(line).get("said") for line in server.log().splitlines()]
    assert b"soni.understand" in collector.received
    assert (tmp_path / "soni.db").exists()


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--host", "0.0.0.0"], "SONI_API_KEY"),
        (["--host", ""], "SONI_API_KEY"),
        (["--workers", "2", "--store", "memory"], "cannot share"),
        (["--store", "sqlite:///no/folder/soni.db"], "folder does not exist"),
        (["--limit", "rate=5"], "conversation_rate"),
        (["--origin", "example.com"], "not an origin"),
        (["--port", "70000"], "65535"),
    ],
)
def test_serve_names_a_mistake_before_it_listens(options, named, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("uvicorn.run", lambda *_, **__: pytest.fail("It would have listened."))
    assert main(["serve", str(PAYMENTS), *options]) == 1
    assert named in capsys.readouterr().err


def test_workers_that_cannot_start_end_the_server_with_the_cause(tmp_path):
    (tmp_path / "flows.yaml").write_text("flows: {pay: {description: Pay, steps: [{action: missing}]}}")
    command = [sys.executable, "-m", "soni", "serve", ".", "--workers", "2", "--port", "0"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=180)
    assert (result.returncode, result.stderr.count("flows.yaml:1")) == (1, 1)


async def test_forget_erases_by_id_and_by_age(shop, tmp_path, capsys):
    store = f"sqlite:///{tmp_path}/soni.db"

    async def forget(*arguments):
        return await asyncio.to_thread(main, ["forget", "--store", store, *arguments]), "".join(capsys.readouterr())

    assert ((await forget("c"))[0], list(tmp_path.iterdir())) == (1, [])
    for name, days in (("old", 31), ("recent", 29), ("named", 0)):
        async with shop.load(store=store, clock=lambda days=days: datetime.now(UTC) - timedelta(days)) as bot:
            await bot.send(name, "hello")
    for mistake in ([], ["--older-than", "30"], ["--older-than", "soon"], ["old", "--older-than", "1 day"]):
        assert (await forget(*mistake))[0] == 1
    assert await forget("--older-than", "30 days") == (0, "Erased 1 conversation.\n")
    assert await forget("named", "nobody") == (0, 'There was no conversation "nobody".\nErased 1 conversation.\n')
    async with shop.load(store=store) as bot:
        assert [name async for name, _ in bot.store.log()] == ["recent"]


def test_the_chaos_audit_sees_each_broken_promise():
    record = Record("c", agreed={1, 3, 4, 5}, told_paid={1, 2, 3}, told_unknown={5})
    ledger = [{"conversation": "c", "amount": amount} for amount in (1, 1, 2, 4, 5)]
    assert list(audit([record], ledger).values()) == [1, 1, 1, 1]
