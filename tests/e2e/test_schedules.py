"""The paced dailies, weekly specials, and printing the schedule."""

import json

import test_difficulty
from harness import SECRET, Case, Server, run, run_json, scratch, write

export = test_difficulty.Dailies.export
SPECIAL = {"name": "special", "days": ["Sunday"], "sizes": "12x9", "share": "20%", "peak": "50%.."}


def with_densities(*densities):
    period = {"from": "2020-01-01", "use": "paced", "densities": densities}
    return write(scratch() / "schedule", {"periods": [period]})


class Paced(Case):
    def test_it_is_the_graded_one_with_limits_on_its_runs(self):
        graded, paced = (
            json.loads(run("schedule --schedule", name, "--data", scratch()).stdout)["periods"][0][
                "densities"
            ]
            for name in ("graded", "paced")
        )
        for old, new in zip(graded, paced, strict=True):
            self.assertEqual({key: new[key] for key in old}, {**old, "generatorVersion": 3})
        for i, board in enumerate(export(SECRET, "--schedule paced")):
            self.assertLessEqual(board["difficulty"]["longestEasyRun"], (0.6, 0.5, 0.4, 0.3)[i % 4])
            self.assertGreaterEqual(board["difficulty"]["warmUp"], (0.1, 0.1, 0, 0)[i % 4])
            self.assertEqual(board["method"], "METHOD_REJECT")

    def test_a_switch_keeps_the_boards_before_its_date(self):
        for secret, before in [(SECRET, "ungraded,"), (f"noguess-graded-{SECRET}", "")]:
            old = export(secret, "--schedule", before.strip(",") or "graded")
            paced = export(secret, "--schedule paced")
            switched = export(secret, f"--schedule {before}paced:2026-03-11")
            self.assertEqual(switched, old[:8] + paced[8:])
        twice = export(SECRET, "--schedule graded:2026-03-10,paced:2026-03-11")
        self.assertEqual([board["generatorVersion"] for board in twice[:12:4]], [1, 2, 3])


class Specials(Case):
    def test_a_special_is_served_on_its_days_and_changes_no_other_board(self):
        schedule = with_densities(SPECIAL)
        week = export(SECRET, "--schedule", schedule)
        self.assertEqual(week[:-1], export(SECRET, "--schedule paced"))
        with Server("--schedule", schedule, now="2026-03-16T12:00:00Z") as server:
            self.assertEqual(
                json.loads(server.fetch("/v1/daily/2026-03-15/special").text)["board"], week[-1]
            )
            self.assertIn("is not scheduled on", server.fetch("/v1/daily/2026-03-16/special").text)
            listed = server.call(
                "ListDailyBoards", {"density": "special", "startDate": "2026-03-01"}
            )
            self.assertEqual([d["date"][-2:] for d in listed["dailyBoards"]], ["15", "08", "01"])
            self.assertEqual(
                server.call("GetSchedule")["periods"][0]["densities"][-1]["days"], ["sunday"]
            )

    def test_a_density_replaces_the_built_in_one_of_its_name(self):
        day = export(
            SECRET, "--schedule", with_densities({"name": "easy", "sizes": "5x5", "mines": 3})
        )[:4]
        self.assertEqual(
            [(b["width"], b["generatorVersion"]) for b in day], [(5, 3)] + [(7, 3)] * 3
        )

    def test_bad_days_are_refused(self):
        for densities, words in [
            ([{**SPECIAL, "days": ["sonntag"]}], "is not a day"),
            ([{**SPECIAL, "days": []}], "one day or more"),
            ([SPECIAL, SPECIAL], "stands twice"),
        ]:
            self.assert_refused(words, "schedule --schedule", with_densities(*densities))
        alone = {"periods": [{"from": "2020-01-01", "generatorVersion": 3, "densities": [SPECIAL]}]}
        self.assert_refused(
            "no density has a board on monday", "schedule --schedule", write(scratch() / "s", alone)
        )


class Printing(Case):
    def test_the_printed_schedule_gives_the_same_boards(self):
        centred = {"name": "small", "sizes": ["5x5"] * 6 + ["8x8"], "mines": 4, "start": "center"}
        for schedule in ("graded:2026-03-11", with_densities(SPECIAL, centred)):
            printed = run("schedule --data", scratch(), "--schedule", schedule).stdout
            self.assertEqual(
                export(SECRET, "--schedule", write(scratch() / "s", printed)),
                export(SECRET, "--schedule", schedule),
            )
            with Server("--schedule", schedule) as server:
                self.assertEqual(run("schedule --server", server.grpc).stdout, printed)

    def test_it_follows_the_data_folder_and_makes_nothing(self):
        data = scratch()
        paced = run("schedule --data", data).stdout
        self.assertEqual(list(data.iterdir()), [])
        run_json("daily --data", data)
        self.assertEqual(run("schedule --data", data).stdout, paced)
        write(data / "secret.schedule", "graded")
        self.assertNotIn("easyRun", run("schedule --data", data).stdout)
