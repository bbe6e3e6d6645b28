# Prometheus rules for puzzled.
groups:
  - name: puzzled
    rules:
      - alert: PuzzledInternalError
        expr: sum(increase(puzzled_requests_total{outcome="failed"}[10m])) > 0
        annotations:
          summary: A request ended in a 500. Find it in the log by its code, internal_error.
      - alert: PuzzledRefusesWork
        expr: sum(rate(puzzled_requests_total{outcome="busy"}[5m])) / sum(rate(puzzled_requests_total{operation!="other"}[5m])) > 0.01
        for: 5m
        annotations:
          summary: Over 1% of requests get a 503. Add replicas, cores or memory.
      - alert: PuzzledQueueStaysLong
        expr: puzzled_queue_depth > puzzled_workers
        for: 10m
        annotations:
          summary: Requests spend their time limit waiting. Add replicas or cores.
      - alert: PuzzledMemoryStaysFull
        expr: puzzled_memory_used_bytes / puzzled_memory_limit_bytes > 0.9
        for: 10m
        annotations:
          summary: Raise the container's memory, or lower --max-memory-mb.
      - alert: PuzzledTablesIncomplete
        expr: puzzled_tables_complete == 0
        for: 15m
        annotations:
          summary: 15-puzzles are answered rightly but slowly. The replica lacks CPU or memory.
