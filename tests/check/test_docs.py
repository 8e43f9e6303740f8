"""The docs' commands print what the docs show, and their links lead somewhere."""

import re

from doc_commands import follow
from harness import ROOT, Case, Server

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


class Docs(Case):
    def test_the_commands_run_and_print_what_the_docs_show(self):
        # test_guides.py follows these.
        pages = [page for page in PAGES if page.name not in ("guide-game.md", "guide-production.md")]
        with Server() as server:
            blocks = sum(follow(self, page, {"127.0.0.1:8080": server.http, "127.0.0.1:50051": server.grpc}) for page in pages)
        self.assertGreaterEqual(blocks, 15)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    self.assertIn(anchor, [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in re.findall(r"(?m)^#+ (.*)", path.read_text())], page.name)
