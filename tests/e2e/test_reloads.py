"""Files that change while the server runs."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

from harness import BOARD, POSITION, Case, Server, scratch, wait_until, write
from studio import CALLERS, EASY, MIDNIGHT, NOW, bearer, preview, studio
from test_recovery import small_server

WIDE = {**EASY, "sizes": "12x9"}
HARD = {"name": "hard", "sizes": "9x9", "mines": 16}


class ConfigMap:
    """A file as the kubelet changes it: behind a link to a folder, which is swapped."""

    def __init__(self, content):
        self.folder = scratch()
        self.path = self.folder / "file"
        self.path.symlink_to("..data/file")
        self.put(content)

    def put(self, content):
        version = write(scratch() / "file", content).parent
        (self.folder / "..next").symlink_to(version)
        (self.folder / "..next").replace(self.folder / "..data")


def periods(*each):
    return {"periods": [{"from": date, "densities": list(densities)} for date, *densities in each]}


def hint_status(server, caller):
    return server.fetch("/v1/positions:hint", {"position": POSITION}, headers=bearer(caller)).status


def board(server, place):
    return server.fetch(f"/v1/daily/{place}").json.get("board")


class Reloads(Case):
    def assert_refused_file(self, server, kind, cause):
        wait_until(lambda: any(cause in line["error"] for line in server.events("reload_failed")))
        self.assertEqual(server.metric("reload_failed", kind), 1)

    def test_a_new_schedule_changes_only_what_is_not_published(self):
        schedule = ConfigMap(periods(("2020-01-01", EASY)))
        with studio(schedule=["--schedule", schedule.path]) as server:
            published = [board(server, f"{date}/easy") for date in ("2021-01-01", "2026-03-14")]
            self.assertEqual(preview(server)["board"]["width"], 9)
            schedule.put(periods(("2020-01-01", WIDE, HARD)))
            wait_until(lambda: board(server, "today/hard"))
            self.assertEqual(
                [board(server, f"{date}/easy") for date in ("2021-01-01", "2026-03-14")], published
            )
            self.assertEqual(preview(server)["board"]["width"], 12)
            wait_until(lambda: server.metric("precomputed_dates") == 30)
            self.assertEqual(server.events("unready"), [])
            server.set_time(MIDNIGHT)
            self.assertEqual(board(server, "2026-03-15/easy")["width"], 12)

    def test_a_bad_schedule_leaves_the_old_one_until_it_is_mended(self):
        good = periods(("2020-01-01", EASY))
        schedule = ConfigMap(good)
        with Server("--schedule", schedule.path, now=NOW) as server:
            before = server.call("GetSchedule")
            for content, cause in [
                (json.dumps(good)[:-3], "not valid JSON"),
                (periods(("2020-01-01", {**EASY, "sizes": "2x9", "mines": 3})), "cannot be filled"),
            ]:
                schedule.put(content)
                self.assert_refused_file(server, "schedule", cause)
            schedule.path.resolve().unlink()
            self.assert_refused_file(server, "schedule", "is gone")
            self.assertEqual(server.call("GetSchedule"), before)
            schedule.put(good)
            wait_until(lambda: server.metric("reload_failed") == 0)
            self.assertEqual(server.events("reloaded"), [])

    def test_without_an_archive_the_past_may_only_be_added_to(self):
        schedule = ConfigMap(periods(("2020-01-01", EASY)))
        with Server("--archive none --schedule", schedule.path, now=NOW) as server:
            sundays = {**EASY, "mines": [EASY["mines"]] * 6 + [12]}
            for content, date in [
                (periods(("2020-01-01", sundays)), "2020-01-05"),
                (periods(("2020-01-01", EASY), ("2026-03-14", HARD)), "2026-03-14"),
            ]:
                schedule.put(content)
                self.assert_refused_file(server, "schedule", f"changes the daily of {date} easy")
            schedule.put(periods(("2020-01-01", EASY, HARD), ("2026-03-15", WIDE)))
            wait_until(lambda: board(server, "today/hard"))

    def test_callers_come_and_go_and_a_bad_file_locks_nobody_out(self):
        access = ConfigMap({"callers": CALLERS})
        with small_server("--access", access.path) as server:
            access.put({"callers": [{**CALLERS[1], "token": ["next-key", "spare-key"]}]})
            wait_until(lambda: hint_status(server, "next") == 200)
            self.assertEqual([hint_status(server, name) for name in ("spare", "app")], [200, 401])
            access.put({"callers": [{**CALLERS[1], "scopes": ["slove"]}]})
            self.assert_refused_file(server, "access", "slove")
            self.assertEqual(hint_status(server, "next"), 200)
            server.process.send_signal(signal.SIGHUP)
            wait_until(lambda: len(server.events("reload_failed")) == 2, 30)

    def test_tokens_are_read_again_and_an_empty_file_does_not_open_the_server(self):
        tokens = write(scratch() / "tokens", "first-key\n")
        with small_server("--token-file", tokens) as server:
            tokens.write_text("")
            self.assert_refused_file(server, "tokens", "no token")
            self.assertEqual([hint_status(server, name) for name in ("first", "other")], [200, 401])
            tokens.write_text("other-key\n")
            server.process.send_signal(signal.SIGHUP)
            wait_until(lambda: server.events("hangup") and server.events("reloaded"))
            self.assertEqual([hint_status(server, name) for name in ("first", "other")], [401, 200])

    def test_tokens_from_a_pipe_are_read_once(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        os.write(writer, b"piped-key\n")
        os.close(writer)
        with small_server(f"--token-file /proc/{os.getpid()}/fd/{reader}") as server:
            for count in (1, 2):
                server.process.send_signal(signal.SIGHUP)
                wait_until(lambda: len(server.events("hangup")) == count)
            self.assertEqual(
                (hint_status(server, "piped"), server.metric("reload_failed")), (200, 0)
            )


class UnderLoad(Case):
    def test_no_call_fails_while_the_files_change(self):
        schedule = ConfigMap(periods(("2020-01-01", EASY)))
        headers = bearer("editor")
        with studio("--access-log", schedule=["--schedule", schedule.path]) as server:

            def call_until_reloaded(day):
                statuses = set()
                while len(server.events("reloaded")) < 6:
                    statuses |= {
                        hint_status(server, "app"),
                        server.fetch("/v1/schedule").status,
                        server.fetch("/v1/daily?calendar").status,
                        server.fetch(
                            f"/v1/pins/2027-01-0{day}/easy", {"board": BOARD}, "PUT", headers
                        ).status,
                    }
                return statuses

            with ThreadPoolExecutor(3) as pool:
                results = pool.map(call_until_reloaded, (1, 2, 3))
                for count in (1, 2, 3):
                    schedule.put(periods(("2020-01-01", EASY, {**HARD, "mines": 10 + count})))
                    write(
                        server.access,
                        {
                            "callers": [
                                *CALLERS,
                                {**CALLERS[1], "name": f"new{count}", "token": "x"},
                            ]
                        },
                    )
                    wait_until(lambda: len(server.events("reloaded")) == 2 * count)
                self.assertEqual(list(results), [{200}] * 3)
