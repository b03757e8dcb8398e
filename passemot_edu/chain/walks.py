"""Upper bounds on chains: the best walks, which may repeat words, by dynamic programming."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from passemot_edu.chain.graph import Graph, Numbers

# A worth is MOVE for each move plus the points: a longer chain always beats a shorter one.
MOVE = 1 << 19
_DEEPEST = 40


class Walks:
    """`worth(k)[n]` is at least the worth of any chain of up to k moves from word n."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._levels: tuple[Numbers, ...] = (np.zeros(len(graph.words), np.int32),)

    def deepen(self, moves: int, out_of_time: Callable[[], bool]) -> None:
        levels = self._levels
        while len(levels) <= min(moves, _DEEPEST):
            level = np.zeros_like(levels[-1])
            for number, word in enumerate(self._graph.words):
                if out_of_time():
                    return
                targets, points = self._graph.moves(word)
                if len(targets):
                    level[number] = (levels[-1].take(targets) + points).max() + MOVE
            levels = (*levels, level)
            self._levels = max(levels, self._levels, key=len)

    def worth(self, moves: int, numbers: Numbers) -> Numbers:
        levels = self._levels
        known = min(moves, len(levels) - 1)
        return levels[known].take(numbers) + (moves - known) * (MOVE + self._graph.most_points)


@lru_cache(maxsize=2)
def walks_of(graph: Graph) -> Walks:
    return Walks(graph)
