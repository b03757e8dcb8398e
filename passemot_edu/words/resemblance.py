"""Whether two words that no source links may still be related, by their letters and meanings."""

import re
from itertools import takewhile

from passemot_edu.words.affixes import shared_stem
from passemot_edu.words.derivations import gloss_words
from passemot_edu.words.letters import Word, fold
from passemot_edu.words.lexicon import Lexicon

_ROOT, _PREFIXED_ROOT, _LONG_ROOT = 4, 5, 6  # in letters


def seem_related(one: str, other: str, lexicon: Lexicon) -> bool:
    """The less the letters say, the more the meanings must."""
    a, b = fold(one), fold(other)
    stem = len(shared_stem(a, b))
    if stem >= _LONG_ROOT or _is_compound_of(a, b, lexicon) or _is_compound_of(b, a, lexicon):
        return True
    start = sum(takewhile(bool, map(str.__eq__, a, b)))
    prefixed = len(shared_stem(a, b, prefixed=True))
    if stem >= _ROOT or prefixed >= _PREFIXED_ROOT or start >= _LONG_ROOT:
        is_everyday = a in lexicon.suggestible() and b in lexicon.suggestible()
        return not is_everyday or _meanings_meet(a, b)
    is_inside = _root(a) in b or _root(b) in a
    return (start >= _ROOT or is_inside) and (a in gloss_words(b) or b in gloss_words(a))


def _root(word: Word) -> Word:
    """Without its ending, but never so short as to be found anywhere."""
    root = re.sub("(ER|IR|E)$", "", word)
    return root if len(root) >= _ROOT else word.ljust(_ROOT, "?")


def _meanings_meet(a: Word, b: Word) -> bool:
    """Their definitions share a word, or one of them holds the root of the other word."""
    ours, theirs = {*gloss_words(a)}, {*gloss_words(b)}
    if not ours or not theirs or ours & theirs:
        return True
    return any(_root(b) in word for word in ours) or any(_root(a) in word for word in theirs)


def _is_compound_of(whole: Word, part: Word, lexicon: Lexicon) -> bool:
    """PORTEFEUILLE is FEUILLE and another word."""
    rests = {whole.removeprefix(part), whole.removesuffix(part)} - {whole}
    return len(part) >= _ROOT and any(
        len(rest) >= _ROOT and rest in lexicon.suggestible() for rest in rests
    )
