"""reader_seeds.py FOLDER: writes a folder of seeds there for each target of fuzz_readers.cc."""

import sys
from pathlib import Path

from recordings import every_recording, tatham_save

BOARD = (
    "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 2\nmines: 1\n[real]\n*1\n11\n[view]\n⬜1️⃣\nU#\n"
)
PUZ = (
    "<PUZZLE><GRAPH><NODE><ID>0</ID><EDGES>1</EDGES><POS>0,0</POS><POLY><POINTS>0,0,1,0,0,1"
    "</POINTS></POLY><HAS_MINE>true</HAS_MINE></NODE><NODE><ID>1</ID><EDGES>0</EDGES><POS>1,0</POS>"
    "<POLY><POINTS>0,0,1,0,0,1</POINTS></POLY><REVEALED>true</REVEALED></NODE></GRAPH><HINT_LIST>"
    "<HINT><IDS>0</IDS><COLOR>RED</COLOR></HINT></HINT_LIST></PUZZLE>"
)
GEOJSON = (
    '{"features":[{"id":1,"properties":{"mine":true,"neighbours":[2]},"geometry":{"type":"Polygon",'
    '"coordinates":[[[0,0],[1,0],[0,1]]]}},{"id":2,"geometry":{"type":"MultiPolygon",'
    '"coordinates":[[[[1,0],[4,0],[1,3]],[[2,0.5],[2.5,0.5],[2,1]]]]}}]}'
)
SEEDS = [
    ("puz", PUZ),
    ("geojson", GEOJSON),
    ("text", "grid: cairo\n.....\n..*..\n.....\n.....\n.....\n"),
    *every_recording(False),
    ("sav", tatham_save(["O3,3", "F0,0;C1,1", ("RESTART", "x"), ("SOLVE", "S")], 3)),
    ("board", BOARD),
    ("lists", "[[-1, 1],\n [1, 1]]"),
    ("lists", "[[10, 1], [11, 1]]"),
    ("mine", "5x3x2\nH?HFH\n11211\n00000\n"),
    ("mbf", b"\x05\x03\x00\x02\x01\x00\x03\x00"),
    ("mbf-hex", "05 03 00 02\n01 00 03 00"),
    ("ptta", "http://a/#/b?b=53&m=a00\nhttps://minesweeper.online/game/1"),
    ("text", "# title\n.*.*.\n.....\n..S..\n\n  A B\n1 1 x\n2 1 1\n"),
    ("text", "row 1: 1\ncolumn B: 1\ncolour red: 1 in A1 B1\no*~\n.=.\n...\n"),
    ("code", "ng3BQUCAgAJBBABAkZirgACBnllbGxvdyIAAAACBnB1cnBsZQBACABbj8DH"),
    ("positions", "row 1: 1\n1~??\n????\n????\n"),
    ("jsonl", '[{"board":{"start":{"x":1,"y":1},"rows":["*.",".."],"title":"t"}}]'),
    ("csv", 'index;title;start_x;start_y;rows;code\n0;"\'=a""b";1;1;*./..;\n'),
    ("code", "ng1CQkEBAAiAQAQKACgCIAA7LZBZA"),
    ("tatham", "http://a/b#5x3n2%3A2,2,u5000\n9x9:4,4,m0123456789abcdef01238"),
    ("positions", "5x3x2\nHHHFH\n11211\n00000\n\n.1x\n.1*\n"),
    ("positions", "?analysis=afadaaacWmsmf"),
    ("moves", "action,x,y\nopen,2,2\n2. flag B1; chord 1,1"),
    ("games", '{"board":{"rows":["*.",".."]},"moves":["o A1"],"earlyFlags":true,"seconds":1.5}'),
]

for number, (target, seed) in enumerate(SEEDS):
    folder = Path(sys.argv[1]) / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"seed-{number}").write_bytes(seed if isinstance(seed, bytes) else seed.encode())
