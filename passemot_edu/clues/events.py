"""All that can happen in the clue game. `at` is the sand timer's reading, in milliseconds."""

from dataclasses import dataclass
from typing import TypeAlias

from passemot_edu.words.letters import Letter


@dataclass(frozen=True)
class StartRound:
    """The clue-givers draw a card, and the timer starts."""

    at: int


@dataclass(frozen=True)
class Choose:
    """The clue-givers pick the word in that place on the card, counted from 0."""

    at: int
    place: int


@dataclass(frozen=True)
class Clue:
    """A spoken clue has no text. Only an overruled clue can have no Letter."""

    at: int
    letter: Letter
    text: str = ""
    overruled: bool = False


@dataclass(frozen=True)
class Refusal:
    """A refused clue, where the settings make it use its Letter."""

    at: int
    letter: Letter


@dataclass(frozen=True)
class Reply:
    """« oui », « non » or « presque », to a guess that has no text if it was spoken."""

    at: int
    answer: str
    text: str = ""


@dataclass(frozen=True)
class Found:
    """The word is found, and the card is won."""

    at: int


@dataclass(frozen=True)
class Pass:
    """The card is passed by flipping the Letter in that slot, counted from 0."""

    at: int
    slot: int


@dataclass(frozen=True)
class EndRound:
    """Time is up, or the players stop the round."""

    at: int


Event: TypeAlias = StartRound | Choose | Clue | Refusal | Reply | Found | Pass | EndRound
