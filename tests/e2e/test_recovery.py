"""Nothing that the outside does may kill or wedge the server."""

import contextlib
import json
import os
import resource
import shutil
import signal
import sqlite3
import ssl
import subprocess
import time
from pathlib import Path

import grpc
import wire
from harness import ENDLESS, PROGRAM, Case, Server, files_of, free_port, grpc_call
from harness import make_certificates, run, scratch, wait_until, words, write

NOW = "2026-03-14T09:00:00Z"
EASY = {"name": "medium", "sizes": "9x9", "mines": 10}
NEVER_MADE = {**EASY, "sizes": "30x16", "mines": 99, "threeBv": "360..", "method": "reject"}


def schedule_of(*periods):
    rows = [{"from": date, "densities": [density]} for date, density in periods]
    return ["--schedule", write(scratch() / "schedule", {"periods": rows})]


def small_server(*arguments, **options):
    return Server(schedule_of(("2020-01-01", EASY)), *arguments, now=NOW, **options)


def status_of(server, path):
    return server.fetch(path).status


def fresh_grpc_call(server, authority=None):
    options = [("grpc.use_local_subchannel_pool", 1)]
    if authority:
        credentials = grpc.ssl_channel_credentials(authority)
        channel = grpc.secure_channel(server.grpc, credentials, options)
    else:
        channel = grpc.insecure_channel(server.grpc, options)
    with channel:
        return grpc_call(channel, "GetDailyBoard", {})["date"]


def limit_files(server, count):
    hard = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)[1]
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (count, hard))


def stored_dates(path):
    with contextlib.closing(sqlite3.connect(path, timeout=30)) as database:
        try:
            return {date for date, in database.execute("SELECT date FROM noguess_dailies")}
        except sqlite3.OperationalError:
            return set()


class Certificates(Case):
    def test_a_half_done_renewal_leaves_the_old_pair_in_force_on_both_ports(self):
        folder = scratch()
        certificate, key = make_certificates(folder)
        old = certificate.read_bytes()
        new, new_key = (path.read_bytes() for path in make_certificates(folder, "new"))
        with small_server("--tls-cert", certificate, "--tls-key", key) as server:
            for number, half_done in enumerate([b"", new, old + new[:500]], 1):
                certificate.write_bytes(half_done)
                wait_until(lambda: len(server.events("tls_reload_failed")) >= number)
                self.assertEqual(fresh_grpc_call(server, old), "2026-03-14")
                context = ssl.create_default_context(cadata=old.decode())
                self.assertEqual(server.fetch("/readyz", tls=context).status, 200)
            certificate.write_bytes(new)
            key.write_bytes(new_key)
            wait_until(lambda: server.events("tls_reloaded"))
            self.assertEqual(fresh_grpc_call(server, new), "2026-03-14")


class Descriptors(Case):
    def test_idle_connections_make_way_on_each_port(self):
        with small_server("--workers 1") as server, contextlib.ExitStack() as held:
            limit_files(server, 256)
            time.sleep(0.3)
            working = [server.call("GenerateBoard", ENDLESS, future=True) for _ in range(2)]
            wait_until(lambda: server.metric("queue_depth") == 1)
            waiting = held.enter_context(wire.connect(server.http))
            waiting.sendall(wire.post("/v1/boards:generate", {"preset": "expert"}))
            wait_until(lambda: server.metric("queue_depth") == 2)
            for address in (server.http, server.grpc):
                for _ in range(300):
                    held.enter_context(wire.connect(address))
                self.assertEqual(fresh_grpc_call(server), "2026-03-14")
                self.assertEqual(status_of(server, "/v1/daily/today/medium?timeZone=Japan"), 200)
            for call in working:
                self.assertTrue(call.cancel(), "a call under way lost its connection")
            self.assertIn(b"HTTP/1.1 200", waiting.recv(100))

    def test_it_is_unready_while_it_has_none_and_comes_back_whole(self):
        with small_server() as server:
            self.assertEqual(
                server.call("GetDailyBoard", {"timeZone": "Japan"})["density"], "medium"
            )
            limit_files(server, 3)
            wait_until(lambda: not server.is_serving())
            with self.assertRaises(grpc.RpcError) as caught:
                server.call("GetDailyBoard", {"timeZone": "Europe/Paris"})
            self.assertEqual(caught.exception.code(), grpc.StatusCode.UNAVAILABLE)
            self.assertIn("zone", caught.exception.details())
            # To make room for these, the server may close the channel that was used above.
            with wire.connect(server.grpc), wire.connect(server.http):
                time.sleep(0.3)
            limit_files(server, 1024)
            wait_until(lambda: status_of(server, "/readyz") == 200)
            self.assertEqual(fresh_grpc_call(server), "2026-03-14")
            wait_until(server.is_serving)
            self.assertEqual(status_of(server, "/v1/daily/today/medium?timeZone=Europe/Paris"), 200)

    def test_a_zone_that_is_only_a_link_is_found(self):
        zones = scratch()
        (zones / "Asia").mkdir()
        shutil.copy("/usr/share/zoneinfo/Asia/Kolkata", zones / "Asia")
        with small_server(env={"TZDIR": str(zones)}) as server:
            daily = server.call("GetDailyBoard", {"timeZone": "Asia/Calcutta"})
            self.assertEqual(daily["nextBoardTime"], "2026-03-14T18:30:00Z")
            self.assertEqual(status_of(server, "/v1/daily/today/medium?timeZone=IST"), 400)


class Sqlite(Case):
    def test_a_long_reader_only_delays_publishing(self):
        with small_server() as server:
            with contextlib.closing(sqlite3.connect(server.data / "archive.sqlite")) as reader:
                reader.execute("BEGIN")
                reader.execute("SELECT * FROM noguess_dailies").fetchall()
                server.set_time("2026-03-15T09:00:00Z")
                self.assertEqual(status_of(server, "/v1/daily/today/medium"), 503)
                self.assertEqual(status_of(server, "/v1/daily/2026-03-14/medium"), 200)
            wait_until(lambda: status_of(server, "/v1/daily/today/medium") == 200)
            self.assertNotIn("damaged", server.log.read_text())

    def test_a_file_that_is_replaced_or_deleted_gets_its_boards_back(self):
        with small_server() as server:
            archive = server.data / "archive.sqlite"
            older = shutil.copy(archive, server.data / "older")
            for date, upset in [
                ("2021-01-01", lambda: os.replace(older, archive)),
                ("2021-01-02", archive.unlink),
            ]:
                self.assertEqual(status_of(server, f"/v1/daily/{date}/medium"), 200)
                upset()
                wait_until(lambda: archive.exists() and date in stored_dates(archive))
            self.assertEqual(status_of(server, "/v1/daily/2021-01-03/medium"), 200)
            errors = wait_until(lambda: server.events("archive_error"))
            self.assertIn("had lost", errors[0]["error"])

    def test_the_check_fails_in_a_folder_that_cannot_be_written(self):
        used, empty = scratch(), scratch()
        run("daily --data", used)
        # Root could write anywhere.
        limit = "setpriv --bounding-set=-dac_override --inh-caps=-dac_override" * (
            os.geteuid() == 0
        )
        for data, cause in [(used, "readonly"), (empty, "Permission denied")]:
            for path in [*data.iterdir(), data]:
                path.chmod(0o555)
            self.addCleanup(data.chmod, 0o755)
            self.assert_refused(cause, "serve --check --data", data, expect=1, launcher=limit)


class Life(Case):
    def test_sighup_is_logged_and_survived(self):
        with small_server() as server:
            server.process.send_signal(signal.SIGHUP)
            wait_until(lambda: server.events("hangup"))
            self.assertTrue(server.is_serving())

    def test_a_log_that_nobody_reads_holds_nothing_up(self):
        unread, log = os.pipe()
        self.addCleanup(os.close, unread)
        os.set_blocking(log, False)
        with contextlib.suppress(BlockingIOError):
            while True:
                os.write(log, b"x" * 4096)
        os.set_blocking(log, True)
        command = words("serve --grpc 127.0.0.1:0 --http none --archive none")
        with subprocess.Popen([PROGRAM, *command], stdout=subprocess.PIPE, stderr=log) as server:
            os.close(log)
            self.assertIn(b"gRPC is on", server.stdout.readline())
            server.terminate()
            self.assertEqual(server.wait(60), 0)

    def test_a_daily_to_come_that_cannot_be_made_stops_no_start(self):
        schedule = schedule_of(("2020-01-01", EASY), ("2026-03-20", NEVER_MADE))
        with Server(schedule, now=NOW) as server:
            self.assertEqual(status_of(server, "/v1/daily/today/medium"), 200)
            self.assertEqual(server.metric("precomputed_dates"), 5)
            server.set_time("2026-03-16T09:00:00Z")
            wait_until(lambda: "2026-03-16" in stored_dates(server.data / "archive.sqlite"), 30)

    def test_pack_as_the_first_process_stops_on_sigterm(self):
        folder = scratch() / "pack"
        command = words("unshare --pid --fork --kill-child", [] if os.geteuid() == 0 else "-r")
        order = words("pack --preset expert --count 100000000 --threads 1 --out", folder)
        with subprocess.Popen([*command, PROGRAM, *order]) as parent:
            try:
                wait_until(folder.exists)
                child = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text()
                os.kill(int(child), signal.SIGTERM)
                self.assertEqual(parent.wait(30), 128 + signal.SIGTERM)
            finally:
                parent.kill()

    def test_a_pack_through_a_server_outlasts_its_stop_and_its_crash(self):
        order = words("pack --preset expert --count 12000 --seed s --format code --out")
        expected = scratch()
        run(order, expected)
        for stop in (signal.SIGTERM, signal.SIGKILL):
            settings = {"env": {"NOGUESS_GRPC": f"127.0.0.1:{free_port()}"}}
            folder, first = scratch(), small_server("--shutdown-grace 55s", **settings)
            command = [PROGRAM, *words(order, folder, "--server", first.grpc)]
            with first, subprocess.Popen(command, stderr=subprocess.PIPE) as pack:
                wait_until((folder / "part-00000.txt").exists)
                first.process.send_signal(stop)
                first.process.wait(60)
                with small_server(**settings) if stop == signal.SIGKILL else first:
                    self.assertEqual(pack.wait(120), 0, pack.stderr.read())
            self.assertEqual(files_of(folder), files_of(expected))

    def test_a_long_schedule_is_read(self):
        days = (time.gmtime(1577836800 + 86400 * day) for day in range(20000))
        periods = [(time.strftime("%Y-%m-%d", day), EASY) for day in days]
        with Server(schedule_of(*periods), now=NOW) as server:
            page = json.loads(server.fetch("/v1/daily?density=medium&pageSize=1").text)
            self.assertEqual(page["dailyBoards"][0]["date"], "2026-03-14")
