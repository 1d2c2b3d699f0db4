"""Search for the stored moves again, and rewrite their file. It takes some minutes."""

from xl_mastermind.files import write_file
from xl_mastermind.solver import openings
from xl_mastermind.solver.opening_search import moves_for

lines = []
for board in openings.BOARDS:
    moves = moves_for(board)
    print(f"{len(moves)} moves for {board}", flush=True)
    lines += [f"{position} = {move}\n" for position, move in moves.items()]
write_file(openings.FILE, "".join(lines).encode("ascii"), replace=True)
