"""The server in a control group that would kill it, as a container's limit does."""

import os
import re
from pathlib import Path
from unittest import mock

import harness
from harness import Case, scratch, write
from test_limits import five_tangles, server_for_five


class MemoryCap(Case):
    def capped_program(self, most_bytes):
        """A group below our own, so it can only tighten what binds this test."""
        groups = Path("/proc/self/cgroup").read_text()
        legacy = re.search(r":memory:/(.*)", groups)
        own = "memory/" + legacy[1] if legacy else re.search(r"0::/(.*)", groups)[1]
        group = Path("/sys/fs/cgroup", own, f"noguess-test-{os.getpid()}")
        try:
            group.mkdir()
            self.addCleanup(group.rmdir)
            limit = group / ("memory.limit_in_bytes" if legacy else "memory.max")
            limit.write_text(str(most_bytes))
        except OSError as error:
            self.skipTest(f"this user cannot cap a group's memory: {error}")
        script = f'#!/bin/sh\necho $$ > "{group}/cgroup.procs" && exec "{harness.PROGRAM}" "$@"\n'
        program = write(scratch() / "noguess", script)
        program.chmod(0o755)
        return str(program)

    def test_it_finds_the_limit_and_five_hard_positions_stay_under_it(self):
        with mock.patch.object(harness, "PROGRAM", self.capped_program(512 << 20)):
            server = server_for_five()
        with server:
            self.assertEqual(server.metric("memory_limit_bytes"), 512 << 20)
            self.assertIn("SERVER_BUSY", five_tangles(server))
            self.assertTrue(server.is_serving())
            self.assertGreater(server.megabytes("VmHWM"), 200)
