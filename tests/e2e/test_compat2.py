"""What generator version 2 has made, which every later release must make too."""

import hashlib

from harness import ROOT, Case, run


class Version2(Case):
    def test_golden_boards_are_the_same_on_every_path_and_thread_count(self):
        for line in (ROOT / "tests/compat/v2/golden.txt").read_text().splitlines():
            signature, command = line.split(maxsplit=1)
            for path, threads in [("", 1), ("", 5), ("portable", 2)]:
                # CSV has the difficulty too.
                flags = f"--generator-version 2 --seed golden --format csv --threads {threads}"
                table = run(command, flags, env={"NOGUESS_SIMD": path}).stdout
                self.assertEqual(
                    hashlib.sha256(table.encode()).hexdigest()[:16],
                    signature,
                    f"{command} on {path or 'the best path'}",
                )
