"""The teacher's added and banned words, kept in a plain file in the working folder."""

import os
import re
from functools import lru_cache
from pathlib import Path

from passemot_edu.words.errors import UnreadableFile
from passemot_edu.words.letters import LONGEST_WORD, SHORTEST_WORD, fold, is_letters
from passemot_edu.words.lexicon import Lexicon
from passemot_edu.words.text_files import decode, read_bytes

FILE_NAME = "mots-du-professeur.txt"
MAX_WORDS = 5000
TEMPLATE = """\
# Écrivez un mot par ligne sous le bon titre, puis enregistrez.
# Les lignes qui commencent par # sont ignorées.

[mots ajoutés]
# Les élèves peuvent les jouer. La définition est facultative.
# padel : Sport de raquette qui se joue entre des vitres.

[mots interdits]
# Ils ne sont plus acceptés ni proposés, même au pluriel ou conjugués.
"""
_HEADING = re.compile(r"\[\s*(?:MOTS\s+)?(\w+?)S?\s*\]\s*:?|MOTS\s+(\w+?)S?\s*:?")
_BULLET = re.compile(r"^(?:[-–—•*·]|\d+[.)])\s*")


def parse_teacher_words(text: str) -> tuple[dict[str, str], list[str]]:
    """The added words with their definitions, and the banned words."""
    sections: dict[str, dict[str, str]] = {"AJOUTE": {}, "INTERDIT": {}}
    section = None
    for number, raw in enumerate(text.split("\n"), 1):
        line = _BULLET.sub("", raw.strip().strip("\x1a"))
        if not line or line.startswith("#"):
            continue
        heading = _HEADING.fullmatch(fold(line))
        if heading:
            section = sections.get(heading[1] or heading[2])
        if section is None:
            raise _fault(number, "il faut le titre [mots ajoutés] ou [mots interdits]")
        if not heading:
            section.update(_words_of_line(line, number))
        if len(section) > MAX_WORDS:
            raise _fault(number, "une liste ne peut pas dépasser 5 000 mots")
    return sections["AJOUTE"], list(sections["INTERDIT"])


def class_lexicon(folder: str | os.PathLike[str] = ".") -> Lexicon:
    """The French lexicon, amended by the teacher's file in `folder` if there is one."""
    path = Path(folder) / FILE_NAME
    return _amended(decode(read_bytes(path))) if path.exists() else Lexicon.french()


@lru_cache(maxsize=2)
def _amended(text: str) -> Lexicon:
    added, banned = parse_teacher_words(text)
    return Lexicon.french().amended(added, banned) if added or banned else Lexicon.french()


def _words_of_line(line: str, number: int) -> dict[str, str]:
    head, _, definition = line.partition(":")
    spellings = [word.strip().lower() for word in re.split(r"[,;\t]", head) if word.strip()]
    for word in map(fold, spellings):
        if not (is_letters(word) and SHORTEST_WORD <= len(word) <= LONGEST_WORD):
            raise _fault(number, "un mot a de 2 à 15 lettres, sans espace ni trait d’union")
    return dict.fromkeys(spellings, " ".join(definition.split()))


def _fault(line: int, cause: str) -> UnreadableFile:
    return UnreadableFile(f"Dans « {FILE_NAME} », ligne {line} : {cause}.")
