"""The C interface from Python, held to the service's answers."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from harness import BUILD, ENDLESS, ROOT, Case, run
from noguess import Game
from noguess._library import LIBRARY, PATH, reply_of
from studio import OPENAPI
from test_recovery import small_server

# A game in C gives its own outlines and neighbours.
ONLY_SERVED = ("/v1/packs:generate", "/v1/boards:map")
ROUTES = {
    "drill" if "drills" in path else path.split(":")[1]: path
    for path in OPENAPI["paths"]
    if ":" in path and path not in ONLY_SERVED
}
REQUESTS = [
    json.loads(line) for line in (ROOT / "tests/embed/requests.jsonl").read_text().splitlines()
]


def call(name, request, timeout_ms=0):
    """`name` is as in JavaScript. An error comes back as its JSON."""
    function = re.sub("[A-Z]", lambda big: "_" + big[0].lower(), name)
    data = json.dumps(request).encode() if isinstance(request, dict) else request
    code, text = reply_of(function, data, timeout_ms)
    reply = json.loads(text)
    assert code == reply.get("code", 0), (code, reply)
    return reply


class BesideTheService(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = small_server()
        cls.addClassCleanup(cls.server.stop)

    def both(self, name, request):
        reply = call(name, request)
        self.assertEqual(reply, self.server.fetch(ROUTES[name], request).json, request)
        return reply

    def test_good_and_bad_requests_get_the_same_answers(self):
        self.assertEqual({name for name, _ in REQUESTS}, ROUTES.keys())
        for name, request in REQUESTS:
            self.both(name, request)

    def test_those_requests_have_every_field_of_an_order(self):
        sound = [
            request
            for name, request in REQUESTS
            if name == "generate" and "code" not in call(name, request)
        ]
        fields = OPENAPI["components"]["schemas"]["GenerateBoardRequest"]["properties"]
        self.assertEqual(fields.keys() - {key for request in sound for key in request}, set())

    def test_proofs_have_the_same_steps_of_every_kind(self):
        seen = set()
        for index in range(40):
            board = call("generate", {"preset": "evil", "seed": "s", "index": index})["board"]
            self.both("verify", {"board": board})
            for step in self.both("solve", {"board": board})["steps"]:
                seen |= {step["pattern"], step["shape"]}
        lesson = call(
            "generate", {"width": 6, "height": 6, "mineCount": 7, "pattern": "1-2-2-1", "seed": "s"}
        )
        seen |= {
            step["pattern"] for step in self.both("solve", {"board": lesson["board"]})["steps"]
        }
        kinds = {
            name
            for kind in ("Pattern", "Shape")
            for name in OPENAPI["components"]["schemas"][kind]["enum"]
        }
        self.assertEqual(kinds - seen, {"PATTERN_UNSPECIFIED"})

    def test_classic_games_have_the_same_hints_odds_and_replays(self):
        for index in range(12):
            order = {
                "width": 9,
                "height": 9,
                "mineCount": 18,
                "click": {},
                "seed": "s",
                "index": index,
            }
            board = self.both("dealClassic", order)["board"]
            game, moves, cells = Game(board), [], [board["start"]]
            while game.outcome == "OUTCOME_UNFINISHED":
                if not cells:
                    asked = {"position": game.position().to_dict()}
                    odds = self.both("odds", asked)
                    cells = self.both("hint", asked)["safe"] or [odds["guess"]["cell"]]
                moves.append({"action": "ACTION_OPEN", "cell": cells.pop()})
                game.play(moves[-1])
            replay = self.both("replay", {"board": board, "moves": moves})
            self.assertEqual(replay["outcome"], game.outcome)


class Library(Case):
    def test_it_exports_what_the_header_declares_and_nothing_else(self):
        symbols = subprocess.check_output(["nm", "-D", "--defined-only", "-j", PATH], text=True)
        declared = re.findall(
            r"(?m)^NOGUESS_API .* (noguess_\w+)\(", (ROOT / "api/c/noguess.h").read_text()
        )
        self.assertEqual(symbols.split(), sorted(declared))
        self.assertIn(LIBRARY.noguess_version().decode(), run("--version").stdout)

    def test_what_is_no_request_is_refused_by_name(self):
        for request, cause in [
            (None, "request: it is null"),
            (b"", "not valid JSON"),
            (b"[]", "expected an object"),
            (b"[" * 100_000, "expected an object"),
            ({"presett": "expert"}, 'unknown key "presett"'),
            ({"width": "9x9", "mineCount": 1}, "width"),
            ({"preset": "expert", "difficulty": 5}, "min, max"),
            ({"preset": "expert", "start": {"x": 0.5}}, "whole number"),
        ]:
            self.assertEqual(call("generate", request)["code"], 3)
            self.assertIn(cause, call("generate", request)["message"])
        self.assertIn("negative", call("generate", {}, -1)["message"])
        self.assertIn("only a server", call("dealClassic", {"date": "today"})["message"])

    def test_long_work_ends_at_its_time_limit_with_advice(self):
        error = call("generate", ENDLESS, 20)
        self.assertEqual(error["code"], 4)
        self.assertIn("lower end of three_bv", error["message"])

    def test_a_random_seed_is_reported_and_gives_the_board_again(self):
        first, second = (call("generate", {"preset": "expert"}) for _ in range(2))
        self.assertNotEqual(first["seed"], second["seed"])
        again = {
            "preset": "expert",
            "seed": first["seed"],
            "generatorVersion": first["board"]["generatorVersion"],
        }
        self.assertEqual(call("generate", again), first)

    def test_share_codes_of_the_first_release_go_there_and_back(self):
        for code in (ROOT / "tests/compat/v1/codes.txt").read_text().split():
            board = json.loads(reply_of("read_share_code", f" {code}\n".encode())[1])
            self.assertEqual((board.pop("code"), board["kind"]), (code, "KIND_UNSPECIFIED"))
            self.assertEqual(reply_of("write_share_code", json.dumps(board).encode()), (0, code))

    def test_threads_get_the_boards_that_one_would(self):
        orders = [
            {"preset": ["expert", "evil"][i // 3 % 2], "seed": "s", "index": i} for i in range(400)
        ]
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(call, ["generate"] * 400, orders))
        self.assertEqual(together, [call("generate", order) for order in orders])

    def test_lack_of_memory_is_an_error_and_the_next_call_works(self):
        script = """if True:
            import resource, noguess
            request = b'{"board": {"rows": [' + b'0,' * 20_000_000 + b'0]}}'
            resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
            print(noguess._library.reply_of("replay", request, 0)[0])
            print(noguess.generate(preset="expert").board.mine_count)"""
        output = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=BUILD / "python")
        self.assertEqual(output.split(), [b"8", b"99"])
