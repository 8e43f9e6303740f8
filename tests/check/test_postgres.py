import glob
import os
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
from harness import Case, Code, Server, as_user, free_port, run, run_json, scratch, wait_until, words, write

NOW = "2026-03-14T09:00:00Z"
PASSWORD = "hunter2-the-password"
PROGRAMS = sorted(glob.glob("/usr/lib/postgresql/*/bin"))[-1]


class Postgres:
    def __init__(self):
        self.folder, self.port = scratch(), free_port()
        self.folder.chmod(0o777)
        self.tool("initdb", "-U noguess -A scram-sha-256 --no-sync -D data --pwfile", write(self.folder / "password", PASSWORD))
        self.start()

    def tool(self, name, *arguments):
        return subprocess.check_output([*as_user("postgres"), f"{PROGRAMS}/{name}", *words(*arguments)], text=True, cwd=self.folder)

    def start(self):
        self.tool("pg_ctl", "start -w -D data -l log -o", [f"-h 127.0.0.1 -p {self.port} -k ''"])

    def stop(self):
        self.tool("pg_ctl", "stop -D data -m immediate")

    def url(self, database):
        return f"postgres://noguess:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def sql(self, database, statement):
        return self.tool("psql", "-XAt", self.url(database), "-c", [statement]).strip()


def daily(server, date, density="medium"):
    return server.call("GetDailyBoard", {"date": date, "density": density})["board"]["code"]


class Replicas(Case):
    @classmethod
    def setUpClass(cls):
        cls.postgres = Postgres()
        cls.addClassCleanup(cls.postgres.stop)

    def setUp(self):
        self.database = self._testMethodName[:50]
        self.postgres.sql("postgres", f"CREATE DATABASE {self.database}")
        self.archive = ["--archive", self.postgres.url(self.database)]

    def test_racers_with_different_schedules_serve_one_board(self):
        with ThreadPoolExecutor(2) as pool:
            servers = list(pool.map(lambda i: Server(self.archive, "--schedule", i, now=NOW), ["ungraded", "graded"]))
            for date in ["2026-03-14", *(f"2021-01-{day:02}" for day in range(1, 29))]:
                self.assertEqual(len(set(pool.map(daily, servers, [date] * 2))), 1)
                self.assertEqual(*(server.call("DealClassicBoard", {"date": date, "click": {}}) for server in servers))
        for server in servers:
            server.stop()

    def test_what_was_served_outlives_a_kill_and_a_new_secret_and_schedule(self):
        served = {}
        with Server(self.archive, now=NOW) as server:
            def ask(year):
                for date in (f"{year}-{month:02}-{day:02}" for month in range(1, 13) for day in range(1, 29)):
                    try:
                        served[date] = daily(server, date, "easy")
                    except grpc.RpcError:
                        return

            askers = [threading.Thread(target=ask, args=[year]) for year in range(2020, 2025)]
            for asker in askers:
                asker.start()
            wait_until(lambda: len(served) > 60)
            server.process.kill()
            server.process.wait()
            for asker in askers:
                asker.join()
        self.postgres.stop()
        self.postgres.start()
        self.assertLess(len(served), 5 * 12 * 28)
        schedule = write(scratch() / "schedule", {"periods": [{"from": "2020-01-01", "densities": [{"name": "easy", "sizes": "20x5", "mines": 9}]}]})
        run("archive rotate --secret-file -", self.archive, stdin="a secret after the rotation")
        with Server(self.archive, "--schedule", schedule, now=NOW, secret="a secret after the rotation") as server:
            self.assertEqual({date: daily(server, date, "easy") for date in served}, served)

    def test_the_service_recovers_when_the_database_comes_back(self):
        with Server(self.archive, now=NOW) as server:
            known = daily(server, "2026-03-14")
            self.postgres.stop()
            try:
                late = Server(self.archive, now=NOW, ready=False)
                server.set_time("2026-03-15T09:00:00Z")
                self.assertEqual(daily(server, "2026-03-14"), known)
                for date in ("2026-03-15", "2021-01-01"):
                    self.assert_fails(Code.UNAVAILABLE, "archive", daily, server, date)
                self.assertEqual((server.is_serving(), late.is_serving(), late.is_serving("liveness")), (True, False, True))
                self.assertGreater(server.metric("archive_errors_total"), 0)
            finally:
                self.postgres.start()
            wait_until(lambda: server.fetch("/v1/daily/today/medium").status == 200 and late.is_serving())
            self.assertEqual(daily(late, "2026-03-14"), known)
            late.stop()
            self.assertNotIn(PASSWORD, server.log.read_text() + late.log.read_text())

    def test_a_database_that_hangs_is_unavailable(self):
        with Server(self.archive, now=NOW) as server:
            backend = int(self.postgres.sql("postgres", f"SELECT pid FROM pg_stat_activity WHERE datname = '{self.database}'"))
            os.kill(backend, signal.SIGSTOP)
            try:
                self.assert_fails(Code.UNAVAILABLE, "archive", daily, server, "2021-01-01")
                wait_until(lambda: server.fetch("/v1/daily/2021-01-01/medium").status == 200)
            finally:
                os.kill(backend, signal.SIGCONT)

    def test_an_archive_moves_between_sqlite_and_postgres(self):
        first, last = scratch(), scratch()
        for date in ("2020-01-01", "2026-03-14"):
            boards = run_json("daily --data", first, "--date", date)
        backup = run("archive export --data", first).stdout
        run("archive import", self.archive, stdin=backup)
        run("archive import --data", last, stdin=run("archive export", self.archive).stdout)
        self.assertEqual(run("archive export --data", last).stdout, backup)
        self.assertEqual(run_json("daily --date 2026-03-14 --data", first, self.archive), boards)

    def test_a_newer_schema_is_refused_and_no_error_shows_the_password(self):
        Server(self.archive).stop()
        self.postgres.sql(self.database, "UPDATE noguess_schema SET version = 3")
        self.assert_refused("newer", "serve --grpc 127.0.0.1:0 --http none", self.archive, expect=1)
        for slip, status in [("x", 1), ("%zz", 2), ("@hunter2", 2), ("/hunter2", 2)]:
            self.assertNotIn("hunter2", run("serve --check --archive", self.archive[1].replace(PASSWORD, PASSWORD + slip), expect=status).stderr)
