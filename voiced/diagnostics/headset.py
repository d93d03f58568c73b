"""Says what a Bluetooth headset has to do with the microphone that is in use."""

from contextlib import closing

from voiced.audio.system import SoundServer


def headset_advice(microphone: str, named: bool) -> str | None:
    """`named` is whether the config chose that microphone."""
    with closing(SoundServer()) as server:
        headsets = [port for port in server.ports("input") if port.bluetooth and port.rank]
    if any(headset.name == microphone for headset in headsets):
        remedy = "Name another in listen.device." if named else "Plug in another, and voiced uses that."
        return f"It is a Bluetooth microphone, so its headset plays in call quality while voiced listens. {remedy}"
    if not named and (default := next((headset for headset in headsets if headset.default), None)):
        return (
            f'It is used in place of the default, "{default.name}", which would then play in call quality.'
            " To use the headset, name it in listen.device."
        )
    return None
