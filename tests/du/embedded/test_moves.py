"""What a message does, in wording that the network was not trained on."""

import json
import shutil

import pytest

from soni.du.embedded.bundle import Bundle, shipped_bundle
from soni.du.models import Act, DialogueContext, MessageType
from soni.du.modules import SoniDU


@pytest.fixture(scope="module")
def du():
    return SoniDU()


def confirming(task="Renew a gym plan", question="Shall I renew your gym plan?"):
    return DialogueContext(
        available_flows={"task": task}, current_flow="task", conversation_state="confirming", question=question
    )


ASKING = DialogueContext(
    current_flow="send_parcel",
    conversation_state="waiting_for_slot",
    current_prompted_slot="street",
    expected_slots=["recipient", "street"],
    current_slots={"recipient": "Ana"},
    question="Which street?",
)


@pytest.mark.parametrize(
    ("text", "kind", "act"),
    [
        ("let's just drop the whole idea", MessageType.CANCELLATION, None),
        ("could we take this from the beginning", MessageType.CANCELLATION, Act.RESTART),
        ("give me half a minute", MessageType.CONTINUATION, Act.WAIT),
        ("put a real human on please", MessageType.DIGRESSION, Act.HUMAN),
        ("would you say that once again", MessageType.CLARIFICATION, Act.REPEAT),
        ("take me back to the question before", MessageType.MODIFICATION, Act.BACK),
        ("what have I told you up to now?", MessageType.CLARIFICATION, Act.RECALL),
        ("14 Stop Crescent", MessageType.SLOT_VALUE, None),
    ],
)
def test_moves(du, text, kind, act):
    reading = du(user_message=text, context=ASKING)
    assert (reading.message_type, reading.act) == (kind, act)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("that all seems fine to me", True),
        ("Yes. The changing rooms are awful, though.", True),
        ("👍🏿", True),
        ("absolutley", True),
        ("yesssssss", True),
        ("I can't agree to this", False),
        ("sorry to be a pain but no", False),
        ("👎🏿", False),
        ("okay, provided the kids can come", None),
        ("eh, possibly", None),
        ("sure, after I've spoken to my bank", None),
        ("put the kettle on", None),
        ("I'd love a holiday in Crete", None),
    ],
)
def test_answers_to_a_confirmation(du, text, answer):
    assert du(user_message=text, context=confirming()).confirmation_value is answer


def test_a_yes_can_be_taken_back_far_into_a_message(du):
    assert not du(
        user_message="yes " + "and so on " * 60 + "but actually don't", context=confirming()
    ).confirmation_value


@pytest.mark.parametrize(("text", "act"), [("oh, ok", Act.ACKNOWLEDGE), ("yes, renew it", None)])
def test_an_acknowledgement_is_told_from_an_outright_yes(du, text, act):
    reading = du(user_message=text, context=confirming())
    assert (reading.confirmation_value, reading.act) == (True, act)


def test_cancelling_agrees_only_where_that_was_the_question(du):
    assert du(
        user_message="yes, cancel it", context=confirming("End a gym plan", "Cancel your plan?")
    ).confirmation_value
    assert not du(user_message="yes, cancel it", context=confirming()).confirmation_value


def test_a_reader_takes_its_thresholds_from_the_bundle_that_it_is_given(du, tmp_path):
    folder = shutil.copytree(shipped_bundle().folder, tmp_path / "strict")
    thresholds = json.loads((folder / "thresholds.json").read_text())
    (folder / "thresholds.json").write_text(json.dumps(thresholds | {"consent": 1}))
    answers = [
        each(user_message="yes please", context=confirming()) for each in (SoniDU(bundle=Bundle.load(folder)), du)
    ]
    assert [answer.confirmation_value for answer in answers] == [None, True]
