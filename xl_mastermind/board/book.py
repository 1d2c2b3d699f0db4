"""Assemble the workbook of an edition."""

import datetime as dt
import io
from collections.abc import Mapping, Sequence

import xlsxwriter

from xl_mastermind.board.breaker import write_breaker
from xl_mastermind.board.design import Design
from xl_mastermind.board.game import write_game
from xl_mastermind.board.lambdas import named_lambdas
from xl_mastermind.board.link import link_to_addin
from xl_mastermind.board.look import make_formats
from xl_mastermind.board.patches import patch
from xl_mastermind.board.record import write_record
from xl_mastermind.board.scorer import write_scorer
from xl_mastermind.board.sheet import Book, Typed
from xl_mastermind.names import CALC_SERVICE, EDITION_PROPERTY, FORMAT_PROPERTY, FORMAT_VERSION
from xl_mastermind.system.files import unzipped, zipped

# How each edition's formulas call the add-in. [1] is the workbook's first external link.
EDITIONS = {"excel": "[1]!", "calc": f"{CALC_SERVICE.upper()}.", "portable": ""}
_CREATED = dt.datetime(2026, 1, 1)  # fixed, so that equal games make equal files


def build_workbook(
    designs: Sequence[Design], edition: str, typed: Mapping[str, Typed] = {}, first_shown: str = ""
) -> bytes:
    """With a game sheet for each design. `typed` is carried over. `first_shown` is a title."""
    file, prefix = io.BytesIO(), EDITIONS[edition]
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": "Mastermind", "created": _CREATED})
        workbook.set_custom_property(EDITION_PROPERTY, edition)
        workbook.set_custom_property(FORMAT_PROPERTY, FORMAT_VERSION)
        workbook.set_size(2000, 1000)
        workbook.set_tab_ratio(80)
        book = Book(workbook, make_formats(workbook), edition, prefix, typed)
        write_record(book, [(write_game(book, design), design.earlier) for design in designs])
        if prefix:
            write_breaker(book, designs[0])
        else:
            for name, formula in named_lambdas().items():
                workbook.define_name(name, f"={formula}")
        write_scorer(book)
        workbook.get_worksheet_by_name(first_shown or designs[0].title).activate()
    parts = unzipped(file.getvalue())
    patch(parts, [format.font_size for format in workbook.dxf_formats])
    if edition == "excel":
        link_to_addin(parts)
    return zipped(parts)
