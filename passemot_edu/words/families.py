"""Word families: mer, marin and maritime are one; chat and château only look alike."""

from collections.abc import Iterable
from enum import IntEnum

from passemot_edu.words.derivations import (
    WrittenFamily,
    ancestors,
    children,
    parents,
    written_families,
    written_look_alikes,
)
from passemot_edu.words.lemmas import likely_lemmas
from passemot_edu.words.letters import Word, fold
from passemot_edu.words.lexicon import Lexicon
from passemot_edu.words.resemblance import seem_related


class Kinship(IntEnum):
    """POSSIBLE is a distant origin, or a shared stem that no source confirms."""

    NONE = 0
    POSSIBLE = 1
    FAMILY = 2
    SAME_WORD = 3


def kinship(a: str, b: str, lexicon: Lexicon | None = None) -> Kinship:
    """How closely two words are related, whatever forms they are given in."""
    lexicon = lexicon or Lexicon.french()
    ones, others = likely_lemmas(a, lexicon), likely_lemmas(b, lexicon)
    return max(_kinship(one, other, lexicon) for one in ones for other in others)


def same_family(a: str, b: str, lexicon: Lexicon | None = None) -> bool:
    """Whether the words are known to be of one family. Two forms of a word are."""
    return kinship(a, b, lexicon) >= Kinship.FAMILY


def family(word: str, lexicon: Lexicon | None = None) -> list[Word]:
    """The other suggestible words of the family, folded, the most frequent first."""
    lexicon = lexicon or Lexicon.french()
    lemmas = likely_lemmas(word, lexicon)
    members = {member for lemma in lemmas for member in _members(lemma)}
    return _proposable(members, word, lexicon)


def relatives(word: str, lexicon: Lexicon | None = None) -> list[Word]:
    """The part of `family` that is sure enough to mark an exercise on."""
    lexicon = lexicon or Lexicon.french()
    lemmas = likely_lemmas(word, lexicon)
    return _proposable({m for lemma in lemmas for m in _written_members(lemma)}, word, lexicon)


def look_alikes(word: str, lexicon: Lexicon | None = None) -> list[Word]:
    """Suggestible words that seem to be of the family and are not, folded."""
    lexicon = lexicon or Lexicon.french()
    lemmas = likely_lemmas(word, lexicon)
    return _proposable({w for lemma in lemmas for w in written_look_alikes(lemma)}, word, lexicon)


def _kinship(a: str, b: str, lexicon: Lexicon) -> Kinship:
    if a == b:
        return Kinship.SAME_WORD
    if b in written_look_alikes(a):
        return Kinship.NONE
    if ancestors(a) & ancestors(b):
        return Kinship.FAMILY
    ours, theirs = _places(a), _places(b)
    if shared := ours.keys() & theirs.keys():
        is_close = any(ours[line] and theirs[line] for line in shared)
        return Kinship.FAMILY if is_close else Kinship.POSSIBLE
    if b in parents(a) or a in parents(b):
        return Kinship.POSSIBLE
    if _written_members(a) and _written_members(b):
        return Kinship.NONE
    return Kinship.POSSIBLE if seem_related(a, b, lexicon) else Kinship.NONE


def _places(lemma: str) -> dict[WrittenFamily, bool]:
    """The written families that the lemma descends from, and whether as a close member."""
    places: dict[WrittenFamily, bool] = {}
    for ancestor in ancestors(lemma):
        for line in written_families(ancestor):
            places[line] = places.get(line, False) or ancestor in line.close
    return places


def _written_members(lemma: str) -> set[str]:
    return {word for line in written_families(lemma) if lemma in line.close for word in line.close}


def _members(lemma: str) -> set[str]:
    found = {member for up in ancestors(lemma) for member in (up, *_written_members(up))}
    generation = found
    while generation:
        below = {child for word in generation for child in children(word)}
        generation = {child for child in below - found if not written_families(child)}
        found = found | generation
    return found - set(written_look_alikes(lemma))


def _proposable(lemmas: Iterable[str], word: str, lexicon: Lexicon) -> list[Word]:
    """A lemma is dropped if its folded form would be read as another word: pâte for pâté."""
    if lexicon.is_blocked(word):
        return []
    own = {fold(word), *map(fold, likely_lemmas(word, lexicon))}
    entries = [
        entry
        for lemma in lemmas
        if fold(lemma) in lexicon.suggestible() and fold(lemma) not in own
        if (entry := lexicon.entry(fold(lemma))) and lemma in likely_lemmas(entry.word, lexicon)
    ]
    return [entry.word for entry in sorted(entries, key=lambda e: (-e.frequency, e.word))]
