"""Previews, pins, and the name of the game."""

import json
import shutil
import time

from harness import BOARD, ROOT, Case, Code, Server, run, run_json, scratch, wait_until, write
from studio import MIDNIGHT, NOW, OTHER_BOARD, TOMORROW, bearer, by, pin, preview, reason_of
from studio import studio, unpin
from test_dailies import edit

PIN_PATH = "/v1/pins/2026-03-15/easy"
DRAWN = ".*.*.\n.....\n..S..\n"
NEEDS_A_GUESS = {"rows": ["*.*..", "..*..", ".....", "....."], "start": {"x": 4, "y": 3}}


def at(time):
    return ["--clock-file", write(scratch() / "clock", time)]


def install():
    """A data folder with a secret and an archive."""
    data = scratch()
    run("daily --date 2020-01-01 --data", data)
    return data


def export(data):
    return run("archive export --data", data).stdout


class Previews(Case):
    def test_a_preview_is_the_board_to_come_and_leaves_no_trace(self):
        with studio("--access-log") as server:
            far = preview(server, date="2031-01-01")
            response = server.fetch("/v1/previews/2026-03-15/easy", headers=bearer("editor"))
            self.assertEqual(response.json, preview(server))
            self.assertEqual(response.headers["Cache-Control"], "no-store")
            self.assertIsNone(response.headers["ETag"])
            self.assert_fails(
                Code.OUT_OF_RANGE, "not begun", server.call, "GetDailyBoard", TOMORROW
            )
            wait_until(lambda: len(server.events("request")) == 4)
            for text in (export(server.data), server.log.read_text()):
                for trace in (far["board"]["code"], response.json["board"]["code"], "2031-01-01"):
                    self.assertNotIn(trace, text)
            server.set_time(MIDNIGHT)
            self.assertEqual(server.fetch("/v1/daily/2026-03-15/easy").text, response.text)


class Pins(Case):
    def test_a_pin_is_replaced_and_unpinned_until_its_date_begins(self):
        with studio() as server, studio(data=server.data) as other:
            scheduled = preview(server)
            self.assertEqual(pin(server)["board"]["rows"], BOARD["rows"])
            self.assertEqual(preview(other)["board"]["rows"], BOARD["rows"])
            unpin(other)
            self.assertEqual(preview(server), scheduled)
            self.assert_fails(Code.NOT_FOUND, "no pin", unpin, server)
            pin(server)
            pinned = pin(other, OTHER_BOARD)
            self.assertEqual((pinned["pinnedBy"], pinned["pinTime"]), ("editor", NOW))
            self.assertEqual(server.call("ListPins", **by("editor"))["pins"], [pinned])
            previewed = preview(server)
            for replica in (server, other):
                replica.set_time(MIDNIGHT)
                self.assertEqual(replica.call("GetDailyBoard", TOMORROW), previewed)
                self.assert_fails(Code.FAILED_PRECONDITION, "has begun", pin, replica)
                self.assert_fails(Code.FAILED_PRECONDITION, "has begun", unpin, replica)
            self.assertEqual(previewed["board"], pinned["board"])
            self.assertTrue(server.call("ListPins", **by("editor"))["pins"][0]["begun"])
            classic = server.call("DealClassicBoard", {**TOMORROW, "click": {}})["board"]
            self.assertEqual((classic["width"], classic["mineCount"]), (5, 1))
            lines = server.events("pin") + other.events("pin") + other.events("unpin")
            self.assertEqual(
                [(line["caller"], line["date"]) for line in lines], [("editor", "2026-03-15")] * 4
            )
            self.assertNotIn(pinned["board"]["code"], other.log.read_text())

    def test_a_replica_whose_clock_is_slow_cannot_change_what_another_has_published(self):
        with studio() as slow, studio(data=slow.data) as fast:
            pin(slow)
            fast.set_time(MIDNIGHT)
            served = fast.call("GetDailyBoard", TOMORROW)
            self.assert_fails(Code.FAILED_PRECONDITION, "has begun", pin, slow, OTHER_BOARD)
            self.assert_fails(Code.FAILED_PRECONDITION, "has begun", unpin, slow)
            self.assertEqual(preview(slow), served)

    def test_a_graded_day_gives_its_pin_a_difficulty(self):
        with studio(schedule="--schedule graded") as server:
            pinned = pin(server)["board"]
            server.set_time(MIDNIGHT)
            self.assertEqual(server.call("GetDailyBoard", TOMORROW)["board"], pinned)
            self.assertEqual(pinned["difficulty"]["pairStalls"], 1)

    def test_the_routes_and_what_they_refuse(self):
        with studio() as server, studio("--archive none") as stateless:

            def put(body, path=PIN_PATH, to=server):
                return to.fetch(path, body, "PUT", bearer("editor"))

            sound = {"board": BOARD}
            for response, status, cause in [
                (put({"board": NEEDS_A_GUESS}), 400, ("NOT_GUESS_FREE", "board")),
                (put({"board": {"rows": BOARD["rows"]}}), 400, ("MISSING_FIELD", "board.start")),
                (put({}), 400, ("INVALID_ARGUMENT", "board")),
                (put({**sound, "date": "2026-03-16"}), 400, ("INVALID_ARGUMENT", "date")),
                (put(sound, "/v1/pins/2026-03-15/hrad"), 400, ("UNKNOWN_DENSITY", "density")),
                (put(sound, "/v1/pins/2026-03-14/easy"), 400, ("DATE_HAS_BEGUN", "date")),
                (put(sound, to=stateless), 400, ("NO_ARCHIVE", None)),
                (server.fetch(PIN_PATH), 405, ("UNIMPLEMENTED", None)),
            ]:
                self.assertEqual((response.status, reason_of(response)), (status, cause))
            self.assertEqual(server.fetch(PIN_PATH).headers["Allow"], "PUT, DELETE, OPTIONS")
            self.assertEqual(server.events("pin"), [])
            pinned = put(sound).json
            self.assertEqual(
                server.fetch("/v1/pins", headers=bearer("editor")).json["pins"], [pinned]
            )
            deleted = [server.fetch(PIN_PATH, None, "DELETE", bearer("editor")) for _ in range(2)]
            self.assertEqual([response.status for response in deleted], [200, 404])

    def test_pins_come_in_pages_and_a_damaged_one_is_named(self):
        with studio() as server:
            dates = [f"2026-04-0{day}" for day in range(1, 6)]
            for date in reversed(dates):
                pin(server, date=date)
            edit(server.data, "UPDATE noguess_pins SET code = 'x' WHERE date = '2026-04-03'")
            pages, request = [], {"pageSize": 2, "startDate": dates[1]}
            while not pages or request["pageToken"]:
                pages.append(server.call("ListPins", request, **by("editor")))
                request["pageToken"] = pages[-1]["nextPageToken"]
            self.assertEqual(
                [[each["date"] for each in page["pins"]] for page in pages], [dates[1:2], dates[3:]]
            )
            self.assertEqual(pages[0]["damaged"], ["2026-04-03/easy"])
            self.assert_fails(Code.DATA_LOSS, "damaged", preview, server, date="2026-04-03")
            self.assertIn("# damaged", run("archive export --data", server.data, expect=1).stdout)
            self.assert_fails(
                Code.INVALID_ARGUMENT,
                "page_token",
                server.call,
                "ListPins",
                {"pageToken": "AC8A"},
                **by("editor"),
            )
            unpin(server, date="2026-04-03")

    def test_the_dates_to_come_hold_a_bounded_number(self):
        with studio() as server:
            pin(server)
            numbers = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 9999)"
            copies = "SELECT date('2027-01-01', i || ' days'), density, code, pinned_by, pin_time"
            edit(
                server.data,
                f"INSERT INTO noguess_pins {numbers} {copies}, title FROM n, noguess_pins",
            )
            self.assert_fails(Code.FAILED_PRECONDITION, "10000", pin, server, date="2026-03-16")
            self.assertEqual(pin(server, OTHER_BOARD)["board"]["rows"], OTHER_BOARD["rows"])

    def test_an_old_copy_of_the_archive_does_not_bring_a_pin_back(self):
        with studio() as server:
            pin(server)
            old = (server.data / "archive.sqlite").read_bytes()
            unpin(server)
            server.set_time(MIDNIGHT)
            served = server.call("GetDailyBoard", TOMORROW)["board"]["code"]
            time.sleep(1.2)
            write(server.data / "archive.sqlite", old)
            wait_until(lambda: served in export(server.data))
            self.assertNotIn("pinnedBy", export(server.data))


class CommandLine(Case):
    def test_through_a_server(self):
        with studio() as server:
            remote = ["--server", server.grpc, "--token-file", write(scratch() / "t", "editor-key")]
            place = "--date 2026-03-15 --density easy"
            self.assertIn("pinned by editor", run("pin -", place, remote, stdin=DRAWN).stdout)
            self.assertEqual(run("daily --preview", place, remote).stdout, DRAWN)
            self.assertEqual(
                run_json("pins", remote), server.call("ListPins", **by("editor"))["pins"]
            )
            self.assert_refused(
                "a second board", "pin -", place, remote, stdin=DRAWN + "\n" + DRAWN
            )
            self.assert_refused("--date", "pin -", remote, stdin=DRAWN)
            self.assert_refused("needs a token", "unpin", place, remote[:2], expect=1)
            run("unpin", place, remote)
            self.assertEqual(run("pins", remote).stdout, "")

    def test_the_released_archive_takes_pins_in_place_and_a_backup_carries_them(self):
        data, restored, v1 = scratch(), scratch(), ROOT / "tests/compat/v1"
        shutil.copy(v1 / "archive.sqlite", data)
        secret = ["--secret-file", v1 / "secret", "--schedule", "ungraded"]
        run("pin - --date 2026-03-15 --game mines --data", data, secret, at(NOW), stdin=DRAWN)
        backup = export(data)
        self.assertIn((v1 / "export.jsonl").read_text(), backup)
        self.assertIn(
            "2 boards and 1 pin", run("archive import --data", restored, stdin=backup).stderr
        )
        self.assertEqual(export(restored), backup)
        self.assertEqual(run("daily --date 2026-03-15 --data", restored, secret).stdout, DRAWN)
        exported = run(
            "daily --from 2026-03-15 --to 2026-03-15 --density medium --data", data, secret
        )
        self.assertIn(DRAWN, exported.stdout)

    def test_an_import_keeps_what_the_archive_has_and_says_so(self):
        first = install()
        second = shutil.copytree(first, scratch() / "second")
        run("pin - --date 2026-03-15 --data", first, at(NOW), stdin=DRAWN)
        run("pin - --date 2026-03-15 --data", second, at(NOW), stdin="*....\n....S\n.....\n")
        before = export(second)
        self.assertIn(
            "left out the pin", run("archive import --data", second, stdin=export(first)).stderr
        )
        self.assertEqual(export(second), before)
        run("daily --date 2026-03-15 --data", first)
        self.assertIn("dropped", run("archive import --data", second, stdin=export(first)).stderr)
        self.assertEqual(export(second), export(first))
        cut = json.dumps({**json.loads(before.splitlines()[-2]), "code": "ng1"})
        self.assert_refused("damaged", "archive import --data", scratch(), stdin=cut)


class Games(Case):
    def test_another_name_is_refused(self):
        data = scratch()
        run("daily --data", data)
        # Under a sanitizer, the default schedule's hardest order is too slow for --check.
        easy = {"name": "easy", "share": "12%", "sizes": "7x7"}
        periods = [{"from": "2020-01-01", "densities": [easy]}]
        schedule = write(scratch() / "schedule.json", json.dumps({"periods": periods}))
        check = ["serve", "--check", "--schedule", str(schedule)]
        run(check, "--game sweeper --data", data)
        run("daily --date 2021-01-01 --game mines --data", data)
        for command in (
            check,
            "serve --grpc 127.0.0.1:0 --http none",
            "daily",
            "pins",
            "archive export",
        ):
            self.assert_refused(
                'game "mines", not "sweeper"', command, "--game sweeper --data", data, expect=1
            )
        self.assert_refused(
            'game "sweeper", not "mines"',
            "archive import --game sweeper --data",
            scratch(),
            stdin=export(data),
            expect=1,
        )
        self.assert_refused("letters", "daily --game", ["a b"], "--data", data)
        with Server(data=data, secret=None) as unnamed:
            self.assertEqual(unnamed.events("game_unchecked")[0]["archive_game"], "mines")

    def test_an_archive_of_another_game_that_is_put_in_place_is_not_served(self):
        other = scratch()
        run("daily --date 2021-01-01 --density easy --game sweeper --data", other)
        with studio("--game mines") as server:
            write(server.data / "archive.sqlite", (other / "archive.sqlite").read_bytes())
            self.assertEqual(server.fetch("/v1/daily/2021-01-01/easy").status, 503)
            wait_until(lambda: "sweeper" in str(server.events("archive_error")))
