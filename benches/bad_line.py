"""Plays a match between network namespaces, over a line with delay and loss, and kills and restarts one client.

Run it as root on Linux, from the repository's root: python3 benches/bad_line.py target/release/fracas
Each namespace has a TUN device, and this process carries every IP packet between them, so it needs no netem.
"""

import argparse
import contextlib
import fcntl
import heapq
import json
import os
import random
import select
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TUNSETIFF, TUN_WITHOUT_HEADER = 0x400454CA, 0x1001
SERVER = "10.77.0.1"
CLIENTS = {
    "rollback": [],
    "rollback, killed": ["--ticket", "seat"],
    "thin": ["--thin"],
    "lockstep over WebSocket": ["--lockstep", "--websocket"],
}


@contextlib.contextmanager
def host(name: str, address: str) -> Iterator[int]:
    """A namespace whose only way out is the descriptor that this gives."""
    subprocess.run(["ip", "netns", "add", name], check=True)
    try:
        with open("/dev/net/tun", "r+b", buffering=0) as device:
            fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), TUN_WITHOUT_HEADER))
            subprocess.run(["ip", "link", "set", name, "netns", name], check=True)
            subprocess.run(["ip", "-n", name, "address", "add", f"{address}/24", "dev", name], check=True)
            subprocess.run(["ip", "-n", name, "link", "set", name, "up"], check=True)
            yield device.fileno()
    finally:
        subprocess.run(["ip", "netns", "delete", name], check=True)


def carry(devices: dict[str, int], options: argparse.Namespace, stop: threading.Event) -> None:
    chance = random.Random(1)
    flying: list[tuple[float, int, bytes]] = []
    carried = lost = 0
    while not stop.is_set():
        wait = max(0.0, flying[0][0] - time.monotonic()) if flying else 0.05
        for device in select.select(list(devices.values()), [], [], wait)[0]:
            packet = os.read(device, 65536)
            target = devices.get(socket.inet_ntoa(packet[16:20])) if packet[0] >> 4 == 4 else None
            if target is None:
                continue
            carried += 1
            if chance.random() < options.loss / 100:
                lost += 1
                continue
            delay = options.delay + chance.uniform(-options.jitter, options.jitter)
            heapq.heappush(flying, (time.monotonic() + delay / 1000, target, packet))
        while flying and flying[0][0] <= time.monotonic():
            os.write(*heapq.heappop(flying)[1:])
    print(f"the line lost {lost} of {carried} packets")


def script(ticks: int) -> str:
    """Each keeper turns about four times a second, and sometimes casts."""
    chance = random.Random(2)
    lines = []
    for player in range(4):
        for tick in sorted(chance.sample(range(ticks), ticks // 15)):
            way = [chance.randint(-1, 1), chance.randint(-1, 1)]
            cast = f', cast = "beam", aim = {way}' if chance.random() < 0.2 else ""
            lines.append(f'{{ tick = {tick}, do = "input", player = {player}, move = {way}, attack = true{cast} }},')
    return "commands = [\n" + "\n".join(lines) + "\n]\n"


def play(names: list[str], options: argparse.Namespace, folder: Path, stack: contextlib.ExitStack) -> bool:
    def start(name: str, *arguments: str) -> subprocess.Popen[str]:
        command = ["ip", "netns", "exec", name, fracas, *arguments, "--json"]
        process = stack.enter_context(subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True))
        stack.callback(process.kill)
        return process

    def wait_for(event: str, process: subprocess.Popen[str]) -> Any:
        return next(news for news in map(json.loads, process.stdout or []) if news["event"] == event)

    def join(player: int) -> subprocess.Popen[str]:
        flags = list(CLIENTS.values())[player]
        seat = ["--player", str(player), "--script", "script.toml", "--patience", "60"]
        return start(names[player + 1], "join", code, *seat, *flags)

    fracas, battle = os.path.abspath(options.fracas), os.path.abspath("examples/lanternkeep/coop.toml")
    ticks = options.seconds * 60
    (folder / "script.toml").write_text(script(ticks))
    rules = ["--ticks", str(ticks), "--seed", "1", "--time-to-choose", "1", "--set", "units.keeper.max_health=5000"]
    server = start(names[0], "serve", battle, "--listen", f"{SERVER}:4747", "--websocket", *rules)
    code = wait_for("listening", server)["code"]
    clients = [join(player) for player in range(4)]
    wait_for("began", server)
    time.sleep(options.seconds / 3)
    clients[1].kill()
    time.sleep(2)
    restart = time.monotonic()
    clients[1] = join(1)
    wait_for("resynced", clients[1])
    print(f"the killed client had the battle again {time.monotonic() - restart:.1f} s after its restart")

    results = [wait_for("result", client) for client in clients]
    replay = [fracas, "replay", wait_for("recorded", server)["path"], "--json"]
    offline = json.loads(subprocess.run(replay, cwd=folder, check=True, stdout=subprocess.PIPE).stdout)
    print(f"the replay, played offline: {offline['ticks']} ticks, checksum {offline['checksum']}")
    for kind, result in zip(CLIENTS, results, strict=True):
        print(f"{kind}: {json.dumps(result)}")
    return all(
        (result["player"], result["checksum"], result["desyncs"]) == (player, offline["checksum"], 0)
        for player, result in enumerate(results)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fracas", help="the command to run")
    parser.add_argument("--delay", type=float, default=50, help="milliseconds each way")
    parser.add_argument("--jitter", type=float, default=10, help="milliseconds more or less, for each packet")
    parser.add_argument("--loss", type=float, default=5, help="percent each way")
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()

    with contextlib.ExitStack() as stack:
        hosts = {f"10.77.0.{index + 1}": f"fr{os.getpid()}-{index}" for index in range(5)}
        devices = {address: stack.enter_context(host(name, address)) for address, name in hosts.items()}
        stop = threading.Event()
        line = threading.Thread(target=carry, args=(devices, options, stop))
        line.start()
        stack.callback(line.join)
        stack.callback(stop.set)
        all_agree = play(list(hosts.values()), options, Path(stack.enter_context(tempfile.TemporaryDirectory())), stack)
    print("every client agrees with the replay" if all_agree else "A CLIENT DIFFERS")
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
