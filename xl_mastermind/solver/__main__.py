"""Search for the stored moves again, and rewrite their file. It takes some minutes."""

from xl_mastermind.files import write_file
from xl_mastermind.solver import book
from xl_mastermind.solver.book_search import moves_for

lines = []
for board in book.BOARDS:
    moves = moves_for(board)
    print(f"{len(moves)} moves for {board}", flush=True)
    lines += [f"{position} = {move}\n" for position, move in moves.items()]
write_file(book.FILE, "".join(lines).encode("ascii"), replace=True)
