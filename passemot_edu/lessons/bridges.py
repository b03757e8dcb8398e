"""Everyday words that lead to a list's words, which are rarely neighbours themselves."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from operator import ne
from random import Random

from passemot_edu.chain.rules import Mode, Rules
from passemot_edu.words.letters import LONGEST_WORD, Word
from passemot_edu.words.lexicon import Lexicon

_CONTENT_WORDS = ("n", "adj", "v", "")
_BRANCHES = 6
_GENTLE_CHANGE = 4  # letters that only one of the two words has


class Bridges:
    """Walks through suggestible base words: those of the level first, then of the next one.

    Words are tried one by one in a seeded order, as a lesson needs a few moves and not them all.
    """

    def __init__(self, lexicon: Lexicon, level: int, mode: Mode, random: Random) -> None:
        self.lexicon, self.rules, self.random = lexicon, Rules(mode), random
        easy = lexicon.suggestible(level)
        tiers = (easy, lexicon.suggestible(min(level + 1, 3)) - easy)
        self._tiers = [sorted(w for w in tier if len(w) > 2) for tier in tiers]
        for tier in self._tiers:
            random.shuffle(tier)
        self._quotas = [self.rules.quota(length) for length in range(LONGEST_WORD + 1)]

    def is_move(self, before: Word, after: Word) -> bool:
        """Whether the move is legal and brings a new letter."""
        if not self._may_be_move(before, after):
            return False
        cost = self.rules.cost(before, after)
        return 0 < cost.used <= cost.quota

    def _may_be_move(self, before: Word, after: Word) -> bool:
        """A quick look that spares most pairs the rules' full count."""
        quota = self._quotas[len(after)]
        if self.rules.mode is Mode.CLASSIC:
            return len(before) == len(after) and sum(map(ne, before, after)) <= quota
        return (_letters(after) & ~_letters(before)).bit_count() <= quota

    def is_over_quota(self, before: Word, after: Word, by: int | None = None) -> bool:
        cost = self.rules.cost(before, after)
        return cost.used > cost.quota if by is None else cost.used == cost.quota + by

    def candidates(self, lengths: Container[int]) -> Iterator[Word]:
        """The words of the level, from a random place, then harder ones."""
        for tier in filter(None, self._tiers):
            cut = self.random.randrange(len(tier))
            yield from [word for word in tier[cut:] + tier[:cut] if len(word) in lengths]

    def is_everyday(self, word: Word) -> bool:
        entry = self.lexicon.entry(word)
        if entry is None:
            return False
        return entry.part_of_speech in _CONTENT_WORDS and not entry.readings[0].inflection

    def before(self, word: Word) -> Iterator[Word]:
        """The everyday words from which `word` can be played."""
        return self._gentle_first(word, lambda other: (other, word))

    def after(self, word: Word) -> Iterator[Word]:
        return self._gentle_first(word, lambda other: (word, other))

    def rivals(self, before: Word, word: Word) -> list[Word]:
        """Other moves with `word`'s initial, length and part of speech, at any level."""
        alike = self._by_shape[word[0], len(word)]
        moves = (w for w in alike if w not in (before, word) and not self.is_over_quota(before, w))
        return [other for other in moves if self._parts(other) & self._parts(word)]

    def _parts(self, word: Word) -> set[str]:
        entry = self.lexicon.entry(word)
        return {r.part_of_speech for r in entry.readings if r.is_base} if entry else set()

    @cached_property
    def _by_shape(self) -> dict[tuple[str, int], list[Word]]:
        found = defaultdict(list)
        for word in self.lexicon.suggestible():
            found[word[0], len(word)].append(word)
        return found

    def lengths_near(self, word: Word) -> range:
        spread = 0 if self.rules.mode is Mode.CLASSIC else 2
        return range(len(word) - spread, len(word) + spread + 1)

    def _gentle_first(
        self, word: Word, move: Callable[[Word], tuple[Word, Word]]
    ) -> Iterator[Word]:
        """In « tous les mots », a leap from THESE to MORTIFIER is legal but hard to see."""
        classic, seen = self.rules.mode is Mode.CLASSIC, set()
        letters = _letters(word)
        for other in self.candidates(self.lengths_near(word)):
            is_gentle = classic or (letters ^ _letters(other)).bit_count() <= _GENTLE_CHANGE
            if is_gentle and self.is_move(*move(other)) and self.is_everyday(other):
                seen.add(other)
                yield other
        for other in () if classic else self.candidates(self.rules.lengths):
            if other not in seen and self.is_move(*move(other)) and self.is_everyday(other):
                yield other

    def paths_to(self, goal: Word, moves: int) -> Iterator[tuple[Word, ...]]:
        """Some legal chains of exactly `moves` moves that end on `goal`."""
        if moves == 0:
            yield (goal,)
            return
        for rest in self.paths_to(goal, moves - 1):
            fresh = (word for word in self.before(rest[0]) if word not in rest)
            for word in islice(fresh, _BRANCHES):
                yield (word, *rest)

    def spelling(self, word: Word) -> str:
        entry = self.lexicon.entry(word)
        return entry.spelling if entry else word.lower()


@lru_cache(maxsize=32_768)
def _letters(word: Word) -> int:
    """One bit for each letter that the word has."""
    return sum(1 << ord(letter) % 32 for letter in set(word))
