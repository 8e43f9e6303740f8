"""No command harms a file, a terminal or a spreadsheet."""

import os
import re

from harness import Case, files_of, run, run_json, scratch, write

BOARD = ".*.*.\n.....\n..S..\n"
GAME = {"board": {"rows": BOARD.split()}, "moves": ["open C3"]}
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Files(Case):
    def test_no_command_writes_over_its_input(self):
        folder = scratch()
        board, log = write(folder / "board.txt", BOARD), write(folder / "log.jsonl", GAME)
        template, link = write(folder / "template", "?????\n" * 5), folder / "link"
        link.symlink_to(log)
        pack, data = folder / "pack", folder / "data"
        data.mkdir()
        run("pack --preset beginner --count 2 --out", pack)
        run("daily --data", data)
        before = files_of(folder)
        for command in [
            ("report --games", log, "--html", log),
            ("report --games", log, "--html", link),
            ("report --games", folder, "--html", log),
            ("report", board, "--svg", board),
            ("verify", board, "--svg", board),
            ("convert", log, "--out", log),
            ("convert", pack, "--out", pack / "part-00000.jsonl"),
            ("report", pack, "--svg", pack / "manifest.json"),
            ("bias --mines 3 --template", template, "--svg", template),
            ("archive export", data / "archive.sqlite", "--data", data),
            ("archive export", data / "secret", "--data", data),
        ]:
            self.assert_refused("would be overwritten", *command)
        redirected = ["sh", "-c", f'exec "$@" <{board}', "sh"]
        self.assert_refused("would be overwritten", "convert - --out", board, launcher=redirected)
        self.assertEqual(files_of(folder), before)
        for _ in range(2):
            run("report", pack, "--svg", pack / "curve.svg")

    def test_an_ending_never_gets_another_format(self):
        folder = scratch()
        for name in ("book.pdf", "b.PNG", "b.xlsx", "b.avf", "b.jsonl.gz"):
            self.assert_refused("cannot be written", "convert - --out", folder / name, stdin=BOARD)
        self.assertEqual(files_of(folder), {})
        for name, flags in [("boards", ""), ("b.out", ""), ("b.pdf", "--format text")]:
            run("convert - --out", folder / name, flags, stdin=BOARD)
            self.assertEqual((folder / name).read_text(), BOARD)

    def test_a_pipe_in_a_folder_of_games_is_passed_over(self):
        folder = scratch()
        write(folder / "log.jsonl", GAME)
        os.mkfifo(folder / "pipe")
        self.assertIn("pipe is not a file", run("report --games", folder).stderr)

    def test_a_legend_reaches_boards_positions_and_templates(self):
        legend = ["--legend", "mine=💣 covered=# free=o"]
        self.assertEqual(run("convert -", legend, stdin=BOARD.replace("*", "💣")).stdout, BOARD)
        [hint] = run_json("hint -", legend, stdin="###\n111\n000")
        self.assertIn({"x": 2, "y": 0}, hint["safe"])
        [board] = run_json(
            "generate --mines 2 --template -", legend, stdin="💣oooo\n" + "ooooo\n" * 4
        )
        self.assertEqual(board["rows"][0][0], "*")
        self.assert_refused("needs a --template", "generate --preset beginner", legend)


class Text(Case):
    def test_no_control_character_reaches_the_terminal(self):
        odd = "a\x9b2J\x1b[0m\x85\x07b"
        folder = scratch() / odd
        folder.mkdir()
        titled = {"rows": BOARD.split(), "title": odd + "\0"}
        board = write(folder / "board.json", titled)
        log = write(folder / "log.jsonl", {**GAME, "board": titled})
        data = ["--data", scratch()]
        run("daily", data)
        formats = ("text", "json", "csv", "discord", "svg", "html")
        for command in [
            *(("convert", board, "--format", name) for name in formats),
            *((name, board, board) for name in ("verify", "solve", "report")),
            ("verify", board, board, "--format json"),
            ("report --games", log),
            ("replay", log),
            ("generate --preset beginner", ["--seed", odd, "--title", odd]),
            (
                "pack --preset beginner --count 1 --out",
                folder / "p",
                ["--seed", odd, "--title", odd],
            ),
            ("verify", folder / "p"),
            ("report", folder / "p"),
            ("verify", folder / "missing"),
            ("generate", [f"--{odd}"]),
            ("pin --date 2090-01-01", board, ["--title", "a\x9bb"], data),
            ("pins", data),
        ]:
            result = run(*command, expect=None)
            self.assertNotEqual(result.stdout + result.stderr, "", command)
            self.assertNotRegex(result.stdout + result.stderr, CONTROLS, command)
