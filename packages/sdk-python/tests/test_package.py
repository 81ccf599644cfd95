import shutil
import sys

from support import PACKAGE, run

PROGRAM = """
import importlib.resources, kindgi
from kindgi.client import AsyncKindgi, Kindgi, verify_signed_export

assert "site-packages" in kindgi.__file__
assert (importlib.resources.files("kindgi") / "py.typed").is_file()
print(Kindgi().memory.list_erasures().has_more)
"""


def test_the_wheel_works_from_an_empty_folder(tmp_path, variables):
    run("uv", "build", "--out-dir", "built", PACKAGE, cwd=tmp_path)
    run("uv", "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run("uv", "pip", "install", "--python", "env", *tmp_path.glob("built/*.whl"), cwd=tmp_path)
    assert run(tmp_path / "env/bin/python", "-c", PROGRAM, cwd=tmp_path, **variables) == "False\n"


def test_pip_installs_it_from_a_git_url(tmp_path, variables):
    repository = tmp_path / "repository"
    shutil.copytree(PACKAGE, repository / "packages/sdk-python", ignore=shutil.ignore_patterns(".*"))
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "The package"]):
        run("git", *arguments, cwd=repository)
    run("uv", "venv", "--seed", "--python", sys.executable, "env", cwd=tmp_path)
    url = f"git+{repository.as_uri()}#subdirectory=packages/sdk-python"
    run(tmp_path / "env/bin/pip", "install", "--no-compile", url, cwd=tmp_path)
    assert run(tmp_path / "env/bin/python", "-c", PROGRAM, cwd=tmp_path, **variables) == "False\n"


def test_a_first_call_loads_only_what_it_needs(tmp_path, variables):
    program = "import sys; from kindgi.client import Kindgi; Kindgi().probes.health(); print(*sys.modules)"
    loaded = run(sys.executable, "-c", program, cwd=tmp_path, **variables).split()
    assert len([name for name in loaded if name.startswith("kindgi.generated.models.")]) == 1
    assert not [name for name in loaded if name.startswith(("cryptography", "kindgi._async"))]
