"""The computer guesses a word from clues. It is never told the secret."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from passemot_edu.clues.answers import Answer, answer
from passemot_edu.clues.deck import Colour, Deck
from passemot_edu.clues.phrases import key
from passemot_edu.words.lexicon import Lexicon

__all__ = ["Answer", "Guess", "Guesser", "answer"]


@dataclass(frozen=True)
class Guess:
    """`word` is None when nothing comes to mind. `unknown` holds the clues it doesn't know."""

    word: str | None
    unknown: tuple[str, ...] = ()


class Guesser:
    def __init__(self, deck: Deck, lexicon: Lexicon | None = None) -> None:
        self._deck = deck

    def guess(
        self,
        clues: Sequence[str],
        tried: Iterable[str] = (),
        colour: Colour | None = None,
        near: Iterable[str] = (),
    ) -> Guess:
        scores: Counter[str] = Counter()
        known, done = set(), set(map(key, tried))
        for word in self._deck.words(colour):
            for clue in set(clues) & set(word.clues):
                known.add(clue)
                scores[word.spelling] += 1
        best = next((w for w, _ in scores.most_common() if key(w) not in done), None)
        return Guess(best, tuple(clue for clue in clues if clue not in known))
