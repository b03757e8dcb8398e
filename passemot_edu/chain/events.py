"""All that can happen in a game of Passe-mot, and the turns derived from it."""

from dataclasses import dataclass
from typing import TypeAlias

from passemot_edu.chain.rules import Cost
from passemot_edu.words.letters import Word


@dataclass(frozen=True)
class Play:
    """A word, rightly spelled. `accepted`: the teacher let it in over the dictionary."""

    spelling: str
    accepted: bool = False


@dataclass(frozen=True)
class Pass:
    """The player is stuck."""


@dataclass(frozen=True)
class Lengthen:
    """The game goes on for another round of moves."""


@dataclass(frozen=True)
class Penalty:
    """A refused attempt, where the settings make it cost points."""


@dataclass(frozen=True)
class Hint:
    """`player` saw step `step` of a hint for leaving `word`. Undoing a move doesn't unsee it."""

    player: str
    word: Word
    step: int


Event: TypeAlias = Play | Pass | Lengthen | Penalty | Hint


@dataclass(frozen=True)
class Turn:
    """A move, or a pass (`word` and `cost` are None). `points` includes the bonus."""

    player: str
    before: Word
    word: Word | None = None
    spelling: str | None = None
    cost: Cost | None = None
    points: int = 0
    bonus: int = 0
    accepted: bool = False
