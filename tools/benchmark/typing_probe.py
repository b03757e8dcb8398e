"""Time a keystroke inside the page, and the bare widget that ours is compared with."""

from playwright.sync_api import Page

BARE_WIDGET = """
import anywidget

class Echo(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = "<input data-typing><p data-live></p>";
      el.firstChild.oninput = (event) => model.send(event.target.value);
      model.on("msg:custom", (text) => (el.lastChild.textContent = text));
    } }'''

echo = Echo()
echo.on_msg(lambda widget, text, _: widget.send(text))
echo
"""
_WATCH = """() => {
  const region = document.querySelector("[data-live]");
  const changes = { childList: true, subtree: true, characterData: true };
  window.answer = new Promise((done) => document.addEventListener("keydown", () => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      done(performance.now() - start);
      watcher.disconnect();
    });
    watcher.observe(region, changes);
  }, { once: true, capture: true }));
}"""


def keystroke(page: Page, key: str) -> float:
    """Milliseconds from the key going down to the change in the `data-live` region."""
    page.evaluate(_WATCH)
    page.keyboard.press(key)
    return float(page.evaluate("window.answer"))
