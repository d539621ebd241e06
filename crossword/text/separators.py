"""Where a line parts into answer and clue, when either may hold commas, colons and hyphens."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from crossword.core.errors import PuzzleError
from crossword.text.fields import QUOTED, Line, excerpt, unquote

# A hyphen between letters, or a colon between digits, is part of a word.
SEPARATOR = re.compile(r"[\t;|,]|(?<!\d):|:(?!\d)|(?<= )-++|-{2,}+|-(?= )|[–—]|=>?")
_QUOTED_START = re.compile(QUOTED)
_QUOTED_END = re.compile(r'"[^"]*+"$')
_CAPITALS_THEN_CLUE = re.compile(r"[- ](?=[^ -]*[a-z]|A [a-z])")
_DASH = "-"


@dataclass(frozen=True)
class Cut:
    line: Line
    answer: str
    clue: str
    is_csv: bool = False  # parted as a spreadsheet does it, with no space after the delimiter


def leading_separator(text: str) -> str:
    """The kind of the line's first separator: the character, "-" for any dash, or ""."""
    return next(iter(_separators(text)), "")


def cut_lines(lines: Sequence[Line], *, clue_first: bool) -> list[Cut]:
    """Each line cut at its first separator, or at the one that the whole list plainly uses."""
    found = [_separators(line.text, last=clue_first) for line in lines]
    if not clue_first and _uses_bare_hyphens(lines, found):
        return [_cut_at_hyphen(line) for line in lines]
    has_tabs = 2 * sum("\t" in separators for separators in found) >= len(found)
    usual, tab = _usual(found), "\t" if has_tabs else ""  # a rare tab is a slip within a clue
    is_bare_list = not any(found) and any(" " not in line.text for line in lines)
    cuts = []
    for line, separators in zip(lines, found):
        if separators:
            match = separators.get(tab) or separators.get(usual) or next(iter(separators.values()))
            cuts.append(_cut_at(line, match, clue_first))
        else:
            cuts.append(Cut(line, line.text, "") if is_bare_list else _cut_unmarked(line))
    return cuts


def _separators(text: str, *, last: bool = False) -> dict[str, re.Match[str]]:
    """The separator of each kind that is nearest to the answer, nearest first."""
    if last:
        quoted = _QUOTED_END.search(text)
        matches = list(SEPARATOR.finditer(text, 0, quoted.start() if quoted else len(text)))[::-1]
    else:
        quoted = _QUOTED_START.match(text)
        matches = list(SEPARATOR.finditer(text, quoted.end() if quoted else 0))
    nearest: dict[str, re.Match[str]] = {}
    for match in matches:
        nearest.setdefault(_DASH if match[0][0] in "-–—" else match[0][0], match)
    return nearest


def _usual(found: Sequence[dict[str, re.Match[str]]]) -> str:
    """The separator that every line has and most lines lead with. A comma is too common to tell."""
    leads = Counter(next(iter(separators)) for separators in found if separators)
    comma_leads = leads.pop(",", 0)
    for kind, count in leads.most_common(1):
        everywhere = all(kind in separators for separators in found if separators)
        if everywhere and count >= comma_leads and 2 * count > leads.total():
            return kind
    return ""


def _cut_at(line: Line, match: re.Match[str], clue_first: bool) -> Cut:
    mark, before, after = match[0], line.text[: match.start()], line.text[match.end() :]
    is_csv = mark == "\t" or (mark in ",;" and not after.startswith(" "))
    if is_csv and not clue_first:
        after = _first_column(after.lstrip(mark + " "), mark)
    answer, clue = (after, before) if clue_first else (before, after)
    return Cut(line, answer.strip(), clue.strip(), is_csv)


def _first_column(text: str, delimiter: str) -> str:
    """A spreadsheet's further columns are no part of the clue. Unquoted commas are."""
    quoted = _QUOTED_START.match(text)
    rest = text[quoted.end() :] if quoted else ""
    if quoted and rest.startswith(delimiter) and not rest.startswith(delimiter + " "):
        return quoted[0]
    return text.partition("\t")[0] if delimiter == "\t" else text


def _uses_bare_hyphens(lines: Sequence[Line], found: Sequence[dict[str, re.Match[str]]]) -> bool:
    """Whether the list is written as "CAT-furry pet", and is not one of hyphenated answers."""
    heads = [SEPARATOR.split(line.text, maxsplit=1)[0] for line in lines]
    # One letter is no answer, so the first hyphen of X-RAY does not count.
    return len(lines) > 1 and not all(found) and all("-" in head[2:] for head in heads)


def _cut_at_hyphen(line: Line) -> Cut:
    head = SEPARATOR.split(line.text, maxsplit=1)[0]
    if head.count("-") == 1:
        answer, _, clue = line.text.partition("-")
        return Cut(line, answer.strip(), clue.strip())
    if cut := _cut_after_capitals(line):
        return cut
    raise PuzzleError(
        f'Line {line.number}, "{excerpt(line.text)}", has several hyphens that could end the '
        "answer. Put spaces round the one that does."
    )


def _cut_unmarked(line: Line) -> Cut:
    if " " not in line.text or unquote(line.text) != line.text:
        return Cut(line, line.text, "")
    if cut := _cut_after_capitals(line):
        return cut
    raise PuzzleError(
        f'Line {line.number}, "{excerpt(line.text)}", does not show where its answer ends. '
        "Put a tab, comma, colon, semicolon or dash between answer and clue."
    )


def _cut_after_capitals(line: Line) -> Cut | None:
    """An answer in capitals ends where the small letters begin: "X-RAY-Picture"."""
    match = _CAPITALS_THEN_CLUE.search(line.text)
    answer = line.text[: match.start()] if match else ""
    # After a space, a second word in capitals could as well begin the clue.
    if match and len(answer) > 1 and answer.isupper() and (match[0] == "-" or " " not in answer):
        return Cut(line, answer.strip(), line.text[match.end() :].strip())
    return None
