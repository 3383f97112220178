"""The ways in which providers differ: what they keep, what they refuse, and models that reason."""

import json
import os

import dspy
import pytest

from soni.du.llm.threads import thread_count


async def tiers(load, lm, turns=2, **settings):
    async with load(lm, lm_mode="always", **settings) as bot:
        return [(await bot.send(str(n), "could I order a lemon cake")).understanding.tier for n in range(turns)]


def refusing(status, **messages):
    return lambda request: next(
        ((status, text) for word, text in messages.items() if word in json.dumps(request)), None
    )


@pytest.fixture
def named(provider, monkeypatch):
    """Models that are given by name reach the stand-in."""
    for company in ("OPENAI", "ANTHROPIC", "AZURE"):
        monkeypatch.setenv(f"{company}_API_BASE", provider.url + ("/openai/v1" if company == "AZURE" else "/v1"))
    for variable in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "AZURE_OPENAI_API_KEY"):
        monkeypatch.setenv(variable, "k")
    monkeypatch.setenv("OLLAMA_API_BASE", provider.url)


@pytest.mark.parametrize("lm", ["azure/mine", dspy.LM("openai/gpt-4o-mini")], ids=["azure", "openai"])
async def test_the_responses_api_is_told_to_keep_nothing_even_when_other_options_go(load, provider, named, lm):
    provider.refuses = refusing(400, json_schema="Bad request")
    assert await tiers(load, lm) == ["hosted"] * 2
    assert {path.rpartition("/")[2] for path in provider.paths} == {"responses"}
    assert {request["store"] for request in provider.requests} == {False}


async def test_anthropic_takes_the_schema(load, provider, named):
    provider.refuses = refusing(400, maxItems="output_config.format.schema: property 'maxItems' is not supported")
    assert await tiers(load, "anthropic/claude-haiku-4-5", 1) == ["hosted"]
    [request] = provider.requests
    assert "slots" in request["output_config"]["format"]["schema"]["properties"]


@pytest.mark.parametrize("lm", ["anthropic/claude-sonnet-4-5", "openai/gpt-5-mini", dspy.LM("openai/o3")])
async def test_a_model_that_is_known_to_reason_gets_a_limit_with_room_for_it(load, provider, named, lm):
    provider.thinks = 1000
    assert (await tiers(load, lm, 1), provider.token_limits) == (["hosted"], [4096])
    assert "temperature" not in provider.requests[0]


async def test_the_users_own_options_stand(load, provider):
    provider.thinks = 1000
    assert await tiers(load, provider.lm.copy(max_tokens=50, temperature=0.3), 1) == ["embedded"]
    assert (provider.token_limits, provider.requests[0]["temperature"]) == ([50], 0.3)


async def test_a_deployment_that_reasons_is_found_out_in_the_first_turn(load, provider, named):
    provider.thinks = 1000
    provider.refuses = lambda request: (
        refusing(400, temperature="Unsupported parameter: 'temperature' is not supported with this model.")(request)
        or refusing(403, logprobs="You are not allowed to request logprobs from this model")(request)
    )
    assert await tiers(load, "azure/mine") == ["hosted"] * 2
    assert provider.token_limits == [400, 400, 400, 4096, 4096]
    assert provider.requests[-1]["text"]["format"]["type"] == "json_schema"


async def test_thoughts_in_the_text_are_not_the_answer(load, provider):
    provider.says(0.5, message_type="interruption", command="order_cake")
    answer, provider.text = provider.text, '<think>Is it {"command": "track_order"}? No.</think>\n' + provider.text
    async with load(provider.lm, lm_mode="always") as bot:
        thinking = (await bot.send("a", "could I order a lemon cake")).understanding
        provider.text = answer
        assert (thinking.tier, thinking) == (
            "hosted",
            (await bot.send("b", "could I order a lemon cake")).understanding,
        )


async def test_a_named_refusal_is_logged_and_costs_only_its_own_option(load, provider, caplog):
    provider.refuses = refusing(400, json_schema="This model does not support response_format.")
    assert await tiers(load, provider.lm) == ["hosted"] * 2
    assert [("response_format" in r, "logprobs" in r) for r in provider.requests] == [(1, 1), (0, 1), (0, 1)]
    assert "refuses response_format" in caplog.text


async def test_a_refusal_that_names_nothing_costs_an_option_only_once_it_repeats(load, provider):
    provider.refuses = lambda request: (400, f"Bad request: {request}") if len(provider.requests) == 1 else None
    async with load(provider.lm, lm_mode="always") as bot:
        for name in "ab":
            await bot.send(name, "a cake")
        provider.refuses = refusing(400, logprobs="Bad request")
        for name in "cdef":
            await bot.send(name, "a cake")
    assert ["logprobs" in request for request in provider.requests] == [1, 0, 1, *[1, 0] * 3, 0]


async def test_after_a_429_the_provider_is_left_alone_for_as_long_as_it_asks(load, provider, caplog):
    provider.status, provider.headers = 429, {"retry-after": "50"}
    assert (await tiers(load, provider.lm, 3), len(provider.requests)) == (["embedded"] * 3, 1)
    assert "left alone" in caplog.text


async def test_a_short_pause_is_waited_out(load, provider):
    provider.refuses = lambda request: (429, "Slow down") if len(provider.requests) == 1 else None
    assert await tiers(load, provider.lm) == ["embedded", "hosted"]


@pytest.mark.parametrize("name", ["ollama/llama3.2", "ollama_chat/qwen3:8b"])
async def test_ollama_is_reached_by_its_bare_address(load, provider, named, monkeypatch, name):
    assert await tiers(load, name, 1) == ["hosted"]
    monkeypatch.setenv("OLLAMA_API_BASE", f"{provider.url}/elsewhere")
    assert await tiers(load, dspy.LM(name, api_base=provider.url, api_key=""), 1) == ["hosted"]
    assert provider.paths == ["/v1/chat/completions"] * 2


@pytest.mark.parametrize(
    ("files", "threads"),
    [
        ({"cpu.max": "max 100000", "cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ({"cpu.max": "400000 100000"}, 2),
        ({"cpu.max": "50000 100000"}, 1),
        ({"pods/cpu.max": "600000 100000", "pods/soni/cpu.max": "max 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 2),
    ],
)
def test_a_local_models_threads_fit_the_cgroups_quota(tmp_path, monkeypatch, files, threads):
    monkeypatch.delenv("SONI_LM_THREADS", raising=False)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()} | {"proc/self/cgroup": "0::/pods/soni"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert thread_count(tmp_path) == threads
