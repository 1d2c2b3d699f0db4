"""Break a code from guesses and their scores. Standard library only."""

from xl_mastermind.solver.position import Position
from xl_mastermind.solver.steps import Fact, Step

__all__ = ["Fact", "Position", "Step"]
