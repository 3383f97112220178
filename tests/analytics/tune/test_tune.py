import json
import random

import pytest
from scripted import NO, YES, give, reading

from soni.analytics.evaluate.trial import load_flows
from soni.analytics.log.requests import StartRequest
from soni.analytics.tune.bounds import messages_needed, most_wrong
from soni.analytics.tune.thresholds import Goal, NotEnoughEvidence, Thresholds, effect, tune
from soni.dm.state.log_entry import LoggedReading
from soni.dm.state.turn import Decision, DecisionAction, Rule
from soni.du.models import MessageType

DECISION = Decision(DecisionAction.EXECUTE, "", Rule.CONFIDENT)


def request(confidence, right, flow="a", started=False):
    return StartRequest("", LoggedReading(MessageType.INTERRUPTION, confidence, flow), DECISION, started, right, None)


def calibrated(chance, count, flow="a"):
    """Confidence is uniform from 0.5 to 1, so the true share of wrong starts at `high` is (1 - high) squared."""
    return [request(c := chance.uniform(0.5, 1), chance.random() < c, flow) for _ in range(count)]


def test_the_bounds_match_what_can_be_worked_out_by_hand():
    # With no wrong start in 200, the next 200 break 2% only if they hold the five surest wrong readings: 1 in 32.
    assert messages_needed(0.02, 0.05) == 200
    assert (most_wrong(199, 0.02, 0.05), most_wrong(200, 0.02, 0.05)) == (-1, 0)
    assert messages_needed(0.02, 0.05, rate=0.02) is None
    assert 0.019 < most_wrong(100_000, 0.02, 0.05) / 100_000 + 0.0005 < 0.02


def test_the_guarantee_holds_without_waste():
    chance, goal = random.Random(0), Goal(0.08, 0.9)
    highs = [tune(calibrated(chance, 500), ["a"], goal).high for _ in range(100)]
    following = [effect(calibrated(chance, 500), Thresholds(high)).wrong_starts for high in highs]
    assert sum((1 - high) ** 2 > goal.limit for high in highs) <= 10
    assert sum(share > goal.limit for share in following) <= 10
    assert sum(following) / len(following) > goal.limit / 2


def test_a_log_that_knows_mostly_the_asked_turns_is_not_taken_at_its_word():
    chance, goal, allowed_for, naive = random.Random(1), Goal(0.05, 0.9), [], []
    for _ in range(10):
        logged = []
        for true in calibrated(chance, 3000):
            started = true.reading.confidence >= 0.6
            known = not started or chance.random() < 0.25
            logged.append(request(true.reading.confidence, true.right if known else None, started=started))
        allowed_for.append(tune(logged, ["a"], goal).high)
        naive.append(tune([request(r.reading.confidence, r.right is not False) for r in logged], ["a"], goal).high)
    assert sum((1 - high) ** 2 > goal.limit for high in allowed_for) <= 1
    assert all((1 - high) ** 2 > goal.limit for high in naive)
    assert max(allowed_for) < 0.9


def test_a_flow_with_enough_data_gets_its_own_threshold():
    chance = random.Random(2)
    easy = [request(chance.uniform(0.5, 0.8), True, "easy") for _ in range(1500)]
    requests = [*easy, *calibrated(chance, 1500, "hard"), *calibrated(chance, 20, "rare")]
    thresholds = tune(requests, ["easy", "hard", "rare"], Goal(0.05))
    assert thresholds.of("easy") == 0.5
    assert thresholds.of("hard") == thresholds.of("rare") > 0.77


@pytest.mark.parametrize(
    ("requests", "said"),
    [
        ([request(0.9, True)] * 120, "at least 200 messages, and there are 120. With 80 more"),
        ([request(0.99, n > 20) for n in range(300)], "7.0% of the 300 .* More messages will not help"),
        ([request(0.99, n > 2) for n in range(300)], r"At that rate it takes about [\d,]+ messages"),
        ([request(0.9, n > 20) for n in range(300)], "No useful threshold .* even with high at 0.9,"),
        ([request(0.99, None, started=True)] * 300, "how 0 of the surest 300 .* --sample"),
    ],
)
def test_it_says_what_is_missing(requests, said):
    with pytest.raises(NotEnoughEvidence, match=said):
        tune(requests, ["a"], Goal())


def test_tuning_on_the_log_prints_yaml_that_covers_a_flows_own_threshold(soni, log, cafe):
    text = cafe.read_text("utf-8")
    cafe.write_text(
        text.replace("Book a table\n", "Book a table\n    policy: {profile: conservative}  # mine\n"), "utf-8"
    )
    right = [reading("interruption", 0.8, command="book_table"), YES, give(guests=2), YES]
    wrong = [reading("interruption", 0.605, command="book_table"), NO]
    log.play(*[right] * 60, *[wrong] * 20)
    arguments = ("tune", cafe, "--store", log.url, "--max-wrong", "10%")
    printed = soni(*arguments).out
    assert printed.startswith(
        "settings:\n  policy:\n    high: 0.61\nflows:\n  book_table:\n    policy:\n      high: 0.61\n"
    )
    assert "With 95% confidence, at most 10% of requests" in printed
    assert load_flows(cafe).flows["book_table"].policy.high == 0.85
    figures = json.loads(soni(*arguments, "--json", "--write").out)
    assert (figures["now"]["asked"], figures["tuned"]) == (1, {"started": 0.75, "wrong_starts": 0, "asked": 0.25})
    assert {flow.policy.high for flow in load_flows(cafe).flows.values()} == {0.61}
    assert "policy: {high: 0.61, profile: conservative}  # mine" in cafe.read_text("utf-8")
