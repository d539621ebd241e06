"""The final scores: a grade from reading overrules the rules, and a label nudges either."""

from collections.abc import Mapping
from dataclasses import replace

from crossword.clues.audience import AMERICAN_ONLY, BRITISH_ONLY, FAMILY, LEVELS, SIDELINED
from crossword.words.index import LAST_RESORT
from scripts.wordlist.entries import ACCEPTABLE, COMMON, SOLID, UNPROVED, Proposal

# An entry with a clue ready is known to have a fair one, and saves the setter work.
CLUED_POINTS, UNCLUED_POINTS = 3, -3
FAMILIAR = 45  # the least for an entry that a family knows
# Fills lean on short entries, so an uncommon one is solid only if it has been clued or graded.
SHORT, MOST_IF_UNVOUCHED = 6, 43


def graded(
    chosen: Mapping[str, Proposal], grades: Mapping[str, int], labels: Mapping[str, str]
) -> dict[str, Proposal]:
    """`grades` are those of data/grades.txt, and `labels` those of the clue bank."""
    return {
        entry: _graded(entry, one, grades.get(entry), labels.get(entry, ""))
        for entry, one in chosen.items()
    }


def _graded(entry: str, one: Proposal, grade: int | None, label: str) -> Proposal:
    # A label may keep a common word from families for its mood, which is no flaw in a fill.
    is_for_families = bool(label) and label[0] in LEVELS[FAMILY] and SIDELINED not in label
    is_familiar = is_for_families or (bool(label) and one.kind == COMMON)
    is_unvouched = one.kind != COMMON and not label and grade is None

    def final(score: int, foreign_flag: str) -> int:
        if grade is not None:
            is_foreign_spelling = score < max(one.score, one.british)
            score = min(score, grade) if is_foreign_spelling else grade
        if one.is_mature:
            score = min(score, ACCEPTABLE)
        elif is_familiar:
            score = score if foreign_flag in label else max(score, FAMILIAR)
        elif is_unvouched and len(entry) <= SHORT:
            score = min(score, MOST_IF_UNVOUCHED)
        if score in (UNPROVED, LAST_RESORT):
            return score + 1  # which leaves the last resort to the unproved
        # Points reorder the solid entries, but never change which are solid.
        points = CLUED_POINTS if label else UNCLUED_POINTS
        return max(score + points, SOLID) if score >= SOLID else score

    return replace(
        one, score=final(one.score, BRITISH_ONLY), british=final(one.british, AMERICAN_ONLY)
    )
