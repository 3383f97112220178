"""Named answers: words that an author gives a value, such as "all of it" for `{balance}`, or "asap" for today."""

from collections.abc import Iterator, Mapping

from soni.values.base import OptionError
from soni.values.text.scan import Scan
from soni.values.text.site import Site
from soni.values.text.tokens import tokenize

SCHEMA = {
    "type": "object",
    "additionalProperties": {"type": ["string", "number"]},
    "description": "Answers in words, parted by commas, each with its value or with a flow's value as `{name}`.",
}
_REMEDY = 'write it like `named: {"all of it, everything": "{balance}"}`'


def read_named(written: object) -> dict[str, object]:
    """Each phrase with its value as written."""
    if written is None:
        return {}
    if not isinstance(written, Mapping) or not all(str(phrases).strip(" ,") for phrases in written):
        raise OptionError("named", f"named: {written!r} is not a map of words to values", _REMEDY)
    return {
        phrase.strip(): value
        for phrases, value in written.items()
        for phrase in str(phrases).split(",")
        if phrase.strip()
    }


def reference_in(value: object) -> list[str] | None:
    """The name and keys of `{card.balance}`; `None` for a plain value."""
    is_reference = isinstance(value, str) and value.startswith("{") and value.endswith("}")
    return str(value)[1:-1].strip().split(".") if is_reference else None


def resolved(value: object, values: Mapping[str, object]) -> object:
    """A plain value as it is, and for a reference the flow's value, or `None` while there is none."""
    path = reference_in(value)
    if path is None:
        return value
    found: object = values
    for key in path:
        found = found.get(key) if isinstance(found, Mapping) else None
    return found


def find_named(message: Scan, named: Mapping[str, object]) -> Iterator[tuple[Site, object]]:
    """The longest phrase at each place. One beside a word that changes it, as in "half of everything", has no value."""
    language = message.conventions.language
    phrases = sorted(
        ((_words(phrase, message), value) for phrase, value in named.items()), key=lambda each: -len(each[0])
    )
    words, start = [token.text for token in message.tokens], 0
    while start < len(words):
        phrase, value = next((each for each in phrases if each[0] == words[start : start + len(each[0])]), ([], None))
        site = message.site(start, start + len(phrase))
        start += len(phrase) or 1
        if not phrase:
            continue
        reach = 2 if site.follows("partitive") else 1
        if site.follows("changes_an_answer", reach) or (reach == 2 and site.start > 1):
            site, value = site._replace(start=site.start - reach), None
        following = site.after(2) if site.precedes("changes_an_answer") else None
        # "All of it but I want a receipt" is still all of it.
        if following and not (site.precedes("list_but") and following.text in language.stop_words):
            site, value = site._replace(stop=min(len(words), site.stop + 3)), None
            start = site.stop
        yield site, value


def _words(phrase: str, message: Scan) -> list[str]:
    return [token.text for token in tokenize(phrase, message.conventions.language)]
