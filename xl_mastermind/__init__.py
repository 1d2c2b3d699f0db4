"""Mastermind in the spreadsheet, with the logic in Python."""

from xl_mastermind.scoring import Score, score

__all__ = ["Score", "score"]
__version__ = "0.8.0"
