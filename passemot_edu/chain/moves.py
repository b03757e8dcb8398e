"""Every move from a word."""

from collections.abc import Iterable, Mapping

from passemot_edu.chain.game import Game
from passemot_edu.chain.graph import graph_for
from passemot_edu.chain.referee import judge_move
from passemot_edu.chain.rules import Rules
from passemot_edu.words.letters import LONGEST_WORD, SHORTEST_WORD, Word, fold, is_letters
from passemot_edu.words.lexicon import Lexicon

_CLASSIC, _ALL_WORDS = Rules.classic(), Rules.all_words()


def legal_moves(
    word: str,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    *,
    played: Iterable[str] = (),
) -> Mapping[Word, int]:
    """The suggestible words that may follow `word`, alphabetically, with their points.

    The words of `played` are left out, unless the rules allow repeats.
    """
    rules, lexicon = rules or _CLASSIC, lexicon or Lexicon.french()
    word = checked_word(word)
    moves = graph_for(len(word), rules, lexicon).named_moves(word)
    for earlier in () if rules.allow_repeats else played:
        moves.pop(fold(earlier), None)
    return moves


def open_moves(game: Game) -> Mapping[Word, int]:
    """The suggestible words that can be played now, with their letter points."""
    if game.is_over:
        return {}
    return legal_moves(game.word, game.rules, game.lexicon, played=game.words)


def best_move(moves: Mapping[Word, int]) -> Word | None:
    """The move that scores most; of equals, the first."""
    return max(moves, key=moves.__getitem__, default=None)


def checked_word(text: str, lexicon: Lexicon | None = None) -> Word:
    """Any 2 to 15 letters, folded, as a teacher can let any word in. `lexicon` may block it."""
    word = fold(text) if isinstance(text, str) else ""
    if lexicon is not None and lexicon.is_blocked(word):
        judge_move((), word, _ALL_WORDS, lexicon).require_legal()
    if not (is_letters(word) and SHORTEST_WORD <= len(word) <= LONGEST_WORD):
        judge_move((), word, _ALL_WORDS, None).require_legal()
    return word


def right_spelling(word: Word, rules: Rules, lexicon: Lexicon) -> str:
    """The everyday spelling of `word`, among those that the rules accept."""
    entry = lexicon.entry(word)
    readings = entry.readings if entry else ()
    spellings = (r.spelling for r in readings if r.is_base or not rules.base_words_only)
    return next(spellings, word.lower())
