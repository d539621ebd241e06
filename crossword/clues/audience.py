"""Who a puzzle is for, and which entries suit them, by the labels in the bank.

A label is a level and then any flags: COLOR is "cu", for children who spell as Americans do.
"""

from functools import cache

from crossword.core.data import read_data
from crossword.core.errors import PuzzleError
from crossword.words.builtin import builtin_list
from crossword.words.lexicon import Lexicon

FAMILY, CHILDREN, GENERAL = "family", "children", "general"
AUDIENCES = (FAMILY, CHILDREN, GENERAL)

MATURE_LEVEL = "m"  # a newspaper might print it, but no audience is given it unasked
LEVELS = {CHILDREN: "c", FAMILY: "cf", GENERAL: "cfg"}
AMERICAN_ONLY, BRITISH_ONLY, MINOR_NAME, ABBREVIATION = "u", "k", "n", "a"
DULL, SIDELINED = "d", "s"
LABELS_FILE = "clues/labels.txt"  # the bank's entries by label, at a fifth of the bank's size


def check_audience(audience: str) -> str:
    if audience not in AUDIENCES:
        raise PuzzleError(f"The audience must be family, children or general, not {audience!r}.")
    return audience


@cache
def entries_for(audience: str, british: bool = False) -> frozenset[str]:
    """The entries that suit the audience. Each has a clue that suits it too.

    >>> ["COLOUR" in entries_for(FAMILY, british) for british in (False, True)]
    [False, True]
    """
    levels = LEVELS[check_audience(audience)]
    foreign = AMERICAN_ONLY if british else BRITISH_ONLY
    return frozenset(
        entry for entry, label in labels().items() if label[0] in levels and foreign not in label
    )


@cache
def scores_for(audience: str, british: bool = False) -> Lexicon:
    """The built-in entries that the audience's grids may be filled from, with their scores.

    A setter reads and clues a general puzzle, so that audience has the whole list.
    """
    whole = builtin_list().scores(british=british)
    if check_audience(audience) == GENERAL:
        return whole

    def read(length: int) -> dict[str, int]:
        fit = entries_for(audience, british)
        return {entry: score for entry, score in whole.of_length(length).items() if entry in fit}

    return Lexicon(whole.lengths, whole.alphabet, read, whole.spelling)


def is_minor_name(entry: str) -> bool:
    """Whether it is a name that some households would not know, as ERIE is and PARIS is not."""
    return MINOR_NAME in labels().get(entry, "")


def is_abbreviation(entry: str) -> bool:
    return ABBREVIATION in labels().get(entry, "")


def is_dull(entry: str) -> bool:
    """Whether a family knows it but would not enjoy it, as with PERTAINS."""
    return DULL in labels().get(entry, "")


def is_sidelined(entry: str) -> bool:
    """Whether it is harmless but out of place in a present: sour (BLAME) or forced (STARS IN)."""
    return SIDELINED in labels().get(entry, "")


@cache
def labels() -> dict[str, str]:
    """The label of each entry in the bank. The caller must not change them."""
    found: dict[str, str] = {}
    for group in read_data(LABELS_FILE).decode().split("#")[1:]:
        label, *entries = group.split()
        found.update(dict.fromkeys(entries, label))
    return found
