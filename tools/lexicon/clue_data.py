"""Build the referee's tables: `python -m tools.lexicon.clue_data [FOLDER]`."""

import sys
from pathlib import Path

from passemot_edu.clues import phrases
from passemot_edu.words import table
from passemot_edu.words.table import write_table
from tools.lexicon import derivations, freedict, gloss_words, names


def build(words_folder: Path, clues_folder: Path) -> None:
    lemmas = derivations.lemma_frequencies()
    morphynet = derivations.morphynet_links(lemmas)
    write_table(words_folder / "derivations.zip", derivations.rows(morphynet))
    glossed = derivations.gloss_links(lemmas, morphynet)
    write_table(words_folder / "gloss-derivations.zip", derivations.rows(glossed))
    write_table(clues_folder / "freedict.zip", freedict.rows(lemmas))
    write_table(words_folder / "gloss-words.zip", gloss_words.rows(lemmas))
    write_table(clues_folder / "names-and-compounds.zip", names.rows())


if __name__ == "__main__":
    build(*[Path(sys.argv[1])] * 2 if len(sys.argv) > 1 else (table.DATA, phrases.DATA))
