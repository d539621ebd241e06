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
    data = loads(text, "This backup") if FORMAT in text else {}
    if data.get("format") != FORMAT:
        raise PuzzleError("This file is not a Crossword backup.")
    if field(data, "version", 0) > VERSION:
        raise PuzzleError("This backup is from a newer version of Crossword. Reload to get it.")
    entries, files = (
        {
            key: checked(value, str, name)
            for key, value in checked(data.get(name), dict, name).items()
        }
        for name in ("entries", "files")
    )
    read_word_lists(loads(entries.get(WORDS_KEY, "{}"), "This backup"))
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
            place = _place_for(text, key, present[key])
            if place == key or (place and place not in present):
                changes[place] = text
    return changes


def _place_for(text: str, key: str, held: str) -> str:
    """The key for a backed-up save whose own key holds another text; "" if it adds nothing."""
    beside = SAVE_PREFIX + identify({"copy": text})
    try:
        here, there = read_save(held), read_save(text)
    except PuzzleError:  # one unreadable save must not hold up the rest
        return beside
    if here.document != there.document:
        return beside
    if here.progress == there.progress:
        return ""
    return beside if here.percent or here.progress.get("found") else key
