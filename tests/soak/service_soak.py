"""service_soak.py SECONDS: good, bad, cancelled and oversized calls at once, under a cap on memory."""

import collections
import itertools
import random
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import ENDLESS, POSITION, Code, Server, run_json
from test_grpc import Calls

DATA_CAP = 2 << 30
EXPECTED = run_json("generate --preset expert --seed soak --count 500")
TANGLED = {"rows": ["?" * 101, "?3" * 50 + "?"] * 50 + ["?" * 101], "mineCount": 3500}
dailies = {}


def code_of(call):
    try:
        call()
    except grpc.RpcError as error:
        return error.code()
    return Code.OK


def board(server, dice):
    index = dice.randrange(500)
    return server.call("GenerateBoard", {"preset": "expert", "seed": "soak", "index": index})["board"] == EXPECTED[index]


def proof(server, dice):
    expected = dice.choice(EXPECTED)
    return server.fetch("/v1/boards:solve", {"board": {"code": expected["code"]}}).json["level"] == expected["level"]


def odds(server, _):
    return server.call("GetOdds", {"position": POSITION})["mineChances"][:5] == [0, 1, 0, 1, 0]


def daily(server, dice):
    route = f"/v1/daily/{dice.randrange(2020, 2026)}-{dice.randrange(1, 13):02}-{dice.randrange(1, 29):02}/{dice.choice(['easy', 'medium', 'hard'])}"
    response = server.fetch(route)
    return response.status == 200 and dailies.setdefault(route, response.text) == response.text


def bad(server, dice):
    return code_of(lambda: server.call("GenerateBoard", {"width": dice.randrange(256, 2**31), "height": 9, "mineCount": 1})) == Code.INVALID_ARGUMENT


def garbage(server, dice):
    return server.fetch("/v1/positions:odds", dice.randbytes(200)).status == 400


def oversized(server, _):
    return code_of(lambda: server.call("GenerateBoard", {"seed": "x" * (5 << 20)})) == Code.RESOURCE_EXHAUSTED and server.fetch("/v1/boards:verify", " " * (5 << 20)).status == 413


def out_of_time(server, dice):
    name, request = dice.choice([("GenerateBoard", ENDLESS), ("GetOdds", {"position": TANGLED})])
    return code_of(lambda: server.call(name, request, timeout=dice.uniform(0.005, 0.1))) == Code.DEADLINE_EXCEEDED


def cancelled_pack(server, _):
    stream = server.call("GeneratePack", {"sections": [{"spec": {"preset": "expert"}, "count": 1_000_000}], "seed": "soak"})
    first = [item["board"] for item in itertools.islice(stream, 20)]
    stream.cancel()
    return first == EXPECTED[:20]


def main(seconds):
    kinds = [board, proof, odds, daily, bad, garbage] * 5 + [oversized, out_of_time, cancelled_pack]
    with Server() as server, ThreadPoolExecutor(6) as pool:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (DATA_CAP, DATA_CAP))
        end = time.monotonic() + seconds

        def work(seed):
            dice, counts = random.Random(seed), collections.Counter()
            while time.monotonic() < end:
                kind = dice.choice(kinds)
                assert kind(server, dice), f"a wrong reply to {kind.__name__}"
                counts[kind.__name__] += 1
            return counts

        results = pool.map(work, range(6))
        # The least of each tenth, since a call in flight holds memory for a moment.
        memory = [round(min(time.sleep(seconds / 200) or server.megabytes() for _ in range(20))) for _ in range(10)]
        counts = sum(results, collections.Counter())
        print(f"{counts.total()} calls, none wrong: {dict(counts)}\nMB in each tenth: {memory}, peak {server.megabytes('VmHWM'):.0f}")
        assert min(memory[-2:]) <= 1.15 * max(memory[2:5]), "memory grows"

        Calls.server = server
        Calls().test_each_limit_just_under_and_just_over()
        for name, request in [("GenerateBoard", ENDLESS), ("GetOdds", {"position": TANGLED})]:
            assert code_of(lambda: server.call(name, request, timeout=12)) == Code.DEADLINE_EXCEEDED
        print(f"Each limit holds just under and just over; peak {server.megabytes('VmHWM'):.0f} MB")


if __name__ == "__main__":
    main(float(sys.argv[1]))
