"""The pupil's app and the teacher's page: every screen, behind one link and with no code."""

import os

import comm

from passemot_edu.widgets.app.entrance import Entrance
from passemot_edu.widgets.app.settings import ClassSettings
from passemot_edu.widgets.desk import Desk
from passemot_edu.widgets.host import Host


def app(folder: str | os.PathLike[str] | None = None) -> Host:
    """Show the pupil's app. It takes the lesson from the page's link."""
    settings = ClassSettings.from_environment()
    if settings:
        # Else a page could have the kernel build any widget that it names.
        comm.get_comm_manager().targets.pop("jupyter.widget", None)
    return Host(Entrance(Desk(folder), settings))


def teacher_page(folder: str | os.PathLike[str] | None = None) -> Host:
    """Show the teacher's tools: lessons, links, print-outs, the projector and the report."""
    from passemot_edu.widgets.app.teacher import TeacherHome

    return Host(TeacherHome(Desk(folder), None))
