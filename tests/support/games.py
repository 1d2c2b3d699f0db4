"""Play secrets through the hint."""

from tests.support.reference import fitting, partition, plain_score


def game_lengths(hint, codes, history=()):
    """How many guesses each secret that fits takes. `hint` is given a history, once for each."""

    def play(secrets, history):
        guess = hint(history)
        for score, part in partition(secrets, guess).items():
            if score == (len(guess), 0):
                yield len(history) + 1
            else:
                yield from play(part, [*history, (guess, score)])

    return list(play(fitting(codes, history), list(history)))


def random_history(rng, codes, turns):
    secret = rng.choice(codes)
    return [(guess, plain_score(secret, guess)) for guess in rng.choices(codes, k=turns)]
