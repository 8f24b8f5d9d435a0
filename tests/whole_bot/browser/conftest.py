import pytest

from tests.whole_bot.browser.phone import demo_phone


@pytest.fixture
async def phone(tmp_path):
    async with demo_phone(tmp_path) as phone:
        yield phone
