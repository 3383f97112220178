import gzip
import io
import zipfile

import openpyxl
import pytest

from soni import SoniError
from soni.analytics.files.labelled import read_labelled
from soni.du.models import Catalog, FaqInfo, FlowInfo

CATALOG = Catalog(
    {name: FlowInfo(name, name) for name in ("book_table", "lost_item")}, (FaqInfo("Are you open?", (), ""),)
)
MESSAGES = [('a table, by the "café"', "book_table"), ("=my hat; gone", "lost_item"), ("sing", None)]
CSV = 'text,flow\n"a table, by the ""café""",book_table\n=my hat; gone,lost_item\nsing,\n'
LINES = [
    '{"text": "a table, by the \\"café\\"", "flow": "book_table"}',
    '{"text": "=my hat; gone", "flow": "lost_item"}',
    '{"text": "sing", "flow": null}',
]
SAVED = {
    "plain": CSV.encode(),
    "excel": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CSV.replace("\n", "\r").encode(),
    "utf-16": CSV.encode("utf-16"),
    "utf-16, big end first": f"\ufeff{CSV}".encode("utf-16-be"),
    "windows-1252": CSV.encode("cp1252"),
    "gzip": gzip.compress(CSV.encode()),
    "no header": CSV.partition("\n")[2].encode(),
    "title and total": f"My messages\n\n{CSV},\nTotal,\n".encode(),
    "fenced": f"```csv\n{CSV}```\n".encode(),
    "curly quotes": CSV.replace('""café""', "“café”").encode(),
    "guarded cell": CSV.replace("=my", "'=my").encode(),
    "semicolons": 'sep=;\nIntent;No.;Message \nBook table.;1;a table, by the "café"\nLOST_ITEM;2;"=my hat; gone"\n'
    "out of scope;3; sing \n".encode(),
    "tabs": 'text\tlabel\na table, by the "cafe\u0301"\tbook_table\n=my\u00a0hat; gone\tlost_item\nsing\tnone'.encode(),
    "json lines": "\n\n".join(LINES).encode(),
    "json array": ("// mine\n[\n" + ",\n".join(LINES).replace("}", ",\n}") + ",\n]").encode("utf-8-sig"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "messages").write_bytes(SAVED[saved])
    assert read_labelled(tmp_path / "messages", CATALOG) == MESSAGES


def test_a_workbook_with_notes_merged_labels_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Messages")
    for row in (
        [],
        [None, "Flow", "Text"],
        [None, "book_table", "a table"],
        [None, None, 4],
        [None, "are you open", "open?"],
    ):
        sheet.append(row)
    sheet.merge_cells("B3:B4")
    book.save(tmp_path / "messages.xlsx")
    expected = [("a table", "book_table"), ("4", "book_table"), ("open?", "Are you open?")]
    assert read_labelled(tmp_path / "messages.xlsx", CATALOG) == expected


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "is empty"),
        ("text,flow\n", "no messages"),
        ("a,b\n1,2\n", 'needs a column "text"'),
        ("text,flow\nhi,book_tabel\n", ':2: no flow.*Did you mean "book_table"'),
        ("text,flow\nhi,?\n", ":2: no flow"),
        ('text,flow\n"two\nlines",lost_item\nhi, there,lost_item\n', ":4: this row has more cells"),
        ('text,flow\n"hi,lost_item\nbye,lost_item\n', ":2: a cell's opening quote"),
        ("text,flow\n,lost_item\n#NAME?,lost_item\n", r"(?s):2: this row has no message.*:3: the spreadsheet"),
        ('{"text": "a", "flow": "lost_item"}\n{"text": "b"}\n', ":2: this row has no label"),
        ('{"text": "a", "flow": "lost_item"}\n{"text": \n', ":2: this record is not JSON"),
        ("PK\x03\x04 cut off", "not an .xlsx workbook"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, content, said):
    (tmp_path / "messages.csv").write_text(content)
    with pytest.raises(SoniError, match=said):
        read_labelled(tmp_path / "messages.csv", CATALOG)


def workbook(file, change):
    book = openpyxl.Workbook()
    for row in (["text", "flow"], ["my hat", "lost_item"], ["sing"]):
        book.active.append(row)
    book.save(plain := io.BytesIO())
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if "sheet1" in name else old.read(name))
    return file


@pytest.mark.parametrize(
    "tail",
    [
        '<row r="1048576"><c r="XFD1048576"/></row></sheetData>',
        '</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>',
    ],
    ids=["far cell", "merged sheet"],
)
def test_the_empty_part_of_a_sheet_is_never_built(tmp_path, tail):
    file = workbook(tmp_path / "m.xlsx", lambda xml: xml.replace("</sheetData>", tail))
    assert read_labelled(file, CATALOG) == [("my hat", "lost_item"), ("sing", None)]


@pytest.mark.parametrize(("filler", "times", "unit"), [(" ", 50_000_000, "bytes"), ("<c/>", 1_000_000, "XML elements")])
def test_a_small_workbook_that_unpacks_to_a_great_one_is_refused(tmp_path, filler, times, unit):
    file = workbook(tmp_path / "m.xlsx", lambda xml: xml.replace("</row>", filler * times + "</row>", 1))
    with pytest.raises(SoniError, match=f"more than [\\d,]+ {unit}"):
        read_labelled(file, CATALOG)


@pytest.mark.parametrize(
    ("head", "filler", "times", "said"),
    [
        (CSV, "\n", 60_000_000, "50,000,000 bytes"),
        (CSV, "\n", 2_000_000, "1,100,000 lines"),
        (CSV, "\r", 2_000_000, "1,100,000 lines"),
        (CSV, ",", 6_000_000, "5,000,000 cells"),
        (CSV, "a,\n", 200_000, "200,000 rows"),
        (CSV, "a", 200_000, ":5: a cell has more than 131,072 characters"),
        (LINES[0], "{}", 300_000, "200,000 rows"),
        (LINES[0], "".join(f'{{"k{n}": 1}}' for n in range(3000)), 1, "5,000,000 cells"),
        ('{"text": 1} "', '\\"', 500_000, "not JSON"),
    ],
    ids=["bytes", "lines", "returns", "cells", "rows", "cell", "records", "keys", "quotes"],
)
def test_a_small_file_that_unpacks_to_a_great_one_is_refused(tmp_path, head, filler, times, said):
    (tmp_path / "m.gz").write_bytes(gzip.compress((head + filler * times).encode(), 1))
    with pytest.raises(SoniError, match=said):
        read_labelled(tmp_path / "m.gz", CATALOG)
