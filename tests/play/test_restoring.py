import pytest

from storage.backup import backup
from tests.play.helpers import RUBBISH, deal_bura, play_bura, text_only

pytestmark = text_only()


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "copy.db"


async def restore(casino, copy):
    await casino.stop()
    for side_file in casino.path.parent.glob(f"{casino.path.name}-*"):
        side_file.unlink()
    copy.replace(casino.path)
    await casino.start(pictures=False)


async def test_nothing_is_staked_on_a_hash_whose_secret_is_lost(casino, ann, copy):
    result = await play_bura(casino, ann, "Fold")
    backup(casino.path, copy)
    await restore(casino, copy)
    assert "restored from a backup" in (await casino.tap(ann, result, "Again")).text
    assert casino.chips(ann) == (980, 0)
    promised = casino.live(result.chat).text.split()[-1]
    assert promised not in result.text
    await casino.play(ann, result.chat, "Deal")
    proof = (await casino.ask(ann, "/verify")).text
    assert f"The hand in progress\nHash: {promised}" in proof


async def test_a_lost_hands_buttons_do_not_play_the_next(casino, ann, copy):
    await play_bura(casino, ann, "Fold")
    backup(casino.path, copy)
    lost = await deal_bura(casino, ann)
    await restore(casino, copy)
    await deal_bura(casino, ann, RUBBISH, "200")
    assert "earlier hand" in (await casino.tap(ann, lost, "Lead 10♥")).text
    assert casino.chips(ann) == (380, 600)
