"""From the `passemot` command to a won game, in JupyterLab."""

import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

import passemot_edu as pm
from tools import rig


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab") / "Mes élèves de 6e"
    with rig.passemot(folder=folder, home=tmp_path_factory.mktemp("home")) as server:
        server.folder = folder
        yield server


def run_first_cell(page):
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Inactif")
    page.locator(".jp-CodeCell .cm-content:visible").first.click()
    page.keyboard.press("Control+Enter")


def test_the_ferme_game_is_won_and_survives_a_kernel_restart(lab, tablet):
    page = tablet(1280, 1000)
    page.goto(lab.links[0])
    expect(page.get_by_role("heading", name="Bienvenue dans Passe-mot")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Fichier")).to_be_visible()
    run_first_cell(page)
    page.get_by_label("Mot de départ").fill("FERME")
    page.get_by_role("button", name="Commencer").click()
    field = page.get_by_label("Ton mot")
    expect(field).to_be_focused()

    def play(*words):
        for word in words:
            page.keyboard.type(word, delay=15)
            page.keyboard.press("Enter")

    play("forme", "forte", "porte")
    for key, tally in zip("rond", ["R 18 = 18", "R 18 = 18", "R 18 + N 14 = 32"], strict=False):
        page.keyboard.type(key)
        expect(page.locator(".pm-sum")).to_have_text(tally)
        expect(page.locator(".pm-bad")).to_have_count(0)
    page.keyboard.type("de")
    expect(page.locator(".pm-sum")).to_have_text("R 18 + N 14 + D 4 = 36")
    page.keyboard.press("Shift+Enter")  # Lab would run the cell again
    play("valse")
    expect(page.locator(".pm-verdict")).to_contain_text(
        "4 lettres (V, A, L et S) pour un quota de 3"
    )
    expect(field).to_be_focused()
    play("sonde", "torse", "morte", "poule", "route", "soupe")
    expect(page.locator(".pm-outcome")).to_contain_text("Gagné, avec 318")

    page.locator("[data-command='notebook:restart-kernel']:visible").first.click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.locator(".pm-trouble")).to_contain_text("s’est arrêté")
    with page.expect_download() as download:
        page.get_by_role("button", name="Télécharger mon travail").click()
    assert pm.load(download.value.path()).scores == {"Joueur": 318}
    run_first_cell(page)
    page.get_by_role("button", name="Revoir", exact=True).click()
    expect(page.locator(".pm-outcome")).to_contain_text("Gagné, avec 318")
    assert len(list((lab.folder / "sauvegardes").glob("*.json"))) == 1
    assert page.context.foreign_requests == []


def test_lab_wants_its_token(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{lab.url}/api/contents")
