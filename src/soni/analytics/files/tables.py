"""Reads CSV, xlsx and JSON Lines files, as people save them, into rows of text."""

import csv
import gzip
import io
import itertools
import json
import logging
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from soni.decoding import decoded
from soni.errors import SoniError
from soni.flows.source import plain_line_ends

# A small compressed file can stand for any amount, so each of these is checked before the memory is spent.
_MOST = {"bytes": 50_000_000, "lines": 1_100_000, "rows": 200_000, "cells": 5_000_000, "XML elements": 1_000_000}
_SEPARATORS = ",;\t|"
_FENCE = re.compile(r"\A\s*```\w*[ \t]*(\n.*\n)```\s*\Z", re.DOTALL)
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[ ]*(?=\n)', re.IGNORECASE)
_BETWEEN_RECORDS = re.compile(r"(?:[\s,\[\]]++|(?://|#)[^\n]*+)*+")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+})')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')

Cells = list[str | None]


@dataclass(frozen=True, slots=True)
class Row:
    #: The line of a text file, or the row of a sheet.
    line: int
    #: `None` where a JSON record lacks the key.
    cells: Cells


@dataclass(frozen=True)
class Table:
    #: Blank ones are left out.
    rows: list[Row]
    sheet: str | None = None
    #: Why the rows stop before the end of the file, if they do.
    broken: str | None = None


def read_tables(path: Path) -> list[Table]:
    """Each sheet of a workbook, or each way to split a text file. The caller knows which has its columns."""
    try:
        data = path.read_bytes()
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_MOST["bytes"] + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise SoniError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    _limit(path, "bytes", len(data))
    if data.startswith(b"PK\x03\x04"):
        return _sheets(path, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise SoniError(f"{path} is an old .xls workbook, or has a password. Save it as .xlsx or CSV.")
    text = _FENCE.sub(r"\1", _decode(path, data))
    _limit(path, "lines", text.count("\n"))
    _limit(path, "cells", max(map(text.count, _SEPARATORS)))
    opening = _BETWEEN_RECORDS.match(text)
    if opening and re.match(r"""\{\s*["'}]""", text[opening.end() :]):
        return [_records(path, text)]
    if named := _SEPARATOR_LINE.match(text):
        return [_split(path, text[named.end() :], named[1])]
    return [_split(path, text, separator) for separator in _SEPARATORS if separator == "," or separator in text]


def _limit(path: Path, unit: str, count: int) -> None:
    if count > _MOST[unit]:
        raise SoniError(f"{path} holds more than {_MOST[unit]:,} {unit}, which is the limit. Use a part of it.")


def _decode(path: Path, data: bytes) -> str:
    read = decoded(data)
    if data and not str(read.original_encoding).startswith("utf"):
        logging.getLogger("soni").warning("%s is not UTF-8, so it is read as %s.", path, read.original_encoding)
    return plain_line_ends(read.unicode_markup or "").replace("\ufeff", "").replace("\0", "").rstrip("\x1a")


def _rows(path: Path, lines: Iterable[tuple[int, Cells]]) -> Iterator[Row]:
    """Those that are not blank, while they are within the limits."""
    rows = width = size = 0
    for line, cells in lines:
        text = "".join(filter(None, cells))
        rows, width, size = rows + bool(text.strip()), width + len(cells), size + len(text)
        for unit, count in (("lines", line), ("rows", rows), ("cells", width), ("bytes", size)):
            _limit(path, unit, count)
        if text.strip():
            yield Row(line, cells)


def _split(path: Path, text: str, separator: str) -> Table:
    # Spaces after a closing quote would be an error to the strict reader, which is there to catch an unclosed one.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = list[Row](), 1

    def lines() -> Iterator[tuple[int, Cells]]:
        nonlocal line
        for cells in reader:
            yield line, [*cells]
            line = reader.line_num + 1

    try:
        rows.extend(_rows(path, lines()))
    except csv.Error as error:
        if "field limit" in str(error) and reader.line_num == line:
            return Table(rows, broken=f"{line}: a cell has more than {csv.field_size_limit():,} characters. Cut it.")
        remedy = "Put the whole cell in quotes, and double each quote inside it."
        return Table(rows, broken=f"{line}: a cell's opening quote is not closed at its end. {remedy}")
    return Table(rows)


def _sheets(path: Path, data: bytes) -> list[Table]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _limit(path, "bytes", sum(part.file_size for part in archive.infolist()))
            parts = map(archive.read, archive.infolist())
            _limit(path, "XML elements", sum(part.count(b"</") + part.count(b"/>") for part in parts))
            # Otherwise openpyxl makes every cell of a merged range, and every cell up to the furthest one.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [Table(list(_rows(path, _sheet_lines(sheet))), sheet.title) for sheet in sheets]
    except SoniError:
        raise
    except Exception as error:  # openpyxl's errors share no narrower base.
        raise SoniError(f"{path} is not an .xlsx workbook ({error}). Save it as .xlsx or CSV.") from None


def _sheet_lines(sheet: Any) -> Iterator[tuple[int, Cells]]:
    """A label that is merged down beside its messages is in each of their rows."""
    from openpyxl.utils import column_index_from_string

    merged: dict[int, dict[int, int]] = {}
    with sheet._get_source() as source:  # a read-only sheet does not list its merged cells
        for letters, first, last in _MERGED.findall(source.read()):
            merged.setdefault(int(first), {})[column_index_from_string(letters.decode()) - 1] = int(last)
    sheet.reset_dimensions()
    carried: dict[int, tuple[int, str | None]] = {}
    width = 0
    for line, values in enumerate(sheet.values, 1):
        # A sheet does not store a row's last cells if they are empty, and an empty label has a meaning.
        width = max(width, len(values)) if any(values) else width
        cells: Cells = [*map(_text, values), *[""] * (width - len(values))] if values else []
        carried |= {n: (last, cells[n]) for n, last in merged.get(line, {}).items() if n < len(cells)}
        for column, (last, value) in carried.items() if cells else ():
            if line <= last and column < len(cells):
                cells[column] = value
        yield line, cells


def _records(path: Path, text: str) -> Table:
    records = list(itertools.islice(_objects(path, text), _MOST["rows"] + 1))
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    _limit(path, "rows", len(records))
    _limit(path, "cells", len(records) * len(keys))
    lines = ((line, [_text(record[key]) if key in record else None for key in keys]) for line, record in records)
    return Table([Row(0, [*keys]), *_rows(path, lines)])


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
