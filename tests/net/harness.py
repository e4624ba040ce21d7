"""Real `host` and `join` processes on loopback, a proxy that mistreats their stream, and a bare
WebSocket client. The tests and bench/network share it."""

import contextlib
import json
import os
import random
import socket
import struct
import subprocess
import threading
import time
from pathlib import Path
from typing import Any, Callable

LOOPBACK = "127.0.0.1"
LONG_WHILE = 120
Json = dict[str, Any]


def start(cli: str, folder: Path, *words: str) -> "subprocess.Popen[str]":
    """Its standard error goes to a file in `folder`, which also holds its user data."""
    with open(folder / "errors.txt", "a") as errors:
        return subprocess.Popen(
            [cli, *words], cwd=folder, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=errors, env=os.environ | {"XDG_DATA_HOME": str(folder / "data")})


class Host:
    def __init__(self, cli: str, folder: Path, *words: str) -> None:
        self.process = start(cli, folder, "host", *words)
        assert self.process.stdout
        self.invite = self.process.stdout.readline().strip()
        address, self.secret = self.invite.removeprefix("parlour://").split("/")
        self.port = int(address.split(":")[1])
        self.lines: list[str] = []
        threading.Thread(target=self.lines.extend, args=[self.process.stdout], daemon=True).start()

    def invite_by(self, port: int) -> str:
        return f"parlour://{LOOPBACK}:{port}/{self.secret}"


class Proxy:
    """Delays each piece of the stream, splits it anywhere, and cuts it after a random number of
    bytes, `cuts` times at most."""

    def __init__(self, port: int, seed: int, cuts: int, mean_life: int = 6000) -> None:
        self.target, self.cuts_left, self.mean_life = port, cuts, mean_life
        self.cuts_made = 0
        self.dice = random.Random(seed)
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self.listener.getsockname()[1]
        threading.Thread(target=self.serve, daemon=True).start()

    def close(self) -> None:
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def serve(self) -> None:
        while True:
            try:
                near = self.listener.accept()[0]
            except OSError:
                return
            threading.Thread(target=self.connect, args=[near], daemon=True).start()

    def connect(self, near: socket.socket) -> None:
        with near, contextlib.suppress(OSError):
            with socket.create_connection((LOOPBACK, self.target)) as far:
                life = [self.dice.expovariate(1 / self.mean_life)]
                back = threading.Thread(target=self.pump, args=[far, near, life], daemon=True)
                back.start()
                self.pump(near, far, life)
                back.join()

    def pump(self, source: socket.socket, sink: socket.socket, life: list[float]) -> None:
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(self.dice.choice([3, 50, 700, 65536])):
                if self.dice.random() < 0.2:
                    time.sleep(self.dice.random() / 500)
                life[0] -= len(data)
                if life[0] < 0 and self.cuts_left > 0:
                    life[0] = float("inf")
                    self.cuts_left -= 1
                    self.cuts_made += 1
                    sink.sendall(data[:self.dice.randrange(len(data))])
                    break
                sink.sendall(data)
        for end in (source, sink):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


def play_through_cuts(cli: str, folder: Path, game: list[str], player: str, seed: int,
                      cuts: int, patience: int = LONG_WHILE) -> int:
    """Plays a game, with one guest for each seat but the first, or else one spectator. Asserts that
    all end well and with the same record, and returns the number of cuts."""
    shown = subprocess.run([cli, "show", *game, "--json"], check=True, capture_output=True)
    guest_count = max(1, len(json.loads(shown.stdout)["scores"]) - 1)
    seat = ["--seat", player, "--time", "20"]
    host = Host(cli, folder, *game, "--seed", str(seed), *seat, "--save", "host.parlour")
    proxy = Proxy(host.port, seed, cuts)
    guests = [start(cli, folder, "join", host.invite_by(proxy.port), *seat,
                    "--save", f"guest-{number}.parlour") for number in range(guest_count)]
    try:
        for guest in guests:
            threading.Thread(target=list, args=[guest.stdout], daemon=True).start()
        statuses = [one.wait(patience) for one in (*guests, host.process)]
        assert not any(statuses), (game, seed, statuses, (folder / "errors.txt").read_text())
    finally:
        proxy.close()
        for one in (*guests, host.process):
            one.kill()
    records = [path.read_bytes() for path in folder.glob("*.parlour")]
    assert len(records) == guest_count + 1 and len(set(records)) == 1, (game, seed)
    return proxy.cuts_made


class Client:
    """As little of RFC 6455 as a browser would hide."""

    def __init__(self, host: Host, **hello: Any) -> None:
        self.socket = socket.create_connection((LOOPBACK, host.port), timeout=LONG_WHILE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET / HTTP/1.1\r\nHost: {LOOPBACK}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Origin: http://localhost\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode())
        self.stream = self.socket.makefile("rb")
        while self.stream.readline().strip():
            pass
        self.close_code: int | None = None
        self.send({"type": "hello", "protocol": 1, "secret": host.secret} | hello)

    def close(self) -> None:
        self.stream.close()
        self.socket.close()

    def send(self, message: Json) -> None:
        self.send_frame(json.dumps(message).encode())

    def send_frame(self, payload: bytes, opcode: int = 1) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0x80 | 126, size)
        mask = bytes(4)  # It changes nothing.
        self.socket.sendall(bytes([0x80 | opcode]) + length + mask + payload)

    def receive(self) -> bytes | None:
        """None once the connection has ended."""
        message = b""
        while len(head := self.stream.read(2)) == 2:
            size, opcode = head[1], head[0] & 15
            if size >= 126:
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
            payload = self.stream.read(size)
            if opcode == 8:
                self.close_code = int.from_bytes(payload[:2], "big")
                break
            if opcode == 9:
                with contextlib.suppress(OSError):
                    self.send_frame(payload, 10)
            elif opcode < 8:
                message += payload
                if head[0] & 0x80:
                    return message
        return None

    def until(self, wanted: Callable[[Json], Any]) -> Json:
        while text := self.receive():
            message: Json = json.loads(text)
            if wanted(message):
                return message
        raise ConnectionError("the host closed the connection")

    def until_turn(self) -> Json:
        """Or the end of the game."""
        return self.until(lambda one: "record" in one or ("legal" in one and not one["paused"]))

    def act(self, state: Json, action: str) -> None:
        self.send({"type": "act", "epoch": 0, "n": state["acted"] + 1, "action": action})
