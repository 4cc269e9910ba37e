"""What every test starts from: an empty folder, and two phones that show nothing."""

import atexit
import functools
import tempfile
import unittest
from pathlib import Path

from phone import Phone
from programs import Shared


@functools.cache
def both_phones():
    """A browser is slow to start, so all the tests use the same two."""
    phones = Phone(), Phone()
    for phone in phones:
        atexit.register(phone.driver.quit)
    return phones


class TableTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.phones = both_phones()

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
