import asyncio
import inspect
import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from kindgi.client import AsyncKindgi, Kindgi, apaginate, paginate

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]


def plain_environment(**added):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("KINDGI_")}
    kept.pop("NODE_ENV", None)
    return kept | added


def run(*command, cwd, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=plain_environment(**environment), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def node_server(*arguments, cwd=ROOT, ready="http://", **environment):
    """Gives the URL at the end of the line that starts with `ready`."""
    with subprocess.Popen(
        ["node", *arguments],
        cwd=cwd,
        env=plain_environment(**environment),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            line = next((line for line in process.stdout if line.startswith(ready)), None)
            assert line, f"{arguments} did not start. Has `npm run build` been run?"
            yield line.split()[-1]
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def dev_server(folder, **settings):
    """Runs `kindgi dev` in the folder, and gives the arguments of a client of it."""
    command = (ROOT / "packages/cli/bin/kindgi.js", "dev", "--port", "0")
    settings |= {"KINDGI_LOG_LEVEL": "error", "KINDGI_COMPLIANCE_CLASSIFIER": "shipped"}
    with node_server(*command, cwd=folder, ready="Kindgi is ready", **settings) as url:
        yield {"base_url": url, "token": json.loads((folder / ".kindgirc.json").read_text())["token"]}


class Blocking:
    """With `Async`, lets one test drive both clients."""

    def __init__(self):
        self.clients = []

    def client(self, *args, **kwargs):
        self.clients.append(Kindgi(*args, **kwargs))
        return self.clients[-1]

    def result(self, value):
        return value

    def items(self, iterable):
        return list(iterable)

    def pages(self, method, **kwargs):
        return list(paginate(method, **kwargs))

    def close(self):
        for client in self.clients:
            client.close()


class Async:
    def __init__(self):
        self.clients = []
        self.runner = asyncio.Runner()

    def client(self, *args, **kwargs):
        self.clients.append(AsyncKindgi(*args, **kwargs))
        return self.clients[-1]

    def result(self, value):
        assert inspect.iscoroutine(value)
        return self.runner.run(value)

    def items(self, iterable):
        async def collect():
            return [item async for item in iterable]

        return self.result(collect())

    def pages(self, method, **kwargs):
        return self.items(apaginate(method, **kwargs))

    def close(self):
        for client in self.clients:
            self.result(client.aclose())
        self.runner.close()
