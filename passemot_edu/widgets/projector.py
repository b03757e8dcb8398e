"""For the whole class to see: a game replayed step by step, teams, and duplicate rounds."""

import os

from passemot_edu.chain.events import Turn
from passemot_edu.chain.game import Game
from passemot_edu.chain.worked_games import WORKED_GAMES, worked_game
from passemot_edu.records.files import loads_as
from passemot_edu.widgets.board.setup import Setup
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.host import Host
from passemot_edu.widgets.screen import Args, Screen


def projector(folder: str | os.PathLike[str] | None = None) -> Host:
    """Show the projector's menu."""
    desk = Desk(folder)
    desk.home = lambda: Projector(desk)
    return Host(Projector(desk))


class Projector(Screen):
    template = "projector.html"
    title = "Mode projecteur"
    worked_games = WORKED_GAMES

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        desk.projecting = True

    def on_replay(self, args: Args) -> Screen | None:
        return Replay(self.desk, worked_game(args.text())) if args.text() in WORKED_GAMES else None

    def on_open(self, args: Args) -> Screen:
        return Replay(self.desk, loads_as(Game, args.file.read(), self.desk.lexicon))

    def on_teams(self, args: Args) -> Screen:
        return Setup(self.desk, players=[f"Équipe {name}" for name in "ABCD"[: args.number() or 2]])

    def on_clues(self, _: Args) -> Screen:
        from passemot_edu.widgets.clues import ClueSetup

        return ClueSetup(self.desk)

    def on_duplicate(self, _: Args) -> Screen:
        from passemot_edu.widgets.board.duplicate import DuplicateSetup

        return DuplicateSetup(self.desk)


class Replay(Screen):
    """Each move takes two steps: the word, then its arithmetic, once the class has had a go."""

    template = "replay.html"
    title = "Partie commentée"

    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(desk)
        self.game = game
        self.moves = [turn for turn in game.turns if turn.word]
        self.step = 0

    @property
    def number(self) -> int:
        return (self.step + 1) // 2

    @property
    def move(self) -> Turn | None:
        return self.moves[self.number - 1] if self.step else None

    @property
    def is_revealed(self) -> bool:
        return self.step % 2 == 0

    @property
    def is_finished(self) -> bool:
        return self.step == 2 * len(self.moves)

    @property
    def total(self) -> int:
        return sum(move.points for move in self.moves[: self.step // 2])

    def on_next(self, _: Args) -> Screen | None:
        if self.is_finished:
            return Projector(self.desk)
        self.step += 1
        return None

    def on_previous(self, _: Args) -> None:
        self.step = max(self.step - 1, 0)
