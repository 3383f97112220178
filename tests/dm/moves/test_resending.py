"""A code goes to the corrected number, and again when asked, a bounded number of times."""

import pytest
from scripted import YES, ask_for, give, reading

from soni.du.models import Act

FLOWS = """
flows:
  move:
    slots:
      line: {type: integer}
      code: {type: pattern, regex: '\\d{4}', sensitive: true, ask: "Code?"}
      town: {type: city}
      stars: {type: integer}
    steps:
      - collect: line
      - {action: send, resend: 2}
      - {id: code, collect: code}
      - {action: verify, once: true}
      - if: not right
        then: [{set: {code: null}}, {say: Wrong.}, {goto: code}]
      - collect: town
      - {action: move, risk: high}
      - collect: stars
"""
RESEND = reading("continuation", act=Act.RESEND)


@pytest.fixture
def open_line(open_talk):
    async def open_(flows=FLOWS):
        sent, moved = [], []

        def right(line, code):
            return (line, code) == (sent[-1], f"000{len(sent)}")

        actions = {
            "send": lambda line: sent.append(line),
            "verify": lambda line, code: {"right": right(line, code)},
            "check": lambda line, code: right(line, code),
            "move": lambda line, town: moved.append(line),
        }
        talk = await open_talk(flows, actions)
        talk.sent, talk.moved = sent, moved
        await talk.say(ask_for("move", line=1))
        return talk

    return open_


async def test_asking_again_is_bounded_and_the_last_code_still_works(open_line):
    talk = await open_line()
    assert (await talk.say(give(code="9999"), RESEND)).messages == ["I've sent it again.", "Code?"]
    await talk.load()
    await talk.say(*[RESEND] * 6)
    assert talk.sent == [1, 1, 1]
    assert "too many times" in talk.text
    assert (await talk.say(give(code="0003"))).asking == "town"


@pytest.mark.parametrize("flows", [FLOWS, FLOWS.replace("sensitive: true", "validate: check")])
async def test_a_corrected_number_needs_its_own_code(open_line, flows):
    talk = await open_line(flows)
    turn = await talk.say(give(code="0001"), give(town="Hull"), give(line=2))
    assert (turn.asking, talk.sent) == ("code", [1, 2])
    assert (await talk.say(give(code="0001"))).asking == "code"
    await talk.say(give(code="0002"), give(town="York"), YES)
    assert (talk.sent, talk.moved) == ([1, 2], [2])


async def test_a_change_of_something_else_sends_nothing(open_line):
    talk = await open_line(FLOWS.replace("- collect: line", "- collect: line\n      - say: To {town}."))
    turn = await talk.say(give(code="0001"), give(town="Hull"), give(town="York"))
    assert (turn.state, talk.sent) == ("confirming", [1])


async def test_a_correction_past_the_limit_ends_the_flow(open_line):
    talk = await open_line()
    turn = await talk.say(give(line=2), give(line=3), give(line=4))
    assert ([ended.outcome for ended in turn.ended], talk.sent) == (["failed"], [1, 2, 3])


async def test_nothing_is_resent_past_a_risky_action(open_line):
    talk = await open_line()
    turn = await talk.say(give(code="0001"), give(town="Hull"), YES, RESEND)
    assert (turn.asking, talk.sent, talk.moved) == ("stars", [1], [1])


async def test_plain_once_keeps_its_meaning(open_line):
    talk = await open_line(FLOWS.replace("resend: 2", "once: true"))
    await talk.say(give(line=2), RESEND)
    assert talk.sent == [1]
    assert "nothing that I can send" in talk.text


async def test_an_earlier_once_step_is_not_repeated(open_line):
    opening = "- say: To {town}.\n      - {action: move, once: true}\n      - {action: send"
    talk = await open_line(FLOWS.replace("- {action: send", opening))
    await talk.say(RESEND, give(code="0002"), give(town="Hull"), give(town="York"))
    assert (talk.sent, talk.moved) == ([1, 1], [1])
