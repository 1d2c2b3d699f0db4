"""Games are played and saved in Calc, carried over, and opened with no recalculation by hand."""

import random
import re
import shutil

import pytest

from tests.saved.workbooks import entries_of, games_in
from tests.support.board import Game, all_sheets, one_short_sheet, secret_of
from tests.support.calc import Calc
from tests.support.data import DATA
from tests.support.game_model import Model, careless_entry, ending_in
from xl_mastermind.board import breaker
from xl_mastermind.cli import main


def carried(calc, folder, suffix="xlsx", edition="calc"):
    """Save the open workbook, and open what it is carried over to."""
    old = folder / f"old {len([*folder.iterdir()])}.{suffix}"
    calc.save(old)
    assert main(["new", f"{old}.xlsx", f"--from={old}", f"--edition={edition}"]) == 0
    calc.open(old.with_name(f"{old.name}.xlsx"))
    assert calc.errors() == []


def play_carelessly(calc, title, model, rng, rows):
    """Give the secrets and guesses that were typed."""
    typed = []
    for _ in range(rows):
        entry, secret = careless_entry(rng, model)
        model.enter(entry or "-", secret)
        typed.append((secret, entry or "-"))
    calc.put(f"{title}.A2:A{rows}", [[secret or None] for secret, _ in typed[1:]])
    calc.put(f"{title}.C1:C{rows}", [[entry] for _, entry in typed])
    if typed[0][0]:
        calc.put(f"{title}.A1", [[typed[0][0]]])


def scored(calc, title):
    return [row for row in calc.values(f"{title}.C1:E200") if row[1] != ""]


def outcomes(calc, title):
    """Each note that ends a game, as the guesses that a win took, or the secret of a loss."""
    notes = (cell for row in calc.values(f"{title}.L1:S200") for cell in row)
    found = (re.search(r"(?:won in|secret was) (\d+)", str(note)) for note in notes)
    return [ending[1] for ending in found if ending]


def figures(calc):
    """The Record's first column, by its labels."""
    return {a: b and round(b, 9) for a, b in calc.values("Record.A2:B7") if a}


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize(("format", "title"), [(3, "Game"), (4, "Digits"), (5, "Digits")])
def test_a_long_sheet_of_an_earlier_format_loses_nothing(calc, tmp_path, format, title, suffix):
    """The old sheet is the model of its own rules. Format 4 counted replays, so it gets none."""
    edition = {"xlsx": "calc", "ods": "portable"}[suffix]
    calc.open(shutil.copy(DATA / f"saved/format-{format}-{edition}.xlsx", tmp_path / "saved.xlsx"))
    rng = random.Random(f"{format}{suffix}")
    play_carelessly(calc, title, Model(all_sheets()[0]), rng, 160)
    calc.put(f"{title}.C20:C23", [["0 – 1 – 2 – 3"], [123], ["game 2026-12-27"], ["hint"]])
    calc.put(f"{title}.C40", [["game 3/1/2027"]])
    for row, entry in enumerate(calc.column(f"{title}.C1:C160") * (format == 4), 1):
        if str(entry).startswith("game") and row not in (22, 40):
            calc.put(f"{title}.C{row}", [[f"game {row}/1/2027"]])
    calc.put("Scorer.C12", [["0123"]])
    calc.put("Scorer.C200", [["YRGB"]])
    if edition == "calc":
        calc.put("Breaker.C2:E3", [["0123", "0", "2"], ["1045", "0A1B", None]])
    calc.recalculate()
    scores, endings, record = scored(calc, title), outcomes(calc, title), figures(calc)
    skills = calc.column(f"{title}.L1:L200")
    carried(calc, tmp_path, suffix, edition)
    assert format == 3 or calc.column("Digits.N1:N200") == skills
    if format == 4:
        del record["Average skill"]  # it counted the guesses of games that were dropped
    assert scored(calc, "Digits") == scores
    assert len(scores) > 80
    assert outcomes(calc, "Digits") == endings
    assert len(endings) > 5
    assert figures(calc).items() >= record.items()
    assert [calc.value(f"Scorer.C{row}") for row in (12, 200)] == ["0123", "YRGB"]
    if edition == "calc":
        assert calc.value("Breaker.A1") == "524 codes fit"


def test_a_full_sheet_that_was_last_saved_without_the_add_in_keeps_its_skills(
    calc, new_user, tmp_path
):
    calc.open(shutil.copy(DATA / "saved/format-5-calc.xlsx", tmp_path / "saved.xlsx"))
    play_carelessly(calc, "Digits", Model(all_sheets()[0]), random.Random(5), 200)
    calc.put("Digits.C1:C4", [["0123"], ["hint"], ["1045"], ["3680"]])
    calc.recalculate()
    record = figures(calc)
    calc.save(tmp_path / "full.xlsx")
    with Calc(new_user()) as bare:
        bare.open(tmp_path / "full.xlsx")
        bare.recalculate()
        assert bare.value("Record.B5") != pytest.approx(record["Average skill"])
        bare.save(tmp_path / "back.xlsx")
    assert main(["new", f"{tmp_path}/new", f"--from={tmp_path}/back.xlsx", "--edition=calc"]) == 0
    calc.open(tmp_path / "new.xlsx")
    assert scored(calc, "Digits") == []
    assert figures(calc) == record


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_long_sheet_and_its_copy_match_the_model(calc, new_workbook, tmp_path, suffix):
    (design,) = designs = one_short_sheet(200, symbols="1-5", pegs=3, turns=4, repeats=False)
    calc.open(new_workbook("portable", designs))
    model = Model(design, has_hints=True)  # once it is carried into the Calc edition
    play_carelessly(calc, "Custom", model, random.Random(suffix), 180)
    calc.copy_sheet("Custom", "Sam's copy")
    carried(calc, tmp_path, suffix)
    for title in ("Custom", "Sam's copy"):
        shown = [(r[0], r[2:4], ending_in(r[-1])) for r in calc.values(f"{title}.B1:M180")]
        assert shown == model.rows
    assert calc.values("Record.B1:C2") == [["Custom", "Sam's copy"], [len(model.results)] * 2]


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("edition", ["excel", "calc", "portable"])
def test_a_workbook_of_today_has_no_additions_and_keeps_its_scorer(
    calc, new_workbook, tmp_path, edition, suffix
):
    calc.open(new_workbook(edition, one_short_sheet()))
    calc.put("Scorer.A1", [["0123"]])
    calc.put("Scorer.C1:C2", [["3210"], [None]])
    calc.save(saved := tmp_path / f"saved.{suffix}")
    assert (games := games_in(saved)).additions() == []
    assert entries_of(games, "Scorer") == {"A1": "0123", "C1": "3210", "C3": "RGGB"}


def test_a_sheet_filled_three_times_has_the_models_totals(calc, new_workbook, tmp_path):
    designs, rng = one_short_sheet(80, symbols="ABC", pegs=3, turns=3), random.Random(1)
    calc.open(new_workbook("calc", designs))
    game, model, results, skills = Game(calc, *designs), Model(*designs), [], []
    for suffix in ("xlsx", "ods", "xlsx"):
        play_carelessly(calc, "Custom", model, rng, 80)
        results, skills = results + model.results, skills + model.recorded_skills(game)
        assert not model.has_room
        carried(calc, tmp_path, suffix)
        assert game["game", 1] == f"Game {model.number}"
        model = Model(one_short_sheet(80, symbols="ABC", pegs=3, turns=3, game=model.number)[0])
    model.results = results
    played, won, average, skill, *streaks = game.record()
    assert [played, won, average, *streaks] == pytest.approx(model.record())
    assert skill == pytest.approx(sum(skills) / len(skills))
    assert calc.column("Record.B10:B13") == [*map(results.count, (1, 2, 3, 4))]


def test_a_game_of_format_3_is_saved_mid_game_and_won_after_play(calc, new_user, tmp_path):
    user = new_user()
    calc.open(shutil.copy(DATA / "saved/format-3-calc.xlsx", tmp_path / "saved.xlsx"))
    calc.put("Breaker.A7", [["Three-digit lock"]])
    calc.put("Breaker.C2:D3", [["257", "1A0B"], ["842", "2A0B"]])
    calc.put("Scorer.C4", [["=1+1"]])
    calc.save(user.home / "mastermind.xlsx")
    with user.start("play") as one, user.start("play") as other:
        assert [one.communicate()[1], other.communicate()[1]] == ["", ""]
    assert len([*user.home.glob("**/*.xlsx")]) == 2
    calc.open(user.home / "mastermind.xlsx")
    game = Game(calc, all_sheets()[0])
    game.row = 2
    assert game.play("3680").startswith("Digits game 1: won in 2.")
    assert game.score(1) == [0, 2]
    assert game.breaker[breaker.STATUS] == "2 codes fit"
    assert calc.value("Scorer.C4") == "=1+1"
    calc.put("Digits.C3:C200", [["-"]] * 198)
    calc.save(user.home / "mastermind.ods")
    assert "mastermind.xlsx may be open" in user.run("play").stdout


@pytest.mark.parametrize(
    "damage",
    [
        [("InsertRowsBefore", "2:2")],
        [("InsertRowsBefore", "1:1"), "My games"],
        [("InsertColumnsBefore", "A:A")],
        [("DeleteColumns", "B:B")],
        [("DeleteRows", "30:30")],
        [("Cut", "A1"), ("Paste", "A2")],
    ],
)
def test_a_sheet_that_was_damaged_and_saved_plays_again(calc, new_game, tmp_path, damage):
    game = new_game(calc, "calc")
    game["secret", 3] = "0975"
    game.play("0123", secret_of(), "0957")
    calc.protect("Digits", False)
    for command in damage:
        calc.type("A1", command) if isinstance(command, str) else calc.command(*command)
    assert game.record()[0] == "Undo"
    carried(calc, tmp_path)
    assert [game.score(row) for row in (1, 2, 3)] == [[0, 2], [4, 0], [2, 2]]
    assert game.play("0975").startswith("Friend's game of Digits: won in 2.")
