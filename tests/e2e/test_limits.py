"""The bounds on memory and on connections, and what a stop or a half-written file leaves."""

import gzip
import json
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import wire
from harness import POSITION, Case, make_certificates, run, scratch, wait_until, write
from studio import bearer, reason_of, studio
from test_recovery import small_server
from test_reloads import hint_status

HUGE_PACK = {"sections": [{"spec": {"preset": "expert"}, "count": 1_000_000}]}


def tangle(width=17, height=101):
    """A number on every fourth cell of a random layout, so that none decides much."""
    dice = random.Random(1)
    cells = [(x, y) for y in range(height) for x in range(width)]
    mines = {(x, y) for x, y in cells if not x & y & 1 and dice.random() < 0.46}

    def face(x, y):
        around = sum((x + i, y + j) in mines for i in (-1, 0, 1) for j in (-1, 0, 1))
        return str(around) if x & y & 1 else "?"

    rows = ["".join(face(x, y) for x in range(width)) for y in range(height)]
    return {"position": {"rows": rows, "mineCount": len(mines)}, "best": True}


def five_tangles(server):
    """The reasons for which five callers, all at once, get no odds."""

    def ask(number):
        reply = server.fetch("/v1/positions:odds", tangle(), headers=bearer(f"c{number}"))
        assert (reply.status == 429) <= ("RetryInfo" in reply.text or "MEMORY_LIMIT" in reply.text)
        return None if reply.status == 200 else reason_of(reply)[0]

    with ThreadPoolExecutor(5) as pool:
        return list(pool.map(ask, range(5)))


def server_for_five(*arguments):
    callers = [{"name": f"c{i}", "token": f"c{i}-key", "scopes": ["solve"]} for i in range(5)]
    return studio("--workers 2", *arguments, access={"callers": callers})


class Memory(Case):
    def test_hard_positions_share_one_budget(self):
        with server_for_five("--memory 256MiB") as server:
            self.assertIn("SERVER_BUSY", five_tangles(server))
            self.assertLess(server.megabytes("VmHWM"), 256)
            self.assertGreater(server.megabytes("VmHWM"), 100)
            easy = server.fetch("/v1/positions:odds", {"position": POSITION}, headers=bearer("c0"))
            self.assertEqual(easy.status, 200)

    def test_a_call_that_can_never_fit_is_told_so(self):
        with small_server("--memory 64Mi") as server:
            self.assertEqual(server.metric("memory_limit_bytes"), 64 << 20)
            for path, body in [
                ("/v1/positions:odds", tangle()),
                ("/v1/games:replay", {"moves": [{}] * 500_000}),
                ("/v1/packs:generate", {"sections": [{}] * 500_000}),
            ]:
                self.assertEqual(reason_of(server.fetch(path, body))[0], "MEMORY_LIMIT")
            self.assertLess(server.megabytes("VmHWM"), 64)

    def test_the_flag_takes_units(self):
        for size in ("1GiB", "1.5 GB", "512m", "1073741824"):
            run("serve --check --schedule ungraded --memory", [size])
        for size, cause in [("512", "at least 64MiB"), ("lots", "such as 512MiB"), ("-1G", "such")]:
            self.assert_refused(cause, "serve --check", [f"--memory={size}"])


class Connections(Case):
    def test_an_idle_one_outlasts_the_time_for_a_request(self):
        request = b"GET /healthz HTTP/1.1\r\n\r\n"
        with small_server("--http-timeout 300ms") as server, wire.connect(server.http) as held:
            for _ in range(2):
                held.sendall(request)
                self.assertIn(b"200 OK", held.recv(1000))
                time.sleep(1)
            held.sendall(request[:9])
            held.settimeout(30)
            self.assertEqual(held.recv(1000), b"")
        with small_server("--http-idle-timeout 300ms --http-timeout 9m") as server:
            held = wire.connect(server.http)
            held.sendall(request)
            self.assertTrue(wire.read_all(held).endswith(b"ok\n"))

    def start_pack(self, server, version, headers=""):
        connection = wire.connect(server.http)
        request = wire.post("/v1/packs:generate", HUGE_PACK)
        connection.sendall(request.replace(b"1.1\r\n", f"{version}\r\n{headers}".encode(), 1))
        self.assertEqual(connection.recv(12), b"HTTP/1.1 200")
        return connection

    def test_a_pack_that_a_stop_cuts_off_ends_with_an_error(self):
        with small_server("--shutdown-grace 200ms") as server, ThreadPoolExecutor(1) as pool:
            reading = pool.submit(wire.read_all, self.start_pack(server, "1.0"))
            paused = self.start_pack(server, "1.0")
            zipped = self.start_pack(server, "1.0", "Accept-Encoding: gzip\r\n")
            time.sleep(0.5)
            server.stop()
            streams = [reading.result(), wire.read_all(paused), wire.read_all(zipped)]
        bodies = [stream.split(b"\r\n\r\n", 1)[1] for stream in streams]
        for body in [*bodies[:2], gzip.decompress(bodies[2])]:
            *_, board, last = map(json.loads, body.splitlines()[-2:])
            self.assertIn("board", board)
            self.assertEqual(last["error"]["details"][0]["reason"], "SERVER_STOPPING")

    def test_a_pack_that_a_crash_cuts_off_ends_with_a_reset(self):
        with small_server() as server:
            connection = self.start_pack(server, "1.0")
            os.kill(server.process.pid, signal.SIGKILL)
            server.process.wait()
            self.assertRaises(ConnectionResetError, wire.read_all, connection)


class HalfWritten(Case):
    def test_the_start_of_a_token_is_no_token(self):
        tokens = write(scratch() / "tokens", "first-key")
        with small_server("--token-file", tokens) as server:
            tokens.write_text("first-key\n9f-key")
            wait_until(lambda: "half written" in str(server.events("reload_failed")))
            self.assertEqual([hint_status(server, name) for name in ("first", "9f")], [200, 401])
            for text, name in [("9f-key\n", "9f"), ("sixteen-bytes-key", "sixteen-bytes")]:
                tokens.write_text(text)
                wait_until(lambda: hint_status(server, name) == 200)
            self.assertEqual(len(server.events("reload_failed")), 1)

    def test_a_chain_that_ends_inside_a_line_is_not_taken_up(self):
        folder = scratch()
        certificate, key = make_certificates(folder)
        leaf, issuer = certificate.read_bytes(), make_certificates(folder, "ca")[0].read_bytes()
        cut = ["--tls-cert", folder / "cut", "--tls-key", key]
        for end in (1, 5, 10, 11, 26, 27, 28, 40, -20, -3):
            write(folder / "cut", leaf + issuer[:end])
            self.assert_refused("/cut", "serve --check", cut)
        with small_server("--tls-cert", certificate, "--tls-key", key) as server:
            certificate.write_bytes(leaf + issuer[:14])
            wait_until(lambda: "cut short" in str(server.events("tls_reload_failed")))
            self.assertEqual(server.events("tls_reloaded"), [])
            certificate.write_bytes(leaf + issuer)
            wait_until(lambda: server.events("tls_reloaded"))
