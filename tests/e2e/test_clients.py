"""What clients rely on: other protocols, compression, errors, calendars and static copies."""

import base64
import gzip
import http.client
import json
import re
import struct
import zlib

from harness import BOARD, ENDLESS, ROOT, Case, Server, run, scratch, wait_until, write
from studio import NOW, OPENAPI, TOMORROW, bearer, missing_from, reason_of, studio
from test_http import PACK, REQUESTS

BOARDS = "/noguess.v1.BoardService"
GZIP = {"Accept-Encoding": "br, gzip;q=0.5"}


def fetch_bytes(server, path, body=None, headers=None):
    connection = http.client.HTTPConnection(server.http, timeout=120)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.bytes = response.read()
        return response
    finally:
        connection.close()


def envelope(message, flags=0):
    data = message if isinstance(message, bytes) else json.dumps(message).encode()
    return struct.pack(">BI", flags, len(data)) + data


def opened(body):
    while body:
        flags, size = struct.unpack(">BI", body[:5])
        yield flags, body[5 : 5 + size]
        body = body[5 + size :]


class Served(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = Server("--cors-origin https://game.example", now=NOW)
        cls.addClassCleanup(cls.server.stop)

    def post(self, rpc, media, body, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        body = json.dumps(body) if isinstance(body, dict) else body
        return fetch_bytes(
            self.server,
            f"{BOARDS}/{rpc}",
            body,
            {"Content-Type": f"application/{media}", **headers},
        )


class Protocols(Served):
    """The browser's tests drive a real client; these are for what that would never send."""

    def test_connect_is_plain_json_for_curl(self):
        request = REQUESTS["GetDailyBoard"]
        response = self.post("GetDailyBoard", "JSON; charset=utf-8", request)
        self.assertEqual(json.loads(response.bytes), self.server.call("GetDailyBoard", request))
        self.assertEqual(response.headers["Cache-Control"], "no-store")
        self.assertEqual(self.server.metric("requests_total", '"connect"', "GetDailyBoard"), 1)

    def test_what_connect_refuses(self):
        for response, status, code in [
            (self.post("GenerateBoard", "json", {"preset": []}), 400, "invalid_argument"),
            (self.post("GenerateBoard", "proto", b"\xff"), 400, "invalid_argument"),
            (self.post("GenerateBoard", "json", {}, Content_Encoding="br"), 501, "unimplemented"),
            (
                self.post("GenerateBoard", "json", {}, Connect_Timeout_Ms="soon"),
                400,
                "invalid_argument",
            ),
            (
                self.post("GenerateBoard", "json", ENDLESS, Connect_Timeout_Ms="50"),
                504,
                "deadline_exceeded",
            ),
            (self.post("GenerateBoard", "json", " " * (5 << 20)), 413, "resource_exhausted"),
            (self.post("GenerateBoard", "connect+json", {}), 415, 3),
            (self.post("GeneratePack", "json", {}), 415, 3),
            (self.post("GenerateBoard", "grpc", " " * 20000), 415, 3),
            (self.post("Nothing", "json", {}), 404, 5),
        ]:
            self.assertEqual((response.status, json.loads(response.bytes)["code"]), (status, code))

    def test_a_bad_envelope_is_an_error_in_the_trailers(self):
        sound = envelope(b"")
        for body, code in [
            (sound, 0),
            (b"", 12),
            (b"\0\0", 3),
            (sound * 2, 12),
            (b"\0\xff\xff\xff\xff", 3),
            (envelope(b"", 1), 13),
        ]:
            response = self.post("GetSchedule", "grpc-web", body, grpc_timeout="99999999H")
            flags, trailers = list(opened(response.bytes))[-1]
            self.assertEqual((response.status, flags), (200, 0x80))
            self.assertTrue(trailers.startswith(b"grpc-status: %d\r\n" % code), trailers)

    def test_grpc_web_as_text(self):
        request = envelope(b"\x0a\x0a2026-03-14")
        pieces = base64.b64encode(request[:4]) + base64.b64encode(request[4:])
        text = self.post("GetDailyBoard", "grpc-web-text", pieces).bytes
        decoded = b"".join(map(base64.b64decode, re.findall(rb"[^=]+=*", text)))
        self.assertEqual(decoded, self.post("GetDailyBoard", "grpc-web+proto", request).bytes)
        self.assertIn(b"grpc-status: 0", decoded)

    def test_a_pack_that_fails_later_ends_with_its_error(self):
        sections = [{"spec": {"preset": "beginner"}, "count": 2}, {"spec": ENDLESS, "count": 1}]
        response = self.post(
            "GeneratePack",
            "connect+json",
            envelope({"sections": sections}),
            Connect_Timeout_Ms="1000",
            Accept_Encoding="gzip",
        )
        frames = list(opened(gzip.decompress(response.bytes)))
        self.assertEqual([flags for flags, _ in frames], [0, 0, 2])
        self.assertEqual(json.loads(frames[2][1])["error"]["code"], "deadline_exceeded")


class Compression(Served):
    def test_it_is_the_same_reply_with_a_tag_of_its_own(self):
        for path in (
            "/v1/daily/today/easy",
            "/v1/daily/2020-02-02/hard",
            "/v1/daily?calendar=true",
            "/main.js",
        ):
            origin = {"Origin": "https://game.example"}
            packed, plain = (
                fetch_bytes(self.server, path, None, {**origin, **asked}) for asked in (GZIP, {})
            )
            self.assertEqual(gzip.decompress(packed.bytes), plain.bytes)
            self.assertLess(len(packed.bytes), len(plain.bytes))
            self.assertEqual(
                [each.headers["Content-Encoding"] for each in (packed, plain)], ["gzip", None]
            )
            for asked, own, other in [(GZIP, packed, plain), ({}, plain, packed)]:
                self.assertEqual(own.headers.get_all("Vary"), ["Accept-Encoding, Origin"])
                for had, status in [(own, 304), (other, 200)]:
                    again = fetch_bytes(
                        self.server, path, None, {**asked, "If-None-Match": had.headers["ETag"]}
                    )
                    self.assertEqual(
                        (again.status, again.headers["ETag"]), (status, own.headers["ETag"])
                    )

    def test_only_when_asked(self):
        for asked, coding in [
            ("GZIP", "gzip"),
            ("*", "gzip"),
            ("gzip; q=0, *", None),
            ("br", None),
            (",;=", None),
        ]:
            response = fetch_bytes(self.server, "/v1/daily", None, {"Accept-Encoding": asked})
            self.assertEqual(response.headers["Content-Encoding"], coding, asked)

    def test_listings_proofs_and_packs_shrink(self):
        code = run("generate --size 100x100 --mines 1500 --seed s --format code").stdout.strip()
        for path, body, times in [
            ("/v1/daily?pageSize=100", None, 5),
            ("/v1/boards:solve", json.dumps({"board": {"code": code}}), 5),
            ("/v1/packs:generate", json.dumps(PACK), 2),
        ]:
            packed, plain = (
                fetch_bytes(self.server, path, body, asked).bytes for asked in (GZIP, {})
            )
            self.assertEqual(zlib.decompress(packed, wbits=31), plain)
            self.assertLess(len(packed) * times, len(plain), path)


class Errors(Served):
    def test_details_name_the_field_and_a_reason(self):
        small = {"width": 9, "height": 9, "mineCount": 10}
        two = [{"spec": small, "count": 1}, {"spec": {**small, "mineCount": 80}, "count": 1}]
        off = {"action": "ACTION_OPEN", "cell": {"x": 9}}
        for path, body, cause in [
            ("daily/2026-03-15/easy", None, ("DATE_NOT_BEGUN", "date")),
            ("daily/2019-01-01/easy", None, ("DATE_BEFORE_SCHEDULE", "date")),
            ("daily/today/hrad", None, ("UNKNOWN_DENSITY", "density")),
            ("daily?timeZone=Mars", None, ("UNKNOWN_TIME_ZONE", "time_zone")),
            ("daily?calendar=perhaps", None, ("INVALID_ARGUMENT", "calendar")),
            ("boards:generate", "{", ("MALFORMED_REQUEST", None)),
            ("boards:generate", {"level": {"min": "X"}}, ("MALFORMED_REQUEST", "level.min")),
            ("boards:generate", {"mineCount": 1.5}, ("MALFORMED_REQUEST", "mine_count")),
            ("boards:generate", {}, ("MISSING_FIELD", "width")),
            ("boards:generate", {**small, "mineCount": 80}, ("TOO_MANY_MINES", "mine_count")),
            ("boards:generate", {**small, "height": 300}, ("SIDE_OUT_OF_RANGE", "height")),
            ("boards:generate", {**small, "seed": "s" * 257}, ("TOO_LONG", "seed")),
            ("boards:generate", {**small, "width": 2, "mineCount": 1}, ("NO_LAYOUT_EXISTS", None)),
            ("boards:dealClassic", {**small, "click": {"x": 9}}, ("CELL_OFF_BOARD", "click")),
            (
                "packs:generate",
                {"sections": two},
                ("TOO_MANY_MINES", "sections[1].spec.mine_count"),
            ),
            (
                "packs:generate",
                {"sections": [two[0], {"spec": small}]},
                ("INVALID_ARGUMENT", "sections[1].count"),
            ),
            (
                "boards:verify",
                {"board": {**BOARD, "start": {"x": 1}}},
                ("START_ON_MINE", "board.start"),
            ),
            (
                "boards:verify",
                {"board": {"rows": ["..", ".!"]}},
                ("INVALID_ARGUMENT", "board.rows[1]"),
            ),
            (
                "positions:hint",
                {"position": {"rows": ["8?", "??"], "mineCount": 1}},
                ("NUMBERS_CONFLICT", "position"),
            ),
            (
                "positions:odds",
                {"position": {"rows": ["1?", "??"], "mineCount": 2}},
                ("TOTAL_CONFLICTS", "position.mine_count"),
            ),
            ("games:replay", {"board": BOARD, "moves": [off]}, ("CELL_OFF_BOARD", "moves[0]")),
        ]:
            response = self.server.fetch(f"/v1/{path}", body)
            self.assertEqual(reason_of(response), cause, response.text)
            violations = [each["fieldViolations"] for each in response.json["details"][1:]]
            described = [[{"field": cause[1], "description": response.json["message"]}]]
            self.assertEqual(violations, described if cause[1] else [])

    def test_the_manual_lists_every_reason(self):
        given = set(
            re.findall(r'Reason::k\w+, "(\w+)"', (ROOT / "solver/status/reason.cc").read_text())
        )
        table = (ROOT / "docs/api.md").read_text().split("| Reason |")[1].split("\n\n")[0]
        self.assertEqual(set(re.findall(r"`([A-Z_]+)`", table)), given)


class OpenApi(Case):
    def test_replies_have_all_that_it_calls_required(self):
        everyone = {
            "name": "all",
            "token": "all-key",
            "scopes": "generate packs solve preview edit".split(),
        }
        guess = {"position": {"rows": ["1?", "??"], "mineCount": 1}}
        requests = {
            **REQUESTS,
            "GetDailyBoard": {"date": "today", "density": "easy"},
            "GetOdds": guess,
            "GetMessages": {"language": "de"},
            "PinDailyBoard": {**TOMORROW, "board": BOARD},
            "ListPins": {},
            "PreviewDailyBoard": TOMORROW,
            "UnpinDailyBoard": TOMORROW,
        }
        routes = {
            each["operationId"]: (path, verb, each)
            for path, verbs in OPENAPI["paths"].items()
            for verb, each in verbs.items()
        }
        self.assertEqual(routes.keys(), requests.keys())
        with studio(access={"callers": [everyone]}) as server:
            for name, request in requests.items():
                path, verb, operation = routes[name]
                body = request if "requestBody" in operation else None
                response = server.fetch(path.format(**request), body, verb.upper(), bearer("all"))
                [content] = operation["responses"]["200"]["content"].values()
                reply = json.JSONDecoder().raw_decode(response.text)[0]
                self.assertEqual(list(missing_from(reply, content["schema"])), [], name)
        self.assertIn(".board.rows", list(missing_from({"board": {}}, {"$ref": "DailyBoard"})))


class Calendar(Served):
    def calendar(self, query):
        return self.server.fetch(f"/v1/daily?calendar=true&{query}")

    def test_a_month_is_one_call_without_mines(self):
        month = "startDate=2026-01-01&endDate=2026-01-31"
        # Under a sanitizer one call cannot make them all, but each gets further.
        wait_until(lambda: self.calendar(month).status != 504, seconds=300)
        response = self.calendar(month)
        self.assertEqual(
            (len(response.json["dailyBoards"]), response.json["nextPageToken"]), (124, "")
        )
        daily = self.server.fetch("/v1/daily/2026-01-31/easy").json
        daily["board"].update(rows=[], code="")
        self.assertEqual(response.json["dailyBoards"][0], daily)
        self.assertEqual(self.calendar("endDate=2026-01-31").text, response.text)

    def test_it_stops_at_today_and_is_cached_until_midnight(self):
        for zone, days, hours in [("UTC", 14, 15), ("Etc/GMT+12", 13, 3)]:
            response = self.calendar(
                f"density=easy&startDate=2026-03-01&endDate=2026-03-31&timeZone={zone}"
            )
            self.assertEqual(len(response.json["dailyBoards"]), days)
            self.assertIn(f"public, max-age={hours * 3600},", response.headers["Cache-Control"])
        for query in ("startDate=2026-04-01&endDate=2026-04-30", "startDate=2026-04-01"):
            self.assertEqual(self.calendar(query).json["dailyBoards"], [])
        self.assertEqual(self.server.fetch("/v1/daily?endDate=2026-03-31").status, 400)
        self.assertEqual(self.server.fetch("/v1/daily").headers["Cache-Control"], "no-store")


class StaticCopy(Served):
    def export(self, site, first, last, *flags, **options):
        storage = ["--data", self.server.data, "--secret-file", self.server.folder / "secret"]
        clock = ["--clock-file", self.server.folder / "clock"]
        return run(
            f"daily --from {first} --to {last} --layout api --out",
            site,
            storage,
            clock,
            *flags,
            **options,
        )

    def test_it_has_the_bytes_of_the_server_at_its_paths(self):
        site = scratch()
        self.assertEqual(self.export(site, "2026-03-01", "2026-03-03").stderr, "")
        self.export(site, "2026-03-04", "2026-03-14")
        boards = list((site / "v1/daily").glob("*/*"))
        self.assertEqual(len(boards), 56)
        for path in boards:
            self.assertEqual(path.read_text(), self.server.fetch(f"/{path.relative_to(site)}").text)
        self.assertEqual(
            (site / "v1/daily/index.json").read_text(), self.server.fetch("/v1/daily?calendar").text
        )
        schedule = json.loads((site / "v1/schedule").read_text())
        self.assertEqual(
            schedule, {**self.server.call("GetSchedule"), "tokenRequired": True, "scopes": []}
        )

    def test_it_gives_no_more_of_the_future_away_than_was_asked(self):
        site = scratch()
        note = self.export(site, "2026-03-15", "2026-03-15", "--schedule graded:2026-03-16").stderr
        self.assertIn("will not hide", note)
        self.assertEqual(len(json.loads((site / "v1/schedule").read_text())["periods"]), 1)
        write(site / "v1/daily/2026-03-15/easy", "cut sh")
        self.assertIn("not a daily", self.export(site, "2026-03-14", "2026-03-14", expect=2).stderr)
