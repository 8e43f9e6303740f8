"""Pins on replicas that share a PostgreSQL."""

import datetime
import random
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
from harness import BOARD, Code, run, wait_until
from on_postgres import OnPostgres
from studio import MIDNIGHT, OTHER_BOARD, pin, preview, studio, unpin
from test_postgres import daily


class Pins(OnPostgres):
    def race_midnights(self, editor, publisher, days):
        """Each day, one replica edits by a slow clock while the other publishes. The last edit that
        was accepted must be the board of both."""
        chance, outcomes = random.Random(1), set()

        def edit_until_refused(date, board):
            for attempt in range(10**6):
                wanted = [BOARD, OTHER_BOARD, None][attempt % 3]
                try:
                    pin(editor, wanted, date=date) if wanted else unpin(editor, date=date)
                except grpc.RpcError as error:
                    self.assertEqual(error.code(), Code.FAILED_PRECONDITION, error.details())
                    return board
                board = wanted

        with ThreadPoolExecutor(1) as pool:
            for day in range(days):
                eve = datetime.date(2026, 3, 14) + datetime.timedelta(day)
                date = str(eve + datetime.timedelta(1))
                scheduled = preview(editor, date=date)["board"]
                editing = pool.submit(edit_until_refused, date, None)
                time.sleep(chance.uniform(0, 0.08))
                publisher.set_time(f"{eve}T10:00:00Z")
                served = publisher.fetch(f"/v1/daily/{date}/easy")
                accepted = editing.result()
                self.assertEqual(served.json["board"]["rows"], (accepted or scheduled)["rows"])
                editor.set_time(f"{eve}T10:00:00Z")
                self.assertEqual(editor.fetch(f"/v1/daily/{date}/easy").text, served.text)
                classic = {"date": date, "density": "easy", "click": {}}
                self.assertEqual(
                    *(
                        each.fetch("/v1/boards:dealClassic", classic).json["board"]
                        for each in (editor, publisher)
                    )
                )
                outcomes.add(str(accepted))
        self.assertEqual(len(outcomes), 3)

    def test_a_pin_that_races_midnight_is_served_by_both_replicas_or_refused(self):
        with studio("--archive", self.url) as editor, studio("--archive", self.url) as publisher:
            self.race_midnights(editor, publisher, 50)

    def test_pins_outlive_the_other_tables_and_move_to_sqlite(self):
        with studio("--game mines --archive", self.url) as server:
            code = pin(server)["board"]["code"]
            self.sql("DROP TABLE noguess_dailies, noguess_schema")
            wait_until(lambda: self.sql("SELECT to_regclass('noguess_schema')"))
            server.set_time(MIDNIGHT)
            self.assertEqual(daily(server, "2026-03-15", "easy"), code)
        backup = run("archive export --archive", self.url).stdout
        run("archive import --data", server.data, stdin=backup)
        self.assertEqual(run("archive export --data", server.data).stdout, backup)

    def test_a_pin_while_the_database_is_away_is_an_error_and_in_the_log(self):
        with studio("--archive", self.url) as server:
            self.postgres.stop()
            try:
                self.assert_fails(Code.UNAVAILABLE, "archive", pin, server)
                self.assert_fails(Code.UNAVAILABLE, "archive", preview, server)
                self.assertEqual(
                    wait_until(lambda: server.events("edit_in_doubt"))[0]["caller"], "editor"
                )
            finally:
                self.postgres.start()
