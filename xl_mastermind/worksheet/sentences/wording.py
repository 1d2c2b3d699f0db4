"""What the code-breaking functions say about a history."""

from __future__ import annotations

from collections.abc import Sequence

from xl_mastermind.worksheet.history.history import History
from xl_mastermind.worksheet.sentences.counts import counted, listed_with

_MOST_LISTED = 12


def conflict(history: History) -> str:
    """Why nothing fits."""

    def rows(turns: list[int], word: str) -> str:
        numbers = [history.turns.scored[turn].number for turn in turns]
        return listed_with([f"{history.turns.unit} {number}" for number in numbers], word)

    suspects, impossible = history.position.suspects(), history.position.impossible()
    if suspects and impossible:
        return f"No secret fits: the score in {rows(impossible, 'and')} is impossible."
    if suspects:
        return f"No secret fits: check the score in {rows(suspects, 'or')}."
    also = f", but the score is impossible in {rows(impossible, 'and')}" if impossible else ""
    return f"No secret fits, and no single {history.turns.unit} explains it{also}."


def summary(history: History) -> str:
    """How the history was read, and what follows from it."""
    turns, position, board = history.turns, history.position, history.board
    read = f"Read {counted(len(turns.scored), 'turn')} of {counted(board.pegs, 'peg')}"
    read += f" on {_symbols(board.symbols)}{'' if board.repeats else ', without repeats'}"
    clauses = [f"{read}, scored by hits only" if position.hits_only else read]
    clauses += [f"skipped {_rows(history, rows)} ({why})" for why, rows in turns.skipped.items()]
    halves = [row.number for row in turns.scored if None in row.score[:2]]
    if halves and not position.hits_only:
        verb = "has" if len(halves) == 1 else "have"
        clauses.append(f"{_rows(history, halves)} {verb} one count only")

    left = position.remaining()
    if left == 1:
        follows = f"1 code fits: {board.as_text(position.candidates(1)[0])}."
    else:
        follows = f"{left:,} codes fit." if left else conflict(history)
    return f"{'; '.join(clauses)}. {follows}"


def _symbols(symbols: Sequence[str]) -> str:
    listed = " ".join(symbols)
    return f"the symbols {listed}" if len(listed) <= 80 else counted(len(symbols), "symbol")


def _rows(history: History, numbers: Sequence[int]) -> str:
    named = [str(number) for number in numbers[:_MOST_LISTED]]
    if len(numbers) > len(named):
        named.append(f"{len(numbers) - len(named):,} more")
    unit = history.turns.unit if len(numbers) == 1 else f"{history.turns.unit}s"
    return f"{unit} {listed_with(named, 'and')}"
