import json
import resource
from concurrent.futures import ThreadPoolExecutor

from harness import BOARD, ENDLESS, POSITION, ROOT, Case, Server, methods, scratch, wait_until, write

PACK = {"sections": [{"spec": {"preset": "expert"}, "count": 700, "title": "<t>"}], "seed": "s"}
REQUESTS = {
    "GetDailyBoard": {"date": "2026-03-14", "density": "hard"}, "ListDailyBoards": {}, "GetSchedule": {},
    "DealClassicBoard": {"preset": "expert", "click": {}, "seed": "s"}, "GenerateBoard": {"preset": "expert", "seed": "s"}, "GeneratePack": PACK,
    "GetMap": {"board": {"rows": ["*..", "..S"], "grid": "GRID_HEX"}},
    "VerifyBoard": {"board": BOARD}, "SolveBoard": {"board": BOARD}, "GetHint": {"position": POSITION}, "GetOdds": {"position": POSITION},
    "ReplayGame": {"board": BOARD, "moves": [{"action": "ACTION_OPEN", "cell": {}}]},
    "MendBoard": {"board": BOARD, "count": 2}, "Deduce": {"position": POSITION}, "GenerateDrill": {"preset": "beginner", "step": "1-2", "seed": "s"},
}


def post_bytes(path, body):
    text = json.dumps(body)
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()


def read_to_end(connection):
    with connection:
        return b"".join(iter(lambda: connection.recv(65536), b""))


class Gateway(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = Server("--cors-origin https://game.example/", now="2026-03-14T09:00:00Z")
        cls.addClassCleanup(cls.server.stop)

    def test_openapi_has_every_rpc_and_each_route_answers_as_grpc_does(self):
        document = self.server.fetch("/openapi.json").json
        self.assertEqual(document, json.loads((ROOT / "api/web/openapi.json").read_text()))
        routes = {operation["operationId"]: (verb, path) for path, verbs in document["paths"].items() for verb, operation in verbs.items()}
        del routes["GetMessages"]
        self.assertEqual(routes.keys(), methods().keys())
        self.assertEqual(routes.keys() - REQUESTS.keys(), {"PreviewDailyBoard", "PinDailyBoard", "UnpinDailyBoard", "ListPins"})  # in test_editors.py
        for name, (verb, path) in ((name, routes[name]) for name in REQUESTS):
            response = self.server.fetch(path.format(**REQUESTS[name]), REQUESTS[name] if verb == "post" else None)
            reply = self.server.call(name, REQUESTS[name])
            self.assertEqual([json.loads(line) for line in response.text.splitlines()], list(reply) if name == "GeneratePack" else [reply], name)

    def test_errors_are_statuses_with_the_usual_codes(self):
        for path, body, status, code, cause in [
            ("/v1/daily/2026-02-30/easy", None, 400, 3, "2026-02-30"), ("/v1/daily/2026-03-15/easy", None, 400, 11, "not begun"),
            ("/v1/daily/today/%ff%0d%0aX", None, 400, 3, "\\xff\\r\\n"), ("/v1/daily?pageSize=x", None, 400, 3, "page_size"),
            ("/v1/daily/today/easy?timezone=UTC", None, 400, 3, "timeZone"), ("/v1/nothing", None, 404, 5, "no route"), ("/../run", None, 404, 5, "nothing at"),
            ("/v1/boards:generate", None, 405, 12, "POST"), ("/v1/boards:generate", "{", 400, 3, "JSON"), ("/v1/boards:generate", {"presett": 1}, 400, 3, "presett"),
            ("/v1/boards:generate", "[" * 33, 400, 3, "expected an object"),
            ("/v1/boards:generate", " " * (4 << 20) + "{}", 413, 8, "4194304"), ("/v1/boards:generate", " " * ((4 << 20) - 2) + "{}", 400, 3, "size"),
            ("/v1/packs:generate", {"sections": [{"spec": {"width": 2, "height": 9, "mineCount": 1}, "count": 1}]}, 400, 9, "no guess-free layout"),
            ("/" + "x" * 17000, None, 431, 3, "16 KiB"),
        ]:
            response = self.server.fetch(path, body)
            self.assertEqual((response.status, response.json["code"], response.headers["Cache-Control"]), (status, code, "no-store"), path[:50])
            self.assertIn(cause, response.json["message"])

    def test_a_dated_daily_is_cached_for_ever_and_today_until_midnight(self):
        dated = self.server.fetch("/v1/daily/2020-05-05/easy")
        self.assertIn("immutable", dated.headers["Cache-Control"])
        again = self.server.fetch("/v1/daily/2020-05-05/easy", headers={"If-None-Match": "W/" + dated.headers["ETag"]})
        self.assertEqual((again.status, again.text), (304, ""))
        head = self.server.fetch("/v1/daily/2020-05-05/easy", method="HEAD")
        self.assertEqual((head.text, int(head.headers["Content-Length"])), ("", len(dated.text)))
        today = self.server.fetch("/v1/daily/today/easy?timeZone=Etc/GMT+5")
        self.assertIn("max-age=72000,", today.headers["Cache-Control"])
        self.assertEqual(today.json["nextBoardTime"], "2026-03-15T05:00:00Z")

    def test_only_the_listed_origins_are_allowed(self):
        for origin, allowed in [("https://game.example", "https://game.example"), ("https://other.example", None)]:
            for method in ("OPTIONS", "POST"):
                headers = self.server.fetch("/v1/boards:generate", method=method, headers={"Origin": origin}).headers
                self.assertEqual((headers["Access-Control-Allow-Origin"], headers.get_all("Vary")[-1]), (allowed, "Origin"))

    def test_the_page_has_a_strict_policy(self):
        self.assertIn("default-src 'none'", self.server.fetch("/").headers["Content-Security-Policy"])

    def test_pipelined_chunked_and_expectant_requests(self):
        connection = self.server.connect()
        connection.sendall(post_bytes("/v1/boards:verify", {"board": BOARD}) + b"POST /v1/boards:generate HTTP/1.1\r\nExpect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n"
                           + b'a\r\n{"preset":\r\n9\r\n"expert"}\r\n0\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n')
        self.assertEqual([part[:3] for part in read_to_end(connection).split(b"HTTP/1.1 ")[1:]], [b"200", b"100", b"200", b"200"])


class Concurrency(Case):
    def serve(self, *arguments):
        schedule = write(scratch() / "schedule", {"periods": [{"from": "2020-01-01", "densities": [{"name": "easy", "sizes": "9x9", "mines": 10}]}]})
        return Server("--schedule", schedule, *arguments)

    def test_idle_and_slow_connections_hold_nobody_up_and_are_closed(self):
        resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
        with self.serve("--http-timeout 3s") as server:
            connections = [server.connect() for _ in range(2000)]
            for connection in connections[::2]:
                connection.sendall(b"POST /v1/boards:generate HTTP/1.1\r\nContent-Length: 4000000\r\n\r\n{")
            self.assertEqual(server.fetch("/v1/daily/today/easy").status, 200)
            self.assertEqual({read_to_end(connection) for connection in connections}, {b""})

    def test_work_stops_when_the_caller_leaves(self):
        with self.serve("--workers 1") as server:
            for path, body, rpc in [("/v1/boards:generate", ENDLESS, "GenerateBoard"),
                                    ("/v1/packs:generate", {"sections": [{"spec": {"preset": "expert"}, "count": 1_000_000}]}, "GeneratePack")]:
                with server.connect() as connection:
                    connection.sendall(post_bytes(path, body))
                wait_until(lambda: server.metric("requests_total", "CANCELLED", rpc) == 1)

    def test_many_callers_get_their_own_answers(self):
        with self.serve("--workers 3") as server, ThreadPoolExecutor(8) as pool:
            def ask(i):
                pack = server.fetch("/v1/packs:generate", {"sections": [{"spec": {"preset": "beginner"}, "count": 200}], "seed": str(i)})
                one = server.fetch("/v1/boards:generate", {"preset": "beginner", "seed": str(i), "index": 199})
                return json.loads(pack.text.splitlines()[-1]) == one.json, server.fetch(f"/v1/daily/2021-01-0{1 + i % 2}/easy").json["board"]["code"]

            self.assertEqual([same for same, _ in set(pool.map(ask, range(24)))], [True, True])

    def test_sigterm_lets_a_response_finish(self):
        with self.serve("--max-work-time 1s --workers 1 --admin 127.0.0.1:0") as server:
            self.assertEqual(server.fetch("/metrics").status, 404)
            connections = [server.connect(), server.connect()]
            for connection in connections:
                connection.sendall(post_bytes("/v1/boards:generate", ENDLESS))
            wait_until(lambda: server.metric("queue_depth") == 1)
            server.process.terminate()
            for connection in connections:
                self.assertIn(b"HTTP/1.1 504", read_to_end(connection))
