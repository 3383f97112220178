from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from soni.du.embedded.encoder import load_encoder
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
