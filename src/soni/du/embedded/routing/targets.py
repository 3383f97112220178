"""The texts that stand for each flow and FAQ of a catalog."""

from collections.abc import Iterable
from dataclasses import dataclass

from soni.du.embedded.routing.lexicon import words_of
from soni.du.embedded.routing.result import Kind
from soni.du.models import Catalog, Example, FlowInfo

# More examples than this add little, and their marked values less still.
_MOST_EXAMPLES, _MOST_MARKED, _MOST_VALUES = 200, 5, 8


@dataclass(frozen=True)
class Target:
    kind: Kind
    name: str
    #: As the author wrote them: the description first, or an FAQ's questions.
    written: tuple[str, ...]
    #: Those to learn from.
    texts: tuple[str, ...]
    #: Slot values from its examples. Alone, they ask for nothing.
    values: tuple[str, ...] = ()


def targets_of(catalog: Catalog) -> list[Target]:
    faqs = (Target("faq", faq.id, faq.questions, _spread(faq.questions)) for faq in catalog.faqs if faq.questions)
    return [*map(_flow_target, catalog.flows.values()), *faqs]


def _flow_target(flow: FlowInfo) -> Target:
    description = flow.description if words_of(flow.description) else " ".join(words_of(flow.name))
    written = (description, *(example.text for example in flow.examples))
    marked = [example for example in flow.examples if example.spans][:_MOST_MARKED]
    bare = {example: text for example in marked if len(words_of(text := _without_values(example))) > 1}
    values = _spread(example.text[start:end] for example in bare for start, end, _ in example.spans)
    return Target("flow", flow.name, written, _spread([*written, *bare.values()]), values[:_MOST_VALUES])


def _without_values(example: Example) -> str:
    text = example.text
    for start, end, _ in sorted(example.spans, reverse=True):
        text = text[:start] + text[end:]
    return " ".join(text.split())


def _spread(texts: Iterable[str]) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(texts))
    return distinct[:: len(distinct) // (_MOST_EXAMPLES + 1) + 1]
