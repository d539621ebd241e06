"""Requests that make a puzzle from a list, and change it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.web.engine.messages import Message, Reply, Request

if TYPE_CHECKING:
    from collections.abc import Sequence

    from crossword.core.fields import Json


class AnswerPreview(Message):
    """What one row will become."""

    spelling: str  # "nineteen sixty-seven" for 1967, "Zoe" for Zoë
    entry: str  # NINETEENSIXTYSEVEN
    is_spelled_out: bool  # whether words have taken the place of a number or a sign
    slots: int  # more than one if it is longer than a row, and none if it has a problem
    problem: str  # why it cannot go in, or ""
    suggestion: str  # the clue that it gets if the row has none, or "" if none is known


class Composed(Message):
    document: Json  # a whole, clued puzzle
    entries: list[str]  # for each row, its letters in the grid, or "" if it was left out
    remarks: list[str]  # for each row, a clue to suggest, or why it was left out


class Composing(Request[Reply]):
    """The options that these requests share. `tasks.specification.ComposeOptions` explains them."""

    seed: int = 0
    size: int | None = None
    style: str | None = None
    theme: bool = False
    accents: bool = True
    message: str = ""
    audience: str = "family"
    british: bool = False
    rejected: Sequence[str] = ()
    timeout: int = 20


class PreviewAnswers(Composing["list[AnswerPreview]"]):
    rows: list[tuple[str, str]]


class MakeCrossword(Composing[Composed]):
    """Each partial result is a `Composed` too, and better than the last."""

    rows: list[tuple[str, str]]
    start: Json | None = None  # an earlier result to improve on


class ReviseCrossword(Composing[Composed]):
    """Brings a puzzle in line with its rows and message, and changes as little as it can."""

    document: Json
    rows: list[tuple[str, str]]


class SwapEntry(Composing["Json"]):
    """Answered with the document, refilled without one entry."""

    document: Json
    clue: int  # its place among the puzzle's clues


class AnotherClue(Composing["Json"]):
    """Answered with the document, with the next suggestion for one clue."""

    document: Json
    clue: int


class Prepare(Composing[None]):
    """Reads the words and clues now, so that the first puzzle does not wait for them."""


class HideWords(Request[Composed]):
    """A word search."""

    words: list[str]
    seed: int
    size: int | None
    directions: list[str]
    accents: bool


class TopicCard(Message):
    name: str
    group: str
    emoji: str
    is_english: bool
    rows: list[tuple[str, str]]  # a clue starts with its picture, if it has one


class FindTopics(Request["list[TopicCard]"]):
    """The best matches first, or every topic for an empty query. Each has its first few rows."""

    query: str


class OpenTopic(Request[TopicCard]):
    name: str
