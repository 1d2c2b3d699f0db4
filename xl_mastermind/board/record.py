"""The Record sheet: how the finished games went, with a column for each game sheet."""

from collections.abc import Sequence
from itertools import cycle

from xl_mastermind.board.design import Earlier
from xl_mastermind.board.layout import Layout
from xl_mastermind.board.references import Cell, Column, on_sheet, resolved
from xl_mastermind.board.sheet import Book, Sheet
from xl_mastermind.names import RECORD_MARK

TITLE = "Record"
_BARS = range(10, 22)  # a row for each number of guesses; the last also counts longer games
_COLOURS = ("#93C5FD", "#FDBA74", "#86EFAC", "#D8B4FE", "#FCA5A5")
_COUNTS = {"value": True, "num_format": "0;;"}
_OWN_GAME = (
    "For a game of your own, make a new workbook with the command. For example: "
    "xl-mastermind play mine.xlsx --symbols 1-8 --pegs 5"
)


def write_record(book: Book, games: Sequence[tuple[Sheet, Earlier]]) -> None:
    sheet = Sheet(
        book, TITLE, Layout(_BARS, {"label": 170} | {f"{n}": 96 for n in range(len(games))})
    )
    sheet.write(Cell(1, 0), TITLE, "title")
    sheet.write(Cell(_BARS[0] - 1, 0), "Wins, by guesses needed", "heading")
    sheet.write(Cell(_BARS.stop + 1, 0), _OWN_GAME, "help")
    chart = book.workbook.add_chart({"type": "column", "subtype": "stacked"})
    colours = cycle(_COLOURS)
    for index, (game, earlier) in enumerate(games, 1):
        sheet.write(Cell(1, index), game.title, "heading")
        for row, (label, formula, style) in _figures(earlier).items():
            sheet.write(Cell(row, 0), label, "cell" if row in _BARS else "label")
            checked = resolved(
                f'IFERROR(IF(Intact, {formula}, NA()), "Undo")', game.names, 1, fixed=True
            )
            sheet.formula(Cell(row, index), on_sheet(game.title, checked), style)
        cells = Cell(1, index).address, Column(0, _BARS).whole, Column(index, _BARS).whole
        name, labels, wins = (f"={on_sheet(TITLE, part)}" for part in cells)
        bars = {"fill": {"color": next(colours)}, "gap": 40, "data_labels": _COUNTS}
        chart.add_series({"name": name, "categories": labels, "values": wins, **bars})
    chart.set_title({"name": "How many guesses your wins took", "name_font": {"size": 13}})
    chart.set_y_axis({"visible": False, "major_gridlines": {"visible": False}})
    chart.set_legend({"position": "bottom"})
    chart.set_size({"width": 520, "height": 420})
    sheet.worksheet.insert_chart(0, len(games) + 1, chart, {"x_offset": 20})
    sheet.set_heights({1: 40})


def _figures(earlier: Earlier) -> dict[int, tuple[str, str, str]]:
    """By row: a label, a formula in the names of a game sheet, and a style."""
    results = earlier.results
    wins = f'COUNTIF(recorded.whole, ">0") + {sum(results[1:])}'
    guesses = f"SUM(recorded.whole) + {sum(n * games for n, games in enumerate(results))}"
    skills = f'SUMIF(recorded.whole, ">=0", skill_total.whole) + {earlier.skill_total}'
    rated = f'SUMIF(recorded.whole, ">=0", rated.whole) + {earlier.rated}'
    figures = {
        2: ("Games played", f"COUNT(recorded.whole) + {sum(results)}", "cell"),
        3: ("Games won", wins, "cell"),
        4: ("Average guesses to win", f'IF({wins} = 0, "", ({guesses}) / ({wins}))', "average"),
        5: ("Average skill", f'IF({rated} = 0, "", ({skills}) / ({rated}))', "cell"),
        6: ("Wins in a row", "streak.last", "cell"),
        7: (RECORD_MARK, f"MAX(streak.whole, {earlier.longest_streak})", "cell"),
    }
    for n, row in enumerate(_BARS, 1):
        label, test, end = (f"{n}+", ">=", None) if row == _BARS[-1] else (f"{n}", "=", n + 1)
        games = f'COUNTIF(recorded.whole, "{test}{n}") + {sum(results[n:end])}'
        figures[row] = label, games, "cell"
    return figures
