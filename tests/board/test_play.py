"""Play the Game sheet by typing, in each edition and engine that can be run here."""

import pytest

from tests.support.reference import plain_score
from xl_mastermind.board.dealing import dealt_secret
from xl_mastermind.board.design import PRESETS, make_design
from xl_mastermind.udfs import FINDMATCHCORRECTPOS, FINDMATCHITEM, FINDMATCHWRONGPOS


def secret_of(**options):
    return "".join(dealt_secret(make_design(**options)))


@pytest.mark.parametrize("preset", ["digits", "classic"])
def test_a_win(start, preset):
    game, secret = start(preset=preset), secret_of(preset=preset)
    assert (game["secret"], game["status"]) == (secret, "10 guesses left")

    opening = PRESETS[preset][:4]  # 0123 keeps its zero
    game.play(opening.lower())
    hits, pseudo_hits = plain_score(secret, opening)
    assert (game.score(1), game.pegs(1)) == ([hits, pseudo_hits], [*opening])
    assert (game["keys", 1], game.pegs(11)) == ("●" * hits + "○" * pseudo_hits, [*"????"])

    game.play(", ".join(secret), opening, first=2)
    assert (game["keys", 2], game.pegs(11)) == ("●●●●", [*secret])
    assert (game["status"], game["note", 3]) == (
        "You won in 2 guesses!",
        "The game was already won.",
    )
    assert game["prompt"].startswith("New game: clear C1:C10")


def test_typos_cost_no_turn_and_a_repeated_guess_is_pointed_out(start):
    game = start()
    game.play("0123", "012", "12o4", "12345", "0 1 2 3")
    assert game["status"] == "8 guesses left"
    assert [(game.pegs(turn), game["keys", turn]) for turn in (2, 3, 4)] == [([*"····"], "")] * 3
    assert [game["note", turn] for turn in range(1, 6)] == [
        "",
        "Not counted: it needs 4 symbols. Type over it.",
        "Not counted: peg 3 is not one of the symbols. Type over it.",
        "Not counted: it needs 4 symbols. Type over it.",
        "The same guess as in row 1.",
    ]


def test_a_loss_and_then_other_numbers(start):
    game = start(turns=2)
    game.play("0123", "4567")
    assert (game["status"], game.pegs(3)) == ("You lost. No guesses left.", [*"????"])
    assert game["prompt"].startswith("To see the secret, set Reveal to on. New game: clear C1:C2")
    game["reveal"] = "on"
    assert game.pegs(3) == [*secret_of()]

    game.engine.clear(game.turns("guess", 2))
    for number in (2, 3, 0, 999_982, 20261225, 999_999_999):
        game["number"] = number
        assert game["secret"] == secret_of(game=number)
    game["number"] = 1.5
    assert game["status"] == "Type a game number"


def test_a_friends_secret_and_a_secret_typed_over_a1(start):
    game = start()
    game["second player"] = "0775"
    game.play("5075")
    assert (game.score(1), game["prompt"][:23]) == ([2, 1], "A friend set the secret")
    del game["second player"]
    assert game["secret"] == secret_of()

    game["secret"] = "0775"
    assert (game.score(1), game["keys", 1]) == ([2, 1], "●●○")
    assert game["prompt"].startswith("A1 is typed over, so the game number is unused")
    game["help"] = "debug"
    items = [FINDMATCHITEM("0775", "5075", item) for item in (1, 3, 2, 4)]
    assert (game["note", 1], game.pegs(11)) == ("{}   {}\n{}   {}".format(*items), [*"????"])
    game["reveal"] = "show"
    assert game.pegs(11) == [*"0775"]
    game["secret"] = "077"
    assert (game["status"], "it needs 4 symbols" in game["prompt"]) == ("Check the secret", True)
    del game["secret"]
    assert game["status"] == "A1 is empty"


@pytest.mark.parametrize(
    ("symbols", "secret", "guesses"),
    [
        ("=1+2", "=1+1", ["1=1+", "=1+2", "++++"]),
        ("*?~A", "*?~*", ["~**?", "AAAA", "????", "a~*a"]),
        ("<>&@#$%^_\\!", "<&>\\", ["&<>#", "@$%^", "\\_!<"]),
        ("#NUL!", "#NULL!", ["!LLUN#", "#NULLL"]),
        ("🔴🟢⚪️👍👍🏽🇸🇪", "🔴👍🏽⚪👍", ["👍👍🏽🔴⚪️", "🇸🇪 🟢 🔴 🔴"]),
        ("éñø李", "ÉÑ李Ø", ["ñé李李", "øøøø"]),
        ("red green blue", "red red blue", ["Blue, red, GREEN", "green green green"]),
        ("1 2 10 11 12", "1 10 11 2 2 2 1 12", ["10 1 11 2 1 1 1 1", "12121212"]),
    ],
)
def test_awkward_symbols_stay_text_and_score_as_python_does(start, symbols, secret, guesses):
    game = start(symbols=symbols, secret=secret)
    assert FINDMATCHWRONGPOS(secret, game["secret"]) == 0
    assert game["status"] == "10 guesses left"
    game.play(*guesses, game["secret"])
    for turn, guess in enumerate(guesses, 1):
        assert game.score(turn) == [
            FINDMATCHCORRECTPOS(secret, guess),
            FINDMATCHWRONGPOS(secret, guess),
        ]
    assert game["status"] == f"You won in {len(guesses) + 1} guesses!"


@pytest.mark.parametrize(("pegs", "turns"), [(3, 1), (8, 30)])
def test_the_smallest_and_the_largest_board(start, pegs, turns):
    game = start(pegs=pegs, turns=turns)
    game.play(secret_of(pegs=pegs), first=turns)
    assert game["status"] == "You won in 1 guess!"
