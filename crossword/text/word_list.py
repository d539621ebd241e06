"""Reading a word list, bare or scored, a batch of entries at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from crossword.core.errors import PuzzleError
from crossword.core.limits import MAX_FILE_BYTES, MAX_LIST_ENTRIES, check_bytes
from crossword.text.fields import (
    DELIMITERS,
    QUOTED,
    Line,
    check_text,
    content_lines,
    excerpt,
    has_letter,
    is_comment,
    unquote,
    without_bullet,
    without_quoted,
)
from crossword.text.headings import heading_note
from crossword.text.list_layout import NUMBER, Item, Layout, read_layout
from crossword.text.tidy import tidy

_SAMPLE_LINES = 60  # the layout is judged from these
_SAMPLE_WIDTH = 2_000  # and from this much of each
_CHUNK = 16_000  # characters in a batch: a few milliseconds' work when they are untidy
_BATCH = 2_000  # entries in a batch, where they are all on one line

# Lines that need no thought, by their number of fields: WORD, WORD;50 and WORD;50;c.
_CLEAN = {
    1: re.compile(r"(?:[^\W_]{1,100}+\n)++"),
    2: re.compile(r"(?:[^\W_]{1,100}+[;,\t][0-9]{1,3}\n)++"),
    3: re.compile(r"(?:[^\W_]{1,100}+;[0-9]{1,3};[a-z]\n)++"),
}
_SCORED_ITEM = re.compile(rf"([^\s;,|:=][^\t;,|:=]{{0,99}}?)[ \t;,:=]++({NUMBER})(?:[\s;,|]++|$)")


@dataclass
class Batch:
    """Entries as columns. A score or kind is "" where a line has none."""

    progress: float = 1.0
    words: list[str] = field(default_factory=list)
    scores: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    sources: list[tuple[int, str]] = field(default_factory=list)  # each entry's line and its text
    is_clean: bool = False  # only letters and digits, and whole scores; then it has no sources
    notes: list[str] = field(default_factory=list)  # what was skipped, to tell the person

    def add(self, item: Item, line: int, text: str) -> None:
        self.words.append(item[0])
        self.scores.append(item[1])
        self.kinds.append(item[2])
        self.sources.append((line, text))


def batches(text: str) -> Iterator[Batch]:
    """The entries of a list, in order."""
    check_bytes(len(text), MAX_FILE_BYTES, "The list")
    text = tidy(text)
    check_text(text)
    if text.count("\n") > 2 * MAX_LIST_ENTRIES + _SAMPLE_LINES:  # even if it is double-spaced
        raise _too_long()
    count = 0
    for batch in _batches(text):
        count += len(batch.words)
        if count > MAX_LIST_ENTRIES:
            raise _too_long()
        yield batch


def _too_long() -> PuzzleError:
    return PuzzleError(f"The list is longer than the limit of {MAX_LIST_ENTRIES:,} entries.")


def _batches(text: str) -> Iterator[Batch]:
    lines = list(islice(content_lines(text), _SAMPLE_LINES))
    if not lines:
        return
    skipped, layout = read_layout([replace(line, text=line.text[:_SAMPLE_WIDTH]) for line in lines])
    yield Batch(0.0, notes=[heading_note(line) for line in lines[:skipped]])
    if len(lines) == skipped + 1 and not layout.columns:
        yield from _one_line(lines[-1], layout)
    elif skipped:
        yield from _many_lines(text, lines[skipped].start, lines[skipped].number, layout)
    else:
        yield from _many_lines(text, 0, 1, layout)


def _many_lines(text: str, start: int, number: int, layout: Layout) -> Iterator[Batch]:
    in_usual_order = layout.columns == ("word", "score", "kind")[: len(layout.columns)]
    while start < len(text):
        end = text.find("\n", start + _CHUNK) + 1 or len(text)
        chunk = text[start:end]
        batch = _clean_batch(chunk) if in_usual_order and not layout.numbered else None
        batch = batch or _careful_batch(chunk, number, layout)
        batch.progress = end / len(text)
        yield batch
        start, number = end, number + chunk.count("\n")


def _clean_batch(chunk: str) -> Batch | None:
    """The fast path, which reads a run of clean lines without a step of Python for each."""
    chunk = chunk.rstrip("\n") + "\n"
    for width, pattern in _CLEAN.items():
        if pattern.fullmatch(chunk):
            fields = chunk.replace(";", " ").replace(",", " ").split()
            blank = [""] * (len(fields) // width)
            words, scores, kinds = (fields[at::width] if at < width else blank for at in range(3))
            return Batch(words=words, scores=scores, kinds=kinds, is_clean=True)
    return None


def _careful_batch(chunk: str, first: int, layout: Layout) -> Batch:
    batch = Batch()
    for number, line in enumerate(chunk.split("\n"), first):
        if line.strip(DELIMITERS + ' "-=_*[]{}') and not is_comment(line):
            for item in layout.items(line):
                batch.add(item, number, line)
    return batch


def _one_line(line: Line, layout: Layout) -> Iterator[Batch]:
    items = _items_of_line(without_bullet(line.text).strip("[]{} "), layout)
    while some := list(islice(items, _BATCH)):
        batch = Batch()
        for item in some:
            batch.add(item, line.number, " ".join(item).strip())
        yield batch


def _items_of_line(text: str, layout: Layout) -> Iterator[Item]:
    first = _SCORED_ITEM.match(text)
    if first and _SCORED_ITEM.match(text, first.end()):
        return _scored_items(text)
    if layout.scored and len(text) < _SAMPLE_WIDTH and len(layout.fields(text)) <= 3:
        return iter(layout.items(text))
    label, colon, rest = text.partition(": ")
    if colon and not any(mark in label for mark in DELIMITERS):  # "Animals: cat, dog"
        text = rest
    bare = without_quoted(text).strip(DELIMITERS + " ")
    marks = DELIMITERS if any(mark in bare for mark in DELIMITERS) else DELIMITERS + " "
    fields = re.finditer(rf"{QUOTED}|[^\s{marks}][^{marks}]*+", text)
    words = (unquote(without_bullet(match[0])) for match in fields)
    return ((word, "", "") for word in words if has_letter(word))


def _scored_items(text: str) -> Iterator[Item]:
    """Words that alternate with scores."""
    position = 0
    while match := _SCORED_ITEM.match(text, position):
        yield unquote(match[1]), match[2], ""
        position = match.end()
    if position < len(text):
        raise PuzzleError(
            f'The words and scores stop alternating at "{excerpt(text[position:])}". '
            "Put each word and its score on a line of their own."
        )
