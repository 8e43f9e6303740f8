"""A PostgreSQL archive of schema 1 becomes one of schema 2, whole or not at all."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import test_compat4
import test_postgres
from harness import PROGRAM, Server, run, wait_until, words
from on_postgres import OnPostgres
from test_compat3 import EXPORTED, STORAGE, V3
from test_postgres import PASSWORD


class Migration(OnPostgres):
    def setUp(self):
        super().setUp()
        self.sql((V3 / "archive.sql").read_text())

    def export(self):
        return run("archive export --archive", self.url).stdout.splitlines()[:-1]

    def version(self):
        return int(self.sql("SELECT version FROM noguess_schema"))

    def test_a_check_and_an_export_leave_it_as_it_was(self):
        run("serve --check --archive", self.url, STORAGE)
        self.assertEqual((self.export(), self.version()), (EXPORTED, 1))

    def test_a_kill_half_way_loses_nothing(self):
        psql = [f"{test_postgres.PROGRAMS}/psql", "-XqAt", self.url]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(psql, **pipes) as reader:
            # The migration then waits to drop this table, when it has changed the others.
            print("BEGIN; SELECT count(*) FROM noguess_titles;", file=reader.stdin, flush=True)
            reader.stdout.readline()
            with subprocess.Popen(
                words([PROGRAM], "archive migrate --archive", self.url)
            ) as killed:
                wait_until(
                    lambda: self.sql("SELECT count(*) FROM pg_locks WHERE NOT granted") == "1"
                )
                killed.kill()
        self.assertEqual((killed.returncode, self.version()), (-9, 1))
        run("archive migrate --archive", self.url)
        self.assertEqual((self.export(), self.version()), (EXPORTED, 2))
        self.assertEqual(self.sql("SELECT count(*) FROM pg_proc WHERE proname ~ 'noguess'"), "0")

    def test_replicas_that_start_at_once_all_serve_it(self):
        def start(_):
            return Server("--archive", self.url, STORAGE, secret=None)

        with ThreadPoolExecutor(3) as pool:
            servers = list(pool.map(start, range(3)))
        for server in servers:
            with server:
                daily = server.fetch("/v1/daily/2024-02-28/hex").json
                self.assertEqual(daily["board"]["title"], 'Größe "1"')
                self.assertEqual(server.events("archive_error"), [])
        self.assertLessEqual(set(EXPORTED), set(self.export()))
        self.assertEqual(self.version(), 2)

    def test_one_that_never_had_a_pin_or_a_name(self):
        self.sql("DROP FUNCTION noguess_take_pin CASCADE")
        self.sql("DROP TABLE noguess_pins, noguess_titles, noguess_game, noguess_publisher")
        self.assertIn("5 boards", run("archive export --archive", self.url).stderr)
        run("archive import --archive", self.url, V3 / "export.jsonl")
        self.assertEqual(self.sql("SELECT count(*) FROM noguess_pins WHERE title != ''"), "2")

    def test_a_user_who_does_not_own_it_is_told_who_can(self):
        self.sql(f"CREATE ROLE writer LOGIN PASSWORD '{PASSWORD}'")
        self.sql("GRANT pg_read_all_data, pg_write_all_data TO writer")
        check = ["serve --check --archive", self.url.replace("//noguess", "//writer"), STORAGE]
        self.assert_refused("their owner can do that", *check, expect=1)
        run("archive migrate --archive", self.url)
        run(*check)


class Schema2(OnPostgres):
    def test_the_tables_of_release_2_0_0_open(self):
        self.sql((test_compat4.V4 / "archive.sql").read_text())
        run("daily --date 2024-02-29 --density town --archive", self.url, test_compat4.STORAGE)
        exported = run("archive export --archive", self.url).stdout
        self.assertEqual(exported.splitlines()[:-1], test_compat4.EXPORTED)
