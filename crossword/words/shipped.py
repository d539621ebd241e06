"""The parts of the shipped lists that word games use."""

import codecs

from crossword.words.scored import ScoredList

COMMON, UNCOMMON = "c", "w"


def plain_words(shipped: ScoredList, kinds: str = COMMON + UNCOMMON) -> list[str]:
    """Without the names, phrases and abbreviations that only a crossword takes."""
    return [entry for entry, kind in shipped.kinds.items() if kind in kinds]


def read_rude(text: str) -> list[str]:
    """The file is in ROT13, so that nobody meets these words by opening it."""
    return codecs.decode(text, "rot13").split()
