"""What earlier releases promised. The files under tests/compat are never changed."""

import hashlib
import json
import shutil
import subprocess

from google.protobuf.descriptor_pb2 import FileDescriptorSet
from harness import ROOT, Case, files_of, run, run_json, scratch

V1 = ROOT / "tests/compat/v1"


def promises(descriptors):
    """Everything that a client can depend on, as facts that a later version may only add to."""
    def of_types(scope, messages, enums):
        for enum in enums:
            yield from ((scope, enum.name, value.name, value.number) for value in enum.value)
        for message in messages:
            yield scope, message.name
            for field in message.field:
                yield scope, message.name, field.name, field.json_name, field.number, field.type, field.type_name, field.label, field.HasField("oneof_index")
            yield from of_types(f"{scope}.{message.name}", message.nested_type, message.enum_type)

    for file in FileDescriptorSet.FromString(descriptors).file:
        yield from of_types(f"{file.name}:{file.package}:{file.options.java_package}", file.message_type, file.enum_type)
        for service in file.service:
            yield from ((file.package, service.name, rpc.name, rpc.input_type, rpc.output_type, rpc.server_streaming, rpc.client_streaming) for rpc in service.method)


def compile_protos(folder):
    return subprocess.check_output(["protoc", "-o/dev/stdout", *(str(path.relative_to(folder)) for path in folder.rglob("*.proto"))], cwd=folder)


class Version1(Case):
    def test_the_protos_break_no_client(self):
        frozen = set(promises((V1 / "descriptors.pb").read_bytes()))
        self.assertEqual(frozen - set(promises(compile_protos(ROOT / "api/proto"))), set())
        changed = shutil.copytree(ROOT / "api/proto", scratch() / "proto") / "noguess/v1/board.proto"
        changed.write_text(changed.read_text().replace("three_bv = 8", "three_bv = 80"))
        self.assertEqual(len(frozen - set(promises(compile_protos(changed.parents[2])))), 1)

    def test_routes_and_flags_stay(self):
        routes = json.loads((ROOT / "api/web/openapi.json").read_text())["paths"]
        for line in (V1 / "surface.txt").read_text().splitlines():
            first, *rest = line.split()
            present = routes[first] if first.startswith("/") else run(first, "--help").stdout.replace(",", " ").split()
            self.assertEqual([word for word in rest if word not in present], [], first)

    def test_golden_boards_are_the_same_on_every_path_and_thread_count(self):
        for line in (V1 / "golden.txt").read_text().splitlines():
            signature, command = line.split(maxsplit=1)
            for path, threads in [("", 1), ("", 5), ("portable", 2)]:
                codes = run(command, f"--generator-version 1 --seed golden --format code --threads {threads}", env={"NOGUESS_SIMD": path}).stdout
                self.assertEqual(hashlib.sha256(codes.encode()).hexdigest()[:16], signature, f"{command} on {path or 'the best path'}")

    def test_the_archive_and_its_export_open(self):
        expected = [json.loads(line) for line in (V1 / "dailies.jsonl").read_text().splitlines()]
        copied, imported = scratch(), scratch()
        shutil.copy(V1 / "archive.sqlite", copied)
        run("archive import", V1 / "export.jsonl", "--data", imported)
        for data in (copied, imported):
            self.assertEqual(run("archive export --data", data).stdout.splitlines()[1:-1], (V1 / "export.jsonl").read_text().splitlines())
            for daily in expected:
                self.assertEqual(run_json("daily --date {date} --density {density} --data".format(**daily), data)[0]["board"]["code"], daily["board"]["code"])
        from_secret = run_json("daily --from 2024-02-29 --to 2024-03-01 --archive none --secret-file", V1 / "secret", "--schedule", V1 / "schedule.json")
        self.assertEqual([daily["board"]["code"] for daily in from_secret], [daily["board"]["code"] for daily in expected])

    def test_the_pack_verifies_and_its_recipe_makes_it_again(self):
        self.assertTrue(run_json("verify", V1 / "pack")[0]["sound"])
        for folder in (scratch(), shutil.copytree(V1 / "unfinished-pack", scratch() / "pack")):
            run("pack --part-size 4 --recipe", V1 / "recipe.json", "--out", folder)
            self.assertEqual(files_of(folder), files_of(V1 / "pack"))

    def test_share_codes_open(self):
        self.assertEqual(run("convert", V1 / "codes.txt").stdout, (V1 / "boards.txt").read_text())
        self.assertEqual(run("convert --format code", V1 / "boards.txt").stdout, (V1 / "codes.txt").read_text())
