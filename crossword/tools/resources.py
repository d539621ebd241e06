"""Where the site's sources and the shipped word list are, in a checkout or once installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
SOURCES = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent
STATIC = SOURCES / "static"
WORD_LIST = STATIC / "words" / "english.txt"
RUDE_LIST = STATIC / "words" / "rude.txt"
