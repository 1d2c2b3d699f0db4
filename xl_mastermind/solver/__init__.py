"""Break a code from guesses and their scores. Standard library only."""

from xl_mastermind.solver.position import Position

__all__ = ["Position"]
