"""A hosted model can ask for each move, and none of them adds a yes."""

import json

import dspy
import pytest
from llm.readings import ASKING, CAKE, CONFIRMING, IDLE, NO_ANSWER, guess, read

from soni.du.llm.program import Program
from soni.du.llm.settings import LMSettings
from soni.du.models import Act, Catalog, FlowInfo, NLUOutput, OpenOption, SlotInfo
from soni.du.modules import SoniDU
from soni.du.signature import ACTS
from soni.values.registry import SLOT_TYPES

CARD = SlotInfo("card", SLOT_TYPES["pattern"]({"regex": r"\d{8}"}), sensitive=True)
CATALOG = Catalog({"order_cake": FlowInfo("order_cake", "Order a cake", slots={**ASKING.slot_info, "card": CARD})})
ENDED = IDLE.model_copy(
    update={"catalog": CATALOG, "last_flow": "order_cake", "last_slots": {"town": "Hull", "card": "12345678"}}
)
DOUBT = NO_ANSWER.model_copy(update={"confidence": 0.1})


def value(name, words, **more):
    return {"name": name, "value": words, **more}


@pytest.mark.parametrize("act", [act for act in Act if act not in (Act.UNSURE, Act.OUT_OF_SCOPE, Act.ACKNOWLEDGE)])
def test_every_act_can_be_asked_for(provider, act):
    provider.says(message_type="continuation", act=act)
    reading = read(provider.lm, DOUBT, ENDED if act is Act.AGAIN else ASKING)
    assert (reading.act, reading.message_type, reading.confidence >= 0.7) == (act, ACTS[act][0], True)
    assert f"{act}: " in provider.requests[0]["messages"][0]["content"]


def test_a_denied_value_is_not_taken(provider):
    took_it = NLUOutput(message_type="slot_value", slots=[value("town", "Hull")], confidence=0.6)
    provider.says(message_type="slot_value", slots=[value("town", "Hull", stance="denied")])
    reading = read(provider.lm, took_it, ASKING, "anywhere but Hull")
    assert (reading.act, reading.slots) == (Act.RULE_OUT, [])
    assert [(item.stance, item.span) for item in reading.mentions] == [("denied", (13, 17))]


def test_a_relative_value_and_a_recalled_slot(provider):
    provider.says(message_type="correction", slots=[value("portions", "two more", stance="relative")])
    assert [item.stance for item in read(provider.lm, DOUBT, ASKING, "two more").slots] == ["relative"]
    provider.says(message_type="clarification", act="recall", about="Town")
    assert read(provider.lm, DOUBT, ASKING).about == "town"


def test_further_requests_and_leftovers_join_an_agreed_reading(provider):
    provider.says(**CAKE, further_requests=["track_order", "rob_a_bank"], leftover=["a pony", "made up"])
    reading = read(provider.lm, guess(0.6), message="a cake, my parcel and a pony")
    assert (reading.further_requests, reading.leftover) == (["track_order"], [(22, 28)])


def test_it_is_told_of_the_last_flow_without_its_secrets(provider):
    provider.says(message_type="interruption", act="again", slots=[value("town", "York")])
    reading = read(provider.lm, DOUBT, ENDED, "same for York")
    assert (reading.command, [item.value for item in reading.slots]) == ("order_cake", ["York"])
    assert provider.last_turn["context"]["last_flow"]["values"] == {"town": "Hull", "card": "[hidden]"}
    assert read(provider.lm, DOUBT, IDLE, "same for York") == DOUBT


def clarifying(*options):
    shown = [OpenOption(label, label, meant, kind) for label, meant, kind in options]
    return ASKING.model_copy(update={"conversation_state": "clarifying", "options": shown})


@pytest.mark.parametrize(
    ("context", "picked"),
    [
        (clarifying(("A", "order_cake", "flow"), ("B", "track_order", "flow")), "A"),
        (clarifying(("A", "order_cake", "flow")), None),
        (clarifying(("A", "agree", "reading"), ("B", "track_order", "flow")), None),
        (clarifying(("A", True, "value"), ("B", False, "value")), None),
    ],
)
def test_it_picks_no_option_that_is_a_yes(provider, context, picked):
    provider.says(message_type="slot_value", option="A")
    assert read(provider.lm, DOUBT, context).option == picked


def test_it_turns_no_nod_into_a_yes(provider):
    yes = {"message_type": "confirmation", "confirmation_value": True}
    provider.says(**yes, act="acknowledge")
    assert read(provider.lm, DOUBT, CONFIRMING) == DOUBT
    assert read(provider.lm, NLUOutput(**yes, confidence=0.6), CONFIRMING).act is Act.ACKNOWLEDGE
    provider.says(**yes)
    assert read(provider.lm, NLUOutput(**yes, confidence=0.6, act="acknowledge"), CONFIRMING).act is Act.ACKNOWLEDGE


def test_it_says_no_yes_for_a_further_request(provider):
    provider.says(
        message_type="slot_value",
        slots=[value("portions", "8"), value("candles", "yes", flow="order_cake")],
        further_requests=["order_cake"],
    )
    context = ASKING.model_copy(update={"catalog": CATALOG, "available_flows": IDLE.available_flows})
    assert read(provider.lm, DOUBT, context.model_copy(update={"current_flow": "other"}), "8") == DOUBT


async def test_the_model_in_dspy_context_is_used_only_when_asked_for(provider, larger, load):
    for lm in (None, "dspy.context"):
        async with load(lm, lm_mode="always") as bot:
            await bot.send("none", "hello")
            for server in (provider, larger):
                with dspy.context(lm=server.lm):
                    await bot.send("c", "hello")
        assert (len(provider.requests), len(larger.requests)) == ((1, 1) if lm else (0, 0))


def test_a_program_with_the_first_six_outputs_loads_whole(tmp_path):
    names = ["User Message", "Context", "Message Type", "Command", "Slots", "Confirmation Value", "Clarification"]
    fields = [{"prefix": f"{name}:", "description": f"tuned {name}"} for name in (*names, "Confidence")]
    state = SoniDU().dump_state()
    demos = [{"user_message": "a cake", **CAKE}]
    state["predictor"] |= {"signature": {"instructions": "Tuned.", "fields": fields}, "demos": demos}
    du = SoniDU()
    du.load_state(json.loads(json.dumps(state)))
    described = {name: field.json_schema_extra["desc"] for name, field in du.predictor.signature.fields.items()}
    assert [described[field["prefix"][:-1].lower().replace(" ", "_")] for field in fields] == [
        field["description"] for field in fields
    ]
    assert (du.predictor.signature.instructions, du.predictor.demos) == ("Tuned.", demos)
    assert "resend" in described["act"]


def test_a_saved_program_keeps_its_instructions(provider, tmp_path):
    Program(models=["openai/test"], demos=[], instructions="Mind the bakery.").save(tmp_path)
    SoniDU(lm=LMSettings(provider.lm, mode="always", folder=tmp_path))("hello", IDLE)
    assert provider.requests[0]["messages"][0]["content"].startswith("Mind the bakery.")
