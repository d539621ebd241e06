from pathlib import Path

import pytest

from crossword.core.steps import finish
from crossword.words.scored import read_scored


@pytest.fixture(scope="session")
def words_folder():
    return Path(__file__).parents[2] / "static" / "words"


@pytest.fixture(scope="session")
def english(words_folder):
    """The shipped list, as the product reads it."""
    return finish(read_scored((words_folder / "english.txt").read_text(encoding="utf-8")))
