"""Measures the language model tier. Each command prints one line of JSON.

    python scripts/benchmark_lm.py cascade   MODEL.gguf DATA/clinc150   with and without the model
    python scripts/benchmark_lm.py speed     MODEL.gguf DATA/clinc150   against plain dspy.Predict
    python scripts/benchmark_lm.py calibrate MODEL.gguf DATA/clinc150   the constants in soni.du.llm.scoring

The folder holds train.jsonl.gz and dev.jsonl.gz, with `text` and `intent` (null when out of scope) on each line.
"""

import argparse
import gzip
import json
import math
import random
import re
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import dspy
import llama_cpp
from dspy.lm15 import Message, Request, Response, Usage

from soni import SyncAssistant
from soni.du.first_reading import FirstReading
from soni.du.llm import combining, scoring
from soni.du.llm.consultation import told
from soni.du.llm.model import rate
from soni.du.llm.runtime import CONTEXT_TOKENS, thread_count
from soni.du.llm.settings import LMSettings
from soni.du.models import DialogueContext
from soni.du.modules import SoniDU
from soni.du.signature import UnderstandSignature
from soni.flows.loader import load_definition
from soni.reading import make_catalog

Labelled = list[tuple[str, str | None]]
# A time-out on a busy machine would be measured as a fault of the model.
PATIENCE = 600


def read(path: Path) -> Labelled:
    with gzip.open(path) as lines:
        rows = [json.loads(line) for line in lines]
    return [(row["text"], row["intent"] and re.sub(r"\W", "", row["intent"].lower())) for row in rows]


def write_assistant(data: Path, shots: int, path: Path) -> None:
    texts, sampler = defaultdict(list), random.Random(0)
    for text, intent in read(data / "train.jsonl.gz"):
        texts[intent].append(text.strip())
    flows = {
        name: {"description": name.replace("_", " "), "examples": sampler.sample(texts[name], shots)}
        | {"steps": [{"say": "Done."}]}
        for name in sorted(filter(None, texts))
    }
    path.write_text(json.dumps({"settings": {"lm_timeout": PATIENCE}, "flows": flows}, ensure_ascii=False), "utf-8")


def cascade(assistant: Path, gguf: Path, messages: Labelled) -> dict[str, Any]:
    figures = {}
    for title, lm in (("embedded", None), ("cascade", gguf)):
        seen = defaultdict(list)
        with SyncAssistant.load(assistant, lm=lm) as bot:
            for number, (text, intent) in enumerate(messages):
                turn = bot.send(str(number), text)
                started = {ended.flow for ended in turn.ended}
                assert turn.understanding
                if intent is None:
                    seen["oos_started"].append(bool(started))
                    continue
                seen["accuracy"].append(turn.understanding.command == intent)
                seen["started"].append(started == {intent})
                seen["wrong_start"].append(bool(started - {intent}))
                seen["reached_model"].append(turn.understanding.tier == "local")
        figures[title] = {name: round(statistics.mean(values), 3) for name, values in seen.items()}
    return figures


def unsure(du: SoniDU, assistant: Path, messages: Labelled) -> Iterator[tuple[FirstReading, str | None]]:
    catalog = make_catalog(load_definition(assistant))
    flows = {name: flow.description for name, flow in catalog.flows.items()}
    context = DialogueContext(available_flows=flows, conversation_state="idle", catalog=catalog, bar=0.75)
    for text, intent in messages:
        first = du.first_reading(text, context)
        if du.model_tier and du.model_tier.wants(first):
            yield first, intent


class ChatEngine:
    """The usual way to put a GGUF behind DSPy. It too reuses the prefix that a prompt shares with the last one."""

    def __init__(self, gguf: Path) -> None:
        threads = {"n_threads": thread_count(), "n_threads_batch": thread_count()}
        self._llama = llama_cpp.Llama(str(gguf), n_ctx=CONTEXT_TOKENS, flash_attn=True, verbose=False, **threads)

    def complete(self, request: Request) -> Response:
        turns = [{"role": turn.role, "content": "".join(part.text for part in turn.parts)} for turn in request.messages]
        chat = [{"role": "system", "content": request.system}, *turns]
        reply = self._llama.create_chat_completion(chat, temperature=0, max_tokens=256)["choices"][0]["message"]
        message = Message.assistant(reply["content"] or " ")
        return Response(id=None, model="plain", message=message, finish_reason="stop", usage=Usage())


def speed(assistant: Path, gguf: Path, messages: Labelled, turns: int = 6) -> dict[str, Any]:
    """In CPU seconds. Both sides get the same messages and shortlists, after one turn of warming up."""
    plain, lm = dspy.Predict(UnderstandSignature), dspy.LM("local/plain", engine=ChatEngine(gguf), cache=False)
    # By default DSPy calls a second time when it cannot parse, which would flatter the ratio.
    adapter = dspy.ChatAdapter(use_json_adapter_fallback=False)
    seconds, parsed = defaultdict(list), []
    with closing(SoniDU(lm=LMSettings(gguf, timeout=PATIENCE))) as du:
        assert du.model_tier
        model = du.model_tier.models[0]
        for first, _ in list(unsure(du, assistant, messages))[: turns + 1]:
            message, briefing = told(first, model) or ()
            for title in ("new_flows", "seen_flows"):
                start = time.process_time()
                du(user_message=message, context=first.context)
                seconds[title].append(time.process_time() - start)
            opinion = model.ask(du.predictor, message, briefing, math.inf).result()
            start = time.process_time()
            rate(opinion.reading, opinion.reading.token_probabilities, 1)
            combining.reweighed(first.routing, opinion.likelihoods or {})
            combining.with_evidence(first.reading, opinion.reading, "local")
            seconds["confidence"].append(time.process_time() - start)
            # The plain prompt has the shortlist's names and descriptions only, which keeps it short.
            context = DialogueContext(available_flows=briefing.available_flows, conversation_state="idle")
            start = time.process_time()
            with dspy.context(lm=lm, adapter=adapter), suppress(dspy.AdapterParseError):
                parsed.append(plain(user_message=message, context=context))
            seconds["plain"].append(time.process_time() - start)
    mean = {title: statistics.mean(values[1:]) for title, values in seconds.items()}
    return {
        "seconds": {title: round(value, 4) for title, value in mean.items()},
        "speedup_new_flows": round(mean["plain"] / mean["new_flows"], 1),
        "speedup_seen_flows": round(mean["plain"] / mean["seen_flows"], 1),
        "confidence_share": round(mean["confidence"] / mean["seen_flows"], 4),
        "plain_parsed": len(parsed),
    }


def calibrate(assistant: Path, gguf: Path, messages: Labelled) -> dict[str, Any]:
    """The weight and the bonus under which the top guess's confidence has the lowest log loss."""
    cases = []
    with closing(SoniDU(lm=gguf)) as du:
        assert du.model_tier
        model = du.model_tier.models[0]
        for first, intent in unsure(du, assistant, messages):
            scores = model.ask(du.predictor, *told(first, model) or (), math.inf).result().likelihoods or {}
            cases.append((first.routing, {key: score / scoring.WEIGHT for key, score in scores.items()}, intent))

    def loss(weight: float, bonus: float) -> float:
        total = 0.0
        for routing, scores, intent in cases:
            scores = {**scores, None: scores[None] - scoring.NONE_BONUS + bonus}
            after = combining.reweighed(routing, {key: weight * score for key, score in scores.items()})
            top = after.guesses[0]
            total -= math.log(top.probability if top.name == intent else 1 - top.probability)
        return round(total / len(cases), 3)

    best, weight, bonus = min((loss(w / 20, b), w / 20, b) for w in range(1, 16) for b in range(-16, 12))
    present = loss(scoring.WEIGHT, scoring.NONE_BONUS)
    losses = {"without_model": loss(0, 0), "present": present, "best": best}
    return {"turns": len(cases), "weight": weight, "none_bonus": bonus, "log_loss": losses}


def main() -> None:
    commands = {command.__name__: command for command in (cascade, speed, calibrate)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("gguf", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--shots", type=int, default=10, help="examples for each flow")
    parser.add_argument("--limit", type=int, default=400, help="how many of the shuffled dev messages to use")
    parser.add_argument("--skip", type=int, default=0, help="how many of them to leave out first")
    args = parser.parse_args()
    messages = read(args.data / "dev.jsonl.gz")
    random.Random(0).shuffle(messages)
    with tempfile.TemporaryDirectory() as folder:
        write_assistant(args.data, args.shots, assistant := Path(folder, "flows.yaml"))
        print(json.dumps(commands[args.command](assistant, args.gguf, messages[args.skip :][: args.limit])))


if __name__ == "__main__":
    main()
