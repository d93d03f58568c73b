"""Under systemd, the desktop's variables come from `systemctl`, which may be slow."""

import subprocess
import threading
from contextlib import suppress

from voiced import VoicedError
from voiced_desktop import checks
from voiced_desktop.system import bus, mpd_server


async def test_the_event_loop_never_waits_for_systemctl(monkeypatch, tmp_path):
    threads = []
    monkeypatch.setenv("INVOCATION_ID", "1")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/bus")
    monkeypatch.setenv("MPD_HOST", f"{tmp_path}/mpd")
    monkeypatch.setattr(
        subprocess, "check_output", lambda *_, **__: threads.append(threading.get_ident()) or "DISPLAY=:9"
    )
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    for connected in (bus.connected, mpd_server.connected):
        with suppress(VoicedError):
            async with connected():
                pass
    await checks.findings()
    assert threading.get_ident() not in threads
