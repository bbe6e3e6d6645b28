# Three replicas behind HAProxy, on port 8080: docker compose -f server/deploy/compose.yaml up
name: puzzled

x-replica: &replica
  build: ../..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 512m
  cpus: 1
  environment:
    # Long enough for HAProxy's two failed checks.
    PUZZLED_DRAIN_DELAY_MS: "1500"
  # A request may run for a minute.
  stop_grace_period: 70s

services:
  replica-1: *replica
  replica-2: *replica
  replica-3: *replica
  haproxy:
    image: haproxy:2.6
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }
      replica-3: { condition: service_healthy }
