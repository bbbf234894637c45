import pytest

from tests.web.serving import serving


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def site(tmp_path):
    async with serving(tmp_path) as running:
        yield running
