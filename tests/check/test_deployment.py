"""What the chart and the installation tell the tools round them."""

import base64
import json

import yaml
from harness import BUILD, ROOT, Case, run, scratch, write
from test_kubernetes import CHART, EVERYTHING, tool

ROUTE = {"enabled": True, "parentRefs": [{"name": "public"}], "hostnames": ["mines.example"]}


def rendered(values, flags=""):
    """By kind; of several, the first."""
    values = write(scratch() / "values.json", values)
    text = tool("helm template mine --namespace games", CHART, "-f", values, flags).stdout
    return {each["kind"]: each for each in reversed(list(yaml.safe_load_all(text))) if each}


class Rendered(Case):
    def test_a_release_that_is_gone_is_down_though_another_is_up(self):
        folder = scratch()
        write(folder / "rules", rendered(EVERYTHING)["PrometheusRule"]["spec"])
        ready = 'noguess_ready{{namespace="games",job="{}-noguess-pods"}}'.format
        firing = 'count(ALERTS{alertname="NoguessDown",alertstate="firing"})'
        test = {
            "interval": "1m",
            "input_series": [
                {"series": ready("mine"), "values": "1x10 stale"},
                {"series": ready("other"), "values": "1x20"},
            ],
            "promql_expr_test": [
                {"expr": firing, "eval_time": "10m", "exp_samples": []},
                {"expr": firing, "eval_time": "20m", "exp_samples": [{"labels": "{}", "value": 1}]},
            ],
        }
        tests = write(folder / "tests", {"rule_files": ["rules"], "tests": [test]})
        tool("promtool test rules", tests)

    def test_a_backup_that_does_not_succeed_fires_an_alert(self):
        folder = scratch()
        values = {**EVERYTHING, "backup": {"enabled": True, "existingClaim": "backups"}}
        write(folder / "rules", rendered(values)["PrometheusRule"]["spec"])
        labels = '{namespace="games",cronjob="mine-noguess-backup"}'
        made = {"series": f"kube_cronjob_created{labels}", "values": "0x3200"}
        done = {
            "series": f"kube_cronjob_status_last_successful_time{labels}",
            "values": "86400x3200",
        }
        firing = 'count(ALERTS{alertname="NoguessBackupLate",alertstate="firing"})'
        tests = [
            {
                "interval": "1m",
                "input_series": series,
                "promql_expr_test": [
                    {"expr": firing, "eval_time": f"{hour - 1}h", "exp_samples": []},
                    {
                        "expr": firing,
                        "eval_time": f"{hour + 1}h",
                        "exp_samples": [{"labels": "{}", "value": 1}],
                    },
                ],
            }
            for series, hour in [([made], 26), ([made, done], 50)]
        ]
        tool(
            "promtool test rules",
            write(folder / "tests", {"rule_files": ["rules"], "tests": tests}),
        )

    def test_the_default_is_one_replica_and_more_need_a_choice(self):
        default = rendered({})
        self.assertEqual(default["Deployment"]["spec"]["replicas"], 1)
        self.assertIn("PersistentVolumeClaim", default)
        self.assertNotIn("HorizontalPodAutoscaler", default)
        for value in ("replicas=2", "autoscaling.enabled=true"):
            refusal = tool("helm template x --set", value, CHART, check=False).stderr
            self.assertRegex(refusal, "PostgreSQL.*archive.stateless")
        for archive in ({"stateless": True}, {"existingSecret": "own"}):
            made = rendered({"archive": archive})
            self.assertEqual(made["HorizontalPodAutoscaler"]["spec"]["minReplicas"], 2)
            self.assertNotIn("PersistentVolumeClaim", made)
            fixed = rendered({"archive": archive, "autoscaling": {"enabled": False}})
            self.assertEqual(fixed["Deployment"]["spec"]["replicas"], 2)

    def test_each_door_to_the_outside_limits_callers_unless_a_file_does(self):
        for door in [
            {"ingress": EVERYTHING["ingress"]},
            {"httpRoute": ROUTE},
            {"service": {"type": "LoadBalancer"}},
        ]:
            access = json.loads(rendered(door)["ConfigMap"]["data"]["access.json"])
            self.assertEqual(
                access, {"anonymous": {"scopes": ["solve", "generate"], "callsPerSecond": 50}}
            )
            for file in ("access", "tokens"):
                self.assertEqual(
                    rendered({**door, file: {"existingSecret": "own"}})["ConfigMap"]["data"], {}
                )
        self.assertEqual(rendered({})["ConfigMap"]["data"], {})

    def test_openshift_chooses_the_user_and_the_group(self):
        for flags, group in [("", 65532), ("--api-versions security.openshift.io/v1", None)]:
            context = rendered({}, flags)["Deployment"]["spec"]["template"]["spec"][
                "securityContext"
            ]
            self.assertEqual((context.get("runAsUser"), context.get("fsGroup")), (None, group))

    def test_a_route_speaks_tls_to_pods_that_do(self):
        self.assertNotIn("BackendTLSPolicy", rendered({"httpRoute": ROUTE}))
        made = rendered({"httpRoute": ROUTE, "tls": {"existingSecret": "own", "caConfigMap": "ca"}})
        self.assertEqual(made["HTTPRoute"]["spec"]["parentRefs"], ROUTE["parentRefs"])
        validation = made["BackendTLSPolicy"]["spec"]["validation"]
        self.assertEqual(
            (validation["hostname"], validation["caCertificateRefs"][0]["name"]),
            ("mines.example", "ca"),
        )

    def test_the_ingress_speaks_tls_to_pods_that_do(self):
        key = "nginx.ingress.kubernetes.io/backend-protocol"
        secure, plain = rendered(EVERYTHING), rendered({"ingress": EVERYTHING["ingress"]})
        self.assertEqual(secure["Ingress"]["metadata"]["annotations"][key], "HTTPS")
        self.assertEqual(secure["Service"]["spec"]["ports"][1]["appProtocol"], "https")
        self.assertEqual(plain["Ingress"]["metadata"]["annotations"].get(key), None)

    def test_aws_is_told_to_reach_the_pods_of_a_cluster_ip_by_address(self):
        key, ingress = "alb.ingress.kubernetes.io/target-type", EVERYTHING["ingress"]
        for kind, target in [("ClusterIP", "ip"), ("NodePort", None)]:
            made = rendered({"ingress": ingress, "service": {"type": kind}})["Ingress"]
            self.assertEqual(made["metadata"]["annotations"].get(key), target)

    def test_only_traefik_gets_a_servers_transport(self):
        self.assertNotIn("ServersTransport", rendered(EVERYTHING))
        ingress = {**EVERYTHING["ingress"], "className": "traefik"}
        transport = rendered({**EVERYTHING, "ingress": ingress})["ServersTransport"]
        self.assertEqual(transport["spec"]["serverName"], ingress["host"])

    def test_a_new_install_is_paced_and_a_schedule_may_be_a_name(self):
        secret = base64.b64decode(rendered({})["Secret"]["data"]["secret"])
        self.assertTrue(secret.startswith(b"noguess-paced-"))
        pod = rendered({"schedule": "graded:2030-01-01"})["Deployment"]["spec"]["template"]["spec"]
        self.assertIn("--schedule=graded:2030-01-01", pod["containers"][0]["args"])

    def test_a_changed_schedule_file_restarts_no_pod(self):
        first = EVERYTHING["schedule"]
        before, after = (rendered({"schedule": {"periods": first["periods"][:n]}}) for n in (1, 2))
        self.assertNotEqual(before["ConfigMap"], after["ConfigMap"])
        self.assertEqual(before["Deployment"], after["Deployment"])

    def test_an_eviction_does_not_count_against_the_pack_job(self):
        rule = rendered(EVERYTHING)["Job"]["spec"]["podFailurePolicy"]["rules"][0]
        self.assertEqual(rule["action"], "Ignore")
        self.assertEqual(rule["onPodConditions"][0]["type"], "DisruptionTarget")


class Installed(Case):
    def test_the_unit_starts_the_program_where_it_was_put(self):
        prefix = scratch()
        tool("cmake --install", BUILD, "--component program --prefix", prefix)
        unit = (prefix / "lib/systemd/system/noguess.service").read_text()
        self.assertIn(f'ExecStart="{prefix}/bin/noguess" serve', unit)

    def test_beside_the_packaged_service_a_command_must_say_where(self):
        script = (
            'mount -t tmpfs none /var/lib && ln -s private/noguess /var/lib/noguess && exec "$@"'
        )
        host = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]
        run("daily")
        for command in ("pins", "daily", "archive export"):
            self.assert_refused("--data /var/lib/noguess", command, launcher=host)
        run("daily --data", scratch(), launcher=host)
        run("schedule --schedule paced", launcher=host)

    def test_both_docker_builders_leave_the_build_folder_out(self):
        self.assertIn("build", (ROOT / ".dockerignore").read_text().split())
