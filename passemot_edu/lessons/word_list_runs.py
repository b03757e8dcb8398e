"""Lists whose words run along the line: « fantôme, château, brume »."""

import re

from passemot_edu.lessons import word_list_cells as cells
from passemot_edu.lessons.word_list_cells import Row
from passemot_edu.lessons.word_list_columns import Line, is_word_heading
from passemot_edu.lessons.word_list_text import MAX_ROWS, TOO_MANY
from passemot_edu.words.errors import UnreadableFile

_BETWEEN = re.compile(r"[,;/|•·](?![^()]{0,30}\))| [-–—] | \d{1,4}[.)] ")
_WORD_WITH_ARTICLE = re.compile(r"(?:(?:une?|les?|la|des) )?\S+", re.IGNORECASE)
_LINKS = frozenset(("de", "du", "à", "au", "aux", "en", "et", "se", "sur", "dans", "par", "pour"))
_TITLED = re.compile(r"((?:mots|liste|vocabulaire|lexique|thème|semaine)\b[^:,;]{0,40}): ?", re.I)


def running_lines(rows: list[Row], separator: str) -> list[Line] | None:
    """Every word of such a list, or None if its rows are entries."""
    if len(rows) == 1 and (pairs := _pairs_in_line(rows[0], separator)):
        return pairs
    if rows and (titled := _TITLED.match(rows[0].filled[0])) and len(rows) == 1:
        rest = Row(rows[0].line, (rows[0].filled[0][titled.end() :], *rows[0].filled[1:]))
        lines = running_lines([rest], separator) if rest.filled else None
        return [Line(rest.line, "", stray=titled[1].strip()), *lines] if lines else None
    runs = {row.line: _pieces(row, alone=row is rows[-1] and len(rows) <= 2) for row in rows}
    if not _are_runs([run for run in runs.values() if len(run) > 1], len(rows)):
        return None
    return [
        Line(line, piece, marked=len(run) > 1 and len(runs[rows[0].line]) == 1 and len(rows) == 2)
        for line, run in runs.items()
        for piece in run
    ]


def _pairs_in_line(row: Row, separator: str) -> list[Line]:
    """« brume : brouillard ; crypte : caveau »."""
    parts = _split(re.compile(r" ?; ?"), f"{separator} ".join(row.filled))
    pairs = [cells.split_pair(part) for part in parts]
    if len(pairs) < 2 or not all(pairs):
        return []
    return [Line(row.line, *pair) for pair in pairs if pair]


def _pieces(row: Row, alone: bool) -> list[str]:
    pieces = row.filled
    if len(pieces) == 1 and not re.search("[:=→]", pieces[0]):
        text = cells.without_bullet(pieces[0])
        pieces = _split(_BETWEEN, text)
        if len(pieces) == 2 and cells.split_pair(text):
            return [text]
        if len(pieces) == 1 and alone:
            return _spaced(text)
    if len(pieces) > 1:
        pieces = [*pieces[:-1], *pieces[-1].removesuffix(".").split(" et ", 1)]
    return pieces


def _spaced(text: str) -> list[str]:
    """Words with only spaces between them, unless they make a phrase: « pomme de terre »."""
    if text.count(" ") > 2 * MAX_ROWS:
        raise UnreadableFile(TOO_MANY)
    words = _WORD_WITH_ARTICLE.findall(text)
    is_phrase = len(words) < 3 or _LINKS & set(words) or (" " in words[1] and " " not in words[0])
    return [text] if is_phrase else words


def _split(pattern: re.Pattern[str], text: str) -> list[str]:
    pieces = pattern.split(text, maxsplit=MAX_ROWS)
    if len(pieces) > MAX_ROWS:
        raise UnreadableFile(TOO_MANY)
    return [piece.strip() for piece in pieces if piece.strip()]


def _are_runs(runs: list[list[str]], row_count: int) -> bool:
    """Two cells a row are a word and its meaning; three or more short ones are all words."""
    pieces = [cells.without_bullet(piece) for run in runs[:50] for piece in run[:50]]
    if not pieces or len(runs) < (row_count - 1) / 2 or any(map(cells.is_sentence, pieces)):
        return False
    words = [cells.headword(piece)[0] for piece in pieces]
    single = sum(" " not in word for word in words) / len(words)
    if len(runs) == 1:
        return row_count <= 2 and not is_word_heading(pieces[0]) and single > 0.5
    labels = sum(cells.is_grammar(piece) or not cells.has_letters(piece) for piece in pieces)
    is_wide = sum(len(run) > 2 for run in runs) >= len(runs) / 2
    known = sum(map(cells.is_known, words)) / len(words)
    return is_wide and single > 0.75 and known > 0.75 and labels < len(pieces) / 5
