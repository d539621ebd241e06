"""What a job is given: its arguments, its upload, and word lists that are prepared only once."""

from __future__ import annotations

import gzip
import random
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from crossword.core.document import from_document
from crossword.core.errors import PuzzleError
from crossword.text.decode import decode
from crossword.words.index import FillIndex, build_index
from crossword.words.scored import ScoredList, merge, read_scored

if TYPE_CHECKING:
    from crossword.core.fields import Json
    from crossword.core.puzzle import Puzzle

Result = TypeVar("Result")
Work = Generator[dict[str, Any], None, Result]  # yields progress as the page shows it

_GZIP = b"\x1f\x8b"
_LOADING = "Reading the word list…"


def staged(stage: str, steps: Generator[object, None, Result]) -> Work[Result]:
    """Name the steps for the progress bar. One that yields letters shows them in the grid."""
    try:
        while True:
            step = next(steps)
            progress = {"stage": stage, "share": step if isinstance(step, float) and step else None}
            yield progress | {"partial": step} if isinstance(step, tuple) else progress
    except StopIteration as stop:
        result: Result = stop.value
        return result


class _Shared:
    """Work that any job may carry on, so that cancelling one does not throw it away."""

    def __init__(self, key: object, work: Work[Any]) -> None:
        self.key = key
        self._work = work
        self._outcome: list[Any] = []
        self.failure: Exception | None = None

    def wait(self) -> Work[Any]:
        while not self._outcome:
            if self.failure:
                raise self.failure
            try:
                progress = next(self._work)
            except StopIteration as stop:
                self._outcome.append(stop.value)
            except Exception as error:  # every job that waits must hear of it
                self.failure = error
            else:
                yield progress
        return self._outcome[0]


class Library:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._kept: dict[str, _Shared] = {}

    def text(self, name: str) -> str:
        if name not in self.files:
            raise PuzzleError(
                "A ticked word list is no longer stored in this browser. "
                "Untick it, or import it again, on the Words tab."
            )
        data = self.files[name]
        return decode(gzip.decompress(data) if data.startswith(_GZIP) else data)

    def scored(self, name: str) -> Work[ScoredList]:
        return self._keep(
            f"list {name}", None, lambda: staged(_LOADING, read_scored(self.text(name)))
        )

    def scores(self, words: Json) -> Work[dict[str, int]]:
        """The chosen lists, merged under the setter's own scores and bans."""

        def make() -> Work[dict[str, int]]:
            if not words["lists"]:
                raise PuzzleError("No word list is ticked. Choose one on the Words tab.")
            lists = []
            for name in words["lists"]:
                lists.append((yield from self.scored(name)).scores)
            return (yield from staged(_LOADING, merge(lists, words["overrides"])))

        for unused in self.files.keys() - words["lists"]:
            self._kept.pop(f"list {unused}", None)
        return self._keep("scores", (words["lists"], words["overrides"]), make)

    def index(self, words: Json) -> Work[FillIndex]:
        def make() -> Work[FillIndex]:
            scores = yield from self.scores(words)
            return (
                yield from staged("Indexing the words…", build_index(scores, words["min_score"]))
            )

        return self._keep("index", words, make)

    def _keep(self, shelf: str, key: object, make: Callable[[], Work[Result]]) -> Work[Result]:
        """Each shelf holds one thing, so memory does not grow as the choices change."""
        kept = self._kept.get(shelf)
        if kept is None or kept.key != key or kept.failure:
            self._kept[shelf] = _Shared(key, make())
        return self._kept[shelf].wait()


@dataclass(frozen=True)
class Context:
    arguments: Json
    upload: bytes | None
    library: Library
    clock: Callable[[], float]

    def puzzle(self) -> Puzzle:
        return from_document(self.arguments["document"])

    def uploaded_text(self) -> str:
        return decode(self.upload or b"")

    def rng(self) -> random.Random:
        return random.Random(self.arguments["seed"])

    def index(self) -> Work[FillIndex]:
        return self.library.index(self.arguments["words"])
