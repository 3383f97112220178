"""Keeps a text from becoming a formula in a spreadsheet."""

import re

_FORMULA = r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])"


def guard(text: str) -> str:
    return f"'{text}" if re.match(_FORMULA, text) else text


def unguard(cell: str) -> str:
    return cell[1:] if re.match(f"'{_FORMULA}", cell) else cell
