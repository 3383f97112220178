"""What the explorer must guess rightly, so that it blames no sound flow."""

import pytest

from soni.flows.loader import load_definition
from soni.workbench.explore.findings import Kind
from soni.workbench.explore.search import explore


def unknown(**values):
    """Its source says nothing of what it returns."""
    return dict(values)


def status(**values):
    return {"status": "sent", "day": values} if values else {"status": "lost"}


@pytest.fixture
def explored(tmp_path, write):
    def run(steps, slots="", more="", seconds=600):
        text = f"{more}\nflows:\n  main:\n    slots: {{{slots}}}\n    steps: [{steps}]\n"
        if "helper" in steps + more:
            text += (
                "  helper:\n    when: false\n    slots: {size: {type: integer, default: 1}, sure: {type: boolean}}\n"
            )
            text += "    steps: [{collect: sure}, {if: size > 3, then: [{say: big}]}, {say: helped}]\n"
        actions = {"look": unknown, "look_again": unknown, "status": status}
        return explore(load_definition(write(tmp_path / "a.yaml", text), actions), seconds)

    return run


def both_ways(condition):
    return f"{{if: '{condition}', then: [{{say: a}}], else: [{{say: b}}]}}"


LOOK = "{action: look}"
SOUND = {
    "a range": (f"{LOOK}, {both_ways('1 < ratio < 2')}", ""),
    "nested keys": (f"{LOOK}, {both_ways('order.paid and order.to.country in [1, 2]')}", ""),
    "two results": (f"{LOOK}, {both_ways('used > quota and not exempt')}", ""),
    "a list's items": (f"""{LOOK}, {both_ways('"a" in tags and "b" in tags')}""", ""),
    "a date result": (f"""{LOOK}, {both_ways('due > "2030-01-01"')}""", ""),
    "a secret that the user repeats": (
        f"{LOOK}, {{collect: code}}, {both_ways('code == sent')}",
        r"code: {type: pattern, regex: '\d{4}'}",
    ),
    "a sum": (f"{LOOK}, {both_ways('used + 7 > quota')}", ""),
    "days between": (f"""{{collect: day}}, {both_ways('day - "today" > "400 days"')}""", "day: {type: date}"),
    "a time": (f"""{{collect: at}}, {both_ways('at > "22:58"')}""", "at: {type: time}"),
    "money": (f"{{collect: sum}}, {both_ways('sum > 9.5 and sum < 10')}", "sum: {type: money}"),
    "words in a message": (f"""{{collect: note}}, {both_ways('"refund" in note')}""", "note: {type: message}"),
    "several of an enum": (
        f"""{{collect: kinds}}, {both_ways('"x" in kinds and "z" in kinds')}""",
        "kinds: {type: enum, values: [x, y, z], many: true}",
    ),
    "a slot that is only volunteered": (both_ways("seats > 4"), "seats: {type: integer, default: 1}"),
    "a key of a picked item": (
        f"{LOOK}, {{collect: card}}, {both_ways('card.limit > 500')}",
        "card: {type: choice, from: wallet.cards}",
    ),
    "a copy": (
        f"{LOOK}, {{set: {{day: '{{found}}', n: '{{count}}'}}}}, {both_ways('n == 7')}, {{say: '{{day}}'}}",
        "day: {type: date}",
    ),
    "keys that go together": ("""{action: status}, {if: 'status == "sent"', then: [{say: '{day}'}]}""", ""),
    "polling": ("{action: look, id: poll}, {if: not ready, then: [{goto: poll}]}, {say: ready}", ""),
    "a second look": (
        f"{LOOK}, {{if: late, then: [{{action: look_again}}, {both_ways('late')}]}}, {{say: '{{eta}}'}}",
        "",
    ),
    "a called flow's default": ("{call: helper}, {call: helper}, {call: helper}", ""),
    "many optional slots": (
        ", ".join(f"{{collect: s{n}}}" for n in range(7)) + f", {LOOK}",
        ", ".join(f"s{n}: {{type: boolean, optional: true}}" for n in range(7)),
    ),
}


@pytest.mark.parametrize(("steps", "slots"), SOUND.values(), ids=SOUND)
def test_a_sound_flow_is_walked_in_full_and_not_blamed(steps, slots, explored):
    report = explored(steps, slots)
    assert ([str(finding) for finding in report.findings], report.notes) == ([], [])


def test_memory_that_nothing_writes_is_taken_to_come_from_the_backend(explored):
    more = "memory: {name: null, tier: basic}  # and the flow helper, for this one to interrupt"
    assert explored("{say: 'Hi {name}'}, " + both_ways('tier == "gold"'), more=more).findings == []


@pytest.mark.parametrize(
    ("steps", "slots", "kind", "words"),
    [
        ("{say: a, id: top}, {goto: top}", "", Kind.LOOP, "without waiting"),
        ("{say: a}, {call: main}", "", Kind.LOOP, "without waiting"),
        ("{say: a}, {link: main}", "", Kind.LOOP, "without waiting"),
        (f"{{collect: d}}, {both_ways('d > 5')}", "d: {type: date}", Kind.DEAD_END, "compares a date"),
        ("{action: status}, {say: '{day}'}", "", Kind.UNSET, 'shows "day"'),
        ("{action: status}, " + both_ways('status == "snet"'), "", Kind.UNREACHABLE, "never holds"),
        ("{confirm: 'Sure?'}", "", Kind.DEAD_END, "nothing done"),
        ("{if: n > 5, then: [{say: a}]}, {collect: n}", "n: {type: integer}", Kind.UNSET, "the condition reads"),
        (f"{{collect: e}}, {both_ways('e == 3')}", "e: {type: enum, values: [x]}", Kind.UNREACHABLE, "never holds"),
    ],
)
def test_a_fault_is_named(steps, slots, kind, words, explored):
    (finding,) = explored(steps, slots).findings
    assert finding.kind is kind
    assert words in finding.cause
    assert len(str(finding).splitlines()) < 15


def test_the_conversation_is_the_shortest(explored):
    steps = "{collect: long}, {if: long, then: [{collect: a}, {collect: b}]}, {say: '{never}'}"
    slots = ", ".join(f"{name}: {{type: boolean}}" for name in ("long", "a", "b", "never"))
    (finding,) = explored(steps, slots).findings
    assert [line.text for line in finding.conversation if line.speaker == "user"] == ["main", "no"]


def test_what_there_was_no_time_for_is_noted_and_not_blamed(explored):
    report = explored(f"{LOOK}, {both_ways('x')}", seconds=-1)
    assert report.findings == []
    assert "time ran out" in report.notes[0]


def test_examples_may_be_alike_where_one_word_or_a_guard_sets_them_apart(tmp_path, write):
    text = """
        memory: {member: false}
        flows:
          lights_on: {description: Switch on, examples: [turn on the lights, lamp on], steps: [{say: a}]}
          lights_off: {description: Switch off, examples: [turn off the lights, lamp off], steps: [{say: b}]}
          join: {when: not member, examples: [show me the offers], steps: [{say: c}]}
          offers: {when: member, examples: [show me the offers], steps: [{say: d}]}
    """
    assert explore(load_definition(write(tmp_path / "a.yaml", text))).findings == []


def test_the_command_prints_each_fault_with_its_conversation_and_fails(soni, starter, edit):
    assert soni("check", "--explore", starter).code == 0
    edit(starter / "flows.yaml", "          - set: {time: null}\n", "")
    assert soni("check", starter).code == 0
    result = soni("check", "--explore", starter)
    assert result.code == 1
    assert 'loop: it goes back to "collect: time", which does not ask' in result.out
    assert 'action:  find_table returns {"free": false}' in result.out
    assert 'Did you mean "book_table"' in soni("check", "--explore", "--flow", "book_tabel", starter).err
