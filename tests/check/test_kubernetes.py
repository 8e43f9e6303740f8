"""The chart on a real API server, and the program in the pods that it describes."""

import base64
import json
import os
import re
import subprocess

import yaml
from harness import PROGRAM, ROOT, Case, Server, files_of, free_port, make_certificates, run, scratch, wait_until, words, write

CHART = ROOT / "deploy/helm/noguess"
IS_ROOT = os.geteuid() == 0
RECIPE = {"seed": "s", "sections": [{"preset": "beginner", "count": 450}]}
EVERYTHING = {
    "schedule": json.loads((ROOT / "examples/schedule.json").read_text()), "corsOrigins": ["https://game.example"], "drainSeconds": 0,
    **{key: {"existingSecret": "own"} for key in ("secret", "archive", "tokens", "access", "tls")}, "game": "mines", "accessLog": True, "extraArgs": ["--max-side=100"],
    "ingress": {"enabled": True, "host": "mines.example", "tlsSecret": "own"}, "networkPolicy": {"apiFrom": [{"podSelector": {}}]},
    "monitoring": {"serviceMonitor": True, "alerts": True, "dashboard": True},
    "packJob": {"enabled": True, "shards": 3, "existingClaim": "packs", "recipe": RECIPE},
}


def tool(*arguments, stdin=None, check=True):
    result = subprocess.run(words(*arguments), input=stdin, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0 or not check, result.stdout + result.stderr
    return result


def create(resource, *flags, check=True):
    return tool("kubectl create -f -", *flags, stdin=json.dumps(resource), check=check)


def get(kind, name=""):
    return json.loads(tool("kubectl get -o json", kind, name).stdout)


def custom_resource(kind):
    plural, group = kind.lower() + "s", "monitoring.coreos.com"
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}}
    return {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": f"{plural}.{group}"},
            "spec": {"group": group, "scope": "Namespaced", "names": {"kind": kind, "plural": plural}, "versions": [version]}}


def secret_files(name):
    return {key: base64.b64decode(value) for key, value in get("secret", name)["data"].items()}


class Pod:
    """What a kubelet would start: the image's files, the volumes, and a network of its own with only loopback."""

    def __init__(self, spec, image, index=0):
        [self.container] = spec["containers"]
        for mount in self.container["volumeMounts"]:
            volume = next(volume for volume in spec["volumes"] if volume["name"] == mount["name"])
            folder = image / mount["mountPath"][1:]
            if "persistentVolumeClaim" in volume:
                # Each claim has its own files.
                claim = image / "claims" / volume["persistentVolumeClaim"]["claimName"]
                claim.mkdir(parents=True, exist_ok=True)
                folder.parent.mkdir(parents=True, exist_ok=True)
                folder.unlink(missing_ok=True)
                folder.symlink_to(os.path.relpath(claim, folder.parent))
            folder.mkdir(parents=True, exist_ok=True)
            folder.chmod(0o755 if mount.get("readOnly") else 0o777)
            files = secret_files(volume["secret"]["secretName"]) if "secret" in volume else get("configmap", volume["configMap"]["name"]).get("data", {}) if "configMap" in volume else {}
            for name, content in files.items():
                write(folder / name, content)
        env = {}
        for variable in self.container["env"]:
            reference = variable.get("valueFrom", {}).get("secretKeyRef")
            env[variable["name"]] = secret_files(reference["name"])[reference["key"]].decode() if reference else variable.get("value", str(index))
        arguments = [re.sub(r"\$\((\w+)\)", lambda name: env[name[1]], argument) for argument in self.container["args"]]
        user = ["--userspec=65532:65532"] if IS_ROOT else []
        self.process = subprocess.Popen(["unshare", "--net", *([] if IS_ROOT else ["--map-root-user"]), "sh", "-c", 'ip link set lo up && exec chroot "$@"', "sh",
                                         *user, image, "/usr/bin/noguess", *arguments], env={**env, "PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def inside(self, *command):
        return tool(f"nsenter --net --target {self.process.pid}", "" if IS_ROOT else "--user --preserve-credentials", *command).stdout

    def probe(self, name):
        probe = self.container[name]
        if "grpc" in probe:
            request = json.dumps({"service": probe["grpc"].get("service", "")})
            return '"SERVING"' in self.inside("grpcurl -plaintext -d", [request], f"127.0.0.1:{probe['grpc']['port']} grpc.health.v1.Health/Check")
        port = next(port["containerPort"] for port in self.container["ports"] if port["name"] == probe["httpGet"]["port"])
        return bool(self.inside(f"curl -sf http://127.0.0.1:{port}{probe['httpGet']['path']}"))


class Chart(Case):
    @classmethod
    def setUpClass(cls):
        folder, (etcd, peers, port) = scratch(), [free_port() for _ in range(3)]
        certificate, key = make_certificates(folder)
        tokens = write(folder / "tokens", "admin-token,admin,1,system:masters\n")
        for command in (
            words("etcd --data-dir", folder / "etcd", f"--listen-client-urls http://127.0.0.1:{etcd} --advertise-client-urls http://127.0.0.1:{etcd} --listen-peer-urls http://127.0.0.1:{peers}",
                  f"--initial-advertise-peer-urls http://127.0.0.1:{peers} --initial-cluster default=http://127.0.0.1:{peers}"),
            words(f"kube-apiserver --etcd-servers http://127.0.0.1:{etcd} --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port {port}",
                  "--endpoint-reconciler-type none --service-cluster-ip-range 10.0.0.0/24 --disable-admission-plugins ServiceAccount --service-account-issuer test",
                  "--tls-cert-file", certificate, "--tls-private-key-file", key, "--service-account-key-file", key, "--service-account-signing-key-file", key, "--token-auth-file", tokens),
        ):
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            cls.addClassCleanup(lambda process=process: (process.kill(), process.wait()))
        os.environ.update(KUBECACHEDIR=str(folder), KUBECONFIG=str(write(folder / "config", {
            "apiVersion": "v1", "kind": "Config", "current-context": "test", "users": [{"name": "admin", "user": {"token": "admin-token"}}],
            "clusters": [{"name": "test", "cluster": {"server": f"https://127.0.0.1:{port}", "certificate-authority": str(certificate)}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "admin", "namespace": "games"}}]})))
        wait_until(lambda: tool("kubectl get --raw /readyz", check=False).returncode == 0, 120)
        create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "games", "labels": {"pod-security.kubernetes.io/enforce": "restricted"}}})
        for kind in ("ServiceMonitor", "PrometheusRule"):
            create(custom_resource(kind))
        tool("kubectl wait --for condition=established crd --all")
        cls.image = scratch() / "image"
        tool(ROOT / "deploy/make_root.sh", [PROGRAM], cls.image)

    def admitted(self, spec):
        return create({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "trial"}, "spec": spec}, "--dry-run=server", check=False).returncode == 0

    def serve(self, deployment):
        spec = get("deployment", deployment)["spec"]["template"]["spec"]
        self.assertTrue(self.admitted(spec))
        self.assertFalse(self.admitted({**spec, "securityContext": {}}))
        pod = Pod(spec, self.image)
        self.addCleanup(lambda: (pod.process.kill(), pod.process.communicate()))
        self.assertIn(b"Play", pod.process.stdout.readline())
        self.assertTrue(pod.probe("readinessProbe") and pod.probe("livenessProbe"))
        return pod

    def test_the_default_install_keeps_its_dailies_across_an_upgrade(self):
        boards = set()
        for command in ("install noguess", "upgrade noguess --set drainSeconds=1", "upgrade noguess --set archive.stateless=true", "upgrade noguess --set schedule=ungraded"):
            tool("helm", command, CHART)
            boards.add(self.serve("noguess").inside("curl -sf http://127.0.0.1:8080/v1/daily/2026-03-14/hard?timeZone=Asia/Tokyo"))
        self.assertEqual(len(boards), 1)
        kept = secret_files("noguess")
        tool("helm uninstall noguess")
        self.assertNotIn("deletionTimestamp", get("pvc", "noguess-archive")["metadata"])
        tool("helm install noguess", CHART)
        self.assertEqual(secret_files("noguess"), kept)

    def test_an_install_with_everything_on(self):
        certificate, key = make_certificates(scratch())
        create({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "own"}, "stringData": {
            "secret": "sixteen bytes or more\n", "url": "sqlite:/data/noguess/archive\n", "tokens": "t", "access.json": json.dumps({"anonymous": {"scopes": ["solve", "preview"]}}), "tls.crt": certificate.read_text(), "tls.key": key.read_text()}})
        values = write(scratch() / "values.json", EVERYTHING)
        tool("helm lint --strict", CHART, "-f", values)
        tool("helm install full", CHART, "-f", values)
        pod = self.serve("full-noguess")
        schedule = json.loads(pod.inside("curl -sf https://127.0.0.1:8080/v1/schedule --cacert", certificate))
        self.assertEqual((len(schedule["periods"]), schedule["tokenRequired"], schedule["limits"]["maxSide"]), (2, True, 100))
        self.assertEqual(schedule["scopes"], ["solve", "preview"])
        self.assertIn('"game":"mines"', run("archive export --archive", [f"sqlite:{self.image}/data/noguess/archive"]).stdout)
        pod.process.terminate()
        self.assertEqual(pod.process.wait(), 0)

        [job] = get("jobs")["items"]
        spec = job["spec"]["template"]["spec"]
        self.assertTrue(self.admitted(spec))
        for shard in [Pod(spec, self.image, index) for index in range(job["spec"]["completions"])]:
            shard.process.communicate()
            self.assertEqual(shard.process.returncode, 0)
        expected = scratch()
        run("pack --out", expected, "--recipe", write(scratch() / "recipe", RECIPE))
        self.assertEqual(files_of(self.image / "packs/pack"), files_of(expected))

    def test_a_misspelt_value_is_refused(self):
        self.assertIn("replicaz", tool("helm template x --set replicaz=3", CHART, check=False).stderr)


class Monitoring(Case):
    def test_alerts_fire_when_they_should(self):
        tool("promtool check rules", CHART / "files/alerts.yaml")
        tool("promtool test rules", ROOT / "tests/check/alerts_test.yaml")

    def test_alerts_and_the_dashboard_use_metrics_that_exist(self):
        queries = [target["expr"] for panel in json.loads((CHART / "files/dashboard.json").read_text())["panels"] for target in panel["targets"]]
        tool("promtool check rules", write(scratch() / "rules", {"groups": [{"name": "g", "rules": [{"record": f"r{i}", "expr": query} for i, query in enumerate(queries)]}]}))
        alerts = yaml.safe_load((CHART / "files/alerts.yaml").read_text())["groups"][0]["rules"]
        with Server() as server:
            server.call("GetDailyBoard")
            metrics = server.fetch("/metrics").text
        tool("promtool check metrics", stdin=metrics)
        self.assertEqual([name for name in re.findall(r"noguess_\w+", str([queries, alerts])) if f"\n{name}" not in metrics], ["noguess_archive_loss"] * 2)  # Only after a loss.
        self.assertEqual([alert["alert"] for alert in alerts if alert["alert"] not in (ROOT / "docs/runbook.md").read_text()], [])
