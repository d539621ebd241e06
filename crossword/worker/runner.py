"""Running jobs in slices, so that progress gets out and a cancel gets in."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Generator, Sequence
from typing import TYPE_CHECKING

from crossword.core.errors import PuzzleError
from crossword.worker.context import Context, Library
from crossword.worker.jobs import JOBS

if TYPE_CHECKING:
    from crossword.core.fields import Json
    from crossword.worker.context import Work

SLICE = 0.02  # seconds between chances to hear a cancel
REPORT = 0.1  # seconds between progress reports
UPLOAD = "upload"  # the one input whose content differs from job to job


class Runner:
    def __init__(
        self, post: Callable[[Json, bytes | None], None], clock: Callable[[], float]
    ) -> None:
        self._post, self._clock = post, clock
        self._library = Library()
        self._cancelled: set[int] = set()

    def cancel(self, number: int) -> None:
        self._cancelled.add(number)

    async def run(
        self, request: Json, inputs: Sequence[str], read: Callable[[str], Awaitable[bytes]]
    ) -> None:
        """Post any number of progress reports, and then exactly one last reply."""
        number = request["id"]
        for name in inputs:
            if name != UPLOAD and name not in self._library.files:
                self._library.files[name] = await read(name)
        upload = await read(UPLOAD) if UPLOAD in inputs else None
        context = Context(request["arguments"], upload, self._library, self._clock)
        try:
            outcome = JOBS[request["job"]](context)
            result = (
                await self._drive(number, outcome) if isinstance(outcome, Generator) else outcome
            )
        except PuzzleError as error:
            self._post({"id": number, "error": str(error)}, None)
        else:
            if result is None:
                self._post({"id": number, "cancelled": True}, None)
            else:
                file = result.pop("file", None)
                self._post({"id": number, "result": result}, file)
        self._cancelled.discard(number)

    async def _drive(self, number: int, work: Work[Json]) -> Json | None:
        progress: Json = {}
        reported = self._clock()
        while number not in self._cancelled:
            pause_at = self._clock() + SLICE
            try:
                while self._clock() < pause_at:
                    progress |= next(work)
            except StopIteration as stop:
                result: Json = stop.value
                return result
            if self._clock() - reported >= REPORT:
                self._post({"id": number, "progress": progress}, None)
                progress, reported = {}, self._clock()
            await asyncio.sleep(0)
        return None
