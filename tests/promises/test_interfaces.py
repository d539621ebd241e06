"""Names that other people's programs and scripts rely on. They may be added to, never changed."""

import inspect
import re

import pytest

import crossword
from crossword.tools.cli import main

SIGNATURES = {
    "WordIndex": "(words)",
    "check_fit": "(grid, word, location, direction='across', *, whole_slot=False)",
    "find_letter": "(grid, letter)",
    "find_paths": "(board, words, *, diagonal=False)",
    "find_words": "(board, words, *, diagonal=False)",
    "grid_string": "(grid)",
    "why_not_fit": "(grid, word, location, direction='across', *, whole_slot=False)",
}
USAGES = {
    "serve": "[--port N] [--no-browser]",
    "build": "DIR",
    "search": "[--json] [--words FILE] [--diagonal | --straight] [--min-length N] BOARD",
    "show": "[--json] [--key NNNN] FILE",
    "convert": "[--key NNNN] [--format {puz,ipuz,xd,txt,grid}] IN OUT",
    "link": "[--key NNNN] [--base URL] [--progress] FILE",
    "fill": "[--json] [--words FILE] [--min-score N] [--timeout S] [--seed N] GRID [GRID ...]",
    "wordsearch": "[--json] [--size N] [--directions WAY [WAY ...]] [--seed N] WORDS",
    "layout": "[--json] [--out FILE] [--seed N] WORDS",
}


def test_public_names():
    assert sorted(crossword.__all__) == ["PuzzleError", *SIGNATURES]
    assert issubclass(crossword.PuzzleError, ValueError)


@pytest.mark.parametrize(("name", "expected"), SIGNATURES.items())
def test_signatures(name, expected):
    parameters = inspect.signature(getattr(crossword, name)).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    assert str(inspect.Signature(bare)) == expected


@pytest.mark.parametrize(("command", "expected"), USAGES.items())
def test_commands(capsys, monkeypatch, command, expected):
    monkeypatch.setenv("NO_COLOR", "1")
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    usage = capsys.readouterr().out.split("\n\n")[0]
    assert re.sub(r"\s+", " ", usage) == f"usage: crossword {command} [-h] {expected}"
