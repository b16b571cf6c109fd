"""Keys are pressed by their place on an X keyboard, so the layout decides what they type."""

import os
import shutil
import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import played
from tests.support.sites import require

pytestmark = pytest.mark.outside
ENTER = 36
# The first word takes a dead key, and the second the layout's own letters.
WORDS = {
    "es": {"arbol": [48, 38, 27, 56, 32, 46], "señor": [39, 26, 47, 32, 27]},
    "fr": {"trone": [28, 27, 34, 32, 57, 26], "ecole": [11, 54, 32, 46, 26]},
    "de": {"cafes": [54, 38, 41, 21, 26, 39], "füsse": [41, 34, 20, 26]},
}


@pytest.fixture
def screen():
    require(all(map(shutil.which, ("Xvfb", "setxkbmap", "xdotool", "chromium"))), "An X screen")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "LANG": "C.UTF-8"}
        server.terminate()


@pytest.mark.parametrize(
    ("language", "layout", "words"),
    [
        *((language, [language], words) for language, words in WORDS.items()),
        # A learner's keyboard has no Ñ, but a dead tilde.
        ("es", ["us", "intl"], {"señor": [39, 26, "shift+49", 57, 32, 27]}),
    ],
)
def test_dead_keys_and_own_letters(browser, browser_type, server, screen, language, layout, words):
    subprocess.run(["setxkbmap", *layout], env=screen, check=True)
    options = {"executable_path": shutil.which("chromium"), "headless": False, "env": screen}
    with closing(browser_type.launch(**options)) as whole:
        page = whole.new_page(reduced_motion="reduce")
        page.goto(f"{server.url}/play/{language}/5/2/")
        page.get_by_role("button", name="Got it").click()
        subprocess.run(["xdotool", "mousemove", "200", "400", "click", "1"], env=screen, check=True)
        for row, (word, keys) in enumerate(words.items()):
            presses = ["xdotool", "key", "--delay", "120", *map(str, [*keys, ENTER])]
            subprocess.run(presses, env=screen, check=True)
            expect(played(page).nth(row)).to_have_attribute("data-played", word)
