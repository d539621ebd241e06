from pathlib import Path

import pytest

from crossword.core.steps import finish
from crossword.words.index import build_index
from crossword.words.scored import read_scored

ENGLISH = Path(__file__).parents[3] / "static" / "words" / "english.txt"


@pytest.fixture(scope="session")
def english_index():
    scores = finish(read_scored(ENGLISH.read_text(encoding="utf-8"))).scores
    return finish(build_index(scores, 30))
