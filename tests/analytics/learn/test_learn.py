import io

import pytest
from scripted import NO, ask_for, reading

from soni import SoniError
from soni.analytics.evaluate.trial import load_flows
from soni.analytics.files.labelled import Labelled
from soni.analytics.learn.examples import add_examples
from soni.analytics.tune.policies import write_policies

UNSURE = reading("interruption", 0.5, command="book_table", alternatives=["lost_item"])
BOOK, LOST = "Book a table", "Report something lost"
AWKWARD = ['- {x}: "y" #z \\n', "null", "*a &b !c", "naïve 😀 \x1b\x85\ufffe", "see [this](guests) and [that](nothing)"]
LAYOUTS = {
    "block": "flows:\n  a:\n    examples:\n    - one  # first\n\n    # the steps\n    steps: [{say: Hi}]\n",
    "last in the file": "flows:\n  a:\n    steps: [{say: Hi}]\n    examples:\n      -   one",
    "folded": "flows:\n  a:\n    examples:\n      - >\n        one - or\n        so\n\n    steps: [{say: Hi}]\n",
    "inline": "flows:\n  a:\n    examples: [one, two,]  # both\n    steps: [{say: Hi}]\n",
    "inline over lines": "flows:\n  a:\n    examples: [\n      one,\n      two # 2\n    ]\n    steps: [{say: Hi}]\n",
    "empty list": "flows:\n  a:\n    examples: []\n    steps: [{say: Hi}]\n",
    "bare key": "flows:\n  a:\n    examples:  # none yet\n    steps: [{say: Hi}]\n",
    "no key": "flows:\n  a:\n    description: A  # it\n    steps: [{say: Hi}]\n",
    "steps first": "flows:\n  a:\n    steps:\n      - say: Hi\n",
    "all inline": "flows: {a: {steps: [{say: Hi}]}}\n",
    "second document": "settings:\n---\n# café\nflows:\n\u00a0\u00a0a:\n    steps: [{say: Hi}]\n",
}


def examples(path, flow):
    return [example.text for example in load_flows(path).flows[flow].examples]


def only_adds(before, after):
    rest = iter(after)
    return all(character in rest for character in before)


@pytest.fixture
def cleared_up(log):
    return log.play(
        [("seats for tonight", UNSURE), BOOK],
        [("Seats for tonight!", UNSURE), BOOK],
        [("=my coat is gone", UNSURE), LOST],
        [("it depends", UNSURE), BOOK],
        [("it depends", UNSURE), LOST],
        [("neither", UNSURE), NO],
        [("sure of it", ask_for("lost_item"))],
        [("have you found a wallet?", UNSURE), LOST],
        [("my pin is 4711", reading("interruption", 0.5, {"pin": "4711"}, command="pay_bill")), "Pay the bill"],
    )


def test_proposals_change_nothing_until_they_are_accepted(soni, cleared_up, cafe, tmp_path):
    before, file = cafe.read_bytes(), tmp_path / "new proposals.csv"
    assert soni("learn", cafe, "--store", cleared_up.url).out.splitlines()[:5] == [
        "book_table",
        '  "seats for tonight" (picked 2 times; read as book_table at 0.50)',
        "lost_item",
        '  "=my coat is gone" (picked; read as book_table at 0.50)',
        "",
    ]
    assert soni("learn", cafe, "--store", cleared_up.url, "--out", file).out.endswith(f" --accept '{file}'\n")
    assert "may hold your edits" in soni("learn", cafe, "--store", cleared_up.url, "--out", file).err
    assert cafe.read_bytes() == before

    assert soni("learn", cafe, "--accept", file).out.startswith("Examples added: 2.")
    assert (examples(cafe, "book_table")[-1], examples(cafe, "lost_item")[-1]) == (
        "seats for tonight",
        "=my coat is gone",
    )
    assert soni("learn", cafe, "--accept", file).out.startswith("Examples added: 0.")
    assert soni("learn", cafe, "--store", cleared_up.url).out.startswith("Nothing to propose")


@pytest.mark.parametrize(("typed", "added"), [("\ny\n", (3, 4)), ("y\nq\n", (4, 3)), ("", (3, 3))])
def test_a_review_adds_only_what_gets_a_yes(soni, cleared_up, cafe, monkeypatch, typed, added):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    soni("learn", cafe, "--store", cleared_up.url, "--review")
    assert (len(examples(cafe, "book_table")), len(examples(cafe, "lost_item"))) == added


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_edits_keep_the_file_and_texts_stay_text(tmp_path, layout, encoding, newline):
    path, before = tmp_path / "flows.yaml", LAYOUTS[layout].replace("\n", newline)
    path.write_bytes(before.encode(encoding))
    old = examples(path, "a")
    add_examples(path, load_flows(path), [Labelled(text, "a") for text in AWKWARD])
    write_policies(path, {None: {"high": 0.6}, "a": {"high": 0.8, "medium": 0.3}})
    assert examples(path, "a") == [*old, *AWKWARD[:-1], "see [this] (guests) and [that] (nothing)"]
    definition = load_flows(path)
    assert (definition.settings.policy.high, definition.flows["a"].policy.high) == (0.6, 0.8)
    after = path.read_bytes().decode(encoding)
    assert only_adds(before, after)
    assert after.count("\n") == after.count(newline)


def test_examples_go_to_the_right_file_of_a_folder(tmp_path):
    (tmp_path / "a.yaml").write_text("flows:\n  a:\n    examples: just one  # so far\n    steps: [{say: Hi}]\n")
    (tmp_path / "b.yml").write_text("faq:\n  - answer: Yes.\n    questions:\n      - Open?\n")
    add_examples(tmp_path, load_flows(tmp_path), [Labelled("two", "a"), Labelled("Closed?", "Open?")])
    assert 'examples: ["just one", "two"]  # so far\n' in (tmp_path / "a.yaml").read_text()
    assert (tmp_path / "b.yml").read_text().endswith('      - Open?\n      - "Closed?"\n')


def test_a_list_that_an_anchor_shares_is_left_alone(tmp_path):
    path = tmp_path / "flows.yaml"
    text = "flows:\n  a: {examples: &both [one], steps: [{say: A}]}\n  b: {examples: *both, steps: [{say: B}]}\n"
    path.write_text(text)
    with pytest.raises(SoniError, match="anchor"):
        add_examples(path, load_flows(path), [Labelled("two", "a")])
    assert (path.read_text(), list(tmp_path.iterdir())) == (text, [path])


def test_a_comment_stays_with_its_key(tmp_path):
    path = tmp_path / "flows.yaml"
    path.write_text("flows:\n  a:\n    # Keep these short.\n    steps: [{say: Hi}]\n")
    add_examples(path, load_flows(path), [Labelled("one", "a")])
    assert path.read_text().endswith('      - "one"\n    # Keep these short.\n    steps: [{say: Hi}]\n')
