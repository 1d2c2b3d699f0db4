"""Counts and lists in words."""

from collections.abc import Sequence

from xl_mastermind.worksheet.clues.score_words import NUMBER_WORDS


def counted(number: object, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def listed_with(items: Sequence[str], word: str) -> str:
    *others, last = items
    return f"{', '.join(others)} {word} {last}" if others else last


def spelled_count(number: int, noun: str) -> str:
    """Such as "one digit" or "12 digits"."""
    spelled = NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else f"{number:,}"
    return f"{spelled} {noun}" if number == 1 else f"{spelled} {noun}s"


def score_sentence(hits: int, pseudo_hits: int, noun: str) -> str:
    """The score as a lock puzzle says it."""
    clauses = [
        f"{spelled_count(count, noun)} {'is' if count == 1 else 'are'} correct {how} placed"
        for count, how in ((hits, "and well"), (pseudo_hits, "but wrongly"))
        if count
    ]
    return f"{', and '.join(clauses) or 'nothing is correct'}.".capitalize()
