"""Makes flows of what rules, stories and forms do after each request."""

from collections.abc import Collection

from soni.rasa.drafts import Draft, Step, branches, guard_confirmed_actions, names_in_condition, walk
from soni.rasa.names import python_name, sentence_case, unused_name, words
from soni.rasa.nodes import entries
from soni.rasa.responses import escaped
from soni.rasa.steps import Steps
from soni.rasa.stories import ANSWER_KINDS, CONDITION_KINDS, Event, EventKind, Path, Stories

#: Rasa's name for a message that it did not understand, and for its own orders.
_RASAS_INTENTS = frozenset({"nlu_fallback", "restart", "back", "session_start"})


def convert_stories(shared: Steps, flows: Collection[Draft]) -> list[Draft]:
    stories, project = Stories(shared), shared.project
    claimed, taken = {intent for flow in flows for intent in flow.intents}, {flow.name for flow in flows}
    builder, made = _TreeBuilder(shared, stories), list[tuple[list[Path], Draft]]()
    requests = [(True, *pair) for pair in stories.after_intent.items()] + [
        (False, *pair) for pair in stories.after_words.items()
    ]
    for is_intent, request, written in requests:
        if not (paths := [path for path in written if path]):
            continue
        if is_intent and request in _RASAS_INTENTS | claimed:
            cause = "starts a flow" if request in claimed else "is Rasa's own"
            paths[0][0].node.reject(
                f'"{request}" {cause}, so this answer to it is not converted',
                'Soni\'s sentences for such cases are under "responses".',
            )
            continue
        when = "false" if is_intent and stories.is_undecided(request) else None
        if when:
            paths[0][0].node.reject(
                f'what tells the ways after "{request}" apart is not converted, so users cannot start its flow',
                'Make a flow for each way, each with its own examples, and take out "when: false".',
            )
        # Requests that are answered in the very same way are one flow.
        draft = next((draft for same, draft in made if same == paths and draft.when == when), None)
        if draft is None:
            name = request if is_intent else paths[0][0].name.removeprefix("utter_")[:40]
            draft = Draft(unused_name(python_name(name), taken), sentence_case(" ".join(words(name))), paths[0][0].node)
            draft.when = when
            taken.add(draft.name)
            made.append((paths, draft))
            draft.steps = builder.build(draft, paths, frozenset())
        (draft.intents if is_intent else draft.examples).append(request)
    drafts = [draft for _, draft in made if draft.steps]
    for form, node in project.forms.items():
        if form not in builder.reached:
            node.reject(f'no rule or story starts "{form}"', "It is a flow of its own. Give it examples.")
            drafts.append(
                draft := Draft(unused_name(python_name(form), taken), sentence_case(" ".join(words(form))), node)
            )
            draft.steps = builder.build(draft, [[Event("form", form, node)]], frozenset()) or [{"goto": "end"}]
    for action, paths in stories.after_action.items():
        for path in paths if action not in builder.reached else ():
            for event in path[:1]:
                event.node.reject(
                    f'nothing leads to "{action}", so what follows it is not converted', "Add it to a flow."
                )
    for draft in drafts:
        builder.offer_entities(draft)
        # A yes from an earlier run must not stand for this one.
        draft.keeps = {slot for slot in draft.slots if slot in project.slots and "confirm" not in slot}
        guard_confirmed_actions(draft.steps)
    return drafts


class _TreeBuilder:
    def __init__(self, shared: Steps, stories: Stories) -> None:
        self._shared, self._project, self._stories = shared, shared.project, stories
        self.reached: set[str] = set()

    def build(self, draft: Draft, paths: list[Path], passed: frozenset[str]) -> list[Step]:
        """One tree of steps for all of the paths. Where nothing tells them apart, the first is followed."""
        if not (paths := [path for path in paths if path]):
            return []
        if any(path[0].kind in CONDITION_KINDS for path in paths):
            return self._branch(draft, paths, passed)
        head = paths[0][0]
        for other in (path[0] for path in paths if path[0] != head):
            remedy = f'Nothing tells it from {head.node.file}:{head.node.line}, which is. Use an "if" step.'
            other.node.reject(f'this other way through "{draft.name}" is not followed', remedy)
        rests = [path[1:] for path in paths if path[0] == head]
        if head.name not in passed and (head.kind == "form" or not any(rests)):
            rests = [*self._stories.after_action.get(head.name, ()), *rests]
        self.reached.add(head.name)
        passed |= {head.name}
        if head.kind == "form":
            return self._form(draft, head.name) + self.build(draft, rests, passed)
        if head.kind in ANSWER_KINDS:
            head.node.reject(
                "this answer follows no question, so it is not waited for", 'Add a "collect" or "confirm" step.'
            )
            return self.build(draft, rests, passed)
        if any(rest and rest[0].kind in ANSWER_KINDS for rest in rests):
            return self._ask(draft, head, [rest for rest in rests if rest], passed)
        own = [{"say": escaped(head.name)}] if head.kind == "bot" else self._shared.act(head.node, head.name)
        return own + self.build(draft, rests, passed)

    def _branch(self, draft: Draft, paths: list[Path], passed: frozenset[str]) -> list[Step]:
        arms: dict[str | None, list[Path]] = {}
        for path in paths:
            count = next((n for n, event in enumerate(path) if event.kind not in CONDITION_KINDS), len(path))
            condition = " and ".join(dict.fromkeys(event.name for event in path[:count]))
            arms.setdefault(condition or None, []).append(path[count:])
        is_rule = any(path[0].kind == "only if" for path in paths)
        heads = {rest[0] for rests in arms.values() for rest in rests if rest}
        if len(heads) <= 1 and (not is_rule or self._may_wait(arms)):
            # They go on alike for now. What they showed of the slots may still tell them apart later.
            kind: EventKind = "only if" if is_rule else "given"
            later = [
                _deferred(path, Event(kind, name, path[0].node)) if name and len(arms) > 1 else path
                for name, rests in arms.items()
                for path in filter(None, rests)
            ]
            return self.build(draft, later, passed)
        order = sorted(arms, key=lambda name: -len(name.split(" and ")) if name else 0)
        built = [(name, self.build(draft, arms[name], passed)) for name in order]
        if len(built) > 1 and not is_rule:
            built[-1] = (None, built[-1][1])
        return branches(built)

    def _may_wait(self, arms: dict[str | None, list[Path]]) -> bool:
        """Whether several rules' conditions can as well be tested after the first step, which they share."""
        paths = [path for rests in arms.values() for path in rests]
        if len(arms) < 2 or not all(paths) or paths[0][0].kind != "action":
            return False
        tested = {name for condition in arms for name in names_in_condition(condition or "0")}
        return tested.isdisjoint(self._shared.code.behaviour(paths[0][0].name).writes)

    def _form(self, draft: Draft, form: str) -> list[Step]:
        if ignored := entries(self._project.forms[form]).get("ignored_intents"):
            ignored.reject('"ignored_intents" is not converted', "Soni tells a request from an answer by itself.")
        remedy = 'To have them asked for each time, take them out of "memory".'
        self._project.forms[form].reject(f'as in Rasa, the slots of "{form}" stay filled until reset', remedy)
        slots = map(python_name, self._project.required_slots(form))
        return [
            step
            for slot in slots
            for step in self._shared.collect(draft, slot, self._shared.question_names(slot, form), form=form)
        ]

    def _ask(self, draft: Draft, question: Event, rests: list[Path], passed: frozenset[str]) -> list[Step]:
        by_answer = {kind: [rest[1:] for rest in rests if rest[0].kind == kind] for kind in ANSWER_KINDS}
        is_closed = bool(by_answer["yes"] or by_answer["no"])
        for rest in rests:
            if rest[0].kind not in (("yes", "no") if is_closed else ("inform",)):
                rest[0].node.reject(f'this other way on from "{question.name}" is not followed', 'Use an "if" step.')
        subject = python_name(question.name.removeprefix("utter_").removeprefix("action_").removeprefix("ask_")[:40])
        if is_closed and self._shared.types.type_of(subject) == "boolean" and "confirm" not in subject:
            asking = self._shared.collect(draft, subject, [question.name])
            yes, no = (self.build(draft, by_answer[kind], passed) for kind in ("yes", "no"))
            return [{"set": {subject: None}}, *asking, *branches([(subject, yes), (None, no)])]
        if is_closed:
            before, template = self._shared.question(subject, question.name)
            if before and "action" in before[0] and not self._shared.code.behaviour(question.name).speaks:
                before, template = before[:1], None
            confirm = {"confirm": escaped(question.name) if question.kind == "bot" else template or True}
            declined = self.build(draft, by_answer["no"], passed) or [{"goto": "end"}]
            return [*before, confirm | {"else": declined}, *self.build(draft, by_answer["yes"], passed)]
        entities = next((rest[0].entities for rest in rests if rest[0].entities), ())
        slots = [slot for entity in entities for slot in self._project.slots_for(entity) or [python_name(entity)]]
        slot = subject if subject in self._project.slots or not slots else slots[0]
        steps = self._shared.collect(draft, slot, [question.name])
        if question.kind == "bot":
            draft.slots[slot]["ask"] = escaped(question.name)
        return steps + self.build(draft, by_answer["inform"], passed)

    def offer_entities(self, draft: Draft) -> None:
        """What the examples mark may be given with the request, whether or not the flow asks for it."""
        functions = [self._shared.functions[step["action"]] for step in walk(draft.steps) if "action" in step]
        read = {entity for function in functions for entity in function.behaviour.entities}
        for entity in (entity for intent in draft.intents for entity in self._shared.nlu.entities(intent)):
            slots = self._project.slots_for(entity.name, entity.role) or [python_name(entity.name)] * (
                entity.name in read
            )
            if slots and not draft.slots.keys() & slots:
                self._shared.declare(draft, slots[0])


def _deferred(path: Path, condition: Event) -> Path:
    """The path with the condition after its next step, unless the user answers there."""
    return path if len(path) < 2 or path[1].kind in ANSWER_KINDS else [path[0], condition, *path[1:]]
