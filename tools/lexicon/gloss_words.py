"""The telling words of each Wiktionnaire definition, which hint at what it is about."""

import re
from collections import Counter
from collections.abc import Mapping

from passemot_edu.clues.phrases import key
from passemot_edu.words.letters import as_written
from tools.lexicon import wiktionnaire
from tools.lexicon.derivations import full_lemmas

_SENSES_READ, _WORDS_KEPT = 5, 16
_IN_USE = 0.15  # per million words
_TOO_COMMON = 0.012  # the share of definitions past which a word tells nothing


def rows(lemmas: Mapping[str, float]) -> dict[str, str]:
    """By folded word: the folded lemmas that define it, in their order."""
    cited: dict[str, list[str]] = {}
    for headword, glosses in sorted(wiktionnaire.glosses().items()):
        if lemmas.get(as_written(headword), 0.0) >= _IN_USE and headword.islower():
            texts = re.findall(r"[^\W\d_]{3,}", " ".join(glosses[:_SENSES_READ]).lower())
            found = [key(lemma) for text in texts for lemma in sorted(full_lemmas(text))]
            cited.setdefault(key(headword), []).extend(found)
    uses = Counter(word for words in cited.values() for word in set(words))
    telling = {word for word, count in uses.items() if count < _TOO_COMMON * len(cited)}
    return {
        head: " ".join(
            [w for w in dict.fromkeys(words) if w in telling and w != head][:_WORDS_KEPT]
        )
        for head, words in cited.items()
    }
