# PostgreSQL, the server, a worker, and Caddy for TLS. See docs/running.md.
name: stead

x-stead: &stead
  build: ..
  restart: unless-stopped
  env_file: .env
  environment:
    STEAD_DATABASE_URL: postgresql://stead:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}@database/stead
    # Only Caddy can reach the server's port, so its word on the client's address and scheme is trusted.
    FORWARDED_ALLOW_IPS: "*"
  volumes: [data:/data]
  depends_on:
    database: {condition: service_healthy}

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stead
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stead]
      interval: 5s
      retries: 12

  server:
    <<: *stead
    command: [serve, --host, 0.0.0.0, --workers, "2"]

  worker:
    <<: *stead
    command: [worker]
    healthcheck: {disable: true}

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${DOMAIN:?Set DOMAIN in deploy/.env}", --to, "server:8000"]
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    depends_on: [server]

volumes:
  certificates:
  data:
  database:
