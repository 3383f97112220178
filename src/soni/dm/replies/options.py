"""Tells of some of a list's items: their labels, and the fields that the author lets be told."""

from collections.abc import Sequence

from soni.dm.state.lists import OptionList

_FEWEST_TOLD = 12


def told(options: OptionList, response: str, places: Sequence[int], question: str) -> str:
    """One item has all its fields, and several have those that the question asks about."""
    dialogue, asked = options.dialogue, options.fields_asked(question)
    most, entries = max(_FEWEST_TOLD, dialogue.definition.settings.page_size), []
    for choice in (options.choices[place] for place in places[:most]):
        fields = [(name, text) for name, text in choice.details if name in asked or (len(places) == 1 and not asked)]
        lines = [dialogue.sentence("confirm_line", slot=name, value=text) for name, text in fields]
        details = dialogue.words.between_options.join(lines)
        entries.append(
            dialogue.sentence("option_with_fields", option=choice.label, fields=details) if lines else choice.label
        )
    entries += [dialogue.sentence("and_more")] if places[most:] else []
    return dialogue.sentence(response, options=dialogue.words.between_entries.join(entries))
