"""The one widget: it shows a screen, and carries actions to it.

Nothing goes through synced state. The page sends numbered actions and repeats them until they
are acknowledged, so a dropped connection neither loses nor doubles one.
"""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import anywidget

from passemot_edu.widgets.pages import render
from passemot_edu.widgets.screen import Args, Screen, Upload
from passemot_edu.words.errors import PassemotError

STATIC = Path(__file__).parent / "static"
_LONGEST_TYPING = 100
_MOST_VIEWS = 100
_UNEXPECTED = "Un problème inattendu est survenu. Ton travail est gardé : tu peux réessayer."
_log = logging.getLogger("passemot_edu")


def _joined(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob(pattern)))


class Host(anywidget.AnyWidget):
    _esm = _joined("*.js")
    _css = _joined("*.css")

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self.screen = screen
        self.desk = screen.desk
        self._screen_number = 0
        self._done: dict[str, int] = {}
        self._lock = threading.RLock()
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"<{self.screen.title}>"

    def html(self) -> str:
        body = self.screen.render()
        return render(
            "frame.html", screen=self.screen, desk=self.desk, body=body, key=self._screen_number
        )

    def act(self, action: str, args: Args | None = None) -> None:
        """Do what a click does. An action that the screen lacks came too late, and is dropped."""
        with self._lock, self._telling_faults():
            args = args or Args()
            if not args.flag("timer"):
                self.desk.notice = None
            if action == "home" and self.desk.home:
                self._show(self.desk.home())
            elif handler := getattr(self.screen, f"on_{action}", None):
                self._show(handler(args))

    def _receive(self, _: object, message: Any, buffers: Sequence[memoryview]) -> None:
        with self._lock:
            match message:
                case {"view": str(view), "rev": int(rev), "typed": str(text)}:
                    live = self.screen.live(Args({"value": text[:_LONGEST_TYPING]}).text())
                    self.send({"view": view, "rev": rev, "live": live})
                case {
                    "view": str(view),
                    "seq": int(seq),
                    "action": str(action),
                    "args": dict(args),
                }:
                    if seq == self._done.get(view, seq - 1) + 1:
                        self._remember(view, seq)
                        self._dispatch(action, args, buffers)
                    self._draw(view)

    def _remember(self, view: str, seq: int) -> None:
        self._done.pop(view, None)
        self._done[view] = seq
        if len(self._done) > _MOST_VIEWS:
            del self._done[next(iter(self._done))]

    def _dispatch(self, action: str, args: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        match action, args:
            case "hello", {"stored": dict(stored), "page": dict(page)}:
                self.desk.shelf.browser.update(_texts(stored))
                self.desk.page = _texts(page)
                with self._telling_faults():
                    self._show(self.screen.opened())
            case _, {"files": list(names)}:
                sizes = Args(args).texts("sizes")
                files = [
                    Upload(name, bytes(content) if str(content.nbytes) == size else None)
                    for name, size, content in zip(
                        Args({"value": names}).texts("value"), sizes, buffers, strict=False
                    )
                ]
                self.act(action, Args(args, files))
            case _:
                self.act(action, Args(args))

    def _show(self, screen: Screen | None) -> None:
        if screen is not None and screen is not self.screen:
            self.screen = screen
            self._screen_number += 1

    def _draw(self, view: str | None = None) -> None:
        html = None
        with self._telling_faults():
            html = self.html()
        if html is None:
            html = render("frame.html", screen=self.screen, desk=self.desk, body="", key=-1)
        effects, self.desk.effects = self.desk.effects, []
        buffers = [effect.pop("content") for effect in effects if "content" in effect]
        ack = self._done.get(view or "")
        self.send({"view": view, "ack": ack, "html": html, "effects": effects}, buffers)
        while self.desk.jobs:
            job = (self.screen, *self.desk.jobs.pop(0))
            threading.Thread(target=self._run, args=job, daemon=True).start()

    def _run(self, asker: Screen, work: Callable[[], Any], then: Callable[[Any], Any]) -> None:
        with self._telling_faults():
            result = work()
            with self._lock:
                following = then(result)
                self._show(following if self.screen is asker else None)
        with self._lock:
            self._draw()

    @contextmanager
    def _telling_faults(self) -> Iterator[None]:
        try:
            yield
        except PassemotError as error:
            self.desk.warn(str(error))
        except Exception:
            _log.exception("Unexpected error on %s", type(self.screen).__name__)
            self.desk.warn(_UNEXPECTED)


def _texts(values: dict[str, object]) -> dict[str, str]:
    return {key: value for key, value in values.items() if isinstance(value, str)}
