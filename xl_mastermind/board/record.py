"""The Record sheet: how the finished games on the Game sheet went."""

from xl_mastermind.board import look
from xl_mastermind.board.game import GameSheet
from xl_mastermind.board.references import Column
from xl_mastermind.board.sheet import Book, Sheet

TITLE = "Record"
_BARS = 12  # the last one also counts longer games


def write_record(book: Book, game: GameSheet) -> None:
    sheet = Sheet(book, TITLE, [190, 70, 30])
    results = sheet.define("Results", game.state.result.whole)
    streaks = sheet.define("Streaks", game.state.streak.whole)

    def line(row: int, label: str, formula: str, style: str = "cell") -> None:
        sheet.write(sheet.cell(row, 0), label, "cell")
        checked = f'IFERROR(IF({game.intact.address},{formula},"Undo"),"Undo")'
        sheet.formula(sheet.cell(row, 1), checked, style)

    wins = f'COUNTIF({results},">0")'
    sheet.write(sheet.cell(1, 0), "Record", "title")
    line(3, "Games played", f"COUNT({results})")
    line(4, "Games won", wins)
    line(5, "Average guesses to win", f'IF({wins}=0,"",SUM({results})/{wins})', "average")
    line(6, "Wins in a row", f"INDEX({streaks},{len(game.state.streak.rows)},1)")
    line(7, "Most wins in a row", f"MAX({streaks})")

    rows = range(10, 10 + _BARS)
    sheet.write(sheet.cell(rows[0] - 1, 0), "Guesses", "heading")
    sheet.write(sheet.cell(rows[0] - 1, 1), "Wins", "heading")
    for guesses, row in enumerate(rows[:-1], 1):
        line(row, str(guesses), f"COUNTIF({results},{guesses})")
    line(rows[-1], f"{_BARS}+", f'COUNTIF({results},">={_BARS}")')

    labels, counts = (f"={Column(TITLE, index, rows).whole}" for index in (0, 1))
    chart = book.workbook.add_chart({"type": "column"})
    bars = {
        "fill": {"color": look.GREEN},
        "gap": 40,
        "data_labels": {"value": True, "num_format": "0;;"},
    }
    chart.add_series({"categories": labels, "values": counts, **bars})
    chart.set_title({"name": "How many guesses your wins took", "name_font": {"size": 13}})
    chart.set_y_axis({"visible": False, "major_gridlines": {"visible": False}})
    chart.set_legend({"none": True})
    chart.set_size({"width": 560, "height": 380})
    sheet.worksheet.insert_chart("D3", chart)
    sheet.set_heights({1: 40})
