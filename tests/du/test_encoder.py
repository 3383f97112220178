import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from soni.du.download import download
from soni.du.embedded.encoder import load_encoder
from soni.errors import ModelError

CONTENT = b"weights" * 10_000
DIGEST = hashlib.sha256(CONTENT).hexdigest()


def pieces(text):
    return [text[start:end] for start, end in load_encoder().encode(text).offsets]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("to Zürichstraße at 10:30", ["to", "Zürich", "straße", "at", "10", ":", "30"]),
        ("thanks😀 Tom", ["thanks", "😀", "Tom"]),
        ("one\0two \ud800 three", ["one", "two", "three"]),
        ("cafe\u0301 [SEP]", ["cafe\u0301", "[", "SEP", "]"]),
        (" \n", []),
    ],
)
def test_offsets_point_into_the_text_as_typed(text, expected):
    assert pieces(text) == expected


@pytest.mark.parametrize("text", ["", "\0", "word " * 300, "a" * 10_000])
def test_every_token_has_a_vector_and_the_sentence_has_length_one(text):
    encoded = load_encoder().encode(text)
    assert encoded.tokens.shape == encoded.middle.shape == (len(encoded.ids), 384)
    assert np.linalg.norm(encoded.vector) == pytest.approx(1, abs=1e-5)


def test_a_text_encodes_alike_alone_among_others_and_on_any_thread():
    encoder, texts = load_encoder(), ["book a flight", "I need a plane ticket to Rome", "my soup is cold"]
    many = encoder.encode_many(texts)
    with ThreadPoolExecutor(3) as threads:
        for one, other in zip(threads.map(encoder.encode, texts), many, strict=True):
            assert np.array_equal(one.tokens, other.tokens)
    assert many[0].vector @ many[1].vector > many[0].vector @ many[2].vector + 0.2
    assert load_encoder() is encoder


def test_a_wrong_encoder_folder_is_named_with_what_it_lacks(tmp_path, monkeypatch):
    with pytest.raises(ModelError, match="no encoder folder"):
        load_encoder("./absent", tmp_path)
    monkeypatch.setenv("SONI_ENCODER_DIR", str(tmp_path))
    with pytest.raises(ModelError, match=r"has no model_quantized\.onnx"):
        load_encoder()
    (tmp_path / "model.onnx").write_text("not a model")
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(ModelError, match="Could not load"):
        load_encoder()


@pytest.fixture
def hub(tmp_path):
    """A local server with one file, `/model`. `hub.asked` lists the requests."""
    (tmp_path / "model").write_bytes(CONTENT)

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            server.asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_file_is_fetched_once_however_many_ask_and_again_if_it_is_damaged(hub, tmp_path):
    target = tmp_path / "cache" / "model"
    fetch = partial(download, f"{hub.url}/model", sha256=DIGEST)
    with ThreadPoolExecutor(4) as threads:
        assert {path.read_bytes() for path in threads.map(fetch, [target] * 4)} == {CONTENT}
    assert len(hub.asked) == 1
    target.write_bytes(CONTENT[:100])
    assert fetch(target).read_bytes() == CONTENT


def test_a_download_with_another_checksum_is_refused_and_not_kept(hub, tmp_path):
    with pytest.raises(ModelError, match="SHA-256"):
        download(f"{hub.url}/model", tmp_path / "cache" / "model", sha256="0" * 64)
    assert not [path for path in (tmp_path / "cache").iterdir() if path.suffix != ".lock"]


def test_a_failed_download_says_what_to_do(hub, tmp_path):
    with pytest.raises(ModelError, match=r"HTTP 404\. Copy it by hand"):
        download(f"{hub.url}/other", tmp_path / "other", remedy="Copy it by hand.")
    with pytest.raises(ModelError, match="SONI_CACHE_DIR"):
        download(f"{hub.url}/model", tmp_path / "model" / "under-a-file")
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match=r"Check the network\. Copy it by hand"):
        download(f"{hub.url}/model", tmp_path / "other", remedy="Copy it by hand.")
