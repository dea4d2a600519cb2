# A Render blueprint: the image, on a managed PostgreSQL. See docs/deploy.md.
services:
  - type: web
    name: parlour
    runtime: docker
    plan: starter
    healthCheckPath: /healthz
    envVars:
      - key: DATABASE_URL
        fromDatabase:
          name: parlour-database
          property: connectionString
      - key: TRUST_PROXY
        value: True-Client-IP
      - key: BASE_URL
        sync: false

databases:
  - name: parlour-database
    plan: basic-256mb
    # Reachable on Render's private network alone.
    ipAllowList: []
