"""The manual's code runs, its commands exist, and its links lead somewhere."""

import doctest
import re
import shlex
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from typer.main import get_command

import bodoge
from bodoge.cli import app

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
}
NEEDS_A_SERVER = "docs/http.md"  # tests/web/test_api.py runs its one block.
CLI = get_command(app)


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", PAGES[page], re.DOTALL | re.MULTILINE)
    return [dedent(block) for block in found]


SESSIONS = [page for page, text in PAGES.items() if ">>> " in text]
SCRIPTS = {
    page: scripts
    for page in PAGES
    if (scripts := [block for block in blocks(page, "python") if ">>> " not in block])
}
COMMANDS = [
    line
    for page in PAGES
    for block in blocks(page, "sh")
    for line in block.replace("\\\n", " ").splitlines()
    if line.startswith("bodoge")
]
MENTIONS = re.findall(r"`(bodoge (?:[a-z]|--)[^`]*)`", " ".join(PAGES.values()))


def test_there_is_something_of_each_kind_to_check():
    assert {"README.md", "README.ja.md", "docs/python.md"} <= set(SESSIONS)
    assert {"docs/research.md", "docs/adding-a-game.md"} <= set(SCRIPTS)
    assert len(SCRIPTS[NEEDS_A_SERVER]) == 1
    assert min(len(COMMANDS), len(MENTIONS)) > 5


@pytest.mark.parametrize("page", SESSIONS)
def test_the_sessions_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@cache
def all_code():
    files = (path for top in ("examples", "tests", "src") for path in (ROOT / top).rglob("*.py"))
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


def is_quoted(block):
    """Whether each paragraph is, letter for letter, code that other tests run."""
    return all(paragraph.strip("\n") in all_code() for paragraph in block.split("\n\n"))


@pytest.mark.parametrize("page", [page for page in SCRIPTS if page != NEEDS_A_SERVER])
def test_other_python_runs_or_quotes_tested_code(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in SCRIPTS[page]:
        if re.search(r"^(async def|def|class) ", block, re.MULTILINE):  # Defining runs no body.
            assert is_quoted(block), f"Quote this from examples/, tests/ or src/:\n{block}"
        else:
            exec(compile(block, page, "exec"), names)


def command_of(words):
    """The command that the words after `bodoge` name, and the words left for it."""
    command = CLI
    if not words or (words[0].startswith("-") and words[0] != "--version"):
        words = ["serve", *words]
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        command, words = command.commands[words[0]], words[1:]
    return command, words


def unknown_flags(line):
    """Those in its comment count too."""
    command, _ = command_of(shlex.split(line, comments=True)[1:])
    known = {flag for parameter in command.params for flag in parameter.opts}
    return set(re.findall(r"(?<!\S)--[a-z-]+", line)) - known


@pytest.mark.parametrize("line", dict.fromkeys(COMMANDS))
def test_a_command_shown_is_understood(line):
    command, words = command_of(shlex.split(line, comments=True)[1:])
    given = command.make_context("bodoge", words).params  # Parses, and runs nothing.
    assert given.get("game") in {None, *bodoge.catalog()}
    assert not unknown_flags(line)


def test_the_commands_mentioned_have_those_flags():
    assert {line: flags for line in MENTIONS if (flags := unknown_flags(line))} == {}


@pytest.mark.parametrize("page", PAGES)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", PAGES[page])
    assert [link for link in links if not ((ROOT / page).parent / link).exists()] == []
