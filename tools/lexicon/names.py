"""Grammalecte's proper nouns and hyphenated words, which the main dictionary leaves out."""

import re
from collections import defaultdict

from passemot_edu.clues.phrases import key, parts
from passemot_edu.words.letters import is_letters
from tools.lexicon.sources import GRAMMALECTE

_NAME_TAGS = {"po:npr", "po:prn", "po:patr"}


def rows() -> dict[str, str]:
    """By `key`: "name", "compound" or both."""
    kinds = defaultdict(set)
    for entry in GRAMMALECTE.read("usr/share/hunspell/fr.dic").decode().splitlines()[1:]:
        head, *tags = entry.split()
        word = head.partition("/")[0]
        if not is_letters(key(word)) or len(word) < 2 or "po:err" in tags:
            continue
        if word[0].isupper() and (_NAME_TAGS & set(tags) or {"po:nom", "lx:sig"} & set(tags)):
            kinds[key(word)].add("name")
        elif len(parts(word)) > 1 and re.fullmatch(r"[\w'’-]+", word):
            kinds[key(word)].add("compound")
            kinds[key(word) + "S"].add("compound")
    return {word: " ".join(sorted(found)) for word, found in kinds.items()}
