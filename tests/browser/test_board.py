
from playwright.sync_api import expect

FERME = ["forme", "forte", "porte", "ronde", "sonde", "torse", "morte", "poule", "route", "soupe"]


def enter(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def test_every_screen_of_a_solo_game(show, check_screen):
    page = show("pm.play()")
    check_screen(page, "setup")
    page.get_by_label("Mot de départ").fill("ferme")
    page.get_by_role("button", name="Commencer").tap()
    expect(page.get_by_label("Ton mot")).to_be_focused()
    for word in FERME[:3]:
        enter(page, word)
    page.keyboard.type("ronde")
    expect(page.locator(".pm-sum")).to_have_text("R 18 + N 14 + D 4 = 36")
    check_screen(page, "board")
    page.keyboard.press("Enter")
    enter(page, "valse")
    expect(page.locator(".pm-verdict")).to_contain_text("quota de 3")
    page.get_by_role("button", name="Changer de thème").tap()
    check_screen(page, "board-dark")
    page.get_by_role("button", name="Changer de thème").tap()
    page.get_by_label("Ton mot").focus()
    for word in FERME[4:]:
        enter(page, word)
    expect(page.locator(".pm-outcome")).to_contain_text("Gagné, avec 318")
    check_screen(page, "end")
