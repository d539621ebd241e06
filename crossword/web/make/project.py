"""A project: a list of words on its way to being a puzzle, and its document."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.fields import checked, damaged, field, items
from crossword.core.record import Record

if TYPE_CHECKING:
    from crossword.core.fields import Json

PROJECT = "project"  # the document's kind
WORDS, PUZZLE, SEND = range(3)  # the steps
FULL, ONLY_MINE, SEARCH = SHAPES = ("full", "mine", "search")
DIRECTIONS = ("across", "down", "diagonal", "backwards")  # of a word search

# What the maker may type or choose, with the value that it has until they do.
DETAILS: Json = {
    "title": "", "recipient": "", "sender": "", "greeting": "", "closing": "", "design": "",
    "message": "", "occasion": "", "word_bank": False,
}  # fmt: skip
OPTIONS: Json = {
    "audience": "family", "british": False, "size": 0, "style": "", "theme": False,
    "drop_accents": False, "search_size": 0, "directions": "across down diagonal",
}  # fmt: skip
OPTIONS_OF = {
    FULL: ("audience", "british", "size", "style", "theme", "drop_accents"),
    ONLY_MINE: ("audience", "british", "drop_accents"),
    SEARCH: ("search_size", "directions", "drop_accents"),
}


class WordRow(Record):
    """Plain text, just as it was typed."""

    def __init__(self, answer: str = "", clue: str = "") -> None:
        self.answer = answer
        self.clue = clue


class Recipe(Record):
    """All that decides a grid. Clues are no part of it, so correcting one never changes a grid."""

    def __init__(self, shape: str, options: Json, answers: list[str], message: str) -> None:
        self.shape = shape
        self.options = options
        self.answers = answers
        self.message = message


class Version(Record):
    """A puzzle that was made from a recipe."""

    def __init__(
        self,
        recipe: Recipe,
        document: Json,
        entries: list[str],  # for each answer: its letters in the grid, or "" if it was left out
        remarks: list[str],  # for each answer: the clue to suggest, or why it was left out
        number: int = 0,  # counts up as they are made
    ) -> None:
        self.recipe = recipe
        self.document = document
        self.entries = entries
        self.remarks = remarks
        self.number = number


class Project(Record):
    def __init__(
        self,
        rows: tuple[WordRow, ...],
        shape: str,
        options: Json,
        details: Json,
        written: dict[str, str],  # the maker's clues for entries that are not on the list
        rejected: tuple[str, ...],  # entries that were swapped out, and so stay out of later grids
        versions: tuple[Version, ...],  # the one that was shown last comes first
        unread: Json,  # a list's text and choices, until the reader has made rows of them
        step: int,
        shared: str,  # a digest of the puzzle as it was last shared
    ) -> None:
        self.rows = rows
        self.shape = shape
        self.options = options
        self.details = details
        self.written = written
        self.rejected = rejected
        self.versions = versions
        self.unread = unread
        self.step = step
        self.shared = shared


def write_project(project: Project) -> Json:
    return {
        "kind": PROJECT,
        "rows": [[row.answer, row.clue] for row in project.rows],
        "shape": project.shape,
        "options": project.options,
        "details": project.details,
        "written": project.written,
        "rejected": list(project.rejected),
        "versions": [
            dict(version.__dict__, recipe=dict(version.recipe.__dict__))
            for version in project.versions
        ],
        "unread": project.unread,
    }


def read_project(document: Json, progress: Json) -> Project:
    written: Json = field(document, "written", {})
    return Project(
        tuple([_read_row(row) for row in items(document, "rows", list)]),
        _read_shape(document),
        _with_defaults(field(document, "options", {}), OPTIONS),
        _with_defaults(field(document, "details", {}), DETAILS),
        {entry: checked(clue, str, "written") for entry, clue in written.items()},
        tuple(items(document, "rejected", str)),
        tuple([_read_version(data) for data in items(document, "versions", dict)]),
        field(document, "unread", {}),
        max(WORDS, min(field(progress, "step", WORDS), SEND)),
        field(progress, "shared", ""),
    )


def _read_row(row: list[object]) -> WordRow:
    if len(row) != 2:
        raise damaged("rows")
    return WordRow(checked(row[0], str, "rows"), checked(row[1], str, "rows"))


def _read_shape(data: Json) -> str:
    shape = field(data, "shape", FULL)
    if shape not in SHAPES:
        raise damaged("shape")
    return shape


def _with_defaults(values: Json, defaults: Json) -> Json:
    return {name: field(values, name, default) for name, default in defaults.items()}


def _read_version(data: Json) -> Version:
    made_from: Json = field(data, "recipe", {})
    shape, answers = _read_shape(made_from), items(made_from, "answers", str)
    options = _with_defaults(
        field(made_from, "options", {}), {name: OPTIONS[name] for name in OPTIONS_OF[shape]}
    )
    entries, remarks = items(data, "entries", str), items(data, "remarks", str)
    if not len(answers) == len(entries) == len(remarks):
        raise damaged("versions")
    recipe = Recipe(shape, options, answers, field(made_from, "message", ""))
    return Version(recipe, field(data, "document", {}), entries, remarks, field(data, "number", 0))
