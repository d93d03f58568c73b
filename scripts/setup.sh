# Sourced by `run` and `test`. Installs what is missing, and leaves .venv ready.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export PATH="$PATH:$HOME/.local/bin"

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    else
        echo "This needs root: sudo $*"
        sudo "$@"
    fi
}

# system_packages PURPOSE APT DNF PACMAN BREW, each of the last four being a list of names.
# shellcheck disable=SC2086
system_packages() {
    if command -v apt-get >/dev/null; then
        echo "Installing $1: $2"
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $2
    elif command -v dnf >/dev/null; then
        echo "Installing $1: $3"
        as_root dnf install -y $3
    elif command -v pacman >/dev/null; then
        echo "Installing $1: $4"
        as_root pacman -S --needed --noconfirm $4
    elif command -v brew >/dev/null; then
        echo "Installing $1: $5"
        brew install $5
    else
        echo "Please install $1 ($2 on Debian), and run this again." >&2
        exit 1
    fi
}

need_portaudio() {
    pkg-config --exists portaudio-2.0 2>/dev/null && command -v cc >/dev/null && return
    system_packages "PortAudio, and a compiler for PyAudio" \
        "portaudio19-dev gcc pkg-config libc6-dev python3-dev" \
        "portaudio-devel gcc pkgconf python3-devel" \
        "portaudio gcc pkgconf" \
        "portaudio pkgconf"
}

# PortAudio reaches the devices of PulseAudio or PipeWire through this plugin. Bare ALSA works without it.
need_pulse_plugin() {
    [ "$(uname)" = Linux ] || return 0
    compgen -G "${ALSA_PLUGIN_DIR:-/usr/lib*/alsa-lib}/libasound_module_pcm_pulse.so" >/dev/null && return
    compgen -G "${ALSA_PLUGIN_DIR:-/usr/lib/*/alsa-lib}/libasound_module_pcm_pulse.so" >/dev/null && return
    (system_packages "ALSA's pulse plugin" libasound2-plugins alsa-plugins-pulseaudio "alsa-plugins libpulse" "") ||
        echo "Going on without ALSA's pulse plugin, so the sound server's devices may be missing." >&2
}

need_uv() {
    command -v uv >/dev/null && return
    export PATH="$PATH:$root/.tools/bin"
    command -v uv >/dev/null && return
    echo "Installing uv, the Python package manager, into $root/.tools"
    python3 -m pip --version >/dev/null 2>&1 || system_packages "pip, which installs uv" \
        "python3-pip ca-certificates" python3-pip python-pip python
    python3 -m pip install --quiet --disable-pip-version-check --target "$root/.tools" uv
}

# need_environment [EXTRAS]. Once it is made, nothing touches the network until the requirements change.
need_environment() {
    local stamp
    stamp="$root/.venv/installed-$(cat "$root"/{pyproject.toml,constraints.txt,scripts/left-out.txt} | cksum | cut -d' ' -f1)${1:-}"
    [ -e "$stamp" ] && return
    need_portaudio
    need_pulse_plugin
    need_uv
    echo "Installing voiced and its Python packages into $root/.venv"
    [ -d "$root/.venv" ] || uv venv --quiet --python '>=3.11,<3.14' "$root/.venv"
    if command -v brew >/dev/null; then
        CPATH="$(brew --prefix)/include" LIBRARY_PATH="$(brew --prefix)/lib"
        export CPATH LIBRARY_PATH
    fi
    (cd "$root" && uv pip install --quiet --python .venv --constraint constraints.txt --override scripts/left-out.txt \
        --editable ".${1:-}")
    # uv leaves compiling to the first run of each command, which would then take twice as long. The tests import most.
    "$root/.venv/bin/python" -m compileall -qq -j0 "$root/voiced" "$root/plugins" ${1:+"$root/.venv/lib"} >/dev/null 2>&1 || true
    [ -n "${1:-}" ] || "$root/.venv/bin/python" "$root/scripts/precompile.py" >/dev/null 2>&1 || true
    touch "$stamp"
}
