"""What is kept in the browser for each puzzle, and how two tabs' work is joined."""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from crossword.core.errors import PuzzleError
from crossword.core.fields import checked, dumps, field, loads
from crossword.core.record import Record

if TYPE_CHECKING:
    from crossword.core.fields import Json

VERSION = 1
SAVE_PREFIX = "save:"


class Save(Record):
    def __init__(
        self,
        document: Json,
        progress: Json,
        status: str = "",  # for the home page: "40% filled"
        percent: int = 0,
        updated: int = 0,  # seconds since 1970
    ) -> None:
        self.document = document
        self.progress = progress
        self.status = status
        self.percent = percent
        self.updated = updated


def write_save(save: Save) -> str:
    data = dict(save.__dict__)
    data["version"] = VERSION
    return dumps(data)


def read_save(text: str) -> Save:
    data = loads(text, "This saved puzzle")
    if field(data, "version", 0) > VERSION:
        raise PuzzleError("This was saved by a newer version of Crossword. Reload to get it.")
    return Save(
        checked(data.get("document"), dict, "document"),
        checked(data.get("progress"), dict, "progress"),
        field(data, "status", ""),
        field(data, "percent", 0),
        field(data, "updated", 0),
    )


def identify(document: Json) -> str:
    """A name that follows from the content, so a link opened twice finds its progress."""
    content = {name: value for name, value in document.items() if name != "saved"}
    return hexlify(sha256(dumps(content).encode()).digest()[:8]).decode()


def join(base: Save, ours: Save, theirs: Save) -> Save | None:
    """Both tabs' changes to `base`; None if both changed the puzzle itself, so both must stay."""
    if base.document != ours.document != theirs.document != base.document:
        return None
    if ours.document != theirs.document:
        return theirs if ours.document == base.document else ours
    progress = dict(theirs.progress)
    for name, mine in ours.progress.items():
        progress[name] = _join(name, base.progress.get(name), mine, progress.get(name, mine))
    return ours.replace(progress=progress)


def _join(name: str, old: Any, mine: Any, other: Any) -> Any:
    if mine == old or other == old:
        return other if mine == old else mine
    if type(mine) is not type(other):
        return mine
    if name == "found":
        return other + [word for word in mine if word not in other]
    if name in ("letters", "marks") and len(mine) == len(other):
        old = old or [""] * len(mine)
        return [b if a == before else a for before, a, b in zip(old, mine, other)]
    return max(mine, other) if name == "seconds" else mine
