"""A phone: a browser that is tapped and read as a player would do it."""

import itertools
import time
from contextlib import contextmanager

from waiting import wait_for
from wifi import HOST, LATENCY, WiFi

# The seconds within which the page takes two taps for one, and in which nobody has read a change.
DOUBLE_TAP = 0.35
REACTION = 1.5

# The seconds before each tap, taken in turn. They pass on the page's clock, so nobody waits.
PAUSES = 0.3, 0.06, 1, 0.15, 0.6

USUAL_SIZE = 390, 844

SCALE_TEXT = """
const root = document.documentElement;
root.style.fontSize = "";
root.style.fontSize = `${parseFloat(getComputedStyle(root).fontSize) * arguments[0]}px`;
"""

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
    def __init__(self, engine, cleanup):
        self.wifi = cleanup.enter_context(WiFi())
        cleanup.callback(self.wifi.shutdown)
        self.engine = engine(self.wifi.address, cleanup)
        self.driver = self.engine.driver
        self.size = None
        self.reset()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def reset(self):
        self.last_tap = ""
        self.pauses = itertools.cycle(PAUSES)
        self.is_hurrying = False
        self.text_scale = 1
        if self.driver.current_url != "about:blank":
            self.driver.get("about:blank")
        self.wifi.block(None)
        self.wifi.latency = LATENCY
        self.resize(*USUAL_SIZE)

    def resize(self, width, height):
        if self.size != (width, height):
            self.engine.resize(width, height)
        self.size = width, height

    def scale_text(self, scale):
        """As the system's setting for large text would, for this page and those joined later."""
        self.text_scale = scale
        self.run(SCALE_TEXT, scale)

    def set_offline(self, offline):
        self.wifi.block("/" if offline else None)
        self.run("dispatchEvent(new Event(arguments[0]))", "offline" if offline else "online")

    def replace_tab(self):
        self.driver.switch_to.new_window("tab")
        new = self.driver.current_window_handle
        (old,) = set(self.driver.window_handles) - {new}
        self.driver.switch_to.window(old)
        self.driver.close()
        self.driver.switch_to.window(new)
        self.engine.resize(*self.size)

    def visit(self, link):
        self.driver.get(link.replace("127.0.0.1", HOST))
        if self.text_scale != 1:
            self.scale_text(self.text_scale)

    def join(self, link):
        self.visit(link)
        self.wait_until("document.querySelector('.masthead')")

    def pass_time(self, seconds):
        """Moves the page's clock on at once."""
        self.run("probe.skip(arguments[0])", seconds * 1000)

    @contextmanager
    def within(self, seconds):
        """What is done inside takes no longer than this for the page, however busy the machine."""
        self.run("probe.allow(arguments[0])", seconds * 1000)
        self.is_hurrying = True
        yield
        self.is_hurrying = False
        self.run("probe.allow(null)")

    def catch_up(self):
        """Waits until the newest change has reached the page."""
        self.run("return probe.catchUp()")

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
        self.engine.press(self.find(name))

    def lift_thumb(self):
        self.engine.release()
        self.wait_until("window.clicked")

    def tap_at(self, point):
        """Whatever is there by now. The point is one that find gave."""
        self.run("window.lifted = false; onpointerup = () => { window.lifted = true; }")
        self.engine.press(point)
        self.engine.release()
        self.wait_until("window.lifted")

    def touch(self, name):
        """Taps a button on purpose, without waiting for what comes of it."""
        is_repeat = name == self.last_tap and len(name) > 1
        if not self.is_hurrying:
            self.pass_time(max(next(self.pauses), DOUBLE_TAP + 0.05 if is_repeat else 0))
        self.put_thumb_on(name)
        self.lift_thumb()
        self.last_tap = name

    def double_tap(self, name, seconds):
        """Taps one spot twice. The gap is real, so that the game's answer can arrive in it."""
        point = self.find(name)
        with self.within(0):
            self.tap_at(point)
            self.run("probe.allow(arguments[0])", seconds * 1000)
            time.sleep(seconds)
            self.tap_at(point)

    def read(self):
        """Takes the time that a player needs to notice what has just changed."""
        self.catch_up()
        self.pass_time(REACTION + 0.1)

    def settle(self):
        self.wait_until("document.getElementById('page').ariaBusy === 'false'")

    def tap(self, *names):
        for name in names:
            self.touch(name)
            self.settle()

    def script_errors(self):
        """Since the last call."""
        errors, self.wifi.script_errors = self.wifi.script_errors, []
        return errors + self.engine.logged_errors()
