"""Keeps sensitive values from a model that may be on another machine."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from soni.du.llm.briefing import Briefing, slots_of
from soni.du.models import NLUOutput, SlotInfo
from soni.values.base import Conventions

HIDDEN = "[hidden]"
_CONCEIVABLE = 0.02
#: A mistyped card number or address is found by no parser, and gives nearly all of the real one away.
_CODE = re.compile(r"\S*@\S*|\S*\d\S*(?:\s+\S*\d\S*)*")


def masked(message: str, briefing: Briefing, embedded: NLUOutput) -> tuple[str, Briefing] | None:
    """The message and the briefing without sensitive values; `None` where there is no telling where those stand."""
    flows = briefing.catalog.flows.values() if briefing.catalog else ()
    everywhere = [*briefing.slot_info.values(), *(slot for flow in flows for slot in flow.slots.values())]
    secret = [slot for slot in everywhere if slot.sensitive]
    if not secret:
        return message, briefing
    names = {slot.name for slot in secret}
    likely = [
        embedded.command,
        briefing.last_flow,
        *(c.name for c in briefing.shortlist if c.probability > _CONCEIVABLE),
    ]
    near = [*briefing.slot_info.values(), *(slot for flow in likely for slot in slots_of(flow, briefing).values())]
    if briefing.current_prompted_slot in names or any(s and s.sensitive and s.type.reading != "parsed" for s in near):
        return None
    found = [value for value in (*embedded.slots, *embedded.mentions) if value.name in names]
    known = [str(value.value) for value in found]
    for value in (held[name] for held in (briefing.current_slots, briefing.last_slots) for name in names & held.keys()):
        known += map(str, value if isinstance(value, list) else [value])
    conventions = briefing.conventions or Conventions(datetime.now(UTC))

    def hide(text: str, *spans: tuple[int, int]) -> str:
        return _replace(text, [*spans, *_suspect_spans(text, secret, known, conventions)])

    changes = {
        "current_slots": {k: HIDDEN if k in names else hide(str(v)) for k, v in briefing.current_slots.items()},
        "last_slots": {k: HIDDEN if k in names else hide(str(v)) for k, v in briefing.last_slots.items()},
        "question": briefing.question and hide(briefing.question),
        # An earlier message may hold a value that was never recognised as one.
        "recent_turns": [],
        "options": [option for option in briefing.options if option.kind in ("flow", "faq", "slot")],
    }
    return hide(message, *(value.span for value in found if value.span)), briefing.model_copy(update=changes)


def _suspect_spans(
    text: str, slots: Sequence[SlotInfo], known: Sequence[str], conventions: Conventions
) -> Iterator[tuple[int, int]]:
    for slot in slots:
        yield from ((mention.start, mention.end) for mention in slot.type.find(text, conventions))
    for value in filter(None, known):
        yield from (match.span() for match in re.finditer(re.escape(value), text, re.IGNORECASE))
    for match in _CODE.finditer(text):
        if "@" in match[0] or sum(map(str.isdigit, match[0])) > 2:
            yield match.span()


def _replace(text: str, spans: Sequence[tuple[int, int]]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if start > position or not pieces:
            pieces += [text[position:start], HIDDEN]
        position = max(position, end)
    return "".join(pieces) + text[position:]
