"""Grammalecte's names, compounds and very long words, which the main dictionary leaves out."""

import re
from collections import defaultdict

from passemot_edu.clues.phrases import key, parts
from passemot_edu.words.letters import LONGEST_WORD, is_letters
from tools.lexicon.sources import GRAMMALECTE

_NAME_TAGS = {"po:npr", "po:prn", "po:patr"}


def rows() -> dict[str, str]:
    """By `key`: "name", "compound" or both. A very long word counts as a compound."""
    kinds = defaultdict(set)
    for entry in GRAMMALECTE.read("usr/share/hunspell/fr.dic").decode().splitlines()[1:]:
        head, *tags = entry.split()
        word = head.partition("/")[0]
        if not is_letters(key(word)) or len(word) < 2 or "po:err" in tags:
            continue
        is_left_out = len(parts(word)) > 1 or len(key(word)) >= LONGEST_WORD
        if word[0].isupper() and (_NAME_TAGS & set(tags) or {"po:nom", "lx:sig"} & set(tags)):
            kinds[key(word)].add("name")
        elif is_left_out and re.fullmatch(r"[\w'’-]+", word):
            for form in _plurals(parts(word)):
                kinds[form].add("compound")
    return {word: " ".join(sorted(found)) for word, found in kinds.items()}


def _plurals(pieces: list[str]) -> set[str]:
    """The word, and the plurals it may have: arcs-en-ciel, choux-fleurs, tire-bouchons."""
    first, rest = key(pieces[0]), key("".join(pieces[1:]))
    marks = ("", "X" if first.endswith("U") else "S") if rest else ("",)
    return {first + mark + rest + end for mark in marks for end in ("", "S")}
