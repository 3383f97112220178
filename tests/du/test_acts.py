import pytest

from soni.du.embedded.acts import ActHead, Move, Situation
from soni.du.embedded.encoder import load_encoder


@pytest.fixture(scope="module")
def read():
    encoder = load_encoder()
    head = ActHead(encoder)
    return lambda text, situation=Situation.CONFIRMING, topic="": head.read(encoder.encode(text), situation, topic)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("that all seems fine to me", Move.YES),
        ("I can't agree to this", Move.NO),
        ("okay, provided the kids can come", Move.CONDITIONAL),
        ("eh, possibly", Move.UNSURE),
        ("let's just drop the whole idea", Move.CANCEL),
        ("could we take this from the beginning", Move.RESTART),
        ("give me half a minute", Move.WAIT),
        ("put a real human on please", Move.HUMAN),
        ("would you say that once again", Move.REPEAT),
    ],
)
def test_moves(read, text, move):
    assert read(text).best is move


def test_the_probabilities_sum_to_one(read):
    assert read("well now")(*Move) == pytest.approx(1, abs=1e-4)


def test_emoji_are_told_apart(read):
    assert (read("👍🏿").best, read("👎🏿").best) == (Move.YES, Move.NO)


@pytest.mark.parametrize("text", ["absolutley", "perfcet", "yesssssss"])
def test_a_slip_of_the_finger_is_still_a_yes(read, text):
    assert read(text)(Move.YES) > 0.8


def test_cancelling_agrees_only_where_that_was_the_question(read):
    assert read("yes, cancel it", topic="Cancel your gym plan?")(Move.YES) > 0.8
    assert read("yes, cancel it", topic="Renew your gym plan?")(Move.YES) < 0.2


def test_a_name_that_holds_a_command_is_an_answer(read):
    assert read("14 Stop Crescent", Situation.SLOT).best is Move.ANSWER
