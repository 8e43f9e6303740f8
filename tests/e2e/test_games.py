"""Times, stalls, strict games, and the report on many games."""

import json
import re
import statistics
from collections import Counter
from xml.etree import ElementTree

import players
from harness import BOARD, Case, Server, free_port, run, run_json, scratch, write
import noguess
from players import lines
from recordings import PLAYER, every_recording

PLAYS = players.plays(
    "--size 9x9 --mines 17 --pair-stalls 1.. --count 6 --seed s --generator-version 3", 40
)
GAMES = [play.game() for play in PLAYS]
LOG = write(scratch() / "games.jsonl", lines(GAMES))
REPLAYS = run_json("replay", LOG)
[REPORT] = run_json("report --games", LOG)


def plays_on(board):
    both = zip(PLAYS, REPLAYS, strict=True)
    return [(play, replay) for play, replay in both if play.course.board["code"] == board["code"]]


def ranks(values):
    return [sum(v < value for v in values) + values.count(value) / 2 for value in values]


class Stalls(Case):
    def test_a_replay_has_the_stalls_that_the_player_met(self):
        for play, replay in zip(PLAYS, REPLAYS, strict=True):
            found = [
                (each["moveIndex"], round(1000 * each["seconds"])) for each in replay["stalls"]
            ]
            self.assertEqual(found, play.stalls)
            guesses = {guess["moveIndex"] for guess in replay["guesses"]}
            for stall in replay["stalls"]:
                after = stall["moveIndex"] + 1
                end = "GUESSED" if after in guesses else "SOLVED"
                if after == len(play.moves) - 1 and play.mine:
                    end = "LOST"
                end = "LEFT" if after == len(play.moves) else end
                self.assertEqual(stall["end"], "STALL_END_" + end)
        self.assertEqual(len({stall["end"] for each in REPLAYS for stall in each["stalls"]}), 4)

    def test_every_door_gives_the_same_and_refuses_times_by_move(self):
        moves = [{"action": "ACTION_OPEN", "cell": BOARD["start"], "timeMs": ms} for ms in (9, 8)]
        with Server() as server:
            reply = server.fetch("/v1/games:replay", GAMES[0]).json
            self.assertEqual(reply, REPLAYS[0])
            self.assertEqual(server.call("ReplayGame", GAMES[0])["stalls"], reply["stalls"])
            self.assertEqual(noguess.replay(**GAMES[0]).to_dict(), reply)
            [cause, *_] = server.fetch("/v1/games:replay", {"board": BOARD, "moves": moves}).json[
                "details"
            ]
        self.assertEqual(cause["reason"], "TIMES_CONFLICT")
        self.assertEqual(cause["metadata"]["field"], "moves[1].time_ms")


class Report(Case):
    def test_a_board_has_its_plays_and_a_table_to_look_a_time_up_in(self):
        self.assertEqual(len(REPORT["boards"]), 6)
        for board in REPORT["boards"]:
            plays = [play for play, _ in plays_on(board)]
            times = [play.now / 1000 for play in plays if play.outcome == "WON"]
            made = plays[0].course.board
            self.assertEqual(
                [board[key] for key in ("plays", "wins", "losses", "score", "threeBv")],
                [
                    40,
                    len(times),
                    sum(play.outcome == "LOST" for play in plays),
                    made["difficulty"]["score"],
                    made["threeBv"],
                ],
            )
            for mine in times:
                slower = 100 * sum(time > mine for time in times) / len(times)
                looked_up = sum(time > mine for time in board["percentileSeconds"][1:])
                self.assertAlmostEqual(looked_up, slower, delta=1)

    def test_the_costliest_stalls_are_those_of_the_replays(self):
        slips = 0
        for board in REPORT["boards"]:
            seconds, games = Counter(), Counter()
            for stall in (stall for _, replay in plays_on(board) for stall in replay["stalls"]):
                spot = stall["pattern"], players.place(stall["safeCell"])
                seconds[spot] += stall["seconds"]
                games[spot] += stall["end"] in ("STALL_END_LOST", "STALL_END_LEFT")
            [((_, cell), most)] = seconds.most_common(1)
            self.assertEqual(players.place(board["stallsByTime"][0]["cell"]), cell)
            self.assertAlmostEqual(board["stallsByTime"][0]["totalSeconds"], most)
            self.assertEqual(
                [spot["lost"] + spot["left"] for spot in board["stallsByGames"]],
                [count for _, count in (+games).most_common(10)],
            )
            slips += board["lossesOutsideStalls"]
        lost = [play for play in PLAYS if play.mine]
        in_stalls = sum(len(play.moves) - 2 in dict(play.stalls) for play in lost)
        self.assertEqual(slips, len(lost) - in_stalls)
        self.assertGreater(slips, 0)

    def test_a_pattern_has_its_pause_and_its_rate_of_failure(self):
        stalls = [
            s for each in REPLAYS for s in each["stalls"] if s["pattern"] == "PATTERN_ONE_ONE"
        ]
        [row] = [row for row in REPORT["patterns"] if row["pattern"] == "1-1"]
        pauses = [stall["seconds"] for stall in stalls if stall["end"] != "STALL_END_LEFT"]
        self.assertEqual(row["medianPauseSeconds"], statistics.median_low(pauses))
        failed = statistics.mean(
            stall["end"] in ("STALL_END_LOST", "STALL_END_LEFT") for stall in stalls
        )
        self.assertAlmostEqual(row["failureRate"], failed, places=5)

    def test_the_correlations_are_spearmans_over_the_boards(self):
        [row] = REPORT["correlations"]
        self.assertEqual((row["size"], row["boards"]), ("9x9/17", 6))
        times = ranks([board["percentileSeconds"][50] for board in REPORT["boards"]])
        for key in ("score", "threeBv"):
            measure = ranks([board[key] for board in REPORT["boards"]])
            self.assertAlmostEqual(row[key], statistics.correlation(measure, times), places=5)

    def test_a_size_has_the_times_of_all_its_boards(self):
        [size] = REPORT["sizes"]
        times = [play.moves[-1]["timeMs"] / 1000 for play in PLAYS if play.outcome == "WON"]
        self.assertEqual((size["size"], size["boards"], size["plays"]), ("9x9/17", 6, len(GAMES)))
        self.assertEqual(size["percentileSeconds"][50], statistics.median_low(times))

    def test_sizes_are_not_mixed_and_only_the_most_played_boards_are_listed(self):
        others = players.plays("--size 8x8 --mines 12 --count 7 --seed s", 3)
        log = lines(GAMES + [play.game() for play in others])
        [report] = run_json("report --games -", stdin=log)
        self.assertEqual(len(report["boards"]), 13)
        self.assertEqual([row["size"] for row in report["correlations"]], ["8x8/12", "9x9/17"])
        for flags, listed in [("", 10), ("--boards 2", 2), ("--boards all", 13)]:
            text = run("report --games -", flags, stdin=log).stdout
            self.assertRegex(text, r"^\d+ games on 13 boards")
            self.assertEqual((text.count("ng1"), "--boards all" in text), (listed, listed < 13))

    def test_assisted_games_count_but_set_no_percentile(self):
        helped = [{**game, "assisted": True} for game in GAMES[::3]]
        self.assertEqual(run_json("replay -", stdin=lines(helped)), REPLAYS[::3])
        [report] = run_json("report --games -", stdin=lines(GAMES + helped))
        self.assertEqual(report["assistedGames"], len(helped))
        self.assertEqual(report["games"], len(GAMES + helped))
        for part, key in [("sizes", "percentileSeconds"), ("patterns", "medianPauseSeconds")]:
            self.assertEqual([row[key] for row in report[part]], [row[key] for row in REPORT[part]])

    def test_a_line_that_is_cut_short_is_named_by_its_own_number(self):
        whole = json.dumps(GAMES[0])
        for end in (1, 20, len(whole) // 2, len(whole) - 1):
            log = f"{whole}\n{whole[:end]}\n\n{whole}\n"
            self.assert_refused("input:2: not valid JSON", "report --games -", stdin=log)

    def test_neither_threads_nor_the_way_of_saving_change_it(self):
        text = lines(GAMES)
        folder = scratch()
        for number, part in enumerate([GAMES[:100], [], GAMES[100:]]):
            write(folder / f"{number}.log", lines(part))
        self.assertEqual(run_json("report --threads 5 --games", folder), [REPORT])
        self.assertEqual(run_json("report --threads 1 --games -", stdin=text), [REPORT])
        for data in (text.replace("\n", "\r\n").encode("utf-16"), json.dumps(GAMES, indent=1)):
            self.assertEqual(run_json("report --games", write(folder / "x", data)), [REPORT])

    def test_a_log_longer_than_the_games_held_at_once_is_read_whole(self):
        [report] = run_json("report --games -", stdin=lines(GAMES) * 40)
        self.assertEqual(report["games"], 40 * len(GAMES))

    def test_a_bad_game_is_named_and_the_rest_are_counted(self):
        name = PLAYER.decode()
        named = [{"player": name, **game} for game in GAMES]
        bad = [
            lines(named[:1])[:16] + "\n",
            f"{name} logged in\n",
            lines([{**named[0], "seconds": 0.01}]),
        ]
        log = write(scratch() / "log", "".join(bad) + lines(named))
        for output in ("text", "html", "json"):
            result = run("report --format", output, "--games", log, log.parent / "gone", expect=2)
            self.assertNotIn(name[:3], result.stdout + result.stderr)
        self.assertEqual(json.loads(result.stdout), {**REPORT, "badGames": 4})
        self.assertRegex(
            result.stderr,
            r"log:\d: not valid JSON.*\n.*log:2: .*\n.*log:3: moves\[1\].time_ms.*\n.*gone.*\n"
            r'.*passed over: "player"\n.*4 of 244 games were bad',
        )
        self.assert_refused("no sound game", "report --games -", stdin="\n")

    def test_recordings_count_with_their_times_and_without_their_names(self):
        folder = scratch()
        for number, (ending, data) in enumerate(every_recording(False)):
            write(folder / f"{PLAYER.decode()} {number}.{ending}", data)
        result = run("report --format json --games", folder)
        self.assertNotIn(PLAYER.decode(), result.stdout + result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual((report["wins"], report["gamesWithoutTimes"]), (number + 1, 0))
        self.assertEqual(set(report["boards"][0]["percentileSeconds"]), {1.9})

    def test_games_without_times_still_show_where_they_end(self):
        [report] = run_json("report --games -", stdin=re.sub(r',"timeMs":\d+', "", lines(GAMES)))
        self.assertEqual((report["gamesWithoutTimes"], report["correlations"]), (len(GAMES), []))
        for row, timed in zip(report["patterns"], REPORT["patterns"], strict=True):
            self.assertEqual((row["medianPauseSeconds"], row["lost"]), (None, timed["lost"]))

    def test_a_game_may_name_a_daily(self):
        with Server(now="2026-03-15T12:00:00Z") as server:
            board = server.fetch("/v1/daily/2026-03-14/easy").json["board"]
            moves = [{"action": "open", "cell": board["start"]}]
            days = ["2026-03-14", "2026-03-20", "2026-03-14"]
            log = lines({"date": day, "density": "easy", "moves": moves} for day in days)
            [report] = run_json("report --games - --server", server.grpc, stdin=log, expect=2)
            local = ["--data", server.data, "--secret-file", server.folder / "secret"]
            local += ["--clock-file", server.folder / "clock"]
            self.assertEqual(run_json("report --games -", local, stdin=log, expect=2), [report])
        [daily] = report["boards"]
        self.assertEqual(
            (daily["code"], daily["date"], daily["plays"]), (board["code"], days[0], 2)
        )
        gone = run(f"report --games - --server 127.0.0.1:{free_port()}", stdin=log, expect=1)
        self.assertEqual((gone.stdout, gone.stderr.count("\n")), ("", 1))
        empty = scratch()
        self.assert_refused("secret", "report --games - --data", empty, stdin=log)
        self.assertEqual(list(empty.iterdir()), [])

    def test_the_page_is_hottest_where_the_most_time_went(self):
        title = "<script>alert(1)</script>"
        games = [{**game, "board": {**game["board"], "title": title}} for game in GAMES]
        path = scratch() / "page.html"
        run("report --games - --html", path, stdin=lines(games))
        page = path.read_text()
        self.assertNotIn("<script", page)
        pictures = [ElementTree.fromstring(svg) for svg in re.findall("(?s)<svg.*?</svg>", page)]
        for picture, board in zip(pictures, REPORT["boards"], strict=True):
            seconds = Counter()
            for stall in (stall for _, replay in plays_on(board) for stall in replay["stalls"]):
                seconds[players.place(stall["safeCell"])] += stall["seconds"]
            [((x, y), _)] = seconds.most_common(1)
            hottest = picture.find("path[@fill-opacity='1.00']")
            self.assertTrue(hottest.get("d").startswith(f"M{24 * x}.0 {24 * y}.0"))
            mines = {play.mine for play, _ in plays_on(board)} - {None}
            self.assertEqual(len(picture.findall("circle[@class='loss']")), len(mines))


class Discord(Case):
    def test_it_warns_once_of_boards_that_one_message_cannot_hold(self):
        self.assertEqual(
            run("generate --preset beginner --count 9 --seed s --format discord").stderr, ""
        )
        result = run("generate --preset expert --count 9 --seed s --format discord")
        self.assertEqual(result.stderr.count("too large for one Discord message"), 1)
        self.assertEqual(result.stdout.count("99 mines, no guessing needed\n"), 9)
        self.assert_refused(
            "format", "pack --preset beginner --count 1 --format discord --out", scratch()
        )
