import pytest

from tests.process.owner import free_port, webhook


@pytest.fixture(params=["polling", "webhook"])
def receiving(request):
    """The owner's settings for each way of receiving updates."""
    return webhook(free_port()) if request.param == "webhook" else {}


@pytest.fixture
async def casino(casino, receiving):
    if receiving:
        await casino.restart(**{name.lower(): value for name, value in receiving.items()})
        assert casino.box.webhook.url
    return casino
