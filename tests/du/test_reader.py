import random
from concurrent.futures import ThreadPoolExecutor

import dspy
import pytest

from soni.du.models import Act, DialogueContext, MessageType, OpenOption
from soni.du.modules import SoniDU

FLOWS = {"rent_car": "Rent a car", "pay_fine": "Pay a parking fine"}
ACTIVE = {"available_flows": FLOWS, "current_flow": "rent_car", "expected_slots": ["city", "pickup_date"]}
IDLE = DialogueContext(available_flows=FLOWS)
ASKING = DialogueContext(**ACTIVE, conversation_state="waiting_for_slot", current_prompted_slot="city")
CONFIRMING = DialogueContext(**ACTIVE, conversation_state="confirming", current_slots={"city": "Graz"})
CHOOSING = DialogueContext(
    available_flows=FLOWS,
    conversation_state="clarifying",
    options=[OpenOption(f"o{n}", label, name, "flow") for n, (name, label) in enumerate(FLOWS.items())],
)
CONTEXTS = [DialogueContext(), IDLE, ASKING, CONFIRMING, CHOOSING]


@pytest.fixture(scope="module")
def du():
    return SoniDU()


def test_a_flow_is_found_from_its_description_alone(du):
    reading = du(user_message="I need to hire a car", context=IDLE)
    assert (reading.message_type, reading.command) == (MessageType.INTERRUPTION, "rent_car")


def test_out_of_scope_still_names_the_likeliest_flow(du):
    reading = du(user_message="how do volcanoes form", context=IDLE)
    assert (reading.act, reading.command in FLOWS, reading.confidence < 0.4) == (Act.OUT_OF_SCOPE, True, True)


def test_an_authors_flow_wins_over_a_built_in_act(du):
    context = DialogueContext(available_flows=FLOWS | {"greet": "Hello"})
    assert du(user_message="hello there", context=context).message_type is MessageType.INTERRUPTION
    assert du(user_message="hello there", context=IDLE).act is Act.GREETING


def test_slots_named_without_types(du):
    reading = du(user_message="in Graz, tomorrow", context=ASKING)
    assert [value.name for value in reading.slots] == ["city", "pickup_date"]


@pytest.mark.parametrize(
    ("text", "expected"), [("for Zbigniew", ["Zbigniew"]), ("under Joy, please", ["Joy"]), ("Sure", []), ("lol", [])]
)
def test_a_name_that_was_asked_for(du, text, expected):
    context = DialogueContext(**ACTIVE, conversation_state="waiting_for_slot", current_prompted_slot="driver_name")
    assert [value.value for value in du(user_message=text, context=context).slots] == expected


@pytest.mark.parametrize(("text", "confirms"), [("yes, Graz", True), ("yes, Linz", None)])
def test_a_yes_with_a_value_is_a_yes_only_to_the_present_one(du, text, confirms):
    assert du(user_message=text, context=CONFIRMING).confirmation_value is confirms


@pytest.mark.parametrize(
    ("text", "tier"), [("pay a parking fine", "exact"), ("the second one", "embedded"), ("the fine", "embedded")]
)
def test_options(du, text, tier):
    reading = du(user_message=text, context=CHOOSING)
    assert (reading.option, reading.tier) == ("o1", tier)


@pytest.mark.parametrize("context", CONTEXTS)
def test_no_text_raises(du, context):
    rng = random.Random(0)
    pieces = [
        "yes",
        " ",
        "\n",
        "\x00",
        "\ud800",
        "👍",
        "İ",
        "ß",
        "9" * 30,
        "{",
        "[SEP]",
        "\u200b",
        "é",
        "北",
        ",",
        "2nd",
        "'",
    ]
    texts = ["", "a" * 10_000, "no " * 1000, *("".join(rng.choices(pieces, k=rng.randint(1, 8))) for _ in range(80))]
    for text in texts:
        reading = du(user_message=text, context=context)
        assert reading.confirmation_value is None or reading.message_type is MessageType.CONFIRMATION


def test_threads_get_the_same_readings(du):
    jobs = [(text, context) for text in ("Graz", "go on then", "rent a car", "stop") for context in CONTEXTS] * 3

    def read(job):
        return du(user_message=job[0], context=job[1])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, jobs)) == list(map(read, jobs))


async def test_dspy_keeps_no_message(du):
    await du.acall(user_message="my secret", context=ASKING)
    assert "my secret" not in repr((du.history, du.predictor.history, dspy.settings.trace))


SIBLINGS = {"book_lesson": "Book a lesson", "cancel_lesson": "Cancel a lesson", "pay": "Pay an invoice"}


def test_one_word_that_two_flows_share_chooses_neither(du):
    reading = du(user_message="Lesson", context=DialogueContext(available_flows=SIBLINGS))
    assert reading.ambiguity == "ambiguous"
    assert {reading.command, *reading.alternatives} == {"book_lesson", "cancel_lesson"}


@pytest.mark.parametrize(("text", "flow"), [("I'd like to get one", "book_lesson"), ("scrap mine", "cancel_lesson")])
def test_a_menu_is_answered_without_its_subject(du, text, flow):
    options = [OpenOption(name, SIBLINGS[name], name, "flow") for name in ("book_lesson", "cancel_lesson")]
    context = DialogueContext(
        available_flows=SIBLINGS, conversation_state="clarifying", options=options, recent_turns=[("user", "lesson")]
    )
    assert du(user_message=text, context=context).option == flow


@pytest.mark.parametrize("text", ["1", "number one", "toss the salad now", "No. Yes, yes"])
def test_what_only_sounds_like_a_yes_is_none(du, text):
    assert du(user_message=text, context=CONFIRMING).confirmation_value is not True
