"""One headless Chromium for all tests of a run, and what every page must satisfy."""

import atexit
import functools
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

BUILD = Path(os.environ.get("PLAYTEST_BUILD", "build")).resolve()
DESKTOP, PHONE = 1200, 360

QUIET_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
]


@functools.cache
def scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="playtest-browser-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def on_path(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise FileNotFoundError(f"{program} is not on PATH; run tools/setup.sh browser")
    return path


@functools.cache
def browser() -> Any:
    options: Any = webdriver.ChromeOptions()
    options.binary_location = on_path("chromium")
    for flag in [*QUIET_FLAGS, f"--user-data-dir={scratch() / 'profile'}"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    driver = webdriver.Chrome(service=Service(on_path("chromedriver")), options=options)
    atexit.register(driver.quit)
    driver.get("about:blank")
    return driver


def run(program: str, *arguments: str, statuses: tuple[int, ...] = (0,)) -> str:
    """Runs a program of the build in the scratch folder, and returns its output."""
    done = subprocess.run([str(BUILD / program), *arguments], cwd=scratch(),
                          capture_output=True, text=True, check=False)
    if done.returncode not in statuses:
        raise AssertionError(f"{program} exited with {done.returncode}: {done.stderr}")
    return done.stdout


def emulate(width: int = DESKTOP, scheme: str = "light", media: str = "screen") -> None:
    browser().execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False})
    browser().execute_cdp_cmd("Emulation.setEmulatedMedia", {
        "media": media, "features": [{"name": "prefers-color-scheme", "value": scheme}]})


def requests_since_last_asked() -> list[str]:
    events = [json.loads(entry["message"])["message"] for entry in browser().get_log("performance")]
    return [event["params"]["request"]["url"] for event in events
            if event["method"] == "Network.requestWillBeSent"]


class PageTest(unittest.TestCase):
    def open(self, page: Path) -> None:
        """Opens a page, which must load quietly, fetch nothing and fit a phone."""
        emulate(PHONE)
        requests_since_last_asked()
        browser().get(page.as_uri())
        self.assertEqual(browser().get_log("browser"), [])
        self.assertEqual(requests_since_last_asked(), [page.as_uri()])
        self.assertEqual(self.script(
            "const root = document.documentElement; return root.scrollWidth - root.clientWidth"), 0)
        emulate(DESKTOP)

    def tearDown(self) -> None:
        self.assertEqual(browser().get_log("browser"), [])

    def script(self, source: str, *arguments: object) -> Any:
        return browser().execute_script(source, *arguments)

    def find(self, selector: str) -> Any:
        return browser().find_element("css selector", selector)

    def texts(self, selector: str) -> list[str]:
        found: list[str] = self.script(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)",
            selector)
        return found

    def style(self, selector: str, name: str) -> str:
        return str(self.find(selector).value_of_css_property(name))
