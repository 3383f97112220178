"""Turns a SmolLM2 checkpoint (Llama layout, safetensors) into a quantised GGUF file, without PyTorch."""

import ctypes
import json
import logging
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
from numpy.typing import NDArray

from soni.errors import ModelError


def convert(source: Path, target: Path, quantisation: str) -> None:
    """`source` holds config.json, tokenizer.json, tokenizer_config.json and model.safetensors."""
    unquantised, partial = target.with_suffix(".f16.partial"), target.with_suffix(".partial")
    try:
        _write(source, unquantised)
        _quantise(unquantised, partial, quantisation)
        partial.replace(target)
    finally:
        unquantised.unlink(missing_ok=True)
        partial.unlink(missing_ok=True)


def _write(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    heads, kv_heads, layers = config["num_attention_heads"], config["num_key_value_heads"], config["num_hidden_layers"]
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(layers)
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    _add_vocabulary(writer, source, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    tensors = list(_tensors(source / "model.safetensors"))
    for name, bits in tensors:
        kind = np.dtype(np.float16 if bits.ndim > 1 else np.float32)
        gguf_name = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor_info(gguf_name, bits.shape, kind, bits.size * kind.itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, bits in tensors:
        # A bfloat16 is the upper half of a float32.
        weights = (bits.astype(np.uint32) << 16).view(np.float32)
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring rows of a head; the checkpoint pairs its two halves.
            count = heads if "q_proj" in name else kv_heads
            weights = weights.reshape(count, 2, -1, bits.shape[1]).swapaxes(1, 2).reshape(bits.shape)
        writer.write_tensor_data(weights.astype(np.float16) if bits.ndim > 1 else weights)
    writer.close()


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in range(len(vocabulary))]
    )
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads((source / "tokenizer_config.json").read_bytes())["chat_template"])


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    # numpy has no bfloat16, so the safetensors library cannot read these files without PyTorch.
    data = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    for name, tensor in header.items():
        if tensor["dtype"] != "BF16":
            raise ModelError(f"{path} holds {tensor['dtype']} weights, and only BF16 ones can be converted.")
        first, last = tensor["data_offsets"]
        yield name, data[start + first : start + last].view(np.uint16).reshape(tensor["shape"])


def _quantise(source: Path, target: Path, quantisation: str) -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)
    parameters = llama_cpp.llama_model_quantize_default_params()
    parameters.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantisation}")
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(parameters)):
        raise ModelError(f"Could not write {target}. Check that the disk has room.")
