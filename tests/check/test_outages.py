"""Replicas on PostgreSQL that lack their secret, their rights, their database or their roots."""

import contextlib
import os
import shutil
import signal
import subprocess

import test_postgres
from harness import BOARD, PROGRAM, ROOT, Case, make_certificates, run, scratch, wait_until, words
from harness import write
from on_postgres import OnPostgres
from studio import MIDNIGHT, pin, preview, studio

SERVE_ON = "--when-archive-is-down serve --archive"
TOKYO = "/v1/daily/today/easy?timeZone=Asia/Tokyo"
SIXTEENTH = "/v1/daily/2026-03-16/easy"


class Outages(OnPostgres):
    @contextlib.contextmanager
    def outage(self):
        self.postgres.stop()
        try:
            yield
        finally:
            self.postgres.start()

    def test_no_secret_is_made_beside_boards_or_in_doubt(self):
        own = scratch()
        published = run("daily --date 2025-01-01 --data", own).stdout
        run("archive import --archive", self.url, stdin=run("archive export --data", own).stdout)
        empty = scratch()
        storage = ["--data", empty, "--archive", self.url]
        commands = ["daily --date 2025-01-02", "serve --check", "serve --grpc 127.0.0.1:0"]
        for command in commands:
            self.assert_refused("archive has boards", command, storage, expect=1)
        self.assertEqual(run("daily --date 2025-01-01", storage).stdout, published)
        with self.outage():
            for command in commands:
                self.assert_refused("none is made", command, storage, expect=1)
        self.assertEqual(list(empty.iterdir()), [])
        self.assertEqual(self.sql("SELECT count(*) FROM noguess_dailies"), "1")

    def test_it_serves_on_over_two_midnights_and_then_publishes(self):
        with studio(SERVE_ON, self.url) as server, studio("--archive", self.url) as cautious:
            scheduled = preview(server)["board"]["code"]
            pin(server, {**BOARD, "title": "Pinned"}, date="2026-03-16")
            # The pin is seen by the look that finds this change too.
            self.sql("UPDATE noguess_publisher SET schedule = 'other'")
            wait_until(lambda: server.events("publisher_differs"))
            with self.outage():
                for replica in (server, cautious):
                    replica.set_time("2026-03-14T15:00:00Z")
                today = server.fetch(TOKYO)
                self.assertEqual(today.json["board"]["code"], scheduled)
                self.assertEqual(cautious.fetch(TOKYO).status, 503)
                for replica in (server, cautious):
                    replica.set_time("2026-03-16T00:00:00Z")
                pinned = server.fetch(SIXTEENTH)
                self.assertEqual(pinned.json["board"]["title"], "Pinned")
                classic = server.call("DealClassicBoard", {"date": "today", "click": {}})
                calendar = server.fetch("/v1/daily?calendar=true&startDate=2026-03-14")
                for reply in (today, pinned, calendar):
                    self.assertIn("max-age=60,", reply.headers["Cache-Control"])
                    self.assertIn('"provisional":true', reply.text)
                self.assertEqual(server.fetch("/v1/daily/2021-01-01/easy").status, 503)
                self.assertEqual(
                    (cautious.fetch(SIXTEENTH).status, cautious.is_serving()), (503, True)
                )
                self.assertEqual(server.metric("provisional_dailies "), 2)
                with studio(SERVE_ON, self.url, now=MIDNIGHT) as late:
                    self.assertEqual(
                        late.fetch("/v1/daily/2026-03-15/easy").json["board"], today.json["board"]
                    )
            wait_until(lambda: server.metric("provisional_dailies ") == 0)
            final = server.fetch(SIXTEENTH)
            self.assertIn("immutable", final.headers["Cache-Control"])
            self.assertEqual({**final.json, "provisional": True}, pinned.json)
            self.assertEqual(
                server.call("DealClassicBoard", {"date": "today", "click": {}}), classic
            )
            self.assertIn(scheduled, run("archive export --archive", self.url).stdout)
            self.assertEqual(server.events("unready") + server.events("provisional_lost"), [])

    def test_a_replica_with_the_wrong_secret_publishes_nothing_after_an_outage(self):
        studio("--archive", self.url).stop()
        before = run("archive export --archive", self.url).stdout
        wrong = {"now": "2026-03-17T11:00:00Z", "secret": "a secret of another game"}
        with self.outage():
            eager = studio(SERVE_ON, self.url, **wrong)
            cautious = studio("--archive", self.url, ready=False, **wrong)
            self.assertTrue(eager.fetch(SIXTEENTH).json["provisional"])
        for server in (eager, cautious):
            with server:
                wait_until(lambda: server.events("secret_refused") and not server.is_serving())
                self.assertEqual(server.fetch(SIXTEENTH).status, 503)
        self.assertEqual(run("archive export --archive", self.url).stdout, before)

    def test_a_dump_that_is_restored_under_replicas_leaves_one_daily(self):
        with studio("--archive", self.url) as old:
            dump = self.postgres.tool("pg_dump", "--clean --inserts", self.url)
            pin(old)
            pin(old, date="2026-05-05")
            old.set_time(MIDNIGHT)
            self.assertEqual(
                old.fetch("/v1/daily/2026-03-15/easy").json["board"]["rows"], BOARD["rows"]
            )
            # The second of two looks at the archive began after the pins were made.
            for looks in (1, 2):
                self.sql(f"UPDATE noguess_publisher SET schedule = 'other {looks}'")
                wait_until(lambda: len(old.events("publisher_differs")) == looks)
            # It is stopped, so that the new replica is the first to publish that date again.
            old.process.send_signal(signal.SIGSTOP)
            try:
                self.postgres.tool(
                    "psql", "-X1", self.url, "-f", write(self.postgres.folder / "dump", dump)
                )
                new = studio("--archive", self.url, now=MIDNIGHT)
            finally:
                old.process.send_signal(signal.SIGCONT)
            with new:
                self.assertIn(
                    "2026-03-15 easy",
                    wait_until(lambda: old.events("daily_replaced"), 10)[0]["error"],
                )
                self.assertEqual(
                    *(each.fetch("/v1/daily/2026-03-15/easy").text for each in (old, new))
                )
            self.assertIn("2026-05-05", wait_until(lambda: old.events("pin_lost"), 10)[0]["error"])

    def test_a_board_that_loses_is_reported_and_gives_way(self):
        with studio("--archive", self.url) as editor:
            pin(editor)
        with self.outage():
            server = studio(SERVE_ON, self.url, now=MIDNIGHT)
            served = server.fetch("/v1/daily/2026-03-15/easy").json["board"]
        with server:
            self.assertNotEqual(served["rows"], BOARD["rows"])
            [line] = wait_until(lambda: server.events("provisional_lost"))
            self.assertIn("2026-03-15 easy", line["warning"])
            self.assertEqual(server.metric("provisional_dailies_lost"), 1)
            final = server.fetch("/v1/daily/2026-03-15/easy").json["board"]
            self.assertEqual(final["rows"], BOARD["rows"])


class Roots(Case):
    def test_the_image_verifies_a_database_by_public_or_private_roots(self):
        postgres = test_postgres.Postgres()
        self.addCleanup(postgres.stop)
        run(
            "archive import --archive",
            postgres.url("postgres"),
            ROOT / "tests/compat/v1/export.jsonl",
        )
        certificate, key = make_certificates(postgres.folder)
        if os.geteuid() == 0:
            shutil.chown(key, "postgres")
        for name, value in [("ssl_cert_file", certificate), ("ssl_key_file", key), ("ssl", "on")]:
            postgres.sql("postgres", f"ALTER SYSTEM SET {name} = '{value}'")
        postgres.stop()
        postgres.start()
        image = scratch() / "image"
        subprocess.run([ROOT / "deploy/make_root.sh", PROGRAM, image], check=True)
        shutil.copy(certificate, image / "private.crt")
        enter = "chroot --userspec=65532:65532" if os.geteuid() == 0 else "unshare -r chroot"

        def failure(query, **variables):
            url = postgres.url("postgres") + "?" + query
            command = words(enter, image, "/usr/bin/noguess archive export --archive", url)
            env = {"PATH": "/usr/sbin:/usr/bin", **variables}
            result = subprocess.run(command, env=env, capture_output=True, text=True)
            return result.stderr if result.returncode else ""

        public = [
            "sslmode=verify-full",
            "sslrootcert=system",
            "sslmode=verify-full&sslrootcert=system",
        ]
        for query in public:
            self.assertIn("certificate verify failed", failure(query))
        self.assertEqual(failure("sslmode=verify-full", PGSSLROOTCERT="/private.crt"), "")
        self.assertEqual(failure("sslmode=verify-full&sslrootcert=/private.crt"), "")
        with open(image / "etc/ssl/certs/ca-certificates.crt", "a") as roots:
            roots.write(certificate.read_text())
        self.assertEqual([failure(query) for query in public], [""] * 3)
        self.assertEqual(failure("connect_timeout=9", PGSSLMODE="verify-full"), "")
        self.assertIn("needs sslmode=verify-full", failure("sslmode=require&sslrootcert=system"))
