"""Everything that the browser holds, as one file, and back again without losing anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.errors import PuzzleError
from crossword.core.fields import checked, dumps, field, loads
from crossword.state.saves import SAVE_PREFIX, identify, read_save
from crossword.state.word_lists import WORDS_KEY, read_word_lists

if TYPE_CHECKING:
    from collections.abc import Mapping

FORMAT, VERSION = "crossword-backup", 1


def write_backup(entries: Mapping[str, str], files: Mapping[str, str]) -> str:
    return dumps({"format": FORMAT, "version": VERSION, "entries": entries, "files": files})


def read_backup(text: str) -> tuple[dict[str, str], dict[str, str]]:
    """The storage entries and the word list files in a backup."""
    if FORMAT not in text:
        raise PuzzleError("This file is not a Crossword backup.")
    data = loads(text, "This backup")
    if field(data, "version", 0) > VERSION:
        raise PuzzleError("This backup is from a newer version of Crossword. Reload to get it.")
    entries, files = (
        {
            key: checked(value, str, name)
            for key, value in checked(data.get(name), dict, name).items()
        }
        for name in ("entries", "files")
    )
    return entries, files


def restored(present: Mapping[str, str], entries: Mapping[str, str]) -> dict[str, str]:
    """The entries to write. What is here stays; a puzzle that differs is added beside it."""
    changes = {}
    for key, text in entries.items():
        if not present.get(key):
            changes[key] = text
        elif key == WORDS_KEY:
            ours, theirs = (
                read_word_lists(loads(t, "The word lists")) for t in (present[key], text)
            )
            changes[key] = dumps(dict(ours.joined(theirs).__dict__))
        elif key.startswith(SAVE_PREFIX) and text != present[key]:
            here, there = read_save(present[key]), read_save(text)
            if (here.document, here.progress) != (there.document, there.progress):
                untouched = here.document == there.document and not here.percent
                changes[key if untouched else SAVE_PREFIX + identify({"copy": text})] = text
    return changes
