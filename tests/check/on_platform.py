"""The chart in a cluster. test_platform.py runs this in a network of its own."""

import json
import os
import subprocess
import urllib.error
import urllib.request
from pathlib import Path

import test_kubernetes
from harness import Case, free_port, make_certificates, run, scratch, wait_until, words, write
from test_kubernetes import CHART, Pod, create, custom_resource, get, tool

# A root that is only mapped cannot become the pod's user.
test_kubernetes.IS_ROOT = os.environ["REALLY_ROOT"] == "True"

POD_ADDRESS = "192.0.2.2"
TRAEFIK_KINDS = """IngressRoute IngressRouteTCP IngressRouteUDP Middleware MiddlewareTCP
    ServersTransport ServersTransportTCP TLSOption TLSStore TraefikService""".split()
ZONES = {"maxSkew": 2, "topologyKey": "zone", "whenUnsatisfiable": "DoNotSchedule"}
NODES = {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}
PLATFORM = {
    "image": {"digest": "sha256:" + "0" * 64},
    "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": NODES}},
    "topologySpreadConstraints": [ZONES],
    "priorityClassName": "games",
    "podLabels": {"team": "games", "app.kubernetes.io/name": "other"},
    "serviceAccount": {"create": True, "annotations": {"role": "mines"}},
    "extraEnv": [{"name": "NOGUESS_TOKEN_FILE", "value": "/extra/url"}],
    "extraVolumes": [{"name": "extra", "secret": {"secretName": "database"}}],
    "extraVolumeMounts": [{"name": "extra", "mountPath": "/extra", "readOnly": True}],
    "service": {"annotations": {"balancer": "inner"}},
    "archive": {"existingSecret": "database", "caSecret": "database", "whenDown": "serve"},
    "backup": {"enabled": True, "existingClaim": "backups"},
}


def create_secret(name, files):
    create({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": files})


def helm(command, values):
    tool("helm", command, CHART, "-f", write(scratch() / "values.json", values))


class Platform(Case):
    setUpClass = classmethod(test_kubernetes.Chart.setUpClass.__func__)
    admitted = test_kubernetes.Chart.admitted
    serve = test_kubernetes.Chart.serve

    def test_the_values_of_a_cluster_reach_the_server_and_its_backup(self):
        create_secret("database", {"url": "sqlite:/data/noguess/archive\n", "ca.crt": "roots"})
        tool("kubectl create priorityclass games --value 9")
        helm("install own", PLATFORM)
        pod = self.serve("own-noguess")
        self.assertIn('"tokenRequired":true', pod.inside("curl -sf 127.0.0.1:8080/v1/schedule"))
        self.assertIn("--when-archive-is-down=serve", pod.container["args"])
        server = get("deployment", "own-noguess")["spec"]["template"]
        backup = get("cronjob", "own-noguess-backup")["spec"]["jobTemplate"]["spec"]["template"]
        for template in (server, backup):
            spec, labels = template["spec"], template["metadata"]["labels"]
            self.assertTrue(self.admitted(spec))
            self.assertEqual(
                (labels["team"], labels["app.kubernetes.io/name"]), ("games", "noguess")
            )
            self.assertEqual(spec["affinity"], PLATFORM["affinity"])
            self.assertEqual(spec["priorityClassName"], "games")
            account = get("serviceaccount", spec["serviceAccountName"])
            self.assertEqual(account["metadata"]["annotations"]["role"], "mines")
            [container] = spec["containers"]
            self.assertEqual(container["image"], "noguess@" + PLATFORM["image"]["digest"])
            [roots] = [each for each in container["env"] if each["name"] == "PGSSLROOTCERT"]
            self.assertEqual((self.image / roots["value"][1:]).read_text(), "roots")
        selector = {"matchLabels": get("service", "own-noguess")["spec"]["selector"]}
        spread = server["spec"]["topologySpreadConstraints"]
        self.assertEqual(spread, [{**ZONES, "labelSelector": selector}])
        self.assertEqual(
            get("service", "own-noguess")["metadata"]["annotations"]["balancer"], "inner"
        )
        job = Pod(backup["spec"], self.image, "night")
        job.process.communicate()
        restored = run("archive import", self.image / "backups/night.jsonl", "--data", scratch())
        self.assertRegex(restored.stderr, r"^[^\n]*imported [1-9]\d+ boards[^\n]*\n$")

    def test_a_rotation_keeps_the_schedule_of_the_install(self):
        def schedule(command, values):
            helm(command, values)
            return self.serve("turn-noguess").inside("curl -sf 127.0.0.1:8080/v1/schedule")

        first = schedule("install turn", {})
        create_secret("plain", {"secret": "sixteen bytes or more"})
        rotate = [
            "archive rotate --secret-file - --data",
            self.image / "claims/turn-noguess-archive",
        ]
        run(*rotate, stdin="sixteen bytes or more")
        self.assertEqual(schedule("upgrade turn", {"secret": {"existingSecret": "plain"}}), first)
        create_secret("named", {"secret": "sixteen bytes or more", "secret.schedule": "ungraded"})
        self.assertNotEqual(
            schedule("upgrade turn", {"secret": {"existingSecret": "named"}}), first
        )

    def test_the_page_and_the_probes_answer_on_both_families(self):
        helm("install both", {})
        pod = self.serve("both-noguess")
        for host in ("127.0.0.1", "[::1]"):
            self.assertIn("<title>noguess", pod.inside(f"curl -sfg {host}:8080/"))
            self.assertTrue(pod.inside(f"curl -sfg {host}:9090/readyz"))
            self.assertIn("BoardService", pod.inside(f"grpcurl -plaintext {host}:50051 list"))

    def test_an_open_door_gives_no_packs(self):
        helm("install open", {"ingress": {"enabled": True, "host": "open.example"}})
        pod = self.serve("open-noguess")
        scopes = json.loads(pod.inside("curl -sf 127.0.0.1:8080/v1/schedule"))["scopes"]
        self.assertEqual(sorted(scopes), ["generate", "solve"])
        self.assertIn("TOKEN_MISSING", pod.inside("curl -s -d {} 127.0.0.1:8080/v1/packs:generate"))

    def start_traefik(self):
        config = json.loads(Path(os.environ["KUBECONFIG"]).read_text())["clusters"][0]["cluster"]
        port = free_port()
        flags = [f"--entrypoints.web.address=127.0.0.1:{port}", "--global.checknewversion=false"]
        for provider in ("kubernetesingress", "kubernetescrd"):
            flags.append(f"--providers.{provider}.endpoint={config['server']}")
        traefik = subprocess.Popen(words("traefik", flags), stdout=subprocess.DEVNULL)
        self.addCleanup(lambda: (traefik.kill(), traefik.wait()))
        return port

    def join(self, pod, service):
        """Gives the pod an address, as the network and the endpoint controller would."""
        tool(f"ip link add to-pod type veth peer name eth0 netns {pod.process.pid}")
        tool("ip address add 192.0.2.1/24 dev to-pod")
        tool("ip link set to-pod up")
        pod.inside(f"ip address add {POD_ADDRESS}/24 dev eth0")
        pod.inside("ip link set eth0 up")
        create(
            {
                "apiVersion": "discovery.k8s.io/v1",
                "kind": "EndpointSlice",
                "metadata": {"name": service, "labels": {"kubernetes.io/service-name": service}},
                "addressType": "IPv4",
                "ports": [{"name": "http", "port": 8080}],
                "endpoints": [
                    {"addresses": [POD_ADDRESS], "conditions": {"ready": True, "serving": True}}
                ],
            }
        )

    def test_traefik_reaches_pods_that_speak_tls(self):
        for kind in TRAEFIK_KINDS:
            text = json.dumps(custom_resource(kind)).replace("monitoring.coreos.com", "traefik.io")
            create(json.loads(text.replace('"name": "v1"', '"name": "v1alpha1"')))
        tool("kubectl wait --for condition=established crd --all")
        folder = scratch()
        tool(
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mines -addext",
            "subjectAltName=DNS:mines.example -keyout",
            folder / "key",
            "-out",
            folder / "crt",
        )
        client, client_key = (path.read_text() for path in make_certificates(folder))
        own, key = (folder / "crt").read_text(), (folder / "key").read_text()
        create_secret("pods", {"tls.crt": own, "tls.key": key, "ca.crt": own + client})
        create_secret("proxy", {"tls.crt": client, "tls.key": client_key})
        tls = {"existingSecret": "pods", "mutual": True, "clientSecret": "proxy"}
        helm("install front", {"tls": tls, "ingress": {"enabled": True, "host": "mines.example"}})
        self.join(self.serve("front-noguess"), "front-noguess")
        url = f"http://127.0.0.1:{self.start_traefik()}/v1/daily/today/easy"

        def status():
            request = urllib.request.Request(url, headers={"Host": "mines.example"})
            try:
                return urllib.request.urlopen(request, timeout=30).status
            except urllib.error.URLError as error:
                return getattr(error, "code", None)

        wait_until(lambda: status() == 200)
        tool(
            "kubectl annotate service front-noguess"
            " traefik.ingress.kubernetes.io/service.serverstransport-"
        )
        wait_until(lambda: status() == 500)
