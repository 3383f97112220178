"""The readings that a message might have where the conversation stands, each with the chooser's probability.

They come in order of precedence: of two things that a message does, the earlier one is its reading.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from soni.du.embedded.network.features import parsed
from soni.du.embedded.network.labels import Move
from soni.du.embedded.network.scene import Setting
from soni.du.embedded.reader import readings
from soni.du.embedded.reader.message import TERSE, Message
from soni.du.embedded.reader.requests import Request, asking_parts, find_requests
from soni.du.embedded.reader.values import Values, find_values
from soni.du.embedded.routing.lexicon import words_of
from soni.du.exact import picked
from soni.du.models import Act, Ambiguity, NLUOutput, SlotInfo, SlotValue
from soni.lazy import cached_property
from soni.values.base import Choice

_AGAINST_YES = (
    Move.NO,
    Move.UNSURE,
    Move.WAIT,
    Move.CANCEL,
    Move.RESTART,
    Move.CHANGE,
    Move.NOT,
    Move.BACK,
    Move.HUMAN,
)
# To mistake one of a group for another does little harm: either way the open question is put again.
_QUESTIONS = (Move.OPTIONS, Move.MORE, Move.RECALL, Move.NOT, Move.WHY, Move.REPEAT, Move.HELP, Move.WHO, Move.ASK)
_COURTESIES = (Move.THANKS, Move.BYE, Move.HI)
_NO_TEXT = [move for move in Move if move not in (Move.REMARK, Move.GIVE, Move.FIX, Move.OK, Move.UM)]
_MOST_PLACES, _MOST_REMARKS, _LONGEST_TEXT = 9, 2, 200
_FIRST_CLAUSE = re.compile(r"\W*+([\w ]+)")


@dataclass(frozen=True)
class Proposal:
    probability: float
    make: Callable[[], NLUOutput]
    #: Whether flows and FAQs can be asked for beside it.
    leaves_room: bool = False


class Proposer:
    def __init__(self, message: Message) -> None:
        self._message, self._marks, self._thresholds = message, message.marks, message.thresholds

    @cached_property
    def values(self) -> Values:
        opening = Setting.OPENING in self._marks.scene.setting
        return Values([], [], 0) if opening else find_values(self._message, self._marks)

    @cached_property
    def requests(self) -> list[Request]:
        """In a flow, the router is spared a message that plainly only answers."""
        message, marks, hint = self._message, self._marks, self._thresholds.hint
        may_ask = marks.made(Move.DO, Move.ASK) >= hint or marks.made(Move.GIVE, Move.YES, Move.NO) < 1 - hint
        return find_requests(message) if may_ask or not message.busy or message.offered else []

    def proposals(self) -> list[Proposal]:
        message = self._message
        if message.asked and message.asked.type.reading == "whole" and not message.clarifying:
            return [*self._breaking_in()]
        return [*(self._in_a_flow() if message.busy else self._between_flows())]

    def _between_flows(self) -> Iterator[Proposal]:
        """An author's flow wins over a built-in move."""
        message = self._message
        if Setting.DONE in self._marks.scene.setting and not message.routing.exact:
            yield from (each for each in self._acts((Move.AGAIN,), (Move.UNDO,)) if not self._gives_way(each))
        yield from self._option()
        yield from self._request()
        yield from self._answers() if message.clarifying else ()
        yield from self._acts((Move.HUMAN,), (Move.RESUME,), (Move.RESEND,), (Move.CANCEL,), (Move.RESTART,))
        yield from self._unserved(Move.NODO, Act.NOT_A_REQUEST)
        yield from self._acts((Move.RECALL, Move.WHY, Move.REPEAT, Move.HELP, Move.WHO))
        fits_one = any(request.probability >= self._thresholds.reading for request in self.requests)
        if not fits_one and message.routing.ambiguity is not Ambiguity.AMBIGUOUS:
            yield from self._unserved(Move.DO, Act.OUT_OF_SCOPE)
            yield from self._unserved(Move.ASK, Act.OUT_OF_SCOPE)
        if self._marks.made(Move.DO) >= self._thresholds.settled and not fits_one:
            return  # A request that was not placed is asked about, whatever greeting came with it.
        yield from self._acts((Move.WAIT,), _COURTESIES, () if message.clarifying else (Move.YES, Move.NO))

    def _gives_way(self, proposal: Proposal) -> bool:
        """A doubtful follow-up does, to a likelier request for something else, or one that stands by itself."""
        last, thresholds = self._message.context.last_flow, self._thresholds
        rivals = (r.probability for r in self.requests if r.target[1] != last or r.probability >= thresholds.settled)
        return proposal.probability < min(thresholds.clear, max(rivals, default=0))

    def _in_a_flow(self) -> Iterator[Proposal]:
        message = self._message
        yield from self._acts((Move.HUMAN,))
        yield from self._option()
        yield from self._given()
        yield from self._acts((Move.CANCEL,), (Move.RESTART,), (Move.BACK, Move.CHANGE))
        yield from self._answers()
        yield from self._request()
        if message.asked:
            yield from self._acts((Move.SKIP, Move.NO) if message.asked.optional else (Move.SKIP,), as_move=Move.SKIP)
        yield from self._acts((Move.RESEND,), (Move.WAIT,))
        only_gives = self._marks.made(Move.GIVE) >= self._thresholds.settled
        if message.asked and only_gives and not message.clarifying:
            yield from self._whole_message(message.asked, self._thresholds.clear)
        about_values = bool(self.values.mentioned)
        yield from self._acts(tuple(move for move in _QUESTIONS if about_values or move is not Move.ASK))
        if about_values:
            yield from self._acts((Move.REMARK,), as_move=Move.ASK)
        yield from () if self.values.given else self._stated()
        yield from self._unserved(Move.DO, Act.OUT_OF_SCOPE)
        yield from self._unserved(Move.ASK, Act.OUT_OF_SCOPE)
        yield from self._acts((Move.RESUME,), _COURTESIES)
        if message.asked and not message.clarifying:
            yield from self._acts((Move.UNSURE,), as_move=Move.SKIP)  # It is left out, or they hear why it is needed.
            yield from () if only_gives else self._whole_message(message.asked, self._thresholds.guess)

    def _breaking_in(self) -> Iterator[Proposal]:
        """A `message` slot takes any message, unless that plainly does something else."""
        message, asked = self._message, self._message.asked
        assert asked is not None
        moves = [
            (Move.HUMAN,),
            (Move.CANCEL,),
            (Move.RESTART,),
            (Move.BACK,),
            (Move.WAIT,),
            (Move.RECALL, Move.WHY, Move.REPEAT),
        ]
        others = [*self._acts(*moves), *self._acts((Move.SKIP, Move.NO) if asked.optional else (), as_move=Move.SKIP)]
        others += self._request() if self.requests and self.requests[0].target[0] == "faq" else ()
        yield from (
            other for other in others if other.probability >= self._thresholds.break_in > self._marks.made(Move.GIVE)
        )
        start = len(message.text) - len(message.text.lstrip())
        value = SlotValue(name=asked.name, value=message.text.strip(), span=(start, len(message.text.rstrip())))
        yield Proposal(
            self._thresholds.certain, partial(readings.of_values, message, [value], self._thresholds.certain)
        )

    def _acts(self, *groups: tuple[Move, ...], as_move: Move | None = None) -> Iterator[Proposal]:
        marks = self._marks
        for group in groups:
            if (strength := min(sum(map(marks.made, group)), 1)) >= self._thresholds.hint:
                tagged = float(marks.token_moves[:, group].sum(axis=1).max())
                probability = self._message.judge("act", group, {"move": strength, "words": tagged})
                move = as_move or max(group, key=marks.made)
                make = partial(readings.of_act, self._message, move, probability, self.values)
                yield Proposal(probability, make, leaves_room=move is Move.CANCEL and bool(asking_parts(self._message)))

    def _unserved(self, move: Move, act: Act) -> Iterator[Proposal]:
        for proposal in self._acts((move,)):
            yield Proposal(proposal.probability, partial(readings.unserved, self._message, self.requests, act))

    def _answers(self) -> Iterator[Proposal]:
        """A yes or a no: to a confirmation, to what is on offer, or for a boolean slot."""
        message, marks, values = self._message, self._marks, self.values
        slot = (
            message.asked if message.asked and message.asked.type.name == "boolean" and not message.clarifying else None
        )
        if not (message.confirming or message.clarifying or slot or message.options):
            return
        for yes, move, against in ((True, Move.YES, _AGAINST_YES), (False, Move.NO, (Move.YES, Move.UNSURE))):
            if marks.made(move) < self._thresholds.hint or (yes and message.confirming and self._is_no_consent()):
                continue
            if yes and slot and marks.parts[-1].move is Move.NO and marks.made(move) < self._thresholds.settled:
                continue  # What follows the yes takes it back.
            features = {
                "move": marks.made(move),
                "words": float(marks.token_moves[:, (Move.YES, Move.OK) if yes else (Move.NO,)].sum(axis=1).max()),
                "against": marks.made(*against),
                "changes": max(values.doubt, marks.made(Move.GIVE)) * (not slot),
                "requests": marks.made(Move.DO, Move.ASK),
            }
            probability = message.judge(move.name.lower(), move, features)
            if not yes and probability < self._thresholds.settled and self._opens_with_yes():
                continue  # It takes more than a gloomy remark to turn a yes into a no.
            if slot and probability < self._thresholds.value:
                # A yes to "Did you mean: no?" could be either, so the question itself is put again.
                yield Proposal(probability, partial(readings.not_understood, message, probability))
            elif slot:
                given = [SlotValue(name=slot.name, value=yes, confidence=probability)]
                given += [value for value in values.given if value.name != slot.name]
                yield Proposal(probability, partial(readings.of_values, message, given, probability), leaves_room=True)
            elif yes and message.confirming and probability < message.least_consent:
                yield Proposal(probability, partial(readings.not_understood, message, probability))
            elif yes or message.confirming or message.clarifying:
                yield Proposal(probability, partial(readings.of_answer, message, yes, probability), leaves_room=True)

    def _opens_with_yes(self) -> bool:
        return not self._message.conventions.language.cues["yes"].isdisjoint(words_of(self._message.text)[:2])

    def _is_no_consent(self) -> bool:
        """However sure, a yes is no question or place in a list, brings no new value, and follows no bare no."""
        opening = _FIRST_CLAUSE.match(self._message.text)
        if opening and " ".join(words_of(opening[1])) in self._message.conventions.language.cues["no"]:
            return True
        places = [Choice("", place) for place in range(_MOST_PLACES)]
        is_terse = len(self._marks.word_starts) <= TERSE
        is_position = is_terse and len(self._message.pick(self._message.text, places)) == 1
        only_asks = all(part.move is Move.ASK for part in self._marks.parts)
        return bool(self.values.given) or is_position or only_asks or self._is_hedged() or self._is_sent_twice()

    def _is_sent_twice(self) -> bool:
        """The request itself sounds like an order to go ahead, but its sender may not have seen the question."""
        message = self._message
        said = [text.strip() for role, text in message.context.recent_turns if role == "user"]
        if said[-1:] != [message.text.strip()] or self._opens_with_yes():
            return False
        return bool((flow := message.routing.flow) and flow.name == message.flow and flow.probability >= 1 / 2)

    def _is_hedged(self) -> bool:
        """Sarcasm and conditions show better alone: in the remark beside a yes, or in the yes after a question."""
        parts = self._marks.parts
        suspects = [part for part in parts if part.move is Move.REMARK]
        suspects += [part for before, part in pairwise(parts) if (before.move, part.move) == (Move.ASK, Move.YES)]
        alone = (self._message.part(part.start, part.end).marks for part in suspects[:_MOST_REMARKS])
        return any(marks.made(Move.UNSURE) >= self._thresholds.hedge for marks in alone)

    def _given(self) -> Iterator[Proposal]:
        message, marks, values = self._message, self._marks, self.values
        asked = message.asked
        # At a boolean question, the other values go with the yes or the no.
        answers_too = (
            asked and asked.type.name == "boolean" and marks.made(Move.YES, Move.NO) >= self._thresholds.reading
        )
        if values.given and not answers_too:
            features = {
                "least": min(value.confidence for value in values.given),
                "most": max(value.confidence for value in values.given),
                "gives": marks.made(Move.GIVE),
                "against": marks.made(Move.ASK, Move.OPTIONS, Move.NOT, Move.RECALL) * (1 - marks.made(Move.GIVE)),
                "answers": any(asked and value.name == asked.name for value in values.given),
            }
            probability = message.judge("values", (marks.scene, values.given), features)
            probability = min(probability, self._thresholds.guess) if values.is_guess else probability

            def make() -> NLUOutput:
                result = readings.of_values(message, values.given, probability, values.doubt)
                return result.model_copy(update={"mentions": values.mentioned})

            yield max([Proposal(probability, make, leaves_room=True), *self._stated()], key=lambda p: p.probability)

    def _stated(self) -> Iterator[Proposal]:
        """A statement that does nothing else, and holds just one value of the type asked for, is the answer."""
        message, marks, slot = self._message, self._marks, self._message.asked
        if not slot or slot.type.reading != "parsed" or slot.type.choices or slot.many or message.clarifying:
            return
        found = [mention for mention in marks.mentions[slot.name] if not mention.bare]
        is_statement = marks.made(Move.REMARK, Move.GIVE) >= self._thresholds.hint
        if len(found) == 1 and is_statement and parsed(slot, found[0].text, message.conventions) is not None:
            probability = self._thresholds.clear * (1 - marks.made(Move.ASK, Move.NOT, Move.UNSURE, Move.WAIT))
            span = found[0].start, found[0].end
            value = SlotValue(name=slot.name, value=found[0].text, span=span, confidence=probability)
            if not self.values.mentioned and all(other.name == slot.name for other in self.values.given):
                yield Proposal(
                    probability, partial(readings.of_values, message, [value], probability), leaves_room=True
                )

    def _whole_message(self, slot: SlotInfo, guess: float) -> Iterator[Proposal]:
        """Any remark may be the free text that was asked for, and any word a name, so they are offered as that."""
        message, marks = self._message, self._marks
        is_a_name = slot.type.reading == "phrase" and len(marks.word_starts) <= TERSE and message.text.istitle()
        fits = (slot.type.name == "text" or is_a_name) and not (slot.many or slot.sensitive)
        only_tells = marks.made(*_NO_TEXT) < 1 / 2 and marks.made(Move.REMARK, Move.GIVE) >= self._thresholds.hint
        if fits and only_tells and len(message.text) <= _LONGEST_TEXT:
            value = SlotValue(name=slot.name, value=message.text, span=(0, len(message.text)), confidence=guess)
            yield Proposal(guess, partial(readings.of_values, message, [value], guess, 1 - guess))

    def _request(self) -> Iterator[Proposal]:
        message = self._message
        if self.requests:
            best = self.requests[0]
            option = next((o for o in message.options if (o.kind, str(o.value)) == best.target), None)

            def make() -> NLUOutput:
                result = readings.of_requests(message, self.requests)
                if option and not (result.slots or result.further_requests or result.tier == "exact"):
                    return picked(option, result.confidence)
                if result.command == message.flow is not None and not result.further_requests:
                    if message.offered:  # It wants none of the guesses, but to go on.
                        return readings.of_answer(message, False, best.probability)
                    return readings.of_act(message, Move.REPEAT, best.probability, self.values)
                return result

            yield Proposal(best.probability, make)

    def _option(self) -> Iterator[Proposal]:
        """An option that is pointed at by its place or, in a clarification, by its words."""
        message, marks, options = self._message, self._marks, self._message.options
        if not options or (message.asked and message.asked.type.name == "boolean" and not message.clarifying):
            return
        if (
            message.asked
            and message.asked.type.name == "choice"
            and any(v.name == message.asked.name for v in self.values.given)
        ):
            return  # The words go on, to be read against the talk.
        choices = [Choice(option.label, option.id) for option in options]
        meant, by_name = message.pick(message.text, choices), message.pick(message.text, choices, positions=False)
        if by_name and (not message.clarifying or (message.offered and len(meant) < len(options))):
            return  # The slot's type reads its own values, and the router reads a request.
        if by_name and self._says_otherwise():
            return
        takes_all = (
            len(meant) == len(options) > 1 and bool(message.offered) and message.text.count(" ") < len(options) + 2
        )
        if len(meant) == 1 or takes_all:
            features = {
                "by_place": not by_name,
                "brief": 1 / len(marks.word_starts),
                "picks": marks.made(Move.DO, Move.GIVE, Move.CHANGE),
                "against": marks.made(Move.NO, Move.NOT, Move.ASK, Move.OPTIONS, Move.UNSURE, Move.WAIT, Move.BACK),
                "others": max((v.confidence for v in self.values.given if v.name != marks.scene.asked), default=0),
            }
            probability = message.judge("option", options[meant[0]], features)
            probability = self._thresholds.certain if takes_all and len(marks.word_starts) == 1 else probability
            make = partial(readings.of_answer, message, True) if takes_all else partial(picked, options[meant[0]])
            yield Proposal(probability, partial(make, probability))

    def _says_otherwise(self) -> bool:
        """A word that it shares with an option picks nothing, where it refuses that or spells out values of its own."""
        message, slot = self._message, self._message.asked
        if len(message.options) == 1 and self._marks.made(Move.NO) >= 1 / 2:
            return True
        if not slot or slot.type.reading != "parsed" or slot.type.choices:
            return False
        said = words_of(" ".join(str(value.value) for value in self.values.given if value.name == slot.name))
        return len(set(said) - message.conventions.language.stop_words) > 1
