"""Read the model-labelled lists and the model-reviewed meanings in `review/`."""

from pathlib import Path
from typing import NamedTuple

REVIEW = Path(__file__).parent / "review"
FROM_WIKTIONNAIRE = "W:"


class ReviewedSense(NamedTuple):
    part_of_speech: str
    gender: str
    source: str
    text: str


def lines(name: str | Path) -> list[str]:
    text = (REVIEW / name).read_text(encoding="utf-8")
    return [line.strip() for line in text.splitlines() if line.strip() and line[0] != "#"]


def meanings() -> dict[str, list[ReviewedSense]]:
    """The lemmas that were passed. A line is `lemma|part|text[|part|text]` or `lemma|-|reason`."""
    passed = {}
    for path in sorted((REVIEW / "meanings").glob("*.txt")):
        for lemma, *cells in (line.split("|") for line in lines(path)):
            if cells[0] != "-":
                passed[lemma] = [
                    _sense(*pair) for pair in zip(cells[::2], cells[1::2], strict=True)
                ]
    return passed


def _sense(part: str, text: str) -> ReviewedSense:
    part, gender = ("n", part[1]) if part in ("nm", "nf") else (part, "")
    source = "wiktionnaire" if text.startswith(FROM_WIKTIONNAIRE) else "model"
    return ReviewedSense(part, gender, source, text.removeprefix(FROM_WIKTIONNAIRE))
