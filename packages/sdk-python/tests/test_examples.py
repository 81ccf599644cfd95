import sys

from support import ROOT, run


def example(name, cwd, **variables):
    return run(sys.executable, ROOT / "examples/python" / name, cwd=cwd, **variables).splitlines()


def test_erase_a_person_finds_the_dev_server_by_itself(dev, dev_folder):
    assert example("erase_a_person.py", dev_folder) == [
        "Facts to erase: 1",
        "Erasure: completed",
        "Receipt is valid: True",
    ]


def test_purge_removed_providers_can_be_run_twice(tmp_path, variables):
    for _ in range(2):
        assert example("purge_removed_providers.py", tmp_path, **variables) == [
            "Due: trial-model, under shop.removed-providers",
            "Purged: 1",
        ]


def test_async_turns(tmp_path, variables):
    assert example("async_turns.py", tmp_path, **variables) == ["completed"] * 3
