"""Passe-mot score sheets: a page for each number of players."""

from passemot_edu.chain.rules import MOVES_BY_PLAYER_COUNT, TARGET_PER_MOVE, Mode, Rules
from passemot_edu.printing.paper import BOTTOM, LEFT, SMALL, STRONG, WIDTH, Paper, Type
from passemot_edu.printing.rule_sheets import move_rule

_SEATS = "ABCD"
_PARTIES = {1: "En solo", 2: "À deux", 3: "À trois", 4: "À quatre"}
_FOOT = 24.0


def score_sheets(mode: Mode) -> bytes:
    paper, rules = Paper(f"Passe-mot, {mode.label} : feuilles de score"), Rules(mode)
    for players, moves in MOVES_BY_PLAYER_COUNT.items():
        goal = (
            f"Il faut plus de {moves * TARGET_PER_MOVE} points pour gagner."
            if players == 1
            else f"A donne le mot de départ, B commence. Après une passe, le joueur suivant "
            f"gagne {rules.pass_bonus} points de plus s’il trouve un coup."
        )
        paper.begin(f"Passe-mot, {mode.label}", f"{_PARTIES[players]}, en {moves} coups. {goal}")
        _blanks(paper, ["Prénom :"] if players == 1 else [f"{s} :" for s in _SEATS[:players]])
        paper.letter_values()
        paper.write(f"Rappel : {move_rule(mode)}", SMALL)
        paper.y += 2
        _grid(paper, rules, players, moves)
        paper.y += 8
        totals = [f"Total de {seat} :" for seat in _SEATS[:players]]
        _blanks(paper, ["Total :"] if players == 1 else totals)
    return paper.content()


def _blanks(paper: Paper, labels: list[str]) -> None:
    width = WIDTH / max(len(labels), 2)
    paper.y += 1
    for place, label in enumerate(labels):
        paper.blank(label, LEFT + place * width, width - 3, STRONG)
    paper.y += 9


def _grid(paper: Paper, rules: Rules, players: int, moves: int) -> None:
    """Who plays is left blank, as a pass shifts the turns."""
    letters = rules.lengths[-1]
    columns = {"Coup": 13.0, "Qui ?": 12.0 * (players > 1), "Mot": min(letters * 8.0, 93.0)}
    columns |= {"Calcul": WIDTH - 15 - sum(columns.values()), "Points": 15.0}
    height = min(13.0, (BOTTOM - _FOOT - paper.y) / (moves + 1))
    for row in range(-1, moves + 1):
        x, tall = LEFT, 6 if row < 0 else height
        for name, width in columns.items():
            if width:
                _cell(paper, name, row, (x, paper.y, width, tall), letters)
            x += width
        paper.y += tall


def _cell(
    paper: Paper, name: str, row: int, box: tuple[float, float, float, float], letters: int
) -> None:
    """Row -1 is the header, row 0 the opening word."""
    x, y, width, height = box
    paper.box(*box, shaded=row < 0 or (row == 0 and name in ("Calcul", "Points")))
    if row < 0:
        paper.fit(name, box, Type(9, bold=True))
    elif name == "Coup":
        paper.fit(str(row or "Départ"), box, SMALL)
    elif name == "Mot":
        for edge in (x + place * width / letters for place in range(1, letters)):
            paper.line(edge, y, edge, y + height, dash=0.3)
