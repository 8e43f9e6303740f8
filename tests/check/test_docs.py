"""Runs every `sh` block of the docs, and looks for the `text` block after it in its output. Blocks marked `shell` install or deploy, and other tests do what they show."""

import os
import re
import shlex
import subprocess

from harness import PROGRAM, ROOT, Case, Server, scratch, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Docs(Case):
    def test_the_commands_run_and_print_what_the_docs_show(self):
        blocks = 0
        with Server() as server:
            for page in PAGES:
                folder = scratch()
                for name in ("api", "examples"):
                    (folder / name).symlink_to(ROOT / name)
                for name in ("run", "noguess"):
                    write(folder / name, f'#!/bin/sh\nexec {shlex.quote(PROGRAM)} "$@"\n').chmod(0o755)
                for script, shown in re.findall(r"```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?", page.read_text(), re.DOTALL):
                    blocks += 1
                    with self.subTest(page=page.name, script=script):
                        script = script.replace("127.0.0.1:8080", server.http).replace("127.0.0.1:50051", server.grpc)
                        result = subprocess.run(["bash", "-euo", "pipefail", "-c", script], cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                                env={**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"})
                        self.assertEqual(result.returncode, 0, result.stdout)
                        self.assertTrue(shown.strip(" .\n"), "show what it prints")
                        self.assertIn(shown.removesuffix(" ...\n"), result.stdout)
        self.assertGreaterEqual(blocks, 15)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    self.assertIn(anchor, [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in re.findall(r"(?m)^#+ (.*)", path.read_text())], page.name)
