"""Branch and bound over chains."""

from collections.abc import Callable

import numpy as np

from passemot_edu.chain.graph import Graph
from passemot_edu.chain.lookahead import Chain, strong_chain
from passemot_edu.chain.walks import MOVE, walks_of
from passemot_edu.words.letters import Word


class Search:
    def __init__(self, graph: Graph, start: Word, moves: int, repeats: bool) -> None:
        self._graph, self._start, self._moves, self._repeats = graph, start, moves, repeats
        self._walks = walks_of(graph)
        self.best = strong_chain(graph, start, moves, repeats, width=4)
        self.proven = False
        self.upper_bound = moves * graph.most_points

    def run(self, out_of_time: Callable[[], bool]) -> None:
        self._walks.deepen(self._moves - 1, out_of_time)
        worth = self.best.moves * MOVE + self.best.total
        stack = [Chain((self._start,))]
        while stack:
            if out_of_time():
                return
            chain = stack.pop()
            so_far = chain.moves * MOVE + chain.total
            if so_far > worth:
                self.best, worth = chain, so_far
            if chain.moves == self._moves:
                continue
            targets, points = self._graph.moves(chain.words[-1])
            bounds = self._walks.worth(self._moves - chain.moves - 1, targets) + points + MOVE
            good = (bounds > worth - so_far).nonzero()[0]
            for place in good[np.argsort(bounds[good], kind="stable")][:]:
                word = self._graph.words[targets[place]]
                if self._repeats or word not in chain.words:
                    stack.append(Chain((*chain.words, word), chain.total + int(points[place])))
        self.proven, self.upper_bound = True, self.best.total
