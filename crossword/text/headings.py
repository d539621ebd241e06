"""Telling a list's title and header row from its first entries."""

from __future__ import annotations

import re
from collections.abc import Sequence

from crossword.text.fields import Line, excerpt

MAX_HEADING_LINES = 6
WORD, SCORE, CLUE, KIND, OTHER = "word", "score", "clue", "kind", "other"

_COLUMN_NAMES = {
    WORD: "word entry entrie answer solution term phrase vocabulary wort mot palabra",
    SCORE: "score rating point value weight quality",
    CLUE: "clue hint definition question meaning description",
    KIND: "kind",
    OTHER: "id no number rank count frequency length note comment tag category type source",
}
_ROLES = {name: role for role, names in _COLUMN_NAMES.items() for name in names.split()}
# Words that make a line a title, and those that may go with them.
_LIST_WORDS = re.compile(
    r"\b(?:(?:word)?lists?|words|word ?search|crossword|puzzle|spellings?|vocab(?:ulary)?|clues"
    r"|(?:week|unit|lesson|chapter|grade|year) \d+|export(?:ed)?|generated|report|title)\b",
    re.IGNORECASE,
)
_FILLER_WORDS = re.compile(
    r"\b(?:my|our|the|of|for|and|word|answers|scored)\b|[\W\d]", re.IGNORECASE
)


def column_role(name: str) -> str:
    """What a column with this name holds, such as WORD for "Answers", or "" if it is unknown."""
    parts = re.findall(r"[a-z]+", name[:40].lower())
    roles = [_ROLES.get(part.removesuffix("s"), "") for part in parts]
    if not parts:
        return OTHER if name == "#" else ""
    # In "Word score" the last part decides; in "Score (0-100)" or "Clue text" the first does.
    if len(parts) == 2 and parts[1] in ("text", "optional"):
        return roles[0]
    return roles[-1] if all(roles) else ""


def mentions_a_list(text: str) -> bool:
    return bool(_LIST_WORDS.search(text))


def is_plainly_title(text: str) -> bool:
    """Whether it could be no entry, as "Animals:" and "Week 3 spelling words" could not."""
    if text.endswith(":") or text.lower().startswith("title:"):
        return True
    only_list_words = not _FILLER_WORDS.sub("", _LIST_WORDS.sub("", text))
    return " " in text and mentions_a_list(text) and only_list_words


def stands_apart(rest: Sequence[Line]) -> bool:
    """Whether a gap comes before these lines, which are not themselves spaced out."""
    gaps = sum(line.after_gap for line in rest[1:])
    return len(rest) > 1 and rest[0].after_gap and 4 * gaps < len(rest) - 1


def differs_in_case(text: str, others: Sequence[str]) -> bool:
    """Whether the others are all in capitals, or all in lower case, and the text is not."""
    return bool(others) and any(
        all(map(in_case, others)) and not in_case(text) for in_case in (str.isupper, str.islower)
    )


def heading_note(line: Line) -> str:
    return f'Line {line.number}, "{excerpt(line.text)}", was taken as a heading.'
