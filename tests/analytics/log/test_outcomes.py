import pytest
from scripted import CANCEL, NO, OFF_TOPIC, YES, ask_for, give, reading

from soni.analytics.log.outcomes import logged_requests

BOOK = ask_for("book_table")
UNSURE = reading("interruption", 0.5, command="book_table", alternatives=["lost_item"])
UNSURE_FAQ = reading("digression", 0.5, faq="When are you open?", alternatives=["lost_item"])
BOTH = reading("interruption", command="book_table", further_requests=["lost_item"], ambiguity="complex")
STORIES = {
    "confirmed": ([BOOK, give(guests=2), YES], ("confirmed", True, "book_table")),
    "a corrected value": ([BOOK, give(guests=2), give(guests=3)], ("confirmed", True, "book_table")),
    "a no, then a change": ([BOOK, give(guests=2), NO, give(guests=3), YES], ("confirmed", True, "book_table")),
    "refused": ([BOOK, give(guests=2), NO, CANCEL], ("refused", False, None)),
    "cancelled at once": ([BOOK, CANCEL], ("dropped", False, None)),
    "left for another flow": ([BOOK, ask_for("lost_item")], ("dropped", False, None)),
    "left in silence": ([BOOK], ("silent", False, None)),
    "left later on": ([BOOK, give(guests=2)], (None, None, None)),
    "no confirmation": ([ask_for("lost_item")], (None, None, None)),
    "picked": ([UNSURE, "Book a table"], ("picked", True, "book_table")),
    "picked, then cancelled": ([UNSURE, "Book a table", CANCEL], ("refused", False, None)),
    "picked another": ([UNSURE, "Report something lost"], ("other_picked", False, "lost_item")),
    "picked an FAQ": ([UNSURE_FAQ, "When are you open?"], ("picked", True, "When are you open?")),
    "none of those": ([UNSURE, NO], ("refused", False, None)),
    "rephrased": ([UNSURE, NO, ask_for("lost_item")], ("rephrased", False, "lost_item")),
    "changed the subject": ([UNSURE, ask_for("pay_bill"), give(pin="1234")], ("dropped", False, None)),
    "put two requests in order": ([BOTH, "Report something lost"], (None, None, None)),
    "out of scope": ([OFF_TOPIC], ("silent", False, None)),
}


@pytest.mark.parametrize("story", STORIES)
def test_what_the_user_did_next_settles_a_request(log, story):
    moves, expected = STORIES[story]
    (transcript,) = log.play(moves).read()
    first = logged_requests(transcript)[0]
    assert (first.shown, first.right, first.meant) == expected


def test_picks_and_answers_are_not_requests(log):
    (transcript,) = log.play([UNSURE, ("Book a table", BOOK), give(guests=2), YES, BOOK]).read()
    assert [(request.turn, request.started) for request in logged_requests(transcript)] == [(1, False), (5, True)]
