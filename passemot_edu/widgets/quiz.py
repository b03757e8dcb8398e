"""Exercises on the rules that mark themselves, written in one line of a notebook."""

from collections.abc import Sequence

from passemot_edu.chain.puzzles import MendPuzzle, ScorePuzzle
from passemot_edu.chain.rules import Rules
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.host import Host
from passemot_edu.widgets.screen import Args, Screen
from passemot_edu.words.errors import PassemotError


def score_quiz(*moves: str, rules: Rules | None = None) -> Host:
    """Ask what each move is worth: `score_quiz("porte ronde", "ronde sonde")`."""
    return _quiz("Compte les points", ScorePuzzle, moves, rules)


def mend_quiz(*chains: str, rules: Rules | None = None) -> Host:
    """Ask to replace the word that breaks each chain: `mend_quiz("ferme valse porte")`."""
    return _quiz("Répare la chaîne", MendPuzzle, chains, rules)


def _quiz(
    title: str, kind: type[ScorePuzzle | MendPuzzle], lines: Sequence[str], rules: Rules | None
) -> Host:
    if not lines:
        raise PassemotError("Il faut au moins une question.")
    desk = Desk()
    puzzles = [kind(line.split(), rules or Rules(), desk.lexicon) for line in lines]
    return Host(Quiz(desk, title, puzzles))


class Quiz(Screen):
    template = "quiz.html"

    def __init__(self, desk: Desk, title: str, puzzles: Sequence[ScorePuzzle | MendPuzzle]) -> None:
        super().__init__(desk)
        self.title, self.puzzles = title, puzzles
        self.number, self.solved, self.feedback = 0, False, ""

    def on_answer(self, args: Args) -> None:
        if not self.solved:
            self.solved, self.feedback = self.puzzles[self.number].mark(args.text())

    def on_next(self, _: Args) -> None:
        self.number, self.solved, self.feedback = (self.number + 1) % len(self.puzzles), False, ""
