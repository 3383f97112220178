"""Packs small made-up clones, and runs the benchmark's harnesses on what comes out."""

import gzip
import json

import pytest
from benchmarks import harnesses
from benchmarks.run import Run
from pack_data import pack


def said(text):
    return {"Agent": "User", "Action": "utter", "Text": text}


def picked(label):
    return {"Agent": "Wizard", "Action": "pick_suggestion", "ActionLabel": label, "Text": "Shall I hold the seat?"}


def star(answer, reply):
    query = {"Agent": "Wizard", "Action": "query", "Constraints": [{"id": "77"}, {"CustomerName": '"Wilma"'}]}
    events = [said("get me on the plane"), picked("plane_ask_flight_id"), said("77"), query]
    events += [picked("plane_flight_available"), said(answer), picked(reply)]
    return {"Scenario": {"WizardCapabilities": [{"Task": "plane_book"}]}, "Events": events}


def spec(kind, text, **resolution):
    return [{"Input": f"it is {text}", "Results": [{"Text": text, "TypeName": kind, "Resolution": resolution}]}]


SAWS = {"HireTool": [{"data": [{"text": "lend me a "}, {"text": "saw", "entity": "tool"}]}]}
CLONES = {
    **{
        f"dstc8-schema-guided-dialogue/{split}/{name}.json": content
        for split in ("train", "dev")
        for name, content in {
            "schema": [{"service_name": "Kites_1"}],
            "dialogues_001": [{"turns": [{"frames": [{"service": "Kites_1", "service_results": [{}]}]}]}],
        }.items()
    },
    "oos-eval/data/data_full.json": {
        split: [[f"a kite for {split}", "oos" if "oos" in split else "kite"]]
        for split in ("train", "val", "test", "oos_train", "oos_val")
    },
    "task-specific-datasets/banking_data/train.csv": "text,category\n"
    + "".join(f'"coin {n},\nplease",coins\n' for n in range(23)),
    "task-specific-datasets/span_extraction/restaurant8k/train_0.json": [{"userInput": {"text": "a stool"}}],
    "task-specific-datasets/nlupp/data/hotels/fold0.json": [{"text": "a hammock"}],
    "multi-domain-goal-oriented-dialogues-dataset/data/paper_splits/splits_annotated_at_turn_level/a/train.tsv": (
        "utterance\tslot-labels\tintent\n" + "hi Wilma\tO name\tgreet<div>give\n" * 2
    ),
    "Taskmaster/TM-4-2024/data/data_00.json": [
        {"utterances": [{"speaker": "user", "text": "tea", "annotations": [{"name": "api_call", "value": "brew"}]}]}
    ],
    **{
        f"HINT3/dataset/v1/{split}/{bot}_{split}.csv": f"sentence,label\nfly a kite,KITE\n{more}"
        for bot in ("sofmattress", "curekart", "powerplay11")
        for split, more in (("train", ""), ("test", "who is w@x.org,NO_NODES_DETECTED\n"))
    },
    "nlu-benchmark/2017-06-custom-intent-engines/HireTool/train_HireTool.json": {"HireTool": SAWS["HireTool"] * 71},
    "nlu-benchmark/2017-06-custom-intent-engines/HireTool/validate_HireTool.json": SAWS,
    "STAR/dialogues/1.json": star("yes", "plane_reservation_succeeded"),
    "STAR/dialogues/2.json": star("no", "plane_ask_flight_id"),
    **{
        f"Recognizers-Text/Specs/{name}Model.json": content
        for name, content in {
            "Number/English/Number": spec("number", "forty", value="40"),
            "NumberWithUnit/English/Currency": spec("currency", "dollar", value=None),
            "DateTime/English/DateTime": spec("datetimeV2.time", "6:10 pm", values=[{"value": "18:10:00"}]),
            "Choice/English/Boolean": spec("boolean", "no", value=False),
            "Sequence/English/PhoneNumber": [],
            "Sequence/English/Email": [],
        }.items()
    },
}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    clones, data = tmp_path_factory.mktemp("clones"), tmp_path_factory.mktemp("data")
    for name, content in CLONES.items():
        (clones / name).parent.mkdir(parents=True, exist_ok=True)
        (clones / name).write_text(content if isinstance(content, str) else json.dumps(content))
    pack(clones, data)
    return data


def rows(data, name):
    with gzip.open(data / f"{name}.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


@pytest.mark.parametrize(
    ("name", "last"),
    [
        ("sgd/dev", {"turns": [{"frames": [{"service": "Kites_1"}]}]}),
        ("clinc150/dev", {"text": "a kite for oos_val", "intent": None}),
        ("nlupp/train", {"text": "a hammock", "domain": "hotels"}),
        ("multidogo/train", {"text": "hi Wilma", "tags": ["O", "name"], "intents": ["greet", "give"]}),
        ("taskmaster4/train", {"turns": [{"speaker": "user", "text": "tea", "calls": ["brew"]}]}),
        ("people/hint3_curekart/open", {"text": "who is someone@example.com", "label": None}),
        ("people/star_answers/train", {"text": "get me on the plane", "flow": "plane_book"}),
    ],
)
def test_rows_are_packed_in_the_form_that_their_readers_take(data, name, last):
    assert rows(data, name)[-1] == last


def test_what_is_set_aside_is_not_learnt_from(data):
    dev, train = ({row["text"] for row in rows(data, f"banking77/{split}")} for split in ("dev", "train"))
    assert (len(dev), len(train), dev & train) == (20, 3, set())


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("false-yes", {"messages": 22}),
        ("people-yes-no", {"yes": 1, "other": 1, "yes_taken": 1, "false_yeses": 0}),
        ("people-answers", {"answers": 1, "right": 1}),
        ("people-routing", {"in_scope": 3, "oos": 3, "started": 1}),
        ("people-openers", {"values": 1, "right": 1}),
        ("recognizers", {"cases": 3, "right": 1}),
    ],
)
def test_each_harness_scores_the_packed_data(data, row, expected):
    figures = {figure.name: figure.value for figure in harnesses.row(row, Run(data, False, []))}
    assert {name: figures[name] for name in expected} == expected


def test_a_missing_clone_is_named_and_an_empty_one_is_an_error(tmp_path, capsys):
    (tmp_path / "STAR").mkdir()
    with pytest.raises(ValueError, match="STAR has nothing for people/star_confirm"):
        pack(tmp_path, tmp_path / "data")
    assert "git clone --depth 1 https://github.com/clinc/oos-eval" in capsys.readouterr().out
