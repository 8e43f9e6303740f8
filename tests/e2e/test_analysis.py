"""The best guess, hints without a total, ZiNi and links, through the command line."""

from harness import Case, run, run_json
from test_recovery import small_server

STUCK = "3x3x2\n1HH\nHHH\nHHH\n"


class Analysis(Case):
    def test_the_best_guess_comes_only_on_request_and_the_same_from_a_server(self):
        plain = run_json("odds -", stdin=STUCK)[0]
        odds = run_json("odds - --best", stdin=STUCK)[0]
        self.assertNotIn("bestGuess", plain)
        self.assertEqual(odds["guess"], plain["guess"])
        self.assertEqual(odds["bestGuess"].keys(), {"cell", "mineChance", "winChance", "exact"})
        self.assertEqual(odds["advisedGuess"], odds["bestGuess"]["cell"])
        with small_server() as server:
            self.assertEqual(run_json("odds - --best --server", server.grpc, stdin=STUCK), [odds])

    def test_a_guess_by_looking_ahead_has_no_chance_to_win(self):
        position = "1" + "?" * 15 + "\n" + ("?" * 16 + "\n") * 15
        best = run_json("odds - --best --mines 40", stdin=position)[0]["bestGuess"]
        self.assertEqual((best["exact"], "winChance" in best), (False, False))

    def test_a_hint_does_without_the_total_and_says_so_but_odds_do_not(self):
        hint = run_json("hint -", stdin="?????\n11211\n")[0]
        self.assertEqual((len(hint["safe"]), hint["numbersOnly"]), (3, True))
        self.assertIn("from the numbers alone", hint["explanation"])
        self.assertIn("With the mine total", run("hint -", stdin="1??\n???\n", expect=1).stdout)
        self.assertFalse(run_json("hint - --mines 1", stdin="1??\n???\n")[0]["numbersOnly"])
        self.assertIn("give --mines", run("odds -", stdin="1??\n???\n", expect=2).stderr)

    def test_verify_has_zini_and_islands(self):
        reply = run_json("verify 5x3:2,2,u5000")[0]
        self.assertEqual((reply["zini"], reply["islands"]), (4, 3))

    def test_links_are_taken_as_arguments(self):
        link = run("convert 5x3:2,2,u5000 --format link").stdout.strip()
        for text in (link, "b=53&m=a00"):
            self.assertEqual(run("convert", text).stdout, ".*.*.\n.....\n.....\n")
        position = "https://example.com/?analysis=afadaaacWmsmf"
        self.assertEqual(len(run_json("hint", position)[0]["safe"]), 3)
        for command in ("verify", "hint", "replay"):
            refusal = run(command, "https://minesweeper.online/game/123456", expect=2).stderr
            self.assertIn("holds only a game's number", refusal)
