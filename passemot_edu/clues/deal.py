"""The two shuffled piles, and who gives clues in each round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from passemot_edu.clues.rules import FULL_PILE, WORDS_PER_CARD

Card: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Deal:
    """All that chance decides. A card holds its words of the game's colour, rightly spelled."""

    letters: str
    cards: tuple[Card, ...]
    first_seat: int = 0

    def __repr__(self) -> str:
        return f"<Donne : {len(self.letters)} Lettres, {len(self.cards)} cartes>"


def shuffled(letters: str, words: Sequence[str], seats: int, seed: int) -> Deal:
    """A short list gets fewer words to a card, so that each of its words can be played."""
    chance = Random(seed)
    pile, order = chance.sample(letters, len(letters)), chance.sample(list(words), len(words))
    size = max(1, min(WORDS_PER_CARD, len(order) // FULL_PILE))
    cards = (tuple(order[start : start + size]) for start in range(0, len(order), size))
    return Deal("".join(pile), tuple(cards), chance.randrange(seats))


def giving_seats(seats: int, first: int, rounds_played: int, step: int) -> list[int]:
    """Two players take turns; with more, two neighbours give clues and the pair moves on."""
    seat = first + rounds_played * (step if seats > 3 else 1)
    return [(seat + offset) % seats for offset in range(2 if seats > 2 else 1)]
