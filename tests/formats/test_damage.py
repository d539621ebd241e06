"""However a file is damaged, it opens as a sound puzzle or is refused with a PuzzleError."""

import json
import random
import re

import pytest

from crossword.core.errors import PuzzleError
from crossword.formats import WRITABLE, write_puzzle
from tests.formats.checks import opened
from tests.formats.fixtures import ACROSS_TEXT, JPZ, XD, ipuz, puz_file, zipped

_FEATURES = {
    "puzzle": [
        [{"cell": 1, "style": {"shapebg": "circle", "color": "FF0000"}}, {"value": "A"}, 2],
        [{"cell": 0, "style": "barred"}, None, 0],
        [3, 0, 0],
    ],
    "styles": {"barred": {"barred": "T", "mark": {"TL": "x"}}},
    "solution": [["CH", "A", "T"], ["A", None, "O"], ["B", "E", "E"]],
    "saved": [["CH", 0, 0], [0, None, 0], [0, 0, "X"]],
    "notes": "<i>Note</i> &amp; more",
    "fakecluegroups": ["Down"],
    "clues": {
        "Across": [
            {"number": 3, "clue": "<b>Two</b>", "enumeration": "3,3", "continued": [{"number": 1}]},
            {"numbers": [1], "cells": [[1, 1], [2, 1]]},
        ],
        "Down": [[2, "Digit"]],
    },
}
_RICH = opened(ipuz(**_FEATURES))
FILES = {
    "xd": XD.encode(),
    "txt": ACROSS_TEXT.encode(),
    "jpz": JPZ.encode(),
    "zip": zipped({"puzzle.xml": JPZ}),
    "locked": puz_file(key=1234),
    **{f"rich {format}": write_puzzle(_RICH, format).data for format in WRITABLE},
}
_SCRAPS = [
    b"",
    b"\0",
    b"\n",
    b"\xff",
    b"0",
    b"-1",
    b"999",
    b"<",
    b"{",
    b"}",
    b'"',
    b"&#1;",
    b"\\ud800",
]
_VALUES = [None, True, -1, 0, 1.5, 1e400, 10**30, "", "#", "\ud800\0", "²", [], [[]], [None], {}]


def survives(data):
    """Whether the file opened. If it did, every writer can take it."""
    try:
        puzzle = opened(data)
    except PuzzleError as error:
        message = str(error)
    else:
        return all(write_puzzle(puzzle, format).data for format in WRITABLE)
    assert message.isprintable()
    assert re.search(r'[.?]"?$', message)
    return False


def mutated(data, rng):
    for _ in range(rng.randint(1, 3)):
        start, source = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        scrap = rng.choice([rng.choice(_SCRAPS), rng.randbytes(1), data[source : source + 12]])
        data = data[:start] + scrap + data[start + rng.choice([0, 1, 1, len(scrap), 8]) :]
    return data


def with_each_part_replaced(value):
    yield from _VALUES
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: other} for other in with_each_part_replaced(part))
    elif isinstance(value, list):
        for at, part in enumerate(value):
            for other in with_each_part_replaced(part):
                yield [*value[:at], other, *value[at + 1 :]]


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_truncation(data):
    assert {survives(data[:end]) for end in range(len(data) + 1)} == {False, True}


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_mutation(data):
    rng = random.Random(1)
    assert {survives(mutated(data, rng)) for _ in range(300)} == {False, True}


def test_any_part_of_an_ipuz_may_have_the_wrong_type():
    documents = with_each_part_replaced(json.loads(ipuz(**_FEATURES)))
    assert {survives(json.dumps(document).encode()) for document in documents} == {False, True}
