"""Share the kernels out, so that a pupil who keeps reloading takes nobody's place."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Mapping

KERNELS_PER_BROWSER = 3  # the teacher's page, a trial as a pupil, and the projector
MOST_LOADS, LOADS_WINDOW = 6, 20.0
ABANDONED_AFTER = 60.0


class Rationing:
    """It only decides; the server starts and stops the kernels."""

    def __init__(self, most_kernels: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._clock = most_kernels, clock
        self._given: dict[str, tuple[str, float]] = {}
        self._loads: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_LOADS))
        self.starting = 0

    def is_too_eager(self, browser: str) -> bool:
        """Counts this load, unless it is one too many."""
        now = self._clock()
        for other in [b for b, loads in self._loads.items() if now - loads[-1] > LOADS_WINDOW]:
            del self._loads[other]
        loads = self._loads[browser]
        if len(loads) == MOST_LOADS and now - loads[0] < LOADS_WINDOW:
            return True
        loads.append(now)
        return False

    def give(self, kernel: str, browser: str) -> None:
        self._given[kernel] = (browser, self._clock())

    def take_back(self, browser: str, connections: Mapping[str, int]) -> Collection[str]:
        """The kernels to stop before `browser` gets one. `connections` has every live kernel."""
        self._given = {k: given for k, given in self._given.items() if k in connections}
        least_used = sorted(self._given, key=lambda k: (connections[k] > 0, self._given[k][1]))
        own = [kernel for kernel in least_used if self._given[kernel][0] == browser]
        taken = own[: max(0, len(own) + 1 - KERNELS_PER_BROWSER)]
        if not taken and self.is_full:
            long_ago = self._clock() - ABANDONED_AFTER
            unused = (k for k in least_used if not connections[k])
            taken = [k for k in unused if k in own or self._given[k][1] < long_ago][:1]
        for kernel in taken:
            del self._given[kernel]
        return taken

    @property
    def is_full(self) -> bool:
        return len(self._given) + self.starting >= self._most
