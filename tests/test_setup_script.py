"""scripts/setup.sh, with package managers that only print their arguments."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SETUP = Path(__file__).parents[1] / "scripts/setup.sh"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")


def need_pulse_plugin(folder, manager):
    for program in ("dirname", "uname"):
        (folder / program).symlink_to(shutil.which(program))
    script = f'set -eu; source "{SETUP}"; {manager}() {{ :; }}; as_root() {{ echo "ran $*"; }}; need_pulse_plugin'
    environment = dict.fromkeys(("PATH", "HOME", "ALSA_PLUGIN_DIR"), str(folder))
    return subprocess.run([shutil.which("bash"), "-c", script], env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("manager", "package"),
    [("apt-get", "libasound2-plugins"), ("dnf", "alsa-plugins-pulseaudio"), ("pacman", "alsa-plugins")],
)
def test_each_package_manager_installs_the_pulse_plugin(manager, package, tmp_path):
    last = need_pulse_plugin(tmp_path, manager).stdout.splitlines()[-1]
    assert {"ran", manager, package} <= set(last.split())


def test_a_plugin_that_is_there_is_not_installed_again(tmp_path):
    (tmp_path / "libasound_module_pcm_pulse.so").touch()
    done = need_pulse_plugin(tmp_path, "dnf")
    assert (done.returncode, done.stdout) == (0, "")


def test_an_unknown_package_manager_does_not_stop_the_install(tmp_path):
    done = need_pulse_plugin(tmp_path, "other")
    assert done.returncode == 0
    assert "Going on without" in done.stderr
