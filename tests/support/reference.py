"""A plain scorer and a plain solver: slow, and easy to believe."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product
from math import prod


def plain_score(secret, guess):
    secret, guess = list(secret), list(guess)
    hits = pseudo_hits = 0
    for place in range(len(secret)):
        if secret[place] == guess[place]:
            hits += 1
            secret[place] = guess[place] = None
    for peg in secret:
        if peg is not None and peg in guess:
            pseudo_hits += 1
            guess[guess.index(peg)] = None
    return hits, pseudo_hits


def all_codes(symbols, pegs, repeats=True):
    return list(product(symbols, repeat=pegs) if repeats else permutations(symbols, pegs))


def fitting(codes, history):
    """A count of None fits anything."""
    return [
        code
        for code in codes
        if all(
            told in (None, true)
            for guess, score in history
            for told, true in zip(score, plain_score(code, guess), strict=True)
        )
    ]


def partition(secrets, guess, hits_only=False):
    parts = defaultdict(list)
    for secret in secrets:
        hits, pseudo_hits = plain_score(secret, guess)
        parts[hits, 0 if hits_only else pseudo_hits].append(secret)
    return parts


def is_hits_only(history):
    return bool(history) and all(score[1] is None for _, score in history)


def plain_average(secrets, guess, hits_only):
    parts = partition(secrets, guess, hits_only)
    parts.pop((len(guess), 0), None)
    return sum(len(part) ** 2 for part in parts.values()) / len(secrets)


def plain_total(codes, secrets, guess, hits_only=False):
    """The guesses that all of the secrets need together, with perfect play after this one."""
    parts = partition(secrets, guess, hits_only)
    parts.pop((len(guess), 0), None)
    if any(len(part) == len(secrets) for part in parts.values()):
        return float("inf")
    return len(secrets) + sum(_least(tuple(codes), tuple(p), hits_only) for p in parts.values())


@cache
def _least(codes, secrets, hits_only):
    if len(secrets) <= 2:
        return 2 * len(secrets) - 1
    return min(plain_total(codes, secrets, guess, hits_only) for guess in codes)


def plain_hint(codes, history, strategy):
    """The first of the best guesses, and one that can be the secret if there is one."""
    hits_only = is_hits_only(history)

    def cost(guess):
        if strategy == "optimal":
            return plain_total(codes, secrets, guess, hits_only)
        sizes = [len(part) for part in partition(secrets, guess, hits_only).values()]
        if strategy == "entropy":
            return prod(size**size for size in sizes)
        return {"knuth": max(sizes), "parts": -len(sizes)}[strategy]

    secrets = fitting(codes, history)
    return min(codes, key=lambda guess: (cost(guess), guess not in secrets))
