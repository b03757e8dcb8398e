"""Guess a word's stem from its letters alone. A shared stem is a hint of kinship, never a proof."""

import re
from functools import lru_cache

from passemot_edu.words.letters import fold

_PREFIXES = """a ac ad af ag al an anti ap ar archi as at auto bi co col com con contre cor de
des dis e ef em en entre es ex extra hyper il im in inter ir mal me mes micro mini mono multi par
para poly pour pre r ra re rem ren res sou sous sub super sur tele trans tri ultra"""
_SUFFIXES = """e s x able ade age aie ail aille ailler ain aine aire ais aise aison al ale amment
ance ant ante ard arde ariat asse asser at ateur atif ation atique atoire atre ature aud aute eau
ee el ele eler elet elette elle ement emment ence ent eole er eraie eresse erie eron esque esse et
ete eter etier ette eur euse eux ible iche icule ie iel ien ienne ier iere if ifier ification ille
iller illon in ine iner ion ique ir is ise iser isme issage issant isse issement isseur iste ite
ition itude ive ment o oir oire ois oise ole on onne onner ot ote oter otte ouiller oyer re te
tion u ude ue uel ueux ule ure"""
PREFIXES, SUFFIXES = (tuple(fold(text).split()) for text in (_PREFIXES, _SUFFIXES))
SHORTEST_STEM = 3
# What a stem's last letters turn into before a suffix: neuf, neuve; blanc, blanche; peau, pelage.
_SOUNDS = [
    (re.compile(old), new)
    for old, new in (
        (r"(.)\1", r"\1"), ("EAU$", "EL"), ("(QU|CH|Q)$", "C"), ("GU$", "G"), ("F$", "V"),
        ("[XZ]$", "S"), ("Y", "I"),
    )
]  # fmt: skip


@lru_cache(maxsize=2048)
def stems(text: str) -> frozenset[str]:
    """The word itself, and what is left of it without one or two suffixes."""
    word = fold(text)
    once = _without_suffix(word)
    twice = {stem for shorter in once for stem in _without_suffix(shorter)}
    return frozenset(map(_sound, {word} | once | twice))


def unprefixed_stems(text: str) -> frozenset[str]:
    word = fold(text)
    rests = (word[len(prefix) :] for prefix in PREFIXES if word.startswith(prefix))
    return frozenset(stem for rest in rests if len(rest) > SHORTEST_STEM for stem in stems(rest))


def shared_stem(a: str, b: str, prefixed: bool = False) -> str:
    """The longest stem that both words can be cut down to, or ""."""
    shared = stems(a) & stems(b)
    if prefixed:
        shared |= stems(a) & unprefixed_stems(b) | unprefixed_stems(a) & stems(b)
    return max(sorted(shared), key=len, default="")


def _without_suffix(word: str) -> set[str]:
    cuts = {word.removesuffix(suffix) for suffix in SUFFIXES if word.endswith(suffix)}
    return {cut for cut in cuts if len(cut) >= SHORTEST_STEM}


def _sound(stem: str) -> str:
    for old, new in _SOUNDS:
        stem = old.sub(new, stem)
    return stem
