"""Tilings and maps of one's own, through every door."""

import copy
import json
import math
import random
import re
import xml.dom.minidom

from grids import TILINGS, Solver
from harness import ROOT, Case, Code, Server, run, run_json, scratch, write
import noguess
from reference import LEVELS
from studio import MIDNIGHT, TOMORROW, by, pin, studio
from test_grids import codes_of

TOWN, WINDOW = (ROOT / f"examples/maps/{name}.geojson" for name in ("town", "window"))
KINDS = [[f"--grid {grid} --size 8x7"] for grid in TILINGS] + [["--map", TOWN], ["--map", WINDOW]]
ON_TOWN = ["generate --mines 18 --seed s --map", TOWN]
LEVEL = """<?xml version="1.0"?>
<PUZZLE><TITLE>Three &amp; one</TITLE><GRAPH>{}</GRAPH>
<HINT_LIST><HINT><IDS>7, 8</IDS><COLOR>VIOLET</COLOR><IS_DARK>true</IS_DARK></HINT></HINT_LIST>
<COLUMN_HINT_LIST><COLUMN_HINT><IDS>5,8</IDS></COLUMN_HINT></COLUMN_HINT_LIST></PUZZLE>
""".format(
    "".join(
        f"\n<NODE><ID>{name}</ID><EDGES>{edges}</EDGES><POS>{place}</POS>"
        f"<POLY><POINTS>0,-4,4,4,-4,4</POINTS></POLY>{more}</NODE>"
        for name, edges, place, more in [
            (5, "6", "0,0", "<REVEALED>True</REVEALED>"),
            (6, "5,7,8", "1E1,0", "<SECRET>true</SECRET>"),
            (7, "6", "0,10", "<HAS_MINE>True</HAS_MINE><SECRET>true</SECRET>"),
            (8, "6", "10,10", ""),
        ]
    )
)


def square(x, y, **properties):
    ring = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1], [x, y]]
    geometry = {"type": "Polygon", "coordinates": [ring]}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def collection(*features):
    return json.dumps({"type": "FeatureCollection", "features": features})


def rings_of(feature):
    geometry = feature["geometry"]
    is_one = geometry["type"] == "Polygon"
    return geometry["coordinates"] if is_one else sum(geometry["coordinates"], [])


def area_of(ring):
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(ring, ring[1:])) / 2


class Boards(Case):
    def test_the_second_implementation_gives_the_same_level_score_and_3bv(self):
        for kind in KINDS:
            for board in run_json("generate --density 16% --seed s --count 3", *kind):
                solver = Solver(board)
                level, covered = solver.play(solver.mines)
                score = sum(stall.cost for stall in solver.stalls(solver.mines))
                self.assertEqual(
                    (f"LEVEL_{LEVELS[level].upper()}", covered, score, solver.clicks(solver.mines)),
                    (board["level"], set(), board["difficulty"]["score"], board["threeBv"]),
                )

    def test_difficulty_known_patterns_and_lessons_are_met(self):
        for kind in (["--grid cairo --size 10x10"], ["--map", WINDOW]):
            for order, allowed in [
                ("--difficulty 8..12 --known 1-1,1-2,reduced", {"ONE_ONE", "ONE_TWO"}),
                ("--pattern 1-2", {"ONE_TWO"}),
                ("--pattern chain", {"CHAIN"}),
                ("--hidden 30% --known 1-1,hidden --pair-stalls 1..", {"ONE_ONE"}),
            ]:
                [code] = codes_of("generate --mines 17 --seed s", order, *kind)
                used = {step["pattern"][8:] for step in run_json("solve", code)[0]["steps"]}
                self.assertTrue(set() < used - {"SATISFIED", "FULL"} <= allowed, (order, used))

    def test_every_grid_serves_a_thousand_cells_with_a_quarter_mines(self):
        with Server() as server:
            for grid in TILINGS:
                request = {"width": 34, "height": 34, "density": "25%", "seed": "s"}
                request["grid"] = "GRID_" + grid.upper().replace("-", "_")
                board = server.call("GenerateBoard", request)["board"]
                self.assertEqual(board["kind"], "KIND_GUESS_FREE")
                self.assertGreaterEqual(board["mineCount"], 250)

    def test_a_template_need_not_know_the_gaps_of_a_tiling(self):
        rows = ["_" + "?" * 8, *["?" * 9] * 6, "???*?????", "?" * 9]
        order = "generate --grid kagome --mines 12 --seed s --template -"
        [board] = run_json(order, stdin="\n".join(rows))
        [whole] = run_json("generate --grid kagome --mines 12 --size 9x9")
        self.assertEqual((board["rows"][0][0], board["rows"][7][3]), ("_", "*"))
        marks = "".join(whole["rows"])
        gaps = [at for at, mark in enumerate(marks) if mark == "_"]
        self.assertEqual({"".join(board["rows"])[at] for at in gaps}, {"_"})
        drawn = "".join("*" if at == gaps[-1] else "?" for at in range(81))
        self.assert_refused("is no cell of", order, stdin="\n".join(re.findall(".{9}", drawn)))

    def test_what_a_map_cannot_do_is_refused_by_name(self):
        self.assert_refused("a map cannot wrap", *ON_TOWN, "--wrap")
        self.assert_refused("so leave the size out", *ON_TOWN, "--size 9x9")
        self.assert_refused("so leave the grid out", *ON_TOWN, "--grid hex")
        self.assert_refused("needs version 3", *ON_TOWN, "--generator-version 2")
        self.assert_refused("tatham holds only plain squares", *ON_TOWN, "--format tatham")
        self.assert_refused("has a hole or several parts", *ON_TOWN, "--format puz")
        self.assert_refused(
            "a puz file holds one", "generate --preset expert --count 2 --format puz"
        )
        self.assert_refused(
            "the hat grid cannot wrap", "generate --preset expert --grid hat --wrap"
        )

    def test_a_number_over_fourteen_is_refused(self):
        hub = square(0, 0, id=0, mine=False, neighbours=list(range(1, 16)))
        spokes = [square(2 * x, 0, id=x, mine=True) for x in range(1, 16)]
        self.assert_refused("touches 15 mines", "verify -", stdin=collection(hub, *spokes))
        spokes[0]["properties"]["mine"] = False
        [board] = run_json("convert - --start A1", stdin=collection(hub, *spokes))
        game = noguess.new_game(board)
        game.open((0, 0))
        self.assertEqual((game.position().rows[0][0], game.faces()[0][0]), ("e", 14))
        self.assertAlmostEqual(noguess.odds(game.position()).mine_chances[1], 14 / 15)


class Files(Case):
    def test_every_format_that_holds_a_map_reads_back(self):
        plain = [["--size 8x7", grid] for grid in ("", "--grid hex", "--grid triangle")]
        for at, kind in enumerate(KINDS + plain):
            clues = ["", "--hidden 20% --zones rows,colours", "--paper"][at % 3]
            order = ["generate --density 18% --seed s", clues, *kind]
            codes = codes_of(*order)
            for name in ("text", "json", "csv", "geojson", *["puz"] * (TOWN not in kind)):
                written = run(*order, "--format", name).stdout
                self.assertEqual(codes_of("convert -", stdin=written), codes, (order, name))

    def test_geojson_is_as_its_standard_asks(self):
        [line] = run(*ON_TOWN, "--format geojson").stdout.splitlines()
        features = json.loads(line)["features"]
        self.assertEqual(sum(each["properties"]["mine"] for each in features), 18)
        rings = [ring for feature in features for ring in rings_of(feature)]
        self.assertTrue(all(ring[0] == ring[-1] for ring in rings))
        self.assertEqual((len(rings), sum(area_of(ring) < 0 for ring in rings)), (101, 1))
        first, last = (rings_of(features[at])[0][0][1] for at in (0, -1))
        self.assertGreater(first, last)

    def test_a_map_reads_the_same_as_other_programs_save_it(self):
        town, chance = json.loads(TOWN.read_text()), random.Random(1)
        for feature in town["features"]:
            feature["properties"] |= {"NAME": "x", "cell": 3, "neighbours": None}
            for ring in rings_of(feature):
                ring[:] = [[x + chance.uniform(-2e-9, 2e-9), y, 12.5] for x, y in ring[:0:-1]]
        town["features"] += [{"type": "Feature", "geometry": None, "properties": None}]
        town["features"] += [{"geometry": {"type": "Point", "coordinates": [-31, 47]}}]
        saved = "\ufeff" + json.dumps(town, indent=2).replace("\n", "\r\n")
        [board] = run_json(*ON_TOWN[:1], "-", stdin=saved)
        [wanted] = run_json(*ON_TOWN)
        self.assertEqual(board["rows"], wanted["rows"])
        pairs = zip(board["map"]["cells"], wanted["map"]["cells"], strict=True)
        self.assertTrue(all(a["neighbours"] == b["neighbours"] for a, b in pairs))

    def test_degrees_of_longitude_are_narrowed_and_a_drawing_is_not(self):
        for north, wanted in [(59, math.cos(math.radians(60))), (0, 1)]:
            text = collection(*(square(x, north + y) for x in (0, 1) for y in (0, 1)))
            [board] = run_json("generate --mines 0 --map -", stdin=text)
            step = board["map"]["step"]
            self.assertAlmostEqual(step["x"] / step["y"], wanted, delta=0.02)

    def test_neighbours_may_be_listed_by_id_or_name(self):
        land = [square(x, 0, name=f"Quay {x}") | {"id": 10 + x} for x in range(3)]
        order = "generate --mines 0 --map -"
        island = collection(*land, square(5, 0, name="Isle"))
        self.assert_refused('feature 4 ("Isle") is on an island', order, stdin=island)
        for listed in ([10, 12], ["Quay 0", "12"], "Quay 0, Quay 2"):
            [board] = run_json(order, stdin=collection(*land, square(5, 0, neighbors=listed)))
            self.assertEqual([cell["x"] for cell in board["map"]["cells"][3]["neighbours"]], [0, 2])
        picture = run(order, "--format svg", stdin=collection(*land, square(5, 0, neighbours=[12])))
        self.assertRegex(picture.stdout, r'dasharray="2 4" d="M[\d. ]+L[\d. ]+"')
        unknown = collection(*land, square(5, 0, neighbours=["Pier"]))
        self.assert_refused('feature 4 lists the neighbour "Pier"', order, stdin=unknown)

    def test_what_is_no_map_or_no_board_says_so(self):
        order = "generate --mines 1 --map -"
        line = {"geometry": {"type": "LineString", "coordinates": [[0, 0], [1, 1]]}}
        self.assert_refused(
            '2 has the type "LineString"', order, stdin=collection(square(0, 0), line)
        )
        self.assert_refused(
            "a map is a GeoJSON FeatureCollection", order, stdin='{"type":"Topology"}'
        )
        self.assert_refused("or a Tametsi level", order, stdin="<svg/>")
        self.assert_refused("order boards on it with --map", "verify", TOWN)

    def test_a_tametsi_level_has_its_clues_and_serves_as_a_map(self):
        [board] = run_json("convert -", stdin=LEVEL)
        self.assertEqual((board["rows"], board["title"]), (["o~", "*."], "Three & one"))
        zones = [(zone["kind"], zone["name"], zone["mines"]) for zone in board["zones"]]
        self.assertEqual(zones, [("ZONE_OTHER", "line 1", 0), ("ZONE_COLOUR", "dark purple", 1)])
        self.assertIn("guess-free", run("verify -", stdin=LEVEL).stdout)
        again = run("convert - --to puz", stdin=LEVEL).stdout
        [title] = xml.dom.minidom.parseString(again).getElementsByTagName("TITLE")
        self.assertEqual(title.firstChild.data, "Three & one")
        self.assertEqual(codes_of("convert -", stdin=again), [board["code"]])
        self.assertEqual(
            run_json("generate --mines 0 --map -", stdin=LEVEL)[0]["map"], board["map"]
        )
        for old, new, words in [
            ("5,7,8", "5,7,9", 'line 4: EDGES has "9"'),
            ("5,7,8", "5,7", 'node "8" lists node "6"'),
            ("</GRAPH>", "", "mismatch"),
            ("VIOLET", "MAUVE", '"MAUVE" is no COLOR'),
            ("1E1,0", "1E1", "POS must have an x and a y"),
        ]:
            self.assert_refused(words, "verify -", stdin=LEVEL.replace(old, new))

    def test_printed_rows_say_that_they_mislead_and_read_back_with_the_map(self):
        [board] = run_json(*ON_TOWN)
        game = noguess.new_game(board)
        game.open((board["start"]["x"], board["start"]["y"]))
        drawn = run("hint -", stdin=json.dumps(game.position().to_dict())).stdout
        self.assertIn("use --format svg", drawn)
        rows = drawn[drawn.index("# These") :]
        self.assert_refused("the grid is a map, so give one", "hint -", stdin=rows)
        self.assertIn(rows, run("hint - --mines 18 --map", TOWN, stdin=rows).stdout)

    def test_pictures_name_each_cell_and_mark_the_cells_of_lines(self):
        order = [*ON_TOWN, "--zones rows --hidden most"]
        [board] = run_json(*order)
        texts = xml.dom.minidom.parseString(run(*order, "--format svg").stdout)
        words = [node.firstChild.data for node in texts.getElementsByTagName("text")]
        self.assertEqual(sum(bool(re.fullmatch(r"[A-Z]\d+", word)) for word in words), 99)
        for zone in board["zones"]:
            self.assertEqual(words.count("→" + zone["name"]), len(zone["cells"]))
        self.assertIn(
            "An arrow with a name", run(*ON_TOWN, "--paper --zones rows --format html").stdout
        )


class Doors(Case):
    def test_a_map_may_come_as_geojson_cells_or_a_code(self):
        [wanted] = run_json(*ON_TOWN)
        bare = [
            {key: cell[key] for key in ("outline", "rings") if key in cell}
            for cell in wanted["map"]["cells"]
        ]
        forms = [{"geojson": TOWN.read_text()}, {"cells": wanted["map"]["cells"]}]
        with Server() as server:
            for form in [*forms, {"code": wanted["map"]["code"]}, wanted["map"]]:
                request = {"map": form, "mineCount": 18, "seed": "s"}
                self.assertEqual(
                    server.call("GenerateBoard", request)["board"]["code"], wanted["code"]
                )
                self.assertEqual(server.fetch("/v1/boards:generate", request).json["board"], wanted)
            self.assertEqual(run_json(*ON_TOWN, "--server", server.grpc), [wanted])
            placed = server.fetch("/v1/boards:generate", {**request, "map": {"cells": bare}}).json
            drawn = [
                [(c["cell"], c["outline"]) for c in b["map"]["cells"]]
                for b in (placed["board"], wanted)
            ]
            self.assertEqual(*drawn)
            edited = copy.deepcopy(wanted)
            edited["map"]["cells"][0]["neighbours"].pop()
            self.assert_fails(
                Code.INVALID_ARGUMENT,
                "different maps",
                server.call,
                "VerifyBoard",
                {"board": edited},
            )
            section = {
                "spec": {"width": 64, "height": 64, "grid": "GRID_CAIRO", "mineCount": 1},
                "count": 1,
            }
            reply = server.fetch("/v1/packs:generate", {"sections": [section] * 17})
            self.assertIn("65536 places in all", reply.json["message"])

    def test_python_plays_hints_and_replays_a_board_on_geojson(self):
        board = noguess.generate(map=json.loads(TOWN.read_text()), mines=18, seed="s").board
        self.assertEqual([board.code], codes_of(*ON_TOWN))
        game = noguess.new_game(board)
        game.open(board.start)
        while game.outcome == "OUTCOME_UNFINISHED":
            game.open(noguess.hint(game.position()).safe[0])
        replay = noguess.replay(board, game.moves())
        self.assertEqual((replay.outcome, replay.guesses), ("OUTCOME_WON", []))
        self.assertEqual(max(len(game.rings(cell.cell)) for cell in board.map.cells), 2)

    def test_a_pack_keeps_its_map_and_leaves_out_mirror_images(self):
        folder = scratch()
        write(folder / "window.geojson", WINDOW.read_bytes())
        # One mine can lie in nine kinds of pane.
        sections = [
            {"map": "window.geojson", "mines": 1, "start": "random", "count": 9},
            {"grid": "floret", "sizes": ["7x7/6", "9x8/11"], "count": 2},
        ]
        recipe = {"generatorVersion": 3, "seed": "s", "unique": True, "sections": sections}
        run("pack --recipe", write(folder / "recipe.json", recipe), "--out", folder / "pack")
        sections[0]["count"] = 10
        more = run(
            "pack --recipe",
            write(folder / "recipe.json", recipe),
            "--out",
            folder / "more",
            expect=None,
        )
        self.assertNotEqual(more.returncode, 0)
        (folder / "window.geojson").unlink()
        run("verify", folder / "pack")
        boards = run_json("convert", folder / "pack")
        self.assertEqual(
            [board["grid"] for board in boards], ["GRID_MAP"] * 9 + ["GRID_FLORET"] * 2
        )
        self.assertEqual([board["width"] for board in boards[9:]], [7, 9])

    def test_a_daily_may_be_on_a_map_and_a_pin_of_one_must_say_so(self):
        densities = [
            {"name": "easy", "sizes": "9x9", "mines": 10, "grid": "hex"},
            {"name": "town", "map": json.loads(TOWN.read_text()), "share": "18%"},
        ]
        schedule = {
            "periods": [{"from": "2020-01-01", "generatorVersion": 3, "densities": densities}]
        }
        [board] = run_json(*ON_TOWN)
        with studio(
            schedule=["--schedule", write(scratch() / "schedule.json", schedule)]
        ) as server:
            self.assert_fails(Code.INVALID_ARGUMENT, "--any-grid", pin, server, board)
            server.call(
                "PinDailyBoard", {**TOMORROW, "board": board, "anyGrid": True}, **by("editor")
            )
            server.set_time(MIDNIGHT)
            self.assertEqual(server.call("GetDailyBoard", TOMORROW)["board"]["code"], board["code"])
            self.assertEqual(
                server.fetch("/v1/daily/2026-03-15/town").json["board"]["map"], board["map"]
            )
            self.assertIn(board["code"], run("archive export --data", server.data).stdout)
