"""Times this Python client and the published `kindgi` package against one server, and prints JSON.

    python3 bench/clients/python_client.py URL TOKEN

It needs uv, an admin token and a tenant that it may write to. Each client gets a throwaway environment.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from subprocess import PIPE
from typing import Any

SOURCES = {
    "ours": str(Path(__file__).resolve().parents[2] / "packages/sdk-python"),
    "published": "kindgi==0.1.10",
}
PAGE_SIZE = 100

SEED = f"""
from kindgi.client import Kindgi
memory = Kindgi().memory
for number in range({PAGE_SIZE}):
    erasure = memory.create_erasure(subject={{"kind": "participant", "id": f"python-bench-{{number}}"}})
    memory.wait_for_erasure(erasure.id)
print(erasure.id)
"""

# Answers each line of its input, which names a step, with that step's wall and CPU time.
TIMER = f"""
import sys, time

def import_to_first_answer():
    global memory
    from kindgi.client import Kindgi
    memory = Kindgi().memory
    memory.get_erasure(sys.argv[1])

steps = {{
    "importToFirstAnswer": import_to_first_answer,
    "get": lambda: memory.get_erasure(sys.argv[1]),
    "list": lambda: memory.list_erasures(limit={PAGE_SIZE}),
    "post": lambda: memory.resume_erasure(sys.argv[1], force=False),
}}
for line in sys.stdin:
    wall, cpu = time.perf_counter(), time.process_time()
    steps[line.strip()]()
    print(time.perf_counter() - wall, time.process_time() - cpu, flush=True)
"""


def install(source: str, folder: Path) -> Path:
    """Gives the Python of a new environment. Its bytecode is compiled, as pip would leave it."""
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder], check=True)
    options = ["--quiet", "--compile-bytecode", "--refresh-package", "kindgi"]
    subprocess.run(["uv", "pip", "install", *options, "--python", folder, source], check=True)
    return folder / "bin/python"


def time_step(timer: "subprocess.Popen[str]", step: str) -> dict[str, float]:
    assert timer.stdin
    assert timer.stdout
    print(step, file=timer.stdin, flush=True)
    wall, cpu = timer.stdout.readline().split()
    return {f"{step}Ms": float(wall) * 1000, f"{step}CpuMs": float(cpu) * 1000}


def measure(url: str, token: str, rounds: int, calls: int) -> dict[str, Any]:
    samples: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in SOURCES}
    with tempfile.TemporaryDirectory() as folder:
        pythons = {name: install(source, Path(folder, name)) for name, source in SOURCES.items()}
        environment = {**os.environ, "KINDGI_API_URL": url, "KINDGI_API_TOKEN": token}
        place: dict[str, Any] = {"cwd": folder, "env": environment, "text": True}
        erasure_id = subprocess.check_output([pythons["ours"], "-c", SEED], **place).strip()
        for _ in range(rounds):
            with ExitStack() as stack:
                timers = [
                    (
                        client,
                        stack.enter_context(
                            subprocess.Popen(
                                [python, "-c", TIMER, erasure_id], stdin=PIPE, stdout=PIPE, **place
                            )
                        ),
                    )
                    for client, python in pythons.items()
                ]
                for step in ["importToFirstAnswer", *["get", "list", "post"] * calls]:
                    # The clients take turns at every step, so that a busy moment on the machine slows both.
                    timers.reverse()
                    for client, timer in timers:
                        for name, milliseconds in time_step(timer, step).items():
                            samples[client][name].append(milliseconds)

    medians = {
        client: {name: round(median(times), 3) for name, times in rows.items()}
        for client, rows in samples.items()
    }
    speedup = {
        name.removesuffix("Ms"): round(medians["published"][name] / ours, 2)
        for name, ours in medians["ours"].items()
    }
    return {**medians, "speedup": speedup}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("url")
    parser.add_argument("token")
    parser.add_argument("--rounds", type=int, default=9, help="new processes per client")
    parser.add_argument("--calls", type=int, default=50, help="calls of each kind per round")
    print(json.dumps(measure(**vars(parser.parse_args())), indent=2))
