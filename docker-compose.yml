# Settings come from .env, as in .env.example. Here HOST and PORT say where the container is published.
services:
  sandbar:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "${HOST:-127.0.0.1}:${PORT:-2567}:2567"
    environment:
      # A container cannot see its host's LAN address, so invite links need this.
      PUBLIC_URL: "${PUBLIC_URL:-http://localhost:${PORT:-2567}}"
      ADMIN_TOKEN: "${ADMIN_TOKEN:-}"
      TRUST_PROXY: "${TRUST_PROXY:-}"
      LOG_LEVEL: "${LOG_LEVEL:-}"
    volumes:
      - data:/data

volumes:
  data:
