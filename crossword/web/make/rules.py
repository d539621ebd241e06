"""How a project changes, and which of its versions still fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.errors import PuzzleError
from crossword.core.fields import dumps
from crossword.core.limits import MAX_PUZZLE_WORDS
from crossword.core.record import with_items
from crossword.web.make.project import (
    FULL,
    OPTIONS_OF,
    SEARCH,
    WORDS,
    Project,
    Recipe,
    Version,
    WordRow,
    read_project,
    write_project,
)
from crossword.web.store.rules import Rules
from crossword.web.store.saves import Save, identify

if TYPE_CHECKING:
    from collections.abc import Sequence

    from crossword.core.fields import Json

MOST_VERSIONS = 10
SHARED = ", shared"  # ends the status of a project that has gone out
_NAMING_ANSWERS = 3
_WORK = ("rows", "shape", "options", "details", "written", "rejected", "versions", "unread")


class ProjectRules(Rules[Project]):
    def start(self, document: Json, progress: Json) -> Project:
        return read_project(document, progress)

    def snapshot(self, state: Project, seconds: int) -> Save:
        answers, version = answers_of(state), fitting(state)
        document = write_project(state)
        # For the row on the home page.
        document["title"] = title_of(state) or ", ".join(answers[:_NAMING_ANSWERS]) or "New puzzle"
        if version and "grid" in version.document:
            document.update({name: version.document[name] for name in ("width", "grid")})
        status = counted(len(answers))
        if state.shared:
            status += ", changed since it was shared" if is_changed_since_shared(state) else SHARED
        progress = {"step": state.step, "shared": state.shared}
        return Save(document, progress, status, 100 if state.shared else 50)

    def is_step(self, before: Project, after: Project) -> bool:
        return any(getattr(before, part) is not getattr(after, part) for part in _WORK)

    def needs_saving(self, before: Project, after: Project) -> bool:
        return before is not after

    def keep_place(self, ours: Project, theirs: Project) -> Project:
        return theirs.replace(step=ours.step if answers_of(theirs) else WORDS)


def counted(words: int) -> str:
    return "1 word" if words == 1 else f"{words} words"


def tidy(text: str) -> str:
    return " ".join(text.split())


def listed(project: Project) -> list[int]:
    """The places of the rows that have an answer."""
    return [place for place, row in enumerate(project.rows) if row.answer.strip()]


def answers_of(project: Project) -> list[str]:
    return [tidy(row.answer) for row in project.rows if row.answer.strip()]


def pairs_of(project: Project) -> list[tuple[str, str]]:
    return [(tidy(row.answer), tidy(row.clue)) for row in project.rows if row.answer.strip()]


def title_of(project: Project) -> str:
    return tidy(project.details["title"]) or default_title(project)


def default_title(project: Project) -> str:
    recipient = tidy(project.details["recipient"])
    return f"For {recipient}" if recipient else ""


def with_detail(project: Project, name: str, value: object) -> Project:
    return project.replace(details=dict(project.details, **{name: value}))


def with_row(project: Project, place: int, **changes: str) -> Project:
    """The place after the last row makes a new one."""
    if place == len(project.rows):
        return with_more(project, [WordRow(**changes)])
    row = project.rows[place].replace(**changes)
    return _with_rows(project, with_items(project.rows, {place: row}))


def without_row(project: Project, place: int) -> Project:
    return _with_rows(project, project.rows[:place] + project.rows[place + 1 :])


def with_row_moved(project: Project, place: int, new_place: int) -> Project:
    others = project.rows[:place] + project.rows[place + 1 :]
    return project.replace(rows=others[:new_place] + (project.rows[place],) + others[new_place:])


def does_order_matter(project: Project) -> bool:
    """A theme follows the list, and where a chosen grid cannot hold every word, the first win."""
    options = project.options
    return project.shape == FULL and bool(options["theme"] or options["size"] or options["style"])


def with_more(project: Project, rows: Sequence[WordRow]) -> Project:
    count = len(project.rows) + len(rows)
    if count > MAX_PUZZLE_WORDS:
        raise PuzzleError(
            f"That would make {count:,} words, but a puzzle holds at most {MAX_PUZZLE_WORDS}."
        )
    return project.replace(rows=project.rows + tuple(rows))


def with_list(project: Project, pairs: Sequence[tuple[str, str]]) -> Project:
    """A pasted or loaded list joins the rows. One that is pasted twice adds nothing."""
    rows = [row for row in project.rows if row.answer.strip() or row.clue.strip()]
    places = {tidy(row.answer).lower(): place for place, row in enumerate(rows)}
    new = []
    for answer, clue in pairs:
        place = places.get(tidy(answer).lower())
        if place is None:
            new.append(WordRow(answer, clue))
        elif clue and not rows[place].clue.strip():
            rows[place] = rows[place].replace(clue=clue)
        elif clue and clue != rows[place].clue:
            new.append(WordRow(answer, clue))  # shown as a repeat, so the maker picks the clue
    return with_more(project.replace(rows=tuple(rows)), new)


def without_rows(project: Project, rows: Sequence[WordRow]) -> Project:
    gone = {(row.answer, row.clue) for row in rows}
    kept = [row for row in project.rows if (row.answer, row.clue) not in gone]
    return _with_rows(project, tuple(kept))


def _with_rows(project: Project, rows: tuple[WordRow, ...]) -> Project:
    """A title goes with the last of the words that it was for."""
    changed = project.replace(rows=rows)
    if project.step != WORDS and not listed(changed):
        changed = changed.replace(step=WORDS)
    if project.details["title"]:
        titled = set(project.versions[0].recipe.answers if project.versions else ())
        before, after = set(answers_of(project)), set(answers_of(changed))
        if (before and not after) or (titled & before and not titled & after):
            return with_detail(changed, "title", "")
    return changed


def recipe_of(project: Project) -> Recipe:
    options = {name: project.options[name] for name in OPTIONS_OF[project.shape]}
    message = "" if project.shape == SEARCH else tidy(project.details["message"])
    return Recipe(project.shape, options, answers_of(project), message)


def fitting(project: Project) -> Version | None:
    """The only version that may be shown or sent."""
    recipe = recipe_of(project)
    return next((version for version in project.versions if version.recipe == recipe), None)


def as_shared(project: Project) -> Project:
    return project.replace(shared=_digest(project))


def is_changed_since_shared(project: Project) -> bool:
    return bool(project.shared) and project.shared != _digest(project)


def _digest(project: Project) -> str:
    version = fitting(project)
    parts = [dict(project.details, occasion=""), project.written, version and version.document]
    return identify({"rows": pairs_of(project), "parts": [dumps(part) for part in parts]})


def to_revise(project: Project) -> Version | None:
    """The version to change a little, where only the message or some of the words are new."""
    recipe = recipe_of(project)
    for version in project.versions:
        old = version.recipe
        if (old.shape, old.options) == (recipe.shape, recipe.options):
            kept = set(old.answers) & set(recipe.answers)
            return version if 2 * len(kept) >= len(recipe.answers) else None
    return None


def alternatives(project: Project) -> list[Version]:
    """The versions of this shape at these words, oldest first, whatever their options."""
    recipe = recipe_of(project)
    by_number = {
        version.number: version
        for version in project.versions
        if version.recipe.replace(options=recipe.options) == recipe
    }
    return [by_number[number] for number in sorted(by_number)]


def next_number(project: Project) -> int:
    return 1 + max([0] + [version.number for version in project.versions])


def with_version(project: Project, version: Version) -> Project:
    """It is the one to show, with its options. It takes the place of any that has its number."""
    others = [other for other in project.versions if other.number != version.number]
    return project.replace(
        versions=tuple(([version] + others)[:MOST_VERSIONS]),
        options=dict(project.options, **version.recipe.options),
    )
