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
from pathlib import Path
from statistics import median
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

FIRST_ANSWER = """
import sys, time
wall, cpu = time.perf_counter(), time.process_time()
from kindgi.client import Kindgi
Kindgi().memory.get_erasure(sys.argv[1])
wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
print(f'{{"importToFirstAnswerMs": [{wall * 1e3}], "importToFirstAnswerCpuMs": [{cpu * 1e3}]}}')
"""

CALLS = f"""
import json, sys, time
from kindgi.client import Kindgi
memory = Kindgi().memory
calls = {{
    "get": lambda: memory.get_erasure(sys.argv[1]),
    "list": lambda: memory.list_erasures(limit={PAGE_SIZE}),
    "post": lambda: memory.resume_erasure(sys.argv[1], force=False),
}}
times = {{}}
for name, call in calls.items():
    for _ in range(10):
        call()
    for _ in range(int(sys.argv[2])):
        wall, cpu = time.perf_counter(), time.process_time()
        call()
        times.setdefault(name + "Ms", []).append((time.perf_counter() - wall) * 1e3)
        times.setdefault(name + "CpuMs", []).append((time.process_time() - cpu) * 1e3)
print(json.dumps(times))
"""


def install(source: str, folder: Path) -> Path:
    """Gives the Python of a new environment. Its bytecode is compiled, as pip would leave it."""
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder], check=True)
    options = ["--quiet", "--compile-bytecode", "--refresh-package", "kindgi"]
    subprocess.run(["uv", "pip", "install", *options, "--python", folder, source], check=True)
    return folder / "bin/python"


def measure(url: str, token: str, rounds: int, calls: int) -> dict[str, Any]:
    environment = {**os.environ, "KINDGI_API_URL": url, "KINDGI_API_TOKEN": token}
    samples: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in SOURCES}
    with tempfile.TemporaryDirectory() as folder:
        pythons = {name: install(source, Path(folder, name)) for name, source in SOURCES.items()}

        def run(client: str, program: str, *arguments: str) -> str:
            command = [str(pythons[client]), "-c", program, *arguments]
            return subprocess.check_output(command, cwd=folder, env=environment, text=True)

        erasure_id = run("ours", SEED).strip()
        # The clients take turns, so that a busy moment on the machine slows both.
        for _ in range(rounds):
            for program in (FIRST_ANSWER, CALLS):
                for client in SOURCES:
                    for name, times in json.loads(run(client, program, erasure_id, str(calls))).items():
                        samples[client][name] += times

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
