from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from soni.du.download import hub_file
from soni.du.embedded.encoder import DEFAULT_ENCODER, Encoder, load_encoder, open_session, unit
from soni.errors import ModelError


def pieces(text):
    return [text[start:end] for start, end in load_encoder().encode(text).offsets]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("to Zürichstraße at 10:30", ["to", "Zürich", "straße", "at", "10", ":", "30"]),
        ("thanks😀 Tom", ["thanks", "😀", "😀", "Tom"]),  # It is read as its name, "grinning face".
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


def test_the_halves_give_what_the_published_model_does():
    encoder, text = load_encoder(), "my soup is cold, and I asked for bread with it"
    ids = np.array([[101, *encoder.tokenizer.split(text)[0], 102]])
    whole = open_session(str(hub_file(DEFAULT_ENCODER, "onnx/model_quantized.onnx")))
    [last] = whole.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0})
    sketch = encoder.sketch(text)
    assert (unit(encoder.finish(sketch).tokens) * unit(last[0, 1:-1])).sum(axis=1).min() > 0.99
    assert np.array_equal(sketch.tokens, sketch.middle)


def test_damaged_halves_are_cut_again(tmp_path, monkeypatch):
    files = [hub_file(DEFAULT_ENCODER, name) for name in ("onnx/model_quantized.onnx", "tokenizer.json")]
    wanted = load_encoder().encode("book a flight").vector
    monkeypatch.setenv("SONI_CACHE_DIR", str(tmp_path))
    Encoder(*files)
    [upper] = tmp_path.rglob("upper.onnx")
    whole = upper.read_bytes()
    upper.write_bytes(whole[:3_000_000] + bytes(1000) + whole[3_001_000:])
    assert np.array_equal(Encoder(*files).encode("book a flight").vector, wanted)
    assert upper.read_bytes() == whole
    monkeypatch.setenv("SONI_CACHE_DIR", str(upper / "no folder"))
    assert np.array_equal(Encoder(*files).encode("book a flight").vector, wanted)
