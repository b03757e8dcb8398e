"""The six exercises that are played with Passe-mot's moves. Each is built from its solution."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from passemot_edu.chain.referee import Reason, judge_move
from passemot_edu.chain.rules import Mode
from passemot_edu.lessons.bridges import Bridges
from passemot_edu.lessons.items import VERDICTS, Item, Kind
from passemot_edu.lessons.spelling import other_spellings
from passemot_edu.lessons.vocabulary import LessonWord, masked, one_line
from passemot_edu.words.letters import Word, fold

_MOST_PATHS = 60


class ChainItems:
    """Makes items whose chain goes through a list word, under one mode's rules."""

    def __init__(self, bridges: Bridges, level: int) -> None:
        self.bridges, self.level = bridges, level
        self.rules, self.random = bridges.rules, bridges.random

    def make(self, word: LessonWord, kinds: Sequence[Kind]) -> Item | None:
        """An item of the first of `kinds` that the dictionary has bridges for."""
        goal = fold(word.word)
        if len(goal) not in self.rules.lengths or not any(self.bridges.before(goal)):
            return None
        makers: dict[Kind, Callable[[LessonWord, Word], Iterator[Item]]] = {
            Kind.SCORE: self._score, Kind.LEGAL: self._legal, Kind.MISTAKE: self._mistake,
            Kind.LINK: self._link, Kind.TARGET: self._target, Kind.DEFINED_CHAIN: self._defined,
        }  # fmt: skip
        return next((item for kind in kinds for item in makers[kind](word, goal)), None)

    def _paths(self, goal: Word, moves: int) -> Iterator[tuple[Word, ...]]:
        return islice(self.bridges.paths_to(goal, moves), _MOST_PATHS)

    def _spelled(self, word: LessonWord, chain: Sequence[Word]) -> tuple[str, ...]:
        return tuple(word.word if w == fold(word.word) else self.bridges.spelling(w) for w in chain)

    def _item(
        self, kind: Kind, word: LessonWord, chain: Sequence[Word], solution: Sequence[str],
        **more: tuple[str, ...],
    ) -> Item:  # fmt: skip
        shown = self._spelled(word, chain)
        return Item(kind, word, tuple(solution), self.rules.mode, shown, **more)

    def _score(self, word: LessonWord, goal: Word) -> Iterator[Item]:
        for path in self._paths(goal, 1):
            yield self._item(Kind.SCORE, word, path, [str(self.rules.cost(*path).points)])

    def _legal(self, word: LessonWord, goal: Word) -> Iterator[Item]:
        classic = self.rules.mode is Mode.CLASSIC
        reasons = [reason for reason in VERDICTS if classic or reason is not Reason.WRONG_LENGTH]
        choices = tuple(VERDICTS[reason] for reason in reasons)
        wanted = self.random.choice([*reasons, None, Reason.OVER_QUOTA])
        for path in self._paths(goal, 2):
            for last in self._next_words(path, wanted):
                reason = judge_move(path, last, self.rules, None).reason
                chain = (*path, last)
                yield self._item(Kind.LEGAL, word, chain, [VERDICTS[reason]], choices=choices)

    def _next_words(self, path: tuple[Word, ...], fault: Reason | None) -> Iterator[Word]:
        """Words that have that fault after `path`, and no other."""
        bridges, last = self.bridges, path[-1]
        if fault is Reason.ALREADY_PLAYED:
            return (old for old in path[:-1] if not bridges.is_over_quota(last, old))
        if fault is None:
            found = bridges.after(last)
        elif fault is Reason.WRONG_LENGTH:
            found = (w for w in bridges.candidates([len(last) + 1]) if self._is_near(last, w))
        else:
            near = bridges.candidates(bridges.lengths_near(last))
            found = (w for w in near if bridges.is_over_quota(last, w, by=1))
        return (word for word in found if word not in path and bridges.is_everyday(word))

    def _is_near(self, before: Word, longer: Word) -> bool:
        cost = self.rules.cost(before, longer)
        return cost.used < cost.quota

    def _mistake(self, word: LessonWord, goal: Word) -> Iterator[Item]:
        place = self.random.randrange(4)
        for start in islice(self.bridges.paths_to(goal, min(place, 1)), 3):
            chain = self._go_on(start, place)
            if chain:
                moves = tuple(" → ".join(move) for move in pairwise(chain))
                yield self._item(Kind.MISTAKE, word, chain, [moves[place]], choices=moves)

    def _go_on(self, chain: tuple[Word, ...], faulty: int) -> tuple[Word, ...] | None:
        """`chain` brought to four moves, of which only the one at `faulty` is over the quota."""
        while len(chain) < 5:
            fault = Reason.OVER_QUOTA if len(chain) - 1 == faulty else None
            following = next(self._next_words(chain, fault), None)
            if following is None:
                return None
            chain += (following,)
        return chain

    def _far_paths(self, goal: Word, moves: int) -> Iterator[tuple[Word, ...]]:
        return (p for p in self._paths(goal, moves) if self.bridges.is_over_quota(p[0], goal))

    def _fairest_paths(self, goal: Word) -> list[tuple[Word, ...]]:
        """Two moves to `goal`, first those whose start has the most ways through."""
        paths = list(islice(self._far_paths(goal, 2), 20))
        ways = list(islice(self.bridges.before(goal), 60)) if paths else []
        return sorted(paths, key=lambda p: -sum(self.bridges.is_move(p[0], way) for way in ways))

    def _link(self, word: LessonWord, goal: Word) -> Iterator[Item]:
        for start, link, _ in self._fairest_paths(goal):
            yield self._item(Kind.LINK, word, (start, goal), self._spelled(word, [link]))

    def _target(self, word: LessonWord, goal: Word) -> Iterator[Item]:
        longer = self._far_paths(goal, 3) if self.level == 3 else ()
        for start, *rest in list(islice(longer, 1)) or self._fairest_paths(goal):
            yield self._item(Kind.TARGET, word, (start, goal), self._spelled(word, rest))

    def _defined(self, word: LessonWord, goal: Word) -> Iterator[Item]:
        """No definition may name a word of the chain, and no bridge word be mostly given."""
        also = tuple(other_spellings(word, self.bridges.lexicon))
        for start, *rest in self._paths(goal, 2 if self.level == 1 else 3) if word.riddle else ():
            texts = (*map(self._riddle, rest[:-1]), word.riddle)
            if not all(text and all(masked(text, w) == text for w in rest) for text in texts):
                continue
            given = tuple(self._telling_letters(*move) for move in pairwise((start, *rest[:-1])))
            if all(pattern.count("_") >= len(pattern) // 2 for pattern in given):
                more = {"texts": texts, "also": also, "given": given}
                yield self._item(
                    Kind.DEFINED_CHAIN, word, [start], self._spelled(word, rest), **more
                )

    def _telling_letters(self, before: Word, word: Word) -> str:
        """Its initial, and enough letters that no rival fits: any might be a synonym."""
        rivals, places = self.bridges.rivals(before, word), {0}
        while rivals:
            place = min(range(len(word)), key=lambda n: sum(r[n] == word[n] for r in rivals))
            places.add(place)
            rivals = [rival for rival in rivals if rival[place] == word[place]]
        return "".join(letter if n in places else "_" for n, letter in enumerate(word))

    def _riddle(self, bridge: Word) -> str:
        entry = self.bridges.lexicon.entry(bridge)
        return one_line(entry.senses[0].text) if entry and entry.senses else ""
