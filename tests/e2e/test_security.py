import ssl
import subprocess

from harness import BOARD, PROGRAM, Case, Code, Server, make_certificates, run, scratch, wait_until, words, write


def trusting(certificate, own=None):
    context = ssl.create_default_context(cafile=certificate)
    if own:
        context.load_cert_chain(*own)
    return context


class Security(Case):
    def test_tokens_guard_what_costs_cpu_and_not_the_dailies(self):
        tokens = write(scratch() / "tokens", "\ufeff# the pipeline\r\nfirst-token\r\n\r\n second-token \r\n")
        with Server("--token-file", tokens) as server:
            self.assertTrue(server.call("GetSchedule")["tokenRequired"])
            for name, request in [("GetDailyBoard", {}), ("ListDailyBoards", {}), ("DealClassicBoard", {"date": "today", "click": {}})]:
                self.assertTrue(server.call(name, request))
            for name in "DealClassicBoard GenerateBoard GeneratePack VerifyBoard SolveBoard GetHint GetOdds ReplayGame".split():
                self.assert_fails(Code.UNAUTHENTICATED, "needs a token", server.call, name)
                self.assert_fails(Code.UNAUTHENTICATED, "not one", server.call, name, metadata=[("authorization", "Bearer first-toke")])
            self.assertEqual(server.fetch("/v1/boards:verify", {"board": BOARD}).status, 401)
            self.assertEqual(server.fetch("/v1/boards:verify", {"board": BOARD}, headers={"Authorization": "bearer second-token"}).status, 200)
            run("generate --preset expert --server", server.grpc, "--token-file", tokens)
            self.assertNotIn("-toke", server.log.read_text())

    def test_a_renewed_certificate_is_taken_up(self):
        folder = scratch()
        certificate, key = make_certificates(folder)
        old = write(folder / "old.crt", certificate.read_bytes())
        with Server("--tls-cert", certificate, "--tls-key", key) as server:
            def both_accept(authority):
                try:
                    server.fetch("/healthz", tls=trusting(authority))
                except ssl.SSLError:
                    return False
                return subprocess.run([PROGRAM, *words("daily --server", server.grpc, "--tls-ca", authority)], capture_output=True).returncode == 0

            self.assertTrue(both_accept(old))
            run("daily --server", server.grpc, expect=1)
            new, new_key = make_certificates(folder, "new")
            write(certificate, new.read_bytes())
            wait_until(lambda: server.events("tls_reload_failed"))
            self.assertEqual(server.fetch("/healthz", tls=trusting(old)).status, 200)
            write(key, new_key.read_bytes())
            wait_until(lambda: both_accept(new))
            self.assertFalse(both_accept(old))

    def test_mutual_tls_wants_a_known_client(self):
        folder = scratch()
        (certificate, key), client, stranger = (make_certificates(folder, name) for name in ("server", "client", "stranger"))
        self.assert_refused("tls-key", "serve --check --tls-cert", certificate, "--tls-key", client[1])
        with Server("--tls-cert", certificate, "--tls-key", key, "--tls-client-ca", client[0]) as server:
            daily = ["daily", "--server", server.grpc, "--tls-ca", certificate]
            run(daily, "--tls-cert", client[0], "--tls-key", client[1])
            run(daily, "--tls-cert", stranger[0], "--tls-key", stranger[1], expect=1)
            run(daily, expect=1)
            self.assertEqual(server.fetch("/v1/schedule", tls=trusting(certificate, client)).status, 200)
            for own in (None, stranger):
                self.assertRaises(OSError, server.fetch, "/v1/schedule", tls=trusting(certificate, own))
