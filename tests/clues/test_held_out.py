"""The promised rates, on model-written sets that were not used to build the data."""

from passemot_edu.clues.referee import Verdict
from tools.measure_clues import (
    found_within,
    guessed_share,
    is_listed,
    pairs,
    tries_needed,
    verdict_shares,
)


def on_unlisted(name):
    unlisted = [pair for pair in pairs(name) if not is_listed(pair)]
    return len(unlisted), verdict_shares(unlisted)


def test_relatives_are_caught():
    count, shares = on_unlisted("related")
    assert count >= 150
    assert shares[Verdict.REFUSED] + shares[Verdict.DOUBTFUL] >= 0.85


def test_look_alikes_pass():
    count, shares = on_unlisted("look-alikes")
    assert count >= 150
    assert shares[Verdict.REFUSED] <= 0.05
    assert shares[Verdict.ALLOWED] > 0.5


def test_the_computer_finds_words_from_blind_clues():
    needed = tries_needed()
    assert len(needed) >= 100
    assert found_within(3, needed) >= 0.7


def test_a_model_found_the_words_from_the_computers_clues():
    assert guessed_share() >= 0.8
