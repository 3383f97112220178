"""Downloads, against a stand-in that answers as the Hugging Face hub does."""

import hashlib
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from soni.cli.main import main
from soni.du.download import hub_file
from soni.du.embedded.encoder import load_encoder
from soni.errors import ModelError

MODEL = b"GGUF" + b"weights" * 10_000
DIGEST = hashlib.sha256(MODEL).hexdigest()
PAGE = b"<html>Sign in to use this network</html>"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.partition("/resolve/main/")[2]
        hub.asked.append((self.command, name, self.headers["range"]))
        file = hub.files.get(name, 404)
        if hub.token and self.headers["authorization"] != f"Bearer {hub.token}":
            return self.answer(401, {"X-Error-Code": "GatedRepo"})
        if isinstance(file, int):
            return self.answer(file, {"X-Error-Code": "EntryNotFound"} if file == 404 else {})
        headers = {} if hub.is_portal else {"X-Repo-Commit": "c" * 40, "ETag": hashlib.sha256(file).hexdigest()}
        if start := int((self.headers["range"] or "0").removeprefix("bytes=").rstrip("-")):
            headers["Content-Range"] = f"bytes {start}-{len(file) - 1}/{len(file)}"
        return self.answer(206 if start else 200, headers, file[start:])

    do_HEAD = do_GET

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for header in (headers | {"Content-Length": len(body)}).items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[: self.server.cuts.pop() if self.server.cuts else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """`files` holds each name's bytes, or the status that it gets."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        vars(server).update(files={"tiny.gguf": MODEL}, asked=[], cuts=[], token=None, is_portal=False)
        server.cached = tmp_path / "cache/models/acme--tiny/tiny.gguf"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("SONI_CACHE_DIR", str(tmp_path / "cache"))
        monkeypatch.setenv("HF_TOKEN", "hf_other")
        monkeypatch.setattr("time.sleep", lambda _: None)  # the client's pauses between tries
        yield server
        server.shutdown()


def get(name="tiny.gguf", **options):
    return hub_file("acme/tiny", name, **options)


def test_a_file_is_fetched_once_however_many_ask_and_again_if_it_is_damaged(hub):
    with ThreadPoolExecutor(4) as threads:
        assert {path.read_bytes() for path in threads.map(lambda _: get(sha256=DIGEST), range(4))} == {MODEL}
    assert [method for method, *_ in hub.asked] == ["HEAD", "GET"]
    hub.cached.write_bytes(MODEL[:100])
    assert get(sha256=DIGEST).read_bytes() == MODEL


@pytest.mark.parametrize(("kept", "requests"), [(MODEL, 0), (PAGE, 2)], ids=["model", "page"])
def test_a_plain_file_in_the_cache_serves_unless_it_is_no_model(hub, kept, requests):
    hub.cached.parent.mkdir(parents=True)
    hub.cached.write_bytes(kept)
    assert (get().read_bytes(), len(hub.asked)) == (MODEL, requests)


def test_a_download_that_is_cut_goes_on_where_it_stopped(hub, monkeypatch):
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
    hub.cuts = [30_000]
    assert (get(sha256=DIGEST).read_bytes(), hub.asked[-1][2]) == (MODEL, "bytes=30000-")


def test_a_gated_repository_needs_the_token(hub, monkeypatch):
    hub.token = "hf_mine"
    with pytest.raises(ModelError, match="needs HF_TOKEN"):
        get()
    monkeypatch.setenv("HF_TOKEN", "hf_mine")
    assert get().read_bytes() == MODEL


def test_offline_nothing_is_asked(hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelError, match="HF_HUB_OFFLINE is set"):
        get()
    assert hub.asked == []


@pytest.mark.parametrize(
    ("is_portal", "sha256", "cause"), [(True, None, "proxy"), (False, None, "not a GGUF"), (False, DIGEST, "SHA-256")]
)
def test_a_web_page_in_place_of_the_file_is_refused_and_not_kept(hub, is_portal, sha256, cause):
    hub.files["tiny.gguf"], hub.is_portal = PAGE, is_portal
    with pytest.raises(ModelError, match=cause):
        get(sha256=sha256)
    assert not hub.cached.exists()


@pytest.mark.parametrize(("status", "cause", "switches"), [(404, "Could not load", True), (503, "HTTP 503", False)])
def test_other_weights_are_taken_only_where_the_repository_has_no_quantised_ones(hub, status, cause, switches):
    hub.files = {"tokenizer.json": b"{}", "onnx/model_quantized.onnx": status, "onnx/model.onnx": b"no graph"}
    with pytest.raises(ModelError, match=cause):
        load_encoder("acme/tiny")
    assert any(name == "onnx/model.onnx" for _, name, _ in hub.asked) == switches


def test_a_failed_download_says_what_to_do(hub, tmp_path, monkeypatch):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match=r"Check the network\. Copy it by hand"):
        get(remedy="Copy it by hand.")
    (tmp_path / "file").touch()
    monkeypatch.setenv("SONI_CACHE_DIR", str(tmp_path / "file"))
    with pytest.raises(ModelError, match="SONI_CACHE_DIR"):
        get()


def test_get_prints_only_the_path(hub, capsys):
    assert main(["model", "get", "acme/tiny/tiny.gguf"]) == 0
    assert (capsys.readouterr().out, hub.cached.read_bytes()) == (f"{hub.cached}\n", MODEL)


@pytest.mark.parametrize(
    ("name", "cause"), [("smollm", "smollm2-360m"), ("acme/tiny/other.gguf", "404"), ("a/b/../../c.gguf", "no model")]
)
def test_get_says_why_it_cannot(hub, capsys, name, cause):
    assert main(["model", "get", name]) == 1
    assert cause in capsys.readouterr().err


def test_load_does_not_download_a_model(hub, load):
    with pytest.raises(ModelError, match="soni model get smollm2-360m"):
        load("smollm2-360m")


@pytest.mark.parametrize(("chosen", "seen"), [({}, "1"), ({"ORT_DISABLE_TELEMETRY": "0"}, "0")])
def test_onnx_runtime_is_imported_with_its_telemetry_off_unless_the_user_chose(chosen, seen):
    script = """
import os, sys
def watch(event, details):
    if event == "import" and details[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(watch)
import soni.du.embedded.encoder
"""
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"} | chosen
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).strip() == seen
