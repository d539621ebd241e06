"""Asks the word engine for a project's puzzle, and for changes to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.web.engine.job import Job
from crossword.web.make import finishing, messages, rules
from crossword.web.make.project import ONLY_MINE, SEARCH, Version
from crossword.web.ui import dom
from crossword.web.ui.notices import notify

if TYPE_CHECKING:
    from collections.abc import Callable

    from crossword.core.fields import Json
    from crossword.web.engine.messages import Request
    from crossword.web.make.finishing import GridWord
    from crossword.web.make.project import Project, Recipe
    from crossword.web.store.session import Session

_LONGER = 60  # seconds, at most, for Keep looking


class Maker:
    """`on_change` hears when work starts or ends."""

    def __init__(
        self, session: Session[Project], status: dom.Node, on_change: Callable[[], object]
    ) -> None:
        self._session, self._status, self._on_change = session, status, on_change
        self.job = Job(status, on_change, unasked=True, stop_label="Stop")
        self._recipe: Recipe | None = None  # of the job that is running, or has failed
        self._is_improving = False
        self._is_rough = False  # the last search was overtaken, so its grid is not worth keeping

    def ensure(self) -> None:
        """Make a puzzle that fits the project, unless there is one."""
        project = self._session.state
        if (
            self.job.is_running
            or project.unread
            or rules.fitting(project)
            or not rules.listed(project)
        ):
            return
        earlier = None if self._is_rough else rules.to_revise(project)
        if earlier is None or project.shape == SEARCH:
            self._make(_fresh(project), rules.next_number(project), is_step=False)
            return
        request = messages.ReviseCrossword(document=earlier.document, **_order(project))
        self._make(request, rules.next_number(project), is_step=False)

    def try_another(self) -> None:
        project = self._session.state
        self._make(_fresh(project), rules.next_number(project), is_step=True)

    def keep_looking(self, version: Version) -> None:
        project = self._session.state
        request = messages.MakeCrossword(start=version.document, timeout=_LONGER, **_order(project))
        self._make(request, rules.next_number(project), is_step=True, unless=version)

    def swap(self, version: Version, word: GridWord) -> None:
        rejected = self._session.state.rejected + (word.entry,)
        request = messages.SwapEntry(
            document=version.document,
            clue=word.number,
            rejected=list(rejected),
            **options_of(self._session.state),
        )
        self._change(version, request, lambda project: project.replace(rejected=rejected))

    def another_clue(self, version: Version, word: GridWord) -> None:
        request = messages.AnotherClue(
            document=version.document, clue=word.number, **options_of(self._session.state)
        )
        self._change(version, request, lambda project: finishing.with_clue(project, word, ""))

    def settle(self) -> None:
        """Keep the puzzle that is on show, so that it does not change under the maker's hands.

        A refusal of the last change to it goes too.
        """
        if self._recipe and rules.fitting(self._session.state):
            self.stop()

    def stop(self) -> None:
        self.job.cancel()
        self._recipe = None
        dom.fill(self._status)
        self._on_change()

    def drop_if_outdated(self) -> None:
        if self._recipe and self._recipe != rules.recipe_of(self._session.state):
            was_searching = self.job.is_running and self._is_improving
            has_grid = any(one.recipe == self._recipe for one in self._session.state.versions)
            self._is_rough = was_searching and has_grid
            self.stop()

    def _make(
        self,
        request: Request[messages.Composed],
        number: int,
        *,
        is_step: bool,
        unless: Version | None = None,
    ) -> None:
        """A puzzle that follows from an edit is undone with that edit, and is no step itself."""
        session, recipe = self._session, rules.recipe_of(self._session.state)
        last = unless

        def show(made: messages.Composed) -> None:
            nonlocal is_step, last
            if last is None or made.document != last.document:
                last = Version(recipe, made.document, made.entries, made.remarks, number)
                project = rules.with_version(session.state, last)
                (session.step if is_step else session.amend)(project)
                is_step = False

        def finish(made: messages.Composed) -> None:
            show(made)
            if unless is not None and last is unless:
                notify("No better grid turned up, so this one stays.")
            self._on_change()

        self._recipe, self._is_improving, self._is_rough = recipe, True, False
        self.job.ask(request, finish, show)
        self._on_change()

    def _change(
        self, version: Version, request: Request[Json], also: Callable[[Project], Project]
    ) -> None:
        def finish(document: Json) -> None:
            changed = version.replace(document=document)
            self._session.step(rules.with_version(also(self._session.state), changed))
            self._on_change()

        self._recipe, self._is_improving = version.recipe, False
        self.job.ask(request, finish)
        self._on_change()


def options_of(project: Project) -> Json:
    """The fields that every request about a crossword has."""
    options = project.options
    shared = {
        "seed": dom.random_seed(),
        "audience": options["audience"],
        "british": options["british"],
        "accents": not options["drop_accents"],
    }
    if project.shape == ONLY_MINE:
        return dict(shared, style="freeform")
    return dict(
        shared, size=options["size"] or None, style=options["style"] or None, theme=options["theme"]
    )


def _order(project: Project) -> Json:
    message, rejected = rules.recipe_of(project).message, list(project.rejected)
    return dict(
        options_of(project), rows=rules.pairs_of(project), message=message, rejected=rejected
    )


def _fresh(project: Project) -> Request[messages.Composed]:
    if project.shape != SEARCH:
        return messages.MakeCrossword(**_order(project))
    options = project.options
    return messages.HideWords(
        words=rules.answers_of(project),
        seed=dom.random_seed(),
        size=options["search_size"] or None,
        directions=options["directions"].split(),
        accents=not options["drop_accents"],
    )
