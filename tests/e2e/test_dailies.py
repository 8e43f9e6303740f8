import json
import sqlite3

from harness import SECRET, Case, Code, Server, run, run_json, scratch, wait_until, write

NOW = "2026-03-14T09:00:00Z"


def schedule(folder, **density):
    return write(folder / "schedule.json", {"periods": [{"from": "2020-01-01", "densities": [{"name": "medium", "sizes": "9x9", "mines": 10, **density}]}]})


def edit(data, sql):
    with sqlite3.connect(data / "archive.sqlite") as database:
        database.execute(sql)
    database.close()


class Dailies(Case):
    def test_today_follows_the_clock_and_the_zone(self):
        with Server(now=NOW) as server:
            for now, zone, date, next_time in [
                ("2026-03-14T23:59:59Z", "", "2026-03-14", "2026-03-15T00:00:00Z"), ("2026-03-15T00:00:00Z", "", "2026-03-15", "2026-03-16T00:00:00Z"),
                ("2026-03-15T10:00:00Z", "Pacific/Kiritimati", "2026-03-16", "2026-03-16T10:00:00Z"),
                # Clocks go forward: a day of 23 hours, then a day whose midnight does not exist.
                ("2026-03-28T23:00:00Z", "Europe/Paris", "2026-03-29", "2026-03-29T22:00:00Z"),
                ("2026-03-29T22:00:00Z", "Europe/Paris", "2026-03-30", "2026-03-30T22:00:00Z"),
                ("2024-09-08T03:59:59Z", "America/Santiago", "2024-09-07", "2024-09-08T04:00:00Z"),
                ("2028-02-28T23:59:59Z", "UTC", "2028-02-28", "2028-02-29T00:00:00Z"), ("2028-02-29T00:00:00Z", "UTC", "2028-02-29", "2028-03-01T00:00:00Z"),
            ]:
                server.set_time(now)
                today = server.call("GetDailyBoard", {"timeZone": zone})
                self.assertEqual((today["date"], today["nextBoardTime"]), (date, next_time))
                self.assertEqual(today["board"], server.call("GetDailyBoard", {"date": date, "density": "medium"})["board"])
            wait_until(lambda: server.metric("precomputed_dates") == 30 and server.is_serving())

    def test_tomorrow_is_neither_served_nor_stored_nor_logged_until_it_begins(self):
        with Server(now="2026-03-14T09:59:59Z") as server:
            for name, request in [("GetDailyBoard", {"date": "2026-03-15"}), ("DealClassicBoard", {"date": "2026-03-15", "click": {}}),
                                  ("ReplayGame", {"date": "2026-03-15"}), ("ListDailyBoards", {"endDate": "2026-03-15"})]:
                self.assert_fails(Code.OUT_OF_RANGE, "not begun", server.call, name, request)
            self.assertNotIn("2026-03-15", run("archive export --data", server.data).stdout)
            server.set_time("2026-03-14T10:00:00Z")
            self.assertEqual(server.call("DealClassicBoard", {"date": "2026-03-15", "click": {}})["seed"], "")
            self.assertNotRegex(server.log.read_text(), f"ng1|{SECRET}")

    def test_a_first_run_makes_a_private_secret_that_a_restart_keeps(self):
        data = scratch() / "new" / "data"
        boards = []
        for _ in range(2):
            with Server("--archive none", secret=None, data=data, now=NOW) as server:
                boards.append(server.call("GetDailyBoard"))
        self.assertEqual(boards[0], boards[1])
        self.assertEqual((data / "secret").stat().st_mode & 0o777, 0o600)

    def test_published_boards_outlive_the_secret_and_the_schedule(self):
        def published(server):
            return [server.call("GetDailyBoard", {"date": "2021-06-06", "density": "cyborg"}), server.call("GetDailyBoard"),
                    server.call("DealClassicBoard", {"date": "today", "click": {}})]

        with Server(now=NOW) as first:
            before = published(first)
            first.process.kill()
            first.process.wait()
        run("archive rotate --secret-file - --data", first.data, stdin="another secret altogether")
        with Server("--schedule", schedule(scratch()), now=NOW, data=first.data, secret="another secret altogether") as second:
            self.assertEqual(published(second), before)
            self.assertEqual(second.call("GetDailyBoard", {"date": "2021-06-07"})["board"]["width"], 9)

    def test_pages_list_each_board_once_from_the_newest(self):
        with Server(now=NOW) as server:
            request, seen = {"pageSize": 3, "startDate": "2026-03-11"}, []
            while request.get("pageToken") != "":
                page = server.call("ListDailyBoards", request)
                seen += [(daily["date"], daily["density"]) for daily in page["dailyBoards"]]
                request["pageToken"] = page["nextPageToken"]
        self.assertEqual(seen, [(f"2026-03-{day}", density) for day in (14, 13, 12, 11) for density in ("easy", "medium", "hard", "cyborg")])

    def test_an_export_has_the_future_and_publishes_nothing(self):
        with Server(now=NOW) as server:
            storage = ["--data", server.data, "--secret-file", server.folder / "secret"]
            exported = run_json("daily --from 2026-03-14 --to 2026-03-20", storage)
            self.assertEqual(len(exported), 28)
            self.assertNotIn("2026-03-20", run("archive export --data", server.data).stdout)
            run("daily --from 2026-03-20 --to 2026-03-20 --out", server.folder / "site", storage)
            server.set_time("2026-03-20T00:00:00Z")
            self.assertEqual(server.fetch("/v1/daily/2026-03-20/cyborg").json, exported[-1])
            self.assertEqual(json.loads((server.folder / "site/2026-03-20/cyborg.json").read_text()), exported[-1])

    def test_a_bad_configuration_fails_at_the_start(self):
        folder = scratch()
        run("serve --check --data", folder / "untouched")
        self.assertFalse((folder / "untouched").exists())
        for mode in ("--check", "--grpc 127.0.0.1:0 --http none"):
            self.assert_refused("cannot be filled", "serve", mode, "--schedule", schedule(folder, sizes="2x9", mines=3))
            self.assert_refused('unknown key "mine"', "serve", mode, "--schedule", schedule(folder, mine=3))
            self.assert_refused("at least 16 bytes", "serve", mode, "--secret-file", write(folder / "secret", " fifteen  bytes. \n"))


class Archive(Case):
    def setUp(self):
        self.data = scratch()
        [self.daily] = run_json("daily --date 2026-03-14 --data", self.data)

    def test_a_newer_or_damaged_one_is_refused_and_left_alone(self):
        path = self.data / "archive.sqlite"
        edit(self.data, "UPDATE noguess_schema SET version = 3")
        for content, cause in [(path.read_bytes(), "newer"), (path.read_bytes()[:5000], "damaged"), (b"not a database" * 99, "damaged")]:
            write(path, content)
            for command in ("serve --check", "serve --grpc 127.0.0.1:0 --http none", "daily", "archive export"):
                self.assert_refused(cause, command, "--data", self.data, expect=1)
            self.assertEqual(path.read_bytes(), content)

    def test_a_row_is_proven_again(self):
        needs_a_guess = run("convert - --format code", stdin="*.*..\n..*..\n.....\n....S\n").stdout.strip()
        edit(self.data, f"UPDATE noguess_dailies SET code = '{needs_a_guess}'")
        with Server(data=self.data, secret=None, now=NOW) as server:
            self.assert_fails(Code.DATA_LOSS, "not guess-free", server.call, "GetDailyBoard")
            self.assertEqual(server.call("GetDailyBoard", {"density": "easy"})["density"], "easy")
            self.assertGreater(server.metric("archive_errors_total"), 0)
        self.assertIn(needs_a_guess, run("archive export --data", self.data, expect=1).stdout)

    def test_a_backup_restores_and_never_overwrites(self):
        backup, restored, other = scratch() / "backup", scratch(), scratch()
        run("archive export", backup, "--data", self.data)
        self.assertIn("imported 1 board", run("archive import", backup, "--data", restored).stderr)
        self.assertIn("1 already there", run("archive import", backup, "--data", restored).stderr)
        self.assertEqual(run_json("daily --date 2026-03-14 --data", restored), [self.daily])
        self.assert_refused("no board in it", "archive import --data", other)
        own = run_json("daily --date 2026-03-14 --data", other)
        self.assert_refused("another board", "archive import", backup, "--data", other, expect=1)
        self.assertEqual(run_json("daily --date 2026-03-14 --data", other), own)
