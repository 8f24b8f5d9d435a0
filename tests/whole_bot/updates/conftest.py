import pytest

from tests.support.shell import free_port, webhook


@pytest.fixture(params=["polling", "webhook"])
def receiving(request):
    """The owner's settings for each way of receiving updates."""
    return webhook(free_port()) if request.param == "webhook" else {}


@pytest.fixture
def settings(request, receiving):
    """Those that the bot runs with, for starting it again."""
    marked = getattr(request.node.get_closest_marker("settings"), "kwargs", {})
    return {**marked, **{name.lower(): value for name, value in receiving.items()}}


@pytest.fixture
async def casino(casino, receiving, settings):
    if receiving:
        await casino.restart(**settings)
        assert casino.box.webhook.url
    return casino
