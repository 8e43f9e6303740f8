"""gRPC requests that are compressed."""

import grpc
import wire
from harness import Case, Code, Server

ORDER = {"preset": "beginner", "seed": "s" * 200}
METHODS = [
    "BoardService/GetDailyBoard",
    "BoardService/GeneratePack",
    "SolverService/ReplayGame",
    "/grpc.health.v1.Health/Check",
    "/grpc.health.v1.Health/Watch",
    "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
    "/no.Such/Method",
]


class Compression(Case):
    def test_each_kind_is_read_and_held_to_the_limit(self):
        with Server("--max-request-bytes 5000") as server:
            for kind in (grpc.Compression.Gzip, grpc.Compression.Deflate):
                reply = server.call("GenerateBoard", ORDER, compression=kind)
                self.assertEqual(reply, server.call("GenerateBoard", ORDER))
                large = {"seed": "s" * 5000}
                self.assert_fails(
                    Code.RESOURCE_EXHAUSTED,
                    "5000",
                    server.call,
                    "GenerateBoard",
                    large,
                    compression=kind,
                )
                check = server.channel.unary_unary("/grpc.health.v1.Health/Check")
                padded = b"\x12\x64" + bytes(100)
                self.assertEqual(check(padded, compression=kind, timeout=30), b"\x08\x01")

    def test_no_call_inflates_a_gigabyte(self):
        with Server() as server:
            before = server.megabytes("VmHWM")
            for method in METHODS:
                for encoding in ("gzip", "deflate"):
                    wire.send_bomb(server.grpc, method, encoding)
            self.assertLess(server.megabytes("VmHWM"), before + 400)
            self.assertTrue(server.is_serving())
