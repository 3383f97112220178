"""The user asks about the options, about a value, or about what they said. Nothing is picked or changed."""

import re

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.decision.said import Said
from soni.dm.decision.undoing import subjects_in
from soni.dm.engine.parts import Engine
from soni.dm.replies import recaps
from soni.dm.replies.options import told
from soni.dm.state.lists import OptionList

#: A question that has a sentence before it.
_LATER_QUESTION = re.compile(r"(?<=[.!,] )[^.!,?]++\?")


async def about_options(engine: Engine, interpretation: Interpretation) -> None:
    dialogue, text = engine.dialogue, interpretation.text
    options = OptionList.in_play(dialogue, *(item.name for item in interpretation.meant.mentions))
    menu = engine.conversation.clarification
    if menu and not (options and options.is_asked):
        return  # Its question names them.
    if options is None:
        engine.reply.say_aside(dialogue.sentence("cannot_tell"))
        return
    places, held = options.describe(text).asks_about(), options.focus.held
    if places is None and options.fields_asked(text) and len(options.choices) == 1:
        places = [0]
    elif places is None and options.fields_asked(text) and held is not None and not options.is_asked:
        places = [held]
    _answer(engine, options, places, text, "option_details" if _asks_a_detail(options, text) else "option_found")


def about_the_pick(engine: Engine, interpretation: Interpretation) -> str:
    """Answers a question that follows a pick in one message, and returns it."""
    dialogue, run, meant = engine.dialogue, engine.conversation.run, interpretation.meant
    options = OptionList.of(dialogue, run, dialogue.asking) if run and interpretation.move is Move.VALUES else None
    if options is None or meant.faq or meant.source or not (found := _LATER_QUESTION.search(interpretation.text)):
        return ""
    picked, said = interpretation.update.values.get(options.slot.name), Said(found[0], dialogue.conventions.language)
    places = [place for place, choice in enumerate(options.choices) if choice.value == picked and choice.details]
    gives = interpretation.requests or any(item.span and item.span[1] > found.start() for item in meant.slots)
    if gives or not places or not (options.fields_asked(found[0]) or (said.points and said.subjects)):
        return ""
    engine.reply.say_aside(told(options, "option_details", places, found[0]))
    return found[0]


async def about_a_value(engine: Engine, interpretation: Interpretation) -> None:
    dialogue, run, mentions = engine.dialogue, engine.conversation.run, interpretation.meant.mentions
    names = dict.fromkeys([item.name for item in mentions] or [dialogue.asking or ""])
    for options in filter(None, (OptionList.of(dialogue, run, name) for name in names) if run else ()):
        said = [str(item.value) for item in mentions if item.name == options.slot.name] or [interpretation.text]
        places = sorted({place for words in said for place in options.describe(words).asks_about() or ()})
        if places and options.slot.type.needs:
            _answer(engine, options, places, interpretation.text, response="option_details")
            return
        if len(places) == 1:  # An enum's label would only repeat the user's own word.
            engine.conversation.show(options.slot.name, options.talk(options.narrowed, places[0]))
    engine.reply.say_aside(dialogue.sentence("cannot_tell"))


async def recall(engine: Engine, interpretation: Interpretation) -> None:
    engine.reply.say_aside(recaps.recap(engine.dialogue, interpretation.meant.about))


def _asks_a_detail(options: OptionList, question: str) -> bool:
    """As against looking for an item that fits."""
    description, said = options.describe(question), Said(question, options.dialogue.conventions.language)
    if description.asks_about(by_pointing=False) is None:
        return True
    if said.uses("whichever") and said.subjects & subjects_in(
        options.slot.label, options.dialogue.conventions.language
    ):
        return False
    is_definite = said.has_a("definite") and not said.uses("superlative")
    return description.has_label_words and (
        is_definite or said.uses("asks_how") or bool(options.fields_asked(question))
    )


def _answer(engine: Engine, options: OptionList, places: list[int] | None, question: str, response: str) -> None:
    everything = list(range(len(options.choices)))
    if places is None:
        is_paged = len(everything) > engine.dialogue.definition.settings.page_size
        listed = list(options.focus.shown) if is_paged else everything
        sentence, talk = told(options, "options_listed", listed, question), options.talk(listed)
    elif not places:
        sentence, talk = engine.dialogue.sentence("no_option_fits"), options.talk(options.narrowed)
    elif len(places) == 1:
        shown = options.focus.shown if places[0] in options.focus.shown else everything
        sentence, talk = told(options, response, places, question), options.talk(shown, places[0])
    else:
        sentence, talk = told(options, "options_found", places, question), options.talk(places)
    engine.reply.say_aside(sentence)
    engine.conversation.show(options.slot.name, talk)
