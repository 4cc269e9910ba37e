"""Objectives and victory, on a narrow phone and on the scoreboard."""

from programs import FIXTURES
from table import TableTest
from test_fit import MISFITS, UNBROKEN, WORDY

LONG_NAMES = f"""
scenario: Long names
objectives: [{UNBROKEN}, {{name: Hill, held_by: none}}]
victory:
  - {{countdown: {UNBROKEN}}}
  - {{ask: "Has the {WORDY} crossed the river?", side: attacker}}
sides:
  - {{name: {WORDY}, attacker: true, army: british-rifle, force_morale: 9}}
  - {{name: Red, army: german-infantry, force_morale: 9}}
"""


class Victory(TableTest):
    def test_an_objective_is_taken_and_the_game_won_by_thumb(self):
        british, board = self.share(FIXTURES / "objectives.yaml", "british", "board")
        british.see("German holds Mill, Bridge", ".masthead")
        british.tap("How to win", "British takes Bridge")
        british.see("keep it for 3 Phases", ".masthead")
        board.see("retake Bridge within 3 Phases", ".masthead")
        self.game.play("german", "next; next; next")
        british.read()
        british.tap("Answer", "Yes, the game is over")
        board.see("British holds Bridge · has won a major victory")

    def test_long_names_fit_a_narrow_phone(self):
        (self.folder / "long.yaml").write_text(LONG_NAMES)
        (red,) = self.share("long.yaml", "red")
        red.resize(360, 640)
        red.read()
        red.see("Nobody holds Hill", ".masthead")
        self.assertEqual(red.run(MISFITS, "stakes")["found"], [])
