"""The log as records: turn by turn, as a training set, or as a sample to label."""

import csv
import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, zip_longest
from typing import Literal, TextIO

from soni.analytics.files.cells import guard
from soni.analytics.log.outcomes import LoggedRequest, logged_requests
from soni.analytics.log.requests import names_target
from soni.analytics.log.transcripts import Transcript
from soni.dm.engine.trust import tenth
from soni.dm.state.log_entry import LogEntry, Verdict
from soni.lang.wording import wording

Record = Mapping[str, object]
Format = Literal["jsonl", "csv"]
_READING = (
    "message_type command faq act confidence ambiguity quality alternatives slots confirmation_value tier".split()
)


def turn_records(transcripts: Iterable[Transcript]) -> Iterator[Record]:
    for transcript in transcripts:
        requests = {request.turn: request for request in logged_requests(transcript)}
        for entry in transcript.entries:
            verdict = next(iter(transcript.verdicts.get(entry.turn, ())), None)
            yield {"conversation": transcript.conversation, **_turn(entry, verdict, requests.get(entry.turn))}


def _turn(entry: LogEntry, verdict: Verdict | None, request: LoggedRequest | None) -> Record:
    return {
        "turn": entry.turn,
        "at": entry.at.isoformat(),
        "event": entry.event,
        "text": "\n".join(entry.said),
        "reply": entry.messages,
        **{f"{name}_before": value for name, value in vars(entry.before).items()},
        **{f"{name}_after": value for name, value in vars(entry.after).items()},
        **{name: getattr(entry.reading, name, None) for name in _READING},
        **{name: getattr(entry.decision, name, None) for name in ("action", "rule", "reason", "failed_attempt")},
        "started": entry.started,
        "ended": [f"{flow}: {outcome}" for flow, outcome in entry.ended],
        "outcome": verdict and verdict.how,
        "right": verdict and verdict.right,
        "meant": request and request.meant,
    }


def training_set(transcripts: Iterable[Transcript], size: int | None = None, seed: int = 0) -> list[Record]:
    """Requests that users settled, drawn in turn from each tenth of confidence and kind of ambiguity.

    Without a size, no kind gives more than the average kind has, so that the sure and clear do not swamp the rest.
    """
    by_wording: defaultdict[str, list[LoggedRequest]] = defaultdict(list)
    for request in _requests(transcripts):
        if request.meant:
            by_wording[wording(request.text)].append(request)
    kinds: defaultdict[object, list[LoggedRequest]] = defaultdict(list)
    for request, *repeats in by_wording.values():
        if all(repeat.meant == request.meant for repeat in repeats):
            kinds[tenth(request.reading.confidence), request.reading.ambiguity].append(request)
    chance = random.Random(seed)
    rounds = zip_longest(*(chance.sample(requests, len(requests)) for requests in kinds.values()))
    most = None if size else -(-sum(map(len, kinds.values())) // max(1, len(kinds)))
    drawn = islice(filter(None, chain.from_iterable(islice(rounds, most))), size)
    return [_labelled(request, request.meant) for request in drawn]


def sample(transcripts: Iterable[Transcript], size: int, seed: int = 0) -> list[Record]:
    """Requests drawn at random, as a guarantee needs. Where no user settled one, its label is only the guess."""
    requests = list(_requests(transcripts))
    drawn = random.Random(seed).sample(requests, min(size, len(requests)))
    guesses = (
        request.guess if names_target(request.reading) and request.right is not False else None for request in drawn
    )
    return [
        {**_labelled(request, request.meant or guess), "to_check": request.meant is None}
        for request, guess in zip(drawn, guesses, strict=True)
    ]


def _requests(transcripts: Iterable[Transcript]) -> Iterator[LoggedRequest]:
    return (request for transcript in transcripts for request in logged_requests(transcript) if wording(request.text))


def _labelled(request: LoggedRequest, label: str | None) -> Record:
    return {
        "text": request.text,
        "flow": label or "none",
        "read_as": request.guess,
        "confidence": request.reading.confidence,
        "ambiguity": request.reading.ambiguity,
        "outcome": request.shown,
    }


def write_records(records: Iterable[Record], out: TextIO, form: Format) -> int:
    """Returns how many there were."""
    # A spreadsheet that splits at semicolons would make a new cell, and so a formula, in the middle of a bare text.
    writer, count = csv.writer(out, quoting=csv.QUOTE_ALL), 0
    for count, record in enumerate(records, 1):
        if form == "jsonl":
            out.write(json.dumps(record) + "\n")
            continue
        if count == 1:
            writer.writerow(record)
        writer.writerow(map(_cell, record.values()))
    return count


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    text = "\n".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return guard(text.replace("\0", ""))
