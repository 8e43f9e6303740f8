"""A cluster of one node. Its control plane runs here on loopback, and the node in QEMU."""

import json
import os
import subprocess
from pathlib import Path

from harness import ROOT, free_port, wait_until, words
from test_kubernetes import create, get

WORK = ROOT / "build/cluster"
# QEMU answers at this address inside the machine, and passes on only the ports that it is given.
OUTSIDE = "10.0.2.100"
NODE_PORTS = {"http": 30080, "grpc": 30051}


def is_ready(resource):
    conditions = resource["status"].get("conditions", [])
    return any(each["type"] == "Ready" and each["status"] == "True" for each in conditions)


def start(case, name, *command):
    with (WORK / f"{name}.log").open("w") as log:
        process = subprocess.Popen(
            words(*command), stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    case.addClassCleanup(lambda: (process.kill(), process.wait()))
    return process


def boot(case, database_port):
    """Returns the addresses on loopback that lead to NODE_PORTS."""
    config = Path(os.environ["KUBECONFIG"])
    api_port = json.loads(config.read_text())["clusters"][0]["cluster"]["server"].split(":")[-1]
    for part in ("kube-controller-manager", "kube-scheduler"):
        start(case, part, part, "--leader-elect=false --secure-port=0 --kubeconfig", config)

    kubelet, doors = free_port(), {name: free_port() for name in NODE_PORTS}
    inward = {kubelet: kubelet, **{doors[name]: port for name, port in NODE_PORTS.items()}}
    network = [
        "user,id=net,restrict=on,ipv6=off",
        *(f"hostfwd=tcp:127.0.0.1:{here}-:{there}" for here, there in inward.items()),
        *(
            f"guestfwd=tcp:{OUTSIDE}:{port}-cmd:socat - TCP:127.0.0.1:{port}"
            for port in (api_port, database_port)
        ),
    ]
    kernel = "root=/dev/vda rw console=ttyS0 quiet panic=-1 mitigations=off net.ifnames=0"
    settings = (
        f"init=/usr/local/bin/node_init.sh API_SERVER={OUTSIDE}:{api_port} KUBELET_PORT={kubelet}"
    )
    machine = start(
        case,
        "node",
        "qemu-system-x86_64 -accel tcg -cpu Nehalem -smp 2 -m 4G -nodefaults -no-reboot",
        "-display none -serial stdio -device virtio-rng-pci -device virtio-net-pci,netdev=net",
        ["-netdev", ",".join(network), "-append", f"{kernel} {settings}"],
        ["-kernel", WORK / "node/vmlinuz", "-initrd", WORK / "node/initrd.img"],
        ["-drive", f"file={WORK / 'disk'},format=raw,if=virtio,snapshot=on"],
    )

    def has_joined():
        assert machine.poll() is None, (WORK / "node.log").read_text()
        return any(map(is_ready, get("nodes")["items"]))

    wait_until(has_joined, 900)
    for number in range(3):
        create(local_volume(number))
    return {name: f"127.0.0.1:{port}" for name, port in doors.items()}


def local_volume(number):
    here = {"key": "kubernetes.io/hostname", "operator": "Exists"}
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": f"local-{number}"},
        "spec": {
            "capacity": {"storage": "1Gi"},
            "accessModes": ["ReadWriteOnce", "ReadWriteMany"],
            "local": {"path": f"/volumes/{number}"},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [here]}]}},
        },
    }
