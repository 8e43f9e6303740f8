"""targets.py: tries the libraries of `./run standalone all`, shared and static, from C.

Those for Linux and Windows must give the golden boards. Those for macOS can only be linked.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/e2e"))
from golden import golden_maps, golden_orders, signature_of  # noqa: E402

PROGRAM = Path(os.environ["NOGUESS_BUILD"], "noguess")
# Zig's name, the shared library to link, and how to run a program.
TARGETS = {
    "linux-x86_64": ("x86_64-linux-gnu.2.17", "libnoguess.so", []),
    "linux-arm64": (
        "aarch64-linux-gnu.2.17",
        "libnoguess.so",
        ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
    ),
    "windows-x86_64": ("x86_64-windows-gnu", "libnoguess.dll.a", ["wine"]),
    "macos-x86_64": ("x86_64-macos.11.0", "libnoguess.dylib", None),
    "macos-arm64": ("aarch64-macos.11.0", "libnoguess.dylib", None),
}
SYSTEM_LIBRARY = (
    r"lib(c|m|dl|pthread|rt)\.so\.\d|ld-linux.*|(kernel32|advapi32|dbghelp|api-ms-win-.*)\.dll"
)


def link(name, library, work):
    folder = ROOT / "build/standalone" / name
    program = work / f"{name}-{library}.exe"
    source = ROOT / "tests/embed/answer.c"
    command = ["zig", "cc", "-target", TARGETS[name][0], f"-I{folder}/include", "-o", program]
    subprocess.run([*command, source, folder / library], check=True)
    return program


def check_needs(name):
    for library in (ROOT / "build/standalone" / name).iterdir():
        if library.suffix in (".so", ".dll"):
            headers = subprocess.check_output(["objdump", "-p", library], text=True)
            needs = re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", headers)
            assert needs and all(
                re.fullmatch(SYSTEM_LIBRARY, each.lower()) for each in needs
            ), needs


def ask(command, lines):
    text = "".join(f"{call} {json.dumps(request)}\n" for call, request in lines)
    output = subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def check_boards(command, golden):
    """Returns how many it has compared."""
    signatures, empty_boards = zip(*golden_maps())
    maps = ask(command, [("cells", board) for board in empty_boards])
    assert tuple(map(signature_of, maps)) == signatures
    classic_keys = ("click", "placement")
    specs = [{k: v for k, v in order.items() if k not in classic_keys} for order, _, _ in golden]
    *requests, unset = ask(command, [("order", spec) for spec in [*specs, {}]])
    lines, wanted = [], []
    for request, (order, count, boards) in zip(requests, golden, strict=True):
        given = {key: value for key, value in request.items() if value != unset.get(key)}
        given.update({key: order[key] for key in classic_keys if key in order})
        call = "classic" if "click" in order else "generate"
        lines += [(call, {**given, "index": index}) for index in range(count)]
        wanted += boards
    for line, reply, board in zip(lines, ask(command, lines), wanted, strict=True):
        assert reply.get("board") == board, (line, reply)
    return len(wanted)


def check_the_rest(command):
    """A proof, an error, and the seeds that the system gives."""
    order = "generate --preset evil --seed s --format code".split()
    code = subprocess.check_output([PROGRAM, *order], text=True).strip()
    proof = json.loads(subprocess.check_output([PROGRAM, "solve", code, "--format", "json"]))
    lines = [("solve", {"board": {"code": code}}), ("generate", {"preset": 1})]
    solved, error, *random = ask(command, lines + [("generate", {"preset": "expert"})] * 2)
    assert (solved, error["code"]) == (proof, 3)
    assert random[0]["seed"] != random[1]["seed"]


def main():
    golden = list(golden_orders(PROGRAM))
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ.update(WINEPREFIX=f"{work}/wine", WINEDEBUG="-all")
        shutil.copy(ROOT / "build/standalone/windows-x86_64/noguess.dll", work)
        try:
            for name in sys.argv[1:] or TARGETS:
                _, shared, runner = TARGETS[name]
                check_needs(name)
                programs = [link(name, library, work) for library in (shared, "libnoguess.a")]
                if runner is None:
                    print(f"{name}: both libraries link, and have not been run", flush=True)
                    continue
                os.environ["LD_LIBRARY_PATH"] = str(ROOT / "build/standalone" / name)
                for program in programs:
                    check_the_rest([*runner, program])
                boards = check_boards([*runner, programs[0]], golden)
                print(f"{name}: both libraries run; {boards} golden boards agree", flush=True)
        finally:
            # Wine's server outlives its last program by some seconds, and writes to its folder.
            subprocess.run(["wineserver", "--wait"], check=False)


if __name__ == "__main__":
    main()
