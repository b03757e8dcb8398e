"""An invented class, for the example notebook, the tests and the benchmark."""

import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random

from passemot_edu.lessons.items import Item, Kind
from passemot_edu.lessons.lesson import Lesson
from passemot_edu.lessons.progress import Step
from passemot_edu.lessons.work import Work

_START = datetime(2025, 1, 13, 9, tzinfo=UTC)
_STOPS_EARLY = 0.1


def sample_hand_ins(lesson: Lesson, pupils: int = 28, seed: int = 0) -> list[Work]:
    """Simulated work on `lesson`. The mistakes are drawn at random: they say nothing of pupils."""
    return [_work(lesson, number, seed) for number in range(1, pupils + 1)]


def _work(lesson: Lesson, number: int, seed: int) -> Work:
    random = Random(f"{seed} {number}")
    work = Work(f"Élève simulé {number:02}", f"simule-{number}")
    shakiness = random.uniform(0.1, 1)
    stop = random.randrange(len(lesson.items)) if random.random() < _STOPS_EARLY else None
    work.begin(lesson)
    for item in lesson.items[:stop]:
        hardness = Random(f"{seed} {item.word.word}").random() ** 2
        for text in _tries(item, random, risk=0.03 + 0.7 * shakiness * hardness):
            at = _START + timedelta(seconds=20 * len(work.answers))
            work.record(lesson, item, text, at, step=Step.ANSWER if text else Step.GIVE_UP)
    return work


def _tries(item: Item, random: Random, risk: float) -> Iterator[str]:
    """An empty text is giving up."""
    if random.random() >= risk:
        yield item.model_answer
        return
    if wrong := _wrong_answers(item):
        yield random.choice(wrong)
    if not wrong or item.tries != 1:
        yield item.model_answer if wrong and random.random() < 0.6 else ""


def _wrong_answers(item: Item) -> list[str]:
    right = item.model_answer
    if item.kind is not Kind.SPELLING:
        return [choice for choice in item.choices if choice != right]
    unaccented = "".join(
        c for c in unicodedata.normalize("NFD", right) if not unicodedata.combining(c)
    )
    article, _, noun = right.partition(" ")
    other_gender = f"{'une' if article == 'un' else 'un'} {noun}" if item.word.gender else right
    return [text for text in (unaccented, unaccented, other_gender, right[:-1]) if text != right]
