"""Runs the real program, and talks to it over real sockets."""

import atexit
import functools
import http.client
import importlib
import inspect
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path

import grpc
from google.protobuf import json_format, symbol_database

# Its handler for fork() can hang, and our children only exec.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "false"
ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NOGUESS_BUILD", ROOT / "build/release"))
PROGRAM = str(BUILD / "noguess")
sys.path.append(str(BUILD / "python"))
SGT_MINES = shutil.which("sgt-mines", path=os.environ["PATH"] + ":/usr/games")
SECRET = "a secret that only the tests use"
Code = grpc.StatusCode
WITH_DEFAULTS = {next(name for name in inspect.signature(json_format.MessageToDict).parameters if name.startswith(("always_print", "including_default"))): True}

# Nothing of the user's own set-up may reach the tests, and no proxy.
for variable in [name for name in os.environ if name.startswith("NOGUESS_") or name.lower().endswith("_proxy")]:
    del os.environ[variable]


def scratch():
    folder = Path(tempfile.mkdtemp(prefix="noguess-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


os.environ["XDG_DATA_HOME"] = str(scratch())
STUBS = scratch()
(STUBS / "noguess").mkdir()
sys.path.append(str(STUBS))


def write(path, content):
    """In one step, since a server may be reading it."""
    staged = Path(f"{path}.new")
    staged.write_bytes(content if isinstance(content, bytes) else (content if isinstance(content, str) else json.dumps(content)).encode())
    return staged.replace(path)


def words(*arguments):
    """Strings are split at spaces; paths and lists are taken as they are."""
    return [str(word) for argument in arguments for word in (argument.split() if isinstance(argument, str) else argument if isinstance(argument, list) else [argument])]


def as_user(name):
    """The start of a command. Popen's own `user` needs a fork(), in which gRPC's handlers may abort us."""
    return words(f"setpriv --reuid {name}") if os.geteuid() == 0 else []


def run(*arguments, stdin="", expect=0, env=None, launcher="", **options):
    result = subprocess.run(words(launcher, [PROGRAM], *arguments), input=stdin, capture_output=True, text=True, timeout=300, env={**os.environ, **(env or {})}, **options)
    assert expect in (None, result.returncode), f"{arguments} exited with {result.returncode}: {result.stderr}{result.stdout[:500]}"
    return result


def run_json(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--format json", **options).stdout.splitlines()]


def wait_until(condition, seconds=60):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.02)
    return result


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def files_of(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def make_certificates(folder, name="tls"):
    """NAME.crt and NAME.key, for 127.0.0.1. The certificate is its own authority."""
    subprocess.run(["openssl", *words("req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1",
                                      "-keyout", folder / f"{name}.key", "-out", folder / f"{name}.crt")], check=True, capture_output=True)
    return folder / f"{name}.crt", folder / f"{name}.key"


COMPILING = threading.Lock()


def methods():
    # A second thread would write the stubs again while the first imports them.
    with COMPILING:
        return compile_methods()


@functools.cache
def compile_methods():
    """The RPCs by name, compiled from the protos as any client would."""
    folder = STUBS
    subprocess.run(["protoc", f"--python_out={folder}", *(f"noguess/v1/{name}.proto" for name in ("board", "board_service", "solver_service", "editor_service"))], cwd=ROOT / "api/proto", check=True)
    importlib.invalidate_caches()
    files = [importlib.import_module(f"noguess.v1.{name}_service_pb2").DESCRIPTOR for name in ("board", "solver", "editor")]
    return {method.name: method for file in files for service in file.services_by_name.values() for method in service.methods}


def without_empty_zones(reply):
    """Protobuf prints an empty list, where our JSON leaves these two out."""
    return json.loads(json.dumps(reply), object_hook=lambda fields: {key: value for key, value in fields.items() if value != [] or key not in ("zones", "rings")})


def grpc_call(channel, name, request, **options):
    """JSON in, JSON out; for the stream, the call itself, which yields JSON."""
    method = methods()[name]
    request_type, reply_type = (symbol_database.Default().GetSymbol(kind.full_name) for kind in (method.input_type, method.output_type))
    make = channel.unary_stream if name == "GeneratePack" else channel.unary_unary
    stub = make(f"/{method.containing_service.full_name}/{name}", request_type.SerializeToString,
                lambda data: without_empty_zones(json_format.MessageToDict(reply_type.FromString(data), **WITH_DEFAULTS)))
    return (stub.future if options.pop("future", False) else stub)(json_format.ParseDict(request, request_type()), **{"timeout": 120, **options})


class Server:
    def __init__(self, *arguments, now=None, secret=SECRET, data=None, env=None, ready=True):
        self.folder = scratch()
        self.data = data or self.folder / "data"
        self.log = self.folder / "log"
        settings = {"NOGUESS_GRPC": "127.0.0.1:0", "NOGUESS_HTTP": "127.0.0.1:0", "NOGUESS_DATA": str(self.data), **(env or {})}
        if secret:
            settings["NOGUESS_SECRET_FILE"] = str(write(self.folder / "secret", secret))
            write(self.folder / "secret.schedule", "ungraded")
        if now:
            settings["NOGUESS_CLOCK_FILE"] = str(self.set_time(now))
        with self.log.open("w") as log:
            self.process = subprocess.Popen([PROGRAM, "serve", *words(*arguments)], stdout=subprocess.DEVNULL, stderr=log, env={**os.environ, **settings})
        atexit.register(self.process.kill)
        listening = wait_until(lambda: self.events("listening"), 300)[0]
        self.grpc, self.http, self.admin = listening["grpc"], listening["http"], listening["admin"]
        self.channel = grpc.insecure_channel(self.grpc)
        if ready:
            wait_until(lambda: self.events("ready"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.channel.close()
        if self.process.poll() != -9:
            self.process.terminate()
            assert self.process.wait(60) == 0, self.log.read_text()

    def events(self, name):
        assert self.process.poll() is None, self.log.read_text()
        return [entry for line in self.log.read_text().split("\n")[:-1] if (entry := json.loads(line))["event"] == name]

    def set_time(self, now):
        return write(self.folder / "clock", now)

    def call(self, name, request=None, **options):
        return grpc_call(self.channel, name, request or {}, **options)

    def is_serving(self, service=""):
        request = b"\x0a" + bytes([len(service)]) + service.encode()
        return self.channel.unary_unary("/grpc.health.v1.Health/Check")(request, timeout=30) == b"\x08\x01"

    def fetch(self, path, body=None, method=None, headers=None, address=None, tls=None):
        connection = http.client.HTTPSConnection(self.http, context=tls, timeout=120) if tls else http.client.HTTPConnection(address or self.http, timeout=120)
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, json.dumps(body) if isinstance(body, dict) else body, headers or {})
            response = connection.getresponse()
            response.text = response.read().decode()
            response.json = json.loads(response.text) if response.text and response.headers["Content-Type"] == "application/json" else None
            return response
        finally:
            connection.close()

    def connect(self):
        host, port = self.http.split(":")
        return socket.create_connection((host, int(port)), timeout=60)

    def metric(self, *parts):
        """The sum of the series whose line holds all of `parts`."""
        lines = self.fetch("/metrics", address=self.admin).text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line[0] != "#" and all(part in line for part in parts))

    def megabytes(self, field="VmRSS"):
        return next(int(line.split()[1]) for line in Path(f"/proc/{self.process.pid}/status").read_text().splitlines() if line.startswith(field)) / 1024


class Case(unittest.TestCase):
    def assert_fails(self, code, text, call, *arguments, **options):
        with self.assertRaises(grpc.RpcError) as caught:
            list(call(*arguments, **options))
        self.assertEqual(caught.exception.code(), code, caught.exception.details())
        self.assertIn(text, caught.exception.details())

    def assert_refused(self, text, *arguments, expect=2, **options):
        self.assertIn(text, run(*arguments, expect=expect, **options).stderr)


# Chance never gives this 3BV, and nothing shows that but the clock.
ENDLESS = {"preset": "expert", "threeBv": {"min": 360}, "method": "METHOD_REJECT"}
BOARD = {"rows": [".*.*.", ".....", "....."], "start": {"x": 2, "y": 2}}
POSITION = {"rows": ["?????", "11211", "00000"], "mineCount": 2}
