import pytest

from tests.process.owner import free_port, webhook


@pytest.fixture(params=["polling", "webhook"])
def receiving(request):
    """The owner's settings for each way of receiving updates."""
    return webhook(free_port()) if request.param == "webhook" else {}


@pytest.fixture
async def casino(request, casino, receiving):
    if receiving:
        settings = getattr(request.node.get_closest_marker("settings"), "kwargs", {})
        await casino.restart(**settings, **{name.lower(): v for name, v in receiving.items()})
        assert casino.box.webhook.url
    return casino
