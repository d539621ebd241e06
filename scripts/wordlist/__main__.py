"""Write static/words/english.txt and rude.txt.

Needs Debian's apt-get and dpkg-deb, npm, and the packages in requirements.txt beside this file.
"""

import argparse
from collections import Counter
from itertools import chain
from pathlib import Path

from scripts.wordlist.entries import choose, entry_of, write_list
from scripts.wordlist.notes import read_scores
from scripts.wordlist.phrases import dictionary_phrases
from scripts.wordlist.plain import plain_words
from scripts.wordlist.proper import abbreviations, contractions, names
from scripts.wordlist.screen import load_screen, write_rude
from scripts.wordlist.sources import load_sources
from scripts.wordlist.supplement import supplement

WORDS_FOLDER = Path(__file__).parents[2] / "static" / "words"
CACHE = Path.home() / ".cache" / "crossword-word-sources"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.wordlist", description=__doc__)
    parser.add_argument("--cache", type=Path, default=CACHE, help="where downloads are kept")
    parser.add_argument("--out", type=Path, default=WORDS_FOLDER, help="the folder to write to")
    options = parser.parse_args()

    sources, screen = load_sources(options.cache), load_screen()
    stages = (plain_words, names, abbreviations, contractions, dictionary_phrases)
    proposals = chain(supplement(), *(stage(sources) for stage in stages))
    rescored = {entry_of(spelling): score for spelling, score in read_scores("rescored").items()}
    chosen = choose(screen.apply(proposals), rescored)

    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "english.txt").write_bytes(write_list(chosen).encode())
    (options.out / "rude.txt").write_bytes(write_rude(screen).encode())
    kinds = Counter(proposal.kind for proposal in chosen.values())
    print(f"{len(chosen):,} entries:", *(f"{kind} {kinds[kind]:,}" for kind in sorted(kinds)))


if __name__ == "__main__":
    main()
