"""A race to a goal, with one of everything that a table must handle and no balance to retune."""

import os
from pathlib import Path

from bodoge.kit import GameInfo, Text

RIVALS = GameInfo("race", __name__, Text("Race", "競走"), range(1, 5))
TEAM = GameInfo("race", __name__, Text("Race", "競走"), range(1, 5), cooperative=True)


def install(folder, game="RIVALS"):
    """Registers the game in `folder`. Returns the environment in which a server finds it."""
    record = folder / "bodoge_race-1.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: bodoge-race\nVersion: 1\n", encoding="utf-8")
    point = f"[bodoge.games]\nrace = {__name__}:{game}\n"
    (record / "entry_points.txt").write_text(point, encoding="utf-8")
    paths = folder, Path(__file__).parents[3], os.environ.get("PYTHONPATH")
    return {"PYTHONPATH": os.pathsep.join(str(path) for path in paths if path)}
