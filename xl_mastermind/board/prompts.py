"""What a game sheet says about its own game: its symbols, and what can be typed."""

from itertools import cycle, islice

from xl_mastermind.board import look
from xl_mastermind.board.design import Design
from xl_mastermind.worksheet.cells.colours import noun_for

# What can be typed besides a guess or a game number.
WORDS = {
    "hint": ("HINT", "?"),
    "help": ("HELP", "RULES"),
    "give_up": ("GIVE UP",),
    "new": ("GAME", "NEW", "NEW GAME", "TODAY"),  # these are told what to type
}


def prompts(design: Design, has_hints: bool) -> dict[str, str]:
    """By their names in notes.txt."""
    noun, colours = noun_for(design.symbols), look.named_colours(design.symbols)
    legend = f"The {noun}s are {' '.join(design.symbols)}"
    if colours and design.is_plain:
        legend = ", ".join(f"{s} {colours.get(s, '').lower()}".strip() for s in design.symbols)
    hint, help = (_word_for(kind, design) for kind in ("hint", "help"))
    gap = " " if design.spells_words else design.gap
    example = gap.join(islice(cycle(design.symbols), design.pegs))
    pegs = f"{design.pegs} {noun}s" if design.repeats else f"{design.pegs} different {noun}s"
    repeats = f"{noun.capitalize()}s may repeat" if design.repeats else f"No {noun} repeats"
    return {
        "legend": legend,
        "what_to_type": f"Type {pegs}, such as {example}, or {f'{hint} or ' * has_hints}{help}.",
        "help": f"Black peg: right {noun}, right place. White peg: right {noun}, wrong place.\n"
        f"{repeats}. Also type {f'{hint}, ' * has_hints}give up, game 4711 or game 2026-12-29.",
        "friend_tip": "A friend can type a secret in column A of the yellow row, and press → twice."
        + " Put spaces between its letters, or AutoCorrect may change it." * design.spells_words,
    }


def _word_for(kind: str, design: Design) -> str:
    """The first that would not be taken for a guess."""
    words = [w for w in WORDS[kind] if len(w) != design.pegs or not set(w) <= set(design.symbols)]
    return words[0].lower()
