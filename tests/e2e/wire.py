"""Callers that no client library would let a test be: slow, silent or half done."""

import json
import socket
import struct
import zlib

DATA, HEADERS, RESET, SETTINGS, PING, GOAWAY, WINDOW = 0, 1, 3, 4, 6, 7, 8
END_STREAM = ACK = 1
END_HEADERS = 4


def connect(address):
    host, port = address.rsplit(":", 1)
    connection = socket.create_connection((host, int(port)), timeout=60)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Loopback would otherwise take megabytes in one step, which no network does.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
    return connection


def post_head(path, length, token=None):
    authorization = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"POST {path} HTTP/1.1\r\n{authorization}Content-Length: {length}\r\n\r\n".encode()


def post(path, body, token=None):
    text = body if isinstance(body, bytes) else json.dumps(body).encode()
    return post_head(path, len(text), token) + text


def read_all(connection):
    with connection:
        return b"".join(iter(lambda: connection.recv(65536), b""))


def bomb(encoding, megabytes):
    """Zeros, in a thousandth of their size."""
    packer = zlib.compressobj(wbits={"gzip": 31, "deflate": 15}[encoding])
    first, repeated = (
        packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12"
    )
    return first + repeated * (megabytes - 1)


def send_bomb(address, method, encoding, megabytes=1200):
    with Http2(address) as client:
        stream = client.begin(method, encoding=encoding)
        client.upload(stream, bomb(encoding, megabytes), compressed=True)
        client.wait_for_end(stream)


class Http2:
    """Just enough of a gRPC client to send a call frame by frame."""

    def __init__(self, address):
        self.socket = connect(address)
        self.reader = self.socket.makefile("rb")
        self.next_stream = 1
        self.windows = {0: 65535}
        self.ended = set()
        self.socket.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")
        self.send(SETTINGS, 0, 0, b"")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.reader.close()
        self.socket.close()

    def send(self, kind, flags, stream, payload):
        head = struct.pack(">I", len(payload))[1:] + struct.pack(">BBI", kind, flags, stream)
        self.socket.sendall(head + payload)

    def receive(self):
        """The next frame's kind, flags, stream and payload. It never makes room for more data."""
        head = self.reader.read(9)
        if len(head) < 9:
            raise ConnectionResetError("the server has closed the connection")
        kind, flags, stream = struct.unpack(">BBI", head[3:])
        payload = self.reader.read(int.from_bytes(head[:3], "big"))
        if kind in (SETTINGS, PING) and not flags & ACK:
            self.send(kind, ACK, 0, payload if kind == PING else b"")
        if kind == WINDOW:
            self.windows[stream] += int.from_bytes(payload, "big")
        if kind == RESET or (kind == HEADERS and flags & END_STREAM):
            self.ended.add(stream)
        return kind, flags, stream, payload

    def begin(self, method, token=None, encoding=None):
        fields = {":method": "POST", ":scheme": "http", ":authority": "test"}
        fields.update(
            {":path": method if method[0] == "/" else f"/noguess.v1.{method}", "te": "trailers"}
        )
        fields["content-type"] = "application/grpc"
        if encoding:
            fields["grpc-encoding"] = encoding
        if token:
            fields["authorization"] = f"Bearer {token}"
        block = b"".join(
            bytes([0, len(name)]) + name.encode() + bytes([len(value)]) + value.encode()
            for name, value in fields.items()
        )
        stream, self.next_stream = self.next_stream, self.next_stream + 2
        self.windows[stream] = 65535
        self.send(HEADERS, END_HEADERS, stream, block)
        return stream

    def upload(self, stream, message, hold_back=0, compressed=False):
        """Returns how many bytes went before the server ended the call, or all had gone."""
        data = memoryview(struct.pack(">BI", compressed, len(message)) + message)[
            : -hold_back or None
        ]
        sent = 0
        while sent < len(data) and stream not in self.ended:
            size = min(16384, len(data) - sent, self.windows[0], self.windows[stream])
            if size == 0:
                self.receive()
                continue
            last = sent + size == len(data) and not hold_back
            self.send(DATA, END_STREAM if last else 0, stream, data[sent : sent + size])
            self.windows[0] -= size
            self.windows[stream] -= size
            sent += size
        return sent

    def wait_for_end(self, stream):
        while stream not in self.ended:
            self.receive()
