"""Which flows undo another: those that say so, or else those that cancel what it is about."""

import re

from soni.flows.models import Definition, Flow
from soni.lang.pack import Language


def undoing_flows(definition: Definition, name: str, language: Language) -> list[str]:
    flows, verbs = [flow for flow in definition.flows.values() if not flow.hidden], language.dialogue.undoing
    if named := [flow.name for flow in definition.flows.values() if name in flow.undoes]:
        return named
    if (done := definition.flows.get(name)) is None:
        return []
    doing = verbs_of(done, language)
    opposites = {language.stem(verbs.prefix + verb) for verb in doing} | {
        language.stem(one)
        for pair in verbs.opposites
        for one, other in (pair, pair[::-1])
        if language.stem(other) in doing
    }
    cancelling, reversing, keeping = (
        {*map(language.stem, words)} for words in (verbs.cancel, verbs.reverse, verbs.keep)
    )
    makers = [flow for flow in flows if not verbs_of(flow, language) & (cancelling | reversing | keeping)]
    # A flow that only looks a booking up is no rival to the one that makes it.
    rivals = [
        flow for flow in makers if flow is done or verbs_of(flow, language).isdisjoint(map(language.stem, verbs.look))
    ]
    for wanted in (opposites, cancelling, reversing) if done in makers else (opposites,):
        others = [done] if wanted is opposites else rivals
        candidates = (
            flow for flow in flows if flow is not done and not flow.undoes and verbs_of(flow, language) & wanted
        )
        if found := [flow.name for flow in candidates if _is_about(flow, done, others, language)]:
            return found
    return []


def _is_about(undoing: Flow, done: Flow, rivals: list[Flow], language: Language) -> bool:
    """Whether it shares words with the flow that was done, and with no rival more."""
    title, examples = title_of(undoing, language), _examples(undoing, language)

    def closeness(flow: Flow) -> tuple[int, int]:
        own = title_of(flow, language)
        # Examples share words by chance, so they only count where the names leave it open.
        return len(title & own), len(examples & own - verbs_of(flow, language)) + len(title & _examples(flow, language))

    best = max(map(closeness, rivals))
    return closeness(done)[0] == best[0] > 0 or closeness(done) == best > (0, 0)


def verbs_of(flow: Flow, language: Language) -> set[str]:
    """The words with which its name and its description begin, and the verb of `order_cancel` or "Call off"."""
    name, description = _words(flow.name), _words(flow.description)
    others = [word for word in (*name[-1:], "".join(description[:2])) if word in language.dialogue.undoing.cancel]
    others += [*name[-1:], *description[-1:]] if language.dialogue.undoing.come_last else []
    return set(map(language.stem, [*name[:1], *description[:1], *others]))


def title_of(flow: Flow, language: Language) -> set[str]:
    return subjects_in(f"{flow.name} {flow.description}", language)


def _examples(flow: Flow, language: Language) -> set[str]:
    return subjects_in(" ".join(example.text for example in flow.examples), language)


def subjects_in(text: str, language: Language) -> set[str]:
    words = (language.singular(word) for word in _words(text) if word not in language.stop_words and len(word) > 2)
    return {language.stem(language.dialogue.undoing.alike.get(word, word)) for word in words}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())
