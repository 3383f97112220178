"""The user asks about the options, about a value, or about what they said. Nothing is picked or changed."""

from soni.dm.decision.interpretation import Interpretation
from soni.dm.engine.parts import Engine
from soni.dm.replies import recaps
from soni.dm.replies.options import told
from soni.dm.state.lists import OptionList


async def about_options(engine: Engine, interpretation: Interpretation) -> None:
    dialogue, text = engine.dialogue, interpretation.text
    options = OptionList.in_play(dialogue, *(item.name for item in interpretation.meant.mentions))
    menu = engine.conversation.clarification
    if menu and not (options and options.is_asked):
        return  # Its question names them.
    if options is None:
        engine.reply.say_aside(dialogue.sentence("cannot_tell"))
    else:
        _answer(engine, options, options.describe(text).asks_about(), text)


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


def _answer(
    engine: Engine, options: OptionList, places: list[int] | None, question: str, response: str = "option_found"
) -> None:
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
