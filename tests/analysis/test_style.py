import base64
import subprocess
import sys

import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.figure import Figure

from passemot_edu.analysis import style


def line_named(name):
    def draw(ax):
        style.prepare(ax).plot([0, 1], [0, 2.5], label=style.plain(name))
        return style.finish(ax, "Titre", f"La courbe de {name}.")

    return draw


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [r"$\frac{$", r"a\$b$", "_Léa", "李明 🦊", "x" * 60])
def test_any_name_can_be_drawn(name):
    uri, alt = style.picture(line_named(name), dpi=30)
    assert base64.b64decode(uri.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert alt == f"La courbe de {name}."
    assert len(line_named(name)(Figure().add_subplot()).get_legend().get_texts()) == 1


def test_a_notebook_gets_the_alt_text_of_every_chart_of_the_figure():
    figure = Figure(dpi=30)
    left, right = figure.subplots(1, 2)
    line_named('"<b>')(left)
    style.empty(right, "Titre", "Rien.")
    shown, _ = DisplayFormatter().format(figure)
    assert 'alt="La courbe de &quot;&lt;b&gt;. Rien."' in shown["text/html"]


def test_ticks_are_french_numbers():
    ax = line_named("A")(Figure().add_subplot())
    ticks = ax.yaxis.get_major_formatter().format_ticks([0, 0.5, 10, 1200])
    assert ticks == ["0", "0,5", "10", "1\u00a0200"]


def test_pictures_leave_pyplot_alone():
    code = (
        "import sys; from passemot_edu.analysis import style;"
        "style.picture(lambda ax: style.empty(style.prepare(ax), 'Titre'));"
        "assert 'matplotlib.pyplot' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
