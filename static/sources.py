"""Lets MicroPython import straight from page.txt, which spares each start the unpacking.

Its first line is JSON: where each file starts and ends, counted from the second line.
"""

import errno
import io
import json
import os
import sys

import vfs

_FOLDER, _FILE = 0x4000, 0x8000


class _Sources:
    def __init__(self, data: bytes) -> None:
        first = data.find(b"\n") + 1
        self._files, self._contents = json.loads(data[:first]), data[first:]

    def mount(self, *_: object) -> None:
        """Every file system must have this."""

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._files and f"{path}/__init__.py" not in self._files:
            raise OSError(errno.ENOENT)
        return (_FILE if path in self._files else _FOLDER,) + (0,) * 9

    def open(self, path: str, _mode: str) -> io.BytesIO:
        start, end = self._files[path]
        return io.BytesIO(self._contents[start:end])


def mount() -> None:
    with open("page.txt", "rb") as file:
        data = file.read(os.stat("page.txt")[6])  # without a size it reads in tiny pieces
    vfs.mount(_Sources(data), "/page")
    sys.path.insert(0, "/page")
