"""The cues that follow from a pack's tables and from its other cues. What a pack lists itself is added to them."""

from collections.abc import Callable, Mapping

from soni.lang.en import ENGLISH
from soni.lang.grammar import Table
from soni.lang.shared.inflection import spelt_out

#: Each cue, with the tables whose single words it has. `table:value` is the words for one value.
_FROM_TABLES = {
    "month_name": "month_name short_month",
    "day_name": "weekday near",
    "everyday_weekday": "short_weekday",
    "which": "which which_after",
    "article": "A",
    "one_or_article": "A",
    "definite": "THE",
    "day_article": "DAY_THE",
    "partitive": "OF",
    "hour_word": "HOURS",
    "about": "about",
    "named_hour": "named_hour",
    "denominator": "denominator",
    "before_a_scale": "lone_fraction",
    "joins_a_pair": "AND OR",
    "joins_alternatives": "OR",
    "starts_a_length": "FROM",
    "relation": "after",
    "morning": "day_part:morning",
    "afternoon": "day_part:afternoon",
    "evening": "day_part:evening",
    "night": "day_part:night",
    "counted_day_part": "unit:night",
    "asks_for_more": "add:1 more:1",
    "asks_for_children": "people:child",
    "asks_for_everyone": "people:all",
    "changes_an_answer": "MINUS PLUS lone_fraction factor",
    "no_name": "near",
    "no_count": "PERCENT",
    "after_a_phrase": "weekday near month_name day_part meridiem about which zone oclock",
    "list_joiner": "AND OR",
    "carries_a_denial": "AND OR",
    "position_joiner": "AND OR",
    "list_separator": "AND",
    "list_several": "AND",
    "list_denial": "WITHOUT",
    "list_determiner": "THE A",
    "list_definite": "THE",
    "before_a_rank": "THE",
    "beside_an_item": "THE A",
    "after_an_hour": "HOURS oclock meridiem",
    "after_a_letter_label": "AND OR",
    "pronoun_one": "A",
}
#: Each cue, with the other cues whose words it has, in an order in which those come first.
_FROM_CUES = {
    "joins_a_range": "until",
    "before_an_end": "until",
    "later_date": "before_an_end",
    "before_a_day": "until",
    "opens_a_range": "opens_a_pair",
    "before_an_hour": "before_a_time",
    "before_a_change": "denial",
    "list_denial": "denial",
    "list_contrast": "list_but list_than",
    "ends_a_denial": "list_but",
    "list_every": "list_both",
    "list_other": "list_one_other list_the_others",
    "list_several": "list_the_others list_every",
    "position_joiner": "list_denial",
    "before_a_quantity": "before_a_count before_a_time",
    "before_counted_one": "before_a_count",
    "after_a_shift": "courtesy joins_a_pair list_but before_a_time before_a_count",
    "after_a_place": "courtesy",
    "after_a_letter_label": "courtesy",
    "after_a_phrase": "courtesy until before_a_time denial",
}
_SIGNS = {
    "yes": "1 ok okay true",
    "no": "0 false",
    "times_sign": "x",
    "before_a_time": "@",
    "joins_a_range": "-",
    "joins_alternatives": "-",
    "list_separator": ",",
    "list_several": "& , 2 3 4 5",
    "extension": "x ext",
    "no_count": "euros",
    "numbered": "no nr num n",
    "before_a_code": "ref num nr pin",
}


def words_in(listed: str, fold: Callable[[str], str]) -> frozenset[str]:
    """The words of a list that is parted by spaces, with their accents and without."""
    words = [word for written in listed.split() for word in spelt_out(written)]
    return frozenset((*words, *map(fold, words)))


def all_cues(
    written: Mapping[str, str], tables: Mapping[str, Table], stop_words: frozenset[str], fold: Callable[[str], str]
) -> dict[str, frozenset[str]]:
    if unknown := written.keys() - ENGLISH.cues.keys():
        raise ValueError(f"No rule reads these cues: {', '.join(sorted(unknown))}")
    listed = {name: [written.get(name, ""), _SIGNS.get(name, "")] for name in ENGLISH.cues}
    for name, sources in _FROM_TABLES.items():
        for symbol, _, wanted in (source.partition(":") for source in sources.split()):
            lists = (phrases for value, phrases in tables.get(symbol, {}).items() if wanted in ("", str(value)))
            listed[name] += [phrase for phrases in lists for phrase in phrases.split(", ") if phrase.isalpha()]
    cues = {name: words_in(" ".join(words), fold) for name, words in listed.items()}
    for name, sources in _FROM_CUES.items():
        cues[name] = cues[name].union(*(cues[source] for source in sources.split()))
    return {**cues, "after_a_phrase": cues["after_a_phrase"] | stop_words}
