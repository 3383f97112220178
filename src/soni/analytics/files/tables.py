"""Reads CSV, xlsx and JSON Lines files, as people save them, into rows of text."""

import csv
import gzip
import io
import json
import logging
import re
import warnings
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from soni.errors import SoniError
from soni.flows.source import encoding_of

_SEPARATORS = ",;\t|"
_FENCE = re.compile(r"\A\s*```\w*[ \t]*(\n.*\n)```\s*\Z", re.DOTALL)
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[ ]*(?=\n)', re.IGNORECASE)
_BETWEEN_RECORDS = re.compile(r"(?:[\s,\[\]\ufeff]+|(?://|#)[^\n]*)*")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*")|,(?=\s*})')


@dataclass(frozen=True)
class Row:
    #: The line of a text file, or the row of a sheet.
    line: int
    #: `None` where a JSON record lacks the key.
    cells: list[str | None]


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    sheet: str | None = None
    #: Why the rows stop before the end of the file, if they do.
    broken: str | None = None


def read_tables(path: Path) -> list[Table]:
    """Each sheet of a workbook, or each way to split a text file. The caller knows which has its columns."""
    try:
        data = path.read_bytes()
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    except (OSError, EOFError, zlib.error) as error:
        raise SoniError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    if data.startswith(b"PK\x03\x04"):
        return _sheets(path, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise SoniError(f"{path} is an old .xls workbook, or has a password. Save it as .xlsx or CSV.")
    text = _FENCE.sub(r"\1", _decode(path, data))
    opening = _BETWEEN_RECORDS.match(text)
    if opening and re.match(r"""\{\s*["'}]""", text[opening.end() :]):
        return [_records(path, text)]
    if named := _SEPARATOR_LINE.match(text):
        return [_split(text[named.end() :], named[1])]
    return [_split(text, separator) for separator in _SEPARATORS]


def _decode(path: Path, data: bytes) -> str:
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        if error.encoding != "utf-8" or b"\0" in data or not data.decode(errors="ignore").isascii():
            raise SoniError(f"{path}:{line}: this is not {error.encoding} text. Save the file as UTF-8.") from None
        logging.getLogger("soni").warning("%s:%d is not UTF-8, so the file is read as Windows-1252.", path, line)
        text = data.decode("cp1252", errors="replace")
    return re.sub(r"\r*\n|\r", "\n", text).replace("\ufeff", "").replace("\0", "").rstrip("\x1a")


def _split(text: str, separator: str) -> Table:
    # Spaces after a closing quote would be an error to the strict reader, which is there to catch an unclosed one.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [*cells]))
            line = reader.line_num + 1
    except csv.Error:
        remedy = "Put the whole cell in quotes, and double each quote inside it."
        return Table(rows, broken=f"{line}: a cell's opening quote is not closed at its end. {remedy}")
    return Table(rows)


def _sheets(path: Path, data: bytes) -> list[Table]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
    except Exception as error:  # openpyxl's errors share no narrower base.
        raise SoniError(f"{path} is not an .xlsx workbook ({error}). Save it as .xlsx or CSV.") from None
    tables = []
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        rows = [Row(n, [_text(cell) for cell in cells]) for n, cells in enumerate(sheet.values, 1)]
        for merged in sheet.merged_cells.ranges:  # one label, merged down beside its messages
            for row in rows[merged.min_row : merged.max_row]:
                row.cells[merged.min_col - 1] = rows[merged.min_row - 1].cells[merged.min_col - 1]
        tables.append(Table(rows, sheet.title))
    return tables


def _records(path: Path, text: str) -> Table:
    records = list(_objects(path, text))
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    rows = [Row(line, [_text(record[key]) if key in record else None for key in keys]) for line, record in records]
    return Table([Row(0, [*keys]), *rows])


def _objects(path: Path, text: str) -> Iterator[tuple[int, dict[str, object]]]:
    """The objects of JSON Lines or of one array, however they are spread over the lines."""
    text = _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", text)
    decoder, position, counted, line = json.JSONDecoder(strict=False), 0, 0, 1
    while (gap := _BETWEEN_RECORDS.match(text, position)) and gap.end() < len(text):
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        try:
            record, position = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            raise SoniError(f"{path}:{line}: this record is not JSON: {getattr(error, 'msg', error)}.") from None
        if not isinstance(record, dict):
            raise SoniError(f'{path}:{line}: a record must be an object, such as {{"text": ..., "flow": ...}}.')
        yield line, {key.strip().casefold(): value for key, value in record.items()}


def _text(value: object) -> str:
    return "" if value is None else str(value)
