"""Mistakes in flow files are named at load, with their lines."""

import pytest

from soni import Assistant, FlowError, SoniError

GOOD = """\
settings:
  timezone: Europe/Oslo
  policy: {high: 0.8}
memory: {member: null}
responses: {cancelled: Dropped.}
faq:
  - {questions: [Is it safe?], answer: Quite.}
flows:
  climb:
    description: Book a climb
    examples: ["a climb for [3](people)"]
    when: member != null
    slots:
      people: {type: integer, min: 1, default: 2, validate: has_room}
      route: {type: choice, from: routes, ask: "Which, {member}?"}
    steps:
      - {id: top, say: Hello}
      - action: list_routes
      - collect: route
      - confirm: "{route.label} for {people}?"
      - {action: book, risk: high}
"""
ACTIONS = {"has_room": lambda people: None, "list_routes": lambda: None, "book": lambda route: None}


def load(path, **options):
    return Assistant.load(path, du=lambda **_: None, **options)


@pytest.mark.parametrize(
    ("old", "new", "line", "named"),
    [
        ("Europe/Oslo", "Europe/Olso", 2, "Europe/Oslo"),
        ("timezone: Europe/Oslo", "locale: xx_YY", 2, "xx_YY"),
        ("timezone: Europe/Oslo", "fallback: search", 2, "search"),
        ("timezone: Europe/Oslo", "expire_after: soon", 2, "minutes"),
        ("high: 0.8", "high: 80", 3, "from 0 to 1"),
        ("high: 0.8", "high: 0.5, medium: 0.6", 3, "out of order"),
        ("high: 0.8", "weights: {quality: 0.9}", 3, "sum to 1"),
        ("high: 0.8", "profile: bold", 3, "balanced"),
        ("member: null}", "member: null, ctx: 1}", 4, "reserved"),
        ("cancelled:", "canceled:", 5, '"cancelled"'),
        ("Dropped.", '"Dropped {it}."', 5, '"it"'),
        (", answer: Quite.", "", 7, "answer"),
        ("Quite.", "Quite, really.", 7, "comma"),
        ("Book a climb", "Book climb #5", 10, "comment"),
        ("(people)", "(persons)", 11, "persons"),
        ("when: member", "when: people", 12, "memory"),
        ("default: 2", "default: 0", 14, "1"),
        ("validate: has_room", "validate: has_rooms", 14, '"has_room"'),
        ("type: integer, ", "", 14, "no type"),
        ("from: routes, ", "", 15, "from"),
        ("say: Hello", 'say: "Hello {name}"', 17, '"name"'),
        ("say: Hello", "say: {member}", 17, "quotes"),
        ("say: Hello", 'say: "Hello {"', 17, "brace"),
        ("say: Hello", "say: Hello, goto: top", 17, "both"),
        ("say: Hello", "set: {people: many}", 17, "people"),
        ("say: Hello", "if: people > 1", 17, "then"),
        ("say: Hello", "if: people * 2, then: []", 17, "people * 2"),
        ("say: Hello", "if: people + 'lots', then: []", 17, "'lots' is no number"),
        ("say: Hello", "if: people + true, then: []", 17, "true is no number"),
        ("say: Hello", "if: people + (people > 1), then: []", 17, "no sum"),
        ("say: Hello", f"if: people{' + 1' * 33}, then: []", 17, "more than 32"),
        ("answer: Quite.", 'say: "For {membr}."', 7, '"member"'),
        ("answer: Quite.", "answer: Quite., say: Very.", 7, "both"),
        ("answer: Quite.", "answer: Quite., when: people > 1", 7, "memory"),
        ("answer: Quite.", "answer: Quite., else: {answer: No.}", 7, '"when"'),
        ("answer: Quite.", "answer: Quite., when: member, else: {offer: climb}", 7, '"answer"'),
        ("answer: Quite.", "answer: Quite., offer: clim", 7, '"climb"'),
        ("answer: Quite.", "answer: Quite., ask: Book it", 7, '"offer"'),
        ("Quite.}\nflows:", "Quite., offer: hid}\nflows:\n  hid: {when: false, steps: {say: Hi}}", 7, "never"),
        ("risk: high", "risk: high, resend: true", 21, "low-risk"),
        ("risk: high", "resend: 500", 21, "from 1 to 20"),
        ("risk: high", "resend: 2, once: true", 21, "both"),
        ("id: top", "id: end", 17, "reserved"),
        ("- action: list_routes", "- say: Here", 19, '"routes"'),
        ("- action: list_routes", "- action:list_routes", 18, "space"),
        ("      - collect: route", "\t- collect: route", 19, "tabs"),
        ("{route.label}", "{people.label}", 20, "integer slot"),
        ('for {people}?"', "for {people}?", 20, "YAML"),
        ("risk: high", "risk: hihg", 21, '"high"'),
        ("risk: high", "risk: high, once: true", 21, "low-risk"),
        ("risk: high", "retry: yes", 21, "true or false"),
        ("risk: high", "id: top", 21, "duplicate"),
    ],
)
def test_a_mistake(tmp_path, old, new, line, named):
    assert old in GOOD
    (tmp_path / "climb.yaml").write_text(GOOD.replace(old, new))
    with pytest.raises(FlowError) as caught:
        load(tmp_path, actions=ACTIONS)
    assert [named in str(mistake) for mistake in caught.value.mistakes if mistake.line == line][:1] == [True]


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("settings:\n  language: en, de, fr", 'Write "language: [en, de, fr]".'),
        ("settings:\n  channels: web,slack", 'Write "channels: [web, slack]".'),
        ("flows:\n  c:\n    undoes: a, b\n    steps: {say: Hi}", 'Write "undoes: [a, b]".'),
        ("settings:\n  documents: [help]", 'Move "documents:" to the top level of the file, with no indent.'),
        ("language: de", 'Move "language:" under "settings:", and indent it.'),
        ("settings:\n  language:", 'Give it a value, in quotes if it starts with "#".'),
    ],
)
def test_a_list_without_brackets_or_a_key_at_the_wrong_level_says_what_to_write(tmp_path, text, remedy):
    (tmp_path / "a.yaml").write_text("flows: {a: {steps: {say: Hi}}, b: {steps: {say: Hi}}}")
    (tmp_path / "b.yaml").write_text(text)
    with pytest.raises(FlowError) as caught:
        load(tmp_path)
    assert [mistake.remedy for mistake in caught.value.mistakes] == [remedy]


def test_files_are_merged_and_their_mistakes_come_in_order(tmp_path):
    (tmp_path / "b.yml").write_text("flows:\n  one: {steps: [{goto: x}]}\n  two: {steps: [{call: three}]}")
    (tmp_path / "a.yaml").write_text("flows:\n  one: {steps: [{link: two}]}\nflow: {}")
    (tmp_path / "._a.yaml").write_bytes(b"\0\5\x16\7")
    with pytest.raises(FlowError) as caught:
        load(tmp_path)
    assert [(mistake.file[-5:], mistake.line) for mistake in caught.value.mistakes] == [
        (".yaml", 3),
        ("b.yml", 2),
        ("b.yml", 3),
    ]


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode("utf-16-le"),
        GOOD.replace("\n", "\r").encode(),
        GOOD.replace("  ", "\u00a0\u00a0").encode(),
        f"%YAML 1.2\n---\n{GOOD}...\n".encode("utf-8-sig"),
        GOOD.replace(": ", ":\u00a0").encode(),
        GOOD.replace("flows:", "---\nflows:").encode(),
    ],
)
def test_ordinary_ways_of_saving_a_file(tmp_path, data):
    (tmp_path / "CLIMB.YAML").write_bytes(data)
    assert load(tmp_path, actions=ACTIONS).definition.flows["climb"].examples[0].text == "a climb for 3"


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ("flows:\n  café: {}".encode("latin-1"), r":2: .*UTF-8"),
        (b"", "no flows"),
        (b"- a list", "must be a mapping"),
        (b"flows: &all {again: *all}", "without end"),
    ],
)
def test_a_file_that_is_no_assistant(tmp_path, data, named):
    (tmp_path / "f.yaml").write_bytes(data)
    with pytest.raises(FlowError, match=named):
        load(tmp_path)


def test_a_fault_in_actions_py_has_its_line(tmp_path):
    (tmp_path / "climb.yaml").write_text(GOOD)
    (tmp_path / "actions.py").write_text("import os\nos.nothing\n")
    with pytest.raises(FlowError, match=r"^\S+actions.py:2: importing it raised AttributeError[^\n]*$"):
        load(tmp_path)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"store": "redis://user:secret@host"}, '"redis". Use'),
        ({"clock": lambda: 0}, "time zone"),
        ({"actions": {"book": 3}}, "not a function"),
        ({"lm": "model"}, "not both"),
    ],
)
def test_a_bad_argument(tmp_path, options, named):
    (tmp_path / "climb.yaml").write_text(GOOD)
    with pytest.raises(SoniError, match=named):
        load(tmp_path, **{"actions": ACTIONS, **options})
