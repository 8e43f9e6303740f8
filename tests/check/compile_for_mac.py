"""compile_for_mac.py BUILD: compiles the files of that build's program for macOS, with Zig.

It borrows the headers of conda's libraries for Linux, so nothing can be linked or run.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor


def compiles(entry):
    flags = [word for word in shlex.split(entry["command"]) if word.startswith(("-I", "-D"))]
    flags += [
        "-std=c++20",
        "-O0",
        "-g0",
        "-w",
        "-idirafter",
        f"{os.environ['CONDA_PREFIX']}/include",
    ]
    with tempfile.TemporaryDirectory() as folder:
        command = ["zig", "c++", "-target", "aarch64-macos.13.0", *flags, "-c", entry["file"]]
        done = subprocess.run([*command, "-o", f"{folder}/out.o"], cwd=entry["directory"])
    return done.returncode == 0


def main(build):
    entries = json.loads(subprocess.check_output(["ninja", "-C", build, "-t", "compdb"]))
    of_program = [
        entry
        for entry in entries
        if entry["output"].startswith("api/") and entry["output"].endswith(".o")
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(compiles, of_program))
    print(f"macOS: {sum(results)} of the program's {len(results)} units compile")
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1])
