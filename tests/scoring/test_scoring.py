from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.data import recorded
from tests.support.reference import all_codes, plain_score
from xl_mastermind import Score, score
from xl_mastermind.scoring import traces

RGBY_PAIRS = list(product(["".join(code) for code in all_codes("RGBY", 4)], repeat=2))
pairs = st.integers(1, 80).flatmap(
    lambda n: st.tuples(*[st.text("AB*c", min_size=n, max_size=n)] * 2)
)


def test_a_score_is_a_named_pair():
    result = score("RGGB", "YRGB")
    assert isinstance(result, Score)
    assert result.hits == 2
    assert result.pseudo_hits == 1


def test_every_rgby_pair_agrees_with_the_reference():
    assert len(RGBY_PAIRS) == 65_536
    assert [pair for pair in RGBY_PAIRS if score(*pair) != plain_score(*pair)] == []


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "differences"), [("tally", 18_264), ("mask", 30_072)])
def test_the_generous_rules_differ_on_a_known_number_of_pairs(rule, differences):
    assert sum(score(*pair, rule=rule) != score(*pair) for pair in RGBY_PAIRS) == differences


@pytest.mark.parametrize("rule", ["tally", "mask"])
def test_the_generous_rules_match_the_compiled_interview_solutions(rule):
    for row in recorded("c_results.csv"):
        assert score(row["secret"], row["guess"], rule) == (int(row["hits"]), int(row[rule]))


def test_scores_and_traces_match_the_classic_macro():
    for row in recorded("vba_results.csv"):
        assert score(row["secret"], row["guess"]) == (int(row["item1"]), int(row["item2"]))
        assert traces(row["secret"], row["guess"]) == (row["item3"], row["item4"])


def test_pegs_are_compared_exactly():
    assert score("rggb", "RGGB") == (0, 0)
    assert score([10, 2, 3], (2, 10, 3)) == (1, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("RGB", "RGBY"), "3 pegs but the guess has 4"),
        (("", ""), "empty"),
        ((1234, "1234"), "secret must be a string or a sequence"),
        (("12", {1, 2}), "guess must be a string or a sequence"),
        (([[1]], [[1]]), "cannot be counted"),
        (("RG", "RG", "lax"), "standard, tally, mask"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        score(*arguments)


@given(pairs)
def test_the_score_is_symmetric_and_the_same_for_strings_and_lists(pair):
    secret, guess = pair
    assert score(secret, guess) == score(list(guess), list(secret)) == plain_score(secret, guess)


@given(pairs)
def test_each_rule_is_at_least_as_generous_as_the_one_before(pair):
    standard, tally, mask = (score(*pair, rule) for rule in ("standard", "tally", "mask"))
    assert standard.hits == tally.hits == mask.hits
    assert standard.pseudo_hits <= tally.pseudo_hits <= mask.pseudo_hits
