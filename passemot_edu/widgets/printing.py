"""The teacher's screen that downloads each PDF."""

from functools import partial

from passemot_edu.lessons.lesson import Lesson
from passemot_edu.lessons.ready import find_ready, ready_lessons
from passemot_edu.printing import DOCUMENTS, make_pdf
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.lessons.sources import folder_lessons
from passemot_edu.widgets.screen import Args, Screen
from passemot_edu.words.errors import PassemotError


class Downloads(Screen):
    """A PDF is made in the background; the page then asks for it, as only it can be sent a file."""

    documents = tuple(DOCUMENTS.values())

    def __init__(self, desk: Desk, lesson: Lesson | None = None) -> None:
        super().__init__(desk)
        self.lesson = lesson
        self.variants = 2
        self.asked: set[str] = set()
        self._made: dict[str, tuple[str, bytes]] = {}

    def on_pdf(self, args: Args) -> None:
        name = args.text()
        self.variants = args.number("variants") or self.variants
        if name not in DOCUMENTS or name in self.asked:
            return
        self.asked.add(name)
        make = partial(
            make_pdf, name, self.lesson, variants=self.variants, folder=self.desk.folder,
            lexicon=self.desk.lexicon,
        )  # fmt: skip
        file_name = DOCUMENTS[name].file_name(self.lesson)

        def work() -> dict[str, tuple[str, bytes]]:
            try:
                return {name: (file_name, make())}
            except Exception:
                self.asked.discard(name)
                raise

        self.desk.in_background(work, self._made.update)

    def on_collect(self, _: Args) -> None:
        for name in list(self._made):
            file_name, content = self._made.pop(name)
            self.asked.discard(name)
            self.desk.download(file_name, content)
            self.desk.tell(f"« {file_name} » est dans vos téléchargements.")


class Printing(Downloads):
    """Without a `lesson`, it offers those of the folder and the ready ones. Teachers only."""

    template = "editor/printing.html"
    title = "Imprimer"

    def __init__(self, desk: Desk, lesson: Lesson | None = None) -> None:
        super().__init__(desk, lesson)
        own = [lesson] if lesson else []
        self.own = {found.id: found for found in (*folder_lessons(desk), *own)}
        self.ready = ready_lessons()
        self.lesson = lesson or next(iter(self.own.values()), None)
        self.chosen = self.lesson.id if self.lesson else ""

    def on_choose(self, args: Args) -> None:
        chosen = args.text("lesson")
        if chosen == self.chosen:
            return
        ready = find_ready(chosen) if chosen and chosen not in self.own else None
        self.lesson = ready.make(self.desk.lexicon) if ready else self.own.get(chosen)
        self.chosen = chosen
        if chosen and self.lesson is None:
            raise PassemotError("Cette leçon n’existe plus.")
