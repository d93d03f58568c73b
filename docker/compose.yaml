# Redis and two workers. From this folder:
#
#   export REDIS_PASSWORD=$(openssl rand -hex 16)
#   AGENT=researcher docker compose up --build
#
# The daemon's queue.url is then redis://:PASSWORD@localhost:6379.

services:
  redis:
    image: redis:7
    command: ["redis-server", "--appendonly", "yes", "--requirepass", "${REDIS_PASSWORD:?Set REDIS_PASSWORD}"]
    ports: ["127.0.0.1:6379:6379"]
    volumes: ["redis:/data"]
    restart: unless-stopped

  worker:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: ["worker", "${AGENT:?Set AGENT to an id from voiced agents}"]
    environment:
      VOICED_QUEUE__URL: redis://:${REDIS_PASSWORD}@redis:6379
    # The agents, the hooks, and the keys in .env. In a container, "localhost" is not your machine.
    volumes: ["${VOICED_FOLDER:-~/.config/voiced}:/root/.config/voiced:ro"]
    depends_on: [redis]
    deploy:
      replicas: 2
    restart: unless-stopped

volumes:
  redis:
