"""How a word list is laid out, judged from its first lines, and how to read a line of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from crossword.core.errors import PuzzleError
from crossword.text import headings
from crossword.text.fields import (
    DELIMITERS,
    Line,
    excerpt,
    split_fields,
    unquote,
    without_bullet,
    without_quoted,
)

NUMBER = r"[-+−]?(?:\d{1,12}(?:[.,]\d{0,20})?|\.\d{1,20})(?:[eE][-+]?\d{1,2})?"
_IS_NUMBER = re.compile(NUMBER).fullmatch
_SPACED_SCORE = re.compile(rf"[ :=]({NUMBER})$")
_QUOTED_SCORED_LINE = re.compile(rf'"[^"]*[;,\t] ?{NUMBER}"').fullmatch
_CLUE_MARK = re.compile(r": | [-=] |[–—]")
# In words. A list is wrapped text or prose if all its lines are long, or half are very long.
_LONG_PHRASE, _VERY_LONG_PHRASE = 4, 7
_SORTED_ENOUGH = 8  # this many words are not in alphabetical order by chance

Item = tuple[str, str, str]  # a word as spelled, its score and its kind, each "" if not given


@dataclass(frozen=True)
class Layout:
    columns: tuple[str, ...] = ()  # each column's role, where a header row names them
    scored: bool = False
    numbered: bool = False  # a number before each word counts the lines, and is no score
    first_only: bool = False  # what follows a word is its clue, not more words
    has_clue_marks: bool = False  # a colon or dash comes between each word and its clue
    commas_split: bool = False  # a comma and a space part two words, and are not in a phrase
    gaps_split: bool = False  # two spaces part two words

    def items(self, line: str) -> list[Item]:
        if self.has_clue_marks:
            line = _CLUE_MARK.split(without_bullet(line.strip()), maxsplit=1)[0]
        fields = self.fields(line)
        if self.columns:
            named = dict(reversed(list(zip(self.columns, fields))))
            word, score = named.get(headings.WORD, ""), named.get(headings.SCORE, "")
            return [(word, score, named.get(headings.KIND, ""))]
        fields = [field for field in fields if field] or [""]
        if self.numbered and len(fields) > 1 and fields[0].isdigit():
            del fields[0]
        if self.scored and len(fields) == 1:
            fields = _split_spaced_score(fields[0])
        if len(fields) > 1 and is_number(fields[0]) and not is_number(fields[1]):
            return [(fields[1], fields[0], "")]
        if len(fields) > 1 and (self.scored or is_number(fields[1])):
            return _scored_items(fields, line)
        return [(field, "", "") for field in (fields[:1] if self.first_only else fields)]

    def fields(self, line: str) -> list[str]:
        line = without_bullet(line.strip(" []{}"))
        if _QUOTED_SCORED_LINE(line):  # a whole line in a sheet's one cell
            line = line[1:-1]
        bare = without_quoted(line)
        inner = bare if self.columns else bare.strip(DELIMITERS + " ")
        for delimiter in DELIMITERS:
            if delimiter in inner and (delimiter != "," or self._splits_at_commas(inner)):
                return split_fields(line, delimiter)
        if self.gaps_split and "  " in inner:
            return [unquote(field) for field in line.split("  ")]
        return [unquote(line.strip(DELIMITERS + " "))]

    def _splits_at_commas(self, line: str) -> bool:
        if self.scored and not self.columns and re.search(r"[ :=]\d+,\d+$", line):
            return False  # a decimal comma
        is_phrase = line.count(",") == line.count(", ") == 1 and not is_number(
            line.rpartition(" ")[2]
        )
        return self.commas_split or not is_phrase


_ANY_FIELDS = Layout(commas_split=True)
_ANY_COLUMNS = Layout((headings.WORD,), commas_split=True)  # blank outer fields count too


def is_number(field: str) -> bool:
    return bool(_IS_NUMBER(field))


def _scored_items(fields: list[str], line: str) -> list[Item]:
    """A word and its score, then its kind, a remark, or more words with their scores."""
    if len(fields) > 3 and len(fields) % 2 == 0:
        words, scores = fields[0::2], fields[1::2]
        if all(map(is_number, scores)) and not any(map(is_number, words)):
            return [(word, score, "") for word, score in zip(words, scores)]
    word, score, kind = [*fields, ""][:3]
    if score == "0" and kind.isdigit() and line.rstrip().endswith(f",0,{kind}"):
        return [(word, f"0,{kind}", "")]  # a decimal comma that nobody quoted
    return [(word, score.partition(" #")[0].rstrip(), kind)]


def _split_spaced_score(field: str) -> list[str]:
    match = _SPACED_SCORE.search(field)
    if match:
        return [unquote(field[: match.start()].rstrip(" :=-–")), match[1]]
    return ["", field] if is_number(field) else [field]


def read_layout(lines: Sequence[Line]) -> tuple[int, Layout]:
    """How many of a list's first lines are its heading, and the layout of the rest."""
    for at, line in enumerate(lines[:-1][: headings.MAX_HEADING_LINES]):
        if columns := _header(line, lines[at + 1 :]):
            return at + 1, Layout(columns, headings.SCORE in columns, commas_split=True)
    count = _count_titles(lines)
    layout = _layout_of(lines[count:])
    _check_phrases(lines[count:], layout)
    return count, layout


def _header(line: Line, rest: Sequence[Line]) -> tuple[str, ...]:
    names = _ANY_COLUMNS.fields(line.text)
    roles = [headings.column_role(name) for name in names]
    if headings.WORD not in roles or sum(map(bool, names)) < 2 or any(map(is_number, names)):
        return ()
    # "word, sword, lord" is no header, but "word, score" and "word, level" above numbers are.
    below = _ANY_COLUMNS.fields(rest[0].text)
    numeric = [at for at, field in enumerate(below[: len(roles)]) if is_number(field)]
    if not numeric and set(roles) <= {headings.WORD, ""}:
        return ()
    unnamed = [at for at in numeric if names[at] and not roles[at]]
    if unnamed and headings.SCORE not in roles:
        roles[unnamed[-1]] = headings.SCORE
    return tuple(roles)


def _count_titles(lines: Sequence[Line]) -> int:
    """A heading of several lines goes as a whole when a gap follows it."""
    count = 0
    for at, line in enumerate(lines[:-1][: headings.MAX_HEADING_LINES]):
        rest = lines[at + 1 :]
        is_block = at > 0 and count > 0 and headings.stands_apart(rest)
        if (at == count and _is_title(line, rest)) or (is_block and " " in line.text):
            count = at + 1
        elif at > count or " " not in line.text:
            break
    return count


def _is_title(line: Line, rest: Sequence[Line]) -> bool:
    text = unquote(line.text.strip(DELIMITERS + " "))
    if headings.is_plainly_title(text):
        return True
    layout = _layout_of(rest)
    items = layout.items(line.text)
    if is_number(items[0][1]) and not (" " in text and headings.mentions_a_list(text)):
        return False
    below = [item for other in rest for item in layout.items(other.text)]
    words = [word for word, _, _ in below]
    apart, odd_case = headings.stands_apart(rest), headings.differs_in_case(text, words)
    if headings.column_role(text) == headings.WORD or text.lower() == "wordlist":
        # It may as well be the list's first word, so something must set it off.
        keys = [word.lower() for word in words]
        misplaced = len(keys) >= _SORTED_ENOUGH and keys == sorted(keys) and text.lower() > keys[0]
        is_label = text.istitle() and text.endswith("s")
        above_rows = layout.scored or len(words) > len(rest)
        return apart or odd_case or misplaced or is_label or above_rows
    if layout.scored:
        is_header = all(headings.column_role(name) for name in items[0][:2])
        is_bare = len(_ANY_FIELDS.fields(text)) == 1
        is_named = " " in text and headings.mentions_a_list(text)
        if is_bare:
            return apart or odd_case or is_named
        odd_name = headings.differs_in_case(items[0][0], words)
        return is_header or (items[0][1].isalpha() and (odd_name or apart))
    return len(items) == 1 and _titles_bare_words(text, rest, words)


def _titles_bare_words(text: str, rest: Sequence[Line], words: Sequence[str]) -> bool:
    """Any line could be a phrase of the list, so a title must show two signs of being one."""
    apart, odd_case = headings.stands_apart(rest), headings.differs_in_case(text, words)
    if len(rest) == 1:  # above all the words on one line
        is_row = len(words) > 2 or rest[0].text.count(" ") > 2
        return is_row and (odd_case or headings.mentions_a_list(text))
    is_named = " " in text and headings.mentions_a_list(text)
    few_phrases = 4 * sum(" " in word for word in words) < len(words)
    return is_named + apart + (odd_case or (is_named and few_phrases and text[0].isupper())) > 1


def _layout_of(lines: Sequence[Line]) -> Layout:
    rows = [[field for field in _ANY_FIELDS.fields(line.text) if field] or [""] for line in lines]
    firsts = [row[0] for row in rows if len(row) > 1]
    numbered = len(rows) > 1 and any(
        firsts == [str(number) for number in range(first, first + len(rows))] for first in (0, 1)
    )
    rows = [row[numbered:] for row in rows]
    split = [row for row in rows if len(row) > 1]
    with_score = sum(is_number(row[0]) or is_number(row[1]) for row in split)
    spaced = sum(len(row) == 1 and bool(_SPACED_SCORE.search(row[0])) for row in rows)
    commas = [without_quoted(line.text).count(",") for line in lines]
    with_commas = sum(map(bool, commas))
    scored = (with_score > 0 and 2 * with_score >= len(split)) or 2 * spaced > len(rows)
    marked = sum(bool(_CLUE_MARK.search(row[0])) for row in rows)
    return Layout(
        scored=scored,
        numbered=numbered,
        first_only=len(rows) > 1 and 2 * sum(map(_is_word_and_clue, split)) > len(rows),
        has_clue_marks=not scored and marked > 1 and 4 * marked >= 3 * len(rows),
        commas_split=2 * with_commas + (max(commas, default=0) > 1) > len(lines),
        gaps_split=2 * sum("  " in line.text for line in lines) > len(lines),
    )


def _is_word_and_clue(row: Sequence[str]) -> bool:
    return row[1].count(" ") > row[0].count(" ")


def _check_phrases(lines: Sequence[Line], layout: Layout) -> None:
    if len(lines) < 2 or layout.scored:
        return
    lengths = [
        0 if line.text[0] in '"“' else len(layout.items(line.text)[0][0].split()) for line in lines
    ]
    all_long = len(lines) > 2 and min(lengths[:-1]) >= _LONG_PHRASE
    if all_long or 2 * sum(length >= _VERY_LONG_PHRASE for length in lengths) >= len(lines):
        line = lines[lengths.index(max(lengths))]
        raise PuzzleError(
            f'Line {line.number}, "{excerpt(line.text)}", could be one phrase or many words. '
            "Put commas between words, or quotes round a long phrase."
        )
