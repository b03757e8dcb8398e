"""Make sense of what was typed: one word, a compound, a name or a phrase."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache
from pathlib import Path

from passemot_edu.words.letters import Word, fold
from passemot_edu.words.lexicon import Lexicon
from passemot_edu.words.table import Table
from passemot_edu.words.text_lists import data_lines

DATA = Path(__file__).parent / "data"
LONGEST_CLUE = 60
SMALL_WORDS = frozenset(
    "A AU AUX D DE DES DU EN ET L LA LE LES OF S SE SOUS SUR THE UN UNE VAN VON".split()  # noqa: SIM905
)
_APOSTROPHES = re.compile("['‘’‛ʼʹʻʽ′‵´`＇ꞌ]")
_HYPHENS = re.compile(r" ?[-‐‑‒–—―−⁃﹘﹣－_]+ ?")
_PLAIN = re.compile("[A-Za-zÀ-ÖØ-öø-ÿŒœ]+")
_WRAPPING = ' -’"«»“”„‹›.,;:!?…()[]*'
_ROMAN_NUMBER = re.compile("(?=.)X{0,2}(IX|IV|V?I{0,3})|IER|[0-9]+(ER|E)?")


class Shape(Enum):
    WORD = auto()
    NAME = auto()
    COMPOUND = auto()
    UNKNOWN_WORD = auto()
    UNKNOWN_COMPOUND = auto()
    PERHAPS_NAME = auto()
    PHRASE = auto()


def tidy(text: str) -> str:
    """One kind of apostrophe, hyphen and space; no quotes or punctuation around the whole."""
    if _PLAIN.fullmatch(text):
        return text
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("’", text))
    seen = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cf", "Cc"))
    spaced = " ".join(seen.split())
    return re.sub(" ?’ ?", "’", _HYPHENS.sub("-", spaced)).strip(_WRAPPING)


def parts(text: str) -> list[str]:
    """The runs of letters or digits: « Jeanne d’Arc » gives Jeanne, d and Arc."""
    return re.findall(r"[^\W_]+", text)


def key(text: str) -> Word:
    """Equal for all the ways to type one word: porte-monnaie, Porte monnaie, portemonnaie."""
    return fold(text) if _PLAIN.fullmatch(text) else "".join(parts(fold(tidy(text))))


def is_blocked(text: str, lexicon: Lexicon) -> bool:
    """Whether the text is a blocked word or holds one. « cul-de-sac » does not."""
    whole, pieces = key(text), parts(tidy(text))
    if lexicon.is_blocked(whole) or whole in _listed("blocked-phrases"):
        return True
    if whole in _listed("innocent-compounds"):
        return False
    runs = {"".join(pieces[i:j]) for i in range(len(pieces)) for j in range(i + 2, i + 6)}
    unnumbered = re.findall(r"[^\W\d_]+", tidy(text))
    return any(map(lexicon.is_blocked, unnumbered)) or any(
        fold(run) in _listed("blocked-phrases") for run in runs
    )


def shape(text: str, lexicon: Lexicon) -> Shape:
    """What a tidy text is. Tablets capitalise the first letter, so it proves little."""
    pieces = parts(text)
    if key(text) in _listed("names"):
        return Shape.NAME
    if re.search(r"[^\w’-]", text) or re.match("(?i)([cdjlmnst]|qu)’", text):
        return Shape.COMPOUND if " " not in text and _is_compound(text) else _spaced(text, lexicon)
    if len(pieces) == 1 and text in lexicon:
        return Shape.WORD
    if _is_compound(text) or key(text) in lexicon:
        return Shape.COMPOUND
    if is_name(text) or (not text.isupper() and pieces[-1][0].isupper()):
        return Shape.NAME
    return Shape.UNKNOWN_WORD if len(pieces) == 1 else Shape.UNKNOWN_COMPOUND


def is_name(text: str) -> bool:
    return "name" in (_lookup().get(key(text)) or "") or key(text) in _listed("names")


def _is_compound(text: str) -> bool:
    return "compound" in (_lookup().get(key(text)) or "") or key(text) in _listed("extra-words")


def _spaced(text: str, lexicon: Lexicon) -> Shape:
    pieces = parts(text)
    full = [piece for piece in pieces if fold(piece) not in SMALL_WORDS]
    if not full or len(full) > 5 or re.search("[,;/+]", text):
        return Shape.PHRASE
    numbered = [piece for piece in full[1:] if _ROMAN_NUMBER.fullmatch(fold(piece))]
    named = [piece for piece in full if piece not in numbered]
    if all(map(is_name, named)) and (len(full) > 1 or named[0] not in lexicon):
        is_sure = numbered or any(piece not in lexicon for piece in named)
        if is_sure:
            return Shape.NAME
    if not text.isupper() and any(piece[0].isupper() for piece in pieces[1:]):
        every_word_is_capital = all(piece[0].isupper() for piece in pieces)
        has_inner_small_word = any(fold(piece) in SMALL_WORDS for piece in pieces[1:])
        is_plain = all(piece in lexicon for piece in full)
        if every_word_is_capital and has_inner_small_word and is_plain:
            return Shape.PERHAPS_NAME
        lower = sum(piece[0].islower() for piece in full)
        return Shape.NAME if lower <= 1 else Shape.PERHAPS_NAME
    if numbered and text[0].isupper():
        return Shape.NAME
    is_odd = [piece not in lexicon and piece.isalpha() for piece in full]
    has_name = any(odd and is_name(piece) for odd, piece in zip(is_odd, full, strict=True))
    return Shape.PERHAPS_NAME if has_name or all(is_odd) else Shape.PHRASE


@cache
def _lookup() -> Table:
    return Table(DATA / "names-and-compounds.zip")


@cache
def _listed(name: str) -> frozenset[Word]:
    lines = data_lines(DATA / f"{name}.txt")
    return frozenset(key(item) for line in lines for item in line.split(","))
