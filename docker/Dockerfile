FROM python:3.11-slim AS build
# PyAudio has no wheel for Linux. A worker installs it, and never loads it.
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev portaudio19-dev
COPY . /source
RUN python -m venv /opt/voiced && /opt/voiced/bin/pip install --constraint /source/constraints.txt "/source[queue]"

FROM python:3.11-slim
COPY --from=build /opt/voiced /opt/voiced
ENTRYPOINT ["/opt/voiced/bin/voiced"]
