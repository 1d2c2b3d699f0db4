"""Assemble the workbook of an edition, and tell which edition a saved one is."""

import datetime as dt
import io
import re
import zipfile
from pathlib import Path

import xlsxwriter

from xl_mastermind.board import record, scorer, settings
from xl_mastermind.board.breaker import BreakerSheet
from xl_mastermind.board.design import Design
from xl_mastermind.board.editions import EDITIONS
from xl_mastermind.board.game import GameSheet
from xl_mastermind.board.lambdas import named_lambdas
from xl_mastermind.board.layout import BREAKER, GAME
from xl_mastermind.board.link import link_to_addin
from xl_mastermind.board.look import make_formats, unlocked_by_default
from xl_mastermind.board.sheet import Book
from xl_mastermind.files import unzipped, zipped
from xl_mastermind.names import EDITION_PROPERTY, FORMAT_PROPERTY

FORMAT_VERSION = 3
_CREATED = dt.datetime(2026, 1, 1)  # fixed, so that equal games make equal files


def build_workbook(design: Design, edition: str) -> bytes:
    file, addin = io.BytesIO(), EDITIONS[edition]
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": "Mastermind", "created": _CREATED})
        workbook.set_custom_property(EDITION_PROPERTY, edition)
        workbook.set_custom_property(FORMAT_PROPERTY, FORMAT_VERSION)
        workbook.set_size(2000, 1000)
        for title in (GAME.sheet, record.TITLE, settings.TITLE, BREAKER.sheet, scorer.TITLE):
            if addin or title != BREAKER.sheet:
                workbook.add_worksheet(title)
        book = Book(workbook, make_formats(workbook), design, addin)
        chosen = settings.Settings(book)
        record.write_record(book, GameSheet(book, chosen))
        scorer.write_scorer(book)
        if addin:
            BreakerSheet(book, chosen, addin)
        else:
            for name, formula in named_lambdas().items():
                workbook.define_name(name, f"={formula}")
    parts = {name: _corrected(part) for name, part in unzipped(file.getvalue()).items()}
    parts["xl/styles.xml"] = unlocked_by_default(parts["xl/styles.xml"])
    if edition == "excel":
        link_to_addin(parts)
    return zipped(parts)


def _corrected(part: bytes) -> bytes:
    """Two things that XlsxWriter cannot write as Excel needs them."""
    # Excel obeys only one element for a range, so that one must turn off every green triangle.
    one, others = b'numberStoredAsText="1"', b' evalError="1" formula="1" unlockedFormula="1"'
    # It caches "" as a number with no digits, which a preview may show as 0.
    empty = rb'(<c r="\w+"(?: s="\d+")?)(><f[^>]*>[^<]*</f><v></v>)'
    return re.sub(empty, rb'\1 t="str"\2', part.replace(one, one + others))


def edition_of(path: Path) -> str | None:
    """The edition of a game saved as .xlsx or .ods, or None for any other file."""
    try:
        with zipfile.ZipFile(path) as archive:
            name = "meta.xml" if "meta.xml" in archive.namelist() else "docProps/custom.xml"
            with archive.open(name) as part:
                properties = part.read(1 << 20).decode(errors="replace")
    except (zipfile.BadZipFile, KeyError):
        return None
    found = re.search(rf'"{EDITION_PROPERTY}"[^>]*>(?:<[^>]+>)?({"|".join(EDITIONS)})<', properties)
    return found[1] if found else None
