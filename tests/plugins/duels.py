"""The example game, and altered copies of it, as installed packages."""

import os
import shutil
import tomllib
from pathlib import Path

DUEL = Path(__file__).parents[2] / "examples" / "duel"


def register(site, name, target):
    """Leaves in `site` what an installer would, for one entry point."""
    record = site / f"plugin_{name}-0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Name: plugin_{name}\nVersion: 0\n", encoding="utf-8")
    point = f"[bodoge.games]\n{name} = {target}\n"
    (record / "entry_points.txt").write_text(point, encoding="utf-8")


def install_duel(site):
    """By the entry point that it declares."""
    project = tomllib.loads((DUEL / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    shutil.copytree(DUEL / "bodoge_duel", site / "bodoge_duel")
    for name, target in project["entry-points"]["bodoge.games"].items():
        register(site, name, target)


def install_variant(site, name, *changes):
    """A duel with the id `name`. A change is (file, old, new), (file, more), or (file, None)."""
    package = site / f"duel_{name}"
    shutil.copytree(DUEL / "bodoge_duel", package, ignore=shutil.ignore_patterns("__pycache__"))
    for file in [*package.rglob("*.py"), package / "pack" / "pack.csv"]:
        text = file.read_text(encoding="utf-8").replace("bodoge_duel", package.name)
        text = text.replace('"duel"', f'"{name}"').replace("game,duel", f"game,{name}")
        file.write_text(text, encoding="utf-8")
    for change in changes:
        alter(package, *change)
    register(site, name, f"{package.name}:GAME")


def alter(package, file, *change):
    path = package / file
    if change == (None,):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
        return
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    if len(change) == 1:
        text += change[0]
    else:
        assert change[0] in text, f"{file} no longer has {change[0]!r}"
        text = text.replace(*change)
    path.write_text(text, encoding="utf-8")


def finding(site):
    """The environment in which another process finds what is installed in `site`."""
    paths = filter(None, [str(site), os.environ.get("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"}
