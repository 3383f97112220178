"""A slot's likely type, from the words of its name."""

# Programmers' naming habits. A name's last telling word decides, as the head of an English compound does.
_NOUNS = {
    "date": "date day birthday birthdate dob deadline checkin checkout when",
    "time": "time",
    "duration": "duration",
    "email": "email mail",
    "phone": "phone telephone mobile tel",
    "money": "amount price cost budget fee payment salary",
    "integer": "count quantity qty age size passengers guests people adults children travelers travellers seats "
    "tickets rooms nights days",
    "city": "city town origin destination",
    "person": "recipient payee receiver passenger guest customer contact driver patient owner member",
}
_TYPE_OF_NOUN = {noun: kind for kind, nouns in _NOUNS.items() for noun in nouns.split()}
_YES_OR_NO = frozenset({"is", "has", "wants", "needs", "with", "should", "include"})


def type_of_slot(words: list[str]) -> str:
    """Where the words tell nothing, it is `text`."""
    if len(words) > 1 and words[0] in _YES_OR_NO:
        return "boolean"
    if len(words) > 1 and words[0] in ("num", "number", "n", "no"):
        return "integer"
    if "of" in words:
        words = words[: words.index("of")]
    if len(words) > 1 and words[-1] in ("name", "number", "address") and words[-2] in _TYPE_OF_NOUN:
        kind = _TYPE_OF_NOUN[words[-2]]
        if (kind, words[-1]) in (("person", "name"), ("city", "name"), ("phone", "number"), ("email", "address")):
            return kind
        return "text"
    if words[-1:] == ["size"] and words[0] not in ("party", "group"):
        return "text"
    return _TYPE_OF_NOUN.get(words[-1], "text") if words else "text"
