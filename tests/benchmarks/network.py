"""Games between machines, on the loopback address: `python -m tests.benchmarks.network PART`.

`rough [GAMES]` plays short games through a proxy that delays and cuts connections, while each
host's process is killed and resumed. `answers [GAMES]` times whole battles with no proxy.
"""

import json
import multiprocessing
import os
import socket
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Event, Thread

from game.ai.players import player_seed
from game.ai.rookie import Rookie
from game.cli import main as gearfront
from game.files.records import read_record
from game.host import quick_battle
from game.net import protocol
from game.net.computer_guest import play_seat
from game.net.links import LOOPBACK, link_to, place_of
from game.net.remote_seat import RemoteSeat
from game.referee.decisions import Decision, Roll
from game.referee.sides import SIDES
from tests.network import played_locally, until
from tests.scenarios.kit import write
from tests.scenarios.test_seats import BUSY

AT_ONCE = 6
CUT, STALL = 0.015, 0.02
"""The chance for each piece that the proxy passes on."""
# Starting Python afresh would be most of the benchmark's time.
PROCESSES = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")


class _Lines:
    def __init__(self, pipe):
        self.write, self.flush = pipe.send, lambda: None


def _host(arguments, pipe):
    sys.stdout = _Lines(pipe)
    sys.exit(gearfront(["host", "--json", *arguments]))


class HostProcess:
    def __init__(self, *arguments):
        self._pipe, far_end = PROCESSES.Pipe()
        self.process = PROCESSES.Process(target=_host, args=([*map(str, arguments)], far_end))
        self.process.start()
        far_end.close()
        self.line = json.loads(self._pipe.recv())
        self.port = int(place_of(self.line["links"]["public"]).rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.join()


class Proxy:
    """Holds each piece back, and now and then cuts a connection in the middle of one."""

    def __init__(self, port, seed):
        self._port, self._random, self.counts = port, Random(seed), Counter()
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self.kill_at, self.time_to_kill = None, Event()
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    far = socket.create_connection((LOOPBACK, self._port))
                except OSError:
                    near.close()
                    continue
                for ends in ((near, far), (far, near)):
                    Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        random = self._random
        with suppress(OSError), source:
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while piece := source.recv(65536):
                time.sleep(random.uniform(0, 0.2 if random.random() < STALL else 0.01))
                if random.random() < CUT:
                    self.counts["cuts"] += 1
                    sink.sendall(piece[: random.randrange(len(piece) + 1)])
                    break
                sink.sendall(piece)
                self.counts["pieces"] += 1
                if self.kill_at is not None and self.counts["pieces"] >= self.kill_at:
                    self.time_to_kill.set()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


def _short_game(seed):
    """In turn a duel of two rounds, a scenario with arrivals, and the quick battle."""
    (folder := Path(os.environ["GEARFRONT_HOME"], str(seed))).mkdir()
    if seed % 3 == 0:
        (rules := folder / "rules.yaml").write_text("rounds: 2")
        return "--rules", "duel", "--house-rules", rules
    if seed % 3 == 1:
        return "--scenario", write(folder, BUSY)
    one, other = (quick_battle.SQUADS / f"{side}.yaml" for side in SIDES)
    return "--map", quick_battle.MAP, "--challenger-squad", one, "--defender-squad", other


def rough_game(seed):
    random, counts = Random(seed), Counter(games=1)
    host = HostProcess(*_short_game(seed), "--seed", seed, "--port", 0)
    first = host.line
    with closing(Proxy(host.port, seed)) as proxy, ThreadPoolExecutor() as threads:
        tokens = (first["links"][side].rpartition("/")[2] for side in SIDES)
        seats = [RemoteSeat(link_to(LOOPBACK, proxy.port, it), computer=True) for it in tokens]
        try:
            playing = [threads.submit(play_seat, seat, "rookie") for seat in seats]
            for _ in range(2):
                proxy.kill_at = proxy.counts["pieces"] + random.randrange(120)
                proxy.time_to_kill.clear()
                while not (proxy.time_to_kill.wait(0.05) or any(it.done() for it in playing)):
                    pass
                if all(it.done() for it in playing) or not host.process.is_alive():
                    break
                host.kill()
                host = HostProcess("--resume", first["save"], "--port", host.port, "--linger", 600)
                counts["kills"] += 1
                assert host.line == first or read_record(Path(first["save"])).match.pending is None
            for each in playing:
                each.result(600)
        finally:
            host.kill()
            for seat in seats:
                seat.failure = "The game is over."
                seat.close()
    record = read_record(Path(first["save"]))
    local = played_locally(record.setup, seed)
    same = all(it.match.events == local.events for it in (record, *(s.record for s in seats)))
    same &= all(seat.view == local.view(seat.viewer) for seat in seats)
    counts.update(same=same, events=len(local.events), rolls=local.rolls, cuts=proxy.counts["cuts"])
    return counts


def rough(games=200):
    total = Counter()
    with ThreadPoolExecutor(AT_ONCE) as threads:
        for counts in threads.map(rough_game, range(1, games + 1)):
            total.update(counts)
            if total["games"] % 10 == 0 or total["games"] == games:
                print(dict(total), flush=True)
    return total["same"] == games


def answer_times(seed):
    """From `submit` until the other seat has followed the first event of which it is told."""
    host, times = HostProcess("--seed", seed, "--port", 0), []
    seats = [RemoteSeat(host.line["links"][side], computer=True) for side in SIDES]
    players = {side: Rookie(player_seed(seed, side)) for side in SIDES}
    for seat in seats:
        seat.request(protocol.Ready())
    until(lambda: all(seat.has_begun for seat in seats), *seats)
    local = None
    try:
        while True:
            until(lambda: any(isinstance(it.pending, Decision) or it.end for it in seats), *seats)
            if any(seat.end for seat in seats):
                return times
            # The same game here says which answers the other seat hears of.
            local = local or read_record(Path(host.line["save"])).match
            seat, other = seats if isinstance(seats[0].pending, Decision) else seats[::-1]
            had = len(local.seen(other.viewer).events)
            until(lambda other=other, had=had: len(other.events_since(0)) == had, other)
            local.submit(command := players[seat.viewer].choose(seat.pending, seat.view))
            while isinstance(local.pending, Roll):
                local.submit(local.roll())
            start = time.perf_counter()
            seat.submit(command)
            if len(local.seen(other.viewer).events) > had:
                while not other.events_since(had):
                    other.poll(1)
                times.append(1000 * (time.perf_counter() - start))
    finally:
        for seat in seats:
            seat.close()
        host.kill()


def answers(games=5):
    times = [each for seed in range(1, games + 1) for each in answer_times(seed)]
    print(
        f"{len(times)} answers: median {median(times):.1f} ms, "
        f"95% under {quantiles(times, n=20)[-1]:.1f} ms, longest {max(times):.0f} ms"
    )
    return True


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GEARFRONT_HOME"] = folder
        if os.name == "posix":
            PROCESSES.set_forkserver_preload(["tests.benchmarks.network_hosts"])
        part = {"rough": rough, "answers": answers}[sys.argv[1]]
        sys.exit(not part(*map(int, sys.argv[2:])))
