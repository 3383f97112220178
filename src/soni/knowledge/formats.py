"""Reads a Markdown, HTML, text or PDF file into sections of plain text, each under its headings."""

import html
import io
import math
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from soni.decoding import decoded
from soni.errors import MissingExtra
from soni.flows.source import plain_line_ends

#: A heading's level, or 0 for a paragraph, and its text.
Block = tuple[int, str]

_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"summary": 7, "dt": 7}
_BLOCKS = "p div li tr dd pre blockquote section article table ul ol dl details figcaption caption br hr".split()
_NOT_CONTENT = "title, script, style, template, noscript, svg, nav, button, select, [hidden], [role=navigation]"
_AROUND_CONTENT = "header, footer, aside"
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n(\w+ *[:=].*?)\n\1 *$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"""^title *[:=] *["']?(.+?)["']? *$""", re.MULTILINE)
_UNDERLINE, _BULLET = re.compile(r"[=\-_*~]{3,}"), re.compile(r"([-*•–]|\d{1,2}[.)]) ")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff]")
_BARE_TAG = re.compile(r"<(?!br>)(\w+)[\w -]*>", re.IGNORECASE)
_PUNCTUATED = re.compile(r":|[.!;,]$")
_MOST_HEADING_WORDS = 14
# These mark the markup's places in its flattened text, which has lost every control character by then.
_BREAK, _LEVEL = "\x00", "\x01"


class Unreadable(Exception):
    """The cause and the remedy."""


@dataclass(frozen=True)
class Section:
    #: From the document's title down to the section's own heading.
    headings: tuple[str, ...]
    #: A line for each paragraph, list item or table row.
    text: str


def read_sections(name: str, data: bytes) -> list[Section]:
    """Raises `Unreadable`."""
    path = PurePath(name)
    try:
        match path.suffix.lower():
            case ".pdf":
                blocks = list(_pdf(data))
            case ".html" | ".htm":
                blocks = list(_html(data))
            case ".txt":
                blocks = list(_text(_decoded(data)))
            case _:
                blocks = list(_markdown(_decoded(data)))
    except Unreadable:
        raise
    except Exception as error:  # A damaged file fails a parser in many ways.
        raise Unreadable(f"it is damaged ({error or type(error).__name__})", "Save or export it again.") from error
    return list(_sections(blocks, re.sub(r"[-_ ]+", " ", path.stem).capitalize()))


def _sections(blocks: Iterable[Block], name: str) -> Iterator[Section]:
    tidy = [(level, line) for level, text in blocks if (line := " ".join(_INVISIBLE.sub("", text).split()))]
    trail: dict[int, str] = {} if tidy and tidy[0][0] == 1 else {0: name}
    for is_heading, run in groupby(tidy, lambda block: block[0] > 0):
        if is_heading:
            for level, text in run:
                trail = {above: heading for above, heading in trail.items() if above < level} | {level: text}
        else:
            yield Section(tuple(dict.fromkeys(trail.values())), "\n".join(text for _, text in run))


def _decoded(data: bytes) -> str:
    text = decoded(data).unicode_markup or ""
    if "\0" in text:
        raise Unreadable("it is not text", "Save it as UTF-8.")
    return plain_line_ends(text).lstrip("\ufeff")


def _markdown(text: str) -> Iterator[Block]:
    if front := _FRONT_MATTER.match(text):
        yield from ((1, title) for title in _TITLE.findall(front[2]))
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    markdown.add_render_rule("html_inline", _tag_or_placeholder)
    yield from _html(markdown.render(text[front.end() if front else 0 :]))


def _tag_or_placeholder(renderer: object, tokens: Sequence[Token], place: int, *_: object) -> str:
    """In a sentence, what is never closed is no markup: <order number>."""
    bare = _BARE_TAG.fullmatch(tag := tokens[place].content)
    return html.escape(tag) if bare and all(token.content != f"</{bare[1]}>" for token in tokens) else tag


def _html(source: str | bytes) -> Iterator[Block]:
    with warnings.catch_warnings(action="ignore"):
        page = BeautifulSoup(source, "html.parser")
    if page.title and not page.h1:
        yield 1, page.title.get_text()
    body = page.select_one("main, [role=main]") or page
    around = (
        tag for tag in body.select(_AROUND_CONTENT) if body is page and not (tag.h1 or tag.find_parent("article"))
    )
    for tag in [*body.select(f"{_NOT_CONTENT}, s, del"), *around]:
        tag.extract()
    for block in "".join(_flattened(body)).split(_BREAK):
        level, _, text = block.rpartition(_LEVEL)
        yield int(level or 0), text


def _flattened(tag: Tag) -> Iterator[str]:
    number, cells = int(start) if (start := str(tag.get("start"))).isdecimal() else 1, 0
    for child in tag.children:
        if not isinstance(child, Tag):
            text = "" if isinstance(child, PreformattedString) else _INVISIBLE.sub("", str(child))
            yield text.replace("\n", _BREAK) if "pre" in (tag.name, tag.parent and tag.parent.name) else text
        elif child.name in _HEADINGS:
            title = _INVISIBLE.sub("", child.get_text()).strip().rstrip("¶")
            yield f"{_BREAK}{_HEADINGS[child.name]}{_LEVEL}{title}{_BREAK}"
        elif child.name == "li":
            marker, number = f"{number}." if tag.name == "ol" else "-", number + 1
            inside = "".join(_flattened(child)).lstrip(f"{_BREAK} \t\r\n")
            yield f"{_BREAK}{inside if inside[1:2] == _LEVEL or not inside else f'{marker} {inside}'}{_BREAK}"
        elif child.name in ("td", "th"):
            inside, cells = "".join(_flattened(child)), cells + 1
            # A cell with headings in it lays a page out, and is no datum.
            yield f"{_BREAK}{inside}" if _LEVEL in inside else f"{' | ' * (cells > 1)}{inside.replace(_BREAK, ' ')}"
        else:
            edge, address = _BREAK * (child.name in _BLOCKS), _INVISIBLE.sub("", str(child.get("href", "")))
            is_told = address.startswith(("http://", "https://")) and child.get_text().strip() not in address
            yield from (edge, *_flattened(child), f" ({address})" * is_told, edge)


def _text(text: str) -> Iterator[Block]:
    """A heading is a short line that opens a paragraph, and is underlined, a question, or alone and unpunctuated."""
    paragraphs = [part.strip().split("\n") for part in re.split(r"\n\s*\n", text) if part.strip()]
    wants_body = False
    for number, (first, *rest) in enumerate(paragraphs):
        underlined = bool(rest and _UNDERLINE.fullmatch(rest[0].strip()))
        has_body = bool(rest) or number + 1 < len(paragraphs)
        is_short = len(first.split()) <= _MOST_HEADING_WORDS and not _BULLET.match(first)
        is_label = (
            first.rstrip().endswith("?")
            or first.startswith("#")
            or not (rest or wants_body or _PUNCTUATED.search(first))
        )
        is_heading = underlined or (is_short and has_body and is_label)
        wants_body = is_heading and not rest[underlined:] and number > 0
        if is_heading:
            yield 1 if number == 0 and "?" not in first else 2, first.lstrip("# ")
            yield from _unwrapped(rest[underlined:])
        else:
            yield from _unwrapped([first, *rest])


def _unwrapped(lines: Iterable[str]) -> Iterator[Block]:
    kept = (line.strip() for line in lines if not _UNDERLINE.fullmatch(line.strip()))
    joined = "".join(f"\n{line}" if _BULLET.match(line) else f" {line}" for line in kept)
    return ((0, paragraph) for paragraph in joined.split("\n"))


def _pdf(data: bytes) -> Iterator[Block]:
    """A line in larger type than most of the text is a heading."""
    lines = list(_pdf_lines(data))
    if not lines:
        raise Unreadable("it has no text, and may be a scan", "Run OCR on it first.")
    letters: Counter[int] = Counter()
    for size, text in lines:
        letters[size] += len(text)
    [(usual, _)] = letters.most_common(1)
    levels = sorted((size for size in letters if size > usual), reverse=True)
    for size, run in groupby(lines, lambda line: max(line[0], usual)):
        texts = [text for _, text in run]
        if size > usual and len((heading := " ".join(texts)).split()) <= 2 * _MOST_HEADING_WORDS:
            yield levels.index(size) + 1, heading
        else:
            yield from _unwrapped(texts)


def _pdf_lines(data: bytes) -> Iterator[tuple[int, str]]:
    """Each with the size of its smallest type."""
    try:
        from pypdf import PdfReader
    except ImportError:
        cause, _, remedy = str(MissingExtra("a PDF", "pdf")).partition(". ")
        raise Unreadable(cause, remedy) from None
    reader, pieces = PdfReader(io.BytesIO(data)), list[tuple[int, str]]()
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unreadable("it has a password", "Save a copy without one.")

    def note(text: str, page: list[float], line: list[float], _: object, size: float) -> None:
        pieces.append((round(size * math.hypot(*page[2:4]) * math.hypot(*line[2:4])), text))

    for page in reader.pages:
        page.extract_text(visitor_text=note)
        pieces.append((0, "\n"))
    sizes, line = list[int](), ""
    for size, text in pieces:
        for part in text.splitlines(keepends=True):
            sizes, line = [*sizes, size] if part.strip() else sizes, line + part
            if part.endswith("\n"):
                if sizes and not line.strip().isdecimal():  # a page's number
                    yield min(sizes), line.strip()
                sizes, line = [], ""
