"""Reads a file of messages, each labelled with the flow or FAQ that it asks for."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from soni.analytics.files.cells import unguard
from soni.analytics.files.tables import Row, Table, read_tables
from soni.du.models import Catalog
from soni.errors import SoniError
from soni.flows.node import suggest
from soni.lang.en.examples import LABEL_COLUMNS, OUT_OF_SCOPE, TEXT_COLUMNS
from soni.lang.wording import wording
from soni.limits import check_text

_SHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!|NUM!|NULL!|ERROR!)")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Spreadsheets and word processors curl quotes and lengthen dashes, and exports leave invisible characters.
_AS_TYPED = str.maketrans("‘’“”–—", "''\"\"--", "\0\u200b")
_HEADER_WITHIN, _MOST_PROBLEMS = 30, 10


class Labelled(NamedTuple):
    text: str
    #: A flow's name or an FAQ's first question. `None` if the message is out of scope.
    label: str | None


@dataclass(frozen=True)
class _Columns:
    table: Table
    text: int
    label: int
    header: Row | None = None


def read_labelled(path: str | os.PathLike[str], catalog: Catalog | None = None) -> list[Labelled]:
    """Raises `SoniError`, with the lines at fault. With a catalog, labels are checked and spelt as it spells them."""
    path = Path(path).expanduser()
    names = _Names(None if catalog is None else [*catalog.flows, *(faq.id for faq in catalog.faqs)])
    messages, problems = [], []
    for columns in _find_columns(path, read_tables(path), names):
        where = f"{path}[{columns.table.sheet}]" if columns.table.sheet else path
        for row in _data_rows(columns):
            try:
                messages.append(_message(row, columns, names))
            except SoniError as error:
                problems.append(f"{where}:{row.line}: {error}")
        if columns.table.broken:
            problems.append(f"{where}:{columns.table.broken}")
    if problems:
        more = [f"And {len(problems) - _MOST_PROBLEMS} more."] if len(problems) > _MOST_PROBLEMS else []
        raise SoniError("\n".join([*problems[:_MOST_PROBLEMS], *more]))
    if not messages:
        raise SoniError(f"{path} has no messages under its header.")
    return messages


def known_wordings(catalog: Catalog) -> set[str]:
    """The texts that the reader knows word for word."""
    examples = (example.text for flow in catalog.flows.values() for example in flow.examples)
    return {wording(text) for text in (*examples, *(question for faq in catalog.faqs for question in faq.questions))}


def _key(name: str | None) -> str:
    return wording(name or "").replace(" ", "")


class _Names:
    def __init__(self, known: list[str] | None) -> None:
        self._known = known
        self._by_key: dict[str, list[str]] = {}
        for name in known or ():
            self._by_key.setdefault(_key(name), []).append(name)

    def __contains__(self, label: str) -> bool:
        return _key(label) in self._by_key

    def resolve(self, label: str) -> str | None:
        alike = self._by_key.get(_key(label), [])
        if label in alike or len(alike) == 1:
            return label if label in alike else alike[0]
        if _key(label) in OUT_OF_SCOPE and "?" not in label:
            return None
        if self._known is None:
            return label
        raise SoniError(
            f'no flow or FAQ that a user can ask for is named "{label}". '
            f"{suggest(label, self._known, 'Use the name of a flow, or none for a message that is out of scope.')}"
        )


def _find_columns(path: Path, tables: list[Table], names: _Names) -> list[_Columns]:
    found = list(filter(None, map(_by_header, tables))) or list(filter(None, (_by_content(t, names) for t in tables)))
    if found:
        return found if found[0].table.sheet else found[:1]
    first = next((row for table in tables for row in table.rows), None)
    if first is None:
        raise SoniError(f"{path}:{tables[0].broken}" if tables and tables[0].broken else f"{path} is empty.")
    raise SoniError(
        f'{path} needs a column "text" for the messages and a column "flow" for their labels. '
        f"It starts with: {', '.join(_filled(first))[:200]!r}."
    )


def _by_header(table: Table) -> _Columns | None:
    for row in table.rows[:_HEADER_WITHIN]:
        keys = [_key(re.sub(r"[(（].*", "", cell or "")) for cell in row.cells]
        text, label = _position(TEXT_COLUMNS, keys), _position(LABEL_COLUMNS, keys)
        if text is not None and label is not None:
            return _Columns(table, text, label, row)
    return None


def _position(wanted: Iterable[str], keys: list[str]) -> int | None:
    return next((keys.index(key) for name in wanted for key in (name, f"{name}s") if key in keys), None)


def _by_content(table: Table, names: _Names) -> _Columns | None:
    """Two columns with no header, of which one starts with a flow's name."""
    first = next(iter(table.rows), None)
    used = [n for n, cell in enumerate(first.cells if first else ()) if cell and cell.strip()]
    if first is None or len(used) != 2:
        return None
    for text, label in (used, used[::-1]):
        if _cell(first, label) in names:
            return _Columns(table, text, label)
    return None


def _data_rows(columns: _Columns) -> Iterator[Row]:
    header = columns.header
    rows = [row for row in columns.table.rows if header is None or row.line > header.line]
    for row in rows:
        text, label = _cell(row, columns.text), _cell(row, columns.label)
        is_total = row is rows[-1] and _key(_filled(row)[0]) == "total" and not (text and re.search(r"[^\d\W]", label))
        is_comment = text.startswith("# ") and len(row.cells) == 1
        if not is_total and not is_comment and (header is None or row.cells != header.cells):
            yield row


def _message(row: Row, columns: _Columns, names: _Names) -> Labelled:
    text, header = _cell(row, columns.text), columns.header
    if header and not columns.table.sheet and any(cell and cell.strip() for cell in row.cells[len(header.cells) :]):
        raise SoniError("this row has more cells than the header. Put a message that holds a separator in quotes.")
    if not text:
        raise SoniError("this row has no message. Write one, or delete the row.")
    if _SHEET_ERROR.fullmatch(text):
        raise SoniError(f"the spreadsheet took this message for a formula ({text}). Type it again after an apostrophe.")
    if columns.label >= len(row.cells) or row.cells[columns.label] is None:
        raise SoniError("this row has no label. Give the name of a flow, or none for a message that is out of scope.")
    return Labelled(check_text(unguard(text).strip()), names.resolve(unguard(_cell(row, columns.label))))


def _cell(row: Row, column: int) -> str:
    cell = row.cells[column] if column < len(row.cells) else None
    return " ".join(unicodedata.normalize("NFC", _COLOUR_CODE.sub("", cell or "")).translate(_AS_TYPED).split())


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell and cell.strip()]
