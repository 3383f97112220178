import csv
import json
from collections import Counter

from scripted import OFF_TOPIC, YES, ask_for, give, reading

from soni.analytics.files.labelled import read_labelled

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1", "'=1", "＝1"]


def records(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def test_each_turn_has_its_rule_and_outcome_and_no_secret(soni, log):
    log.play(
        [ask_for("book_table"), give(guests=2), give(guests=3), YES],
        [ask_for("pay_bill"), ("use 4711 please", give(pin="4711"))],
    )
    ran = soni("export", "--store", log.url)
    turns = records(ran)
    assert [turn["outcome"] for turn in turns] == ["corrected", "corrected", "confirmed", None, None, None]
    assert (turns[0]["rule"], turns[0]["meant"], turns[-1]["text"]) == ("confident", "book_table", "use **** please")
    assert "4711" not in ran.out
    assert "no turns since 2030-01-01" in soni("export", "--store", log.url, "--since", "2030-01-01").err


def test_no_cell_is_a_formula_and_the_texts_come_back(soni, log, tmp_path):
    log.play(*([(text, OFF_TOPIC)] for text in FORMULAS))
    soni("export", "--store", log.url, "-o", tmp_path / "log.csv")
    with (tmp_path / "log.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["text"] for row in csv.DictReader(file)] == [f"'{text}" for text in FORMULAS]
    soni("export", "--store", log.url, "--sample", 99, "-o", tmp_path / "sample.csv")
    assert sorted(read_labelled(tmp_path / "sample.csv")) == sorted((text.strip(), None) for text in FORMULAS)


def test_the_training_set_is_balanced(soni, log):
    def settled(name, count, confidence, ambiguity, *answers):
        request = reading("interruption", confidence, {"guests": 2}, command="book_table", ambiguity=ambiguity)
        return [[(f"{name} {n}", request), *answers] for n in range(count)]

    log.play(
        *settled("sure", 20, 0.95, "clear", YES),
        *settled("torn", 4, 0.95, "ambiguous", "Book a table"),
        *settled("weak", 3, 0.5, "clear", "Book a table"),
        *settled("unsettled", 3, 0.8, "clear"),
    )

    def kinds(*size):
        return Counter(
            row["text"].split()[0] for row in records(soni("export", "--store", log.url, "--training-set", *size))
        )

    assert kinds(9) == {"sure": 3, "torn": 3, "weak": 3}
    assert kinds() == {"sure": 9, "torn": 4, "weak": 3}


def test_the_store_cannot_be_overwritten_by_a_slip(soni, log, tmp_path):
    log.play([OFF_TOPIC])
    assert "must end in .jsonl" in soni("export", "--store", log.url, "-o", tmp_path / "soni.db").err
    assert len(log.read()) == 1
