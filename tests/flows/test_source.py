"""What goes wrong before a YAML file has any meaning."""

import pytest

from soni import FlowError, SoniError
from soni.flows.loader import load_definition
from soni.flows.source import read_yaml
from soni.rasa.importer import import_rasa
from soni.testing import load_tests


def repeating(first, levels):
    lines = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, levels + 1))
    return f"a0: &a0 {first}\n{''.join(lines)}"


@pytest.mark.parametrize(
    "text",
    [repeating("x", 30), repeating("x" * 20_000, 3), "---\n".join([repeating("x", 4)] * 50)],
    ids=["many nodes", "long text", "many documents"],
)
def test_aliases_that_repeat_too_much_are_refused_in_every_kind_of_file(tmp_path, text):
    (file := tmp_path / "domain.yml").write_text(f"intents: []\n{text}")
    for load in (load_definition, load_tests):
        with pytest.raises(SoniError, match="repeats itself"):
            load(file)
    assert "repeats itself" in str(import_rasa(tmp_path, tmp_path / "new").notes)


def test_aliases_in_moderation_are_written_out(tmp_path):
    (tmp_path / "f.yaml").write_text(repeating("x", 3))
    assert read_yaml(tmp_path / "f.yaml", [])[0].data()["a3"] == [[["x"] * 9] * 9] * 9


@pytest.mark.parametrize("opening", ['- say: "Hello', "- say: 'Hello", '- {say: "Hello}'])
@pytest.mark.parametrize("later", ['- say: "It\'s: done"', '- {say: "{a} isn\'t"}', '- say: Bye. # it\'s "late"', ""])
def test_an_unclosed_quote_is_reported_where_it_opens(tmp_path, opening, later):
    steps = ['- say: "two\n        lines"', opening, "- say: Fine.", "- say: Good.", later]
    (tmp_path / "f.yaml").write_text("flows:\n  f:\n    steps:\n" + "".join(f"      {step}\n" for step in steps))
    with pytest.raises(FlowError) as raised:
        load_definition(tmp_path)
    assert [mistake.line for mistake in raised.value.mistakes] == [6]


@pytest.mark.parametrize("text", ["%YAML 1.3\n---\nflows: {}", 'flows: "\\U00ffffff"'])
def test_what_the_parser_does_not_expect_is_a_mistake(tmp_path, text):
    (tmp_path / "f.yaml").write_text(text)
    with pytest.raises(FlowError, match="not valid YAML"):
        load_definition(tmp_path)
