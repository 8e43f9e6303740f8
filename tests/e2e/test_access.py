"""Named callers: their scopes, rates and queues, and what the log says of them."""

import re
import subprocess

import grpc
import wire
from harness import BOARD, ENDLESS, POSITION, ROOT, Case, Code, run, scratch, wait_until, write
from studio import CALLERS, EASY, bearer, by, reason_of, studio
from test_callers import HUGE_ORDER, NEVER_FILLED
from test_recovery import schedule_of, small_server

SCOPES = {
    "generate": ["GenerateBoard", "DealClassicBoard", "MendBoard", "GenerateDrill"],
    "packs": ["GeneratePack"],
    "solve": ["VerifyBoard", "SolveBoard", "GetHint", "GetOdds", "Deduce", "ReplayGame"],
    "preview": ["PreviewDailyBoard", "ListPins"],
    "edit": ["PinDailyBoard", "UnpinDailyBoard"],
}
HINT = {"position": POSITION}
TRACEPARENT = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"


def code_of(server, name, **options):
    try:
        list(server.call(name, **options))
    except grpc.RpcError as error:
        return error.code()
    return Code.OK


class Scopes(Case):
    def assert_allowed(self, server, scopes, refusal, **options):
        for scope, names in SCOPES.items():
            for name in names:
                code = code_of(server, name, **options)
                expected = [Code.OK, Code.INVALID_ARGUMENT] if scope in scopes else [refusal]
                self.assertIn(code, expected, name)
        self.assertEqual(code_of(server, "GetDailyBoard", **options), Code.OK)

    def test_each_scope_opens_its_own_calls_and_no_others(self):
        callers = [{"name": scope, "token": f"{scope}-key", "scopes": [scope]} for scope in SCOPES]
        tokens = ["--token-file", write(scratch() / "tokens", "old-key")]
        with studio(
            tokens, access={"callers": callers, "anonymous": {"scopes": ["solve"]}}
        ) as server:
            for scope in SCOPES:
                self.assert_allowed(server, [scope], Code.PERMISSION_DENIED, **by(scope))
                self.assertEqual(server.call("GetSchedule", **by(scope))["scopes"], [scope])
            self.assert_allowed(server, list(SCOPES)[:3], Code.PERMISSION_DENIED, **by("old"))
            self.assert_allowed(server, ["solve"], Code.UNAUTHENTICATED)
            self.assert_allowed(server, [], Code.UNAUTHENTICATED, **by("stranger"))
            self.assertEqual(
                server.metric("requests_total", 'caller="edit"', "PERMISSION_DENIED"), 13
            )
            self.assertEqual(server.metric("duration_seconds_count", 'caller="token"'), 16)

    def test_without_an_access_file_nobody_is_an_editor(self):
        with small_server() as server:
            for options in ({}, by("editor")):
                self.assert_allowed(server, list(SCOPES)[:3], Code.PERMISSION_DENIED, **options)

    def test_the_periods_to_come_are_for_those_who_may_preview(self):
        schedule = schedule_of(("2020-01-01", EASY), ("2027-01-01", {**EASY, "name": "surprise"}))
        with studio(schedule=schedule) as server:
            for options, periods in [
                ({}, 1),
                (by("app"), 1),
                (by("stranger"), 1),
                (by("editor"), 2),
            ]:
                self.assertEqual(len(server.call("GetSchedule", **options)["periods"]), periods)
            self.assertEqual(server.fetch("/v1/daily?density=surprise").status, 400)
            server.set_time("2026-12-31T10:00:00Z")
            self.assertEqual(len(server.call("GetSchedule")["periods"]), 2)

    def test_a_bad_file_is_refused_by_its_line_and_shows_no_token(self):
        editor = CALLERS[0]
        for content, cause in [
            ('{"callers": [\n{"name": "a", "token": "editor-key\n', ":3: not valid JSON"),
            (
                {"callers": [{**editor, "scopes": ["admin"]}]},
                "generate, packs, solve, preview or edit",
            ),
            ({"callers": [{**editor, "scope": []}]}, 'unknown key "scope"'),
            ({"callers": [editor, {**editor, "name": "twin"}]}, "twin stands twice"),
            ({"callers": [editor, {**editor, "token": "x"}]}, "editor stands twice"),
            ({"callers": [{**editor, "token": "editor-key too"}]}, "without spaces"),
            ({"callers": [{**editor, "token": ""}]}, "without spaces"),
            ({"callers": [{**editor, "name": "anonymous"}]}, "is kept for"),
            ({"callers": [{**editor, "name": 'a"b'}]}, "letters"),
            ({"callers": [{**editor, "callsPerSecond": 0}]}, "no limit"),
            ({"callers": [{**editor, "callsPerSecond": "nan"}]}, "no limit"),
            ({"anonymous": ["solve"]}, "expected an object"),
            ("", "not valid JSON"),
        ]:
            error = run(
                "serve --check --access", write(scratch() / "access", content), expect=2
            ).stderr
            self.assertIn(cause, error)
            self.assertNotIn("-key", error)


class Shares(Case):
    def test_a_caller_over_its_rate_is_told_how_long_to_wait(self):
        slow = {**CALLERS[1], "callsPerSecond": 0.001, "burst": 2}
        with studio(access={"callers": [slow, CALLERS[2]]}) as server:
            responses = [
                server.fetch("/v1/positions:hint", HINT, headers=bearer("app")) for _ in range(3)
            ]
            self.assertEqual([response.status for response in responses], [200, 200, 429])
            self.assertEqual(reason_of(responses[2]), ("RATE_LIMITED", None))
            self.assertAlmostEqual(int(responses[2].headers["Retry-After"]), 900, delta=100)
            self.assertAlmostEqual(
                float(responses[2].json["details"][1]["retryDelay"][:-1]), 900, delta=100
            )
            with self.assertRaises(grpc.RpcError) as caught:
                server.call("GetHint", HINT, **by("app"))
            trailers = dict(caught.exception.trailing_metadata())
            self.assertAlmostEqual(int(trailers["grpc-retry-pushback-ms"]), 9e5, delta=1e5)
            self.assertIn(b"google.rpc.RetryInfo", trailers["grpc-status-details-bin"])
            self.assertTrue(server.call("GetHint", HINT, **by("pipeline")))
            self.assertTrue(server.call("ListDailyBoards", **by("app")))
            self.assertEqual(server.metric("rate_limited_total", 'caller="app"'), 2)
            write(server.access, {"callers": [slow]})
            wait_until(lambda: server.events("reloaded"))
            self.assert_fails(
                Code.RESOURCE_EXHAUSTED, "try again in", server.call, "GetHint", **by("app")
            )

    def test_slow_calls_neither_refuse_nor_hold_up_another_caller(self):
        with studio("--workers 2 --queue-size 2") as server:
            slow = [
                server.call("GenerateBoard", ENDLESS, future=True, **by("pipeline"))
                for _ in range(4)
            ]
            wait_until(lambda: server.metric("queue_depth") == 2)
            self.assert_fails(
                Code.RESOURCE_EXHAUSTED, "queue", server.call, "GetHint", HINT, **by("pipeline")
            )
            for _ in range(5):
                self.assertTrue(server.call("GetHint", HINT, **by("app"))["safe"])
            self.assertEqual([call.cancel() for call in slow], [True] * 4)

    def test_open_packs_leave_another_caller_its_own_places(self):
        second = {"name": "second", "token": "second-key", "scopes": ["packs"]}
        pack = {"sections": [{"spec": {"preset": "beginner"}, "count": 3}]}
        with studio("--workers 1 --queue-size 1", access={"callers": [*CALLERS, second]}) as server:
            open_packs = [
                server.call("GeneratePack", NEVER_FILLED, **by("pipeline")) for _ in range(2)
            ]
            wait_until(lambda: server.metric("queue_depth") > 0)
            self.assertEqual(
                server.fetch("/v1/packs:generate", pack, headers=bearer("pipeline")).status, 429
            )
            self.assertEqual(len(list(server.call("GeneratePack", pack, **by("second")))), 3)
            self.assertEqual([call.cancel() for call in open_packs], [True] * 2)

    def test_replies_that_are_not_read_leave_room_for_another_caller(self):
        huge = {"board": {"code": run(HUGE_ORDER).stdout.strip()}}
        with studio("--workers 2") as server:
            unread = []
            while server.metric("requests_total", "RESOURCE_EXHAUSTED") == 0:
                unread.append(wire.connect(server.http))
                self.addCleanup(unread[-1].close)
                unread[-1].sendall(wire.post("/v1/boards:solve", huge, "pipeline-key"))
                wait_until(lambda: server.metric("requests_total", "SolveBoard") == len(unread))
            self.assertEqual(
                server.fetch("/v1/boards:solve", huge, headers=bearer("app")).status, 200
            )


class Log(Case):
    def test_each_call_has_a_line_with_the_id_that_it_was_given_or_got(self):
        with studio("--access-log") as server:
            given = {"x-request-id": 'mine"1', "traceparent": TRACEPARENT}
            echoed = server.fetch(
                "/v1/boards:verify", {"board": BOARD}, headers={**bearer("app"), **given}
            )
            self.assertEqual(echoed.headers["X-Request-Id"], 'mine"1')
            call = server.call("GetHint", future=True, metadata=list(given.items()))
            self.assertEqual(dict(call.trailing_metadata())["x-request-id"], 'mine"1')
            unfit = {"X-Request-Id": "x" * 129, "traceparent": TRACEPARENT.replace("4bf9", "4BF9")}
            made = [
                server.fetch("/v1/daily/today/easy", headers=unfit).headers["X-Request-Id"],
                server.fetch("/v1/boards:verify", " " * (5 << 20)).headers["X-Request-Id"],
            ]
            self.assertRegex(" ".join(set(made)), "^[0-9a-f]{32} [0-9a-f]{32}$")
            lines = wait_until(lambda: server.events("request")[3:] and server.events("request"))
            keys = ("caller", "rpc", "transport", "code", "request_id", "traceparent")
            self.assertEqual(
                [tuple(map(line.get, keys)) for line in lines],
                [
                    ("app", "VerifyBoard", "http", "OK", 'mine"1', TRACEPARENT),
                    ("anonymous", "GetHint", "grpc", "UNAUTHENTICATED", 'mine"1', TRACEPARENT),
                    ("anonymous", "GetDailyBoard", "http", "OK", made[0], None),
                    ("anonymous", "VerifyBoard", "http", "RESOURCE_EXHAUSTED", made[1], None),
                ],
            )
            self.assertTrue(all(0 <= line["seconds"] < 60 for line in lines))
            self.assertNotIn("-key", server.log.read_text())

    def test_there_is_no_line_unless_asked_and_the_build_is_a_metric(self):
        head = subprocess.run(
            ["git", "-C", ROOT, "rev-parse", "HEAD"], capture_output=True, text=True
        )
        with small_server() as server:
            call = server.call("GetDailyBoard", future=True)
            self.assertIn("x-request-id", dict(call.initial_metadata()))
            [labels] = re.findall(r"noguess_build_info{(.*)} 1", server.fetch("/metrics").text)
        self.assertNotIn('"request"', server.log.read_text())
        commit, version = head.stdout.strip() or "unknown", run("--version").stdout.split()[1]
        self.assertEqual(labels, f'commit="{commit}",version="{version}"')
