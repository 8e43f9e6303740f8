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
        data = evf(3)
        still = b"\x01\x00\x00\x00\x00\x01\x00\x01"
        long = data[:-25] + still * 50_000 + data[-25:]
        printed = subprocess.check_output([PROGRAM, "replay", "-"], input=long)
        self.assertRegex(printed, rb"won, 6 clicks, .* 1\.9 s\n")
        endless = saved(data[:-1] + still * (1 << 21))
        self.assertIn("larger than the limit", run("replay", endless, expect=2).stderr)

    def test_a_cut_file_is_refused_by_its_formats_name(self):
        files = [*every_recording(True)][:-1] + [("sav", tatham_save(WON_SAVE))]
        files += [("evf", evf(version)) for version in (3, 4)]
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
            (evf(4).replace(b"\x0a\x10", b"\x0a\x20", 1), "the game was won"),
            (evf(3).replace(b"\xa0", b"\xa1"), "says 10 mines, but its board has 11"),
            (rawvf(False).replace(b"Height: 8", b"Height: 7"), "one row more"),
            (rawvf(False).replace(b" lr ", b" xx ", 1), "not a whole, known event"),
            (rawvf(False, "Level: Marathon"), "marathon"),
            (tatham_save(["O8,0"]), "a move"),
            (tatham_save([], description="r10,u,abc"), "before the first click"),
            (tatham_save([]).replace(b"Mines", b"Loopy"), "another puzzle"),
        ]:
            self.assertIn(words, run("replay", saved(data), expect=2).stderr)

    def test_a_game_under_other_rules_gives_only_its_board(self):
        cheats = [evf(4, mode=2), rmv(False, 1, mode=2), rmv(False, 2, mode=2)]
        cheats += [recordings.shuffled_mvf(False, 5, mode=4), rawvf(False, "Mode: Cheat")]
        for data in (evf(4, mode=11), *cheats):
            self.assertIn("only its board", run("replay", saved(data), expect=2).stderr)
            self.assertEqual(run("convert", saved(data)).stdout, BOARD)

    def test_a_stated_time_that_is_too_low_gives_way_to_the_events(self):
        low = [rawvf(False, "Time: 0.4"), recordings.avf(False).replace(b"T2,90", b"T1,40")]
        self.assertEqual([run_json("replay", saved(data))[0]["seconds"] for data in low], [1.9] * 2)
        self.assertEqual(run_json("replay", saved(rawvf(False, "Time: 3")))[0]["seconds"], 3)

    def test_a_file_of_no_known_format_blames_none(self):
        for command in ("replay", "verify", "hint"):
            refusal = run(command, saved(b"\x89PNG\r\n\x1a\n\0\0"), expect=2).stderr
            self.assertIn("not a whole file in a format that is read", refusal)
            self.assertNotIn("MBF", refusal)

    def test_a_header_gives_the_order_of_a_moves_columns(self):
        expected = by_moves("open D4, flag C1")
        for table in (
            "action,row,col\nopen,3,3\nflag,0,2",
            "Y;X;Action\r\n3;3;open\r\n0;2;flag",
            "cell,action\nD4,open\nC1,flag",
        ):
            self.assertEqual(by_moves(saved(table)), expected)
        for table, words in [
            ("verb,x,y\nopen,3,3", '"verb,x,y"'),
            ("y,x\n3,3,1", "header names 2"),
        ]:
            self.assert_refused(words, "replay - --moves", saved(table), stdin=BOARD)

    def test_one_bad_file_among_many_is_named_and_the_rest_are_done(self):
        folder = scratch()
        (folder / "more").mkdir()
        files = [folder / name for name in ("a.evf", "b.evf", "more/c.evf")]
        for path, data in zip([*files, folder / ".hidden"], [evf(4), evf(4)[:30], evf(3), b""]):
            write(path, data)
        for command in (["verify", *files], ["replay", *files], ["replay", folder]):
            result = run(*command, expect=2)
            self.assertEqual(len(result.stdout.splitlines()), 2)
            self.assertRegex(result.stderr, r"b\.evf: not a sound EVF.*\n.*1 of 3 files failed\n$")
        named = [reply["file"] for reply in run_json("replay", folder, expect=2)]
        self.assertEqual(named, [str(files[0]), str(files[2])])
        self.assertNotIn("file", run_json("replay", files[0])[0])

    def test_no_output_names_the_player(self):
        for _, data in list(every_recording(False))[::2]:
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

    def test_a_newer_save_puts_flags_and_question_marks(self):
        for marks, has_flag in [
            ("PF0,0", True),
            ("PF0,0;PF0,0", True),
            ("PF0,0;PQ0,0", False),
            ("F0,0;PU0,0", False),
            ("PQ0,0", False),
        ]:
            grid = run("hint", saved(tatham_save(["O3,3", marks])), expect=None).stdout
            self.assertEqual("  1 F" in grid, has_flag, marks)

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
