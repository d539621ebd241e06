import pytest

from crossword.core.compression import compress
from crossword.core.document import to_document
from crossword.core.errors import PuzzleError
from crossword.core.link import decode_link, encode_link
from tests.documents import EVERYTHING

pytestmark = pytest.mark.micropython

DOCUMENT = to_document(EVERYTHING)
LINK = encode_link(DOCUMENT)
ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-"


def padded(count):
    """A compressor whose output grows by a byte at a time."""
    return lambda text, dictionary: compress(text, dictionary) + b"\xff" * count


def test_links_of_every_length_survive_chat_apps():
    for count in range(190):
        link = encode_link({"a": 1}, padded(count))
        assert set(link) <= set(ALPHABET)
        assert all(1 <= len(run) < 250 for run in link.split("-"))
        assert decode_link(link) == {"a": 1}


@pytest.mark.parametrize(
    "text",
    [
        LINK + ".",
        LINK + ").",
        LINK + "%22",
        LINK + "…",
        LINK + "%",
        LINK + ". Have fun, 100% #1!",
        "https://example.org/a%20b/?q=1#" + LINK,
        LINK[:70] + "\n " + LINK[70:],
        LINK[:70] + "%0A" + LINK[70:],
    ],
    ids=range(9),
)
def test_what_surrounds_or_wraps_a_link_is_forgiven(text):
    assert decode_link("#" + text if "://" not in text else text) == DOCUMENT


@pytest.mark.parametrize("ending", ["", "…", "..."])
def test_a_link_cut_anywhere_says_so(ending):
    for length in range(1, len(LINK)):
        with pytest.raises(PuzzleError, match="cut off"):
            decode_link(LINK[:length] + ending)


def test_any_changed_character_is_noticed():
    for place, character in enumerate(LINK):
        with pytest.raises(PuzzleError, match="link"):
            decode_link(LINK[:place] + ("b" if character == "a" else "a") + LINK[place + 1 :])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        pytest.param("2" + LINK[1:], "newer version", id="newer"),
        pytest.param("section-two", "not a link to a puzzle", id="an anchor"),
        pytest.param("", "not a link to a puzzle", id="empty"),
        pytest.param("10000", "damaged", id="no checksum"),
        pytest.param(LINK[:5] + LINK[5:].lower(), "damaged", id="lower case"),
        pytest.param("1" * 2_000_001, "larger than the limit", id="huge"),
    ],
)
def test_refusals(link, message):
    with pytest.raises(PuzzleError, match=message):
        decode_link(link)


@pytest.mark.parametrize("packed", [b"", b"\x07\x00", b"\xff" * 40, compress("[1]", " ")])
def test_a_right_checksum_over_nonsense(packed):
    with pytest.raises(PuzzleError, match="damaged"):
        decode_link(encode_link({}, lambda *_: packed))


@pytest.mark.parametrize(
    "texts",
    [
        ['","', '\\","A', "é", "a\n\tB", "\\", '"'],
        ["", "", "Ab", "aB"],
        [["One", "3"], ["two\r", '"],['], [",", "],["], ["", ""]],
    ],
)
def test_text_that_looks_like_json_survives(texts):
    assert decode_link(encode_link({"clues": texts})) == {"clues": texts}


@pytest.mark.parametrize(
    "grid", ["abcdefghijklmnopqrstuvwxyz#.~", "e", "f", "ef", "fe", "uuf#", "a...", "", "abcÉ"]
)
def test_any_grid_survives(grid):
    assert decode_link(encode_link({"grid": grid})) == {"grid": grid}


def test_an_empty_grid_costs_little():
    assert len(encode_link({"grid": "." * 10_000})) < 1000


def test_a_link_cannot_unpack_past_the_limit():
    # A deflate block that unpacks to 10,000 zeros, and may be followed by another.
    block = bytes.fromhex("ecc1010d000000c2a0f74f6d0e37a0000000000000000000e0df000000ffff")
    with pytest.raises(PuzzleError, match="unpacks to is larger"):
        decode_link(encode_link({}, lambda *_: block * 101))


def test_a_puzzle_too_large_for_a_link_is_refused_when_shared():
    with pytest.raises(PuzzleError, match="as a link"):
        encode_link({"notes": "x" * 1_000_000})
