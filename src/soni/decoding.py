"""Bytes into text, for tables and documents."""

import json

from bs4 import UnicodeDammit


def decoded(data: bytes) -> UnicodeDammit:
    # Palm's code page is all but Windows-1252, with no undefined byte. A stray one would leave the file to a guess.
    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252", "palmos"])
