"""Drives the system's Firefox, which Playwright can't, through Mozilla's own Marionette."""

import json
import os
import shutil
import subprocess

import pytest
from marionette_driver.marionette import Marionette

from tests.support.driven import Driven
from tests.support.sites import free_port, require, wait_until

# What a new profile would start or build, and no page needs.
LEAN = {
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.startup.page": 0,
    "browser.aboutwelcome.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "fission.autostart": False,
    "network.process.enabled": False,
    "toolkit.cosmeticAnimations.enabled": False,
}


@pytest.fixture
def firefox(server, tmp_path):
    """`FIREFOX` names another build, such as an old one."""
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox")
    port = free_port()
    preferences = (LEAN | {"marionette.port": port}).items()
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences]
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--offline", "--profile", tmp_path]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}, **quiet) as process:
        try:
            wait_until((tmp_path / "MarionetteActivePort").exists)
            driver = Marionette("127.0.0.1", port=port)
            driver.start_session(timeout=60)
            yield Driven(driver, driver.navigate, server.url)
            driver.delete_session()
        finally:
            process.terminate()
