import logging
import sys
import uuid

import pytest

from soni import Assistant, FlowError
from soni.cli.main import main
from soni.flows.loader import load_definition
from soni.knowledge.formats import Section, read_sections
from soni.knowledge.passages import split

SECTIONS = [
    Section(("Café rules", "Dogs"), "Dogs are welcome on the terrace.\n- Keep them on a lead."),
    Section(("Café rules", "Can I park?"), "Yes, for £2."),
]
MARKDOWN = """\
---
title: "Café rules"
---
## Dogs
<!-- check this -->
Dogs are **welcome**
on the [terrace](terrace.md).

* Keep them on a lead.

Can I park?
-----------
Yes, for ~~£3~~ £2.
"""
HTML = """<title>Café rules</title><style>p {}</style><nav>Home</nav><header>Sign in</header>
<h2>Dogs</h2><p>Dogs are <b>wel</b>come
on the terrace.<script>bark()</script></p><ul><li><p>Keep them on a lead.</p></li></ul>
<h2>Can I park?</h2>Yes, for &pound;2.<footer>Cookies</footer>"""
TEXT = """Café rules
==========

Dogs

Dogs are welcome
on the terrace.
- Keep them on a lead.

Can I park?
Yes, for £2.
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.md", MARKDOWN), ("a.HTML", HTML), ("a.txt", TEXT)], ids=["md", "html", "txt"]
)
def test_every_format_gives_the_same_sections_however_it_is_saved(name, text, encoding):
    assert read_sections(name, text.replace("\n", "\r\n").encode(encoding)) == SECTIONS


PRICES = "Señor Müller’s “café” is open 9–5, at £2 or €3."


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    "data",
    [
        *(PRICES.encode(encoding) for encoding in ("utf-16-le", "utf-16-be", "cp1252")),
        *(f"\ufeff{PRICES}".encode(encoding) for encoding in ("utf-16-be", "utf-32-be")),
        *(PRICES.encode("cp1252") + undefined for undefined in (b"\x81", b"\x9d")),
        b"\xef\xbb\xbf" + PRICES.encode("cp1252"),
    ],
)
def test_no_byte_order_or_stray_byte_changes_the_text(name, data):
    assert read_sections(name, data) == [Section(("A",), PRICES)]


def test_tables_steps_and_addresses_survive():
    text = "| Zone | Fee |\n|-|-|\n| A | 3 |\n\n3. Open [it](https://example.com).\n4. <b>Send</b> <order number>."
    [section] = read_sections("help/late_fees.md", text.encode())
    assert section.headings == ("Late fees",)
    assert section.text == "Zone | Fee\nA | 3\n3. Open it (https://example.com).\n4. Send <order number>."


def test_a_short_line_under_a_heading_is_its_text():
    sections = read_sections("a.txt", b"Visits\n\nHours\n\nNine to five\n\nPhone: 555 0100\n\nDogs\n\nOn a lead")
    assert [(s.headings[-1], s.text) for s in sections] == [
        ("Hours", "Nine to five\nPhone: 555 0100"),
        ("Dogs", "On a lead"),
    ]


def test_a_pdf_is_split_at_its_larger_type(pdf):
    data = pdf((20, "Terms"), (14, "Deposits"), (10, "A deposit is kept"), (10, "for thirty days."), (10, "7"))
    assert read_sections("a.pdf", data) == [Section(("Terms", "Deposits"), "A deposit is kept for thirty days.")]


@pytest.mark.parametrize(
    "text", [" ".join(f"Rule {n} is short." for n in range(200)), "word " * 900, "x" * 20_000], ids=len
)
def test_quotations_are_short_and_word_for_word_and_nothing_is_lost(text):
    passages = list(split(Section(("T", "H"), text)))
    assert all(each.quotation in text and len(each.quotation.split()) <= 140 for each in passages)
    assert len(passages) > 5
    assert "".join(each.text.removeprefix("T. H. ") for each in passages).replace(" ", "") == text.replace(" ", "")


def test_every_file_that_cannot_be_read_is_named_with_its_cause(folder, pdf, capsys):
    files = {"cut.pdf": pdf((10, "Hello"))[:90], "scan.pdf": pdf(), "photo.txt": b"\x89PNG\r\n\x1a\n\0\0\0"}
    for name, data in {**files, ".hidden.md": b"\0", "logo.png": b"\0"}.items():
        (folder / "help" / name).write_bytes(data)
    with pytest.raises(FlowError) as raised:
        Assistant.load(folder)
    cut, photo, scan = map(str, raised.value.mistakes)
    assert 'flows.yaml:1: cannot read "help/cut.pdf": it is damaged' in cut
    assert '"help/photo.txt": it is not text' in photo
    assert '"help/scan.pdf": it has no text' in scan
    assert main(["check", str(folder)]) == 1
    assert scan in capsys.readouterr().out


def test_a_pdf_without_the_extra_says_how_to_install_it(folder, pdf, monkeypatch):
    (folder / "help/terms.pdf").write_bytes(pdf((10, uuid.uuid4().hex)))
    monkeypatch.setitem(sys.modules, "pypdf", None)
    with pytest.raises(FlowError, match=r'terms\.pdf.*pip install "\.\[pdf\]"'):
        Assistant.load(folder)


@pytest.mark.parametrize(
    ("entry", "said"),
    [("hlep", 'Did you mean "help"'), ("flows.yaml", "unknown format"), ("empty", "has no documents")],
)
def test_a_wrong_entry_is_a_mistake_with_its_line(folder, entry, said):
    (folder / "empty").mkdir()
    (folder / "more.yaml").write_text(f"documents:\n  - help/care.md\n  - {entry}")
    with pytest.raises(FlowError, match=f"more.yaml:3: .*{said}"):
        Assistant.load(folder)


def test_only_english_is_searched_and_the_author_is_told(folder):
    (folder / "settings.yaml").write_text("settings: {language: es}")
    with pytest.raises(FlowError, match=r"flows\.yaml:1: documents are searched in English only"):
        Assistant.load(folder)
    (folder / "settings.yaml").write_text("settings: {language: [es, en]}")
    assert "documents are searched in English only, and not in es" in [
        gap.cause for gap in load_definition(folder).gaps
    ]


async def test_an_edit_indexes_only_that_file_and_a_damaged_cache_is_made_anew(folder, tmp_path, monkeypatch, caplog):
    await Assistant.load(folder).close()  # The models are loaded from the usual cache.
    monkeypatch.setenv("SONI_CACHE_DIR", str(tmp_path / "cache"))
    caplog.set_level(logging.INFO, "soni")
    gifts = folder / "help/gifts.md"
    for change in (
        lambda: None,
        lambda: None,
        lambda: gifts.write_text(gifts.read_text("utf-8").replace("two years", "nine years"), "utf-8"),
        lambda: [file.write_bytes(b"PK") for file in tmp_path.glob("cache/documents/*")],
    ):
        change()
        async with Assistant.load(folder) as bot:
            turn = await bot.send("c", "when does a gift card expire?")
    assert [line for line in caplog.messages if "Indexed" in line] == [
        f"Indexed {n} of 4 documents." for n in (4, 1, 4)
    ]
    assert "nine years" in turn.sources[0].text
