"""Drives WebKitGTK, which is Safari's engine, on a screen of its own."""

import os
import shutil
import signal
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.support.driven import Driven
from tests.support.sites import require


@pytest.fixture
def webkit(server, tmp_path):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    programs = [shutil.which(name) for name in ("xvfb-run", "dbus-launch", "WebKitWebDriver")]
    require(browser and all(programs), "WebKitGTK")
    launcher = tmp_path / "driver"
    launcher.write_text(
        '#!/bin/sh\nexec xvfb-run -a dbus-launch --exit-with-session WebKitWebDriver "$@"\n'
    )
    launcher.chmod(0o755)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    # In a session of its own, so that the screen and the bus end with it.
    service = Service(
        str(launcher),
        env=os.environ | {"HOME": str(tmp_path)},
        popen_kw={"start_new_session": True},
    )
    try:
        driver = webdriver.WebKitGTK(options=options, service=service)
        yield Driven(driver, driver.get, server.url)
        driver.close()
    finally:
        os.killpg(service.process.pid, signal.SIGTERM)
        service.process.wait()
        service.stop()
