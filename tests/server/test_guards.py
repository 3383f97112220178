"""The key, the limits and CORS, in the app and in a mounted router."""

import asyncio
import json
import re

import pytest
from fastapi import Depends, FastAPI, Header, HTTPException

from soni import SoniError
from soni.server import Limits, make_app, make_router

MESSAGES, RASA = "/conversations/c/messages", "/webhooks/rest/webhook"


def nested(levels):
    return '{"text": "hello", "metadata": {"a": %s}}' % ("[" * (levels - 2) + "]" * (levels - 2))


async def test_with_a_key_every_route_but_health_needs_it(serve):
    http = await serve(api_key="key")
    paths = (await http.get("/openapi.json")).json()["paths"] | {"/openapi.json": ["get"], "/docs": ["get"]}
    del http.headers["Authorization"]
    for given in (
        {},
        {"Authorization": "Bearer kez"},
        {"Authorization": "Basic key"},
        {"Authorization": b"Bearer \xff"},
    ):
        for path, methods in paths.items():
            for method in methods:
                response = await http.request(method, re.sub("{.*}", "c", path), headers=given, content="{")
                assert response.status_code == (200 if path == "/health" else 401), (method, path)


async def test_without_a_key_the_backend_s_routes_are_shut(shop, serve):
    http = await serve()
    refused = [
        await shop.say("hello", values={"customer": "Ana"}),
        await http.post("/conversations/c/start", json={"flow": "order"}),
        await http.post("/conversations/c/pause"),
        await http.post("/conversations/c/resume"),
        await http.get("/conversations/c/history"),
    ]
    assert {(response.status_code, "SONI_API_KEY" in response.text) for response in refused} == {(403, True)}
    assert await shop.bot.get("c") is None


async def test_the_rasa_route_never_sets_memory(serve):
    facts = {"customer": "Ana"}
    body = {"sender": "c", "message": "hello", "values": facts, "metadata": {"values": facts, **facts}}
    assert (await (await serve(api_key="key")).post(RASA, json=body)).json()[0]["text"] == "Hello, stranger."


@pytest.mark.parametrize(
    ("key", "route", "spared"), [("key", MESSAGES, True), (None, MESSAGES, False), ("key", RASA, False)]
)
async def test_only_the_backend_s_word_picks_a_user_s_trust(shop, serve, key, route, spared):
    http, ana = await serve(api_key=key), {"user_id": "ana"}
    for text in ("tip", "yes") * 2:
        await shop.bot.send("earlier", text, metadata=ana)
    body = {"text": "tip"} if route == MESSAGES else {"sender": "c", "message": "tip"}
    await http.post(route, json={**body, "metadata": ana})
    assert (await shop.bot.get("c")).state == ("idle" if spared else "confirming")


async def test_bad_requests_get_a_4xx_that_names_the_cause_and_change_nothing(shop, serve):
    http = await serve(api_key="key")

    async def unannounced():
        for _ in range(3):
            yield b" " * 50_000

    for path, content, status, named in [
        (MESSAGES, " " * 140_000, 413, "131,072 bytes"),
        (MESSAGES, unannounced(), 413, "131,072 bytes"),
        (MESSAGES, json.dumps({"text": "😀" * 10_001}), 413, "10,000"),
        (MESSAGES, nested(17), 422, "16 levels"),
        (MESSAGES, nested(50_000), 422, "16 levels"),
        (f"/conversations/{'x' * 257}/messages", '{"text": "hello"}', 422, "256"),
        ("/conversations/%00/messages", '{"text": "hello"}', 422, "NUL"),
        (MESSAGES, json.dumps({"text": "hello", "message_id": "x" * 257}), 422, "256"),
        (MESSAGES, json.dumps({"text": "hello", "values": {"custmer": 1}}), 422, "customer"),
        (MESSAGES, json.dumps({"text": "hello", "values": {"\ud83d": 1}}), 422, "not declared"),
        (MESSAGES, '{"text": 135790}', 422, "text"),
        (MESSAGES, '{"text": "hello", "mesage_id": "135790"}', 422, "mesage_id"),
        (MESSAGES, '{"text": "135790"', 400, "not JSON"),
        (MESSAGES, '{"text": "hello", "metadata": {"a": NaN}}', 400, "NaN"),
        (MESSAGES, b'{"text": "caf\xe9"}', 400, "UTF-8"),
        (MESSAGES, "", 422, "body"),
        (RASA, '{"sender": [], "message": "hello"}', 422, "sender"),
    ]:
        response = await http.post(path, content=content)
        assert (response.status_code, named in response.json()["detail"]) == (status, True), response.text
        assert "135790" not in response.text
    assert await shop.bot.get("c") is None
    for good in (nested(16), b'\xef\xbb\xbf{"text": "hello"}', json.dumps({"text": "😀" * 10_000})):
        assert (await http.post(MESSAGES, content=good)).status_code == 200


async def test_a_body_that_never_comes_gets_408(serve):
    http = await serve(limits=Limits(body_seconds=1))
    reader, writer = await asyncio.open_connection(http.base_url.host, http.base_url.port)
    writer.write(f"POST {MESSAGES} HTTP/1.1\r\nHost: soni\r\nContent-Length: 9\r\n\r\n{{".encode())
    assert b" 408 " in await reader.readline()
    writer.close()


async def test_one_conversation_s_flood_is_refused_and_others_go_on(shop, serve):
    await serve(limits=Limits(conversation_rate=3))
    assert (await shop.say(*["hello"] * 3)).status_code == 200
    refused = await shop.say("hello")
    assert (refused.status_code, refused.json()["error"]) == (429, "conversation_rate")
    assert 1 <= int(refused.headers["Retry-After"]) <= 20
    assert (await shop.say("hello", who="other")).status_code == 200


async def test_without_a_key_one_address_cannot_flood_under_many_ids(shop, serve):
    http = await serve(limits=Limits(address_rate=2))
    http.headers["X-Forwarded-For"] = "192.0.2.1"
    assert [(await shop.say("hello", who=n)).status_code for n in range(3)] == [200, 200, 429]
    http.headers["X-Forwarded-For"] = "192.0.2.2"
    assert (await shop.say("hello")).status_code == 200


async def test_a_full_worker_refuses_more_but_stays_healthy(shop, serve):
    http = await serve(limits=Limits(requests_at_once=1))
    await shop.say("order a small one")
    shop.gate.clear()
    ordering = asyncio.create_task(shop.say("yes"))
    await shop.at_gate.wait()
    assert (await shop.say("hello", who="other")).json()["error"] == "requests_at_once"
    assert (await http.get("/health")).status_code == 200
    shop.gate.set()
    await ordering
    assert (await shop.say("hello", who="other")).status_code == 200


@pytest.mark.parametrize(("origins", "allowed"), [([], None), (["https://Shop.example/"], "https://shop.example")])
async def test_cors_is_off_until_an_origin_is_named(serve, origins, allowed):
    http = await serve(api_key="key", origins=origins)
    del http.headers["Authorization"]
    for origin, expected in (("https://shop.example", allowed), ("https://other.example", None)):
        response = await http.options(RASA, headers={"Origin": origin, "Access-Control-Request-Method": "POST"})
        assert response.headers.get("Access-Control-Allow-Origin") == expected


async def test_a_page_cannot_get_around_cors_with_a_form(shop, serve):
    headers = {"Origin": "https://other.example", "Content-Type": "text/plain"}
    response = await (await serve()).post(MESSAGES, content='{"text": "hello"}', headers=headers)
    assert (response.status_code, await shop.bot.get("c")) == (415, None)


async def test_a_mounted_router_keeps_its_limits_and_the_host_s_own_guard(shop, serve):
    def staff_only(x_role: str = Header("guest")):
        if x_role != "staff":
            raise HTTPException(403, "Staff only.")

    app = FastAPI()
    app.include_router(make_router(shop.load(), trusted=True), prefix="/bot", dependencies=[Depends(staff_only)])
    http = await serve(app)
    assert (await http.get("/bot/conversations/c/history")).json() == {"detail": "Staff only."}
    http.headers["X-Role"] = "staff"
    greeted = await http.post(f"/bot{MESSAGES}", json={"text": "hello", "values": {"customer": "Ana"}})
    assert greeted.json()["messages"] == ["Hello, Ana."]
    assert (await http.post(f"/bot{MESSAGES}", content=nested(17))).json()["error"] == "nesting"
    assert f"/bot{RASA}" in (await http.get("/openapi.json")).json()["paths"]


def test_mistaken_settings_are_named(shop):
    with pytest.raises(SoniError, match="not an origin"):
        make_app(shop.load(), origins=["shop.example"])
    with pytest.raises(SoniError, match="nesting is 0"):
        Limits(nesting=0)
