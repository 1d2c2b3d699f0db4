"""Prove the stored opening again, and rewrite its file."""

from xl_mastermind.files import write_file
from xl_mastermind.solver.opening import FILE, proved_opening

opening = proved_opening()
write_file(FILE, opening.encode("ascii"), replace=True)
print(opening, end="")
