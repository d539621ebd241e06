"""Reading answers with their clues, a pair a line."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_PUZZLE_BYTES, MAX_PUZZLE_WORDS, check_bytes
from crossword.text import headings
from crossword.text.fields import (
    DELIMITERS,
    IN_WORD,
    QUOTED,
    Line,
    check_text,
    content_lines,
    excerpt,
    has_letter,
    split_fields,
    unquote,
    without_bullet,
)
from crossword.text.separators import SEPARATOR, Cut, cut_lines, leading_separator
from crossword.text.tidy import tidy

Pair = tuple[str, str]

_CSV_FIELD = re.compile(r'(?:^|(?<=[,;\t]))"(?:[^"]|"")*+"(?=[,;\t]| *+$)', re.MULTILINE)
_ENUMERATION = re.compile(rf"^([{IN_WORD} '’-]++)\(\d++(?:[,-] ?\d++)*+\)")  # ICE CREAM (3,5)
_ROW_NUMBER = re.compile(r"\d{1,4}[\t;,| ] *+(?=\S)")


@dataclass(frozen=True)
class PairList:
    pairs: list[Pair]
    notes: list[str]  # a sentence for each line that was taken as a heading


def read_pair_list(text: str) -> PairList:
    """The pairs of `lists.read_pairs`, with what was skipped."""
    check_bytes(len(text), MAX_PUZZLE_BYTES, "The list")
    text = _CSV_FIELD.sub(_on_one_line, tidy(text))
    check_text(text)
    lines = list(islice(content_lines(text), MAX_PUZZLE_WORDS + headings.MAX_HEADING_LINES + 1))
    skipped, pairs = _under_header(lines) or _without_header(lines)
    if len(pairs) > MAX_PUZZLE_WORDS:
        raise PuzzleError(f"The list is longer than the limit of {MAX_PUZZLE_WORDS} answers.")
    return PairList(
        [(" ".join(answer.split()), " ".join(clue.split())) for answer, clue in pairs],
        [headings.heading_note(line) for line in lines[:skipped]],
    )


def _on_one_line(field: re.Match[str]) -> str:
    return field[0].replace("\n", " ").replace("\t", " ")


def _under_header(lines: Sequence[Line]) -> tuple[int, list[Pair]] | None:
    """The pairs of a table whose header names an answer column and a clue column."""
    for at, line in enumerate(lines[: headings.MAX_HEADING_LINES]):
        delimiter = next((mark for mark in DELIMITERS if mark in line.text.strip()), "")
        names = split_fields(line.text, delimiter) if delimiter else SEPARATOR.split(line.text)
        roles = [headings.column_role(name) for name in names]
        if headings.WORD not in roles or headings.CLUE not in roles:
            continue
        rest = lines[at + 1 :]
        if sum(map(bool, names)) > 2:
            return at + 1, [_table_row(row, delimiter or ",", roles) for row in rest]
        clue_first = roles.index(headings.CLUE) < roles.index(headings.WORD)
        return at + 1, _pairs(cut_lines(_trimmed(rest), clue_first=clue_first))
    return None


def _table_row(line: Line, delimiter: str, roles: list[str]) -> Pair:
    fields = split_fields(line.text, delimiter)
    if any(fields[len(roles) :]):
        raise PuzzleError(
            f"Line {line.number} has {len(fields)} columns, but the header has {len(roles)}. "
            f"Put quotes round a clue that holds {delimiter!r}."
        )
    fields += [""] * len(roles)
    return _checked(fields[roles.index(headings.WORD)], line), fields[roles.index(headings.CLUE)]


def _without_header(lines: Sequence[Line]) -> tuple[int, list[Pair]]:
    skipped = _count_titles([_trim(line) for line in lines])
    rest = _trimmed(lines[skipped:])
    if len(rest) == 1:
        rest = _several_on(rest[0])
    pairs = _pairs(cut_lines(rest, clue_first=_has_clues_first(rest)))
    is_alone = len(rest) > 2 and not skipped and not leading_separator(rest[0].text)
    if is_alone and not pairs[0][1] and all(clue for _, clue in pairs[1:]):
        raise PuzzleError(
            f'Line {rest[0].number}, "{excerpt(rest[0].text)}", could be a title or an answer. '
            "End it with a colon if it is a title, or give it a clue."
        )
    return skipped, pairs


def _trim(line: Line) -> Line:
    """Without a bullet, the answer's length, or a spreadsheet's blank outer columns."""
    text = without_bullet(line.text.strip("\t| ").lstrip(",; "))
    return replace(line, text=_ENUMERATION.sub(r"\1", text).rstrip(DELIMITERS + " "))


def _trimmed(lines: Sequence[Line]) -> list[Line]:
    """Also without row numbers or enclosing quotes, when every line has them."""
    has_margin = all(line.text[0] in DELIMITERS for line in lines)
    for line in lines:
        if line.text[0] in ",;" and not has_margin:
            raise _no_answer(line)
    lines = [_keep_blank_clue(_trim(line), line) for line in lines]
    inners = [unquote(line.text.rstrip("\t")) for line in lines]
    if all(line.text[:1] == '"' != inner[:1] for line, inner in zip(lines, inners)) and all(
        map(leading_separator, inners)
    ):
        lines = [replace(line, text=inner) for line, inner in zip(lines, inners)]
    rests = [line.text[match.end() :] for line in lines if (match := _ROW_NUMBER.match(line.text))]
    if len(rests) == len(lines) > 1 and all(map(leading_separator, rests)):
        return [replace(line, text=rest) for line, rest in zip(lines, rests)]
    return lines


def _keep_blank_clue(trimmed: Line, line: Line) -> Line:
    is_cut_off = line.text[-1] in DELIMITERS and not leading_separator(trimmed.text)
    return replace(trimmed, text=trimmed.text + "\t") if is_cut_off else trimmed


def _count_titles(lines: Sequence[Line]) -> int:
    for at, line in enumerate(lines[:-1][: headings.MAX_HEADING_LINES]):
        if not _is_title(line, lines[at + 1 :]):
            return at
    return max(min(len(lines) - 1, headings.MAX_HEADING_LINES), 0)


def _is_title(line: Line, rest: Sequence[Line]) -> bool:
    text, separator = unquote(line.text), leading_separator(line.text)
    if headings.is_plainly_title(text):
        return True
    usual, uses = Counter(leading_separator(other.text) for other in rest).most_common(1)[0]
    if not usual or separator == usual or 2 * uses <= len(rest):
        return False
    if headings.stands_apart(rest):
        return True
    if separator:
        return headings.mentions_a_list(SEPARATOR.split(text)[0])
    answers = [SEPARATOR.split(other.text)[0] for other in rest if leading_separator(other.text)]
    is_odd = headings.differs_in_case(text, answers) and not text.split()[0].isupper()
    return (
        is_odd
        or headings.mentions_a_list(text)
        or (" " in text and not _starts_alike(text, answers))
    )


def _starts_alike(text: str, answers: Sequence[str]) -> bool:
    """Whether its first word is in the case of the answers, so that it may be a mistyped pair."""
    first = text.split()[0]
    return any(
        in_case(first) and all(map(in_case, answers)) for in_case in (str.isupper, str.islower)
    )


def _several_on(line: Line) -> list[Line]:
    """The pairs of a list typed on one line, as in "cat: pet; dog: barker"."""
    separator = leading_separator(line.text)
    for mark in (";", "|", "\t", " / ", ","):
        parts = [part.strip() for part in line.text.split(mark, MAX_PUZZLE_WORDS)]
        if len(parts) > 1 and all(leading_separator(part) == separator != "" for part in parts):
            return [replace(line, text=part) for part in parts]
    parts = [part.strip() for part in SEPARATOR.split(re.sub(QUOTED, "x y", line.text))]
    all_single = len(parts) > 2 and not any(" " in part for part in parts)
    more_answers = parts[0].isupper() and any(
        part.split()[-1].isupper() for part in parts[1:-1] if part
    )
    if all_single or more_answers:
        raise PuzzleError(
            f"Line {line.number} seems to hold several answers. Put each answer and its clue on a "
            "line of their own, and quotes round a clue that looks like a list."
        )
    return [line]


def _has_clues_first(lines: Sequence[Line]) -> bool:
    """Whether each line ends in one word, in capitals or after a much longer first part."""
    rows = [[unquote(part) for part in SEPARATOR.split(line.text)] for line in lines]
    if len(rows) < 2 or any(len(row) < 2 for row in rows):
        return False
    phrases = sum(" " in " ".join(row[:-1]).strip() for row in rows)
    sentences = sum(row[0].count(" ") >= 2 for row in rows)
    in_capitals = all(row[-1].isupper() and not row[0].isupper() for row in rows)
    single_words = all(" " not in row[-1] and not row[0].isupper() for row in rows)
    mostly_phrases = 2 * phrases > len(rows)
    if (in_capitals and mostly_phrases) or (single_words and 2 * sentences > len(rows)):
        return True
    if single_words and mostly_phrases and sentences:
        raise PuzzleError(
            f"From line {lines[0].number} on, either column could hold the answers. "
            'Add a first line that names them, such as "answer, clue" or "clue, answer".'
        )
    return False


def _pairs(cuts: Sequence[Cut]) -> list[Pair]:
    # Quotes round one clue among others are part of it, unless a spreadsheet put them there.
    all_quoted = len(cuts) > 1 and all(unquote(cut.clue) != cut.clue for cut in cuts)
    pairs = []
    for cut in cuts:
        answer = unquote(cut.answer)
        strip = all_quoted or cut.is_csv or answer != cut.answer
        pairs.append((_checked(answer, cut.line), unquote(cut.clue) if strip else cut.clue))
    return pairs


def _checked(answer: str, line: Line) -> str:
    if not has_letter(answer):
        raise _no_answer(line)
    return answer


def _no_answer(line: Line) -> PuzzleError:
    return PuzzleError(
        f'Line {line.number}, "{excerpt(line.text)}", has no answer. Add one before its clue.'
    )
