"""The worksheet functions that deal a secret, and play a whole game against one."""

from xl_mastermind.solver.dealing import GAME_NUMBERS, dealt
from xl_mastermind.solver.hints import STRATEGIES
from xl_mastermind.worksheet.cells.options import read_choice, read_count
from xl_mastermind.worksheet.cells.values import Answer, Result
from xl_mastermind.worksheet.clues.lines import USUAL_PEGS
from xl_mastermind.worksheet.functions.breaking import REPEATS, STRATEGY, SYMBOLS
from xl_mastermind.worksheet.functions.declaration import Argument, Kind, declare
from xl_mastermind.worksheet.history.board import read_board
from xl_mastermind.worksheet.history.history import History

NUMBER = Argument(Kind.COUNTS, "The game's number, from 0 to 999,999,999.")
PEGS = Argument(Kind.NUMBER, "The length of a code. The default is 4.")
SECRET = Argument(Kind.CODES, "The one code to play against.")
LENGTH = Argument(Kind.NUMBER, "The length of a code. A number under 1000 needs it.")


@declare("Gives the secret that a game sheet deals for a number.", NUMBER, SYMBOLS, PEGS, REPEATS)
def FINDMATCHSECRET(
    number: object, symbols: object = None, pegs: object = None, repeats: object = None
) -> Answer:
    board = read_board(symbols, pegs, repeats, USUAL_PEGS)
    chosen = read_count(number, "number", GAME_NUMBERS[0], GAME_NUMBERS[-1])
    return "" if chosen is None else board.spelled(dealt(board.space, chosen))


@declare("Lists a strategy's guesses against a secret.", SECRET, SYMBOLS, LENGTH, REPEATS, STRATEGY)
def FINDMATCHPLAY(
    secret: object,
    symbols: object = None,
    pegs: object = None,
    repeats: object = None,
    strategy: object = None,
) -> Result:
    history = History(secret, 0, None, symbols, pegs, repeats)  # it is read just as a guess is
    if not history.turns.scored:
        return ""
    name, board = read_choice(strategy, "strategy", STRATEGIES), history.board
    return [[board.as_text(guess)] for guess in board.after([]).play(history.code(0), name)]
