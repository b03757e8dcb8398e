from passemot_edu.words.letters import fold
from tools.simulate_clues import SimulatedTable, deal_lines


def test_the_printed_clues_start_with_the_printed_letters():
    for line in deal_lines(6):
        _, letters, clues = line.split("|")
        given = [] if clues == "(passe)" else clues.split(", ")
        assert len(letters) == 4
        assert len(given) <= 3
        assert all(fold(clue)[0] in letters for clue in given)


def test_a_quick_table_outscores_a_slow_one():
    quick, slow = (SimulatedTable(1, pace).play() for pace in (5, 50))
    assert quick.is_over
    assert quick.score > slow.score
