"""One board for each day, through wrong secrets, restores, bad clocks and outages."""

import shutil

from harness import BOARD, POSITION, SECRET, Case, Code, Server, run, scratch, wait_until, write
from studio import EASY, MIDNIGHT, NOW, OTHER_BOARD, TOMORROW, pin, preview, studio, unpin
from test_dailies import edit
from test_editors import DRAWN, export, install
from test_recovery import schedule_of
from test_right_daily import OTHER_SECRET

DAILY = "/v1/daily/2026-03-15/easy"


def rows_of(server, path=DAILY):
    reply = server.fetch(path)
    return reply.status == 200 and reply.json["board"]["rows"]


def rotate(data, secret):
    return run("archive rotate --secret-file - --data", data, stdin=secret).stderr


class Outage:
    """While it lasts, the archive's file is no database."""

    def __init__(self, data):
        self.file = data / "archive.sqlite"

    def __enter__(self):
        self.bytes = self.file.read_bytes()
        write(self.file, b"not a database" * 99)

    def __exit__(self, *_):
        write(self.file, self.bytes)


class Secret(Case):
    def test_every_command_with_another_is_refused(self):
        data, imported = install(), scratch()
        run("archive import --data", imported, stdin=export(data))
        wrong = ["--schedule", "paced", "--secret-file", write(scratch() / "secret", SECRET)]
        for folder in (data, imported):
            for command in [
                "serve --grpc 127.0.0.1:0 --http none",
                "serve --check",
                "daily",
                "daily --preview --date 2090-01-01",
                "daily --from 2090-01-01 --to 2090-01-02",
                "classic --date today --click A1",
            ]:
                self.assert_refused("archive rotate", command, "--data", folder, wrong, expect=1)
            self.assertEqual(export(folder), export(data))
        run("daily --data", imported, "--secret-file", data / "secret")

    def test_after_a_rotation_the_old_replica_serves_on_and_publishes_nothing(self):
        with studio("--when-archive-is-down serve") as old:
            today = rows_of(old, "/v1/daily/today/easy")
            self.assertIn("now belongs", rotate(old.data, OTHER_SECRET))
            self.assertIn("already", rotate(old.data, OTHER_SECRET))
            wait_until(lambda: old.events("secret_refused"))
            self.assertEqual(old.metric("secret_refused"), 1)
            self.assert_fails(Code.UNAVAILABLE, "archive", preview, old)
            before = export(old.data)
            old.set_time(MIDNIGHT)
            self.assertEqual(rows_of(old, "/v1/daily/2026-03-14/easy"), today)
            for path in (DAILY, "/v1/daily/2021-01-01/easy"):
                self.assertEqual(old.fetch(path).status, 503)
            self.assertEqual(export(old.data), before)
            with studio(data=old.data, secret=OTHER_SECRET, now=MIDNIGHT) as new:
                self.assertEqual(old.fetch(DAILY).text, new.fetch(DAILY).text)
            self.assertTrue(old.is_serving())


class Restore(Case):
    def test_replicas_agree_again_and_name_the_daily(self):
        for later in (MIDNIGHT, "2026-04-20T00:00:00Z"):
            with self.subTest(later), studio() as old:
                backup = shutil.copytree(old.data, scratch() / "backup")
                pin(old)
                old.set_time(later)
                wait_until(lambda: rows_of(old) == BOARD["rows"])
                # The same dates are published there, so only this one's board differs.
                with studio(data=backup, now=later) as new:
                    scheduled = rows_of(new)
                    write(old.data / "archive.sqlite", (backup / "archive.sqlite").read_bytes())
                    [line] = wait_until(lambda: old.events("daily_replaced"), 10)
                    self.assertEqual(old.fetch(DAILY).text, new.fetch(DAILY).text)
                self.assertNotEqual(scheduled, BOARD["rows"])
                self.assertEqual(line["level"], "error")
                self.assertIn("2026-03-15 easy", line["error"])
                named = ['date="2026-03-15"', 'density="easy"', "daily_replaced"]
                self.assertEqual(old.metric("archive_loss", *named), 1)

    def test_lost_pins_are_named_and_removed_ones_are_not(self):
        with studio() as server, studio(data=server.data) as editor:

            def seen(date):
                """A look that finds this pin has found all before it."""
                copy = f"SELECT '{date}', 'gone', code, pinned_by, pin_time, '' FROM noguess_pins"
                edit(server.data, f"INSERT INTO noguess_pins {copy} LIMIT 1")
                wait_until(lambda: date in str(server.events("pin_unscheduled")))

            for date in ("2026-04-01", "2026-04-02", "2030-01-01"):
                pin(editor, date=date)
            seen("2031-01-01")
            unpin(editor, date="2026-04-02")
            backup = (server.data / "archive.sqlite").read_bytes()
            pin(editor, OTHER_BOARD, date="2026-04-01")
            pin(editor, date="2040-01-01")
            seen("2031-01-02")
            self.assertEqual(server.events("pin_lost"), [])
            write(server.data / "archive.sqlite", backup)
            wait_until(lambda: server.metric("archive_loss", "pin_lost", '"easy"') == 2)
            for date in ("2026-04-01", "2040-01-01"):
                wait_until(lambda: f'pin of {date} "easy"' in str(server.events("pin_lost")))

    def test_a_row_that_is_damaged_later_does_not_replace_a_sound_board(self):
        with studio(now=MIDNIGHT) as server:
            served = rows_of(server)
            edit(server.data, "UPDATE noguess_dailies SET code = 'x' WHERE date = '2026-03-15'")
            self.assertIn("damaged", wait_until(lambda: server.events("archive_error"))[0]["error"])
            self.assertEqual((rows_of(server), server.events("daily_replaced")), (served, []))


class Future(Case):
    def test_coming_periods_are_only_for_preview(self):
        schedule = schedule_of(("2020-01-01", EASY), ("2030-01-01", {**EASY, "name": "surprise"}))
        tokens = write(scratch() / "tokens", "key")
        for flags in ([], ["--token-file", tokens]):
            with Server(schedule, flags, now=NOW) as server:
                reply = server.fetch("/v1/schedule", headers={"Authorization": "Bearer key"})
                self.assertEqual(len(reply.json["periods"]), 1)
                self.assertEqual(server.fetch("/v1/daily?density=surprise").status, 400)
                self.assertIn("lacks the scope", run("schedule --server", server.grpc).stderr)

    def test_a_date_is_hidden_again_when_the_clock_comes_back(self):
        with studio(access={"anonymous": {"scopes": ["solve"]}}) as server:
            server.set_time("2026-03-16T00:00:00Z")
            early = rows_of(server)
            wait_until(lambda: "2026-03-16" in export(server.data))
            server.set_time(NOW)
            self.assertEqual(server.fetch(DAILY).status, 400)
            for name, request in [
                ("GetDailyBoard", TOMORROW),
                ("DealClassicBoard", {**TOMORROW, "click": {}}),
                ("ReplayGame", TOMORROW),
            ]:
                self.assert_fails(Code.OUT_OF_RANGE, "not begun", server.call, name, request)
            wait_until(lambda: server.events("clock_went_back"))
            wait_until(lambda: server.metric("precomputed_dates") == 30)
            server.set_time(MIDNIGHT)
            self.assertEqual(rows_of(server), early)


class Midnight(Case):
    def test_an_outage_fails_only_the_calls_that_need_the_archive(self):
        with Server(schedule_of(("2020-01-01", EASY)), now=NOW) as server:
            with Outage(server.data):
                server.set_time("2026-03-15T00:00:01Z")
                wait_until(lambda: server.metric("archive_errors_total") >= 3)
                self.assertEqual(server.fetch(DAILY).status, 503)
                self.assertTrue(rows_of(server, "/v1/daily/2026-03-14/easy"))
                self.assertEqual(
                    server.fetch("/v1/positions:hint", {"position": POSITION}).status, 200
                )
                self.assertEqual(server.fetch("/readyz").status, 200)
            wait_until(lambda: rows_of(server))
            self.assertEqual(server.events("unready"), [])


class Typos(Case):
    def test_a_command_makes_nothing_in_a_place_that_is_not_there(self):
        data, typo = install(), scratch() / "typo"
        own = ["--secret-file", data / "secret"]
        for command in [
            "pin - --date 2090-01-01",
            "unpin --date 2090-01-01",
            "pins",
            "daily",
            "daily --from 2090-01-01 --to 2090-01-01",
            "classic --date today --click A1",
            "archive export",
            "archive rotate",
            "archive migrate",
        ]:
            for place in (
                ["--data", typo],
                ["--data", typo, *own],
                [f"--archive=sqlite:{typo}", *own],
            ):
                self.assert_refused("there is no", command, place, stdin=DRAWN)
                self.assertFalse(typo.exists())

    def test_an_edit_starts_no_install_even_in_the_default_folder(self):
        home = scratch()
        for command in ("pin - --date 2090-01-01", "unpin --date 2090-01-01", "pins"):
            self.assert_refused("--server", command, stdin=DRAWN, env={"XDG_DATA_HOME": str(home)})
        self.assertEqual(list(home.iterdir()), [])
        self.assertIn("made a new secret", run("daily", env={"XDG_DATA_HOME": str(home)}).stderr)
