"""PostgreSQL as production has it: locked, replicated, pooled, and with careless hands on it."""

import subprocess

import test_postgres
from harness import SECRET, Code, as_user, free_port, run, scratch, wait_until, write
from on_postgres import OnPostgres
from test_editors import export, install
from test_postgres import PASSWORD, daily
from test_recovery import small_server

OWN = ["--schedule", "ungraded", "--secret-file", write(scratch() / "secret", SECRET)]


class Faults(OnPostgres):
    def start(self, *command, **options):
        process = subprocess.Popen(
            [*as_user("postgres"), *command], cwd=self.postgres.folder, **options
        )
        self.addCleanup(lambda: (process.terminate(), process.communicate()))
        return process

    def test_a_lock_leaves_no_backend_behind(self):
        with small_server("--archive", self.url) as server:
            psql = f"{test_postgres.PROGRAMS}/psql"
            locker = self.start(psql, "-Xq", self.url, stdin=subprocess.PIPE, text=True)
            print("BEGIN; LOCK noguess_dailies;", file=locker.stdin, flush=True)
            wait_until(lambda: server.metric("archive_errors_total") >= 3)
            waiting = self.sql("SELECT count(*) FROM pg_locks WHERE NOT granted")
            self.assertLessEqual(int(waiting), 1)
            self.assert_fails(Code.UNAVAILABLE, "archive", daily, server, "2021-01-01")
            print("ROLLBACK;", file=locker.stdin, flush=True)
            wait_until(lambda: server.fetch("/v1/daily/2021-01-01/medium").status == 200)

    def test_the_primary_is_chosen_and_a_standby_alone_fails_the_check(self):
        run("archive import --archive", self.url, stdin=export(install()))
        run("archive rotate --secret-file -", "--archive", self.url, stdin=SECRET)
        port = free_port()
        self.postgres.tool("pg_basebackup", "-R -c fast --no-sync -D standby -d", self.url)
        self.postgres.tool("pg_ctl", "start -w -D standby -l log2 -o", [f"-p {port} -k ''"])
        self.addCleanup(self.postgres.tool, "pg_ctl", "stop -D standby -m immediate")
        standby = self.url.replace(str(self.postgres.port), str(port))
        self.assert_refused("read-only", "serve --check", OWN, "--archive", standby, expect=1)
        self.assertIn("2020-01-01", run("archive export --archive", standby).stdout)
        both = self.url.replace("@", f"@127.0.0.1:{port},")
        run("serve --check", OWN, "--archive", both)
        run("daily --date 2021-01-02", OWN, "--archive", both)
        self.assertEqual(self.sql("SELECT count(*) FROM noguess_dailies"), "2")

    def test_a_role_that_cannot_insert_fails_the_check(self):
        small_server("--archive", self.url).stop()
        self.sql(f"CREATE ROLE reader LOGIN PASSWORD '{PASSWORD}' IN ROLE pg_read_all_data")
        reader = self.url.replace("//noguess", "//reader")
        self.assert_refused(
            "permission denied", "serve --check", OWN, "--archive", reader, expect=1
        )

    def test_commits_are_synchronous_through_a_pooler(self):
        small_server("--archive", self.url).stop()
        self.sql("TRUNCATE noguess_dailies")
        self.sql(f"ALTER DATABASE {self.database} SET synchronous_commit = off")
        self.sql(
            "ALTER TABLE noguess_dailies ADD sync TEXT"
            " DEFAULT current_setting('synchronous_commit')"
        )
        port, folder = free_port(), self.postgres.folder
        settings = f"""[databases]
            * = host=127.0.0.1 port={self.postgres.port}
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {port}
            unix_socket_dir =
            auth_type = scram-sha-256
            auth_file = {write(folder / "users", f'"noguess" "{PASSWORD}"')}
            pool_mode = transaction
            server_reset_query_always = 1
        """
        pooler = self.start(
            "/usr/sbin/pgbouncer", write(folder / "pool.ini", settings), stderr=subprocess.PIPE
        )
        wait_until(lambda: b"process up" in pooler.stderr.readline())
        run("daily", OWN, "--archive", self.url.replace(str(self.postgres.port), str(port)))
        self.assertEqual(self.sql("SELECT sync FROM noguess_dailies"), "on")

    def test_tables_that_are_dropped_are_filled_again(self):
        with small_server("--archive", self.url) as server:
            daily(server, "2021-01-01")
            before = run("archive export --archive", self.url).stdout
            for loss in ("DROP TABLE noguess_dailies, noguess_schema", "TRUNCATE noguess_dailies"):
                self.sql(loss)
                wait_until(
                    lambda: run("archive export --archive", self.url, expect=None).stdout == before
                )

    def test_only_a_server_or_an_import_makes_tables(self):
        for command in ("archive export", "archive rotate", "archive migrate", "daily", "pins"):
            flags = OWN[2:] if command.startswith("archive") else OWN
            self.assert_refused("has none", command, flags, "--archive", self.url, expect=1)
        run("serve --check", OWN, "--archive", self.url)
        self.assertEqual(
            self.sql("SELECT count(*) FROM pg_tables WHERE tablename ~ 'noguess'"), "0"
        )
