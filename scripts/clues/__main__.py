"""Write the definitions and the wordplay tables in static/clues/.

Needs what `python -m scripts.wordlist` needs, and shares its downloads.
"""

import argparse
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from crossword.clues.tables import DEFINITIONS, HOMOPHONES
from crossword.clues.wordplay.vocabulary import WORDS_FILE
from crossword.core.data import STATIC, read_data
from crossword.words.breaks import closed_up
from crossword.words.builtin import LENGTHS, MATURE, file_of
from crossword.words.index import LAST_RESORT
from scripts.clues.definitions import definitions
from scripts.clues.sounds import CMUDICT, Listed, common_words, homophones
from scripts.clues.wordnet import WordNet
from scripts.wordlist.__main__ import CACHE
from scripts.wordlist.archives import SCOWL, WORDNET, read_texts
from scripts.wordlist.entries import UNREAD

PART_SIZE = 40_000  # about 15 KB to download


def listed_entries() -> dict[str, Listed]:
    """Those that score as much as the unread reserve, in either spelling."""
    listed = {}
    for length in LENGTHS[1:]:
        for group in read_data(f"words/{file_of(length)}").decode().split("#")[1:]:
            heading, *spellings = group.splitlines()
            american, british, kind, *flags = heading.split()
            score = max(int(american), int(british))
            for spelling in spellings if score >= UNREAD else ():
                listed[closed_up(spelling)] = Listed(spelling, kind, score, MATURE in flags)
    return listed


def word_levels(cache: Path) -> dict[str, int]:
    """How widely each plain American word is known, from 10 for the everyday ones."""
    scowl = read_texts(SCOWL, cache)
    return {
        word: level
        for level in (50, 40, 35, 20, 10)
        for dialect in ("english", "american")
        for word in scowl[f"{dialect}-words.{level}"].split()
    }


def parts(folder: str, rows: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
    """The files of a table, as crossword.clues.tables reads them."""
    name = text = ""
    for entry in sorted(filter(rows.get, rows)):
        name = name or f"{folder}/{entry.lower()}.tsv"
        text += "\t".join([entry, *rows[entry]]) + "\n"
        if len(text) >= PART_SIZE:
            yield name, text
            name = text = ""
    if text:
        yield name, text


def _lines(words: list[str]) -> str:
    return "".join(f"{word}\n" for word in words)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.clues", description=__doc__)
    parser.add_argument("--cache", type=Path, default=CACHE, help="where downloads are kept")
    cache = parser.parse_args().cache

    every, levels = listed_entries(), word_levels(cache)
    listed = {entry: one for entry, one in every.items() if one.score > LAST_RESORT}
    defined = definitions(WordNet(read_texts(WORDNET, cache)), every)
    words = common_words(listed, levels)
    alike = homophones(read_texts(CMUDICT, cache)["cmudict.dict"], listed, words)
    files = {WORDS_FILE: _lines(words)}
    for table, rows in ((DEFINITIONS, defined), (HOMOPHONES, alike)):
        shutil.rmtree(STATIC / table.folder, ignore_errors=True)
        files.update(parts(table.folder, rows))
    for name, text in files.items():
        (STATIC / name).parent.mkdir(parents=True, exist_ok=True)
        (STATIC / name).write_bytes(text.encode())
    print(f"{len(defined):,} entries have definitions")


if __name__ == "__main__":
    main()
