"""A replica of an earlier release beside a new one, on one PostgreSQL."""

import os
from unittest import mock

import harness
import test_pins
from harness import BOARD
from studio import EASY, NOW, pin, studio
from test_postgres import daily
from test_recovery import schedule_of

RELEASED = os.environ["RELEASED_PROGRAM"]


class RollingUpgrade(test_pins.Racing):
    def released(self, now=NOW, **options):
        version = harness.run("--version").stdout
        with mock.patch.object(harness, "PROGRAM", RELEASED):
            self.assertNotEqual(harness.run("--version").stdout, version)
            return harness.Server(
                schedule_of(("2020-01-01", EASY)), "--archive", self.url, now=now, **options
            )

    def test_both_serve_the_same_boards_through_pins_and_midnights(self):
        with self.released() as old:
            before = daily(old, "2021-01-01", "easy")
            with studio("--game mines --archive", self.url) as new:
                self.assertEqual(daily(new, "2021-01-01", "easy"), before)
                self.race_midnights(new, old, 50)
                self.assertEqual(old.metric("archive_errors_total"), 0)

    def test_a_roll_back_starts_and_serves_the_pins(self):
        with studio("--game mines --archive", self.url) as new:
            pin(new, date="2026-04-01")
            published = daily(new, "2026-03-14", "easy")
        with self.released("2026-04-01T00:00:00Z", secret="another secret altogether") as old:
            self.assertEqual(daily(old, "2026-03-14", "easy"), published)
            self.assertEqual(old.fetch("/v1/daily/today/easy").json["board"]["rows"], BOARD["rows"])
