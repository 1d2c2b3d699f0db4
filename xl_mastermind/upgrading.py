"""Decide whether `play` carries a workbook over, do it, and say what was done."""

from pathlib import Path

from xl_mastermind.board.book import build_workbook
from xl_mastermind.board.design import Design
from xl_mastermind.errors import SetupError
from xl_mastermind.hosts import best_edition, edition_here
from xl_mastermind.saved.carrying import Games
from xl_mastermind.saved.folder import as_xlsx, free_name, replace_workbook, require_replaceable
from xl_mastermind.saved.skills import with_skills
from xl_mastermind.system.shell import own_command, with_progress


def edition_of(games: Games) -> str:
    """A file may lose its properties. Only the portable edition has no Breaker."""
    return games.file.edition or (best_edition() if games.breaker_title else "portable")


def reason_to_carry(games: Games, wanted: str) -> str | None:
    """By the table in docs/playing.md. It raises if the player's additions would be left out."""
    edition, file = edition_of(games), games.file
    if games.full:
        return "a sheet is full"
    if games.is_old:
        reason = "the workbook is from an earlier release"
    elif edition not in (wanted, edition_here(edition)):
        reason = f"this computer has no {edition.title()}"
    elif _has_a_broken_link(games, edition):
        reason = "saving in Calc broke the link to the add-in"
    else:
        return None
    if not games.is_format_3 and (additions := games.additions()):
        new = free_name(file.path)
        raise SetupError(
            f"Your games are not carried over, although {reason}, because a new workbook would "
            f"lack what you added: {', '.join(additions)}. To go on in one all the same, run:\n"
            f"{own_command('new', new, '--from', file.path, '--edition', wanted)}\n"
            f"{own_command('play', new)}"
        )
    return reason


def _has_a_broken_link(games: Games, edition: str) -> bool:
    if edition == "excel":
        return best_edition() == "excel" and games.file.is_from_calc
    return edition == "calc" and games.file.has_lost_its_service


def carry_in_place(games: Games, edition: str, reason: str) -> bool:
    """False if the workbook was saved or carried over meanwhile. Nothing is changed then."""
    path = games.file.path
    require_replaceable(path)
    kept = replace_workbook(games.file, carried(games, edition))
    if not kept:
        return False
    report(games, as_xlsx(path), edition, kept[path], f", because {reason}")
    for old, copy in kept.items():
        if old != as_xlsx(path) and old.exists():
            print(f"{old} could not be removed. It is copied to {copy}, so you can delete it.")
        elif old != path:
            print(f"The older {old} is now {copy}.")
    return True


def carried(games: Games, edition: str) -> bytes:
    designs = games.designs
    if edition != "portable" or edition_of(games) != "portable":
        designs = [_rated(design, games) for design in designs]
    return build_workbook(designs, edition, games.typed, first_shown=next(iter(games.full), ""))


def _rated(design: Design, games: Games) -> Design:
    finished = games.full.get(design.title, [])

    def news(done: int) -> str:
        return f"Worked out the skills of {done} of {len(finished)} games on {design.title}."

    return with_skills(design, with_progress(finished, news))


def report(games: Games, new: Path, edition: str, old: Path, why: str = "") -> None:
    print(f"Carried your games over to {new}, {edition} edition{why}. The old workbook is {old}.")
    for title in games.full:
        print(f"The sheet {title} was full, so it starts again. The Record keeps its games.")
    print("If you added any cells, they are only in the old workbook.")
    if games.left:
        print(f"These sheets are only there too: {', '.join(games.left)}.")
    if edition == "portable" and (breaker := games.breaker_title):
        print(f"The portable edition has no Breaker, so the sheet {breaker} stays there.")
