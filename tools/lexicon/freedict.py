"""French words' Spanish, German and Italian translations, from FreeDict."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from passemot_edu.clues.phrases import key, parts
from passemot_edu.words.letters import as_written, is_letters
from tools.lexicon.sources import FREEDICT

_FILES = {"es": "spa", "de": "deu", "it": "ita"}
_HEADWORD = re.compile(r"^([^/\n]+?) /.*/(?: <.*>)?\n", re.MULTILINE)
_NUMBERED = re.compile(r"\d+\. (.+)")


def rows(lemmas: Mapping[str, float]) -> dict[str, str]:
    """Laid out as translations.txt is, with no English. Only for words in use, and compounds."""
    found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for language in _FILES:
        for word, text in _translations(language):
            is_kept = lemmas.get(as_written(word)) or ("-" in word and " " not in word)
            if is_kept and word.islower() and is_letters(key(word)) and len(parts(text)) <= 2:
                found[key(word)][language].add(text.lower())
    return {
        word: "".join("|" + ",".join(sorted(cells[language])) for language in _FILES)
        for word, cells in found.items()
    }


def _translations(language: str) -> Iterator[tuple[str, str]]:
    """Translations are on an entry's first line and its numbered ones; the rest is French."""
    packed = FREEDICT[language].read(f"usr/share/dictd/freedict-fra-{_FILES[language]}.dict.dz")
    _, *cells = _HEADWORD.split(gzip.decompress(packed).decode())
    for word, body in zip(cells[::2], cells[1::2], strict=True):
        lines = body.split("\n")
        numbered = [match[1] for line in lines if (match := _NUMBERED.fullmatch(line))]
        for line in numbered or lines[:1]:
            for text in re.sub(r" \d+\.$", "", line).split(","):
                if is_letters(key(text)) and "|" not in text:
                    yield word, " ".join(text.split())
