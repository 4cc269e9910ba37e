"""A phone: headless Chromium, which is tapped and read as a player would do it."""

import os
import shutil
import socket
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from waiting import wait_for

# A browser trusts 127.0.0.1 as it trusts HTTPS, and so would allow what a phone does not.
HOST = socket.gethostname().split(".")[0] + ".local"

# The seconds within which the page takes two taps for one, and in which nobody has read a change.
DOUBLE_TAP = 0.35
REACTION = 1.5

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# Where to touch a button, which goes by its label or its first line. It must be uncovered.
FIND_BUTTON = """
const [name] = arguments;
const within = document.querySelector("dialog[open]") || document;
if (document.querySelector(".paused, .scroll[aria-busy=true]")) return null;
const button = Array.from(within.querySelectorAll("button:enabled")).find((each) =>
  (each.ariaLabel || each.innerText.split("\\n")[0]) === name);
if (!button) return null;
button.scrollIntoView({block: "center", inline: "center"});
const {left, top, width, height} = button.getBoundingClientRect();
const point = {x: left + width / 2, y: top + height / 2};
window.clicked = false;
addEventListener("click", () => { window.clicked = true; }, {once: true, capture: true});
return button.contains(document.elementFromPoint(point.x, point.y)) && point;
"""


class Phone:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options
        )
        self.prepare_tab()

    def prepare_tab(self):
        self.command("Network.enable")
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.reset()

    def command(self, name, **arguments):
        return self.driver.execute_cdp_cmd(name, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def reset(self):
        self.last_tap = ("", 0)
        self.driver.get("about:blank")
        self.set_offline(False)
        self.resize(390, 844)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.command("Emulation.setDeviceMetricsOverride", **size)

    def set_offline(self, offline, latency=0):
        speeds = {"latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
        self.command("Network.emulateNetworkConditions", offline=offline, **speeds)

    def visit(self, link):
        self.driver.get(link.replace("127.0.0.1", HOST))

    def join(self, link):
        self.visit(link)
        self.wait_until("document.querySelector('.masthead')")

    def text(self, selector="body"):
        script = "return Array.from(document.querySelectorAll(arguments[0]), (e) => e.innerText)"
        return " ".join(" ".join(self.run(script, selector)).split())

    def wait_for(self, condition, what):
        def describe():
            return f"{what}; the phone shows: {self.text('dialog[open]') or self.text()}"

        return wait_for(condition, describe)

    def wait_until(self, expression):
        return self.wait_for(lambda: self.run(f"return {expression}"), f"not {expression}")

    def see(self, words, selector="body"):
        self.wait_for(lambda: words in self.text(selector), f"no {words!r} in {selector}")

    def see_no(self, words, selector="body"):
        self.wait_for(lambda: words not in self.text(selector), f"still {words!r} in {selector}")

    def see_piece(self, path, words):
        self.see(words, f'.piece[data-key="{path}"] .condition')

    def find(self, name):
        return self.wait_for(lambda: self.run(FIND_BUTTON, name), f"no button {name!r}")

    def put_thumb_on(self, name):
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[self.find(name)])

    def lift_thumb(self):
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.wait_until("window.clicked")

    def touch(self, name):
        """Taps a button on purpose, without waiting for what comes of it."""
        if name == self.last_tap[0] and len(name) > 1:
            time.sleep(max(0, self.last_tap[1] + DOUBLE_TAP + 0.05 - time.monotonic()))
        self.put_thumb_on(name)
        self.lift_thumb()
        self.last_tap = (name, time.monotonic())

    def double_tap(self, name, seconds):
        """Taps one spot twice. The events say when they happened, so a busy machine cannot
        stretch the gap."""
        point = self.find(name)
        start = time.time()
        for moment in start, start + seconds:
            time.sleep(max(0, moment - time.time()))
            for kind, points in ("touchStart", [point]), ("touchEnd", []):
                self.command(
                    "Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=moment
                )

    def read(self):
        """Takes the time that a player needs to notice what has just changed."""
        time.sleep(REACTION + 0.1)

    def settle(self):
        self.wait_until("document.getElementById('page').ariaBusy === 'false'")

    def tap(self, *names):
        for name in names:
            self.touch(name)
            self.settle()

    def script_errors(self):
        """Since the last call. A request that fails is no error of the page's."""
        entries = self.driver.get_log("browser")
        return [entry["message"] for entry in entries if entry["source"] != "network"]
