"""The pupil's screens for lessons and revision, and the hand-in."""

import os

from passemot_edu.lessons.lesson import Lesson
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.host import Host
from passemot_edu.widgets.lessons.book import WordBook
from passemot_edu.widgets.lessons.chooser import Chooser
from passemot_edu.widgets.lessons.course import begin
from passemot_edu.widgets.lessons.handing_in import hand_in, restore
from passemot_edu.widgets.lessons.naming import for_pupil
from passemot_edu.widgets.lessons.pupils import pupil_work
from passemot_edu.widgets.lessons.sources import lesson_from
from passemot_edu.widgets.screen import Screen
from passemot_edu.words.lexicon import Lexicon

__all__ = [
    "hand_in", "lesson", "lesson_screen", "pupil_work", "restore", "word_book", "word_book_screen",
]  # fmt: skip


def lesson(
    source: Lesson | str | os.PathLike[str] | None = None,
    *,
    lexicon: Lexicon | None = None,
    folder: str | os.PathLike[str] | None = None,
) -> Host:
    """Show a lesson: a ready one's name, a lesson file, a word list's file, or else a chooser."""
    desk = Desk(folder, lexicon)
    return Host(lesson_screen(desk, None if source is None else lesson_from(source, desk)))


def word_book(
    *, lexicon: Lexicon | None = None, folder: str | os.PathLike[str] | None = None
) -> Host:
    """Show a pupil's word book, where missed words come back when they are due."""
    return Host(word_book_screen(Desk(folder, lexicon)))


def lesson_screen(desk: Desk, lesson: Lesson | None = None) -> Screen:
    """The lesson, where the pupil left it, or the chooser. It asks the name if it must."""
    return for_pupil(desk, lambda: Chooser(desk) if lesson is None else begin(desk, lesson), lesson)


def word_book_screen(desk: Desk) -> Screen:
    return for_pupil(desk, lambda: WordBook(desk))
