"""`soni import-rasa`: finding a project, what is written, and what is reported."""

import shutil

import pytest

from soni.cli.main import main
from soni.flows.loader import load_definition
from soni.testing import load_tests, run_tests

DOMAIN = "responses:\n  utter_hi: [{text: Grüß dich}]\n"
RULES = "rules:\n  - rule: hi\n    steps: [{intent: hi}, {action: utter_hi}]\n"


def run(source, destination):
    return main(["import-rasa", str(source), str(destination)])


def files_in(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("name", ["bikes", "clinic"])
def test_the_result_passes_the_check(name, projects, tmp_path):
    assert run(projects / name, tmp_path / "new") == 0
    assert main(["check", str(tmp_path / "new")]) == 0


@pytest.mark.parametrize(
    ("name", "file", "words"),
    [
        ("bikes", "data/flows.yml", "matches"),
        ("bikes", "data/flows.yml", "action_restart"),
        ("bikes", "data/flows.yml", "pattern_correction"),
        ("bikes", "e2e_tests/hiring/hire.yml", "generative_response_is_relevant"),
        ("clinic", "data/nlu.yml", "lookup"),
        ("clinic", "actions/__init__.py", "FollowupAction"),
    ],
)
def test_what_is_left_behind_is_listed_with_its_line(name, file, words, projects, tmp_path, capsys):
    run(projects / name, tmp_path / "new")
    lines = (projects / name / file).read_text().splitlines()
    line = max(number for number, text in enumerate(lines, 1) if words in text)
    for report in (capsys.readouterr().out, (tmp_path / "new/import-notes.txt").read_text()):
        assert any(
            note.startswith(f"{projects / name / file}:{line}: ") and words in note for note in report.splitlines()
        )


def test_converted_tests_pass_and_fail_as_they_should(projects, tmp_path):
    run(projects / "bikes", tmp_path / "new")
    right, wrong = run_tests(tmp_path / "new", load_tests(tmp_path / "new/tests"))
    assert (right.failure, right.test.tags, len(right.turns)) == (None, ("hiring",), 4)
    assert "For when?" in str(wrong.failure)


def test_test_stories_are_converted(projects, tmp_path):
    run(projects / "clinic", tmp_path / "new")
    (result,) = run_tests(tmp_path / "new", load_tests(tmp_path / "new/tests"))
    assert result.failure is None
    assert result.turns[-1].messages == ["We open at eight.", "What is your name?"]


def test_of_several_projects_the_one_with_flows_is_taken(projects, tmp_path, capsys):
    shutil.copytree(projects, tmp_path / "repo/bots")
    shutil.move(tmp_path / "repo/bots/bikes/e2e_tests", tmp_path / "repo")
    assert run(tmp_path / "repo", tmp_path / "new") == 0
    assert "clinic:1: this is another Rasa project" in capsys.readouterr().out
    assert "hire_bike" in load_definition(tmp_path / "new").flows
    assert len(load_tests(tmp_path / "new/tests")) == 2


@pytest.mark.parametrize("present", ["actions.py", "other.yml", "tests/hiring/hire.yaml"])
def test_nothing_is_written_if_a_file_is_in_the_way(present, projects, tmp_path, capsys):
    (tmp_path / present).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / present).write_text("mine")
    assert run(projects / "bikes", tmp_path) == 1
    assert "already there" in capsys.readouterr().err
    assert files_in(tmp_path) == {present: b"mine"}


def test_a_folder_without_a_project_is_refused(write_project, tmp_path, capsys):
    source = write_project({"compose.yml": "services: {}\n"})
    assert (run(source, tmp_path / "new"), run(source / "missing", tmp_path / "new")) == (1, 1)
    assert "no Rasa project" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_are_read(encoding, write_project, tmp_path):
    files = {"Domain.YML": DOMAIN, "data/rules.yaml": RULES}
    source = write_project({name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()})
    assert run(source, tmp_path / "new") == 0
    assert [faq.answer for faq in load_definition(tmp_path / "new").faqs.values()] == ["Grüß dich"]


def test_files_that_cannot_be_read_are_reported(write_project, tmp_path, capsys):
    broken = {"data/nlu.yml": "nlu:\n  - intent: 'hi\n", "data/old.md": "## intent:hi\n- hello\n"}
    assert run(write_project({"domain.yml": DOMAIN, "data/rules.yml": RULES, **broken}), tmp_path / "new") == 0
    report = capsys.readouterr().out
    assert "nlu.yml:2: this is not valid YAML" in report
    assert "old.md:1: training data in Markdown" in report


def test_the_projects_code_is_not_run_and_its_secrets_are_not_copied(write_project, tmp_path):
    source = write_project(
        {
            "domain.yml": "actions: [action_hi]\n",
            "data/rules.yml": RULES.replace("utter_hi", "action_hi"),
            "endpoints.yml": "action_endpoint: {url: 'http://me:hunter2@127.0.0.1/webhook', token: hunter2}\n",
            "actions.py": f"open({str(tmp_path / 'ran')!r}, 'w')\n",
        }
    )
    assert run(source, tmp_path / "new") == 0
    assert not (tmp_path / "ran").exists()
    assert not any(b"hunter2" in content for content in files_in(tmp_path / "new").values())


def test_a_note_cannot_steer_the_terminal(write_project, tmp_path, capsys):
    files = {"domain.yml": DOMAIN, "data/rules.yml": RULES, "data/old\x1b[2J.md": "## intent:hi\n- hello\n"}
    run(write_project(files), tmp_path / "new")
    assert "old\ufffd[2J.md:1: training data in Markdown" in capsys.readouterr().out
