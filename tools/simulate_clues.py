"""How often the clue game is won at a few paces: `python -m tools.simulate_clues`.

With `--deals`, it prints instead the computer's first clues on seeded deals, to be judged blind.
"""

import argparse
import statistics
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from passemot_edu.clues.deck import Colour
from passemot_edu.clues.game import ClueGame
from passemot_edu.clues.giver import THRIFT, Giver, strength
from passemot_edu.clues.rules import Way
from passemot_edu.clues.table import IllegalAction

PACES = (5, 8, 10, 12, 15, 20)
READING_SECONDS = 3
PATIENCE = 5
BEST_CLUE_FINDS = 0.6


def first_clues(seed: int) -> tuple[str, str, list[str]]:
    """The word, the four Letters and up to three clues, on the first card of a real game.

    The clues are those given to a pupil who keeps missing. If the computer passes the card,
    there are none, and the word is the card's first.
    """
    game = ClueGame(colour=list(Colour)[seed % len(Colour)], way=Way.GUESS, seed=seed)
    game.start_round()
    letters, turn, giver = game.letters, game.table.turn, Giver(game)
    giver.lead()
    while turn.outcome is None and len(turn.clues) < 3 and giver.add_clue():
        pass
    return turn.word or turn.card[0], letters, [clue.text for clue in turn.clues]


def deal_lines(count: int = 100, first_seed: int = 0) -> Iterator[str]:
    for word, letters, clues in map(first_clues, range(first_seed, first_seed + count)):
        yield f"{word}|{letters}|{', '.join(clues) or '(passe)'}"


class SimulatedTable:
    """The real game and clue-giver, with made-up guessers.

    A card takes READING_SECONDS to read; a clue and its guesses take `pace` seconds, give or
    take half. A clue finds the word with probability BEST_CLUE_FINDS times its strength, plus
    half that of each earlier clue. The table passes after PATIENCE clues, or when it has none.
    """

    def __init__(self, seed: int, pace: float, thrift: Sequence[float] = THRIFT) -> None:
        self.now, self.pace, self.chance = 0.0, pace, Random(seed)
        colour = list(Colour)[seed % len(Colour)]
        self.game = ClueGame(colour=colour, way=Way.GUESS, seed=seed, clock=lambda: self.now)
        self.giver = Giver(self.game, thrift)

    def play(self) -> ClueGame:
        while not self.game.is_over:
            self.game.start_round()
            with suppress(IllegalAction):  # time is up
                while self.game.in_round:
                    self._play_card()
        return self.game

    def _play_card(self) -> None:
        self.now += READING_SECONDS
        self.giver.lead()
        while self.game.in_round:
            self.now += self.pace * self.chance.uniform(0.5, 1.5)
            if self.chance.random() < self._odds():
                return self.game.found()
            if len(self.game.table.turn.clues) >= PATIENCE or not self.giver.add_clue():
                return self.giver.pass_card()
        return None

    def _odds(self) -> float:
        turn = self.game.table.turn
        ranked = self.game.deck.clues(turn.word or "")
        *earlier, latest = (strength(ranked.index(clue.text)) for clue in turn.clues)
        return BEST_CLUE_FINDS * (latest + sum(earlier) / 2)


def pace_lines(games: int, paces: Sequence[float] = PACES) -> Iterator[str]:
    yield "| Seconds a clue | Median score | Rounds | Won | Won without sparing Letters |"
    yield "|---|---|---|---|---|"
    for pace in paces:
        thrifty, lavish = (
            [SimulatedTable(seed, pace, thrift).play() for seed in range(games)]
            for thrift in (THRIFT, (1.0,))
        )
        score = statistics.median(game.score for game in thrifty)
        rounds = statistics.mean(len(game.rounds) for game in thrifty)
        won = (f"{sum(game.is_won for game in side) / games:.0%}" for side in (thrifty, lavish))
        yield f"| {pace:g} | {score:g} | {rounds:.1f} | {' | '.join(won)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", action="store_true", help="print word|letters|first clues")
    parser.add_argument("--count", type=int, default=100, help="deals, or games at each pace")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first deal")
    options = parser.parse_args()
    count = options.count
    for line in deal_lines(count, options.seed) if options.deals else pace_lines(count):
        print(line, flush=True)


if __name__ == "__main__":
    main()
