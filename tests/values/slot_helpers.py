"""Short ways to use a slot type, on Wednesday 10 March 2027 at 09:00."""

from datetime import UTC, datetime

import pytest

from soni.values.base import Conventions, Refusal
from soni.values.registry import SLOT_TYPES, VALUE_RESPONSES

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)
US = Conventions(NOW)


def slot(name, **options):
    return SLOT_TYPES[name](options)


def refusal(kind, raw, conventions=US):
    with pytest.raises(Refusal) as caught:
        kind.parse(raw, conventions)
    return caught.value


def said(kind, raw, conventions=US):
    """The sentence that refuses a value."""
    refused = refusal(kind, raw, conventions)
    return VALUE_RESPONSES[refused.response].format(slot="value", **refused.details)


def readings(kind, raw, conventions=US):
    """The values that an ambiguous one is asked about with. Each label must read back as its value."""
    choices = refusal(kind, raw, conventions).choices
    assert [kind.parse(choice.label, conventions) for choice in choices] == [choice.value for choice in choices]
    return [choice.value for choice in choices]


def found(kind, text):
    """The words and value of each mention that is not bare."""
    return [(text[m.start : m.end], kind.parse(m.text, US)) for m in kind.find(text, US) if not m.bare]
