"""What each command does. Each returns its exit code, or raises an error for one line of output."""

import secrets
import sys
from argparse import Namespace
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any

from xl_mastermind import upgrading
from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import (
    PRESETS,
    Design,
    make_design,
    require_within,
    with_usual_games,
)
from xl_mastermind.calc.extension import build_extension
from xl_mastermind.errors import InputError, SetupError
from xl_mastermind.excel.addin import ServerSettings, build_addin
from xl_mastermind.excel.doctor import latest_error
from xl_mastermind.excel.environment import usual_dll_folder
from xl_mastermind.excel.install import own_settings
from xl_mastermind.hosts import HOSTS, best_edition, edition_here, open_workbook, possible_hosts
from xl_mastermind.lite.script import build_script
from xl_mastermind.puzzle_book import MAX_PUZZLES, build_puzzle_book, puzzles_from
from xl_mastermind.saved.carrying import SINGLE_GAMES, Games
from xl_mastermind.saved.file import SavedFile
from xl_mastermind.saved.folder import CLOSE_IT, as_xlsx, saved_at, usual_files
from xl_mastermind.solver.dealing import GAME_NUMBERS
from xl_mastermind.system.files import NameTaken, require_free, require_whole, write_file
from xl_mastermind.system.shell import own_command, with_progress
from xl_mastermind.worksheet.cells.values import Refusal
from xl_mastermind.worksheet.functions.scores import FINDMATCHCORRECTPOS, FINDMATCHWRONGPOS
from xl_mastermind.worksheet.history.board import Board
from xl_mastermind.worksheet.history.history import LOCK_PEGS
from xl_mastermind.worksheet.sentences.counts import counted

_DESIGN_OPTIONS = ("preset", "symbols", "pegs", "turns", "game", "secret", "repeats")


class _Setup(Enum):
    READY = auto()
    CHANGED = auto()
    FAILED = auto()


def play(options: Namespace) -> int:
    file = options.file or _usual_file()
    if file.suffix == ".ods" and not file.exists() and as_xlsx(file).exists():
        raise InputError(f"{file} is not there. If it was carried over, play {as_xlsx(file)}.")
    path = file if file.is_file() else _named(file, ".xlsx")
    if str(file) in PRESETS and not options.preset:
        print(f"{file} is taken as a file name. For that game, use --preset {file}.")
    if path.is_file():
        with suppress(PermissionError):  # another program may hold it
            require_whole(path)
        keeps_a_link = path.is_symlink() and path == as_xlsx(path)
        return _resume(path.resolve() if keeps_a_link else path, options)
    design, edition = _design(options), options.edition or best_edition()
    setup = _set_up(edition)
    if setup is _Setup.FAILED:
        print("Using the portable edition instead, which needs nothing installed.")
        edition = "portable"
    with suppress(NameTaken):  # by another play, just now
        _write_game(path, design, edition, replace=False)
    _open(path, edition, setup, "Type your first guess in C1.")
    return 0


def new(options: Namespace) -> int:
    path, edition = _named(options.file, ".xlsx"), options.edition or best_edition()
    if not options.old:
        _write_game(path, _design(options), edition, replace=options.force)
    elif _chosen(options):
        raise InputError("With --from, the games keep their rules. Leave out the other options.")
    elif path.exists() and path.samefile(options.old):
        raise InputError(f"{path} is never changed. Give the new workbook another name.")
    else:
        games = Games(SavedFile(options.old))
        require_free(path, options.force)
        write_file(path, upgrading.carried(games, edition), replace=options.force)
        upgrading.report(games, path, edition, options.old)
    if edition in HOSTS and not HOSTS[edition].is_installed():
        print(f"For hints it needs the {HOSTS[edition].title}. To set that up, run:")
        print(own_command("install", edition))
    return 0


def puzzles(options: Namespace) -> int:
    path, wanted = _named(options.file, ".xlsx"), options.count
    first = 1 + secrets.randbelow(99_999) if options.first is None else options.first
    require_within(wanted, range(1, MAX_PUZZLES + 1), "number of puzzles")
    require_within(first, range(GAME_NUMBERS.stop - 10**6), "first puzzle number")
    pegs = LOCK_PEGS if options.pegs is None and not options.preset else options.pegs
    design = make_design(options.preset, options.symbols, pegs, repeats=options.repeats)
    board = Board(design.symbols, design.pegs, design.repeats)
    require_free(path, options.force)
    found = islice(puzzles_from(board, first, options.difficulty), wanted)
    made = [*with_progress(found, lambda done: f"Made {done} of {wanted} puzzles.")]
    write_file(path, build_puzzle_book(board, made), replace=options.force)
    print(f"Wrote {counted(wanted, 'puzzle')} from number {made[0].number}, with the key: {path}")
    return 0


def build(options: Namespace) -> int:
    if options.host != "excel":
        if options.python:
            raise InputError("--python is only for the Excel add-in. Leave it out.")
        suffix, make = (
            (".oxt", build_extension) if options.host == "calc" else (".py", build_script)
        )
        path = _named(options.file, suffix)
        write_file(path, make(), replace=options.force)
        print(f"Wrote {path}")
        return 0
    settings = _settings_for(options.python) if options.python else own_settings()
    path = _named(options.file, ".xlam")
    write_file(path, build_addin(settings), replace=options.force)
    print(f"Wrote {path}, which starts {settings.interpreter}")
    if not options.python and sys.platform != "win32":
        print("For use on Windows, name that machine's Python with --python.")
    return 0


def install(options: Namespace) -> int:
    host = HOSTS[options.host or possible_hosts()[0]]
    print(host.install() or f"The {host.title} is up to date.")
    return 0


def uninstall(options: Namespace) -> int:
    for name in [options.host] if options.host else possible_hosts():
        print(HOSTS[name].uninstall() or f"The {HOSTS[name].title} is not installed.")
    return 0


def doctor(options: Namespace) -> int:
    name, code = options.host or possible_hosts()[0], 0
    for link, check in HOSTS[name].checks():
        try:
            print(f"ok     {link}: {check()}", flush=True)
        except SetupError as fault:
            print(f"FAILED {link}: {fault}")
            code = 1
            break  # the other links depend on it
    if name == "excel" and (logged := latest_error()):
        print(f"ok     log: {logged}")
    return code


def score(options: Namespace) -> int:
    hits = FINDMATCHCORRECTPOS(options.secret, options.guess)
    if isinstance(hits, Refusal):
        raise InputError(hits.reason)
    if hits == "":
        raise InputError("Give both a secret and a guess.")
    pseudo_hits = FINDMATCHWRONGPOS(options.secret, options.guess, options.rule)
    print(f"{counted(hits, 'hit')}, {counted(pseudo_hits, 'pseudo-hit')}")
    return 0


def _usual_file() -> Path:
    *others, path = usual_files() or [Path("mastermind.xlsx")]
    for other in others:
        if saved_at(other) > saved_at(path):
            print(f"{other} was saved later than {path}, which lacks any games played there since.")
    return path


def _resume(path: Path, options: Namespace) -> int:
    """Whatever goes wrong, the file is opened. The exit code is 1 only if we cannot read it."""
    edition, code, next_step = options.edition or best_edition(), 1, "Nothing in it was changed."
    try:
        file = SavedFile(path)
        edition = file.edition or edition
        games = None if file.format in SINGLE_GAMES else Games(file)
        code = 0
        if games:
            edition = upgrading.edition_of(games)
            wanted = options.edition or edition_here(edition)
            if reason := upgrading.reason_to_carry(games, wanted):
                if not upgrading.carry_in_place(games, wanted, reason):  # another play was first
                    return _resume(path if path.exists() else as_xlsx(path), options)
                path, edition = as_xlsx(path), wanted
        next_step = "Go on where you left off."
    except (SetupError, OSError) as fault:
        is_denied = isinstance(fault.__cause__ or fault, PermissionError)
        print(f"{path} may be open, or is protected. {CLOSE_IT}" if is_denied else fault)
    if _chosen(options) or options.edition not in (None, edition):
        print(f"{path} exists, so you go on with its games. Give another name for a new game.")
    program = edition_here(edition)
    _open(path, program, _set_up(edition) if program == edition else _Setup.READY, next_step)
    return code


def _set_up(edition: str) -> _Setup:
    """Install or refresh what the edition needs, and say what happened."""
    try:
        done = HOSTS[edition].install() if edition in HOSTS else None
    except (SetupError, OSError) as fault:
        print(f"The {HOSTS[edition].title} could not be set up: {fault}")
        return _Setup.FAILED
    if done:
        print(done)
    return _Setup.CHANGED if done else _Setup.READY


def _open(path: Path, edition: str, setup: _Setup, next_step: str) -> None:
    if open_workbook(path, edition, just_installed=setup is _Setup.CHANGED):
        print(f"Opening {path}. {next_step}")
    else:
        print(f"There is no spreadsheet program or display to open it. It is at {path.resolve()}")


def _chosen(options: Namespace) -> dict[str, Any]:
    return {
        name: value for name in _DESIGN_OPTIONS if (value := getattr(options, name)) is not None
    }


def _design(options: Namespace) -> Design:
    chosen = _chosen(options)
    chosen.setdefault("game", 1 + secrets.randbelow(99_999))
    return make_design(**chosen)


def _write_game(path: Path, design: Design, edition: str, replace: bool) -> None:
    write_file(path, build_workbook(with_usual_games(design), edition), replace=replace)
    print(f"Wrote a new game, {edition} edition: {path}")
    if edition in HOSTS and not design.solvable:
        print("This board has too many codes for counts and hints.")


def _named(path: Path, suffix: str) -> Path:
    """Spreadsheet programs go by the suffix, so add a missing one and refuse a wrong one."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give the name of a file.")
    if path.suffix.lower() not in ("", suffix):
        raise InputError(f"The name {path} must end in {suffix}.")
    return path if path.suffix else path.with_suffix(suffix)


def _settings_for(python: str) -> ServerSettings:
    """A relative path would let a workbook's folder supply the program."""
    if not PureWindowsPath(python).is_absolute() or not python.isprintable():
        raise InputError(
            "--python needs a full Windows path, such as C:\\env\\Scripts\\pythonw.exe."
        )
    if '"' in python or "$(" in python:
        raise InputError('The xlwings DLL cannot start a path with " or $( in it.')
    return ServerSettings(python, usual_dll_folder(python))
