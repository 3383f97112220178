import asyncio
import json
import random

import pytest
from scripted import OFF_TOPIC, ask_for, reading

from soni import Assistant
from soni.analytics.evaluate.metrics import evaluate
from soni.analytics.evaluate.trial import cross_validate, load_flows, try_messages
from soni.analytics.files.labelled import Labelled

LABELLED = """text,flow
could you reserve us a table tonight,book_table
I think I lost my scarf there,lost_item
what time do you open,When are you open?
I would like to reserve a table please,lost_item
explain quantum gravity,none
"""


def scripted(readings):
    return lambda user_message, context: readings[user_message]


def test_the_figures_count_what_the_assistant_would_do(cafe):
    readings = {
        "right": ask_for("book_table"),
        "wrong": ask_for("lost_item"),
        "unsure": reading("interruption", 0.5, command="lost_item", alternatives=["book_table"]),
        "missed": OFF_TOPIC,
    }
    messages = [Labelled(text, "book_table") for text in readings] + [Labelled("right", None), Labelled("missed", None)]
    result = evaluate(try_messages(load_flows(cafe), messages, scripted(readings)))
    assert vars(result.in_scope) == {"messages": 4} | dict.fromkeys(vars(result.in_scope).keys() - {"messages"}, 0.25)
    assert (result.out_of_scope_started, result.wrong_starts) == (0.5, 2 / 6)
    assert result.calibration_error == pytest.approx((2 * 0.49 + 0.5 + 0.1) / 4)
    first = result.confusions[0]
    assert (first.meant, first.read, first.count, first.wrongly_started) == ("book_table", "lost_item", 2, 1)


@pytest.mark.parametrize("high", [0.5, 0.7, 0.9])
def test_a_predicted_start_is_a_real_one(cafe, high):
    chance, readings = random.Random(high), {}
    for number in range(120):
        kind, more = chance.choice(
            [
                ("interruption", {"command": "book_table"}),
                ("interruption", {"command": "book_table", "values": {"guests": 99}}),
                ("interruption", {"command": "gone"}),
                ("digression", {"faq": "When are you open?"}),
                ("digression", {"command": "book_table", "act": "out_of_scope"}),
            ]
        )
        ambiguity = chance.choice([None, "clear", "uncertain", "ambiguous"])
        readings[f"text {number}"] = reading(kind, chance.randrange(40, 101, 5) / 100, ambiguity=ambiguity, **more)
    messages = [Labelled(text, None) for text in readings]
    predicted = [trial.starts_at(high) for trial in try_messages(load_flows(cafe), messages, scripted(readings))]
    cafe.write_text(f"settings: {{policy: {{high: {high}}}}}\n{cafe.read_text('utf-8')}", "utf-8")

    async def really():
        async with Assistant.load(cafe, du=scripted(readings)) as bot:
            turns = [await bot.send(text, text) for text in readings]
        return [bool(turn.flow) or "From eight to six." in turn.messages for turn in turns]

    assert any(predicted)
    assert predicted == asyncio.run(really())
    assert predicted == [trial.started for trial in try_messages(load_flows(cafe), messages, scripted(readings))]


def test_cross_validation_hides_each_example_from_its_reader(cafe):
    def du(user_message, context):
        fitted = [example.text for flow in context.catalog.flows.values() for example in flow.examples]
        assert user_message not in [*fitted, *context.catalog.faqs[0].questions]
        assert len(context.catalog.flows["book_table"].examples) >= 2
        return OFF_TOPIC

    assert len(cross_validate(load_flows(cafe), du)) == 7


def test_the_command_with_the_real_reader(soni, cafe, tmp_path):
    (tmp_path / "messages.csv").write_text(LABELLED)
    figures = json.loads(soni("eval", cafe, tmp_path / "messages.csv", "--json").out)
    assert (figures["accuracy"], figures["out_of_scope_started"]) == (0.75, 0)
    failed = soni("eval", cafe, tmp_path / "messages.csv", "--fail-under", "80%")
    assert (failed.code, failed.err) == (1, "The accuracy of 75.00% is under 80.00%.\n")
    assert "lost_item read as book_table: 1" in failed.out
    assert soni("eval", cafe, tmp_path / "messages.csv", "--fail-under", "0.75").code == 0
    assert soni("eval", cafe).out.startswith("7 examples, cross-validated")


def test_none_of_the_authors_code_runs_and_guarded_flows_count(tmp_path):
    (tmp_path / "actions.py").write_text("raise SystemExit('imported')")
    (tmp_path / "flows.yaml").write_text("""
memory: {customer: null}
flows:
  pay:
    when: customer != null
    slots: {amount: {type: integer, validate: check}}
    steps: [{action: pay}, {say: "{receipt}"}]
""")
    (trial,) = try_messages(load_flows(tmp_path), [Labelled("pay", "pay")], scripted({"pay": ask_for("pay", amount=5)}))
    assert trial.result == "executed"
