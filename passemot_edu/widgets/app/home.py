"""The pupil's menu, and their progress."""

from collections.abc import Callable

from passemot_edu.chain.game import Game
from passemot_edu.records.class_folder import Seat
from passemot_edu.records.link import Assignment
from passemot_edu.widgets.board.playing import Board
from passemot_edu.widgets.board.setup import Setup
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.lessons import (
    hand_in,
    lesson_screen,
    pupil_work,
    restore,
    word_book_screen,
)
from passemot_edu.widgets.lessons.pupils import same_name
from passemot_edu.widgets.screen import Args, Screen

_GAMES_SHOWN = 12


def own_games(desk: Desk, most: int) -> list[tuple[Game, int]]:
    """The pupil's latest games of Passe-mot, each with their score."""
    return [
        (game, score)
        for game in desk.shelf.recent(Game, desk.lexicon, most)
        for name, score in game.scores.items()
        if same_name(name, desk.pupil or "")
    ]


class Home(Screen):
    template = "app/home.html"
    is_home = True

    def __init__(
        self,
        desk: Desk,
        assignment: Assignment | None,
        seat: Seat | None,
        leave: Callable[[], Screen],
    ) -> None:
        super().__init__(desk)
        self.assignment, self.seat, self._leave = assignment, seat, leave
        self.unfinished = next((game for game, _ in own_games(desk, 1) if not game.is_over), None)

    def on_resume(self, args: Args) -> Screen:
        return Board.resumed(self.desk, args.text())

    def on_chain(self, _: Args) -> Screen:
        given = self.assignment
        return Setup(self.desk, given.rules, seed=given.seed) if given else Setup(self.desk)

    def on_clues(self, _: Args) -> Screen:
        from passemot_edu.widgets.clues import ClueSetup

        return ClueSetup(self.desk)

    def on_lesson(self, _: Args) -> Screen:
        given = self.assignment
        lesson = given.lesson(self.desk.lexicon) if given and given.has_lesson else None
        return lesson_screen(self.desk, lesson)

    def on_other_lessons(self, _: Args) -> Screen:
        return lesson_screen(self.desk)

    def on_revise(self, _: Args) -> Screen:
        return word_book_screen(self.desk)

    def on_progress(self, _: Args) -> Screen:
        return OwnProgress(self.desk, self.seat)

    def on_look_up(self, _: Args) -> Screen:
        from passemot_edu.widgets.look_up import LookUp

        return LookUp(self.desk)

    def on_hand_in(self, _: Args) -> None:
        hand_in(self.desk)

    def on_restore(self, args: Args) -> None:
        restore(self.desk, args.file.read())

    def on_leave(self, _: Args) -> Screen:
        return self._leave()


class OwnProgress(Screen):
    """Bars in HTML rather than charts: matplotlib would double the memory of each kernel."""

    template = "app/progress.html"
    title = "Mes progrès"

    def __init__(self, desk: Desk, seat: Seat | None) -> None:
        super().__init__(desk)
        work = pupil_work(desk)
        self.seat = seat
        self.lessons = [work.progress(lesson, desk.lexicon) for lesson in work.lessons.values()]
        self.games = [(game, score) for game, score in own_games(desk, _GAMES_SHOWN) if game.turns]
