"""The sand timer. It reads the clock that it is given, and no other."""

from collections.abc import Callable
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]
LONGEST_ROUND = 24 * 3600 * 1000


class Hourglass:
    """Counts milliseconds while it runs. With no length it never empties."""

    def __init__(self, seconds: int | None, clock: Clock | None = None) -> None:
        self.length = None if seconds is None else seconds * 1000
        self.clock = clock
        self.running = False
        self._counted = 0.0
        self._last_look = 0.0

    @property
    def elapsed(self) -> int:
        if self.clock and self.running:
            now = self.clock()
            # A clock that is set back gives no time back.
            self._counted += max(0.0, now - self._last_look) * 1000
            self._last_look = now
        return min(round(self._counted), self.length or LONGEST_ROUND)

    @property
    def left(self) -> int | None:
        return None if self.length is None else self.length - self.elapsed

    def set(self, elapsed: int, *, running: bool) -> None:
        self._counted, self.running = elapsed, running
        self._last_look = self.clock() if self.clock else 0.0
