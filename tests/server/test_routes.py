"""Conversations over HTTP: JSON, server-sent events and Rasa's channel."""

import asyncio
import json
import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest

STREAM = {"Accept": "text/event-stream"}
RASA = "/webhooks/rest/webhook"


def events(text):
    blocks = (dict(line.split(": ", 1) for line in block.split("\n")) for block in text.strip().split("\n\n"))
    return [(block["event"], json.loads(block["data"])) for block in blocks]


async def test_a_conversation_is_held_read_and_erased(shop, serve):
    http = await serve()
    [_, large] = (await shop.say("order")).json()["options"]
    assert (await shop.say("that one", option=large["id"])).json()["messages"] == ["A large one?"]
    turn = (await shop.say("yes", message_id="m1", metadata={"table": 4})).json()
    assert (turn["messages"], turn["ended"][0]["outcome"]) == (["One moment.", "Ordered."], "completed")
    assert (await shop.say("yes", message_id="m1")).json() == turn == (await http.get("/conversations/c")).json()
    assert shop.calls == [("large", {"table": 4})]
    assert (await http.delete("/conversations/c")).status_code == 204
    assert (await http.get("/conversations/c")).status_code == 404


async def test_the_backend_starts_pauses_resumes_and_reads_the_history(shop, serve):
    http = await serve(api_key="key")
    assert (await shop.say("hello", values={"customer": "Ana"})).json()["messages"] == ["Hello, Ana."]
    started = await http.post("/conversations/c/start", json={"flow": "order", "values": {"size": "small"}})
    assert started.json()["state"] == "confirming"
    await http.post("/conversations/c/pause")
    assert ((await shop.say("yes")).json()["state"], shop.calls) == ("paused", [])
    assert (await http.post("/conversations/c/resume")).json()["messages"][-1] == "A small one?"
    history = (await http.get("/conversations/c/history")).json()
    assert [item["text"] for item in history if item["role"] == "user"] == ["hello", "yes"]
    unknown = await http.post("/conversations/c/start", json={"flow": "ordr"})
    assert (unknown.status_code, '"order"' in unknown.json()["detail"]) == (422, True)


async def test_resuming_an_unknown_conversation_makes_none(shop, serve):
    response = await (await serve(api_key="key")).post("/conversations/c/resume")
    assert (response.status_code, response.json()["error"]) == (404, "not_found")
    assert (await shop.bot.resume("c")).state == "idle"
    assert (await shop.bot.get("c"), await shop.bot.store.state("c")) == (None, None)


async def test_a_message_is_streamed_before_the_action_returns_and_again_on_redelivery(shop, serve):
    http, body = await serve(), {"text": "yes", "message_id": "m1"}
    await shop.say("order a small one")
    shop.gate.clear()
    async with http.stream("POST", "/conversations/c/messages", json=body, headers=STREAM) as response:
        chunks = response.aiter_text()
        first = await anext(chunks)
        assert events(first) == [("message", {"text": "One moment."})]
        shop.gate.set()
        whole = events(first + "".join([chunk async for chunk in chunks]))
    assert [(name, data.get("text")) for name, data in whole[1:]] == [("message", "Ordered."), ("turn", None)]
    assert events((await http.post("/conversations/c/messages", json=body, headers=STREAM)).text) == whole


async def test_a_client_that_leaves_a_stream_does_not_cut_the_turn_off(shop, serve):
    http = await serve()
    await shop.say("order a small one")
    shop.gate.clear()
    async with http.stream(
        "POST", "/conversations/c/messages", json={"text": "yes", "message_id": "m"}, headers=STREAM
    ):
        await shop.at_gate.wait()
    await asyncio.sleep(0.05)
    shop.gate.set()
    assert ((await shop.say("yes", message_id="m")).json()["messages"][-1], len(shop.calls)) == ("Ordered.", 1)


@pytest.mark.parametrize("headers", [{}, STREAM])
async def test_a_locked_conversation_gets_409(shop, serve, headers):
    http = await serve()
    await shop.say("order a small one")
    shop.gate.clear()
    ordering = asyncio.create_task(shop.say("yes"))
    await shop.at_gate.wait()
    busy = await http.post("/conversations/c/messages", json={"text": "hello"}, headers=headers)
    assert (busy.status_code, busy.json()["error"], busy.headers["Retry-After"]) == (409, "busy", "1")
    shop.gate.set()
    assert (await ordering).status_code == 200


async def test_a_failed_store_gets_503_that_shows_no_path(shop, serve, tmp_path):
    http = await serve(store=f"sqlite:///{tmp_path}/soni.db")
    assert (await http.get("/health")).json() == {"status": "ok"}
    with closing(sqlite3.connect(tmp_path / "soni.db")) as db:
        db.execute("DROP TABLE soni_log")
        streamed = await http.post("/conversations/c/messages", json={"text": "hello"}, headers=STREAM)
        assert [name for name, _ in events(streamed.text)] == ["message", "error"]
        db.execute("DROP TABLE soni_conversations")
    for failed in (await shop.say("hello"), await http.get("/health")):
        assert (failed.status_code, failed.headers["Retry-After"], "soni.db" in failed.text) == (503, "2", False)


async def test_a_worker_that_starts_while_the_store_is_down_serves_once_it_is_back(shop, serve, tmp_path):
    http = await serve(store=f"sqlite:///{tmp_path}/volume/soni.db")
    assert (await http.get("/health")).status_code == 503
    (tmp_path / "volume").mkdir()
    assert (await shop.say("hello")).status_code == 200


@pytest.mark.parametrize("has_secrets", [True, False])
async def test_a_crash_gets_500_and_its_text_is_logged_only_if_nothing_is_sensitive(
    shop, serve, caplog, tmp_path, has_secrets
):
    (flows := tmp_path / "flows.yaml").write_text("flows: {greet: {description: Greet, steps: [{say: Hello.}]}}")
    await (serve() if has_secrets else serve(flows=flows))
    crashed = await shop.say("crash 135790")
    assert (crashed.status_code, "RuntimeError" in caplog.text) == (500, True)
    assert ("135790" in crashed.text, "135790" in caplog.text) == (False, not has_secrets)


@pytest.mark.parametrize("headers", [{}, STREAM])
async def test_nuls_lone_surrogates_and_line_breaks_come_back_as_sent(shop, serve, tmp_path, headers):
    http, text = await serve(store=f"sqlite:///{tmp_path}/soni.db", api_key="key"), "a\0b \ud83d é\n\nevent: turn"
    await shop.say("complain")
    response = await http.post("/conversations/c/messages", content=json.dumps({"text": text}), headers=headers)
    turn = events(response.text)[-1][1] if headers else response.json()
    assert turn["messages"] == [f"Noted: {text}"]
    assert (await http.get("/conversations/c/history")).json()[-2]["text"] == text


@pytest.mark.parametrize("name", ["team/7", "+34 600?#", "é\n", "50%"])
async def test_any_id_can_be_reached(shop, serve, name):
    http = await serve()
    await shop.say("hello", who=quote(name, safe=""))
    assert await shop.bot.get(name)
    await http.delete(f"/conversations/{quote(name, safe='')}")
    assert await shop.bot.get(name) is None


async def test_a_mistyped_route_does_not_pass_for_an_id(serve):
    assert (await (await serve()).delete("/conversations/c/messages")).status_code == 404


async def test_rasa_buttons_pick_their_options_but_not_a_later_question_s(shop, serve):
    http = await serve()

    async def say(message):
        return (await http.post(RASA, json={"sender": 7, "message": message, "customData": {}})).json()

    [asked] = await say("order")
    assert (asked["text"], [button["title"] for button in asked["buttons"]]) == ("Which size?", ["small", "large"])
    large = asked["buttons"][1]["payload"]
    [confirmation] = await say(large)
    assert (confirmation["recipient_id"], confirmation["text"]) == ("7", "A large one?")
    assert (await say(confirmation["buttons"][0]["payload"]))[-1] == {"recipient_id": "7", "custom": {"size": "large"}}
    await say("order")
    assert (await say(large))[-1]["text"] == "Which size?"
    assert (await shop.bot.history("7"))[2].text == "large"


async def test_rasa_streams_one_object_a_line(serve):
    response = await (await serve()).post(f"{RASA}?stream=true", json={"sender": "r", "message": "order"})
    text, buttons = map(json.loads, response.text.splitlines())
    assert (text, len(buttons["buttons"])) == ({"recipient_id": "r", "text": "Which size?"}, 2)


async def test_metrics_count_requests_turns_and_endings(shop, serve):
    http = await serve()
    await shop.say("order a small one", "yes", who="private-name")
    await http.get("/conversations/nobody")
    report = (await http.get("/metrics")).text
    assert 'soni_requests_total{route="send",status="200"} 2.0' in report
    assert 'soni_requests_total{route="get",status="404"} 1.0' in report
    assert 'soni_flows_ended_total{flow="order",outcome="completed"} 1.0' in report
    assert "private-name" not in report


async def test_the_spec_describes_the_turn_as_it_is_sent(shop, serve):
    spec = (await (await serve(api_key="key")).get("/openapi.json")).json()
    assert spec["components"]["schemas"]["Turn"]["properties"].keys() == (await shop.say("hello")).json().keys()
    assert (spec["security"], spec["paths"]["/health"]["get"]["security"]) == ([{"key": []}], [])
    assert {"post"} == spec["paths"]["/conversations/{conversation_id}/messages"].keys()


async def test_rasa_s_sender_may_be_left_out(serve):
    [reply] = (await (await serve()).post(RASA, json={"message": "hello"})).json()
    assert reply["recipient_id"] == "default"


async def test_probes_need_no_key(serve):
    http = await serve(api_key="key")
    del http.headers["Authorization"]
    assert (await http.head("/health")).status_code == 200
    assert (await http.get("/webhooks/rest/")).json() == {"status": "ok"}


@pytest.mark.parametrize("ending", ["history", "pause", "resume", "start", "messages"])
async def test_an_id_that_ends_in_a_route_s_name_is_a_conversation_of_its_own(shop, serve, ending):
    http, path = await serve(api_key="key"), f"/conversations/ana%2F{ending}"
    await shop.say("hello", who="ana")
    await shop.say("order", who=f"ana%2F{ending}")
    assert (await http.get(path)).json()["asking"] == "size"
    assert (await http.post(path, json={"text": "tip"})).status_code == 405
    assert (await http.delete(path)).status_code == 204
    assert (await shop.bot.get(f"ana/{ending}"), len(await shop.bot.history("ana"))) == (None, 2)


async def test_the_language_is_set_over_http(shop, serve, tmp_path):
    (flows := tmp_path / "a.yaml").write_text(
        "settings: {language: [en, es]}\nflows: {greet: {steps: [{say: {en: Hello., es: Hola.}}]}}"
    )
    http = await serve(flows=flows, api_key="key")
    turn = (await http.post("/conversations/c/start", json={"flow": "greet", "language": "es"})).json()
    assert (turn["language"], turn["messages"]) == ("es", ["Hola."])
    assert (await shop.say("hello")).json()["messages"] == ["Hola."]
    assert (await shop.say("hello", language="en-GB")).json()["messages"] == ["Hello."]
    refused = await shop.say("hello", language="fr")
    assert (refused.status_code, "does not speak" in refused.json()["detail"]) == (422, True)
