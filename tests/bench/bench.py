"""bench.py [SECTION...]: prints the tables of docs/performance.md. Every ratio is from one run."""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import BUILD, PROGRAM, SGT_MINES, Server, free_port, run, run_json, scratch, wait_until, words, write
from density_plot import write_density_plot
from plot import write_plot

ROUNDS = 3
# Size, mines, the goal, and the boards in a round: ours, then the peer's.
BOARDS = [("9x9", 10, 130, 600_000, 3000), ("16x16", 40, 280, 300_000, 700), ("30x16", 99, 240, 80_000, 250), ("11x11", 36, 10, 8000, 700),
          ("30x16", 130, 14, 2000, 170), ("30x16", 170, 36, 400, 30), ("30x16", 240, 53, 120, 8), ("50x50", 750, 22, 80, 12),
          ("100x100", 2000, 260, 1000, 8), ("100x100", 2500, 37, 60, 8)]
EXPERT = "--preset expert --start random --seed bench --generator-version 3"


def timed(*command, env=None):
    """Seconds, and the peak memory in MB."""
    peak = scratch() / "peak"
    began = time.perf_counter()
    subprocess.run(words("/usr/bin/time -f %M -o", peak, *command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True, env={**os.environ, **(env or {})})
    return time.perf_counter() - began, int(peak.read_text()) / 1024


def medians(*measures):
    """They take turns, so that a slow minute hits them all."""
    return [statistics.median(each) for each in zip(*([measure(turn) for measure in measures] for turn in range(ROUNDS)))]


def ours(size, mines, count, threads=1, path="", version=3):
    return lambda turn: timed([PROGRAM], f"generate --size {size} --mines {mines} --start random --threads {threads} --format code --count {count} --seed {turn} --generator-version {version}",
                              env={"NOGUESS_SIMD": path})[0] / count


def theirs(size, mines, count):
    return lambda turn: timed([SGT_MINES], f"--generate {count} {size}n{mines}")[0] / count


def duration(seconds):
    return f"{seconds * 1e6:.3g} µs" if seconds < 0.9995e-3 else f"{seconds * 1e3:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def table(*headings):
    print("\n| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def boards():
    table("Board", "noguess", "sgt-mines", "Times faster", "Goal", "Version 1")
    results = []
    for size, mines, goal, our_count, their_count in BOARDS:
        old_count = max(2, our_count // 30) if mines in (750, 2500) else our_count // 2
        # Means, as a few of the peer's dense boards take most of its time.
        turns = [(ours(size, mines, our_count // 2)(turn), theirs(size, mines, their_count // 2)(turn), ours(size, mines, old_count // 2, version=1)(turn)) for turn in range(8)]
        mine, peer, old = map(statistics.mean, zip(*turns))
        row(f"{size}/{mines}", duration(mine), duration(peer), f"{peer / mine:.3g}", goal, duration(old))
        results.append((f"{size}/{mines}", mine, peer))
    write_plot(results, BUILD / "speed.svg")


def scaling():
    table("Board", "Best path", "Portable", "Gain", "Two threads", "Gain", "Gain of two processes")
    for size, mines, _, count, _ in (BOARDS[1], BOARDS[2], BOARDS[4], BOARDS[8]):
        count //= 2

        def two_processes(turn):
            """What the machine's two cores can give, with nothing shared."""
            with ThreadPoolExecutor() as pool:
                return max(pool.map(ours(size, mines, count), [turn, turn + ROUNDS])) / 2

        one, portable, two, apart = medians(ours(size, mines, count), ours(size, mines, count, path="portable"), ours(size, mines, 2 * count, threads=2), two_processes)
        row(f"{size}/{mines}", duration(one), duration(portable), f"{portable / one:.2f}", duration(two), f"{one / two:.2f}", f"{one / apart:.2f}")


def density():
    def per_cell(side, percent, start):
        """Seconds, and the peak memory in MB."""
        count = max(2, (12_000_000 if percent < 22 else 1_500_000 if percent <= 25 else 150_000) // side**2)
        seconds, megabytes = timed([PROGRAM], f"generate --size {side}x{side} --density {percent}% --start {start} --threads 1 --format code --seed bench --generator-version 3 --count {count}")
        return seconds / count / side**2, megabytes

    percents, sides = [1, 5, 10, 14, 17, 19, 20, 21, 22, 24, 25, 26, 28, 30, 35, 40, 43, 45, 50, 60, 70, 80, 90], [64, 128, 255]
    runs = {(side, percent, start): per_cell(side, percent, start) for start in ("center", "A1") for percent in percents for side in sides}
    table("Start", "A cell of 255x255 over one of 64x64, at worst (goal 2)", "Slowest 255x255", "Peak memory")
    for start in ("center", "A1"):
        ratio, at = max((runs[255, percent, start][0] / runs[64, percent, start][0], percent) for percent in percents)
        slowest, slowest_at = max((runs[255, percent, start][0] * 255**2, percent) for percent in percents)
        row(start, f"{ratio:.2f}, at {at}%", f"{duration(slowest)}, at {slowest_at}%", f"{max(runs[255, percent, start][1] for percent in percents):.0f} MB")
    write_density_plot({f"{side}x{side}": [(percent, runs[side, percent, "center"][0] * side**2) for percent in percents] for side in sides}, BUILD / "density.svg")


def calls():
    [peer] = medians(theirs("30x16", 99, 300))
    results = json.loads(subprocess.check_output([BUILD / "tests/library_bench", "--benchmark_format=json"]))["benchmarks"]
    clicks = ("A1", "A1 by relocation", "D4")
    names = ["First click, any cell", "First click, a corner", *(f"{call}, stuck games from {click}" for call in ("Odds", "Best guess") for click in clicks), "Odds, a 60-cell wall",
             "Odds, 30x16 lattice of every third cell", "Odds, 30x16 lattice of every second cell",
             "Hint, stalled on Expert", "Hint, stalled on Expert with 3 deep stalls or more"]
    table("Call", "Calls", "Mean", "99th percentile", "Worst", f"Mean and 99th over a sgt-mines Expert board ({duration(peer)})")
    for name, each in zip(names, results, strict=True):
        mean, tail, worst = (each[key] / 1e6 for key in ("mean_us", "p99_us", "worst_us"))
        row(name, f"{each['calls']:.0f}", duration(mean), duration(tail), duration(worst), f"{mean / peer:.3f}, {tail / peer:.3f}")
    table("Classic Expert", "Games", "Won", "A game", "In sgt-mines Expert boards")
    for name, each in zip((f"{click}, `{guess}`" for guess in ("guess", "bestGuess") for click in clicks), results[2:8]):
        game = each["real_time"] / 1e9
        row(name, each["iterations"], f"{100 * each['win_rate']:.1f}% ± {100 * each['win_error']:.1f}", duration(game), f"{game / peer:.2f}")


def packs():
    plain, _ = timed([PROGRAM], "generate --format code --count 1000000", EXPERT)
    table("A million Expert boards, all cores", "Time", "Rate over `generate --format code`", "Peak memory")
    for flags in ("", "--unique --sorted"):
        folder = scratch()
        seconds, megabytes = timed([PROGRAM], "pack --count 1000000 --out", folder, EXPERT, flags)
        row(f"`pack {flags}`".replace(" `", "`"), duration(seconds), f"{plain / seconds:.2f}", f"{megabytes:.0f} MB")
        subprocess.run(["rm", "-r", folder], check=True)


def requests_a_second(url):
    report = subprocess.check_output(words("wrk -t1 -c32 -d3s", url), text=True)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.search(r"Requests/sec: *(\S+)", report)[1])


def load(server, method, count, in_flight, figure):
    return json.loads(subprocess.check_output(words(BUILD / "tests/grpc_load", server.grpc, method, count, in_flight)))[figure]


def memory():
    table("The server's memory", "Idle", "After 300,000 calls", "After a million more")
    with Server() as server:
        row("`GetDailyBoard`", f"{server.megabytes():.0f} MB", *(f"{load(server, 'daily', count, 32, 'rate') and server.megabytes():.0f} MB" for count in (300_000, 1_000_000)))


def service():
    table("Service", "Measured", "Beside", "Ratio", "Goal")
    with Server() as server:
        daily, health = medians(*(lambda _, method=method: load(server, method, 30_000, 32, "rate") for method in ("daily", "health")))
        row("`GetDailyBoard`, calls a second", f"{daily:.0f}", f"{health:.0f} health checks", f"{daily / health:.2f}", "at least 0.8")

        def tail_beside_packs(mines):
            # Real readers would be on other machines.
            readers = [subprocess.Popen(words("chrt --idle 0", [PROGRAM], f"generate --size 30x16 --mines {mines} --seed s --count 1000000 --server", server.grpc), stdout=subprocess.DEVNULL) for _ in range(2 * os.cpu_count())]
            wait_until(lambda: server.metric("queue_depth") > 0)
            tail = load(server, "daily", 5000, 1, "p99_us")
            for reader in readers:
                reader.kill()
                reader.wait()
            wait_until(lambda: server.metric("queue_depth") == 0)
            time.sleep(0.2)
            return tail

        *busy, quiet = medians(lambda _: tail_beside_packs(170), lambda _: tail_beside_packs(99), lambda _: load(server, "daily", 5000, 1, "p99_us"))
        for name, tail in zip(("30x16/170", "Expert"), busy):
            row(f"Its 99th percentile, every worker on {name} packs", f"{tail} µs", f"{quiet} µs without", f"{tail / quiet:.2f}", "at most 3")

        folder, port, route = scratch(), free_port(), "/v1/daily/2026-03-15/medium"
        folder.chmod(0o755)
        (folder / route[1:]).parent.mkdir(parents=True)
        write(folder / route[1:], server.fetch(route).text)
        temporary = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        config = f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; open_file_cache max=8; keepalive_requests 1000000; {temporary} server {{ listen 127.0.0.1:{port}; root {folder}; }} }}"
        with subprocess.Popen(["/usr/sbin/nginx", "-e", "stderr", "-c", write(folder / "nginx.conf", config)]) as nginx:
            try:
                wait_until((folder / "pid").exists)
                gateway, static = medians(*(lambda _, host=host: requests_a_second(f"http://{host}{route}") for host in (server.http, f"127.0.0.1:{port}")))
            finally:
                nginx.terminate()
        row("The daily route, requests a second", f"{gateway:.0f}", f"{static:.0f} from nginx", f"{gateway / static:.2f}", "at least 0.5")


def fairness():
    def distance(a, b):
        return (a["mean"] - b["mean"]) / b["deviation"], (a["standardError"] ** 2 + b["standardError"] ** 2) ** 0.5 / b["deviation"]

    table("Board", "Version", "Method", "Boards (default, reject)", "Clumping", "Rim density", "Next to the pocket", "3BV", "Level shares, worst")
    for size, mines in [("11x11", 36), ("16x16", 77), ("30x16", 130), ("50x50", 500), ("100x100", 2000)]:
        [fair] = run_json(f"bias --size {size} --mines {mines} --methods reject --count 5000 --timeout 4m")
        for version in (1, 2, 3):
            [default] = run_json(f"bias --size {size} --mines {mines} --methods auto --count 5000 --timeout 4m --generator-version {version}")
            levels = [distance(default["levels"][key], share) for key, share in fair["levels"].items() if share["deviation"]]
            distances = [distance(default[key], fair[key]) for key in ("clumping", "rimDensity", "pocketDensity", "threeBv")] + [max(levels, key=lambda each: abs(each[0]))]
            method = run_json(f"generate --size {size} --mines {mines} --generator-version {version}")[0]["method"].removeprefix("METHOD_").lower()
            row(f"{size}/{mines}", version, f"`{method}`", f"{default['boards']}, {fair['boards']}", *("{:+.2f} ± {:.2f}".format(*each) for each in distances))
    table("Board", "Boards", "Clumping", "Stirred on", "Apart", "Rim density", "Stirred on", "Need the total", "Stirred on")
    for board in ("30 16 170 600", "30 16 240 100", "50 50 750 500", "100 100 2500 30", "100 100 3000 10"):
        subprocess.run(words(BUILD / "tests/stirred_longer", board), check=True)


if __name__ == "__main__":
    print(run("--version").stdout.strip(), "on", os.cpu_count(), "cores of", re.search(r"model name\s*: (.*)|$", Path("/proc/cpuinfo").read_text())[1])
    sections = {section.__name__: section for section in (boards, scaling, density, calls, packs, service, memory, fairness)}
    for name in sys.argv[1:] or list(sections)[:-1]:
        sections.get(name, lambda: sys.exit("The sections are " + ", ".join(sections)))()
