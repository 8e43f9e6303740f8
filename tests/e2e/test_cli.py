import os
import pty
import select
import subprocess
import unittest
from xml.etree import ElementTree

from harness import PROGRAM, SGT_MINES, Case, Server, run, run_json, scratch, words, write

POSITION = "?????\n11211\n00000\n"
FIFTY_FIFTY = "*.*..\n..*..\n.....\n....S\n"


def on_terminal(*arguments, **env):
    ours, theirs = pty.openpty()
    subprocess.run([PROGRAM, *words(*arguments)], stdout=theirs, check=True, env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **env})
    text = os.read(ours, 65536).decode()
    os.close(ours)
    os.close(theirs)
    return text


class CommandLine(Case):
    def test_version_names_the_vector_path(self):
        self.assertRegex(run("--version").stdout, "avx512|avx2|portable")
        self.assertIn("portable", run("--version", env={"NOGUESS_SIMD": "portable"}).stdout)
        self.assert_refused("NOGUESS_SIMD", "--version", env={"NOGUESS_SIMD": "mmx"})

    def test_every_command_has_examples(self):
        for command in "serve daily generate classic pack verify solve hint odds replay convert bias archive".split():
            self.assertIn(f"Examples:\n  noguess {command}", run(command, "--help").stdout)

    def test_bad_input_names_its_cause(self):
        for arguments, cause in {
            "generate --size 0x9 --mines 1": "width: 0", "generate --size 9x256 --mines 1": "2 to 255",
            "generate --size 99999999999x9 --mines 1": "too large", "generate --size 9x9 --mines 73": "the most is 72",
            "generate --size 9x9 --mines -1": "negative", "generate --size 9x9": "exactly one", "generate --preset expert --mines 5": "preset",
            "generate --preset beginner --start 9,0": "off the 9x9 board", "generate --size 9x9 --density dense": "easy, medium",
            "generate --preset beginner --level hard": "single, pair", "generate --preset beginner --count 0": "count",
            "generate --preset beginner --format xml": "format", "generate --preset beginner --timeout soon": "timeout",
            f"generate --preset beginner --seed {'x' * 257}": "limit is 256", "generate --presett expert": "--presett",
            "classic --preset beginner": "click", "replay 5x3:2,2,u5000 --moves -": "no move", "daily --date 2026-02-30": "no 2026-02-30", "daily --date 9999-01-01": "not begun",
            "daily --date 2019-12-31": "before the first", "daily --density nope": "easy, medium, hard, cyborg",
            "daily --time-zone ../../etc/passwd": "IANA", "daily --time-zone localtime": "IANA", "verify missing.txt": "missing.txt: No such file",
            "serve --grpc nowhere": "HOST:PORT", "serve --max-side 256": "2 to 255", "serve --archive mysql://x": "postgres://",
        }.items():
            with self.subTest(arguments):
                self.assert_refused(cause, arguments)

    def test_no_board_is_a_failure_that_says_what_to_loosen(self):
        self.assert_refused("no guess-free layout exists", "generate --size 2x255 --mines 51", expect=1)
        self.assert_refused("lower end of three_bv", "generate --preset expert --3bv 360.. --method reject --timeout 50ms", expect=1)

    def test_a_random_seed_is_reported(self):
        first = run("generate --preset expert")
        self.assertEqual(run("generate --preset expert --generator-version 3 --seed", first.stderr.split()[-1]).stdout, first.stdout)
        self.assertNotEqual(run("generate --preset expert").stdout, first.stdout)

    def test_verify_answers_with_its_exit_status(self):
        self.assertTrue(all(each["guessFree"] for each in run_json("verify -", stdin=run("generate --preset expert --count 20").stdout)))
        [stuck] = run_json("verify -", stdin=FIFTY_FIFTY, expect=1)
        self.assertEqual(stuck["undecided"], [{"x": 0, "y": 0}, {"x": 1, "y": 0}])
        self.assertEqual(stuck["stuckPosition"]["rows"][0], "??F20")
        self.assertEqual(run_json("verify -", stdin="05 03 00 02 01 00 03 00")[0]["guessFreeStarts"], [{"x": 0, "y": 2}])

    def test_analysis_is_the_same_here_and_on_a_server(self):
        with Server() as server:
            for command, stdin in [("hint - --mines 2", POSITION), ("odds - --mines 2", POSITION), ("solve 5x3:2,2,u5000", ""), ("verify 5x3:2,2,u5000", ""),
                                   ("generate --preset expert --seed s --count 9 --level chain --start random", ""), ("classic --preset expert --seed s --click A1", ""),
                                   ("replay -", '{"board": {"rows": [".*.*.", ".....", "..S.."]}, "moves": ["C3", "open 1,0"]}')]:
                for form in ("text", "json"):
                    self.assertEqual(run(command, "--format", form, "--server", server.grpc, stdin=stdin).stdout, run(command, "--format", form, stdin=stdin).stdout)
        self.assert_refused("unavailable", "daily --server", server.grpc, expect=1)

    def test_a_daily_can_be_replayed(self):
        [daily] = run_json("daily --date 2026-03-14")
        [proof] = run_json("solve", daily["board"]["code"])
        moves = "\n".join("open {x},{y}".format(**cell) for cell in [proof["start"], *(cell for step in proof["steps"] for cell in step["safe"])][:3])
        [replay] = run_json("replay --date 2026-03-14 --moves -", stdin=moves)
        self.assertEqual((replay["clicks"], replay["guesses"]), (3, []))

    def test_odds_have_colour_only_where_it_is_wanted(self):
        path = write(scratch() / "position", POSITION)
        self.assertIn("\x1b[", on_terminal("odds --mines 2", path))
        for plain in (on_terminal("odds --mines 2", path, NO_COLOR="1"), run("odds --mines 2", path).stdout):
            self.assertNotIn("\x1b", plain)
            self.assertIn("safe mine safe mine safe", plain)

    @unittest.skipUnless(SGT_MINES, "sgt-mines is not installed, and conda-forge does not have it")
    def test_tathams_program_and_ours_read_each_other(self):
        for size in ("9x9n10", "11x7n20", "30x16n99"):
            theirs = subprocess.check_output([SGT_MINES, "--generate", "5", f"{size}#12345"], text=True)
            self.assertEqual({(board["mineCount"], board["kind"]) for board in run_json("convert -", stdin=theirs)}, {(int(size.split("n")[1]), "KIND_GUESS_FREE")})
            self.assertEqual(run("convert - --format tatham", stdin=theirs).stdout, theirs)
        for spec in ("--preset expert --format tatham", "--size 5x3 --mines 2 --format tatham-plain", "--size 9x9 --mines 72 --format tatham"):
            ours = run("generate", spec).stdout
            self.assertEqual(subprocess.check_output([SGT_MINES, "--generate", "1", ours.strip()], text=True), ours)

    def test_convert_warns_of_a_lost_start_and_keeps_the_old_file_on_an_error(self):
        path = scratch() / "board.mbf"
        self.assertIn("cannot hold the start", run("convert 5x3:2,2,u5000 --out", path).stderr)
        self.assert_refused("ragged", "convert - --out", path, stdin="..\n...\n")
        self.assertEqual(path.read_bytes(), bytes.fromhex("0503000201000300"))

    def test_a_long_utf16_file_is_read_as_a_stream(self):
        codes = run("generate --preset beginner --count 9000 --format code").stdout
        path = write(scratch() / "long", codes.replace("\n", "\r\n").encode("utf-16"))
        self.assertEqual(run("convert --format code", path).stdout, codes)

    def test_a_board_in_a_pipe_is_answered_before_the_pipe_ends(self):
        with subprocess.Popen([PROGRAM, "verify", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
            process.stdin.write(b"5x3:2,2,u5000\n")
            self.assertTrue(select.select([process.stdout], [], [], 60)[0])
            process.stdin.close()
            self.assertIn(b"guess-free", process.stdout.read())

    def test_daily_takes_the_servers_variables(self):
        secret = write(scratch() / "secret", "noguess-paced-from the environment")
        self.assertEqual(run("daily --date 2026-03-14", env={"NOGUESS_ARCHIVE": "none", "NOGUESS_SECRET_FILE": str(secret)}).stdout,
                         run("daily --date 2026-03-14 --archive none --secret-file", secret).stdout)

    def test_bias_reports_every_method(self):
        path = scratch() / "heat.svg"
        samples = run_json("bias --size 8x8 --mines 14 --count 200 --svg", path)
        self.assertEqual([sample["method"] for sample in samples], "classic auto reject stir carve repair".split())
        for sample in samples:
            self.assertAlmostEqual(sum(sample["mineChances"]), 14, places=3)
            self.assertEqual(sample["levels"]["needsGuess"]["mean"] > 0, sample["method"] == "classic")
        self.assertIn("svg", ElementTree.parse(path).getroot().tag)
