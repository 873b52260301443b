"""What it costs `check` to refuse files that are small on the disk and huge once unpacked.

Each is checked in a new process, beside a sound file that shows the cost of starting. Linux only.
"""

import os
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path


def blank_png(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    packer, row = zlib.compressobj(), bytes(side // 8 + 1)
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def mistyped_ids():
    pilot = "name: P, cost: 5, endurance: 5, judgement: 5, abilities: abilty_"
    abilities = [f"  ability_{n}: {{name: A}}" for n in range(3000)]
    pilots = [f"  p{n}: {{{pilot}{n}}}" for n in range(1000)]
    return "\n".join(["abilities:", *abilities, "pilots:", *pilots])


def main():
    files = {
        "sound.yaml": b"turns: 9",
        "aliases.yaml": f"name: &a {'x' * 200_000}\nunits: [{'*a, ' * 20_000}]".encode(),
        "dashes.yaml": b"-" * 400_000,
        "mistyped-ids.yaml": mistyped_ids().encode(),
        "huge.png": blank_png(20_000),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            (path := Path(folder, name)).write_bytes(content)
            command = [sys.executable, "-m", "game", "check", str(path)]
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
            _, status, used = os.wait4(child.pid, 0)
            seconds, code = used.ru_utime + used.ru_stime, os.waitstatus_to_exitcode(status)
            print(f"{name}: exit {code}, {seconds:.2f} s, {used.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
