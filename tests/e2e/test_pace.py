"""Generator version 3: pace, what a player knows, and orders that are met."""

import csv
import json
import random
import xml.dom.minidom

import reference2
from harness import Case, Code, Server, run, run_json, scratch, write

SIZES = ["--size 6x6 --mines 7", "--preset beginner", "--preset intermediate", "--preset expert"]
NAMES = {"ONE_ONE": "1-1", "ONE_TWO": "1-2", "ONE_TWO_ONE": "1-2-1", "ONE_TWO_TWO_ONE": "1-2-2-1"}
KNOWABLE = [*NAMES.values(), "subset", "overlap", "chain", "mine-count", "reduced"]
PACE = ("longestEasyRun", "warmUp", "peak")


def looks(step):
    """All the names that a step goes by."""
    pattern = step["pattern"].removeprefix("PATTERN_")
    names = {NAMES.get(pattern, pattern.lower().replace("_", "-"))}
    if step["reduced"] and step["rule"] == "LEVEL_PAIR":
        names.add("reduced")
    return names | {step["shape"].removeprefix("SHAPE_").lower()}


def hard_steps(boards):
    proofs = run_json("solve -", stdin="\n".join(board["code"] for board in boards))
    return [[looks(s) for s in proof["steps"] if s["rule"] != "LEVEL_SINGLE"] for proof in proofs]


def plainly_solved(board):
    """The model of a board, its mines and its stalls, by code that shares none with the program."""
    start = board["start"]["y"] * board["width"] + board["start"]["x"]
    model = reference2.Order(board["width"], board["height"], board["mineCount"])
    model.start = start
    mines = frozenset(i for i, cell in enumerate("".join(board["rows"])) if cell == "*")
    return model, mines, list(model.stalls(mines))


class Pace(Case):
    def test_a_plain_solver_finds_the_same_pace_and_stalls(self):
        boards = run_json(
            "generate --size 9x8 --mines 14 --count 150 --seed s --generator-version 3"
        )
        verdicts = run_json("verify -", stdin="\n".join(board["code"] for board in boards))
        for board, verdict in zip(boards, verdicts, strict=True):
            model, mines, stalls = plainly_solved(board)
            safe = model.area - len(mines)
            marks = [model.opened(mines), *(len(s.known - mines) for s in stalls), safe]
            runs = [after - before for before, after in zip(marks, marks[1:])]
            peak = len(max(stalls, key=lambda s: s.cost).known - mines) if stalls else 0
            self.assertEqual(
                [board["difficulty"][key] for key in PACE],
                [cells / safe for cells in (max(runs), runs[0], peak)],
            )
            self.assertEqual(verdict["difficulty"], board["difficulty"])
            self.assertEqual(
                [(s["cost"], s["openShare"]) for s in verdict["stalls"]],
                [(s.cost, cells / safe) for s, cells in zip(stalls, marks[1:])],
            )
        self.assertGreater(sum(len(verdict["stalls"]) for verdict in verdicts), 150)

    def test_the_flags_and_the_api_order_the_same_paced_board(self):
        flags = "--preset expert --seed s --easy-run ..15% --warm-up 5%.. --peak 40..85%"
        flags += " --known 1-1,1-2,reduced,chain"
        request = {
            "preset": "expert",
            "seed": "s",
            "easyRun": {"max": 0.15},
            "warmUp": {"min": 0.05},
        }
        request.update(peak={"min": 0.4, "max": 0.85}, known=["chain", "1-1", "1-2", "reduced"])
        [board] = run_json("generate", flags)
        run_share, warm_up, peak = (board["difficulty"][key] for key in PACE)
        self.assertTrue(0.05 <= warm_up <= run_share <= 0.15 and 0.4 <= peak <= 0.85, board)
        with Server() as server:
            self.assertEqual(server.call("GenerateBoard", request)["board"], board)
            self.assertEqual(run_json("generate --server", server.grpc, flags), [board])
            for change, words in [
                ({"known": ["full"]}, "known: "),
                ({"generatorVersion": 2}, "needs version 3"),
            ]:
                self.assert_fails(
                    Code.INVALID_ARGUMENT,
                    words,
                    server.call,
                    "GenerateBoard",
                    {**request, **change},
                )

    def test_evil_has_a_chain_stall_and_no_long_run(self):
        for board in run_json("generate --preset evil --count 10"):
            self.assertGreater(board["difficulty"]["chainStalls"], 0)
            self.assertLessEqual(board["difficulty"]["longestEasyRun"], 0.25)

    def test_an_order_that_rules_evil_out_is_refused(self):
        self.assert_refused("easy_run: the evil preset", "generate --preset evil --easy-run 30%..")
        self.assert_refused(
            "chain_stalls: the evil preset", "generate --preset evil --chain-stalls 0"
        )

    def test_only_version_3_has_a_pace(self):
        order = "generate --preset expert --seed s --generator-version"
        self.assertNotIn("peak", run_json(order, 2)[0]["difficulty"])
        self.assertNotIn("peak", run(order, 2, "--format csv").stdout)
        table = run(order, 3, "--format csv").stdout
        [row] = csv.DictReader(table.splitlines())
        self.assertEqual(float(row["peak"]), run_json(order, 3)[0]["difficulty"]["peak"])
        self.assertEqual(run("convert - --format csv", stdin=table).stdout, table)

    def test_the_picture_has_a_bar_for_each_stall(self):
        folder = scratch()
        boards = folder / "<b>&.txt"
        write(boards, run("generate --preset evil --count 2 --format code").stdout)
        stalls = [
            s
            for verdict in run_json("verify", boards, "--svg", folder / "svg")
            for s in verdict["stalls"]
        ]
        picture = xml.dom.minidom.parse(str(folder / "svg"))
        costs = [
            title.firstChild.data.split(", ")[1] for title in picture.getElementsByTagName("title")
        ]
        self.assertEqual(costs, [f"cost {stall['cost']}" for stall in stalls])

    def test_bias_sets_paced_boards_beside_others(self):
        report = run_json("bias --preset beginner --easy-run ..20% --count 20")
        self.assertEqual([row["method"] for row in report], ["classic", "ungraded", "auto"])


class Known(Case):
    def test_a_proof_needs_only_what_is_known(self):
        choose = random.Random(1)
        for size in SIZES * 3:
            known = {choose.choice(["1-1", "1-2"]), *choose.sample(KNOWABLE, 3)}
            boards = run_json(
                f"generate {size} --known {','.join(known)} --difficulty 5.. --count 3 --seed s"
            )
            for steps in hard_steps(boards):
                self.assertLessEqual(set().union(*steps) & set(KNOWABLE), known)

    def test_any_way_through_a_board_needs_only_what_is_known(self):
        choose = random.Random(2)
        steps = 0
        for board in run_json(
            "generate --size 9x9 --mines 14 --known 1-1,1-2 --difficulty 8.. --count 20 --seed s"
        ):
            model, mines, _ = plainly_solved(board)
            for _ in range(5):
                known = model.after_singles(mines, frozenset([model.start]))
                while not mines <= known and not model.cells - mines <= known:
                    clues = model.clues(mines, known)
                    ways = model.pair_findings(mines, clues)
                    for pair in ways:
                        self.assertIn(sorted(clues[n][1] for n in pair), ([1, 1], [1, 2]))
                        self.assertFalse(any(model.around[n] & mines & known for n in pair))
                    known = model.after_singles(mines, known | choose.choice(list(ways.values())))
                    steps += 1
        self.assertGreater(steps, 200)

    def test_every_lesson_is_made_on_every_size(self):
        for size in SIZES:
            for name in [*KNOWABLE, "hole", "triangle", "corner"]:
                [steps] = hard_steps(
                    run_json(f"generate {size} --pattern {name} --generator-version 3 --seed s")
                )
                others = [step for step in steps if name not in step]
                self.assertLess(len(others), len(steps), (size, name))
                allowed = {"1-1", "1-2"} if name in ("hole", "triangle") else set()
                self.assertLessEqual(set().union(*others) & set(KNOWABLE), allowed, (size, name))

    def test_a_lesson_may_use_what_is_known(self):
        boards = run_json(
            "generate --preset beginner --pattern 1-2-1 --known 1-1 --pair-stalls 3..",
            "--count 5 --seed s",
        )
        for steps in hard_steps(boards):
            self.assertIn("1-2-1", set().union(*steps))
        self.assertEqual(
            set().union(*sum(hard_steps(boards), [])) & set(KNOWABLE), {"1-1", "1-2-1"}
        )

    def test_a_list_reads_as_people_type_it(self):
        order = "generate --preset beginner --seed s --difficulty 4.. --known"
        clean = run(order, "1-2,mine-count").stdout
        for typed in ("1-2, Mine count", "MINE_COUNT;1-2,", "1–2 mine-count 1-2"):
            self.assertEqual(run(order, [typed]).stdout, clean)
        self.assert_refused("is not 1-1, 1-2", order, "1-3")
        self.assert_refused("it is empty", order, [""])


class Met(Case):
    def test_a_large_board_with_no_stall(self):
        [board] = run_json("generate --size 100x100 --density hard --difficulty 0")
        self.assertEqual(board["difficulty"]["score"], 0)

    def test_the_advice_names_the_field_and_the_way(self):
        request = {"preset": "beginner", "threeBv": {"min": 62}, "warmUp": {"max": 0.9}}
        with Server("--max-work-time 500ms") as server:
            error = json.loads(server.fetch("/v1/boards:generate", request).text)
        self.assertIn("too low a 3BV, so lower the lower end of three_bv", json.dumps(error))
