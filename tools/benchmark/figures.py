"""A measured figure, and fair ways to measure."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`detail` holds the two sides of a ratio. A figure with no bound is only reported."""

    name: str
    value: float
    unit: str = "×"
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""

    @property
    def holds(self) -> bool:
        under = self.at_most is None or self.value <= self.at_most
        return under and (self.at_least is None or self.value >= self.at_least)

    def __str__(self) -> str:
        bounds = (("≤", self.at_most), ("≥", self.at_least))
        target = " ".join(f"{sign} {bound:g}" for sign, bound in bounds if bound is not None)
        verdict = "" if self.holds else " **missed**"
        return f"| {self.name} | {self.value:.3g} {self.unit} | {target}{verdict} | {self.detail} |"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(*sides: Callable[[], float], rounds: int = 5) -> list[float]:
    """The median of what each side measures. They take turns, so that a busy spell hits all."""
    results = [[side() for side in sides] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]
