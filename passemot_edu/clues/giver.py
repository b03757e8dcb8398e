"""The computer as clue-giver: it obeys the Letters, and spares them as a good player would."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice

from passemot_edu.clues.game import ClueGame
from passemot_edu.clues.phrases import is_blocked
from passemot_edu.clues.referee import Verdict, judge_clue
from passemot_edu.clues.rounds import Face
from passemot_edu.words.letters import Letter, as_written, fold
from passemot_edu.words.lexicon import Lexicon

# A clue on a fresh Letter is worth this share of the same clue on a pushed one. The longer the
# guessers struggle, the less the computer stints.
THRIFT = (0.5, 0.6, 0.8)
_WEIGHTS = (1.0, 0.6, 0.35)


def strength(rank: int) -> float:
    """1 for a word's best clue, a half for its seventh."""
    return 6 / (6 + rank)


class Giver:
    """It keeps nothing between calls, so undoing and reloading need no care."""

    def __init__(self, game: ClueGame, thrift: Sequence[float] = THRIFT) -> None:
        self.game = game
        self.thrift = thrift

    def lead(self) -> None:
        """See that the card in hand has a clue, passing the cards for which there is none."""
        while self.game.in_round and not self.game.table.turn.clues:
            worth = [self._worth(word) for word in self.game.card]
            if max(worth):
                self.game.choose(worth.index(max(worth)))
                self.add_clue()
            else:
                self.pass_card()

    def next_clue(self) -> str | None:
        word = self.game.table.turn.word
        return next((clue for clue, _ in self._plan(word)), None) if word else None

    def add_clue(self) -> bool:
        """Give one more clue for the chosen word, if there is one."""
        clue = self.next_clue()
        if clue is not None:
            self.game.say(fold(clue)[0], clue)
        return clue is not None

    def pass_card(self) -> None:
        """Flip a Letter that is lost anyway if another has served too; else the least useful."""
        slots = dict(enumerate(self.game.table.slots))
        usable = [n for n, slot in slots.items() if slot.face is not Face.FLIPPED]
        pushed = [n for n in usable if slots[n].face is Face.PUSHED]
        if len(usable) == 1 and not self.game.rules.last_flip_ends_round:
            self.game.end_round()
            return

        def usefulness(number: int) -> int:
            is_spare = self.game.table.round.slot_of(slots[number].letter) is not slots[number]
            return -1 if is_spare else self._initials[slots[number].letter]

        self.game.pass_card(min(pushed if len(pushed) > 1 else usable, key=usefulness))

    @cached_property
    def _initials(self) -> Counter[Letter]:
        return Counter(fold(clue[0]) for word in self.game.deck for clue in word.clues)

    def _worth(self, word: str) -> float:
        if is_blocked(word, self.game.lexicon):
            return 0
        first = islice(self._plan(word), len(_WEIGHTS))
        return sum(weight * value for weight, (_, value) in zip(_WEIGHTS, first, strict=False))

    def _plan(self, word: str) -> Iterator[tuple[str, float]]:
        """The clues that it would give from here on, in order, each with its value."""
        given = [clue.text for clue in self.game.table.turn.clues]
        pushed = set(self.game.table.round.letters(Face.PUSHED))
        left = {
            clue: strength(rank)
            for rank, clue in enumerate(self.game.deck.clues(word))
            if fold(clue)[:1] in self.game.letters and clue not in given
        }
        while left:
            share = self.thrift[min(len(given), len(self.thrift) - 1)]
            values = {c: v * (1 if fold(c)[0] in pushed else share) for c, v in left.items()}
            best = max(values, key=values.__getitem__)
            del left[best]
            if self._is_fair(word, best):
                yield best, values[best]
                given.append(best)
                pushed.add(fold(best)[0])

    def _is_fair(self, word: str, clue: str) -> bool:
        if self.game.rules.strict_initials and not as_written(clue)[0].isascii():
            return False
        return _is_allowed(word, clue, self.game.lexicon)


@lru_cache(maxsize=20_000)
def _is_allowed(word: str, clue: str, lexicon: Lexicon) -> bool:
    """The teacher's clues and bans are only known here, so every clue is judged."""
    return judge_clue(word, clue, None, lexicon).verdict is not Verdict.REFUSED
