"""What XlsxWriter cannot write, put into its XML afterwards. A patch that finds nothing fails."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat

from xl_mastermind.system.files import replace_in

ANY_ROW = 10**15  # a number that no formula holds
_HERE, _ABOVE = str(ANY_ROW), str(ANY_ROW - 1)
_STYLES = "xl/styles.xml"
_DOWN = "__down"  # marks a cell whose formula is written out afterwards
_RUN_ROWS = 50  # how often a run of equal formulas is broken


def filled_down(formula: str) -> Iterator[str]:
    """What to write down a column, for a formula in ANY_ROW. XlsxWriter is slow with long ones.

    Excel's shared formulas would make the file smaller. But until Calc has calculated one, it
    passes no change through it, and a cell with a cached value then stays as it was.
    """
    return chain([_DOWN + formula], repeat(_DOWN))


def patch(parts: dict[str, bytes], conditional_sizes: Iterable[int] = ()) -> None:
    for name in [name for name in parts if name.startswith("xl/worksheets/sheet")]:
        # It caches "" as a number with no digits, which a preview may show as 0.
        replace_in(parts, name, '"(?: t="str")?>(?=<f[^>]*>[^<]*</f><v></v>)', '" t="str">')
        # Excel obeys only one element for a range, so that one must turn off every green triangle.
        others = 'evalError="1" formula="1" unlockedFormula="1"'
        replace_in(parts, name, 'numberStoredAsText="1"', rf"\g<0> {others}")
        if _DOWN.encode() in parts[name]:
            marked = rf'(<c r="([A-Z]+)(\d+)"[^>]*><f>){_DOWN}([^<]*)'
            replace_in(parts, name, marked, partial(_in_its_row, {}))
    # In an .ods, a conditional format takes whatever it does not state from the Normal style.
    sizes = (f'<sz val="{size}"/>' for size in conditional_sizes)
    replace_in(parts, _STYLES, "<dxf><font>(<b/>)?", lambda start: start[0] + next(sizes))
    centred = r'\1 applyAlignment="1"><alignment vertical="center"/></xf>'
    replace_in(parts, _STYLES, "(<cellStyleXfs[^>]*><xf [^>]*)/>", centred)
    replace_in(parts, _STYLES, "<xf( [^>]*?)(?:/>|>(.*?)</xf>)", _with_its_lock)


def _in_its_row(formulas: dict[str, str], cell: re.Match[str]) -> str:
    """Write out the column's formula for this cell's row.

    Calc works out a long run of equal formulas together with any runs beside it that span the same
    rows. If those depend on each other, it reports a circular reference that is not there. So a $
    before the row number breaks each run, and neighbouring columns break in different rows.
    """
    start, column, row, formula = cell.groups()
    formulas[column] = formula or formulas[column]
    breaks_the_run = (int(row) + ord(column[-1])) % _RUN_ROWS == 0
    here = f"${row}" if breaks_the_run else row
    return f"{start}{formulas[column].replace(_HERE, here).replace(_ABOVE, str(int(row) - 1))}"


def _with_its_lock(style: re.Match[str]) -> str:
    """Unlock the Normal style, which the cells around the board have, and a cell that was cut.

    XlsxWriter says nothing of a lock unless it is off. So each format now states it.
    """
    attributes, inside = style[1], style[2] or ""
    if "<protection" in inside:
        return style[0]
    is_ours = 'fontId="0"' not in attributes  # each of our formats sets an ink
    return f'<xf{attributes} applyProtection="1">{inside}<protection locked="{is_ours:d}"/></xf>'
