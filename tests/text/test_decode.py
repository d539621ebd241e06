import random
import unicodedata

import pytest

from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_FILE_BYTES
from crossword.text.decode import decode, tidy

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_encodings_and_line_ends(encoding, line_end):
    text = "café\nCAFÉ’S – œuf\n"
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["", "a", "дом", "ναι\nόχι\n", "猫\n犬\n鳥\n", "■■■\n■a■\n", "#■■"]
)
@pytest.mark.parametrize("encoding", UNICODE)
def test_other_alphabets(encoding, text):
    assert decode(text.encode(encoding)) == text


def test_files_joined_from_two_encodings():
    assert decode("café\n".encode() + "naïve\n".encode("cp1252")) == "café\nnaïve\n"


def test_accents_compose_all_through_a_long_text():
    assert tidy("e\u0301te\u0301 " * 1000) == "été " * 1000


def test_tidy():
    decomposed = unicodedata.normalize("NFD", "crème brûlée")
    assert tidy(f"\ufeff{decomposed}\u00a0so\u00adft\u200b\x1a") == "crème brûlée soft"


@pytest.mark.parametrize(("data", "message"), [
    (b"PK\x03\x04abc", "Excel or Word"),
    (b"{\\rtf1 cat}", "rich text"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    (b"cat\ndog\0\nowls\n", "binary"),
    (random.Random(1).randbytes(500), "binary"),
    ("cat".encode("utf-16")[:-1], "damaged at byte 6"),
    ("кошка\nсобака\n".encode("cp1251"), "neither Unicode nor Windows-1252"),
])  # fmt: skip
def test_refusals_name_the_cause(data, message):
    with pytest.raises(PuzzleError, match=message):
        decode(data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(PuzzleError, match="limit of 64 MB"):
        decode(bytes(MAX_FILE_BYTES + 1))
