"""Every job by name. A job returns its result, or yields progress until it can."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from crossword.worker import editor_jobs, file_jobs, game_jobs

if TYPE_CHECKING:
    from crossword.core.fields import Json
    from crossword.worker.context import Context, Work

JOBS: dict[str, Callable[[Context], Json | Work[Json]]] = {
    "read_puzzle": file_jobs.open_puzzle,
    "write_puzzle": file_jobs.export_puzzle,
    "unlock": file_jobs.unlock_puzzle,
    "read_text": file_jobs.read_text,
    "read_words": file_jobs.import_words,
    "read_scored": file_jobs.import_scored,
    "advise": editor_jobs.advice,
    "fill": editor_jobs.fill,
    "pattern": editor_jobs.pattern,
    "look_up": editor_jobs.look_up,
    "search": game_jobs.search,
    "hunt": game_jobs.hunt,
    "wordsearch": game_jobs.wordsearch,
    "layout": game_jobs.layout,
}
