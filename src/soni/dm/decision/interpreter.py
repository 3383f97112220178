"""`Interpreter`: works out which move a reading amounts to. It parses and validates, and changes nothing."""

from soni.dm.decision import follow_ups, parts, ranges, references, switching, units
from soni.dm.decision.interpretation import NO_READING, FlowRequest, Interpretation, Move, requested_flows
from soni.dm.decision.rulings import rule_out
from soni.dm.decision.second_look import second_look, yes_to_the_guess
from soni.dm.quick_replies import named_option, suggestion_behind, suggestion_picked
from soni.dm.slots.defaults import new_run
from soni.dm.slots.validation import RefusedValue, SlotUpdate, Validator
from soni.dm.state.context import TurnContext
from soni.dm.state.conversation import Confirmation, SlotQuestion, Suggestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput, SlotValue
from soni.errors import SoniError
from soni.lang.wording import unaccented

_MOST_WORDS_OF_A_NAME = 4
_MOVES_OF_ACTS = {
    Act.HUMAN: Move.HUMAN,
    Act.RESTART: Move.RESTART,
    Act.OUT_OF_SCOPE: Move.OUT_OF_SCOPE,
    Act.UNSURE: Move.NOTHING,
    Act.NOT_A_REQUEST: Move.NOT_A_REQUEST,
}
#: These give way to a value, and to an FAQ.
_MOVES_OF_REMARKS = {
    Act.OPTIONS: Move.OPTIONS,
    Act.QUESTION: Move.QUESTION,
    Act.RECALL: Move.RECALL,
    Act.RULE_OUT: Move.RULE_OUT,
}


def _with_its_question(picked: Suggestion, reading: NLUOutput) -> NLUOutput:
    """What the option stands for, with an FAQ that is asked beside the pick."""
    is_beside = reading.faq and picked.kind not in ("faq", "passage")
    return picked.reading.model_copy(update={"faq": reading.faq}) if is_beside else picked.reading


class Interpreter:
    def __init__(self, dialogue: Dialogue, validator: Validator, context: TurnContext) -> None:
        self._dialogue, self._validator, self._log = dialogue, validator, context.log
        self._incoming, self._number, self._early = context.incoming, context.number, context.early
        self._asks_for_language = context.asks_for_language

    async def order(self) -> Interpretation:
        """The backend starts a flow, or resumes the conversation."""
        dialogue, incoming = self._dialogue, self._incoming
        if incoming.flow is None:
            is_file = incoming.event == "attachment"
            because = "A picture or a file came with no text" if is_file else "The backend resumed the conversation"
            return self._set_aside(NO_READING, because)
        run = new_run(dialogue, self._log, incoming.flow)
        given = [SlotValue(name=n, value=v) for n, v in incoming.values.items() if n not in dialogue.definition.memory]
        slots = dialogue.slots_of(run)
        for item in (item for item in given if item.name in slots):
            item.value = slots[item.name].type.as_written(item.value, dialogue.conventions)
        update = await self._validator.check(run, given)
        for refused in update.refused:
            raise SoniError(f'The value for "{refused.slot}" was refused: {self._log.secrets.mask(refused.sentence)}')
        return Interpretation(Move.START, dialogue.policy, NO_READING, NO_READING, requests=[FlowRequest(run, update)])

    async def message(self, reading: NLUOutput) -> Interpretation:
        dialogue, conversation = self._dialogue, self._dialogue.conversation
        text, pressed = self._incoming.text, self._incoming.option
        if conversation.unfinished or (dialogue.run and conversation.question is None):
            return self._set_aside(reading, "The conversation had been cut off, and goes on from there")
        if self._asks_for_language:
            return self._set_aside(reading, "The user asked for another language")
        if (named := pressed if pressed is not None else named_option(dialogue, text, reading)) is None:
            heard, picked = reading, None if self._only_nods(reading) else suggestion_picked(dialogue, reading)
        elif picked := suggestion_behind(dialogue, named):
            heard = NLUOutput(message_type=MessageType.SLOT_VALUE, confidence=1)
        else:
            return self._set_aside(reading, "The option belongs to an earlier question", "option_gone")
        if picked:
            meant = _with_its_question(picked, heard)
        elif entry := references.menu_entry(dialogue, reading):
            picked, meant = entry
        else:
            meant = ranges.with_both_ends(dialogue, units.in_units(dialogue, reading, text), text)
            meant = references.with_references(dialogue, parts.with_parts_joined(dialogue, meant, text), text)
            meant = references.ahead_of_the_queue(dialogue, follow_ups.as_request(dialogue, meant))
        if self._early and MessageType.CONFIRMATION in (reading.message_type, meant.message_type) and pressed is None:
            return self._set_aside(reading, "The answer came before its question had been saved")
        if self._incoming.doubtful and pressed is None and (reading.confirmation_value or meant.confirmation_value):
            picked, heard = None, NLUOutput(message_type=MessageType.CONFIRMATION, confidence=0)
            meant = heard
        result = await self._interpret(heard, meant, picked)
        if picked or result.aside_because or reading.language or self._early or self._incoming.doubtful:
            return result
        if guess := yes_to_the_guess(dialogue, result):
            sure = NLUOutput(message_type=MessageType.SLOT_VALUE, confidence=1)
            result = await self._interpret(sure, _with_its_question(guess, reading), guess)
        elif other := second_look(dialogue, result):
            # Trust goes by what is meant, so it must not rise above what the reader had.
            result = await self._interpret(other, other.model_copy(update={"confidence": reading.confidence}), None)
        return result

    async def _interpret(self, heard: NLUOutput, meant: NLUOutput, picked: Suggestion | None) -> Interpretation:
        dialogue, conversation, text = self._dialogue, self._dialogue.conversation, self._incoming.text
        menu = conversation.clarification if picked else None
        read_in = (menu and menu.about_turn) or self._number
        result = Interpretation(Move.NOTHING, dialogue.policy, heard, meant, picked, read_in, text)
        result.switches = switching.turns_down_for_another(dialogue, result)
        result.is_repeated = ("user", text) in conversation.talk.lines
        await self._check_values(result)
        await self._guess_at_a_pointer(result)
        result.move = await self._move(result)
        if result.move is Move.NOTHING and menu:  # What Soni itself offered is never a failed attempt.
            result.move = Move.ACKNOWLEDGE
        if result.move is Move.START:
            result.policy = dialogue.definition.flows[meant.command or ""].policy
        return result

    def _set_aside(self, reading: NLUOutput, because: str, response: str | None = None) -> Interpretation:
        policy = self._dialogue.policy
        return Interpretation(Move.CARRY_ON, policy, reading, NO_READING, aside_because=because, response=response)

    async def _check_values(self, result: Interpretation) -> None:
        """Share the values out among the flows that are asked for and the active run."""
        dialogue, meant, active = self._dialogue, result.meant, self._dialogue.run
        if meant.act is Act.OUT_OF_SCOPE:
            return
        past = follow_ups.source_of(dialogue, meant, result.text)
        starting = meant.command if meant.message_type is MessageType.INTERRUPTION else None
        # Values for the active flow are a change to it, even where they come as a further request after a yes.
        flows = [flow for flow in requested_flows(meant) if starting or not active or self._open(flow) is not active]
        for flow in flows:
            # A later request's `when` is looked at in its turn, since an earlier one may sign the user in.
            if dialogue.may_start(flow) or (flow != starting and dialogue.definition.offers(flow)):
                run = self._open(flow) or new_run(dialogue, self._log, flow, guarded=True)
                given = [item for item in meant.slots if (item.flow or starting) == flow]
                given += references.handed_on(dialogue, meant, run, given)
                source = (past if flow == starting else None) or switching.values_left(dialogue, result, run)
                asked_in = switching.words_of_request(dialogue, result)
                if source := source or follow_ups.pointed_at(dialogue, run, asked_in):
                    update = await follow_ups.with_past_values(dialogue, self._validator, run, source, given)
                else:
                    update = await self._validator.check(run, given)
                if not run.begun:
                    asked = (
                        each
                        for each in update.refused
                        if self._is_faint(run, each) and dialogue.collects(run, each.slot)
                    )
                    update.vague = [each for each in asked if dialogue.values_of(run).get(each.slot) is None]
                    update.refused = [each for each in update.refused if each not in update.vague]
                result.requests.append(FlowRequest(run, update))
        if active and meant.act is not Act.NOT_A_REQUEST:
            owners = ((item, item.flow or starting) for item in meant.slots)
            given = [item for item, flow in owners if flow is None or (flow in active.versions and flow not in flows)]
            if meant.act is Act.RULE_OUT or (given and not starting):
                denied = references.denied_values(dialogue, meant, result.text)
                result.ruling = rule_out(dialogue, [item for item in denied if all(item.name != g.name for g in given)])
            result.update = await self._validator.check(active, [*given, *result.ruling.values], meant.mentions)
            settled = (name for name in result.update.values if name not in active.revisit)
            result.replaces = any(dialogue.values_of(active).get(name) is not None for name in settled)

    def _is_faint(self, run: Run, refused: RefusedValue) -> bool:
        """Vague words, or words that may not have been meant for the slot at all."""
        given = refused.given
        # A whole clause tells a story, and names nothing that is not on offer.
        is_doubtful = given is not None and (
            given.confidence < self._dialogue.policy.high or len(str(given.value).split()) > _MOST_WORDS_OF_A_NAME
        )
        return refused.is_vague or (
            is_doubtful and not (refused.choices or self._dialogue.slots_of(run)[refused.slot].many)
        )

    async def _guess_at_a_pointer(self, result: Interpretation) -> None:
        """Words that came to nothing may point at the item just named. As an ambiguous reading, it is offered."""
        refused, run = result.update.refused, self._dialogue.run
        is_refused = bool(refused) and all(each.slot == self._dialogue.asking and not each.choices for each in refused)
        if run is None or result.picked or result.requests or result.update.brings_something:
            return
        is_lost = is_refused or result.meant.act is Act.UNSURE
        if is_lost and (item := references.pointed_item(self._dialogue, result.text)):
            update = await self._validator.check(run, [item])
            if update.values:
                guess = NLUOutput(message_type=MessageType.SLOT_VALUE, slots=[item], confidence=result.heard.confidence)
                result.heard = guess.model_copy(update={"ambiguity": Ambiguity.AMBIGUOUS})
                result.meant, result.update = guess, update

    def _open(self, flow: str) -> Run | None:
        """Asking again for a flow that is open goes on with it, unless it has already done its deed."""
        runs = (run for run in reversed(self._dialogue.conversation.stack) if not run.acted)
        return next((run for run in runs if any(place.flow == flow for place in run.path)), None)

    async def _move(self, result: Interpretation) -> Move:
        meant, kind = result.meant, result.meant.message_type
        if meant.act in _MOVES_OF_ACTS:
            return _MOVES_OF_ACTS[meant.act]
        if follow_ups.takes_back(self._dialogue, meant):
            return Move.UNDO
        if kind is MessageType.CANCELLATION:
            return Move.CANCEL
        if kind is MessageType.INTERRUPTION:
            return self._request(result)
        if not result.update.is_empty:
            return Move.VALUES
        if self._only_nods(meant) and not result.picked:
            return Move.ACKNOWLEDGE
        if kind is MessageType.CONFIRMATION:
            return await self._yes_or_no(result)
        if meant.act is Act.RESEND:
            return Move.RESEND
        if meant.act is Act.BACK:
            return Move.BACK
        if meant.act is Act.DECLINE:
            return self._decline(result)
        if kind in (MessageType.MODIFICATION, MessageType.CORRECTION) and (meant.change or not meant.slots):
            return self._change(result)
        return self._aside(meant)

    def _request(self, result: Interpretation) -> Move:
        if not self._dialogue.may_start(command := result.meant.command):
            result.requests = []
            return Move.UNAVAILABLE if self._dialogue.definition.offers(command) else Move.OUT_OF_SCOPE
        first, *further = result.requests
        return Move.NOTHING if first.run is self._dialogue.run and not further and first.update.is_empty else Move.START

    async def _yes_or_no(self, result: Interpretation) -> Move:
        """One that picks no option and changes no value."""
        conversation, run, yes = self._dialogue.conversation, self._dialogue.run, result.meant.confirmation_value
        if yes is None:
            return Move.NOTHING
        if (clarification := conversation.clarification) and not result.picked:
            if clarification.is_offer:
                return Move.NOTHING if yes else Move.PASS_UP
            return Move.NOTHING if yes and not clarification.asks_what_to_change else Move.REJECT
        if run is None:
            return Move.ASIDE
        if isinstance(question := conversation.question, SlotQuestion):
            if any(choice.value is yes for choice in self._dialogue.choices_of(run, question.slot) or ()):
                result.update = await self._validator.check(run, [SlotValue(name=question.slot, value=yes)])
                return Move.VALUES
            return Move.NOTHING if yes else self._decline(result)
        assert isinstance(question, Confirmation)
        if question.outdated or (yes and self._dialogue.is_stale(run)):
            result.aside_because = "The confirmation is out of date, so it is made anew"
            return Move.CARRY_ON
        if not yes:
            return Move.DISAGREE
        is_strict = question.strict or self._dialogue.definition.settings.strict
        return Move.LOOSE_YES if is_strict and not self._is_bare_yes(result) else Move.AGREE

    def _is_bare_yes(self, result: Interpretation) -> bool:
        said = result.text.strip().casefold()
        by_option = result.picked and (self._incoming.option is not None or said == result.picked.label.casefold())
        return bool(by_option) or unaccented(said.strip(".!¡ ")) == unaccented(self._dialogue.words.yes)

    def _only_nods(self, reading: NLUOutput) -> bool:
        """Whether it acknowledges a side answer, and leaves the question after that unanswered."""
        front, talk = self._dialogue.conversation.front, self._dialogue.conversation.talk
        thanks = reading.message_type is MessageType.CONTINUATION and reading.act in (None, Act.THANKS)
        nods = reading.act is Act.ACKNOWLEDGE or (thanks and isinstance(front, Confirmation))
        return nods and talk.had_aside and front is not None

    def _decline(self, result: Interpretation) -> Move:
        dialogue, run, question = self._dialogue, self._dialogue.run, self._dialogue.conversation.question
        if run is None or not isinstance(question, SlotQuestion):
            return Move.NOTHING
        slot, present = dialogue.slots_of(run)[question.slot], dialogue.values_of(run).get(question.slot)
        if slot.optional:
            result.update = SlotUpdate({slot.name: None})
        elif present is not None:  # they asked to change it, and thought better of that
            result.update = SlotUpdate({slot.name: present})
        else:
            sentence = " ".join(filter(None, [dialogue.sentence("value_required", slot=slot.label), slot.why]))
            result.update = SlotUpdate(refused=[RefusedValue(slot.name, sentence)])
        return Move.VALUES

    def _change(self, result: Interpretation) -> Move:
        dialogue, run, clarifying = self._dialogue, self._dialogue.run, self._dialogue.conversation.clarification
        if run is None:
            return Move.NOTHING
        if (slot := dialogue.slots_of(run).get(result.meant.change or "")) is None:
            return Move.CHANGE if dialogue.changeable_slots(run) and not clarifying else Move.NOTHING
        if slot.name in run.locked:
            result.update.refused.append(RefusedValue(slot.name, dialogue.sentence("too_late", slot=slot.label)))
            return Move.VALUES
        already_asked = slot.name == dialogue.asking and not clarifying
        return Move.NOTHING if already_asked or dialogue.choices_of(run, slot.name) == () else Move.CHANGE

    def _aside(self, meant: NLUOutput) -> Move:
        if meant.faq in self._dialogue.definition.faqs:
            return Move.FAQ
        if meant.source:
            return Move.QUOTE
        if meant.act in _MOVES_OF_REMARKS:
            return _MOVES_OF_REMARKS[meant.act]
        if meant.act or meant.message_type is MessageType.CLARIFICATION:
            return Move.ASIDE
        if meant.message_type is MessageType.DIGRESSION:
            return Move.OUT_OF_SCOPE
        is_small_talk = meant.message_type is MessageType.CONTINUATION and self._dialogue.conversation.front is None
        return Move.ASIDE if is_small_talk else Move.NOTHING
