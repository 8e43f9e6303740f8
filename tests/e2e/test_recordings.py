"""Other programs' recordings and saves, through the command line."""

import subprocess

import recordings
from harness import PROGRAM, Case, run, run_json, scratch, write
from recordings import PLAYER, ROWS, every_recording, evf, rawvf, rmv, tatham_save

BOARD = "\n".join([*ROWS[:3], "...S....", *ROWS[4:], ""])
WON_SAVE = ["F0,0", "O3,3", "F1,0", "F1,0", "F2,0", "C1,1"]


def saved(data, name="game"):
    """By default without an ending, so that only its bytes can tell what it is."""
    return write(scratch() / name, data)


def by_moves(moves, *flags):
    return run_json("replay - --moves", [moves], *flags, stdin=BOARD)[0]


class Recordings(Case):
    def test_each_plays_as_its_moves_do_and_gives_its_board(self):
        for marks in (False, True):
            expected = {**by_moves(recordings.moves(marks), "--early-flags"), "seconds": 1.9}
            self.assertEqual(expected["outcome"], "OUTCOME_WON")
            for number, (ending, data) in enumerate(every_recording(marks)):
                with self.subTest(ending=ending, number=number, marks=marks):
                    path = saved(data)
                    self.assertEqual(run_json("replay", path), [expected])
                    self.assertEqual(run("convert", path).stdout, BOARD)

    def test_early_flags_count_only_if_allowed(self):
        self.assertEqual(by_moves(recordings.moves(False))["outcome"], "OUTCOME_UNFINISHED")

    def test_a_recording_comes_through_a_pipe_however_long(self):
        data = evf(False, 3)
        still = b"\x01\x00\x00\x00\x00\x01\x00\x01"
        long = data[:-25] + still * 50_000 + data[-25:]
        printed = subprocess.check_output([PROGRAM, "replay", "-"], input=long)
        self.assertRegex(printed, rb"won, 6 clicks, .* 1\.9 s\n")
        endless = saved(data[:-1] + still * (1 << 21))
        self.assertIn("larger than the limit", run("replay", endless, expect=2).stderr)

    def test_a_cut_file_is_refused_by_its_formats_name(self):
        files = [*every_recording(True)][:-1] + [("sav", tatham_save(WON_SAVE))]
        for ending, data in files:
            name = "Tatham save" if ending == "sav" else f"{ending.upper()} recording"
            for tenths, file_name in [(1, f"x.{ending}"), (3, f"x.{ending}"), (7, "x")]:
                cut = saved(data[: len(data) * tenths // 10], file_name)
                with self.subTest(ending=ending, tenths=tenths):
                    refusal = run("verify", cut, expect=2).stderr
                    self.assertIn(f"not a sound {name}: ", refusal)
                    self.assertNotIn(PLAYER.decode()[:3], refusal)

    def test_a_file_that_contradicts_itself_is_refused(self):
        for data, words in [
            (rmv(False, 2, end=15), "says that the game was lost"),
            (evf(True, 4).replace(b"\x04\x80\x00", b"\x04\x80\x80", 1), "the game was won"),
            (evf(False, 3).replace(b"\xa0", b"\xa1"), "says 10 mines, but its board has 11"),
            (rawvf(False).replace(b"Height: 8", b"Height: 7"), "one row more"),
            (rawvf(False).replace(b" lr ", b" xx ", 1), "not a whole, known event"),
            (rawvf(False, "Level: Marathon"), "marathon"),
            (tatham_save(["O8,0"]), "a move"),
            (tatham_save([], description="r10,u,abc"), "before the first click"),
            (tatham_save([]).replace(b"Mines", b"Loopy"), "another puzzle"),
        ]:
            self.assertIn(words, run("replay", saved(data), expect=2).stderr)

    def test_a_game_under_other_rules_gives_only_its_board(self):
        for data in (evf(False, 4, mode=11), rawvf(False, "Mode: Cheat")):
            self.assertIn("only its board", run("replay", saved(data), expect=2).stderr)
            self.assertEqual(run("convert", saved(data)).stdout, BOARD)

    def test_no_output_names_the_player(self):
        for _, data in list(every_recording(True))[::2]:
            for command in ("replay", "verify", "convert --format html", "hint"):
                result = run(command, saved(data))
                self.assertNotIn(PLAYER.decode(), result.stdout + result.stderr)

    def test_text_recordings_read_however_they_are_saved(self):
        for data in (rawvf(True), tatham_save(WON_SAVE)):
            text = data.decode()
            clean = run_json("replay", saved(data))
            for variant in (
                text.encode("utf-16"),
                text.replace("\n", "\r\n").encode("utf-8-sig"),
                ("\n" + text.replace("\n", " \n\n")).encode(),
            ):
                self.assertEqual(run_json("replay", saved(variant)), clean)


class TathamSaves(Case):
    def replayed(self, *arguments):
        reply = run_json("replay", saved(tatham_save(*arguments)))[0]
        return reply["outcome"].removeprefix("OUTCOME_"), reply["clicks"]

    def test_only_the_moves_that_stand_are_played(self):
        self.assertEqual(self.replayed(WON_SAVE), ("WON", 6))
        self.assertEqual(self.replayed(WON_SAVE, 3), ("UNFINISHED", 3))
        self.assertEqual(self.replayed(["O3,3", "O0,0;O2,0"]), ("LOST", 2))
        self.assertEqual(self.replayed(["O3,3", ("SOLVE", "S"), "O1,0"]), ("UNFINISHED", 1))
        self.assertEqual(self.replayed(["O3,3", "O0,0", ("RESTART", "x"), "O1,0"]), ("WON", 2))

    def test_a_hint_is_for_the_saved_position_or_the_one_before_the_loss(self):
        for steps in (["O3,3"], ["O3,3", "O0,0"]):
            hint = run_json("hint", saved(tatham_save(steps)))[0]
            self.assertEqual(hint["safe"], [{"x": 1, "y": 0}])
