"""The `crossword` command: its arguments, and how it fails."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from crossword.core.errors import PuzzleError
from crossword.core.limits import DEFAULT_MIN_SCORE, MAX_SIDE
from crossword.formats import WRITABLE
from crossword.make.wordsearch import directions
from crossword.search import survey
from crossword.tools import file_commands, site_commands, word_commands
from crossword.tools.server import DEFAULT_PORT, HOST

BAD_INPUT, INTERRUPTED = 2, 130
Command = Callable[[argparse.Namespace], int | None]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PuzzleError(f"{message} (see `{self.prog} --help`)")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows has no ■
    try:
        options = parser().parse_args(arguments)
        status = _run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (PuzzleError, OSError) as error:
        cause = (
            f"{error.filename}: {error.strerror}"
            if isinstance(error, OSError) and error.filename
            else str(error)
        )
        print(f"crossword: {' '.join(cause.split())}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _run(options: argparse.Namespace) -> int:
    """Warnings wait for the end, so that a refusal is the only line on standard error."""
    if options.run is site_commands.serve:  # it has no end
        site_commands.serve(options)
        return 0
    with redirect_stderr(io.StringIO()) as warnings:
        status: int = options.run(options) or 0
    sys.stderr.write(warnings.getvalue())
    return status


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="crossword", description="Make, solve, search and share crosswords and letter grids."
    )
    top.add_argument("--version", action="version", version=metadata.version("crossword"))
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Command, *, has_json: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        if has_json:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    serve = command("serve", site_commands.serve, has_json=False)
    serve.add_argument(
        "--port",
        type=_within(0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"default {DEFAULT_PORT}; 0 picks a free one",
    )
    serve.add_argument("--no-browser", action="store_true", help="do not open the browser")
    command("build", site_commands.build, has_json=False).add_argument(
        "folder", type=Path, metavar="DIR"
    )
    _add_search(command("search", word_commands.search))
    _add_puzzle(command("show", file_commands.show), "FILE")
    convert = command("convert", file_commands.convert, has_json=False)
    _add_puzzle(convert, "IN")
    convert.add_argument("out", type=Path, metavar="OUT")
    convert.add_argument("--format", choices=WRITABLE, help="default: by the extension of OUT")
    link = command("link", file_commands.link, has_json=False)
    _add_puzzle(link, "FILE")
    link.add_argument(
        "--base",
        default=f"http://{HOST}:{DEFAULT_PORT}/",
        metavar="URL",
        help="where the app is hosted (default: %(default)s)",
    )
    link.add_argument("--progress", action="store_true", help="include the file's saved progress")
    _add_fill(command("fill", word_commands.fill))
    _add_wordsearch(command("wordsearch", word_commands.wordsearch))
    _add_layout(command("layout", word_commands.layout))
    return top


def _add_puzzle(sub: argparse.ArgumentParser, name: str) -> None:
    sub.add_argument("file", metavar=name, help="a puzzle file, a link, or - for standard input")
    sub.add_argument("--key", metavar="NNNN", help="the key of a locked .puz")


def _add_search(sub: argparse.ArgumentParser) -> None:
    sub.add_argument(
        "board",
        metavar="BOARD",
        help='a file, - for standard input, or rows such as "oaan etea ihkr"',
    )
    sub.add_argument("--words", metavar="FILE", help="default: the built-in list")
    mode = sub.add_mutually_exclusive_group()
    mode.add_argument(
        "--diagonal",
        dest="mode",
        action="store_const",
        const=survey.DIAGONAL,
        help="paths may step diagonally",
    )
    mode.add_argument(
        "--straight",
        dest="mode",
        action="store_const",
        const=survey.STRAIGHT,
        help="straight lines in eight directions",
    )
    sub.set_defaults(mode=survey.ADJACENT)
    sub.add_argument(
        "--min-length",
        type=_within(0, 10**6),
        metavar="N",
        help="default: 3 with the built-in list, else 1",
    )


def _add_fill(sub: argparse.ArgumentParser) -> None:
    sub.add_argument("grids", nargs="+", metavar="GRID", help="a text grid or any puzzle file")
    sub.add_argument(
        "--words",
        metavar="FILE",
        help="WORD;SCORE lines or bare words (default: the built-in list)",
    )
    sub.add_argument(
        "--min-score", type=int, default=DEFAULT_MIN_SCORE, metavar="N", help="default %(default)s"
    )
    sub.add_argument(
        "--timeout",
        type=_seconds,
        default=30.0,
        metavar="S",
        help="for each grid (default %(default)s)",
    )
    _add_seed(sub)


def _add_wordsearch(sub: argparse.ArgumentParser) -> None:
    sub.add_argument("words", metavar="WORDS", help="a file of words or phrases")
    sub.add_argument(
        "--size", type=_within(2, MAX_SIDE), metavar="N", help="default: to suit the words"
    )
    sub.add_argument(
        "--directions",
        nargs="+",
        choices=directions.NAMES,
        default=directions.NAMES,
        metavar="WAY",
        help="any of %(choices)s (default: all)",
    )
    _add_seed(sub)


def _add_layout(sub: argparse.ArgumentParser) -> None:
    sub.add_argument(
        "words", metavar="WORDS", help="a file with an answer and its clue on each line"
    )
    sub.add_argument(
        "--out", type=Path, metavar="FILE", help="also write the puzzle, as `convert` would"
    )
    _add_seed(sub)


def _add_seed(sub: argparse.ArgumentParser) -> None:
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same result")


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return int(text)

    return number


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text} is not a number of seconds above 0")
