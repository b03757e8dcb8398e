"""Thirty pupils against `passemot classe`, and the time from the link to a first answer."""

import os
import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from threading import Barrier

import psutil
from playwright.sync_api import Browser, Page, expect

import passemot_edu as pm
from passemot_edu.chain.game import Game
from tools import rig
from tools.benchmark.figures import Figure, p95, seconds, side_by_side
from tools.benchmark.typing_probe import BARE_WIDGET, keystroke
from tools.wire import WirePage

PUPILS, REAL_PAGES = 30, 2
SECONDS = int(os.environ.get("CLASS_SECONDS", "300"))
_KEY_PAUSE, _THINKING = (0.2, 0.5), (2.0, 8.0)
_HINT_EVERY = 5


@dataclass
class Pupil:
    """Plays random legal words at a human pace, and remembers them."""

    name: str
    game: Game = field(default_factory=lambda: pm.Game("porte", rules=pm.Rules(moves=200)))
    delays: list[float] = field(default_factory=list)
    waited: float = 0.0

    def play(
        self, press: Callable[[str], float], act: Callable[[str, str], object], end: float
    ) -> None:
        chance = random.Random(self.name)
        while time.monotonic() < end:
            time.sleep(chance.uniform(*_THINKING))
            if chance.randrange(_HINT_EVERY) == 0:
                act("hint", "")
            options = sorted(set(pm.legal_moves(self.game.word)) - set(self.game.words))
            word = chance.choice(options).lower()
            for size in range(1, len(word) + 1):
                self.delays.append(press(word[:size]))
                time.sleep(chance.uniform(*_KEY_PAUSE))
            act("play", word)
            self.game.play(word)


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        yield _cold_start(Path(scratch))
        yield from _load(Path(scratch))


def _reach_the_board(page: Page, link: str, name: str, moves: str = "") -> None:
    page.goto(link, wait_until="commit", timeout=300_000)
    page.get_by_label("Ton prénom").fill(name, timeout=300_000)
    page.keyboard.press("Enter")
    page.locator("[data-action=chain]").dispatch_event("click")
    page.get_by_label("Mot de départ").fill("porte")
    if moves:
        page.locator("[name=moves]").evaluate("(field, moves) => (field.value = moves)", moves)
    page.keyboard.press("Enter")
    page.locator("[data-typing]").focus()


def _cold_start(scratch: Path) -> Figure:
    """No preheated kernel and an empty cache on both sides. Ours also gives a name, picks
    Passe-mot and starts a game before it can type."""
    rig.write_notebook(scratch / "bare/bare.ipynb", BARE_WIDGET)

    def timed(browser: Browser, reach: Callable[[Page], None]) -> float:
        with browser.new_context() as context:
            page = context.new_page()
            taken = seconds(lambda: reach(page)) + seconds(lambda: keystroke(page, "r"))
        time.sleep(2)
        return taken

    def reach_bare(page: Page) -> None:
        page.goto(f"{bare.url}/voila/render/bare.ipynb", wait_until="commit")
        page.locator("[data-typing]").fill("")

    with (
        rig.passemot("classe", "--reserve", "0", folder=scratch / "a", home=scratch / "h1") as ours,
        rig.plain_voila(scratch / "bare", scratch / "h2") as bare,
        rig.chromium() as browser,
    ):
        mine, theirs = side_by_side(
            lambda: timed(browser, lambda page: _reach_the_board(page, ours.links[0], "Zoé")),
            lambda: timed(browser, reach_bare),
            rounds=7,
        )
    name = "Link to first answered keystroke / bare Voilà page, both cold"
    return Figure(name, mine / theirs, at_most=1.3, detail=f"{mine:.2f} s / {theirs:.2f} s")


def _in_chromium(pupil: Pupil, link: str, begin: Callable[[], float]) -> None:
    with rig.chromium() as browser:
        page = browser.new_page()
        pupil.waited = seconds(lambda: _reach_the_board(page, link, pupil.name, "200"))

        def act(action: str, _: str) -> None:
            if action == "hint":
                return page.locator("[data-action=hint]").dispatch_event("click")
            page.keyboard.press("Enter")
            return expect(page.locator(".pm-chain li")).to_have_count(len(pupil.game.words) + 1)

        pupil.play(lambda text: keystroke(page, text[-1]), act, begin())
        shown = page.locator(".pm-word").all_inner_texts()
        assert tuple(reversed(shown)) == pupil.game.words, pupil.name


def _on_the_wire(pupil: Pupil, link: str, begin: Callable[[], float]) -> None:
    start = time.monotonic()
    page = WirePage(link)
    page.act("enter", value=pupil.name)
    page.act("chain")
    page.act("start", start="porte", name=pupil.name, moves="200")
    pupil.waited = time.monotonic() - start
    page.act("medals")
    pupil.play(lambda text: 1000 * page.type(text), lambda a, v: page.act(a, value=v), begin())
    shown = [re.sub("<.*?>", "", w) for w in re.findall('"pm-word">(.*?)</b>', page.html)]
    assert tuple(reversed(shown)) == pupil.game.words, pupil.name


def _together(link: str, paged: list[Pupil], wired: list[Pupil], duration: float) -> None:
    """All arrive at once; the clock starts when the last has their board."""
    everyone = Barrier(len(paged) + len(wired), timeout=600)

    def begin() -> float:
        everyone.wait()
        return time.monotonic() + duration

    with ThreadPoolExecutor(everyone.parties) as pool:
        runs = [pool.submit(_in_chromium, pupil, link, begin) for pupil in paged]
        runs += [pool.submit(_on_the_wire, pupil, link, begin) for pupil in wired]
    for finished in runs:
        finished.result()


def _load(scratch: Path) -> Iterator[Figure]:
    alone = [Pupil("seul-page"), Pupil("seul-fil")]
    pupils = [Pupil(f"eleve{number}") for number in range(PUPILS)]
    paged, wired = pupils[:REAL_PAGES], pupils[REAL_PAGES:]
    folder = scratch / "classe"
    with rig.passemot("classe", folder=folder, home=scratch / "h3") as server:
        time.sleep(15)  # the teacher starts before the bell
        _together(server.links[0], alone[:1], [], SECONDS / 3)
        _together(server.links[0], [], alone[1:], SECONDS / 3)
        before = _processor_seconds(server)
        _together(server.links[0], paged, wired, SECONDS)
        processor = _processor_seconds(server) - before
        memory = [process.memory_full_info() for process in (server.process, *server.kernels())]

    for label, one, many in (
        ("real pages", alone[0], paged),
        ("protocol clients", alone[1], wired),
    ):
        loaded, calm = p95([delay for pupil in many for delay in pupil.delays]), p95(one.delays)
        name = f"Keystroke p95, {PUPILS} pupils / one alone: {len(many)} {label}"
        yield Figure(name, loaded / calm, at_most=3, detail=f"{loaded:.1f} ms / {calm:.1f} ms")
    wrong = sum(_saved_chains(folder, pupil) != [pupil.game.words] for pupil in pupils)
    played = f"{sum(len(pupil.game.turns) for pupil in pupils)} moves in {SECONDS} s"
    yield Figure(
        "Pupils whose saved chain differs from what they played", wrong, "", 0, None, played
    )
    resident, shared = (sum(getattr(m, kind) for m in memory) / 1e6 for kind in ("rss", "pss"))
    detail = f"{resident:.0f} MB resident in all; {shared:.0f} MB counting shared pages once"
    yield Figure("Server and all kernels, per pupil", resident / PUPILS, "MB", 130, None, detail)
    yield Figure("Processor time per pupil, start included", processor / PUPILS, "s", detail=played)
    yield Figure("Longest wait when all open the link at once", max(p.waited for p in pupils), "s")


def _saved_chains(folder: Path, pupil: Pupil) -> list[tuple[str, ...]]:
    paths = folder.glob(f"eleves/{pupil.name}-*/sauvegardes/passe-mot_*.json")
    return [pm.load(path).words for path in paths]


def _processor_seconds(server: rig.Server) -> float:
    processes: list[psutil.Process] = [server.process, *server.kernels()]
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))
