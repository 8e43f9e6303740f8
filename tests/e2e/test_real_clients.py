"""What real clients send by default: compressed requests, newer fields, and tracing headers."""

import base64
import gzip
import json
import re

from harness import BOARD, Code
from test_clients import BOARDS, Served, envelope, fetch_bytes, opened

ORDER = {"preset": "beginner", "seed": "s"}
PACK = {"sections": [{"spec": {"preset": "beginner"}, "count": 3}], "seed": "s"}
GZIPPED = {"Content-Encoding": "gzip"}


def packed(message, spaces=0):
    return gzip.compress(json.dumps(message).encode() + b" " * spaces)


class Requests(Served):
    def test_gzip_is_taken_on_every_door(self):
        board = self.server.call("GenerateBoard", ORDER)
        for spaces in (0, 100_000):
            body = packed(ORDER, spaces)
            plain = fetch_bytes(self.server, "/v1/boards:generate", body, GZIPPED)
            connect = self.post("GenerateBoard", "json", body, Content_Encoding="gzip")
            web = self.post(
                "GenerateBoard", "grpc-web+json", envelope(body, 1), grpc_encoding="gzip"
            )
            for reply in (plain.bytes, connect.bytes, next(opened(web.bytes))[1]):
                self.assertEqual(json.loads(reply), board)
            daily = self.post("GetDailyBoard", "json", packed({}, spaces), Content_Encoding="gzip")
            self.assertEqual(json.loads(daily.bytes), self.server.call("GetDailyBoard"))

    def test_the_limit_holds_after_inflating(self):
        for rpc in ("GenerateBoard", "GetDailyBoard"):
            reply = self.post(rpc, "json", packed({}, 5 << 20), Content_Encoding="gzip")
            self.assertEqual((reply.status, reply.headers["Retry-After"]), (413, None))
            details = json.loads(reply.bytes)["details"]
            self.assertEqual([each["debug"]["reason"] for each in details], ["REQUEST_TOO_LARGE"])
        cut = fetch_bytes(self.server, "/v1/boards:generate", packed(ORDER)[:-4], GZIPPED)
        self.assertEqual(cut.status, 400)

    def test_a_body_in_another_coding_is_never_parsed_as_it_is(self):
        body = json.dumps(ORDER).encode()
        for coding, status in [("br", 415), ("deflate", 415), ("gzip, br", 415), ("Identity", 200)]:
            headers = {"Content-Encoding": coding}
            reply = fetch_bytes(self.server, "/v1/boards:generate", body, headers)
            self.assertEqual(reply.status, status, coding)

    def test_a_stream_is_compressed_both_ways_as_connect_asks(self):
        reply = self.post(
            "GeneratePack",
            "connect+json",
            envelope(packed(PACK), 1),
            Connect_Content_Encoding="gzip",
            Connect_Accept_Encoding="zstd, gzip",
            Accept_Encoding="gzip",
        )
        codings = [reply.headers[name] for name in ("Connect-Content-Encoding", "Content-Encoding")]
        self.assertEqual(codings, ["gzip", None])
        *boards, end = opened(reply.bytes)
        self.assertEqual(([flags for flags, _ in boards], end), ([1, 1, 1], (2, b"{}")))
        expected = list(self.server.call("GeneratePack", PACK))
        self.assertEqual([json.loads(gzip.decompress(each)) for _, each in boards], expected)

    def test_grpc_web_answers_in_text_if_that_is_accepted(self):
        binary = self.post("GetSchedule", "grpc-web", envelope(b""))
        text = self.post(
            "GetSchedule", "grpc-web", envelope(b""), Accept="application/grpc-web-text"
        )
        self.assertIn("grpc-web-text", text.headers["Content-Type"])
        pieces = re.findall(rb"[^=]+=*", text.bytes)
        self.assertEqual(b"".join(map(base64.b64decode, pieces)), binary.bytes)

    def test_only_connect_passes_over_a_field_that_it_does_not_know(self):
        newer = {**ORDER, "later": {"list": [1]}}
        self.assertEqual(self.post("GenerateBoard", "json", newer).status, 200)
        self.assertEqual(self.server.fetch("/v1/boards:generate", newer).status, 400)

    def test_only_json_is_taken_and_no_key_twice(self):
        for body in ("{preset: 'expert',}", '{"preset": "expert", "preset": "beginner"}'):
            self.assertEqual(self.server.fetch("/v1/boards:generate", body).status, 400)
        spelt = '{"width": "9", "height": 9.0, "mine_count": "1e1", "start": null, "seed": "s"}'
        reply = self.server.fetch("/v1/boards:generate", spelt)
        self.assertEqual(reply.json, self.server.call("GenerateBoard", ORDER))

    def test_a_preflight_allows_what_it_asks_for_also_of_a_missing_rpc(self):
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "baggage,sentry-trace",
        }
        for path in ("/v1/boards:generate", f"{BOARDS}/GenerateBoard", f"{BOARDS}/Later", "/v1/x"):
            for origin, allowed in [
                ("https://game.example", True),
                ("https://other.example", False),
            ]:
                reply = self.server.fetch(path, None, "OPTIONS", {**asking, "Origin": origin})
                self.assertEqual(reply.status, 204)
                self.assertIn("baggage,sentry-trace", reply.headers["Access-Control-Allow-Headers"])
                self.assertEqual("Access-Control-Allow-Origin" in reply.headers, allowed)

    def test_a_grpc_request_that_is_too_large_has_no_time_to_retry(self):
        with self.assertRaises(Exception) as caught:
            self.server.call("VerifyBoard", {"board": {**BOARD, "title": "x" * (5 << 20)}})
        self.assertEqual(caught.exception.code(), Code.RESOURCE_EXHAUSTED)
        self.assertNotIn("grpc-retry-pushback-ms", dict(caught.exception.trailing_metadata()))
