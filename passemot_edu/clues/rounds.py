"""A round, its four Letters and its cards, as the events leave them."""

from dataclasses import dataclass, field
from enum import StrEnum

from passemot_edu.clues.deal import Card
from passemot_edu.clues.events import Clue, Reply
from passemot_edu.words.letters import Letter


class Face(StrEnum):
    FRESH = "fresh"
    PUSHED = "pushed"
    FLIPPED = "flipped"


class Outcome(StrEnum):
    FOUND = "found"
    PASSED = "passed"
    UNFINISHED = "unfinished"
    RETURNED = "returned"


@dataclass
class Slot:
    """One of the Letters on the table."""

    letter: Letter
    face: Face = Face.FRESH


@dataclass
class Turn:
    """One card, from its drawing to its outcome. `spent` are the Letters that it cost."""

    card: Card = field(repr=False)
    drawn_at: int
    place: int | None = None
    talk: list[Clue | Reply] = field(default_factory=list)
    spent: list[Letter] = field(default_factory=list)
    outcome: Outcome | None = None
    ended_at: int = 0

    @property
    def word(self) -> str | None:
        return None if self.place is None else self.card[self.place]

    @property
    def shown_word(self) -> str | None:
        """The word, once it is no longer a secret."""
        return None if self.outcome in (None, Outcome.RETURNED) else self.word

    @property
    def clues(self) -> list[Clue]:
        return [said for said in self.talk if isinstance(said, Clue)]

    @property
    def replies(self) -> list[Reply]:
        return [said for said in self.talk if isinstance(said, Reply)]


@dataclass
class Round:
    slots: list[Slot]
    turns: list[Turn] = field(default_factory=list)
    is_over: bool = False

    @property
    def found(self) -> int:
        return sum(turn.outcome is Outcome.FOUND for turn in self.turns)

    @property
    def discards(self) -> list[int]:
        """Every pushed or flipped slot; all four if no word was found."""
        used = [n for n, slot in enumerate(self.slots) if slot.face is not Face.FRESH]
        return used if self.found else list(range(len(self.slots)))

    @property
    def discarded(self) -> str:
        return "".join(self.slots[n].letter for n in self.discards) if self.is_over else ""

    def letters(self, *faces: Face) -> str:
        return "".join(slot.letter for slot in self.slots if slot.face in faces)

    def slot_of(self, letter: Letter) -> Slot | None:
        """The usable slot with that Letter; of two alike, the one that has already served."""
        alike = (s for s in self.slots if s.letter == letter and s.face is not Face.FLIPPED)
        return min(alike, key=lambda slot: slot.face is Face.FRESH, default=None)
