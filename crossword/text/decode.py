"""From a file's bytes to tidy text, in whichever encoding it was saved."""

from __future__ import annotations

import codecs
import re

from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_FILE_BYTES, check_bytes
from crossword.text.tidy import tidy

__all__ = ["decode", "tidy"]

_MARKS = (  # UTF-32 comes first, as its mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r\x1a"]
_DOCUMENTS = (
    (b"PK\x03\x04", "a zip archive, such as an Excel or Word file"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
)
_BLOCK_PAGE = ord("■") >> 8
_SAMPLE_BYTES = 4096  # enough of a file to tell its encoding
# Latin, Greek and Cyrillic letters and curly quotes in UTF-8: pairs that Windows-1252 never holds.
_SURELY_UTF8 = re.compile(rb"[\xc3\xc5\xce\xd0][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_SAVE_AS = "Save it as plain text or CSV, in UTF-8."


def decode(data: bytes) -> str:
    """The tidy text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252. Binary data is refused."""
    check_bytes(len(data), MAX_FILE_BYTES)
    for start, kind in _DOCUMENTS:
        if data.startswith(start):
            raise PuzzleError(f"The file is {kind}, not plain text. {_SAVE_AS}")
    text = _marked(data)
    if text is None:
        text = _unmarked_utf16(data) or _eight_bit(data)
    if _has_controls(text):
        raise PuzzleError(f"The file holds binary data, not text. {_SAVE_AS}")
    return tidy(text)


def _has_controls(text: str) -> bool:
    return any(control in text for control in _CONTROLS)


def _marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError as error:
                raise PuzzleError(
                    f"The file starts as {encoding} but is damaged at byte {error.start}. "
                    + _SAVE_AS
                ) from None
    return None


def _unmarked_utf16(data: bytes) -> str | None:
    """Every other byte of UTF-16 names an alphabet, so it is small and seldom changes."""
    sample = data[:_SAMPLE_BYTES]
    if not _has_controls(sample.decode("latin-1")):
        return None
    even, odd = sample[0::2], sample[1::2]
    little_endian = (odd.count(0), -len(set(odd))) > (even.count(0), -len(set(even)))
    try:
        text = data.decode("utf-16-le" if little_endian else "utf-16-be")
    except UnicodeDecodeError:
        return None
    pages, newline = (odd, b"\n\0") if little_endian else (even, b"\0\n")
    is_alphabetic = 2 * sum(page < 0x20 or page == _BLOCK_PAGE for page in pages) >= len(pages)
    # 8-bit text with a stray zero also reads as Chinese, but its newlines are not 16-bit ones.
    has_wide_newlines = 2 * sample.count(newline) > max(sample.count(b"\n"), 2)
    is_printable = "".join(tidy(text[:_SAMPLE_BYTES]).split()).isprintable()
    return text if is_printable and (is_alphabetic or has_wide_newlines) else None


def _eight_bit(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
    if _SURELY_UTF8.search(data):  # lists from two sources, joined
        return "".join(_utf8_or_windows(line) for line in data.splitlines(keepends=True))
    # In Cyrillic and Greek code pages nearly every letter would come out accented.
    letters = re.findall(rb"[A-Za-z\xc0-\xff]", data[:_SAMPLE_BYTES])
    if len(letters) > 8 and sum(not letter.isascii() for letter in letters) > 0.75 * len(letters):
        raise PuzzleError(f"The file's encoding is neither Unicode nor Windows-1252. {_SAVE_AS}")
    return _windows(data)


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return _windows(line)


def _windows(data: bytes) -> str:
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise PuzzleError(
            f"The file is binary, or in an encoding other than Unicode or Windows-1252. {_SAVE_AS}"
        ) from None
