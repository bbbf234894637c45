"""What Prometheus is told."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Counter("bodoge_tables_created", "Tables created.", ["game"])
MOVES = Counter("bodoge_moves", "Moves stored.", ["game", "by"])
FAULTS = Counter("bodoge_rules_faults", "Times that the rules or a bot failed.")
REFUSALS = Counter("bodoge_refusals", "Requests turned down.", ["code"])
COMMITS = Histogram("bodoge_commit_seconds", "The time to put a change on disk.")
LOADED = Gauge("bodoge_tables_loaded", "Tables in memory.", multiprocess_mode="livesum")
WATCHERS = Gauge("bodoge_watchers", "Sockets that follow a table.", multiprocess_mode="livesum")
