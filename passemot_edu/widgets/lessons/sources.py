"""Turn what a teacher names or a pupil opens into a lesson."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from passemot_edu.lessons.lesson import DEFAULT_TITLE, LONGEST_TITLE, Lesson, make_lesson
from passemot_edu.lessons.ready import find_ready, is_ready_text, parse_ready, ready_lessons
from passemot_edu.records.document import FORMAT_PREFIX
from passemot_edu.records.files import loads_as
from passemot_edu.widgets.desk import Desk
from passemot_edu.words.errors import PassemotError, UnreadableFile
from passemot_edu.words.text_files import decode, read_bytes

LESSONS_FOLDER = "lecons"


def lesson_from(source: Lesson | str | os.PathLike[str], desk: Desk) -> Lesson:
    """A file is looked for from the notebook, then in the working folder and its `lecons`."""
    if isinstance(source, Lesson):
        return source
    if not isinstance(source, str | os.PathLike):
        raise PassemotError("Donnez le nom d’une leçon prête, ou celui d’un fichier.")
    path = Path(source).expanduser()
    for place in (path, desk.folder / path, desk.folder / LESSONS_FOLDER / path):
        if os.path.isfile(place):  # noqa: PTH113 (unlike Path's, it never raises)
            return lesson_in(read_bytes(place), place.name, desk)
    if ready := find_ready(str(source)):
        return ready.make(desk.lexicon)
    names = ", ".join(ready.name for ready in ready_lessons())
    raise UnreadableFile(f"« {path.name} » est introuvable. Les leçons prêtes sont : {names}.")


def is_saved_file(data: bytes, name: str) -> bool:
    return name.lower().endswith(".json") or FORMAT_PREFIX in decode(data[:400])


def lesson_in(data: bytes, name: str, desk: Desk) -> Lesson:
    """The lesson in a saved lesson, a ready lesson's text, or a word list."""
    if is_saved_file(data, name):
        return loads_as(Lesson, data)
    if not data.startswith(b"PK") and is_ready_text(text := decode(data)):
        return parse_ready(text, Path(name).stem).make(desk.lexicon)
    from passemot_edu.lessons.word_list import word_list_from_bytes
    from passemot_edu.lessons.word_list_preview import lesson_words

    words = word_list_from_bytes(data, name).whole()
    title = (words.title or DEFAULT_TITLE)[:LONGEST_TITLE]
    return make_lesson(lesson_words(words), title, lexicon=desk.lexicon)


def folder_lessons(desk: Desk) -> Iterator[Lesson]:
    """The lessons that the teacher saved in the working folder, the latest first."""
    with suppress(OSError):
        paths = (desk.folder / LESSONS_FOLDER).glob("*.json")
        for path in sorted(paths, key=os.path.getmtime, reverse=True):
            with suppress(UnreadableFile):
                yield loads_as(Lesson, read_bytes(path))
