"""The xl-mastermind command: its arguments, and one line for anything that goes wrong."""

import io
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import current_thread, main_thread
from typing import NoReturn

from xl_mastermind import __version__, commands
from xl_mastermind.board.book import EDITIONS
from xl_mastermind.board.design import PRESETS
from xl_mastermind.errors import InputError, SetupError
from xl_mastermind.hosts import HOSTS
from xl_mastermind.puzzle_book import DIFFICULTIES
from xl_mastermind.scoring import RULES
from xl_mastermind.system.shell import own_command


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. For help, run: {self.prog} --help")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack a file name's letters
            stream.reconfigure(errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        with _orderly_termination():
            return int(options.run(options))
    except (InputError, SetupError, OSError) as fault:
        print("xl-mastermind:", *str(fault).splitlines(), file=sys.stderr)
        return 2 if isinstance(fault, InputError) else 1
    except KeyboardInterrupt:
        return 130


@contextmanager
def _orderly_termination() -> Iterator[None]:
    """Make a request to end into an exception, so that temporary files are removed."""
    names = ("SIGTERM", "SIGHUP", "SIGBREAK") if current_thread() is main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog=own_command(),
        description="Mastermind in the spreadsheet. Start with the command play.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"xl-mastermind {__version__}")
    choices = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], int], help: str) -> ArgumentParser:
        added = choices.add_parser(run.__name__, help=help, description=help, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command(commands.play, "set everything up, write a game unless FILE exists, and open it")
    play.add_argument("file", metavar="FILE", type=Path, nargs="?")
    new = command(commands.new, "write a new game")
    new.add_argument("file", metavar="FILE", type=Path)
    new.add_argument(
        "--from", dest="old", metavar="OLD", type=Path, help="carry over this workbook's games"
    )
    for game in (play, new):
        _add_game_options(game)

    puzzles = command(commands.puzzles, 'write "crack the lock" puzzles to print, with their key')
    puzzles.add_argument("file", metavar="FILE", type=Path)
    puzzles.add_argument(
        "--count", metavar="N", type=int, default=12, help="how many (default: 12)"
    )
    puzzles.add_argument("--difficulty", choices=DIFFICULTIES, help="default: a mix")
    puzzles.add_argument(
        "--first",
        metavar="NUMBER",
        type=int,
        help="the first puzzle number to try (default: random)",
    )
    _add_board_options(puzzles, usual_pegs="3")

    build = command(commands.build, "write the add-in for Excel, Calc or xlwings Lite to a file")
    build.add_argument("host", choices=[*HOSTS, "lite"])
    build.add_argument("file", metavar="FILE", type=Path)
    build.add_argument("--python", metavar="PATH", help="the Windows Python for Excel to start")
    for writer in (new, puzzles, build):
        writer.add_argument("--force", action="store_true", help="overwrite FILE if it exists")

    for run, help in (
        (commands.install, "install or refresh the add-in or the extension"),
        (commands.uninstall, "remove the add-in and the extension"),
        (commands.doctor, "check that the spreadsheet can reach Python"),
    ):
        command(run, help).add_argument("host", choices=HOSTS, nargs="?", help="only for this one")

    score = command(commands.score, "score one guess")
    score.add_argument("secret", metavar="SECRET")
    score.add_argument("guess", metavar="GUESS")
    score.add_argument("--rule", choices=RULES, help="how pseudo-hits are counted")
    return parser


def _add_board_options(parser: ArgumentParser, usual_pegs: str) -> None:
    add, symbols = parser.add_argument, parser.add_mutually_exclusive_group()
    symbols.add_argument("--preset", choices=PRESETS, help="a named game (default: the digits 0-9)")
    symbols.add_argument(
        "--symbols", metavar="TEXT", help='your own: ABCDEF, 1-6, or "cat dog owl"'
    )
    add(
        "--pegs",
        metavar="N",
        type=int,
        help=f"3 to 8 (default: the preset's, or else {usual_pegs})",
    )
    add(
        "--no-repeats",
        dest="repeats",
        action="store_false",
        default=None,
        help="use no symbol twice",
    )


def _add_game_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--edition", choices=EDITIONS, help="default: excel or calc if present, else portable")
    _add_board_options(parser, usual_pegs="4")
    add("--turns", metavar="N", type=int, help="1 to 30 (default: the preset's, or else 10)")
    add("--game", metavar="N", type=int, help="the number of the first game (default: random)")
    add("--secret", metavar="CODE", help="use this code as the first secret")
