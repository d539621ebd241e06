"""The tables in static/clues/, which are read a part at a time.

A line is an entry, which may have spaces and hyphens, and its values, with tabs between. A table is
sorted and cut into files, each named for where it starts, so one small file answers for any entry.
"""

from bisect import bisect_right
from functools import cached_property
from pathlib import PurePosixPath

from crossword.core.data import data_names, read_data
from crossword.words.breaks import closed_up

Rows = dict[str, str]  # each entry's values, still joined by tabs

SEE = ">"  # ATE's definitions are ">EAT verb"


class Table:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._parts: dict[str, Rows] = {}

    def get(self, entry: str) -> list[str]:
        """The entry's values, or none."""
        place = bisect_right(self._names, entry, key=_start)
        if not place or not entry.isascii():
            return []
        values = self._part(self._names[place - 1]).get(entry)
        return values.split("\t") if values else []

    def entries(self) -> list[str]:
        """This reads every part."""
        return [entry for name in self._names for entry in self._part(name)]

    @cached_property
    def _names(self) -> list[str]:
        return data_names(self.folder)

    def _part(self, name: str) -> Rows:
        if name not in self._parts:
            lines = (line.partition("\t") for line in read_data(name).decode().splitlines())
            self._parts[name] = {closed_up(spelling): values for spelling, _, values in lines}
        return self._parts[name]


def _start(name: str) -> str:
    return PurePosixPath(name).stem.upper()


BANK = Table("clues/bank")  # a label, then clues
DEFINITIONS = Table("clues/definitions")
HOMOPHONES = Table("clues/wordplay/homophones")
