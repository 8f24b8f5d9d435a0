import asyncio
import re
import sys

import pytest

from tests.whole_bot.browser.phone import phone_at


@pytest.fixture
async def phone(tmp_path):
    command = (sys.executable, "-m", "bot", "demo", "--port", "0")
    env = {"DOUBLE_TAP_MS": "0"}  # a program taps faster than any person
    demo = await asyncio.create_subprocess_exec(
        *command, cwd=tmp_path, env=env, stdout=asyncio.subprocess.PIPE
    )
    try:
        invitation = await asyncio.wait_for(demo.stdout.readline(), 60)
        async with phone_at(re.search(r"http://\S+", invitation.decode())[0]) as phone:
            yield phone
    finally:
        demo.terminate()
        await demo.wait()
