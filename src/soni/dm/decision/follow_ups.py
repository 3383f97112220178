"""Messages that go on from a flow that has ended: they ask for it again, take it back or carry on with it."""

from dataclasses import replace

from soni.dm.decision.said import Said
from soni.dm.decision.undoing import subjects_in, title_of, undoing_flows
from soni.dm.slots.validation import SlotUpdate, Validator
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.past import PastFlow
from soni.dm.state.run import Run
from soni.du.models import Act, MessageType, NLUOutput, SlotValue


def takes_back(dialogue: Dialogue, reading: NLUOutput) -> bool:
    """A plain "cancel that" does too, straight after a flow that acted."""
    if (finished := dialogue.finished) is None or reading.command or dialogue.conversation.clarification:
        return False
    is_plain = reading.message_type is MessageType.CANCELLATION and reading.act is None
    has_effect = finished.acted or any(finished.flow in flow.undoes for flow in dialogue.definition.flows.values())
    return reading.act is Act.UNDO or (
        (is_plain or reading.act is Act.BACK) and has_effect and not reading.further_requests
    )


def undo_requests(dialogue: Dialogue, reading: NLUOutput) -> list[NLUOutput]:
    """The reading as a request for each flow that may undo the last one."""
    assert dialogue.finished
    names = undoing_flows(dialogue.definition, dialogue.finished.flow, dialogue.conventions.language)
    return [_as_request(reading, name, Act.UNDO) for name in names if dialogue.may_start(name)]


def as_request(dialogue: Dialogue, reading: NLUOutput) -> NLUOutput:
    """The reading with the flow that it asks for filled in, where the talk says which that is."""
    finished, dropped = dialogue.finished, dialogue.conversation.dropped
    if takes_back(dialogue, reading) and len(requests := undo_requests(dialogue, reading)) == 1:
        return requests[0]
    if reading.act is Act.AGAIN and finished and not reading.command:
        return _as_request(reading, finished.flow, Act.AGAIN)
    if reading.act is Act.RESUME and dropped and dialogue.run is None:
        return _as_request(reading, dropped.flow, Act.RESUME)
    return reading


def source_of(dialogue: Dialogue, reading: NLUOutput, text: str) -> PastFlow | None:
    """The flow whose values the request takes over."""
    past = dialogue.conversation.dropped if reading.act is Act.RESUME else dialogue.finished
    is_same = reading.act in (Act.AGAIN, Act.RESUME) and past is not None and past.flow == reading.command
    if past and is_same and changes_the_subject(dialogue, reading, text):
        # The message may name another item, which only the fresh list can show.
        slots = dialogue.definition.flows[past.flow].slots
        return replace(past, answers={n: v for n, v in past.answers.items() if n in slots and not slots[n].type.needs})
    return past if is_same or reading.act is Act.UNDO else None


def pointed_at(dialogue: Dialogue, run: Run, text: str) -> PastFlow | None:
    """The "it" of "when does it come?": the codes that the open flow holds, or else the one that has just ended."""
    active, finished = dialogue.run, dialogue.finished
    past = PastFlow(active.place.flow, {n: active.values.get(n) for n in active.order}) if active else finished
    if past is None or past.flow == run.place.flow or run.begun:
        return None
    had = dialogue.slots_of(active) if active else dialogue.definition.flows[past.flow].slots
    has = dialogue.slots_of(run)
    codes = {
        name: value
        for name, value in past.answers.items()
        if name in had and name in has and value is not None and not (had[name].sensitive or had[name].many)
        if had[name].type.name == has[name].type.name == "pattern"
        if Said(text, dialogue.conventions.language).points_at(has[name].label)
    }
    return PastFlow(past.flow, codes) if codes else None


def changes_the_subject(dialogue: Dialogue, reading: NLUOutput, text: str) -> bool:
    """Whether an "again" that gives no value speaks of something that the last flow did not have."""
    if reading.act is not Act.AGAIN or reading.slots or (past := dialogue.finished) is None:
        return False
    language = dialogue.conventions.language
    said, answers = Said(text, language), " ".join(map(dialogue.write, past.answers.values()))
    known = title_of(dialogue.definition.flows[past.flow], language) | subjects_in(answers, language)
    return bool(said.subjects - known) and not said.refers_back


async def with_past_values(
    dialogue: Dialogue, validator: Validator, run: Run, past: PastFlow, given: list[SlotValue]
) -> SlotUpdate:
    """The message's values over the past flow's. Of those, one that no longer fits is left out, and so asked for."""
    run.certainty.lose()
    replaced, carried = {item.name for item in given if item.operation == "set"}, []
    for name, value in _values_for(dialogue, run, past).items():
        slot = dialogue.slots_of(run)[name]
        if name in replaced or name in dialogue.definition.memory:
            continue
        if slot.type.needs or (value is None and slot.optional):
            # Its `collect` keeps an item only if the fresh list has it.
            run.clear(name)
            run.values[name] = value
            run.order.append(name)
            run.unchecked += [name] if slot.validate else []
        else:
            carried.append(SlotValue(name=name, value=value))
    update = await validator.check(
        run, [*given, *carried] if all(i.operation == "set" for i in given) else [*carried, *given]
    )
    update.refused = [refused for refused in update.refused if any(item.name == refused.slot for item in given)]
    return update


def _values_for(dialogue: Dialogue, run: Run, past: PastFlow) -> dict[str, object]:
    """Another flow's slots take values of the same name. A code also takes the one result that has its form."""
    slots = {name: slot for name, slot in dialogue.slots_of(run).items() if not slot.sensitive}
    known = past.answers if past.flow == run.place.flow else past.results | past.answers
    values = {name: known[name] for name in slots if name in known}
    for slot in slots.values() if past.flow != run.place.flow else ():
        if slot.name not in values and slot.type.name == "pattern":
            texts = {value for value in past.results.values() if isinstance(value, str)}
            codes = [
                t
                for t in texts
                if any(not m.bare and m.end - m.start == len(t) for m in slot.type.find(t, dialogue.conventions))
            ]
            values |= {slot.name: codes[0]} if len(codes) == 1 else {}
    return values


def _as_request(reading: NLUOutput, flow: str, act: Act) -> NLUOutput:
    return reading.model_copy(update={"message_type": MessageType.INTERRUPTION, "command": flow, "act": act})
