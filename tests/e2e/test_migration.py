"""An SQLite archive of schema 1 becomes one of schema 2, whole or not at all."""

import contextlib
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor

from harness import PROGRAM, ROOT, Case, Server, run, scratch, wait_until, words
from test_compat3 import EXPORTED, STORAGE, V3

TABLES = {"schema", "dailies", "pins", "pin_edits", "game", "publisher"}


def copy_of(release):
    return shutil.copy(release / "archive.sqlite", scratch() / "archive.sqlite").parent


def ask(data, sql):
    with contextlib.closing(sqlite3.connect(data / "archive.sqlite")) as database, database:
        return [row[0] for row in database.execute(sql)]


def export(data):
    return run("archive export --data", data).stdout.splitlines()[:-1]


class Migration(Case):
    def test_that_of_each_release_keeps_all_and_has_the_same_tables(self):
        for release in sorted(path.parent for path in ROOT.glob("tests/compat/*/archive.sqlite")):
            data = copy_of(release)
            before = export(data)
            stored = (release / "export.jsonl").read_text().splitlines()
            self.assertEqual(before[1:], [line for line in stored if '"export"' not in line])
            run("archive migrate --data", data)
            self.assertEqual(ask(data, "SELECT version FROM noguess_schema"), [2])
            names = ask(data, "SELECT name FROM sqlite_master WHERE type != 'index'")
            self.assertEqual({name.removeprefix("noguess_") for name in names}, TABLES)
            self.assertEqual(export(data), before)

    def test_a_command_that_only_reads_leaves_it_as_it_was(self):
        data = copy_of(V3)
        for command in (
            "serve --check",
            "pins",
            "daily --preview --date 2999-01-02 --density easy",
        ):
            run(command, "--data", data, STORAGE)
        export(data)
        self.assertEqual(
            (data / "archive.sqlite").read_bytes(), (V3 / "archive.sqlite").read_bytes()
        )

    def test_a_kill_half_way_loses_nothing(self):
        data = copy_of(V3)
        numbers = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 50000)"
        ask(data, f"INSERT INTO noguess_pins {numbers} SELECT i, 'x', 'x', '', '' FROM n")
        ask(data, f"INSERT INTO noguess_titles {numbers} SELECT i, 'x', 'x', 'Many' FROM n")
        # A reader keeps the migration from ending.
        with contextlib.closing(sqlite3.connect(data / "archive.sqlite")) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM noguess_schema").fetchall()
            with subprocess.Popen(words([PROGRAM], "archive migrate --data", data)) as migration:
                wait_until((data / "archive.sqlite-journal").exists)
                migration.kill()
        self.assertEqual(migration.returncode, -9)
        self.assertEqual(ask(data, "SELECT version FROM noguess_schema"), [1])
        run("archive migrate --data", data)
        self.assertEqual(
            ask(data, "SELECT count(*) FROM noguess_pins WHERE title = 'Many'"), [50000]
        )
        ask(data, "DELETE FROM noguess_pins WHERE density = 'x'")
        self.assertEqual(export(data), EXPORTED)

    def test_servers_that_start_at_once_all_serve_it(self):
        data = copy_of(V3)
        with ThreadPoolExecutor(3) as pool:
            servers = list(pool.map(lambda _: Server(STORAGE, data=data, secret=None), range(3)))
        for server in servers:
            with server:
                daily = server.fetch("/v1/daily/2024-02-28/hex").json
                self.assertEqual(daily["board"]["title"], 'Größe "1"')
                self.assertEqual(server.events("archive_error"), [])
        self.assertEqual(ask(data, "SELECT version FROM noguess_schema"), [2])
