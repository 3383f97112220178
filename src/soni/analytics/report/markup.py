"""Builds HTML in which every text is escaped unless it was made here."""

from collections.abc import Iterable, Sequence
from html import escape


class Markup(str):
    """HTML that is safe to put in a page as it is."""


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """An attribute's underscores become hyphens, and one at its end is dropped: `class_`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    content = "".join(child if isinstance(child, Markup) else escape(str(child)) for child in children)
    return Markup(f"<{name}{written}>{content}</{name}>")


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    """The first column names the row, and the others hold figures."""
    header = tag("thead", tag("tr", *(tag("th", name, scope="col") for name in head)))
    body = (_row(head, row) for row in rows)
    return tag("div", tag("table", header, tag("tbody", *body)), class_="scroll")


def _row(head: Sequence[str], row: Sequence[object]) -> Markup:
    """Each cell carries its column's name, for a screen too narrow for the header."""
    cells = (tag("td", cell, data_label=name) for name, cell in zip(head[1:], row[1:], strict=True))
    return tag("tr", tag("th", row[0], scope="row"), *cells)
