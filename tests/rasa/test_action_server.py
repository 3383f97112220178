"""Imported assistants against the real `rasa-sdk`, on loopback. RASA_SDK_PYTHON names a Python that has it."""

import asyncio
import json
import os
import re
import socket
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from scripted import YES, ask_for, give

from soni import OutcomeUnknown
from soni.rasa.action_server import ActionServer, ActionServerError

PYTHON = os.environ.get("RASA_SDK_PYTHON")
needs_sdk = pytest.mark.skipif(not PYTHON, reason="RASA_SDK_PYTHON is not set; see .ci/steps/rasa.sh")


def hire(count=2, day="2027-06-08"):
    return ask_for("hire_bike", hire_bike_kind="cargo", hire_bike_count=count, hire_bike_date=day)


@pytest.fixture(scope="module")
def server_for():
    addresses, servers = {}, []

    def start(project):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        # Without SANIC_HOST, the server listens on every interface.
        environment = os.environ | {"SANIC_HOST": "127.0.0.1", "PYTHONDONTWRITEBYTECODE": "1"}
        command = [PYTHON, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
        servers.append(subprocess.Popen(command, cwd=Path(__file__).parent / "projects" / project, env=environment))
        deadline = time.monotonic() + 60
        while servers[-1].poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False)
            except httpx.TransportError:
                time.sleep(0.2)
            else:
                return f"http://127.0.0.1:{port}/webhook"
        pytest.fail("The action server did not start.")

    yield lambda project: addresses.get(project) or addresses.setdefault(project, start(project))
    for server in servers:
        server.terminate()
        server.wait()


@pytest.fixture
def served(server_for, imported_talk, monkeypatch):
    def open_(project, actions_of=None):
        monkeypatch.setenv("RASA_ACTION_URL", server_for(actions_of or project))
        return imported_talk(project)

    return open_


@needs_sdk
async def test_an_action_gets_slots_and_the_message_and_gives_slots_and_replies(served):
    talk = await served("bikes")
    await talk.say(hire())
    turn = await talk.say(YES, text="go on then")
    assert turn.messages[:2] == ["You said: go on then", "Your ticket is c-2 {keep it}."]
    assert turn.data == {"rasa": {"custom": {"bell": True}}}


@needs_sdk
async def test_a_validator_refuses_with_the_domains_response(served):
    talk = await served("bikes")
    assert (await talk.say(hire(day="2027-06-13"))).messages == ["We are closed on Sundays.", "For when?"]
    assert (await talk.say(give(hire_bike_date="2027-06-14"))).state == "confirming"


@needs_sdk
async def test_an_action_that_raises_is_no_success(served):
    talk = await served("bikes")
    turn = await talk.say(hire(count=5), YES)
    assert [ended.outcome for ended in turn.ended] == ["failed"]
    assert "till" not in talk.text


@needs_sdk
async def test_an_action_that_the_server_lacks_is_named_in_the_log(served, caplog):
    talk = await served("clinic", actions_of="bikes")
    assert [ended.outcome for ended in (await talk.say(ask_for("price"))).ended] == ["failed"]
    assert 'answered 404 for "action_price"' in caplog.text


@needs_sdk
async def test_a_form_is_validated_asked_and_submitted_by_its_actions(served):
    talk = await served("clinic")
    turn = await talk.say(ask_for("book", pet="kitten", owner="Al"))
    assert turn.messages == ["That name is too short.", "What is your name?"]
    assert (await talk.say(give(owner="Ida"))).messages == ["What is wrong with the cat?"]
    assert (await talk.say(give(symptoms="a bleeding paw"))).messages == ["Bring your cat in now, IDA."]
    assert (await talk.say(ask_for("book"))).messages == ["Bring your cat in now, IDA."]


@needs_sdk
async def test_all_slots_reset_empties_memory(served):
    talk = await served("clinic")
    assert (await talk.say(ask_for("book", pet="dog", owner="Ida", symptoms="fleas"))).messages == ["Come tomorrow."]
    assert (await talk.say(ask_for("book"))).asking == "pet"


@needs_sdk
async def test_entities_and_follow_ups_work(served):
    talk = await served("clinic")
    assert (await talk.say(ask_for("price", treatment="scan"))).messages == ["A scan is 40.\nWe open at eight."]


async def test_a_server_that_is_down_is_explained_in_the_log(imported_talk, monkeypatch, caplog):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("RASA_ACTION_URL", f"http://127.0.0.1:{unheard.getsockname()[1]}/webhook")
        turn = await (await imported_talk("clinic")).say(ask_for("price"))
    assert [ended.outcome for ended in turn.ended] == ["failed"]
    assert "rasa run actions" in caplog.text


@pytest.mark.parametrize(
    ("replies", "unknown"),
    [
        ([None], True),
        ([(504, "Gateway Time-out")], True),
        ([(502, "Bad Gateway")], True),
        ([(200, "<html>")], True),
        ([(200, '{"events": [{"event": "followup", "name": "mail"}]}'), (500, "{}")], True),
        ([(500, '{"error": "no funds"}')], False),
        ([(400, '{"error": "rejected"}')], False),
    ],
)
async def test_an_action_that_may_have_run_is_not_called_a_failure(tmp_path, monkeypatch, replies, unknown):
    async def answer(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
        if reply := replies.pop(0):
            writer.write(f"HTTP/1.1 {reply[0]} X\r\nContent-Length: {len(reply[1])}\r\n\r\n{reply[1]}".encode())
        writer.close()

    monkeypatch.delenv("RASA_ACTION_URL", raising=False)
    (tmp_path / "domain.json").write_text('{"actions": ["pay", "mail"]}')
    ctx = SimpleNamespace(conversation_id="c", idempotency_key="k", metadata={}, text="yes")
    async with await asyncio.start_server(answer, "127.0.0.1", 0) as listener:
        server = ActionServer(f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}", tmp_path / "domain.json")
        with pytest.raises(ActionServerError) as raised:
            await server.run("pay", ctx)
    assert (isinstance(raised.value, OutcomeUnknown), replies) == (unknown, [])


@pytest.mark.parametrize(
    ("yes", "no", "payloads", "answer", "sent"),
    [
        ('"yes"', '"no"', ("/affirm", "/deny"), True, "yes"),
        ('"True"', '"False"', ("/affirm", "/deny"), False, "False"),
        ("true", "false", ("/affirm", "/deny"), False, False),
        ("approved", "refused", ("/affirm", "/deny"), "yes", "approved"),
        ("1", "0", ("/affirm", "/deny"), "Leave it", 0),
        (None, None, ("Yes", "No"), True, "Yes"),
    ],
)
async def test_an_action_gets_the_value_that_rasa_would_have_given(
    imported_talk, write_project, monkeypatch, yes, no, payloads, answer, sent
):
    got = []

    async def echo(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        call = json.loads(await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1])))
        got.append(call["tracker"]["slots"]["sure"])
        body = json.dumps({"events": [{"event": "slot", "name": "sure", "value": got[-1]}]})
        writer.write(f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        writer.close()

    mapped = "".join(
        f"{{type: from_intent, intent: {i}, value: {v}}}, " for i, v in (("affirm", yes), ("deny", no)) if v
    )
    domain = f"""
actions: [validate_ask, action_do]
slots: {{sure: {{type: any, mappings: [{mapped}{{type: from_text}}]}}}}
forms: {{ask: {{required_slots: [sure]}}}}
responses:
  utter_ask_sure:
    - {{text: Now, buttons: [{{title: Do it, payload: {payloads[0]}}}, {{title: Leave it, payload: {payloads[1]}}}]}}
"""
    rules = "rules: [{rule: a, steps: [{intent: go}, {action: ask}, {active_loop: null}, {action: action_do}]}]"
    async with await asyncio.start_server(echo, "127.0.0.1", 0) as listener:
        monkeypatch.setenv("RASA_ACTION_URL", f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}")
        talk = await imported_talk(write_project({"domain.yml": domain, "data/rules.yml": rules}))
        turn = await talk.say(ask_for("go"), give(sure=answer))
    assert (repr(got), [ended.outcome for ended in turn.ended]) == (repr([sent, sent]), ["completed"])
