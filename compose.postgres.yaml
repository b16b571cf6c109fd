# Adds to compose.yaml: PostgreSQL in place of SQLite.
services:
  site:
    environment:
      - DATABASE_URL=postgres://wordguess@database/wordguess
      # Not in the URL, so that it may hold any character.
      - PGPASSWORD=${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      - POSTGRES_USER=wordguess
      - POSTGRES_PASSWORD=${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordguess]
      interval: 5s
      retries: 12

volumes:
  postgres:
