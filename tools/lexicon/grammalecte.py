"""Expand Grammalecte's Hunspell dictionary into every form, with its grammar."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tools.lexicon.sources import GRAMMALECTE

PLAIN_WORD = re.compile(r"[a-zàâäçéèêëîïôöùûüÿœæñ]+")
NEEDS_AFFIX = "()"
SYMBOL_FLAGS = {"||", "--", "{}", "U."}
UNIT_PREFIX_FLAGS = {"Um", "Ui"}
PARTS_OF_SPEECH = {
    "nom": "n", "adj": "adj", "adv": "adv", "negadv": "adv", "advint": "adv", "loc.adv": "loc",
    "interj": "interj", "nb": "num", "prep": "prep", "prepv": "prep", "cj": "conj",
    "loc.cj": "loc", "loc.prep": "loc", "loc.adj": "loc", "loc.verb": "loc",
    "loc.nom": "loc", "loc.interj": "loc", "loc.cjsub": "loc", "loc.prepv": "loc",
}  # fmt: skip
FUNCTION_WORDS = {"det": "det", "pro": "pron", "cj": "conj"}


class Form(NamedTuple):
    """One spelling under one reading. `inflection` is "" for a base form."""

    spelling: str
    lemma: str
    part_of_speech: str
    gender: str
    inflection: str


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    tags: frozenset[str]


def forms() -> set[Form]:
    """Every form written with plain lower-case letters: no name, symbol, hyphen or apostrophe."""
    affixes = _affixes()
    entries = GRAMMALECTE.read("usr/share/hunspell/fr.dic").decode().splitlines()[1:]
    return {form for entry in entries for form in _expand(entry, affixes)}


def _affixes() -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for line in GRAMMALECTE.read("usr/share/hunspell/fr.aff").decode().splitlines():
        fields = line.split()
        if len(fields) >= 5 and fields[0] in ("SFX", "PFX"):
            _, flag, strip, add, condition, *tags = fields
            strip, add = (part.split("/")[0].replace("0", "") for part in (strip, add))
            affixes[flag].append(Affix(strip, add, re.compile(f"{condition}$"), frozenset(tags)))
    return affixes


def _expand(entry: str, affixes: dict[str, list[Affix]]) -> Iterator[Form]:
    head, *tags = entry.split()
    stem, _, flag_text = head.partition("/")
    flags = set(re.findall("..", flag_text))
    if flags & SYMBOL_FLAGS or not PLAIN_WORD.fullmatch(stem):
        return
    lemma = next((tag[3:] for tag in tags if tag.startswith("st:")), stem)
    prefixes = {""} | {a.add for flag in flags & UNIT_PREFIX_FLAGS for a in affixes[flag]}
    suffix_flags = {flag for flag in flags if flag not in UNIT_PREFIX_FLAGS and "'" not in flag}
    suffix_flags -= {"Q*", "Qj", "Si"}  # elisions
    if "Um" in flags:
        suffix_flags.add("S.")
    spellings = [] if NEEDS_AFFIX in flags else [(stem, frozenset(tags))]
    for affix in (affix for flag in suffix_flags for affix in affixes[flag]):
        if "po:1isg" in affix.tags:  # parlé-je, parlè-je: never a word by itself
            continue
        if affix.condition.search(stem) and stem.endswith(affix.strip):
            spellings.append((stem.removesuffix(affix.strip) + affix.add, affix.tags | set(tags)))
    for prefix in prefixes:
        for spelling, all_tags in spellings:
            if PLAIN_WORD.fullmatch(prefix + spelling):
                yield from _readings(prefix + spelling, prefix + lemma, all_tags)


def _readings(spelling: str, lemma: str, tags: frozenset[str]) -> Iterator[Form]:
    gender = "f" if "is:fem" in tags else "m" if "is:mas" in tags else ""
    for part in _parts_of_speech(tags):
        if spelling == lemma:
            inflection = "only-plural" if "is:pl" in tags else ""
        elif part == "v":
            inflection = "participle" if "po:ppas" in tags else "conjugated"
        else:
            inflection = "plural" if "is:pl" in tags else "feminine" if gender == "f" else "variant"
        yield Form(spelling, lemma, part, "" if part == "v" else gender, inflection)


def _parts_of_speech(tags: frozenset[str]) -> set[str]:
    names = {tag[3:] for tag in tags if tag.startswith("po:")}
    if any(re.match(r"v[0-3]", name) for name in names):
        return {"v"}
    if names & {"nbro", "err", "pfx", "sfx"}:
        return set()
    parts = {PARTS_OF_SPEECH[name] for name in names if name in PARTS_OF_SPEECH}
    parts |= {p for start, p in FUNCTION_WORDS.items() if any(n.startswith(start) for n in names)}
    return parts - {"loc"} or parts or ({"n"} if "titr" in names else set())
