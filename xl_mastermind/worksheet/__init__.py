"""The worksheet functions, the same in every host. Standard library only."""

from xl_mastermind.worksheet import scores, breaking, coaching, puzzles  # isort: skip - in this order
from xl_mastermind.worksheet.declaration import FUNCTIONS

__all__ = ["FUNCTIONS", "breaking", "coaching", "puzzles", "scores"]
