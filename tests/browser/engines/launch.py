"""WebKit and Firefox, driven by Selenium. Neither needs pytest:

with webkit(server.url) as page:
    page.goto(f"/join/{invitation}")
    page.fill("Your own name", "Ann")
    page.follow("Join the table")
    assert not page.faults
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.browser.engines.lookout import watching
from tests.browser.engines.page import Page

# Selenium is given each driver's path, and must neither fetch one nor report on its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

PHONE, LAPTOP = (390, 844), (1280, 800)
# With its usual padding, the toolbar of WebKit's window is wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
FIREFOX_SETTINGS = {
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "dom.w3c_touch_events.enabled": 1,
}


class NotInstalled(Exception):
    pass


def program(name):
    if not (path := shutil.which(name)):
        raise NotInstalled(f"there is no {name} on PATH")
    return path


@contextmanager
def virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(url, size=PHONE, dark=True):
    """A page in WebKitGTK, which has Safari's engine. It can reach only the plain HTTP server at `url`."""
    driver_path = program("WebKitWebDriver")
    with watching(url) as lookout, virtual_screen() as display, TemporaryDirectory() as home:
        Path(home, "gtk-3.0").mkdir()
        Path(home, "gtk-3.0", "gtk.css").write_text(NARROW_TOOLBAR)
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
            "XDG_CONFIG_HOME": home,
        }
        options = webdriver.WebKitGTKOptions()
        options.proxy = Proxy({"httpProxy": lookout.address, "sslProxy": lookout.address})
        # With no options of its own, the driver starts the MiniBrowser that it was built with.
        options.to_capabilities = lambda: options.capabilities
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver_path, env=environment)) as driver:
            driver.set_window_size(*size)
            yield Page(driver, url, lookout.faults)


@contextmanager
def firefox(url, size=PHONE, dark=True):
    """A page in Firefox. It can reach only the plain HTTP server at `url`."""
    options, service = webdriver.FirefoxOptions(), webdriver.FirefoxService(program("geckodriver"))
    options.binary_location, options.enable_bidi = program("firefox"), True
    options.add_argument("-headless")
    for name, value in (FIREFOX_SETTINGS | {"ui.systemUsesDarkTheme": int(dark)}).items():
        options.set_preference(name, value)
    with watching(url) as lookout:
        options.proxy = Proxy({"httpProxy": lookout.address, "sslProxy": lookout.address})
        with webdriver.Firefox(options, service) as driver:
            viewport = {"width": size[0], "height": size[1]}
            driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
            yield Page(driver, url, lookout.faults, pointer="touch" if size == PHONE else "mouse")
