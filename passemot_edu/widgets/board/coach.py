"""The board's link to the solver. It works in the background, on a copy of the game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from passemot_edu.chain.game import Game
from passemot_edu.widgets.desk import Desk

if TYPE_CHECKING:
    from passemot_edu.chain.hints import Advice
    from passemot_edu.chain.medals import Medals

T = TypeVar("T")


class Coach:
    """The search modules are imported by the jobs: loading numpy is part of the slow work."""

    def __init__(self, desk: Desk, game: Game) -> None:
        self._desk, self._game = desk, game
        self._hint: tuple[tuple[object, ...], tuple[str, ...]] = ((), ())
        self._medals: dict[int, Medals | None] = {}
        self._asked: set[tuple[object, ...]] = set()

    @property
    def hint_steps(self) -> tuple[str, ...]:
        position, steps = self._hint
        return steps if position == self._game.turns else ()

    @property
    def medals(self) -> "Medals | None":
        return self._medals.get(self._game.moves)

    @property
    def needs_medals(self) -> bool:
        return self._game.is_solo and self._game.moves not in self._medals

    def find_medals(self) -> None:
        if not self.needs_medals:
            return
        game = self._game.copy()
        self._medals[game.moves] = None

        def work() -> "Medals":
            from passemot_edu.chain.medals import medals

            return medals(game.start, game.rules, game.lexicon, game.moves)

        self._desk.in_background(work, lambda found: self._medals.update({game.moves: found}))

    def next_hint(self) -> None:
        def work(twin: Game) -> "tuple[Advice | None, int]":
            from passemot_edu.chain.hints import hint_steps_seen, take_hint

            return take_hint(twin), hint_steps_seen(twin)

        def show(found: "tuple[Advice | None, int]") -> None:
            advice, seen = found
            if advice is None:
                self._desk.tell(
                    "Je ne vois aucun mot courant ici. Tu peux annuler ton dernier coup."
                )
            else:
                self._hint = (self._game.turns, tuple(advice.steps[:seen]))

        self._on_a_copy(work, show)

    def play_for_computer(self) -> None:
        def work(twin: Game) -> None:
            from passemot_edu.chain.opponents import play_computer_turn

            play_computer_turn(twin)

        self._on_a_copy(work, lambda _: None)

    def _on_a_copy(self, work: Callable[[Game], T], then: Callable[[T], None]) -> None:
        """What `work` adds to the copy is added to the game, unless the game has moved on."""
        twin, events = self._game.copy(), self._game.events
        if events in self._asked:
            return
        self._asked.add(events)

        def run() -> T:
            try:
                return work(twin)
            finally:
                self._asked.discard(events)

        def finish(result: T) -> None:
            if self._game.events == events:
                for event in twin.events[len(events) :]:
                    self._game.apply(event)
                self._desk.keep(self._game)
                then(result)

        self._desk.in_background(run, finish)
