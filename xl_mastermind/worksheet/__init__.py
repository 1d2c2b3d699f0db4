"""The worksheet functions, the same in every host. Standard library only."""

from xl_mastermind.worksheet.functions import scores, breaking, coaching, puzzles, games  # noqa: F401, I001
from xl_mastermind.worksheet.functions.declaration import FUNCTIONS

__all__ = ["FUNCTIONS"]
