"""The real program, sharing a game on 127.0.0.1: by `adjutant share`, or from its screen."""

import json
import os
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from waiting import wait_for

PROGRAM = str(Path(os.environ["ADJUTANT_PROGRAM"]).resolve())
FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"

# Not the usual port, which another test could take while a game here is being restarted.
ANY_PORT = "127.0.0.1:0"


def environment(folder):
    return {
        **os.environ,
        "XDG_DATA_HOME": str(folder),
        "ADJUTANT_ADDRESS": ANY_PORT,
        "ADJUTANT_LINK": "",
        "LC_ALL": "C.UTF-8",
    }


class Shared:
    """`adjutant share`, whose game is saved in the folder."""

    def __init__(self, folder, scenario):
        self.folder = folder
        self.start(str(scenario), "--seed", "1", "--save", "test.game")

    def start(self, *arguments):
        self.process = subprocess.Popen(
            [PROGRAM, "share", "--listen", ANY_PORT, *arguments, "--json"],
            cwd=self.folder,
            env=environment(self.folder),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        said = self.process.stdout.readline()
        assert said, self.process.communicate()[1]
        self.links = json.loads(said)["links"]

    def resume(self):
        self.start("test.game")

    def kill(self):
        if self.process.returncode is not None:
            return
        self.process.kill()
        for line in self.process.communicate()[1].splitlines():
            if "No phone can reach" not in line:
                print(line, file=sys.stderr)

    def freeze(self):
        """Its connections stay open and say nothing, as they do when the Wi-Fi drops."""
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def ask(self, seat, route, body=None, headers=None):
        address, token = self.links[seat].split("#")
        headers = {"Authorization": f"Bearer {token}", **(headers or {})}
        request = urllib.request.Request(address + route, body and body.encode(), headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def play(self, seat, commands):
        """Gives commands, separated by semicolons, as a script would."""
        for command in commands.split("; "):
            revision = str(self.ask(seat, "state")["revision"])
            reply = self.ask(seat, "command", command, {"If-Match": revision})
            assert reply["ok"], f"{command}: {reply['error']}"


class Terminal:
    """The program's own screen, in a tmux server of its own."""

    def __init__(self, folder, *arguments):
        self.folder = folder
        size = ["-x", "120", "-y", "40"]
        self.tmux("new-session", "-d", *size, "env", "TERM=xterm-256color", PROGRAM, *arguments)

    def tmux(self, *arguments):
        return subprocess.check_output(
            ["tmux", "-u", "-f", os.devnull, "-S", "tmux", *arguments],
            cwd=self.folder,
            env=environment(self.folder),
            encoding="utf-8",
        )

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def text(self):
        return self.tmux("capture-pane", "-p")

    def coloured_text(self):
        return self.tmux("capture-pane", "-p", "-e", "-N")

    def see(self, words):
        wait_for(lambda: words in self.text(), lambda: f"no {words!r} in\n{self.text()}")

    def read(self):
        """For 1.5 seconds after a phone's change, a key is taken to have been meant before it."""
        time.sleep(1.6)

    def kill(self):
        self.tmux("kill-server")
