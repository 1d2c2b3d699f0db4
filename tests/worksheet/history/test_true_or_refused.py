"""A true game, however it is typed, gives its true count or is refused."""

import random

import pytest

from tests.support.cells import columns
from tests.support.reference import all_codes, fitting, plain_score
from xl_mastermind.udfs import FINDMATCHCORRECTPOS, FINDMATCHREMAINING
from xl_mastermind.worksheet.sentences.counts import score_sentence

BOARDS = [("0123456789", 3), ("012345", 4), ("123456", 3), ("RGBW", 4), ("RGBW", 5)]
TITLES = [[], [("Guess", "Bulls", "Cows")], [("My game", None, None), ("Name: Sam", None, None)]]
BEFORE = ["", "", "", "• ", "- ", "* ", "{}. ", "{}) ", "({}) ", "Hint {}: ", "- Clue #{}: "]
BETWEEN = ["{}: {}", "{} - {}", "{} -> {}", "{} → {}", "{} = {}", "{}\t{}", "{} ({})", "{} {}"]
WORDS = ["I", "tried", "Guess", "Turn", "Code", "you", "got", "Reply", "Sam", "then", "was", "Try"]
SIGNS = [*"#:=>*|/.,;()[]~!@", "->", ">>>", "→", "\t", "..."]


def spellings(code):
    return ["".join(code), " ".join(code), ",".join(code).lower(), f"[{']['.join(code)}]"]


def whole_scores(hits, others):
    return [
        *(f"{hits}{mark}{others}" for mark in (",", " ", "-", "/")),
        *(f"({hits}, {others})", f"{hits}A{others}B", f"{hits}B {others}W"),
        "●" * hits + "○" * others or "-",
        " ".join("B" * hits + "W" * others) or "None",
        f"{hits} bull(s) and {others} cow(s)",
        f"Result: {others} white (wrong spot), {hits} black (right spot)",
        ("Fermi " * hits + "Pico " * others).strip() or "Bagels",
        f"{hits} in the right place, {others} in the wrong place.",
        score_sentence(hits, others, "digit"),
    ]


def typed_game(rng, history):
    """Its rows, all as numbers, all as lines, or in a mix of every form."""
    style, rows = rng.choice(["numbers", "lines", "mixed"]), [*rng.choice(TITLES)]
    for number, (code, score) in enumerate(history, 1):
        guess, whole = rng.choice(spellings(code)), rng.choice(whole_scores(*score))
        line = rng.choice(BEFORE).format(number) + rng.choice(BETWEEN).format(guess, whole)
        if code[0].isdecimal() and (style == "numbers" or rng.random() < 0.3):
            guess = float("".join(code))
        forms = [(guess, *map(float, score)), (guess, whole, None), (line, None, None)]
        rows.append(rng.choice({"numbers": forms[:2], "lines": forms[2:]}.get(style, forms)))
    return rows


def could_not_show_its_length(rows, history):
    """Every guess is a number that lost a zero."""
    numbers = [guess for guess, _, _ in rows if isinstance(guess, float)]
    return len(numbers) == len(history) and all(code[0] == "0" for code, _ in history)


@pytest.mark.parametrize(("symbols", "pegs"), BOARDS)
def test_a_history(symbols, pegs):
    rng, codes, refusals = random.Random(pegs), all_codes(symbols, pegs), 0
    for _ in range(40):
        secret, *guesses = rng.choices(codes, k=rng.randint(2, 5))
        history = [(guess, plain_score(secret, guess)) for guess in guesses]
        true = len(fitting(codes, history))
        for given in [None, pegs] * 3:
            rows = typed_game(rng, history)
            count = FINDMATCHREMAINING(*columns(*rows), symbols, given)
            if given or not could_not_show_its_length(rows, history):
                assert count in (true, "#VALUE!"), (rows, given)
            refusals += count == "#VALUE!"
    assert refusals < 0.3 * 240


def chatter(rng, most):
    """Any words, numbers and signs. A number of one digit could be a peg or a count."""
    parts = [rng.choice([*WORDS, *SIGNS, *map(str, range(24, 36))]) for _ in range(most)]
    return "".join(part + rng.choice([" ", ": "]) for part in parts[: rng.randint(0, most)])


def logged_turn(rng, number, code, score):
    """Its one or two rows, in a form that nobody has documented."""
    guess = rng.choice(["", f"{number} ", f"#{number} "]) + chatter(rng, 3) + code
    said, gap = rng.choice(whole_scores(*score)), rng.choice([" ", ": ", " - "]) + chatter(rng, 2)
    return rng.choice(
        [
            [(guess + gap + said, None)],
            [(f"{guess}: {said}. {chatter(rng, 2)}", None)],
            [(guess, None), (chatter(rng, 2) + said, None)],
            [(guess, said)],
        ]
    )


@pytest.mark.parametrize(("symbols", "pegs"), [*BOARDS[:3], ("RGBYOP", 4)])
def test_a_log_in_any_form(symbols, pegs):
    rng, codes = random.Random(symbols), all_codes(symbols, pegs)
    for _ in range(15):
        secret, *guesses = rng.choices(codes, k=rng.randint(2, 4))
        history = [(guess, plain_score(secret, guess)) for guess in guesses]
        true = len(fitting(codes, history))
        for _ in range(20):
            rows = [row[:2] for row in rng.choice(TITLES)]
            for number, (code, score) in enumerate(history, 1):
                rows += logged_turn(rng, number, rng.choice(spellings(code)), score)
            assert FINDMATCHREMAINING(*columns(*rows), "", symbols, pegs) in (true, "#VALUE!"), rows


@pytest.mark.parametrize("pegs", [3, 4, 5])
def test_two_lists_of_numbers(pegs):
    rng = random.Random(pegs)
    pairs = [["".join(rng.choices("0012", k=pegs)) for _ in "ab"] for _ in range(300)]
    typed = [[rng.choice([code, float(code), float(code)]) for code in pair] for pair in pairs]
    hits = [count for (count,) in FINDMATCHCORRECTPOS(*columns(*typed))]
    for count, pair in zip(hits, pairs, strict=True):
        assert count in (plain_score(*pair)[0], "#VALUE!"), pair
    assert hits.count("#VALUE!") < 150
