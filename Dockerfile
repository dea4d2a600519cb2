# Any Debian image with Node under /usr/local and a user called "node" can be the base.
ARG BASE=node:24-slim

FROM ${BASE} AS dependencies
# For better-sqlite3, wherever it cannot download a binary.
RUN apt-get update && apt-get install -y --no-install-recommends g++ make python3
WORKDIR /app
COPY package.json package-lock.json ./
# Prisma's CLI and TypeScript are optional peers of its client, so --omit=dev alone keeps them.
RUN npm ci --omit=dev --legacy-peer-deps --ignore-scripts --no-audit --no-fund \
  && npm_config_nodedir=/usr/local npm rebuild better-sqlite3
# SQLite's sources and object files, and Prisma's compilers for databases that Parlour never uses.
RUN find node_modules/better-sqlite3/build node_modules/better-sqlite3/deps \
    -type f ! -name better_sqlite3.node -delete \
  && find node_modules/@prisma/client/runtime -type f \
    \( -name '*.map' -o -name '*.mysql.*' -o -name '*.sqlserver.*' -o -name '*.cockroachdb.*' \) -delete

FROM ${BASE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build \
  && mkdir -p /package/prisma \
  && cp -r bin dist views package.json .env.example LICENSE /package \
  && cp -r prisma/migrations /package/prisma \
  && chmod -R a+rX /package

FROM ${BASE}
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data PARLOUR_IMAGE=1
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /package ./
COPY scripts/image/parlour scripts/image/parlour-health /usr/local/bin/
# Git leaves carriage returns in a checkout that is older than its .gitattributes.
RUN sed -i 's/\r$//' /usr/local/bin/parlour* \
  && chmod 755 /usr/local/bin/parlour* \
  && install -d -o node -g node -m 700 /data
# Left to itself, V8 sizes its heap for the whole machine, and collects too late for a 512 MB plan.
ENV NODE_OPTIONS="--max-semi-space-size=8 --max-old-space-size=256"
# The C library would keep freed memory apart for each thread.
ENV MALLOC_ARENA_MAX=2
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["parlour-health"]
CMD ["parlour"]
