"""Every known way for callers to hurt a server, at once, while the dailies and probes are timed."""

import contextlib
import itertools
import multiprocessing
import os
import random
import re
import sys
import threading
import time
from pathlib import Path

import grpc

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
import wire  # noqa: E402
from harness import ENDLESS, ROOT, Server, run, scratch, write  # noqa: E402
from test_callers import HUGE_ORDER, LONG_PACK_IN_PROTO, MANY_MOVES  # noqa: E402
from test_callers import MANY_MOVES_IN_PROTO, NEVER_FILLED  # noqa: E402

TOKEN = "key"
MOST_SLOWDOWN = 5
# As many as a request can really hold.
SOUND_MOVES = b'{"moves":[' + b'{"action":2,"cell":{}},' * 180_000 + b"{}]}"
SOUND_MOVES_IN_PROTO = b"\x2a\x04\x08\x02\x12\x00" * 690_000


def ask_http(server, request, linger=0):
    with wire.connect(server.http) as connection:
        connection.sendall(request)
        connection.recv(12)
        time.sleep(linger)


def ask_grpc(server, method, message, token):
    with wire.Http2(server.grpc) as client:
        stream = client.begin(method, token)
        client.upload(stream, message)
        client.wait_for_end(stream)


def send_bomb(server, method, encoding):
    wire.send_bomb(server.grpc, method, encoding)


def leave_http_unfinished(server, request):
    with wire.connect(server.http) as connection:
        connection.sendall(request)
        time.sleep(20)


def leave_grpc_unfinished(server, method):
    with wire.Http2(server.grpc) as client:
        client.upload(client.begin(method, TOKEN), MANY_MOVES_IN_PROTO, hold_back=1)
        time.sleep(20)


def leave_at_once(server):
    with wire.connect(server.http) as connection:
        connection.sendall(wire.post("/v1/boards:generate", ENDLESS, TOKEN) + b"x")


def list_old_dailies(server):
    date = f"{random.randrange(2020, 2026)}-{random.randrange(1, 13):02}-28"
    ask_http(
        server,
        f"GET /v1/daily?density=cyborg&pageSize=100&endDate={date} HTTP/1.1\r\n\r\n".encode(),
    )


def besiege(server, huge_board, over):
    """In a process of its own. On one machine the callers must not be what takes the processor."""
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    replay, pack = "SolverService/ReplayGame", "BoardService/GeneratePack"
    solve = wire.post("/v1/boards:solve", {"board": {"code": huge_board}}, TOKEN)
    callers = [
        (2, ask_http, wire.post("/v1/games:replay", MANY_MOVES)),
        (8, ask_http, wire.post("/v1/games:replay", MANY_MOVES, TOKEN)),
        (2, ask_http, wire.post("/v1/games:replay", SOUND_MOVES, TOKEN)),
        (40, ask_grpc, replay, MANY_MOVES_IN_PROTO, None),
        (16, ask_grpc, replay, MANY_MOVES_IN_PROTO, TOKEN),
        (2, ask_grpc, replay, SOUND_MOVES_IN_PROTO, TOKEN),
        (4, send_bomb, "BoardService/GetDailyBoard", "gzip"),
        (4, send_bomb, "/grpc.health.v1.Health/Check", "deflate"),
        (200, leave_http_unfinished, wire.post("/v1/games:replay", MANY_MOVES, TOKEN)[:-1]),
        (25, leave_grpc_unfinished, replay),
        (25, leave_grpc_unfinished, "BoardService/GetDailyBoard"),
        (8, ask_http, solve, 10),
        (8, list_old_dailies),
        (2, leave_at_once),
        (8, ask_grpc, pack, LONG_PACK_IN_PROTO, TOKEN),
        (4, ask_http, wire.post("/v1/packs:generate", NEVER_FILLED, TOKEN)),
    ]

    def repeat(act, *arguments):
        while True:
            with contextlib.suppress(OSError):
                act(server, *arguments)
            time.sleep(random.uniform(0.5, 1.5))

    for count, *caller in callers:
        for _ in range(count):
            threading.Thread(target=repeat, args=caller, daemon=True).start()
    over.wait()
    os._exit(0)


def probes_of(server):
    def over_http(address, request):
        connection = wire.connect(address)

        def probe():
            connection.sendall(request)
            assert connection.recv(65536).startswith(b"HTTP/1.1 200")

        return probe

    def over_grpc(method, request):
        call = server.channel.unary_unary(method)
        return lambda: call(request, timeout=30)

    classic = wire.post("/v1/boards:dealClassic", {"date": "today", "click": {}})
    return {
        "daily, HTTP": over_http(server.http, b"GET /v1/daily/today/medium HTTP/1.1\r\n\r\n"),
        "daily, gRPC": over_grpc("/noguess.v1.BoardService/GetDailyBoard", b""),
        "classic daily": over_http(server.http, classic),
        "/readyz": over_http(server.admin, b"GET /readyz HTTP/1.1\r\n\r\n"),
        "gRPC health": over_grpc("/grpc.health.v1.Health/Check", b""),
    }


def percentiles(server, seconds):
    """The 99th of each probe, in microseconds. Any that fails ends the soak."""
    # Nor must a caller wait for the server's processor. This needs root.
    with contextlib.suppress(PermissionError):
        os.sched_setscheduler(0, os.SCHED_FIFO | os.SCHED_RESET_ON_FORK, os.sched_param(1))
    times = {name: [] for name in probes_of(server)}
    end = time.monotonic() + seconds
    for name, probe in itertools.cycle(probes_of(server).items()):
        if time.monotonic() > end:
            return {name: 1e6 * sorted(each)[len(each) * 99 // 100] for name, each in times.items()}
        began = time.perf_counter()
        probe()
        times[name].append(time.perf_counter() - began)
        time.sleep(0.002)


def main(seconds):
    values = (ROOT / "deploy/helm/noguess/values.yaml").read_text()
    most_megabytes = 1024 * int(re.search(r"limits: .* memory: (\d+)Gi", values)[1]) / 2
    tokens = write(scratch() / "tokens", TOKEN)
    with Server("--workers 2 --admin 127.0.0.1:0 --token-file", tokens) as server:
        over = multiprocessing.Event()
        besieger = multiprocessing.Process(
            target=besiege, args=(server, run(HUGE_ORDER).stdout.strip(), over)
        )
        quiet = percentiles(server, seconds / 2)
        besieger.start()
        try:
            loaded = percentiles(server, seconds)
        except grpc.RpcError as error:
            sys.exit(f"A probe failed: {error}")
        finally:
            over.set()
            besieger.join()
        peak = server.megabytes("VmHWM")
        for name in quiet:
            ratio = loaded[name] / quiet[name]
            print(f"{name}: p99 {quiet[name]:.0f} µs, then {loaded[name]:.0f} µs: {ratio:.1f}")
        print(f"Peak {peak:.0f} MB")
        for name in quiet:
            assert loaded[name] <= MOST_SLOWDOWN * quiet[name], f"{name} is too slow"
        assert peak < most_megabytes, "too much memory"


if __name__ == "__main__":
    main(float(sys.argv[1]))
