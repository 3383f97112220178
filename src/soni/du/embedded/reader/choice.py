"""Chooses a message's reading among the proposals."""

from soni.du.embedded.network.features import parsed
from soni.du.embedded.reader import readings
from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.proposals import Proposer
from soni.du.embedded.reader.requests import separate
from soni.du.models import Act, NLUOutput, SlotValue
from soni.values.base import Choice

_LONGEST_BARE_VALUE = 80


def read(message: Message) -> NLUOutput:
    if value := _bare_value(message):
        return readings.of_values(message, [value], value.confidence)
    if not len(message.sketch.ids):
        return readings.not_understood(message, 0) if message.busy else readings.unserved(message, [])
    proposer, thresholds = Proposer(message), message.thresholds
    # A proposal is the reading if it is right and none before it is. What is left over is "none of these".
    unclaimed, best, best_share = 1.0, None, 0.0
    for proposal in proposer.proposals():
        if (share := unclaimed * proposal.probability) > best_share and proposal.probability >= thresholds.reading:
            best, best_share = proposal, share
        unclaimed -= share
    if best is None:
        return _none_of_these(message, proposer, 1 - unclaimed)
    result = best.make()
    if best.leaves_room:
        readings.add_requests(message, result, separate(message, proposer.requests))
    elif not (result.command or result.act is Act.UNDO or message.busy) and (flow := message.routing.flow):
        result.command = flow.name if flow.probability >= thresholds.hint or result.faq else None
    return result


def _none_of_these(message: Message, proposer: Proposer, probability: float) -> NLUOutput:
    if message.busy or message.clarifying:
        return readings.not_understood(message, probability)
    if proposer.requests and message.routing.none < 1 / 2:
        return readings.of_requests(message, proposer.requests)
    return readings.unserved(message, proposer.requests)


def _bare_value(message: Message) -> SlotValue | None:
    """A message that is nothing but a value of the checked type asked for is that value, whatever it sounds like."""
    slot, text = message.asked, message.text
    if not slot or slot.type.reading != "parsed" or slot.many or message.clarifying or len(text) > _LONGEST_BARE_VALUE:
        return None
    mentions = slot.type.find(text, message.conventions)
    if len(mentions) != 1 or text[mentions[0].start : mentions[0].end] != text.strip(" \t\r\n.!"):
        return None
    [mention] = mentions
    words = text[mention.start : mention.end] if slot.type.name == "choice" else mention.text
    if parsed(slot, words, message.conventions) is None:
        return None
    if slot.type.choices and len(places := message.pick(words, [Choice(o.label, o.id) for o in message.options])) == 1:
        words = (
            message.options[places[0]].label if not message.pick(words, slot.type.choices, positions=False) else words
        )
    return SlotValue(
        name=slot.name, value=words, confidence=message.thresholds.certain, span=(mention.start, mention.end)
    )
