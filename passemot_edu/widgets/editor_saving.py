"""Put a teacher's lesson in the working folder, never over another one unless they ask."""

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from passemot_edu.lessons.lesson import Lesson
from passemot_edu.lessons.ready import is_ready_text
from passemot_edu.records.files import dumps, load, loads_as
from passemot_edu.records.writing import slug, write_atomically
from passemot_edu.widgets.lessons.sources import LESSONS_FOLDER, is_saved_file
from passemot_edu.words.errors import PassemotError, UnreadableFile
from passemot_edu.words.text_files import MAX_BYTES, decode, read_bytes


def holds_a_lesson(data: bytes, name: str) -> bool:
    """A saved lesson or a ready one's text, rather than a word list."""
    return is_saved_file(data, name) or (data[:2] != b"PK" and is_ready_text(decode(data)))


def saved_lessons(folder: Path) -> dict[Path, Lesson]:
    """The readable lessons of the folder, the latest first."""
    found = {}
    with suppress(OSError):
        paths = (folder / LESSONS_FOLDER).glob("*.json")
        for path in sorted(paths, key=os.path.getmtime, reverse=True):
            with suppress(UnreadableFile):
                found[path] = loads_as(Lesson, read_bytes(path))
    return found


def usual_path(folder: Path, title: str) -> Path:
    return folder / LESSONS_FOLDER / f"{slug(title)}.json"


def is_free_for(path: Path, lesson: Lesson) -> bool:
    """Whether saving there loses nothing."""
    try:
        return not os.path.lexists(path) or bool(load(path) == lesson)
    except UnreadableFile:
        return False


def free_path(folder: Path, lesson: Lesson) -> Path:
    """The usual path, or else the first numbered one that is free."""
    usual = usual_path(folder, lesson.title)
    numbered = (usual.with_stem(f"{usual.stem}-{number}") for number in count(2))
    return next(path for path in chain([usual], numbered) if is_free_for(path, lesson))


def save_lesson(lesson: Lesson, path: Path) -> None:
    """Never a file too big to open again."""
    data = dumps(lesson).encode()
    if len(data) > MAX_BYTES:
        raise PassemotError("Cette leçon dépasserait 5 Mo : coupez la liste en plusieurs.")
    write_atomically(path, data)
