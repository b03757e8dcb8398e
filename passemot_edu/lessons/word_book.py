"""The pupil's word book. The schedule is replayed from the answers, so nothing more is saved."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler

from passemot_edu.lessons.items import WORD_SKILLS, Item, Kind
from passemot_edu.lessons.lesson import Lesson
from passemot_edu.lessons.progress import Answer, Outcome, Result
from passemot_edu.lessons.spelling import plain
from passemot_edu.lessons.vocabulary import LessonWord
from passemot_edu.lessons.work import Work
from passemot_edu.words.lexicon import Lexicon

# One step: a word that is known once more leaves for another day.
_STEP = (timedelta(minutes=1),)
_SCHEDULER = Scheduler(
    learning_steps=_STEP, relearning_steps=_STEP, maximum_interval=365, enable_fuzzing=False
)
_AHEAD = timedelta(minutes=10)


@dataclass(frozen=True)
class BookWord:
    """A missed word. It comes back at `due` as `item`, for that item's `revision`-th time."""

    lesson: Lesson
    item: Item
    revision: int
    due: datetime

    @property
    def word(self) -> LessonWord:
        return self.item.word

    def is_due(self, now: datetime) -> bool:
        return self.due <= now + _AHEAD


@dataclass(frozen=True)
class _Review:
    at: datetime
    lesson: Lesson
    revision: int
    result: Result


def book_words(work: Work, lexicon: Lexicon) -> list[BookWord]:
    """The words whose spelling or meaning was ever missed, the soonest due first."""
    reviews = defaultdict(list)
    for review in sorted(_reviews(work, lexicon), key=lambda review: review.at):
        reviews[plain(review.result.item.word.word)].append(review)
    return sorted(map(_scheduled, reviews.values()), key=lambda word: word.due)


def _reviews(work: Work, lexicon: Lexicon) -> Iterator[_Review]:
    """The misses of the lessons, and every finished revision."""
    groups: dict[tuple[str, str, int], list[Answer]] = defaultdict(list)
    for answer in work.answers:
        groups[answer.lesson, answer.item, answer.revision].append(answer)
    for (identifier, key, revision), answers in groups.items():
        lesson = work.lessons.get(identifier)
        item = lesson.by_key.get(key) if lesson else None
        if lesson and item and item.skill in WORD_SKILLS:
            result = Result(item, answers, lexicon)
            if result.outcome and (revision or result.outcome is not Outcome.KNOWN):
                yield _Review(result.last_at or answers[-1].at, lesson, revision, result)


def _scheduled(reviews: list[_Review]) -> BookWord:
    card = Card(card_id=0, due=reviews[0].at)
    for review in reviews:
        card, _ = _SCHEDULER.review_card(card, _rating(review.result), review.at)
    lesson, item = reviews[-1].lesson, _next_item(reviews[-1])
    past = [r.revision for r in reviews if r.lesson is lesson and r.result.item.key == item.key]
    return BookWord(lesson, item, max(past, default=0) + 1, card.due)


def _rating(result: Result) -> Rating:
    if result.outcome is Outcome.KNOWN:
        return Rating.Good
    return Rating.Again if result.outcome is Outcome.MISSED or result.wrong_answers else Rating.Hard


def _next_item(last: _Review) -> Item:
    """A missed meaning is asked again; otherwise the word is written from its meaning."""
    item = last.result.item
    if item.kind is Kind.MEANING and last.result.outcome is not Outcome.KNOWN:
        return item
    spellings = (i for i in last.lesson.items if i.kind is Kind.SPELLING and i.word == item.word)
    return next(spellings, item)
