"""The computer guesses a word of the deck from clues. It is never told the secret."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from passemot_edu.clues.answers import Answer, answer, synonyms
from passemot_edu.clues.associations import (
    Associations,
    Term,
    Weights,
    associations,
    defining_terms,
    term,
)
from passemot_edu.clues.deck import Colour, Deck
from passemot_edu.clues.phrases import LONGEST_CLUE, is_blocked, key, parts, tidy
from passemot_edu.words.families import family, same_family
from passemot_edu.words.lemmas import all_lemmas, likely_lemmas
from passemot_edu.words.lexicon import Lexicon

__all__ = ["Answer", "Guess", "Guesser", "answer"]

Evidence = dict[int, float]  # by the word's place in the deck

# How much another term counts, when it stands in for the clue.
_LEMMA, _OTHER_LEMMA, _RELATIVE, _SYNONYM, _PART, _RESPELT = 0.9, 0.5, 0.4, 0.35, 0.4, 0.6
# How much each kind of link counts, beside the clue being one of the word's own.
_REVERSED, _TWO_STEPS, _SAME_COMPANY = 0.5, 0.25, 0.3
_BACKGROUND = 0.01  # the lower, the more a word must suit every clue
_RELATIVES_READ, _CLUES_READ, _NEAR_BONUS = 10, 30, 6.0


@dataclass(frozen=True)
class Guess:
    """`word` is None when nothing comes to mind. `unknown` holds the clues it doesn't know."""

    word: str | None
    unknown: tuple[str, ...] = ()


class Guesser:
    """Like a player who knows the deck well, but not which card was drawn."""

    def __init__(self, deck: Deck, lexicon: Lexicon | None = None) -> None:
        self._deck, self._lexicon = deck, lexicon or Lexicon.french()

    def guess(
        self,
        clues: Sequence[str],
        tried: Iterable[str] = (),
        colour: Colour | None = None,
        near: Iterable[str] = (),
    ) -> Guess:
        """The best word of `colour` not yet `tried`. `near` holds the guesses that got Presque."""
        clues, near = [clues] if isinstance(clues, str) else clues, list(near)
        fair = [c for c in clues[-_CLUES_READ:] if not is_blocked(c[:LONGEST_CLUE], self._lexicon)]
        evidence = {clue: self._evidence(tidy(clue[:LONGEST_CLUE])) for clue in fair}
        scores: Evidence = defaultdict(float)
        for found in (*evidence.values(), *map(self._evidence, near)):
            for place, weight in found.items():
                scores[place] += math.log1p(weight / _BACKGROUND)
        for place in (place for word in near for place in self._close_to(word)):
            scores[place] += _NEAR_BONUS
        word = self._best(scores, {*map(key, (*tried, *near, *fair))}, colour, fair)
        return Guess(word, tuple(clue for clue, found in evidence.items() if not found))

    @property
    def _index(self) -> Associations:
        return associations(self._deck, self._lexicon)

    def _best(
        self, scores: Evidence, ruled_out: set[str], colour: Colour | None, clues: list[str]
    ) -> str | None:
        """A word of a clue's family comes last: only an overruled referee lets such a clue by."""
        wanted = None if colour is None else Colour(colour)
        ranked = (
            self._index.words[place] for place in sorted(scores, key=lambda p: (-scores[p], p))
        )
        unlikely = None
        for word in ranked:
            if wanted in (None, word.colour) and key(word.spelling) not in ruled_out:
                is_kin = any(same_family(word.spelling, clue, self._lexicon) for clue in clues)
                if not is_kin:
                    return word.spelling
                unlikely = unlikely or word.spelling
        return unlikely

    def _close_to(self, guess: str) -> set[int]:
        close = (*synonyms(guess), *family(guess, self._lexicon))
        return {self._index.places[t] for t in map(term, close) if t in self._index.places}

    def _evidence(self, clue: str) -> Evidence:
        """How well each word suits one clue. A clue that suits many says little about each."""
        direct: Evidence = defaultdict(float)
        for stand_in, share in self._stand_ins(clue):
            for place, weight in self._index.evoking(stand_in).items():
                direct[place] = max(direct[place], share * weight)
        neighbours = self._neighbours(clue)
        total: Evidence = defaultdict(float, _spread(direct))
        for found, weight in neighbours.items():
            if found in self._index.places:
                total[self._index.places[found]] += _REVERSED * weight / 2
        for share, terms in ((_TWO_STEPS, neighbours), (_SAME_COMPANY, self._company(direct))):
            for place, weight in self._through(terms).items():
                total[place] += share * weight
        return total

    def _stand_ins(self, clue: str) -> Iterator[tuple[Term, float]]:
        lexicon = self._lexicon
        yield term(clue), 1.0
        for lemma in likely_lemmas(clue, lexicon):
            yield from ((term(lemma + ending), _LEMMA) for ending in ("", "e"))
            yield from ((term(text), _SYNONYM) for text in synonyms(lemma))
        yield from ((term(lemma), _OTHER_LEMMA) for lemma in all_lemmas(clue, lexicon))
        yield from ((term(word), _RELATIVE) for word in family(clue, lexicon)[:_RELATIVES_READ])
        if not clue.isalpha():
            yield from ((term(part), _PART) for part in parts(clue) if len(part) > 3)
        elif clue not in lexicon and not self._index.evoking(term(clue)):
            yield from ((term(word), _RESPELT) for word in lexicon.near_words(clue)[:1])

    def _neighbours(self, clue: str) -> Weights:
        """What the clue itself brings to mind: its definition, and its clues if it has any."""
        found: Weights = {}
        for lemma in sorted(likely_lemmas(clue, self._lexicon)):
            place = self._index.places.get(term(lemma))
            own = self._index.terms(place).items() if place is not None else ()
            for neighbour, weight in (*defining_terms(lemma, self._lexicon), *own):
                found[neighbour] = max(weight, found.get(neighbour, 0.0))
        return found

    def _company(self, direct: Evidence) -> Weights:
        """The other clues of the words that this clue suits."""
        found: Weights = defaultdict(float)
        for place, share in direct.items():
            for other, weight in self._index.terms(place).items():
                found[other] += share * weight
        return found

    def _through(self, terms: Weights) -> Evidence:
        """The words that share these terms, as a cosine; a term that many share counts less."""
        found: Evidence = defaultdict(float)
        for shared, share in terms.items():
            for place, weight in _spread(self._index.evoking(shared), 0.3).items():
                found[place] += share * weight
        size = math.hypot(*terms.values())
        return {place: weight / (4 * size) for place, weight in found.items()}


def _spread(evidence: Evidence, power: float = 0.4) -> Evidence:
    breadth = max(sum(evidence.values()), 1.0) ** power
    return {place: weight / breadth for place, weight in evidence.items()}
