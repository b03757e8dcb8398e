"""The teacher's page: the class as it works, and every tool."""

from passemot_edu.records.attendance import Attendance
from passemot_edu.widgets.app.settings import ClassSettings
from passemot_edu.widgets.app.sharing import ChooseLesson, Sharing
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.projector import Projector
from passemot_edu.widgets.screen import Args, Screen


class TeacherHome(Screen):
    """The tools are imported on demand: most of them load pandas or the PDF library."""

    template = "app/teacher.html"
    title = "Page du professeur"
    is_home = True

    def __init__(self, desk: Desk, settings: ClassSettings | None) -> None:
        super().__init__(desk)
        self.settings = settings
        self._attendance = Attendance(desk.folder)
        desk.teacher_code = None
        desk.home = self._again
        self.on_refresh(Args())

    def on_refresh(self, _: Args) -> None:
        self.pupils = self._attendance.now(self.desk.now(), self.desk.lexicon)

    def on_share(self, _: Args) -> Screen:
        return ChooseLesson(self.desk, self.settings)

    def on_prepare(self, _: Args) -> Screen:
        from passemot_edu.widgets.editor import LessonEditor

        return LessonEditor(self.desk, on_saved=Sharing.of_lesson(self.desk, self.settings))

    def on_report(self, _: Args) -> Screen:
        from passemot_edu.widgets.report import ReportScreen

        sources = [self.desk.folder] if self.desk.folder.is_dir() else []
        return ReportScreen(self.desk, sources, Sharing.of_lesson(self.desk, self.settings))

    def on_games(self, _: Args) -> Screen:
        from passemot_edu.widgets.dashboard import Dashboard

        return Dashboard(self.desk)

    def on_print(self, _: Args) -> Screen:
        from passemot_edu.widgets.printing import Printing

        return Printing(self.desk)

    def on_project(self, _: Args) -> Screen:
        return Projector(self.desk)

    def _again(self) -> Screen:
        self.desk.projecting = False
        self.on_refresh(Args())
        return self
