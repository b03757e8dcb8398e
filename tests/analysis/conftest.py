import pytest

from passemot_edu.chain.game import Game
from passemot_edu.chain.rules import Rules
from passemot_edu.words.lexicon import Lexicon

WORDS = "ferme forme forte porte ronde sonde torse morte poule route soupe lampe pamplemousse"
LEXICON = Lexicon.from_words(WORDS.split())


@pytest.fixture(scope="session")
def played():
    """`played("ferme forme - porte")` plays those words on a tiny lexicon; a dash is a pass."""

    def play(chain, players=("Léa",), day=None, computers=None, **settings):
        start, *words = chain.split()
        moment = day and f"2026-03-{day:02}T10:00:00+01:00"
        rules = Rules(**settings)
        game = Game(start, players, rules, LEXICON, started_at=moment, computers=computers)
        for word in words:
            game.pass_turn() if word == "-" else game.play(word)
        return game

    return play


@pytest.fixture
def worked(played):
    """The published five-letter game."""
    return played("ferme forme forte porte ronde sonde torse morte poule route soupe", day=2)
