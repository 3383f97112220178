"""Which flow is found to undo another."""

import pytest

from soni.dm.decision.undoing import undoing_flows
from soni.flows.loader import load_definition
from soni.lang.en import ENGLISH

CLUB = {
    "book_court": "Book a court",
    "find_booking": "Find a court reservation",
    "move_court": "Move a court booking",
    "cancel_reservation": "Cancel a court reservation",
    "book_lesson": "Book a lesson",
    "join": "Join the club",
    "freeze": "Freeze your membership",
    "membership_cancel": "End your membership",
    "lock_locker": "Lock a locker",
    "unlock_locker": "Unlock a locker",
    "arrange_lift": "Arrange a lift",
    "no_lift": "Call off a lift",
    "pay": "Pay a fee",
}
UNDONE_BY = {
    "book_court": ["cancel_reservation"],
    "find_booking": ["cancel_reservation"],
    "join": ["membership_cancel"],
    "lock_locker": ["unlock_locker"],
    "arrange_lift": ["no_lift"],
}


@pytest.mark.parametrize("name", CLUB)
def test_a_flow_is_undone_by_the_one_that_cancels_its_subject(name, tmp_path):
    flows = (f"  {flow}: {{description: {title}, steps: [{{say: Done.}}]}}" for flow, title in CLUB.items())
    (tmp_path / "club.yaml").write_text("\n".join(["flows:", *flows]), encoding="utf-8")
    assert undoing_flows(load_definition(tmp_path), name, ENGLISH) == UNDONE_BY.get(name, [])
