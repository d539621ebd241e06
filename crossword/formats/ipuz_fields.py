"""What the ipuz reader and writer agree on: our extension fields, and the form of a date."""

import re

# Other programs pass over these.
DESIGN = "crossword:design"
FIRST_COORDINATE = "crossword:firstcoordinate"
GREETING = "crossword:greeting"
MESSAGE = "crossword:message"
MESSAGE_CELLS = "crossword:messagecells"  # each [column, row], from 1
OWN = "crossword:own"
RECIPIENT = "crossword:recipient"
SENDER = "crossword:sender"
SHOW_BREAKS = "crossword:showbreaks"
SPELLING = "crossword:spelling"
STYLE = "crossword:style"
SUGGESTED = "crossword:suggested"
WORD_BANK = "crossword:wordbank"

_MONTH_FIRST = re.compile(r"(0?[1-9]|1[0-2])/([0-3]?[0-9])/([0-9]{4})")
_YEAR_FIRST = re.compile(r"([0-9]{4})-(0[1-9]|1[0-2])-([0-3][0-9])")


def from_ipuz_date(text: str) -> str:
    """ipuz puts the month first. Text in any other form is kept as it is."""
    date = _MONTH_FIRST.fullmatch(text)
    return f"{date[3]}-{date[1]:0>2}-{date[2]:0>2}" if date else text


def to_ipuz_date(text: str) -> str:
    date = _YEAR_FIRST.fullmatch(text)
    return f"{date[2]}/{date[3]}/{date[1]}" if date else text
