"""What a pupil who holds the link, or doesn't, can get from a real `passemot classe`."""

import urllib.error
import urllib.request
from http.cookiejar import CookieJar

import psutil
import pytest
import websocket

from passemot_edu.cli.rationing import KERNELS_PER_BROWSER
from tools import rig
from tools.wire import WirePage


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, home = tmp_path_factory.mktemp("classe"), tmp_path_factory.mktemp("home")
    (folder / "notes.png").write_text("the teacher's own")
    with rig.passemot("classe", "--reserve", "0", folder=folder, home=home) as running:
        running.folder, running.link = folder, running.links[0]
        running.query = running.link.partition("?")[2]
        yield running


def status(url):
    try:
        return urllib.request.urlopen(url).status
    except urllib.error.HTTPError as refusal:
        return refusal.code


def test_it_listens_on_loopback_and_prints_the_pupils_link_first(server):
    listening = [c for c in server.process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert [c.laddr.ip for c in listening] == ["127.0.0.1"]
    assert server.output.startswith("Lien des élèves")
    assert server.output.index("▄▄▄▄▄") < server.output.index("#prof=")
    assert "prof" not in server.link


@pytest.mark.parametrize("path", ["", "voila/static/voila.js", "api/kernels", "login"])
@pytest.mark.parametrize("query", ["", "token=", "token=%C3%A9"])
def test_nothing_answers_without_the_token(server, path, query):
    assert status(f"{server.url}/{path}?{query}") == 403


@pytest.mark.parametrize(
    "path",
    [
        "notes.png",
        "eleve.ipynb",
        "voila/files/notes.png",
        "voila/files/.passemot/classe.txt",
        "voila/static/%2e%2e/conf.json",
        "voila/render/eleve.ipynb",
        "api/contents",
        "api/kernels",
        "lab",
    ],
)
def test_the_token_opens_the_app_only(server, path):
    assert status(f"{server.url}/voila/static/voila.js?{server.query}") == 200
    assert status(f"{server.url}/{path}?{server.query}") == 404


def test_a_pupil_runs_no_code_and_sees_no_other_work(server):
    zoe, other = WirePage(server.link), WirePage(server.link)
    zoe.act("enter", value="Zoé")
    zoe.act("chain")
    assert "PORTE" in zoe.act("start", start="porte", name="Zoé")
    (saved,) = server.folder.glob("eleves/*/sauvegardes/passe-mot_*.json")

    proof = server.folder / "ran"
    other.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
    assert "pas le lien du professeur" in other.act("hello", stored={}, page={"secret": "guess"})
    assert "ne vont pas ensemble" in other.act("recover", name="Zoé", code="abcd-efgh")
    assert "PORTE" not in other.act("enter", value="Zoé")
    for name in (saved.stem.partition("_")[2], f"/../../../{saved.relative_to(server.folder)}"):
        assert "n’existe plus" in other.act("resume", value=name)
    assert not proof.exists()

    with pytest.raises((OSError, websocket.WebSocketException, ValueError, IndexError)):
        other.act("enter", value="x" * 11_000_000)
    assert "RONDE" in zoe.act("play", value="ronde")


def test_a_pupil_who_keeps_reloading_takes_nobodys_place(server):
    calm, cookies = WirePage(server.link), CookieJar()
    before = len(server.kernels())
    pages = [WirePage(server.link, cookies) for _ in range(KERNELS_PER_BROWSER + 1)]
    assert len(server.kernels()) == before + KERNELS_PER_BROWSER
    assert "Bonjour, Tom" in pages[-1].act("enter", value="Tom")
    assert "Bonjour, Léa" in calm.act("enter", value="Léa")
