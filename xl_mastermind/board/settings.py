"""The Settings sheet: which game the Game sheet plays, and from which number."""

from xl_mastermind.board import look
from xl_mastermind.board.dealing import deal
from xl_mastermind.board.design import CUSTOM, GAME_NUMBERS, NAMED_GAMES, PEG_COUNTS, TURN_COUNTS
from xl_mastermind.board.formulas import first_true, in_place, is_whole, quoted, worded
from xl_mastermind.board.layout import GAME
from xl_mastermind.board.references import Cell, Column, span
from xl_mastermind.board.rules import GameTable, Rules
from xl_mastermind.board.sheet import Book, Sheet

TITLE = "Settings"
CHOICE, FIRST_NUMBER, STATUS = Cell(TITLE, 3, 1), Cell(TITLE, 4, 1), Cell(TITLE, 6, 0)
_TABLE = range(9, 10 + len(NAMED_GAMES))
CUSTOM_SYMBOLS, CUSTOM_PEGS, CUSTOM_REPEATS, CUSTOM_TURNS = (
    Cell(TITLE, _TABLE[-1], column) for column in range(1, 5)
)
_CLEAR_FIRST = (
    "A change would score the guesses on the Game sheet against other secrets. To change the "
    "game, first clear column C there, and any friend's secret. That also clears the Record."
)
_HELP = (
    "For your own game, fill in the last row and pick Custom. Put a space between the symbols:",
    "they may be letters, numbers, words or emoji. The Breaker sheet picks a game of its own.",
)


class Settings:
    def __init__(self, book: Book) -> None:
        self._design = design = book.design
        self._sheet = sheet = Sheet(
            book, TITLE, [160, 400, 60, 70, 60], GAME.rows
        )  # a row for each game
        sheet.write(sheet.cell(1, 0), "Settings", "title")
        for cell, label, value in (
            (CHOICE, "Game", design.title),
            (FIRST_NUMBER, "First game number", ""),
        ):
            sheet.write(sheet.cell(cell.row, 0), label, "label")
            sheet.write(cell, value, "setting")
        self.games = self._list_games()
        self.choice = sheet.define("Game_Title", CHOICE)
        inputs = (CHOICE, FIRST_NUMBER, CUSTOM_SYMBOLS, CUSTOM_PEGS, CUSTOM_REPEATS, CUSTOM_TURNS)
        self.in_place = sheet.named_cell("SettingsInPlace", in_place(*inputs))
        self.rules = rules = Rules(sheet, CHOICE, self.games, str(self.in_place))

        number = first_true(
            (f"ISBLANK({FIRST_NUMBER})", self._default_number()),
            (is_whole(FIRST_NUMBER, 0, GAME_NUMBERS[-1]), FIRST_NUMBER),
            otherwise=-1,
        )
        self.first_number = sheet.named_cell("FirstNumber", f"IFERROR({number},-1)")
        no_number = '"Type a whole number as the first game number, or empty that cell."'
        fault = f'IF(AND({rules.problem}="",{self.first_number}<0),{no_number},{rules.problem})'
        self.fault = sheet.named_cell("SettingsFault", fault)
        self.dealt = deal(sheet, rules, self.first_number)
        self._guard_played_games()
        sheet.set_heights({**dict.fromkeys(range(2, _TABLE.stop), 22), 1: 40, STATUS.row: 40})
        sheet.worksheet.set_selection(CHOICE.a1)

    def _list_games(self) -> GameTable:
        sheet, design = self._sheet, self._design
        headings = ("Game", "Symbols", "Pegs", "Repeats", "Turns")
        for column, heading in enumerate(headings):
            sheet.write(sheet.cell(_TABLE[0] - 1, column), heading, "heading")
        for row, game in zip(_TABLE, [*NAMED_GAMES, design.as_custom], strict=True):
            repeats = "yes" if game.repeats else "no"
            values: tuple[str | int, ...] = (
                game.title,
                " ".join(game.symbols),
                game.pegs,
                repeats,
                game.turns,
            )
            styles = ("cell", "text setting", "setting", "setting", "setting")
            for column, value in enumerate(values):
                style = styles[column] if game.title == CUSTOM else "cell"
                sheet.write(sheet.cell(row, column), value, style)
        for row, line in enumerate(_HELP, _TABLE.stop + 1):
            sheet.write(sheet.cell(row, 0), line, "help")
        columns = [Column(TITLE, index, _TABLE).whole for index in range(len(headings))]
        return GameTable(*map(sheet.define, [f"Games_{h}" for h in headings], columns))

    def _default_number(self) -> str:
        """One number deals alike on similar boards (238, 2388), so each board has its own."""
        design, rules = self._design, self.rules
        kind = f"4*(37*{rules.pegs}+{rules.count})+IF({rules.repeats},2,0)"
        kind += f'+IF({CHOICE}="{CUSTOM}",1,0)'
        built = 4 * (37 * design.pegs + len(design.symbols)) + 2 * design.repeats
        return f"{design.game}+500*MOD({kind}-{built + (design.title == CUSTOM)},1400)"

    def _guard_played_games(self) -> None:
        """Formulas cannot remember the settings that a guess was made under, so these must stay."""
        sheet = self._sheet
        unplayed = sheet.named_cell("Unplayed", f"COUNTA({GAME.column('guess').whole})=0").address
        free = f'OR({unplayed},{CHOICE}<>"{CUSTOM}")'
        titles = Column(TITLE, 0, _TABLE).whole
        sheet.dropdown(
            CHOICE, f"IF({unplayed},{titles},{CHOICE})", f"Pick from the list. {_CLEAR_FIRST}"
        )
        yes, no = sheet.named_cell("Choice_Yes", '"yes"'), sheet.named_cell("Choice_No", '"no"')
        choices = f"IF({free},{span(yes, no)},{CUSTOM_REPEATS})"
        sheet.dropdown(CUSTOM_REPEATS, choices, f"Pick yes or no. {_CLEAR_FIRST}")
        sheet.validate(CUSTOM_SYMBOLS, CUSTOM_SYMBOLS, free, _CLEAR_FIRST)
        for cell, allowed, condition in (
            (FIRST_NUMBER, GAME_NUMBERS, unplayed),
            (CUSTOM_PEGS, PEG_COUNTS, free),
            (CUSTOM_TURNS, TURN_COUNTS, free),
        ):
            message = f"Type a whole number from {allowed[0]} to {allowed[-1]:,}. {_CLEAR_FIRST}"
            valid = is_whole(cell, allowed[0], allowed[-1])
            sheet.validate(cell, cell, f"AND({condition},{valid})", message)

        ready = "The first game is number {number}. The same number always deals the same secret."
        status = first_true(
            (f'{self.fault}<>""', self.fault),
            (f"NOT({unplayed})", quoted(_CLEAR_FIRST)),
            otherwise=worded(ready, number=self.first_number),
        )
        sheet.worksheet.merge_range(STATUS.row - 1, 0, STATUS.row - 1, 4, "")
        sheet.formula(STATUS, status, "message")
        warns = f'OR({self.fault.address}<>"",{unplayed}=FALSE)'
        sheet.conditional_format(STATUS, STATUS, (warns, look.WARNING))
