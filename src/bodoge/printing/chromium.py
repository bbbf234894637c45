"""Opening a document in Chromium, for the forms that only a browser can draw."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from bodoge.engine import SetupError
from bodoge.language import worded

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Playwright

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")
# With no font for them, any two letters are the same empty box.
_DRAWS_JAPANESE = """() => new Set([..."あ卓"].map((letter) => {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d").fillText(letter, 10, 20);
  return canvas.toDataURL();
})).size > 1"""


def has_extra() -> bool:
    return find_spec("playwright") is not None


@contextmanager
def opened(document: str, density: float = 1) -> Iterator["Page"]:
    """Raises `SetupError` to name what this computer lacks."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ModuleNotFoundError:
        raise SetupError(worded("print.needs_extra")) from None

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "print.html"
        file.write_text(document, encoding="utf-8")
        try:
            tab = _launch(playwright).new_page(device_scale_factor=density, offline=True)
            tab.set_default_timeout(0)  # A large pack takes as long as it takes.
            tab.goto(file.as_uri())
            words = tab.text_content("#print-pages") or ""
            if _JAPANESE.search(words) and not tab.evaluate(_DRAWS_JAPANESE):
                raise SetupError(worded("print.needs_font"))
            yield tab
        except Error as error:
            why = error.message.partition("\n")[0]
            raise SetupError(worded("print.browser_failed", why=why)) from None


def small_print(tab: "Page") -> list[str]:
    """The notice that names the pieces whose type had to be very small, if any had."""
    return tab.locator("#print-small:not([hidden])").all_text_contents()


def _launch(playwright: "Playwright") -> "Browser":
    """The one that the user names, or else any that is installed."""
    from playwright.sync_api import Error

    if named := os.environ.get("BODOGE_CHROMIUM"):
        return playwright.chromium.launch(executable_path=named)
    for channel in (None, "chrome", "msedge"):
        with suppress(Error):
            return playwright.chromium.launch(channel=channel)
    for path in filter(None, map(shutil.which, _PROGRAMS)):
        with suppress(Error):
            return playwright.chromium.launch(executable_path=path)
    raise SetupError(worded("print.needs_browser"))
