"""What the transcript and the log hide, and what they keep."""

import json
import logging
from urllib.parse import quote

import pytest
from scripted import HUMAN, NOISE, OFF_TOPIC, WHY, ask_for, give

VAULT = """
flows:
  open:
    slots:
      password: {type: text, sensitive: true}
      town: {type: city}
    steps:
      - collect: password
      - action: check
      - set: {kept: "{password}"}
      - set: {password: null}
      - collect: town
      - say: Kept {kept}.
  verify:
    slots: {code: {type: pattern, regex: '\\d{6}', sensitive: true}}
    steps: [{collect: code}]
"""


@pytest.fixture
async def vault(open_talk):
    return await open_talk(VAULT, {"check": lambda: None})


async def lines(talk, role):
    return [item.text for item in await talk.bot.history("c") if item.role == role]


@pytest.mark.parametrize("move", [WHY, HUMAN, NOISE, give(password="walrus")])
async def test_any_reply_to_a_question_about_free_text_is_hidden_whole(vault, move):
    await vault.say(ask_for("open"))
    await vault.say(move, text="purple walrus teapot")
    assert (await lines(vault, "user"))[-1] == "****"


async def test_an_answer_is_hidden_after_its_question_has_expired(vault):
    await vault.say(ask_for("open"))
    vault.wait(61)
    await vault.say("purple walrus")
    assert (await lines(vault, "user"))[-1] == "****"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("my password is purple walrus", "my password is ****"),
        ("Password: walrus", "Password: ****"),
        ("the passphrase for my account was walrus", "the passphrase for my account was ****"),
        ("walrus is my new password", "**** is my new password"),
        ("password walrus77 fails", "password **** fails"),
        ("my code is 12345", "my code is ****"),
        ("here: 123456", "here: ****"),
        ("I forgot my password", "I forgot my password"),
        ("I paid 12.50 for parcel 5012", "I paid 12.50 for parcel 5012"),
        ("the code never came", "the code never came"),
    ],
)
async def test_a_secret_out_of_turn_is_hidden_and_nothing_else(vault, text, kept):
    await vault.say(OFF_TOPIC, text=text)
    assert await lines(vault, "user") == [kept]


async def test_a_plain_word_that_was_tried_as_a_code_is_no_secret(vault):
    await vault.say(ask_for("verify"))
    await vault.say(give(code="code"), text="what code")
    assert "****" not in str(await vault.bot.history("c"))


async def test_no_sample_is_shown_for_a_secret(vault):
    turn = await vault.say(ask_for("verify"), NOISE.model_copy(update={"confidence": 0.3}))
    assert turn.messages == ["Sorry, I didn't get that.", "What is the code?"]


async def test_a_copy_stays_hidden_once_the_slot_is_emptied(vault):
    await vault.say(ask_for("open"), give(password="walrus"), give(town="Graz"))
    assert (vault.text, (await lines(vault, "assistant"))[-1]) == ("Kept walrus.", "Kept ****.")


@pytest.mark.parametrize("encode", [json.dumps, quote, str.encode])
async def test_an_error_that_quotes_a_secret_in_another_spelling(open_talk, caplog, encode):
    def check(password):
        raise ValueError(f"refused {encode(password)}")

    talk = await open_talk(VAULT, {"check": check})
    await talk.say(ask_for("open"), give(password="grüne walrus"))
    assert "****" in caplog.text and "walrus" not in caplog.text


async def test_a_secret_is_masked_in_the_log_the_transcript_and_errors(open_talk, caplog):
    flows = """
    flows:
      unlock:
        slots: {pin: {type: pattern, regex: '\\d{5}', sensitive: true}}
        steps: [{collect: pin}, {say: "Trying {pin}."}, {action: unlock}]
    """

    def unlock(pin):
        raise ValueError(f"bad pin {pin}")

    caplog.set_level(logging.DEBUG, logger="soni")
    talk = await open_talk(flows, {"unlock": unlock})
    await talk.say("my pin is 90817")
    await talk.say(ask_for("unlock"), "9081 7")
    await talk.say(give(pin="90817"), text="it is 90817, I think")
    transcript = " | ".join(item.text for item in await talk.bot.history("c"))
    assert "it is ****, I think" in transcript
    assert "bad pin ****" in caplog.text
    assert "9081" not in transcript + caplog.text
