# Parlour on PostgreSQL. Put POSTGRES_PASSWORD, in letters and digits, in a .env beside this file.
services:
  parlour:
    build: .
    restart: unless-stopped
    ports:
      - '${PUBLISH:-127.0.0.1:3000}:3000'
    environment:
      DATABASE_URL: postgres://parlour:${POSTGRES_PASSWORD:?set it in .env}@database/parlour
      DATABASE_POOL:
      BASE_URL:
      TRUST_PROXY:
      SESSION_SECRET:
      SMTP_URL:
      OIDC_ISSUER:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      RANDOM_SOURCE:
      RANDOM_ORG_CONTACT:
      SIGNUP:
      GUESTS:
      RATE_LIMIT_SCALE:
      METRICS_TOKEN:
      LOG_LEVEL:
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server that sets up a new database answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s
      retries: 12

volumes:
  database:
