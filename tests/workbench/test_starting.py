"""`soni init`, `soni schema` and `soni graph`, and the docs that start from them."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from soni.flows.source import read_yaml
from soni.testing.cases import TEST_KEYS, TURN_KEYS
from soni.testing.matchers import MATCHER_KEYS

ROOT = Path(__file__).parents[2]


def data_of(file):
    return read_yaml(file, [])[0].data()


def test_the_starter_passes_its_tests_and_fits_the_schemas_that_it_points_to(soni, starter):
    assert soni("test", starter, "--min-coverage", 100).code == 0
    for file in (starter / "flows.yaml", starter / "tests/booking.yaml"):
        schema = file.parent / re.search(r"\$schema=(\S+)", file.read_text())[1]
        jsonschema.validate(data_of(file), json.loads(schema.read_text()))


def test_init_writes_over_nothing(soni, tmp_path, write):
    write(tmp_path / "actions.py", "mine = 1")
    result = soni("init", tmp_path)
    assert (result.code, [file.name for file in tmp_path.iterdir()]) == (1, ["actions.py"])
    assert "already there" in result.err
    assert "Cannot write" in soni("init", tmp_path / "actions.py" / "new").err


def test_a_suggested_command_keeps_a_name_with_a_space_whole(soni, tmp_path, write, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "`soni init 'my bot'`" in soni("inspect", "my bot").err
    write(tmp_path / "my bot/flows.yaml", "flows: {greet: {steps: [{say: Hello.}]}}")
    assert "soni chat 'my bot' --record 'my bot/tests/new_test.yaml'" in soni("test", "my bot").err


@pytest.mark.parametrize(("options", "pattern"), [([], "*/*.yaml"), (["--tests"], "*/tests/*.yaml")])
def test_the_examples_fit_the_schemas(options, pattern, soni):
    schema, files = json.loads(soni("schema", *options).out), list((ROOT / "flows").glob(pattern))
    assert len(files) >= 3
    for file in files:
        jsonschema.validate(data_of(file), schema)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("timezone:", "timezon:"),
        ("type: integer", "type: integr"),
        ("type: person,", "type: person, regex: a,"),
        ("risk: medium", "risk: severe"),
        ("- goto: pick_time", "- go_to: pick_time"),
    ],
)
def test_the_schema_refuses_a_mistake(old, new, soni, starter, edit):
    edit(starter / "flows.yaml", old, new)
    assert not jsonschema.Draft7Validator(json.loads(soni("schema").out)).is_valid(data_of(starter / "flows.yaml"))


def test_a_flow_is_drawn_with_its_branches_and_its_texts_escaped(soni, starter, edit):
    edit(starter / "flows.yaml", "Sorry, we're full at {time}.", 'No <b>"room"</b> `x`')
    (starter / "actions.py").write_text("raise SystemExit")
    lines = [line.strip() for line in soni("graph", starter, "book_table").out.splitlines()]
    assert {"f0_4 -->|then| f0_5", "f0_4 -->|else| f0_8", "f0_7 --> f0_2", "f0_11 --> f0_completed"} <= set(lines)
    assert 'f0_5("say: No #60;b#62;#34;room#34;#60;/b#62; #96;x#96;")' in lines
    assert "Did you mean" in soni("graph", starter, "book_tables").err


def test_the_five_nodes_are_drawn(soni):
    drawn = soni("graph").out
    assert set(re.findall(r"> (\w+)", drawn)) == {"understand", "decide", "confirm", "execute", "clarify", "reply"}


def test_the_tutorial_works_as_written(soni, starter, write, edit):
    text = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8").partition("## 8.")[0]
    flow, test = re.findall(r"^```yaml\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    (actions,) = re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)[:1]
    write(starter / "takeaway.yaml", flow)
    assert 'unknown action "price_order"' in soni("check", starter).out
    write(starter / "actions.py", f"{(starter / 'actions.py').read_text()}\n{actions}")
    assert 'shows "address", which has no value here' in soni("check", "--explore", starter).out
    edit(starter / "takeaway.yaml", *re.search(r"^-(.*)\n\+(.*)", text.split("```diff")[1], re.MULTILINE).groups())
    write(starter / "tests/takeaway.yaml", test)
    assert soni("check", "--explore", starter).code == 0
    result = soni("test", starter, "--min-coverage", 100)
    assert result.code == 0, result.out


def test_the_examples_on_the_testing_page_pass(soni, starter, write):
    text = (ROOT / "docs/testing.md").read_text(encoding="utf-8")
    for number, block in enumerate(re.findall(r"^```yaml\n(.*?)^```", text, re.DOTALL | re.MULTILINE)):
        write(starter / f"tests/page/{number}.yaml", block)
    result = soni("test", starter, starter / "tests/page")
    assert result.code == 0, result.out
    keys = (*TEST_KEYS, *TURN_KEYS, *MATCHER_KEYS)
    assert [key for key in keys if not re.search(rf"`\{{?{key}[`:]", text)] == []
