"""The browsers: Chromium for Android, and WebKit, which is inside every browser on an iPhone."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.remote_connection import RemoteConnection
from waiting import wait_for

# A browser that hangs must fail its test, but one script may walk every sheet on a busy machine.
RemoteConnection.set_timeout(600)

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # These spare it a new process for each page, and drawing what no test looks at.
    "--disable-site-isolation-trials",
    "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess",
    "--force-prefers-reduced-motion",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Chromium:
    # The shell is the same engine without the browser around it, and takes a third less time.
    BROWSER = "chromium-headless-shell" if shutil.which("chromium-headless-shell") else "chromium"
    NEEDS = BROWSER, "chromedriver"

    def __init__(self, proxy, cleanup):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which(self.BROWSER)
        for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.add_argument(f"--proxy-server={proxy}")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options
        )
        cleanup.callback(self.driver.quit)
        # Debian starts the shell from a script, and quitting the driver ends only that script.
        cleanup.callback(self.close)

    def close(self):
        with suppress(WebDriverException):
            self.command("Browser.close")

    def command(self, name, **arguments):
        self.driver.execute_cdp_cmd(name, arguments)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.command("Emulation.setDeviceMetricsOverride", **size)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)

    def press(self, point):
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])

    def release(self):
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def logged_errors(self):
        """Since the last call. A request that fails is no error of the page's."""
        entries = self.driver.get_log("browser")
        return [entry["message"] for entry in entries if entry["source"] != "network"]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def unseen_desktop():
    """WebKitGTK cannot run without a display. This gives the environment for one."""
    command = "Xvfb -displayfd 1 -nolisten tcp -screen 0 1400x1100x24".split()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        settings = Path(home, ".config/gtk-3.0")
        settings.mkdir(parents=True)
        (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
        # The browser's toolbar would keep its window wider than a phone.
        (settings / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; border: none }")
        with running(command, stdout=subprocess.PIPE, text=True) as display:
            yield {
                "PATH": os.environ["PATH"],
                "HOME": home,
                "DISPLAY": ":" + display.stdout.readline().strip(),
                "LC_ALL": "C.UTF-8",
                "NO_AT_BRIDGE": "1",
                "GSETTINGS_BACKEND": "memory",
                # This display has no graphics card, and imitating one is slower still.
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            }


class WebKit:
    """Its driver has no touch screen, so the thumb is a mouse."""

    NEEDS = "WebKitWebDriver", "Xvfb"

    def __init__(self, proxy, cleanup):
        desktop = cleanup.enter_context(unseen_desktop())
        port = free_port()
        cleanup.enter_context(running(["WebKitWebDriver", f"--port={port}"], env=desktop))
        wait_for(lambda: is_connectable(port), lambda: "WebKitWebDriver did not start")
        options = webdriver.WebKitGTKOptions()
        options.set_capability("proxy", {"proxyType": "manual", "httpProxy": proxy})
        self.driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        cleanup.callback(self.driver.quit)

    def resize(self, width, height):
        def fits():
            inner, outer = self.driver.execute_script(
                "return [[innerWidth, innerHeight], [outerWidth, outerHeight]]"
            )
            if inner == [width, height]:
                return True
            self.driver.set_window_size(width + outer[0] - inner[0], height + outer[1] - inner[1])

        wait_for(fits, lambda: f"the window will not be {width} by {height}")

    def point(self, *actions):
        mouse = {"type": "pointer", "id": "thumb", "parameters": {"pointerType": "mouse"}}
        self.driver.execute("actions", {"actions": [{**mouse, "actions": actions}]})

    def press(self, point):
        move = {"type": "pointerMove", "duration": 0, "x": int(point["x"]), "y": int(point["y"])}
        self.point(move, {"type": "pointerDown", "button": 0})

    def release(self):
        self.point({"type": "pointerUp", "button": 0})

    def logged_errors(self):
        """Its driver keeps no log, so all that is known is what probe.js reports."""
        return []


ENGINES = {"chromium": Chromium, "webkit": WebKit}
