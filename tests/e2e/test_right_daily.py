"""Whose secret, which schedule and which pin decide a daily, and backups that show their end."""

import json

from harness import BOARD, SECRET, Case, Code, Server, run, run_json, scratch, wait_until, write
from studio import EASY, MIDNIGHT, NOW, TOMORROW, bearer, by, pin, preview, studio, unpin
from test_dailies import edit
from test_editors import at, export, install
from test_recovery import schedule_of
from test_reloads import HARD, WIDE, periods

OTHER_SECRET = "another secret altogether"
UNMAKEABLE = {**EASY, "sizes": "30x16", "mines": 200, "method": "reject"}


def version_of(*storage):
    [daily] = run_json("daily --preview --date 2090-01-01", *storage)
    return daily["board"]["generatorVersion"]


def fingerprints(server):
    shown = server.events("fingerprints")[-1]
    labels = f'schedule="{shown["schedule"]}",secret="{shown["secret"]}"'
    assert server.metric("fingerprint_info", labels) == server.metric("fingerprint_info") == 1
    return shown["secret"], shown["schedule"]


class Secrets(Case):
    def test_none_is_made_beside_an_archive_that_is_not_in_use(self):
        data = scratch()
        Server(data=data).stop()
        self.assert_refused("archive has boards", "daily --archive none --data", data, expect=1)
        self.assertFalse((data / "secret").exists())

    def test_a_new_folder_keeps_its_schedule_through_a_rotation(self):
        data = scratch()
        run("daily --data", data)
        first = version_of("--data", data)
        plain = write(scratch() / "secret", OTHER_SECRET)
        run("archive rotate --data", data, "--secret-file", plain)
        self.assertEqual(version_of("--data", data, "--secret-file", plain), first)
        write(data / "secret", OTHER_SECRET)
        self.assertEqual(version_of("--data", data), first)
        self.assertEqual(version_of("--archive none --secret-file", data / "secret"), first)
        self.assertGreater(first, 1)
        write(data / "secret.schedule", "\ufeffUngraded\r\n")
        self.assertEqual(version_of("--data", data), 1)
        write(data / "secret.schedule", "grade")
        self.assert_refused("secret.schedule: schedule:", "daily --data", data)

    def test_a_secret_without_a_record_goes_by_its_start(self):
        for mark, version in [("noguess-paced-", 3), ("noguess-graded-", 2)]:
            file = write(scratch() / "secret", mark + OTHER_SECRET)
            self.assertEqual(version_of("--secret-file", file), version)
            self.assertEqual(version_of("--data", file.parent), version)

    def test_one_that_names_no_schedule_is_refused_with_both_choices(self):
        new, secret = scratch(), write(scratch() / "secret", SECRET)
        for command in [
            "serve --grpc 127.0.0.1:0",
            "serve --check",
            "schedule",
            "daily --from 2030-01-01 --to 2030-01-07 --archive none",
            "daily --archive none --schedule paced:2030-01-01",
        ]:
            refusal = run(command, "--data", new, "--secret-file", secret, expect=2).stderr
            self.assertRegex(refusal, "--schedule paced .* --schedule ungraded ")
        self.assertEqual(list(new.iterdir()), [])

    def test_it_is_ungraded_only_where_the_archive_shows_that(self):
        secret = ["--secret-file", write(scratch() / "secret", SECRET)]
        with Server(now=NOW) as ungraded:
            self.assertEqual(version_of("--data", ungraded.data, secret), 1)
        for other in ("paced", "graded:2026-03-14", schedule_of(("2020-01-01", WIDE))[1]):
            with Server("--schedule", other, now=NOW) as server:
                self.assert_refused("none is named", "daily --data", server.data, secret)


class Fingerprints(Case):
    def test_a_replica_with_another_schedule_is_let_in_and_says_so(self):
        wide = schedule_of(("2020-01-01", WIDE))
        with studio() as first, studio(data=first.data) as same:
            self.assertEqual(fingerprints(same), fingerprints(first))
            self.assertEqual(same.events("publisher_differs"), [])
            with studio(data=first.data, schedule=wide) as other:
                [line] = other.events("publisher_differs")
                self.assertIn("another schedule", line["warning"])
                self.assertEqual(fingerprints(other)[0], fingerprints(first)[0])
                self.assertNotEqual(fingerprints(other)[1], fingerprints(first)[1])
                other.call("GetDailyBoard", {"date": "2021-01-01"})
            wait_until(lambda: first.events("publisher_differs"))
            storage = ["--data", first.data, "--secret-file", first.folder / "secret"]
            self.assertIn("another schedule", run("serve --check", storage).stderr)

    def test_a_reload_changes_only_that_of_the_schedule(self):
        file = write(scratch() / "schedule", periods(("2020-01-01", EASY)))
        with studio(schedule=["--schedule", file]) as server:
            secret, schedule = fingerprints(server)
            write(file, periods(("2020-01-01", EASY), ("2030-01-01", HARD)))
            wait_until(lambda: server.events("reloaded"))
            self.assertEqual(fingerprints(server)[0], secret)
            self.assertNotEqual(fingerprints(server)[1], schedule)


class Pins(Case):
    def test_one_is_served_over_a_board_that_cannot_be_made(self):
        days = periods(("2020-01-01", EASY), ("2026-03-15", UNMAKEABLE), ("2026-03-16", EASY))
        file = write(scratch() / "schedule", days)
        data, schedule = scratch(), ["--schedule", file]
        with studio(schedule=schedule, data=data) as editor:
            pin(editor)
        # Before its date, as it begins, and after it is published.
        for start in (NOW, MIDNIGHT):
            with studio(schedule=schedule, data=data, now=start) as server:
                wait_until(lambda: server.metric("precomputed_dates") == 30)
                server.set_time(MIDNIGHT)
                served = server.call("GetDailyBoard", TOMORROW)["board"]
                self.assertEqual(served["rows"], BOARD["rows"])
                self.assertEqual(server.fetch("/readyz").status, 200)
                self.assertEqual(server.events("unready") + server.events("daily_failed"), [])

    def test_one_whose_density_is_renamed_is_reported_everywhere(self):
        file = write(scratch() / "schedule", periods(("2020-01-01", EASY)))
        with studio(schedule=["--schedule", file]) as server:
            pin(server, date="2027-01-01")
            write(file, periods(("2020-01-01", EASY), ("2026-06-01", {**EASY, "name": "gentle"})))
            [line] = wait_until(lambda: server.events("pin_unscheduled"))
            self.assertIn('2027-01-01 "easy" will not be served', line["warning"])
            wait_until(lambda: server.metric("unscheduled_pins") == 1)
            self.assertTrue(server.call("ListPins", **by("editor"))["pins"][0]["unscheduled"])
            storage = ["--data", server.data, "--secret-file", server.folder / "secret"]
            checked = run("serve --check --schedule", file, storage, at(NOW))
            self.assertIn("warning: " + line["warning"], checked.stderr)
            unpin(server, date="2027-01-01")
            wait_until(lambda: server.metric("unscheduled_pins") == 0)

    def test_a_full_one_leaves_a_classic_daily_for_every_click(self):
        full = {"rows": ["..**", "..**", "****", "****"], "start": {}}
        with studio() as server:
            pin(server, full)
            server.set_time(MIDNIGHT)
            for x, y, mines in [(0, 0, 12), (1, 0, 10), (2, 2, 7)]:
                dealt = server.call("DealClassicBoard", {**TOMORROW, "click": {"x": x, "y": y}})
                self.assertEqual(dealt["board"]["mineCount"], mines)

    def test_its_title_is_published_and_backed_up(self):
        title = ' Neujahr "2027" <b>\n新年 '
        with studio() as server:
            pin(server, {**BOARD, "title": "replaced"})
            self.assertNotIn("title", pin(server)["board"])
            self.assertNotIn("title", preview(server)["board"])
            for bad, cause in [("x" * 257, "the limit is 256"), ("a\0b", "NUL")]:
                self.assert_fails(
                    Code.INVALID_ARGUMENT, cause, pin, server, {**BOARD, "title": bad}
                )
            self.assertEqual(pin(server, {**BOARD, "title": title})["board"]["title"], title)
            previewed = preview(server)
            server.set_time(MIDNIGHT)
            self.assertEqual(server.call("GetDailyBoard", TOMORROW), previewed)
            self.assertEqual(previewed["board"]["title"], title)
            restored = scratch()
            run("archive import --data", restored, stdin=export(server.data))
        [daily] = run_json("daily --date 2026-03-15 --density easy --data", restored)
        self.assertEqual(daily["board"]["title"], title)

    def test_the_command_line_takes_a_title_from_the_file_or_a_flag(self):
        command, board = ["pin - --date 2090-01-01 --data", install()], {**BOARD, "title": "Own"}
        for flags, title in [("", "Own"), ("--title Given", "Given")]:
            [pinned] = run_json(*command, flags, stdin=json.dumps(board))
            self.assertEqual(pinned["board"]["title"], title)

    def test_a_calendar_that_only_an_editor_may_have_is_not_cached(self):
        with studio(schedule=schedule_of(("2020-01-01", EASY), ("2026-04-01", HARD))) as server:
            path = "/v1/daily?calendar=true&density="
            self.assertEqual(server.fetch(path + "hard").status, 400)
            hidden, public = (
                server.fetch(path + name, headers=bearer("editor")) for name in ("hard", "easy")
            )
            self.assertEqual((hidden.status, hidden.headers["Cache-Control"]), (200, "no-store"))
            self.assertIn("public", public.headers["Cache-Control"])
            self.assertEqual(public.text, server.fetch(path + "easy").text)


class Exports(Case):
    def setUp(self):
        data = scratch()
        for date in ("2021-01-01", "2021-01-02", "2021-01-03"):
            run("daily --data", data, "--date", date)
        self.lines = export(data).splitlines(keepends=True)

    def test_one_that_lacks_any_part_imports_nothing(self):
        lines, data = self.lines, scratch()
        cuts = [lines[:end] for end in range(1, len(lines))]
        holes = [lines[:at] + lines[at + 1 :] for at in range(len(lines))]
        for kept in [*cuts, *holes, lines[:2] + lines, [*lines[:-1], lines[-1][:-9]]]:
            run("archive import --data", data, stdin="".join(kept), expect=2)
        self.assert_refused("cut short", "archive import --data", data, stdin="".join(lines[:-1]))
        twice = run("archive import --data", data, stdin="".join(lines * 2)).stderr
        self.assertNotIn("cannot be checked", twice)
        self.assertEqual(export(data), "".join(lines))

    def test_one_with_a_line_that_is_replaced_or_changed_imports_nothing(self):
        first, *rows, last = self.lines
        old_last = '{"formatVersion": 3, "export": "end", "lines": 3}'
        stranger = export(install()).splitlines(keepends=True)[1]
        retitled = rows[2].replace("{", '{"title": "Mine", ')
        for row, end, cause in [
            (rows[0], last, "input:4: this line stands twice"),
            (rows[0], old_last, "input:4: this line stands twice"),
            (stranger, last, "a line has changed"),
            (retitled, last, "a line has changed"),
        ]:
            text = "".join([first, *rows[:2], row, end])
            self.assert_refused(cause, "archive import --data", scratch(), stdin=text)

    def test_one_that_is_saved_another_way_is_still_whole(self):
        pretty = [json.dumps(json.loads(line), indent=1, sort_keys=True) for line in self.lines]
        file = write(scratch() / "backup", "\r\n".join(pretty).encode("utf-16"))
        note = run("archive import", file, "--data", scratch()).stderr
        self.assertEqual(note, "imported 3 boards; 0 already there\n")

    def test_an_old_one_imports_with_a_note(self):
        note = run("archive import --data", scratch(), stdin="".join(self.lines[1:-1])).stderr
        self.assertIn("imported 3 boards", note)
        self.assertIn("cannot be checked", note)


class ArchiveDown(Case):
    def test_the_choice_is_one_of_two(self):
        self.assert_refused("refuse or serve", "serve --check --when-archive-is-down wait")

    def test_a_provisional_board_does_not_hide_a_damaged_row(self):
        with studio("--when-archive-is-down serve") as server, Server() as other:
            archive = server.data / "archive.sqlite"
            write(archive, b"not a database" * 99)
            server.set_time(MIDNIGHT)
            self.assertTrue(server.call("GetDailyBoard", TOMORROW)["provisional"])
            other.call("GetDailyBoard", TOMORROW)
            edit(other.data, "UPDATE noguess_dailies SET code = 'x' WHERE date = '2026-03-15'")
            write(archive, (other.data / "archive.sqlite").read_bytes())
            wait_until(lambda: server.fetch("/v1/daily/2026-03-15/easy").status == 500)
