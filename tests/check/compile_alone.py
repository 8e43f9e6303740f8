"""compile_alone.py BUILD: checks the includes, which a unity build would let slip.

BUILD is configured without unity. Every file of the product must compile by itself, and no layer
may be able to include one that stands above it.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# From the bottom. Those in one string stand side by side.
LAYERS = [
    "solver_status",
    "solver_geometry",
    "solver_board",
    "solver_simd",
    "solver_prover",
    "solver_sieve solver_teacher",
    "solver_kernels",
    "solver_analysis",
    "generator_digest",
    "generator_orders",
    "generator_search",
    "generator_methods",
    "generator_grading",
    "generator_clues",
    "generator_versions",
    "generator_boards",
    "generator_drills generator_mending generator_packs generator_schedules",
    "api_text",
    "api_io api_calls api_svg",
    "api_formats api_c",
    "api_store",
    "api_service",
    "api_client",
    "api_dispatch",
    "api_grpc api_http",
    "api_server",
    "api_cli",
]
CACHE = ["ccache"] if shutil.which("ccache") else []
HEIGHTS = {name: height for height, names in enumerate(LAYERS) for name in names.split()}


def compiler_of(entry):
    """The command without its input and output."""
    words = shlex.split(entry["command"])
    return [*words[: words.index("-o")], "-fsyntax-only"]


def headers_of(build, layer):
    root = build / "layers" / layer
    return [header.relative_to(root) for header in root.rglob("*.h")]


def jobs_of_layer(build, layer, compiler):
    """Each is a name, a command and its input."""
    from_input = [*compiler, "-x", "c++", "-"]
    for header in headers_of(build, layer):
        # Any other is the first include of its own source.
        if not any((ROOT / header.parts[1]).rglob(header.stem + ".cc")):
            yield header, from_input, f'#include "{header}"\n'
    out_of_reach = [
        f'#if __has_include("{header}")\n#error {layer} can include {header}\n#endif\n'
        for other, height in HEIGHTS.items()
        if other != layer and height >= HEIGHTS[layer]
        for header in headers_of(build, other)
    ]
    yield layer, from_input, "".join(out_of_reach)


def includes_past_the_roots():
    """A relative include would find its file whatever the layer."""
    for folder in ("solver", "generator", "api"):
        for path in [*(ROOT / folder).rglob("*.cc"), *(ROOT / folder).rglob("*.h")]:
            for name in re.findall(r'#include "(.*)"', path.read_text()):
                if ".." in name or (path.parent / name).exists():
                    yield f"{path}: include {name} by its path from noguess/"


def fault_of(job):
    name, command, source = job
    result = subprocess.run(command, input=source, capture_output=True, text=True)
    return f"{name}:\n{result.stderr}" if result.returncode else None


def main():
    build = Path(sys.argv[1]).resolve()
    os.chdir(build)
    jobs, compilers = [], {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if Path(entry["file"]).is_relative_to(build):
            continue
        jobs.append((entry["file"], [*CACHE, *compiler_of(entry), entry["file"]], ""))
        if layer := re.search(r"/noguess_(\w+)\.dir/", entry["command"]):
            compilers.setdefault(layer[1], compiler_of(entry))
    if compilers.keys() != HEIGHTS.keys():
        sys.exit(f"The build and LAYERS differ in {compilers.keys() ^ HEIGHTS.keys()}")
    for layer, compiler in compilers.items():
        jobs += jobs_of_layer(build, layer, compiler)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        faults = [*includes_past_the_roots(), *filter(None, pool.map(fault_of, jobs))]
    print(*faults, f"{len(jobs)} files and layers checked, with {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
