"""Whatever a release stored, every later one opens. `record` writes a release's fixtures."""

import pytest

pytest.register_assert_rewrite("tests.releases.checks", "tests.releases.page_checks")
