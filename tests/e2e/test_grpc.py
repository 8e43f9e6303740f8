import itertools
import threading
import time
from pathlib import Path

import grpc
import wire
from harness import BOARD, ENDLESS, POSITION, Case, Code, Server, free_port, grpc_call, run_json, wait_until


class Calls(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = Server("--workers 1 --queue-size 1")
        cls.addClassCleanup(cls.server.stop)

    def test_health_and_reflection(self):
        self.assertTrue(all(self.server.is_serving(name) for name in ("", "liveness", "noguess.v1.BoardService")))
        listing = self.server.channel.stream_stream("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo")(iter([b"\x3a\x00", b"\x22\x15grpc.health.v1.Health"]))
        self.assertIn(b"noguess.v1.SolverService", next(listing))
        self.assertIn(b"HealthCheckResponse", next(listing))

    def test_boards_are_those_of_the_command_line(self):
        reply = self.server.call("GenerateBoard", {"preset": "expert", "start": {}, "level": {"min": "LEVEL_CHAIN"}, "index": 2})
        self.assertEqual(reply["board"], run_json("generate --preset expert --start A1 --level chain.. --count 3 --generator-version 3 --seed", reply["seed"])[2])
        classic = self.server.call("DealClassicBoard", {"width": 9, "height": 8, "density": "hard", "click": {"x": 1}, "seed": "s", "placement": "PLACEMENT_RELOCATION"})
        self.assertEqual([classic["board"]], run_json("classic --size 9x8 --density hard --click B1 --seed s --placement relocation"))

    def test_the_solver(self):
        self.assertEqual(self.server.call("VerifyBoard", {"board": BOARD})["level"], "LEVEL_PAIR")
        self.assertEqual(self.server.call("SolveBoard", {"board": BOARD})["steps"][0]["pattern"], "PATTERN_ONE_TWO_ONE")
        self.assertEqual(self.server.call("GetHint", {"position": POSITION})["mines"], [{"x": 1, "y": 0}, {"x": 3, "y": 0}])
        self.assertEqual(self.server.call("GetOdds", {"position": POSITION})["mineChances"], [0, 1, 0, 1] + [0] * 11)
        moves = [{"action": "ACTION_OPEN", "cell": cell} for cell in (BOARD["start"], {"x": 1})]
        self.assertEqual(self.server.call("ReplayGame", {"board": BOARD, "moves": moves})["outcome"], "OUTCOME_LOST")

    def test_bad_requests_name_the_field(self):
        for name, request, field in [
            ("GenerateBoard", {}, "size"), ("GenerateBoard", {"width": 2**31 - 1, "height": 2**31 - 1, "density": "easy"}, "width"),
            ("GenerateBoard", {"preset": "expert", "start": {"x": -1}}, "start"), ("GenerateBoard", {"preset": "expert", "method": 99}, "method"),
            ("GenerateBoard", {"preset": "expert", "method": "METHOD_DEFERRED"}, "method"), ("GenerateBoard", {"preset": "expert", "index": -1}, "index"),
            ("DealClassicBoard", {"preset": "expert"}, "click"), ("DealClassicBoard", {"date": "today", "seed": "s", "click": {}}, "date"),
            ("GetDailyBoard", {"date": "2026-02-30"}, "date"), ("GetDailyBoard", {"timeZone": "/etc/localtime"}, "time_zone"),
            ("ListDailyBoards", {"pageToken": "x"}, "page_token"), ("ListDailyBoards", {"density": "x"}, "density"),
            ("VerifyBoard", {}, "rows or a code"), ("GetOdds", {"position": {"rows": ["??", "11"]}}, "mine_count"),
            ("GetOdds", {"position": {"rows": ["???", "13?"], "mineCount": 1}}, "total"), ("ReplayGame", {"board": BOARD, "moves": [{}]}, "moves[0]"),
            ("GeneratePack", {}, "sections"), ("GeneratePack", {"sections": [{"spec": {"preset": "expert"}, "count": 5}], "startIndex": 2}, "seed"),
        ]:
            with self.subTest(f"{name} {request}"):
                self.assert_fails(Code.INVALID_ARGUMENT, field, self.server.call, name, request)
        self.assert_fails(Code.INVALID_ARGUMENT, "well-formed", self.server.channel.unary_unary("/noguess.v1.SolverService/GetHint"), b"\xff")

    def test_each_limit_just_under_and_just_over(self):
        def pack(count):
            return [next(self.server.call("GeneratePack", {"sections": [{"spec": {"preset": "beginner"}, "count": count}], "endIndex": 1}))]

        def padded(size):
            # Field 15 is not one of the request's, and is skipped.
            return self.server.channel.unary_unary("/noguess.v1.BoardService/GetSchedule")(b"\x7a" + bytes((size - 5 >> s & 127) | (s < 21) << 7 for s in (0, 7, 14, 21)) + bytes(size - 5))

        for call, most, code in [
            (lambda n: self.server.call("GenerateBoard", {"width": n, "height": 3, "mineCount": 0}), 255, Code.INVALID_ARGUMENT),
            (lambda n: self.server.call("GenerateBoard", {"width": 9, "height": 9, "mineCount": n}), 72, Code.INVALID_ARGUMENT),
            (lambda n: self.server.call("GenerateBoard", {"preset": "beginner", "seed": "x" * n}), 256, Code.INVALID_ARGUMENT),
            (lambda n: self.server.call("VerifyBoard", {"board": {"rows": ["..."] * n}}), 255, Code.INVALID_ARGUMENT),
            (pack, 1_000_000, Code.INVALID_ARGUMENT), (padded, 4 << 20, Code.RESOURCE_EXHAUSTED),
        ]:
            self.assertTrue(call(most))
            self.assert_fails(code, str(most), call, most + 1)

    def test_a_full_queue_refuses_at_once_and_a_cancel_frees_it(self):
        cancelled = self.server.metric("requests_total", "CANCELLED", "GenerateBoard")
        calls = [self.server.call("GenerateBoard", ENDLESS, future=True) for _ in range(3)]
        refused = wait_until(lambda: [call for call in calls if call.done()])
        self.assertEqual([call.code() for call in refused], [Code.RESOURCE_EXHAUSTED])
        self.assertEqual(self.server.call("GetDailyBoard", {"date": "2021-01-01"})["date"], "2021-01-01")
        for call in calls:
            call.cancel()
        wait_until(lambda: self.server.metric("requests_total", "CANCELLED", "GenerateBoard") == cancelled + 2)

    def test_a_pack_resumes_follows_its_reader_and_stops_on_cancel(self):
        request = {"sections": [{"spec": {"width": 120, "height": 120, "mineCount": 5}, "count": 1_000_000}], "seed": "s"}
        before = self.server.metric("candidates_count")
        stream = self.server.call("GeneratePack", request)
        first = [item["board"] for item in itertools.islice(stream, 8)]
        self.assertEqual([item["board"] for item in self.server.call("GeneratePack", {**request, "startIndex": 5, "endIndex": 8})], first[5:])
        counts = [0]
        wait_until(lambda: time.sleep(0.3) or counts.append(self.server.metric("candidates_count")) or counts[-1] == counts[-2])
        self.assertLess(counts[-1] - before, 10_000)
        stream.cancel()
        wait_until(lambda: self.server.metric("requests_total", "CANCELLED", "GeneratePack") == 1)

    def test_a_second_server_cannot_share_a_port(self):
        self.assert_refused("already in use", "serve --http none --archive none --grpc", self.server.grpc, expect=1)
        self.assert_refused("already in use", "serve --grpc 127.0.0.1:0 --archive none --http", self.server.http, expect=1)


class Operations(Case):
    def test_an_idle_server_sleeps(self):
        with Server() as server:
            def cpu_ticks():
                return sum(map(int, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))

            before = cpu_ticks()
            time.sleep(2)
            self.assertLess(cpu_ticks() - before, 30)

    def test_limits_can_be_lowered(self):
        with Server("--max-side 20 --max-work-time 100ms") as server:
            self.assert_fails(Code.INVALID_ARGUMENT, "2 to 20", server.call, "GenerateBoard", {"preset": "expert"})
            self.assert_fails(Code.DEADLINE_EXCEEDED, "lower end of three_bv", server.call, "GenerateBoard", {"preset": "intermediate", "threeBv": {"min": 200}, "method": "METHOD_REJECT"})
            self.assertEqual(server.call("GetSchedule")["limits"]["maxSide"], 20)

    def test_a_call_that_crosses_the_goodbye_is_answered(self):
        with Server("--archive none") as server, wire.Http2(server.grpc) as client:
            client.receive()
            server.process.terminate()
            while client.receive()[0] != wire.GOAWAY:
                pass
            stream, kinds = client.begin("BoardService/GetSchedule"), set()
            client.upload(stream, b"")
            while stream not in client.ended:
                kinds.add(client.receive()[0])
            self.assertIn(wire.DATA, kinds)

    def test_a_rolling_restart_fails_no_call(self):
        ports = [free_port(), free_port()]

        def start(port):
            return Server("--archive none --drain-delay 1s", env={"NOGUESS_GRPC": f"127.0.0.1:{port}"})

        servers = [start(port) for port in ports]
        config = '{"loadBalancingConfig": [{"round_robin": {}}], "healthCheckConfig": {"serviceName": ""}}'
        options = [("grpc.service_config", config), ("grpc.enable_retries", 0), ("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 100)]
        channel = grpc.insecure_channel("ipv4:" + ",".join(f"127.0.0.1:{port}" for port in ports), options)
        done, failures, codes = threading.Event(), [], set()

        def load(name, request):
            while not done.is_set():
                try:
                    codes.add((name, grpc_call(channel, name, request)["board"]["code"]))
                except grpc.RpcError as error:
                    failures.append(error)

        threads = [threading.Thread(target=load, args=call) for call in [("GetDailyBoard", {"date": "2026-01-01"}), ("GenerateBoard", {"width": 30, "height": 16, "mineCount": 99, "seed": "s"})] * 2]
        for thread in threads:
            thread.start()
        try:
            for i, port in enumerate(ports):
                wait_until(lambda: all(server.metric("requests_total") > 10 for server in servers))
                servers[i].process.terminate()
                wait_until(lambda: servers[i].fetch("/readyz").status == 503)
                servers[i].stop()
                servers[i] = start(port)
        finally:
            done.set()
            for thread in threads:
                thread.join()
        channel.close()
        for server in servers:
            server.stop()
        self.assertEqual((failures, len(codes)), ([], 2))

    def test_a_call_under_way_outlives_sigterm_and_the_connections_age(self):
        with Server("--max-work-time 2s --max-connection-age 300ms --workers 1") as server:
            calls = [server.call("GenerateBoard", request, future=True) for request in (ENDLESS, ENDLESS)]
            wait_until(lambda: server.metric("queue_depth") == 1)
            server.process.terminate()
            self.assertEqual([call.code() for call in calls], [Code.DEADLINE_EXCEEDED] * 2)
