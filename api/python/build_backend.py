"""Makes the wheel, for pip and for ./run wheel. It needs only CMake and a compiler.

build_backend.py LIBRARY_FOLDER PLATFORM OUTPUT_FOLDER packs a library that is built already.
"""

from __future__ import annotations

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

from write_messages import messages_from

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
[VERSION] = re.findall(r"project\(noguess VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
LIBRARY_NAMES = ["libnoguess.so", "libnoguess.dylib", "noguess.dll"]
METADATA = f"""Metadata-Version: 2.1
Name: noguess
Version: {VERSION}
Summary: Minesweeper boards that never force a guess
Requires-Python: >=3.9
Description-Content-Type: text/markdown

{(HERE / "README.md").read_text(encoding="utf-8")}"""


def package_files(built: Path) -> dict[str, bytes]:
    """The files of the package, with the library that is in the folder `built`."""
    [library] = [built / name for name in LIBRARY_NAMES if (built / name).exists()]
    sources = [*sorted(HERE.glob("noguess/*.py")), HERE / "noguess/py.typed", library]
    files = {f"noguess/{path.name}": path.read_bytes() for path in sources}
    files["noguess/messages.py"] = messages_from(ROOT / "api/web/openapi.json").encode()
    for catalog in sorted(ROOT.glob("solver/messages/*.json")):
        files[f"noguess/catalogs/{catalog.name}"] = catalog.read_bytes()
    return files


def pack(built: Path, platform: str, folder: Path) -> Path:
    tag, about = f"py3-none-{platform}", f"noguess-{VERSION}.dist-info"
    files = package_files(built)
    files[f"{about}/THIRD_PARTY_NOTICES"] = (built / "THIRD_PARTY_NOTICES").read_bytes()
    files[f"{about}/METADATA"] = METADATA.encode()
    files[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = ""
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        record += f"{name},sha256={digest},{len(content)}\n"
    files[f"{about}/RECORD"] = f"{record}{about}/RECORD,,\n".encode()
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"noguess-{VERSION}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return path


def this_platform() -> str:
    return re.sub("[-.]", "_", sysconfig.get_platform())


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    if not shutil.which("cmake"):
        sys.exit("To build noguess, install CMake 3.25 and GCC 12 or Clang 14, or later ones.")
    with tempfile.TemporaryDirectory() as built:
        options = ["-DNOGUESS_STANDALONE=ON", "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"]
        subprocess.run(["cmake", "-S", ROOT, "-B", built, *options], check=True)
        jobs = str(min(os.cpu_count() or 1, 8))
        subprocess.run(["cmake", "--build", built, "-j", jobs, "-t", "noguess_c"], check=True)
        return pack(Path(built), this_platform(), Path(wheel_directory)).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"noguess-{VERSION}"
    with tarfile.open(Path(sdist_directory, f"{name}.tar.gz"), "w:gz") as archive:
        for part in ("CMakeLists.txt", "pyproject.toml", "api", "cmake", "generator", "solver"):
            archive.add(ROOT / part, f"{name}/{part}")
        about = tarfile.TarInfo(f"{name}/PKG-INFO")
        about.size = len(METADATA.encode())
        archive.addfile(about, io.BytesIO(METADATA.encode()))
    return f"{name}.tar.gz"


if __name__ == "__main__":
    platform = this_platform() if sys.argv[2] == "host" else sys.argv[2]
    print(pack(Path(sys.argv[1]), platform, Path(sys.argv[3])))
