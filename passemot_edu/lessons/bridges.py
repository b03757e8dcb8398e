"""Everyday words that lead to a list's words, which are rarely neighbours themselves."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

from passemot_edu.chain.rules import Mode, Rules
from passemot_edu.words.letters import Word
from passemot_edu.words.lexicon import Lexicon

_CONTENT_WORDS = ("n", "adj", "v", "")
_BRANCHES = 6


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

    def is_move(self, before: Word, after: Word) -> bool:
        """Whether the move is legal and brings a new letter."""
        if self.rules.mode is Mode.CLASSIC and len(before) != len(after):
            return False
        if len(set(after) - set(before)) > self.rules.quota(len(after)):
            return False  # spares most words the full count
        cost = self.rules.cost(before, after)
        return 0 < cost.used <= cost.quota

    def is_over_quota(self, before: Word, after: Word, by: int | None = None) -> bool:
        cost = self.rules.cost(before, after)
        return cost.used > cost.quota if by is None else cost.used == cost.quota + by

    def candidates(self, lengths: Sequence[int] | None = None) -> Iterator[Word]:
        """The words of the level, from a random place, then harder ones."""
        for tier in filter(None, self._tiers):
            cut = self.random.randrange(len(tier))
            for word in tier[cut:] + tier[:cut]:
                if lengths is None or len(word) in lengths:
                    yield word

    def is_everyday(self, word: Word) -> bool:
        entry = self.lexicon.entry(word)
        if entry is None:
            return False
        return entry.part_of_speech in _CONTENT_WORDS and not entry.readings[0].inflection

    def before(self, word: Word) -> Iterator[Word]:
        """The everyday words from which `word` can be played."""
        return self._gentle_first(lambda other: (other, word))

    def after(self, word: Word) -> Iterator[Word]:
        return self._gentle_first(lambda other: (word, other))

    def _gentle_first(self, move: Callable[[Word], tuple[Word, Word]]) -> Iterator[Word]:
        """In « tous les mots », a leap from THESE to MORTIFIER is legal but hard to see."""
        leaps = []
        for other in self.candidates():
            before, after = move(other)
            if not self.is_move(before, after):
                continue
            kept = len(after) - len(self.rules.cost(before, after).letters)
            if self.rules.mode is Mode.ALL_WORDS and 5 * kept < 3 * max(len(before), len(after)):
                leaps.append(other)
            elif self.is_everyday(other):
                yield other
        yield from filter(self.is_everyday, leaps)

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
