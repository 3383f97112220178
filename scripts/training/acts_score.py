"""Scores `SoniDU` on model-written answers to a confirmation that the act head never trained on."""

from training.acts_phrases import read_lists

from soni.du.models import DialogueContext
from soni.du.modules import SoniDU

_CONFIRMING = DialogueContext(
    conversation_state="confirming",
    current_flow="reserve_table",
    available_flows={"reserve_table": "Reserve a table"},
    current_slots={"city": "Lyon", "date": "2031-05-09", "guests": 3},
    expected_slots=["city", "date", "guests"],
    question="A table for 3 in Lyon on Friday 9 May. Shall I go ahead?",
)


def score_confirmations(show: bool = False) -> dict[str, float]:
    """`taken_at_once` is the share of plain yeses read as a yes at 0.8 or more. Any yes among the others is false."""
    du, lists = SoniDU(), read_lists("heldout.txt")
    readings = {text: du(user_message=text, context=_CONFIRMING) for texts in lists.values() for text in texts}
    missed = [text for text in lists["yes"] if not readings[text].confirmation_value or readings[text].confidence < 0.8]
    false = [text for text in lists["other"] if readings[text].confirmation_value]
    if show:
        print("missed:", missed, "\nfalse:", false)
    return {
        "plain_yeses": len(lists["yes"]),
        "taken_at_once": round(1 - len(missed) / len(lists["yes"]), 3),
        "others": len(lists["other"]),
        "false_yeses": len(false),
    }
