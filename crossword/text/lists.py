"""Lists as people type and save them: of words, and of answers with their clues."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from crossword.text.fields import has_letter
from crossword.text.pairs import read_pair_list
from crossword.text.word_list import batches

if TYPE_CHECKING:
    from crossword.core.steps import Steps


@dataclass(frozen=True)
class WordList:
    words: list[str]
    notes: list[str]  # a sentence for each line that was taken as a heading


def read_word_list(text: str) -> Steps[WordList]:
    """The words of `read_words`, with what was skipped."""
    words: list[str] = []
    notes: list[str] = []
    for batch in batches(text):
        notes += batch.notes
        if batch.is_clean:
            words += batch.words
        else:
            words += [" ".join(word.split()) for word in batch.words if has_letter(word)]
        yield batch.progress
    return WordList(words, notes)


def read_words(text: str) -> Steps[list[str]]:
    """The words or phrases of a list, as spelled and in order, without any scores or clues.

    Spaces part words only when the whole list is one line that has no other separator.
    """
    return (yield from read_word_list(text)).words


def read_pairs(text: str) -> list[tuple[str, str]]:
    """The (answer, clue) of each line. An answer that stands alone has the clue "".

    >>> read_pairs("X-ray - Picture: bones, mostly\\nCat - Pet")
    [('X-ray', 'Picture: bones, mostly'), ('Cat', 'Pet')]
    """
    return read_pair_list(text).pairs
