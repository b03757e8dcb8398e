"""The computer's turn to guess. Its guesser gets only what the whole table has heard."""

from passemot_edu.clues.answers import Answer
from passemot_edu.clues.game import ClueGame
from passemot_edu.clues.guesser import Guess, Guesser


def let_guess(game: ClueGame, guesser: Guesser) -> Guess:
    """Ask `guesser` for a word, and play it if it has one."""
    turn = game.table.turn
    clues = [clue.text for clue in turn.clues if clue.text]
    already_seen = [word for past in game.turns if (word := past.shown_word)]
    tried = [reply.text for reply in turn.replies] + already_seen
    near = [reply.text for reply in turn.replies if reply.answer == Answer.PRESQUE]
    guess = guesser.guess(clues, tried, game.colour, near)
    if guess.word:
        game.guess(guess.word)
    return guess
