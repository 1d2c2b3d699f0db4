"""The worksheet functions, the same in every host. Standard library only."""

from xl_mastermind.worksheet import scores, breaking  # isort: skip - the order of the listing
from xl_mastermind.worksheet.declaration import FUNCTIONS

__all__ = ["FUNCTIONS", "breaking", "scores"]
