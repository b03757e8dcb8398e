"""Draw definitions for an independent reading: `python -m tools.lexicon.sample SEED`."""

import random
import sys

from passemot_edu.words.lexicon import Lexicon

SIZE = 300


def sample(seed: int) -> list[str]:
    """Each as a pupil sees it: the word, what it is, and its senses."""
    french = Lexicon.french()
    words = random.Random(seed).sample(sorted(french.suggestible()), SIZE)
    entries = filter(None, map(french.entry, words))
    return [f"{e.spelling}|{e.readings[0].grammar}|{e.definition}" for e in entries]


if __name__ == "__main__":
    print("\n".join(sample(int(sys.argv[1]))))
