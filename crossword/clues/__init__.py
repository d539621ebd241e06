"""Clues for entries, from a written bank, and the audiences that they suit.

An entry is given as it stands in a grid, in capitals and closed up. Clues are plain text.

>>> suggestions("SNIPE")[:2]
['Marsh bird', 'Take potshots']
"""

from crossword.clues.choosing import choose_clues, clashes, clue_puzzle, spoiled_entries
from crossword.clues.lookup import definitions, suggestions

__all__ = [
    "choose_clues",
    "clashes",
    "clue_puzzle",
    "definitions",
    "spoiled_entries",
    "suggestions",
]
