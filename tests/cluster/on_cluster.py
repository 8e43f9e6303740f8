"""The real image and chart under a real kubelet. make_node.sh has built what they need."""

import contextlib
import http.client
import json
import re
import threading
import time

import grpc
import node
import test_kubernetes
import test_postgres
from doc_commands import clone, follow
from harness import ROOT, Case, files_of, grpc_call, run, scratch, wait_until, write
from studio import EASY
from test_kubernetes import CHART, RECIPE, create, get, tool
from test_reloads import periods

IMAGE = "images.example/noguess"
SERVERS = "app.kubernetes.io/component=server"
# The node is emulated, and so many times slower than a real one.
PATIENCE = 600


def pods():
    return get("pods -l", SERVERS)["items"]


def wait_for_roll_out(name, replicas):
    def is_done():
        deployment = get("deployment", name)
        status, running = deployment["status"], pods()
        is_seen = status.get("observedGeneration") == deployment["metadata"]["generation"]
        counts = {status.get("updatedReplicas"), status.get("readyReplicas"), len(running)}
        time.sleep(1)
        return is_seen and counts == {replicas} and running

    return wait_until(is_done, PATIENCE)


def wait_for_job(name):
    def conditions():
        time.sleep(1)
        return {each["type"] for each in get("job", name)["status"].get("conditions", [])}

    assert wait_until(lambda: conditions() & {"Complete", "Failed"}, PATIENCE) == {"Complete"}, name


def claim(name):
    spec = {"accessModes": ["ReadWriteMany"], "resources": {"requests": {"storage": "1Gi"}}}
    create(
        {
            "apiVersion": "v1",
            "kind": "PersistentVolumeClaim",
            "metadata": {"name": name},
            "spec": spec,
        }
    )


def open_node_ports():
    """In the place of an ingress controller."""
    ports = [
        {"name": name, "port": port, "nodePort": port, "targetPort": name}
        for name, port in node.NODE_PORTS.items()
    ]
    spec = {"type": "NodePort", "selector": dict([SERVERS.split("=")]), "ports": ports}
    create({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "door"}, "spec": spec})


def runbook_block(word):
    blocks = re.findall(r"```shell\n(.*?)```", (ROOT / "docs/runbook.md").read_text(), re.DOTALL)
    return next(block for block in blocks if word in block)


def fetch_volume(name):
    """By the runbook's commands."""
    folder = scratch()
    script = runbook_block("kubectl cp").replace("noguess-backups", name)
    tool(["env", "-C", folder, "bash", "-ec", script])
    return folder / "backups"


class Cluster(Case):
    @classmethod
    def setUpClass(cls):
        test_kubernetes.Chart.setUpClass.__func__(cls)
        cls.postgres = test_postgres.Postgres()
        cls.addClassCleanup(cls.postgres.stop)
        cls.doors = node.boot(cls, cls.postgres.port)
        open_node_ports()

    def setUp(self):
        self.addCleanup(lambda: wait_until(lambda: not pods(), PATIENCE))
        self.addCleanup(tool, "helm uninstall noguess", check=False)

    def fetch(self, path):
        with contextlib.closing(http.client.HTTPConnection(self.doors["http"], timeout=60)) as door:
            door.request("GET", path)
            reply = door.getresponse()
            self.assertEqual(reply.status, 200, path)
            return json.loads(reply.read())

    def wait_for_door(self):
        def answers():
            with contextlib.suppress(OSError):
                return self.fetch("/v1/schedule")
            time.sleep(1)

        wait_until(answers, PATIENCE)

    @contextlib.contextmanager
    def calls_that_must_all_succeed(self):
        outcomes, over = [], threading.Event()

        def repeat(call):
            end = time.monotonic() + PATIENCE
            while not over.wait(0.1) and time.monotonic() < end:
                try:
                    outcomes.append(bool(call()["board"]))
                except (OSError, grpc.RpcError, AssertionError) as error:
                    outcomes.append(error)

        with grpc.insecure_channel(self.doors["grpc"]) as channel:
            calls = [
                lambda: self.fetch("/v1/daily/today/easy"),
                lambda: grpc_call(channel, "GetDailyBoard", {"density": "easy"}),
            ]
            callers = [threading.Thread(target=repeat, args=[call]) for call in calls]
            for caller in callers:
                caller.start()
            try:
                yield
            finally:
                over.set()
                for caller in callers:
                    caller.join()
        self.assertEqual([outcome for outcome in outcomes if outcome is not True], [])
        self.assertGreater(len(outcomes), 50)
        print(f"All {len(outcomes)} calls were answered.")

    def assert_never_restarted(self):
        for pod in pods():
            self.assertEqual(pod["status"]["containerStatuses"][0]["restartCount"], 0)

    def back_up(self, name):
        tool(f"kubectl create job {name} --from cronjob/noguess-backup")
        wait_for_job(name)
        restored = scratch()
        run("archive import", fetch_volume("noguess-backups") / f"{name}.jsonl", "--data", restored)
        return run("archive export --data", restored).stdout

    def test_1_the_production_guide(self):
        folder, url = clone(), self.postgres.url("postgres")
        claim("noguess-backups")
        claim("packs")
        in_pods = {'url="$NOGUESS_ARCHIVE"': "url=" + url.replace("127.0.0.1", node.OUTSIDE)}
        follow(
            self,
            ROOT / "docs/guide-production.md",
            in_pods,
            folder,
            IMAGE=IMAGE,
            NOGUESS_ARCHIVE=url,
        )
        first = wait_for_roll_out("noguess", 2)[0]["metadata"]["name"]
        self.wait_for_door()
        today = self.fetch("/v1/daily/today/easy")
        self.assertEqual(today["board"]["generatorVersion"], 3)
        self.assertIn('"event":"ready"', tool("kubectl logs", first).stdout)
        self.assert_never_restarted()

        def upgrade(values):
            more = write(scratch() / "more.json", values)
            tool("helm upgrade noguess", CHART, "-f", folder / "values.yaml", "-f", more)

        past = {"from": "2020-01-01", "use": "paced"}
        with self.subTest("a rolling upgrade loses no call"), self.calls_that_must_all_succeed():
            upgrade({"schedule": {"periods": [past]}})
            names = {pod["metadata"]["name"] for pod in wait_for_roll_out("noguess", 2)}
            self.assertNotIn(first, names)

        later = {"schedule": {"periods": [past, {"from": "2090-01-01", "use": "graded"}]}}
        with self.subTest("a changed ConfigMap reloads"):
            upgrade(later)
            for name in names:
                wait_until(
                    lambda: time.sleep(2) or '"reloaded"' in tool("kubectl logs", name).stdout,
                    PATIENCE,
                )
            self.assertEqual({pod["metadata"]["name"] for pod in pods()}, names)

        with self.subTest("the backup finishes"):
            self.assertIn(today["board"]["code"], self.back_up("of-postgres"))

        with self.subTest("the pack is finished"):
            job = {"enabled": True, "shards": 2, "existingClaim": "packs", "recipe": RECIPE}
            upgrade({**later, "packJob": {**job, "resources": {"requests": {"cpu": "100m"}}}})
            wait_for_job(
                get("jobs -l", "app.kubernetes.io/managed-by=Helm")["items"][0]["metadata"]["name"]
            )
            expected = scratch()
            run("pack --out", expected, "--recipe", write(scratch() / "recipe", RECIPE))
            self.assertEqual(files_of(fetch_volume("packs") / "pack"), files_of(expected))
        self.assert_never_restarted()

    def test_2_the_default_install(self):
        def helm(command, **values):
            backup = {"enabled": True, "existingClaim": "noguess-backups"}
            values = {"image": {"repository": IMAGE}, "backup": backup, **values}
            tool("helm", command, "noguess", CHART, "-f", write(scratch() / "values.json", values))

        helm("install")
        wait_for_roll_out("noguess", 1)
        self.wait_for_door()
        path = "/v1/daily/" + self.fetch("/v1/daily/today/easy")["date"] + "/easy"
        daily = self.fetch(path)
        another_past = periods(("2020-01-01", EASY))

        with self.subTest(
            "an edit of the past changes no daily"
        ), self.calls_that_must_all_succeed():
            helm("upgrade", schedule=another_past)
            wait_for_roll_out("noguess", 1)
            self.assertEqual(self.fetch(path), daily)

        with self.subTest("a deleted pod keeps its dailies"):
            tool("kubectl delete pod -l", SERVERS)
            wait_for_roll_out("noguess", 1)
            self.wait_for_door()
            self.assertEqual(self.fetch(path), daily)

        with self.subTest("the backup finishes"):
            self.assertIn(daily["board"]["code"], self.back_up("of-sqlite"))

        with self.subTest("the secret is rotated"):
            script = runbook_block("archive rotate").partition("helm upgrade")[0]
            tool(["env", "-C", scratch(), "bash", "-ec", script])
            helm("upgrade", schedule=another_past, secret={"existingSecret": "noguess-2"})
            wait_for_roll_out("noguess", 1)
            self.assertEqual(self.fetch(path), daily)
            self.assertEqual(self.fetch("/v1/daily/2021-01-01/easy")["board"]["width"], 9)
        self.assert_never_restarted()
