"""The service under a real `systemd --user`, in a control group and a mount namespace of its own."""

import os
import shutil
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from support.command import succeeds, use_parrot, voiced
from support.desk import until
from support.desktops import editor, x11
from support.pulse import process

MANAGER = """echo $$ > "$1/cgroup.procs" && exec unshare --mount --cgroup sh -c '
mount -t tmpfs none /run && mkdir -p /run/systemd/system && mount -t cgroup2 none /sys/fs/cgroup &&
exec /lib/systemd/systemd --user'"""


@asynccontextmanager
async def user_manager():
    mounts = [line.split() for line in Path("/proc/mounts").read_text().splitlines()]
    root = next((Path(place) for _, place, kind, *_ in mounts if kind == "cgroup2"), None)
    if not (root and shutil.which("systemctl") and os.access(root, os.W_OK)):
        pytest.skip("needs systemd, and root's right to make a control group")
    if subprocess.run(["unshare", "--mount", "--cgroup", "true"], capture_output=True).returncode:
        pytest.skip("this machine allows no namespaces")
    home = Path(os.environ["XDG_RUNTIME_DIR"])
    os.environ["XDG_CONFIG_HOME"] = str(home / "settings")
    (home / "settings").mkdir()
    (group := root / home.name).mkdir()
    async with process("sh", "-c", MANAGER, "-", group, stdout=subprocess.DEVNULL) as manager:
        try:
            await until((home / "systemd/private").exists)
            yield
        finally:
            manager.terminate()
            await manager.wait()
            for folder in sorted(group.glob("**"), reverse=True):
                with suppress(OSError):
                    folder.rmdir()


def systemctl(*arguments):
    return subprocess.run(["systemctl", "--user", *arguments], capture_output=True, text=True).stdout.strip()


async def test_a_service_that_starts_before_the_desktop_finds_it_and_outlives_a_crash(tmp_path):
    async with user_manager():
        use_parrot()
        await succeeds("service", "install")
        assert (await succeeds("service", "status")).startswith("running")
        assert "cannot find the desktop" in (await voiced("ask", "What windows are open?")).out
        async with x11(), editor(tmp_path / "letter.txt"):
            systemctl("import-environment", "DISPLAY")
            assert "Mousepad" in await succeeds("ask", "What windows are open?")
        first = systemctl("show", "--value", "--property=MainPID", "voiced")
        systemctl("kill", "--signal=KILL", "voiced")
        await until(lambda: systemctl("show", "--value", "--property=MainPID", "voiced") not in ("0", first))
        await succeeds("service", "uninstall")
        assert systemctl("is-active", "voiced") != "active"
