"""Add the headwords that Grammalecte files under another word.

A spelling checker has no need to tell « plante » from the feminine of « plant », nor the
adjective « fatigué » from the participle. A dictionary has. No spelling is added.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from tools.lexicon.grammalecte import Form
from tools.lexicon.lexique import Usage, key

LEAST_FREQUENCY = 0.2
_ENDINGS = (("", "m", ""), ("e", "f", "feminine"), ("s", "m", "plural"), ("es", "f", "plural"))


def completed(forms: Iterable[Form], usage: Usage) -> list[Form]:
    by_spelling: dict[str, list[Form]] = defaultdict(list)
    for form in forms:
        by_spelling[form.spelling].append(form)
    added = [
        new
        for spelling, readings in by_spelling.items()
        for new in (*_adjective(spelling, readings, usage), *_noun(spelling, readings, usage))
        if new.spelling in by_spelling
    ]
    own_nouns = {(f.spelling, f.gender) for f in added if f.part_of_speech == "n"}
    kept = (
        form
        for readings in by_spelling.values()
        for form in readings
        if form.part_of_speech != "n" or (form.spelling, form.gender) not in own_nouns
    )
    return sorted({*kept, *added})


def _is_missing(spelling: str, part: str, readings: list[Form], usage: Usage) -> bool:
    in_use = usage.by_headword.get((key(spelling), part), 0) >= LEAST_FREQUENCY
    return in_use and not any(f.lemma == spelling and f.part_of_speech == part for f in readings)


def _adjective(spelling: str, readings: list[Form], usage: Usage) -> Iterator[Form]:
    is_participle = any(form.inflection == "participle" for form in readings)
    is_masculine = not spelling.endswith(("e", "és"))
    if is_participle and is_masculine and _is_missing(spelling, "adj", readings, usage):
        for ending, gender, inflection in _ENDINGS:
            yield Form(spelling + ending, spelling, "adj", gender, inflection)


def _noun(spelling: str, readings: list[Form], usage: Usage) -> Iterator[Form]:
    inflections = {(form.part_of_speech, form.inflection) for form in readings}
    if ("n", "feminine") in inflections:  # « la marine » is missing although « le marine » isn't
        readings = [form for form in readings if form.gender != "m"]
    if not _is_missing(spelling, "n", readings, usage):
        return
    if ("adj", "") in inflections and ("n", "feminine") not in inflections:
        gender = usage.genders.get(key(spelling), "")
    elif inflections & {("n", "feminine"), ("adj", "feminine")} or (
        ("v", "participle") in inflections and spelling.endswith("e")
    ):
        gender = "f"
    else:
        return
    yield Form(spelling, spelling, "n", gender, "")
    yield Form(spelling + "s", spelling, "n", gender, "plural")


def with_genders(forms: Iterable[Form], genders: Mapping[str, set[str]]) -> list[Form]:
    """Split a noun of either gender by its reviewed senses: une tour, un tour."""
    return sorted(
        {
            form._replace(gender=gender)
            for form in forms
            for gender in (
                (form.part_of_speech == "n" and not form.gender and genders.get(form.lemma))
                or [form.gender]
            )
        }
    )
