"""Which dictionary words a typed word stands for."""

from functools import lru_cache

from passemot_edu.words.entry import Reading
from passemot_edu.words.letters import as_written, fold
from passemot_edu.words.lexicon import Lexicon

_RARE_SHARE = 0.1
# The dictionary files these plurals as words of their own.
_SINGULARS = {"yeux": "oeil", "cieux": "ciel", "aïeux": "aïeul", "messieurs": "monsieur",
              "mesdames": "madame", "mesdemoiselles": "mademoiselle"}  # fmt: skip


def readings(text: str, lexicon: Lexicon) -> list[Reading]:
    """The readings that have the typed accents; all of them if none has, or if in capitals."""
    entry = lexicon.entry(text)
    if entry is None:
        return []
    typed = as_written(text)
    exact = [reading for reading in entry.readings if as_written(reading.spelling) == typed]
    is_bare = text.isascii() and (text.isupper() or not any(r.frequency for r in exact))
    if is_bare:
        return [reading for reading in entry.readings if reading.spelling == entry.spelling]
    return exact or list(entry.readings)


def all_lemmas(text: str, lexicon: Lexicon) -> set[str]:
    """Every word that `text` may be a form of: « lit » gives lit and lire."""
    return {_lemma(reading) for reading in readings(text, lexicon)} or {as_written(text)}


@lru_cache(maxsize=2048)
def likely_lemmas(text: str, lexicon: Lexicon) -> frozenset[str]:
    """What someone who says `text` alone means: « lit » is the bed, « portes » is porte."""
    found = readings(text, lexicon)
    most = max((reading.frequency for reading in found), default=0.0)
    common = [reading for reading in found if reading.frequency >= most * _RARE_SHARE]
    headwords = [
        reading
        for reading in found
        if fold(reading.lemma) == fold(text) and (reading.senses or reading in common)
    ]
    unconjugated = [reading for reading in common if reading.inflection != "conjugated"]
    return frozenset([*map(_lemma, headwords or unconjugated or common)] or [as_written(text)])


def _lemma(reading: Reading) -> str:
    lemma = as_written(reading.lemma)
    return _SINGULARS.get(lemma, lemma)
