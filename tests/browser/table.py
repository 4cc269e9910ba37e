"""What every test starts from: an empty folder, and two phones that show nothing."""

import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from programs import Shared


def in_webkit_too(test):
    """Marks a main test, or a class of them. The rest are run in WebKit only if that is asked."""
    test.is_main = True
    return test


def at_once(*players):
    """Calls each function in a thread of its own, and waits for them all."""
    with ThreadPoolExecutor(len(players)) as threads:
        return list(threads.map(lambda player: player(), players))


class TableTest(unittest.TestCase):
    # A browser is slow to start, so runner.py lends each test two that are already running.
    phones = ()

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def tearDown(self):
        errors = [error for phone in self.phones for error in phone.script_errors()]
        for phone in self.phones:
            phone.reset()
        self.assertEqual(errors, [])

    def share(self, scenario, *seats):
        """Shares a new game as self.game, and returns a phone for each of the seats."""
        self.game = Shared(self.folder, scenario)
        self.addCleanup(self.game.kill)
        for phone, seat in zip(self.phones, seats):
            phone.join(self.game.links[seat])
        return self.phones[: len(seats)]
