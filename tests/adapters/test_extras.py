import subprocess
import sys

import pytest

SIMULATE = "from bodoge.cli import app; app(['simulate', 'leviath', '--scheduler', '127.0.0.1:1'])"


@pytest.mark.parametrize(
    ("library", "code", "extra"),
    [
        ("pettingzoo", "import bodoge.adapters.pettingzoo", "pettingzoo"),
        ("pyspiel", "import bodoge.adapters.openspiel", "openspiel"),
        ("distributed", SIMULATE, "cluster"),
    ],
)
def test_a_missing_extra_is_named_with_its_install_command(library, code, extra):
    hidden = f"import sys; sys.modules[{library!r}] = None; {code}"
    done = subprocess.run([sys.executable, "-c", hidden], capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert f'pip install "bodoge[{extra}]"' in done.stderr.splitlines()[-1]
