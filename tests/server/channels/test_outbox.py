"""Replies go out from the store: in order, once, and after a failure or a restart."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from soni import FlowError, SoniError
from soni.server import make_app

NAME, DOWN = "telegram:7", (502, {})


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path, new_database):
    return f"sqlite:///{tmp_path}/soni.db" if request.param == "sqlite" else new_database()


async def test_a_restart_sends_what_is_left_of_a_reply_and_then_the_next(flows, shop, platform, listen, url):
    platform.refusals += [None, *[DOWN] * 1000]
    async with listen(make_app(shop.load(flows=flows, store=url))):
        await shop.bot.pause(NAME)
        await shop.bot.reply(NAME, "a" * 4096 + "b")
        await shop.bot.resume(NAME)
        await platform.until(lambda: len(platform.refusals) < 999)
    platform.refusals.clear()
    async with listen(make_app(shop.load(flows=flows, store=url))):
        posts = await platform.news(shop.bot, NAME)
    assert [post["text"] for post in posts] == ["a" * 4096, "b", "What can I help you with?"]


async def test_workers_share_the_desk_and_post_each_reply_once(flows, shop, platform, listen, url):
    names, key = [f"telegram:{n}" for n in range(6)], {"Authorization": "Bearer key"}
    async with AsyncExitStack() as stack:
        apps = [make_app(shop.load(flows=flows, store=url), api_key="key") for _ in range(3)]
        workers = [await stack.enter_async_context(listen(app)) for app in apps]
        script = await stack.enter_async_context(shop.load(flows=flows, store=url))
        for name in names:
            await script.start(name, "greet")
            await script.pause(name)
        for worker in workers:
            assert [item["conversation_id"] for item in (await worker.get("/handoffs", headers=key)).json()] == names
        reply = {"text": "I'm here.", "message_id": "r1"}
        await asyncio.gather(
            *(
                worker.post(f"/conversations/{name}/reply", json=reply, headers=key)
                for name in names
                for worker in workers
            )
        )
        for name in names:
            await platform.news(script, name)
    posted = [[post["text"] for post in platform.posts if f"telegram:{post['chat_id']}" == name] for name in names]
    assert posted == [["Hello, stranger.", "I'm here."]] * 6


async def test_a_second_hand_back_sends_nothing(http, shop, platform):
    await shop.bot.pause(NAME)
    first, second = await asyncio.gather(shop.bot.resume(NAME), shop.bot.resume(NAME))
    assert first.to_dict() == second.to_dict()
    assert [post["text"] for post in await platform.news(shop.bot, NAME)] == ["What can I help you with?"]
    assert [item.text for item in await shop.bot.history(NAME)] == ["What can I help you with?"]


async def test_a_yes_does_not_count_for_a_question_that_never_went_out(http, shop, platform):
    platform.refusals.append((403, {"description": "Forbidden: bot was blocked by the user"}))
    await shop.bot.send(NAME, "order a small one")
    await shop.bot.send(NAME, "yes")
    assert ([post["text"] for post in await platform.news(shop.bot, NAME)], shop.calls) == (["A small one?"], [])
    await shop.bot.send(NAME, "yes")
    assert len(shop.calls) == 1


async def test_a_reply_is_given_up_in_the_end(http, shop, platform, monkeypatch, caplog):
    monkeypatch.setattr("soni.server.channels.outbox._MOST_TRIES", 2)
    platform.refusals += [DOWN] * 2
    for flow in ("greet", "order"):
        await shop.bot.start(NAME, flow)
    assert [post["text"] for post in await platform.news(shop.bot, NAME)] == ["Which size?"]
    assert "turn 1 to 'telegram:7' was given up" in caplog.text


async def test_only_its_channel_and_the_backend_reach_a_channels_conversation(flows, serve):
    http = await serve(flows=flows)
    assert (await http.post(f"/conversations/{NAME}/messages", json={"text": "yes"})).status_code == 403
    assert (await http.post("/webhooks/rest/webhook", json={"sender": NAME, "message": "yes"})).status_code == 403


@pytest.mark.parametrize(
    "variable", ["SONI_CHAT_SECRET", "SLACK_BOT_TOKEN", "TELEGRAM_WEBHOOK_SECRET", "TWILIO_AUTH_TOKEN"]
)
def test_a_missing_secret_is_named_before_the_server_starts(flows, shop, monkeypatch, variable):
    monkeypatch.setenv(variable, " ")
    with pytest.raises(SoniError, match=f"needs the environment variable {variable}"):
        make_app(shop.load(flows=flows))


@pytest.mark.parametrize(
    ("wrong", "cause"), [("sms:", 'no "number"'), ("sms: {number: call me}", "phone number"), ("slak:", "slack")]
)
def test_a_mistake_in_the_settings_is_named(flows, shop, wrong, cause):
    flows.write_text(flows.read_text().replace("sms: {number: +1 415 555 0100}", wrong))
    with pytest.raises(FlowError, match=cause):
        shop.load(flows=flows)
