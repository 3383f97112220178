"""One GGUF model in llama.cpp: feed it tokens, read its logits. Use it only within `held`."""

import ctypes
import logging
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import llama_cpp
import numpy as np
from llama_cpp._internals import LlamaBatch, LlamaContext, LlamaModel
from numpy.typing import NDArray

from soni.du.llm.threads import thread_count
from soni.errors import ModelError

Logits = NDArray[np.float32]

CONTEXT_TOKENS = 4096
#: The deadline is looked at between batches, so they are small.
_BATCH_TOKENS = 64
CHOICES = 16
_SAVED_BYTES = 384 << 20


class Runtime:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._deadline = math.inf
        self._closed = False
        self._saved: OrderedDict[tuple[int, ...], ctypes.Array[ctypes.c_uint8]] = OrderedDict()
        self._length = 0
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)
        llama_cpp.llama_backend_init()
        parameters = llama_cpp.llama_context_default_params()
        parameters.n_ctx = CONTEXT_TOKENS
        parameters.n_batch = parameters.n_ubatch = _BATCH_TOKENS
        parameters.n_seq_max, parameters.kv_unified = 1 + CHOICES, True
        parameters.n_threads = parameters.n_threads_batch = thread_count()
        try:
            self._model = LlamaModel(path_model=str(path), params=llama_cpp.llama_model_default_params())
            self._context = LlamaContext(model=self._model, params=parameters)
        except ValueError as error:
            raise ModelError(
                f"llama.cpp cannot load {path}: it is damaged, cut short or of a kind that this version does not know. "
                "Download it again, for example with `soni model get`."
            ) from error
        self._batch = LlamaBatch(n_tokens=_BATCH_TOKENS, embd=0, n_seq_max=1)
        self._vocabulary = self._model.n_vocab()
        self._opening = (self._model.token_bos(),) if self._model.add_bos_token() else ()

    def close(self) -> None:
        self._closed = True
        with self._lock:
            self._saved.clear()
            self._batch.close()
            self._model.close()

    @contextmanager
    def held(self, deadline: float) -> Iterator[None]:
        """Keeps other threads out, which would crash the process. Past `deadline`, work stops with `TimeoutError`."""
        with self._lock:
            if self._closed:
                raise ModelError("The model has been closed.")
            self._deadline = deadline
            yield

    def tokens(self, text: str) -> list[int]:
        """Text that looks like a control token stays text."""
        return list(self._model.tokenize(text.encode(errors="replace"), add_bos=False, special=False))

    def piece(self, token: int) -> bytes:
        buffer = ctypes.create_string_buffer(256)
        size = llama_cpp.llama_token_to_piece(self._model.vocab, token, buffer, len(buffer), 0, False)
        return buffer.raw[: max(size, 0)]

    def start(self, prefix: Sequence[int] = ()) -> None:
        """Begins a new text with `prefix`, which is computed only the first time that it is seen."""
        llama_cpp.llama_memory_clear(self._context.memory, False)
        self._length = 0
        key, context = (*self._opening, *prefix), self._context.ctx
        if state := self._saved.get(key):
            self._saved.move_to_end(key)
            llama_cpp.llama_state_seq_set_data(context, state, len(state), 0)
            self._length = len(key)
        elif key:
            self.feed(key)
            state = self._saved[key] = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(context, 0))()
            llama_cpp.llama_state_seq_get_data(context, state, len(state), 0)
            while len(self._saved) > 1 and sum(map(len, self._saved.values())) > _SAVED_BYTES:
                self._saved.popitem(last=False)

    def feed(self, tokens: Sequence[int]) -> Logits:
        """Adds tokens to the text, and returns the logits of the next one."""
        last = len(tokens) - 1
        (logits,) = self._decode([(token, self._length + i, 0, i == last) for i, token in enumerate(tokens)])
        self._length += len(tokens)
        return logits

    def likelihood(self, tokens: Sequence[int]) -> float:
        """The log probability that the text, once it has the first of `tokens`, goes on with the rest."""
        rows = self._decode([(token, self._length + i, 0, True) for i, token in enumerate(tokens[:-1])])
        self._context.kv_cache_seq_rm(0, self._length, -1)
        return sum(map(log_probability, rows, tokens[1:]))

    def score(self, logits: Logits, choices: Sequence[Sequence[int]]) -> list[float]:
        """The log probability of each of up to `CHOICES` choices as what comes next, given the last `feed`'s logits.

        They are computed side by side, and only as far as it takes to tell them apart.
        """
        choices = [_distinguishing(choice, choices) for choice in choices]
        entries = []
        for branch, choice in enumerate(choices, start=1):
            self._context.kv_cache_seq_cp(0, branch, -1, -1)
            entries += [(token, self._length + i, branch, True) for i, token in enumerate(choice[:-1])]
        rows = iter(self._decode(entries))
        for branch in range(1, len(choices) + 1):
            self._context.kv_cache_seq_rm(branch, -1, -1)
        return [
            log_probability(logits, first) + sum(log_probability(next(rows), token) for token in rest)
            for first, *rest in choices
        ]

    def _decode(self, entries: Sequence[tuple[int, int, int, bool]]) -> list[Logits]:
        """Each entry is a token, its position, its sequence and whether its logits are wanted."""
        batch, wanted = self._batch.batch, []
        for offset in range(0, len(entries), _BATCH_TOKENS):
            if self._closed or time.monotonic() > self._deadline:
                raise TimeoutError
            part = entries[offset : offset + _BATCH_TOKENS]
            batch.n_tokens = len(part)
            for i, (token, position, sequence, keep) in enumerate(part):
                batch.token[i], batch.pos[i], batch.logits[i] = token, position, keep
                batch.n_seq_id[i], batch.seq_id[i][0] = 1, sequence
            if code := llama_cpp.llama_decode(self._context.ctx, batch):
                cause = f"the prompt is over {CONTEXT_TOKENS} tokens" if code == 1 else f"error {code}"
                raise ModelError(f"llama.cpp could not read the prompt: {cause}.")
            for i, entry in enumerate(part):
                if entry[3]:
                    row = llama_cpp.llama_get_logits_ith(self._context.ctx, i)
                    wanted.append(np.ctypeslib.as_array(row, (self._vocabulary,)).copy())
        return wanted


def log_probability(logits: Logits, token: int) -> float:
    top = logits.max()
    return float(logits[token] - top) - math.log(np.exp(logits - top).sum())


def _distinguishing(choice: Sequence[int], choices: Sequence[Sequence[int]]) -> Sequence[int]:
    heads = (choice[:length] for length in range(1, len(choice)))
    return next((head for head in heads if sum(other[: len(head)] == head for other in choices) == 1), choice)
