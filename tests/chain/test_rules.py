from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import passemot_edu as pm
from passemot_edu.chain.worked_games import worked_game

words = st.text("ABEZ", min_size=2, max_size=15)


@pytest.mark.parametrize(
    ("start", "points", "total"),
    [
        ("ferme", [15, 20, 16, 36, 19, 57, 33, 49, 38, 35], 318),
        ("treize", [52, 41, 42, 33, 27, 38, 32, 59, 39, 28], 391),
        ("réalité", [23, 42, 18, 3, 28, 8, 43, 22, 28, 26], 241),
        ("porte", [70, 26, 37, 13, 66, 36, 52, 32, 80], 412),
    ],
)
def test_worked_games(start, points, total):
    game = worked_game(start)
    assert [turn.points for turn in game.turns] == points
    assert game.scores == {"Joueur": total}
    assert bool(game.winners) == (start in ("ferme", "treize"))


def test_the_printed_tenth_move_is_over_quota():
    move = worked_game("porte").preview("muqueuse")
    assert (move.reason, move.points, move.used, move.quota) == (pm.Reason.OVER_QUOTA, 75, 5, 4)
    assert "(M, Q, U, S et E)" in move.message


def test_repeated_surplus_letters_score_twice_and_count_once():
    move = pm.Game("lampe", rules=pm.Rules.all_words()).preview("pamplemousse")
    assert (move.legal, move.points, move.used, move.quota) == (True, 108, 6, 6)


def test_quotas():
    assert [pm.Rules().quota(n) for n in range(2, 16)] == [1, 1, 1, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]


@given(words, words)
def test_all_words_scores_the_multiset_difference(before, after):
    surplus, cost = Counter(after) - Counter(before), pm.Rules.all_words().cost(before, after)
    assert cost.points == sum(ord(letter) - 64 for letter in surplus.elements())
    assert cost.used == len(surplus)


@given(st.lists(st.tuples(*[st.sampled_from("ABEZ")] * 2), min_size=5, max_size=10))
def test_classic_scores_place_by_place(pairs):
    cost = pm.Rules.classic().cost(*map("".join, zip(*pairs, strict=True)))
    incoming = [ord(new) - 64 for old, new in pairs if new != old]
    assert (cost.points, cost.used) == (sum(incoming), len(incoming))


@pytest.mark.parametrize(
    "settings", [{"moves": 0}, {"moves": "10"}, {"level": 4}, {"allow_repeats": 1}, {"mode": "x"}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(pm.PassemotError, match="doit être"):
        pm.Rules(**settings)
