"""Answers each line `OPERATION FILE` with `[milliseconds, answer]`. The file holds the call's body."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kindgi.client import Kindgi

kindgi = Kindgi(timeout=600)
CALLS: dict[str, Callable[[Any], Any]] = {
    "retrieve": kindgi.memory.retrieve,
    "recall": kindgi.conversations.recall,
    "preview": kindgi.memory.preview_erasure,
    "export": lambda selector: sum(
        line.get("store") == "conversation_messages" for line in kindgi.memory.export_access(selector)
    ),
    "evidence": kindgi.compliance.evidence.export,
    "scrub": lambda _: kindgi.memory.scrub_erasures(),
    "replay": kindgi.memory.replay_erasures,
}

print("ready", flush=True)
for request in sys.stdin:
    operation, file = request.rstrip("\n").split(" ", 1)
    body = json.loads(Path(file).read_bytes())
    began = time.perf_counter()
    answer = CALLS[operation](body)
    milliseconds = (time.perf_counter() - began) * 1000
    print(json.dumps([milliseconds, answer], default=lambda model: model.to_wire()), flush=True)
