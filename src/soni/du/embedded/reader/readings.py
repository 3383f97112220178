"""What each proposal says, as an `NLUOutput`."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from soni.du.embedded.network.features import parsed
from soni.du.embedded.network.labels import Move
from soni.du.embedded.network.network import Part
from soni.du.embedded.reader.message import TERSE, Message
from soni.du.embedded.reader.requests import Request, asking_parts, separate
from soni.du.embedded.reader.values import Values, find_values, overlap
from soni.du.embedded.routing.lexicon import words_of
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput, SlotValue

_MOST_ALTERNATIVES = 3
_WORDS = re.compile(r"\w(.*\w)?", re.DOTALL)
#: So many times more doubt about a rival puts it out of the race.
_CLEAR_LEAD = 8
#: Beside a guess that is so many times likelier, another on the menu only looks foolish.
_FAR_BEHIND = 8
ACTS: dict[Move, tuple[MessageType, Act | None]] = {
    Move.HUMAN: (MessageType.DIGRESSION, Act.HUMAN),
    Move.CANCEL: (MessageType.CANCELLATION, None),
    Move.RESTART: (MessageType.CANCELLATION, Act.RESTART),
    Move.UNDO: (MessageType.CANCELLATION, Act.UNDO),
    Move.AGAIN: (MessageType.INTERRUPTION, Act.AGAIN),
    Move.CHANGE: (MessageType.MODIFICATION, None),
    Move.BACK: (MessageType.MODIFICATION, Act.BACK),
    Move.SKIP: (MessageType.SLOT_VALUE, Act.DECLINE),
    Move.RESUME: (MessageType.CONTINUATION, Act.RESUME),
    Move.RESEND: (MessageType.CONTINUATION, Act.RESEND),
    Move.NOT: (MessageType.CONTINUATION, Act.RULE_OUT),
    Move.MORE: (MessageType.CONTINUATION, Act.MORE),
    Move.OPTIONS: (MessageType.CLARIFICATION, Act.OPTIONS),
    Move.RECALL: (MessageType.CLARIFICATION, Act.RECALL),
    Move.ASK: (MessageType.CLARIFICATION, Act.QUESTION),
    Move.WHY: (MessageType.CLARIFICATION, Act.WHY),
    Move.REPEAT: (MessageType.CLARIFICATION, Act.REPEAT),
    Move.HELP: (MessageType.CLARIFICATION, Act.HELP),
    Move.WHO: (MessageType.DIGRESSION, Act.IDENTITY),
    Move.WAIT: (MessageType.CONTINUATION, Act.WAIT),
    Move.HI: (MessageType.CONTINUATION, Act.GREETING),
    Move.THANKS: (MessageType.CONTINUATION, Act.THANKS),
    Move.BYE: (MessageType.CONTINUATION, Act.GOODBYE),
    Move.YES: (MessageType.CONTINUATION, None),
    Move.NO: (MessageType.CONTINUATION, None),
}


def reading(message: Message, kind: MessageType, probability: float, **fields: Any) -> NLUOutput:
    thresholds = message.thresholds
    fields.setdefault("ambiguity", Ambiguity.CLEAR if probability >= thresholds.clear else None)
    return NLUOutput(message_type=kind, confidence=min(probability, thresholds.certain), tier="embedded", **fields)


def of_act(message: Message, move: Move, probability: float, values: Values) -> NLUOutput:
    (kind, act), marks = ACTS[move], message.marks
    result = reading(message, kind, probability, act=act, mentions=values.mentioned)
    named = [None, *marks.scene.slots][marks.named.argmax()]
    if move is Move.CHANGE and message.confirming and not (named and _may_name(message, named)):
        return of_answer(message, False, probability)
    if move is Move.CHANGE:
        result.change = named
    elif move is Move.RECALL:
        # To tell all that is held answers the question too, so one slot is told only where it is plainly the one meant.
        result.about = named if marks.named.max() >= message.thresholds.settled else None
    elif move is Move.AGAIN:
        result.command, result.slots = message.context.last_flow, values.given
    return result


def _may_name(message: Message, name: str) -> bool:
    """A verb and a pronoun name no slot, whichever the network finds likeliest."""
    words = words_of(message.text)
    return len(words) != 2 or words[1] not in message.conventions.language.stop_words or words[0] in words_of(name)


def of_answer(message: Message, yes: bool, probability: float) -> NLUOutput:
    result = reading(message, MessageType.CONFIRMATION, probability, confirmation_value=yes, quality=1.0)
    if yes and _only_nods(message):
        result.act = Act.ACKNOWLEDGE
    return result


def _only_nods(message: Message) -> bool:
    """A thumbs-up is no word for yes, so the words beside it have to be one by themselves."""
    if any(unicodedata.category(character) == "So" for character in message.text):
        if not (words := _WORDS.search(message.text)):
            return True
        message = message.part(*words.span())
    return message.marks.made(Move.OK) >= message.thresholds.acknowledgement


def of_values(message: Message, values: list[SlotValue], probability: float, doubt: float = 0.0) -> NLUOutput:
    """For the active flow: an answer, or a change to earlier values."""
    answers = any(message.asked and value.name == message.asked.name for value in values)
    changes = message.confirming or any(message.context.current_slots.get(value.name) is not None for value in values)
    if answers or not changes:
        kind = MessageType.SLOT_VALUE
    else:
        kind = MessageType.CORRECTION if message.marks.made(Move.FIX) > 1 / 2 else MessageType.MODIFICATION
    parse = [
        v.stance == "relative" or parsed(message.slots[v.name], v.value, message.conventions) is not None
        for v in values
    ]
    quality = sum(parse) / len(parse) * (1 - doubt) if answers or changes else None
    return reading(message, kind, probability, slots=values, quality=quality)


def of_requests(message: Message, requests: list[Request]) -> NLUOutput:
    routing, thresholds, best = message.routing, message.thresholds, requests[0]
    asked = separate(message, [replace(best, leads=True), *requests[1:]]) or [best]
    first = next((request for request in asked if request.target[0] == "flow"), best)
    kind, name = first.target
    result = reading(message, MessageType.DIGRESSION, first.probability, **_alternatives(message, requests, name))
    if kind == "faq":
        result.faq = name
    else:
        values = find_values(message, message.opening(first.target))
        result.message_type, result.command = MessageType.INTERRUPTION, name
        result.slots, result.quality = values.given, 1 - values.doubt
    add_requests(message, result, asked, first)
    words = len(message.text.split())
    # A word or two sound to the network like a request for any flow that it is shown.
    is_sure = words > 2 and first.probability >= (thresholds.settled if words <= TERSE else thresholds.clear)
    rival = max(
        (other.probability for other in requests if all(other.target != each.target for each in asked)), default=0
    )
    is_sure &= rival < thresholds.reading or 1 - rival > _CLEAR_LEAD * (1 - first.probability)
    if result.further_requests:
        targets = {first.target, *(("flow", name) for name in result.further_requests)}
        if not targets.issubset(message.offered):  # An answer to a menu gives their order.
            result.ambiguity, result.alternatives = Ambiguity.COMPLEX, result.further_requests
    elif routing.ambiguity is Ambiguity.AMBIGUOUS and not is_sure and first.target not in message.offered:
        rivals = {guess.kind: guess.name for guess in routing.guesses[:2]}
        result.ambiguity = Ambiguity.AMBIGUOUS
        likely = {guess.name for guess in routing.guesses if guess.probability >= thresholds.hint * (1 - routing.none)}
        likely |= {request.target[1] for request in requests if request.probability >= thresholds.reading}
        result.alternatives = [name for name in result.alternatives if name in likely] or result.alternatives[:1]
        if len(rivals) == 2:
            result.command, result.faq, result.leftover = rivals["flow"], rivals["faq"], []
    else:
        result.ambiguity = result.ambiguity or Ambiguity.UNCERTAIN
    is_vague = result.ambiguity is Ambiguity.UNCERTAIN or (result.ambiguity is Ambiguity.AMBIGUOUS and words > TERSE)
    if is_vague and first.probability >= 1 / 2:
        scores, least = result.alternative_scores, first.probability / _FAR_BEHIND
        result.alternatives = [name for name in result.alternatives if scores[name] >= least]
    if routing.exact:
        result.tier = "exact"
    if result.ambiguity in (Ambiguity.AMBIGUOUS, Ambiguity.UNCERTAIN):
        result.alternative_slots = [value for name in result.alternatives[:2] for value in _plain_values(message, name)]
    return result


def _plain_values(message: Message, flow: str) -> list[SlotValue]:
    """Those that are not sensitive, since the flow is only a guess."""
    slots = message.catalog.flows[flow].slots if flow in message.catalog.flows else {}
    found = find_values(message, message.opening(("flow", flow))).given if slots else []
    return [value.model_copy(update={"flow": flow}) for value in found if not slots[value.name].sensitive]


def add_requests(message: Message, result: NLUOutput, asked: list[Request], served: Request | None = None) -> None:
    """Puts beside a reading what else the message asks for, and what it asks for in vain."""
    for request in asked:
        kind, name = request.target
        if request is served or name in (message.flow, result.faq) or _adds_an_item(message, result, request):
            continue
        if kind == "flow":
            found = find_values(message, message.opening(request.target)).given
            if served is None and len(asking_parts(message)) < 2 and _are_taken(found, result):
                continue
            result.further_requests.append(name)
            result.slots += [value.model_copy(update={"flow": name}) for value in found]
        elif result.faq is None:
            result.faq = name
        elif request.part:
            result.leftover.append((request.part.start, request.part.end))
    parts = asking_parts(message)
    if len(message.marks.parts) > 1 and all(request.part for request in asked) and (asked or served is None):
        met = {request.part for request in asked}
        unmet = (part for part in parts if part not in met and part.probability >= message.thresholds.leftover)
        result.leftover += [(part.start, part.end) for part in unmet if _is_apart(message, result, part)]


def _are_taken(values: list[SlotValue], result: NLUOutput) -> bool:
    """Words that change the open flow's day also sound like a request to move a booking."""
    return bool(values) and all(any(overlap(value.span, own.span) for own in result.slots) for value in values)


def _adds_an_item(message: Message, result: NLUOutput, request: Request) -> bool:
    """Whether its part goes on with a list that the first request began, as "and a lemonade for Friday" does."""
    flow, part = message.catalog.flows.get(result.command or ""), request.part
    if flow is None or part is None or request.target[0] != "flow":
        return False
    items = (value.span for value in result.slots if value.flow is None and flow.slots[value.name].many)
    return any(span and part.start <= span[0] < part.end for span in items)


def _is_apart(message: Message, result: NLUOutput, part: Part) -> bool:
    """Whether a part asks for something of its own, and is not the background or the rest of what was served."""
    if any(overlap(value.span, (part.start, part.end)) for value in result.slots):
        return False
    if result.message_type not in (MessageType.INTERRUPTION, MessageType.DIGRESSION):
        return True
    served = ("flow", result.command or "") if result.command else ("faq", result.faq or "")
    marks = message.opening(served)
    codes = (
        each for name, slot in marks.scene.slots.items() if slot.type.name == "pattern" for each in marks.mentions[name]
    )
    if any(part.start <= code.start < part.end for code in codes if not code.bare):
        return True
    # After an "and", anything sounds like a request.
    first, _, rest = message.text[part.start : part.end].partition(" ")
    is_joined = rest.strip() and first.casefold() in message.conventions.language.cues["list_joiner"]
    alone = message.part(part.end - len(rest) if is_joined else part.start, part.end).opening(served)
    return min(alone.made(Move.DO, Move.ASK), 1 - alone.wanted) >= message.thresholds.leftover


def unserved(message: Message, requests: list[Request], act: Act = Act.OUT_OF_SCOPE) -> NLUOutput:
    """A message that asks for none of the flows. It still names the likeliest one, with that one's probability."""
    name, probability = next(iter(_likely_flows(message, requests).items()), (None, 0.0))
    fields = {"command": name, "ambiguity": Ambiguity.UNCERTAIN, **_alternatives(message, requests, name)}
    return reading(message, MessageType.DIGRESSION, probability, act=act, quality=0.0, **fields)


def not_understood(message: Message, probability: float) -> NLUOutput:
    probability = min(probability, message.thresholds.unclear)
    fields = {"quality": 0.0, "ambiguity": Ambiguity.UNCERTAIN}
    if message.confirming:
        return reading(message, MessageType.CONFIRMATION, probability, **fields)
    return reading(message, MessageType.CONTINUATION, probability, act=Act.UNSURE, **fields)


def _likely_flows(message: Message, requests: list[Request]) -> dict[str, float]:
    """Likeliest first. Those that the network did not look at have the router's probability, or less."""
    flows = {request.target[1]: request.probability for request in requests if request.target[0] == "flow"}
    most = min((request.probability for request in requests), default=1)
    others = (guess for guess in message.routing.guesses if guess.kind == "flow" and guess.name not in flows)
    return flows | {guess.name: min(guess.probability, most) for guess in others}


def _alternatives(message: Message, requests: list[Request], besides: str | None) -> dict[str, Any]:
    flows = _likely_flows(message, requests)
    names = [name for name in flows if name != besides and name in message.context.available_flows][:_MOST_ALTERNATIVES]
    return {"alternatives": names, "alternative_scores": {name: flows[name] for name in names}}
