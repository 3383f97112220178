"""The explorer on the example assistants: as they are, and with a fault seeded in."""

from pathlib import Path

import pytest

from soni.flows.loader import load_definition
from soni.workbench.explore.findings import Kind
from soni.workbench.explore.search import explore

UNHURRIED = 600


@pytest.mark.parametrize("name", ["travel", "banking", "shop", "hotel"])
def test_a_clean_example_has_no_faults_and_every_step_is_reached(name, example):
    folder = example(name)
    definition = load_definition(folder)
    report = explore(definition, UNHURRIED)
    assert ([str(finding) for finding in report.findings], report.notes) == ([], [])
    assert report.steps_reached == sum(len(flow.steps) for flow in definition.flows.values())
    assert not list(folder.glob("*.db")), "a real action ran"


# Each has the file, the flow to walk, the text and its replacement, the kind of fault, and words on the faulty line.
SEEDED = {
    "a branch beyond a slot's limit": (
        "shop/service.yaml", "survey", "stars < 4", "stars < 1", Kind.UNREACHABLE, "collect: comment",
    ),
    "a condition that contradicts itself": (
        "banking/flows.yaml", "transfer", "if: amount > balance", "if: amount > balance and amount < 0",
        Kind.UNREACHABLE, "You only have",
    ),
    "a step after a goto": (
        "travel/flows.yaml", "cancel_booking", "- goto: end\n", "- goto: end\n          - say: Sorry.\n",
        Kind.UNREACHABLE, "Sorry.",
    ),
    "a guard that cannot hold": (
        "banking/flows.yaml", "sign_out", "!= null\n    steps:", "!= null and customer == null\n    steps:",
        Kind.UNREACHABLE, "when:",
    ),
    "limits that no date meets": (
        "travel/flows.yaml", "book_flight", "min: today", "min: today\n        max: 2020-01-01",
        Kind.DEAD_END, "date:",
    ),
    "a branch that ends without a word": (
        "travel/flows.yaml", "cancel_booking", '          - say: "{reference} is already cancelled."\n', "",
        Kind.DEAD_END, "goto: end",
    ),
    "a retry that forgets to empty its slot": (
        "banking/flows.yaml", "transfer", "          - set: {amount: null}\n", "", Kind.LOOP, "goto: how_much",
    ),
    "a loop with no way out": (
        "shop/service.yaml", "survey", "      - say: Thank you for telling us.",
        "      - {id: again, set: {stars: null}}\n      - collect: stars\n      - goto: again",
        Kind.LOOP, "goto: again",
    ),
    "a no that leads back to its question": (
        "travel/flows.yaml", "cancel_booking", "          - say: Your booking stands.",
        "          - goto: ask\n        id: ask", Kind.LOOP, "confirm: Cancel",
    ),
    "a misspelt result": (
        "banking/flows.yaml", "transfer", "{new_balance}", "{new_balanse}", Kind.UNSET, "new_balanse",
    ),
    "a slot that is never collected": (
        "travel/flows.yaml", "book_flight", "      - collect: date\n", "", Kind.UNSET, "action: search_flights",
    ),
    "a missing sign-in": (
        "banking/flows.yaml", "block_card", "      - *signed_in\n      - action: list_cards",
        "      - action: list_cards", Kind.UNSET, "action: list_cards",
    ),
    "a branch that falls through": (
        "banking/flows.yaml", "transfer", "          - set: {recipient: null}\n          - goto: who\n", "",
        Kind.UNSET, "confirm: Send",
    ),
    "a slot that may be declined": (
        "shop/orders.yaml", "return_items", "for a refund of", "as {reason}, for a refund of",
        Kind.UNSET, "as {reason}",
    ),
    "an example in two flows": (
        "banking/flows.yaml", "sign_out", "- someone stole my wallet", "- Please, how much is in my account",
        Kind.COLLISION, "Please, how much",
    ),
    "an example under the wrong flow": (
        "shop/orders.yaml", "sign_out", "- I've moved house", "- has my parcel been sent already?",
        Kind.COLLISION, "been sent",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("file", "flow", "old", "new", "kind", "words"), SEEDED.values(), ids=SEEDED)
def test_a_seeded_fault_is_found_on_its_line(file, flow, old, new, kind, words, example, edit):
    folder = example(Path(file).parent)
    edit(folder.parent / file, old, new)
    findings = explore(load_definition(folder), UNHURRIED, [flow]).findings
    lines = [Path(found.node.file).read_text(encoding="utf-8").splitlines()[found.node.line - 1] for found in findings]
    assert any(words in line for line in lines), [str(found) for found in findings]
    assert {found.kind for found in findings} == {kind}, [str(found) for found in findings]
    assert all(found.conversation for found in findings)
