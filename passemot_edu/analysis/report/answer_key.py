"""Bring a pupil's answers to the teacher's lesson, when their copy of it differs.

That is not always cheating: a lesson sent by link is built again on the pupil's side, and one
word banned in between changes the draw.
"""

from dataclasses import replace

from passemot_edu.lessons.items import Kind
from passemot_edu.lessons.lesson import Lesson
from passemot_edu.lessons.work import Work

_FOR_EVERY_WORD = (Kind.SPELLING, Kind.MEANING)


def against(key: Lesson, work: Work) -> Work:
    """`work` on that lesson alone. Spelling and meaning always come from `key`.

    If the pupil had other draws, their own chains, clues and families stay: those can make no
    word count as known.
    """
    own = work.lessons[key.id]
    if own.by_key.keys() <= key.by_key.keys():
        return replace(work, lessons={key.id: key})
    fixed = {(i.kind, i.word.word): i for i in key.items if i.kind in _FOR_EVERY_WORD}
    twins = {i.key: fixed[name].key for i in own.items if (name := (i.kind, i.word.word)) in fixed}
    words = {word.word for word in key.words}
    drawn = [i for i in own.items if i.kind not in _FOR_EVERY_WORD and i.word.word in words]
    answers = [replace(a, item=twins.get(a.item, a.item)) for a in work.answers]
    lesson = replace(key, items=(*fixed.values(), *drawn))
    return replace(work, lessons={key.id: lesson}, answers=answers)
