x-rotated-logs: &rotated-logs
  driver: local
  options: { max-size: 20m, max-file: '5' }

services:
  wordgrid:
    build: .
    environment:
      WORDGRID_STORE: postgres://wordgrid@postgres/wordgrid
      # PostgreSQL has no published port, so the default password serves until other containers share its network.
      PGPASSWORD: ${POSTGRES_PASSWORD:-wordgrid}
      # One proxy stands in front, and its X-Forwarded-For tells clients apart.
      WORDGRID_TRUST_PROXY: 1
    # Loopback only. Put a proxy with TLS in front. To serve a LAN without one, remove the address and the line above.
    ports: ['127.0.0.1:3000:3000']
    depends_on:
      postgres: { condition: service_healthy }
    restart: unless-stopped
    stop_grace_period: 15s
    logging: *rotated-logs

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: wordgrid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-wordgrid}
    volumes: ['database:/var/lib/postgresql']
    shm_size: 128mb
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordgrid]
      interval: 5s
    restart: unless-stopped
    logging: *rotated-logs

volumes:
  database:
