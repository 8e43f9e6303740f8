"""What the standards and tools round the server expect of it, and errors that name their cause."""

import http.server
import signal
import ssl
import threading
import time

import wire
from harness import Case, free_port, make_certificates, run, scratch
from test_recovery import small_server


class Http(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = small_server("--cors-origin https://game.example:443,http://old.example")
        cls.addClassCleanup(cls.server.stop)

    def exchange(self, request):
        connection = wire.connect(self.server.http)
        connection.sendall(request)
        return wire.read_all(connection)

    def test_a_target_may_be_a_whole_url_with_an_escaped_name(self):
        for host in ("game.example", "[::1]:8080"):
            target = f"http://{host}/v1/daily/today/medium?time%5Aone=Asia/Tokyo"
            reply = self.exchange(f"GET {target} HTTP/1.0\r\n\r\n".encode())
            self.assertIn(b'"nextBoardTime":"2026-03-14T15:00:00Z"', reply)

    def test_the_body_of_an_unknown_coding_is_never_a_request(self):
        for coding in ("gzip", "gzip, chunked", "chunked, gzip", "identity", "chunked, chunked"):
            head = f"POST /v1/boards:generate HTTP/1.1\r\nTransfer-Encoding: {coding}\r\n\r\n"
            reply = self.exchange(head.encode() + b"GET /healthz HTTP/1.1\r\n\r\n")
            self.assertEqual([part[:3] for part in reply.split(b"HTTP/1.1 ")[1:]], [b"400"], coding)

    def test_an_origin_matches_with_or_without_its_default_port(self):
        for origin, allowed in [
            ("https://game.example", True),
            ("http://old.example:80", True),
            ("https://game.example:80", False),
            ("http://game.example", False),
        ]:
            headers = self.server.fetch("/v1/schedule", headers={"Origin": origin}).headers
            self.assertEqual(headers["Access-Control-Allow-Origin"], origin if allowed else None)

    def test_tls_ends_with_close_notify(self):
        certificate, key = make_certificates(scratch())
        context = ssl.create_default_context(cafile=certificate)
        context.options &= ~ssl.OP_IGNORE_UNEXPECTED_EOF
        with small_server(
            "--http-idle-timeout 1s --tls-cert", certificate, "--tls-key", key
        ) as server:
            for version in ("1.0", "1.1"):
                connection = context.wrap_socket(
                    wire.connect(server.http),
                    server_hostname="127.0.0.1",
                    suppress_ragged_eofs=False,
                )
                connection.sendall(f"GET /healthz HTTP/{version}\r\n\r\n".encode())
                self.assertTrue(wire.read_all(connection).endswith(b"ok\n"))


class Grpc(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = small_server()
        cls.addClassCleanup(cls.server.stop)

    def test_a_client_may_ping_without_calling(self):
        with wire.Http2(self.server.grpc) as client:
            for _ in range(8):
                client.send(wire.PING, 0, 0, b"12345678")
                while (frame := client.receive())[:2] != (wire.PING, wire.ACK):
                    self.assertNotEqual(frame[0], wire.GOAWAY)
                time.sleep(0.7)

    def test_reflection_has_both_versions(self):
        questions = [b"\x3a\x00", b"\x22\x17noguess.v1.BoardService", b"\x22\x04none"]
        for version in ("v1", "v1alpha"):
            method = f"/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo"
            services, files, error = self.server.channel.stream_stream(method)(iter(questions))
            self.assertIn(b"grpc.reflection.v1.ServerReflection", services)
            self.assertIn(b"Timestamp\x12", files)
            self.assertIn(b"no such", error)


class BehindServer(Case):
    def test_a_server_that_has_hung_is_named(self):
        with small_server() as server:
            server.process.send_signal(signal.SIGSTOP)
            try:
                command = f"generate --preset expert --timeout 1s --server {server.grpc}"
                self.assert_refused("does not answer", command, expect=1)
            finally:
                server.process.send_signal(signal.SIGCONT)

    def test_the_http_port_is_named(self):
        with small_server() as server:
            self.assert_refused("give the gRPC port", "daily --server", server.http, expect=1)

    def test_a_proxy_from_the_environment_is_named_without_its_password(self):
        class Refuser(http.server.BaseHTTPRequestHandler):
            def log_message(self, *_):
                pass

        with http.server.HTTPServer(("127.0.0.1", 0), Refuser) as proxy:
            threading.Thread(target=proxy.serve_forever).start()
            self.addCleanup(proxy.shutdown)
            env = {"https_proxy": f"http://me:hunter2@127.0.0.1:{proxy.server_port}"}
            error = run(f"daily --server 127.0.0.1:{free_port()}", env=env, expect=1).stderr
            proxy.shutdown()
        self.assertIn("the variable https_proxy", error)
        self.assertNotIn("hunter2", error)
