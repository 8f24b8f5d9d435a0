import pytest

from storage.backup import backup
from tests.support.play import (
    RUBBISH,
    deal_bura,
    hashes,
    play_bura,
    text_only,
)
from tests.support.text import says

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
    assert says(await casino.tap(ann, result, "Again"), "fair.restored")
    assert casino.chips(ann) == (980, 0)
    [promised] = hashes(casino.live(result.chat))
    assert promised not in result.text
    await casino.play(ann, result.chat, "Deal")
    proof = (await casino.ask(ann, "/verify")).text
    assert says(proof, "verify.running", hash=promised)


async def test_a_lost_hands_buttons_do_not_play_the_next(casino, ann, copy):
    await play_bura(casino, ann, "Fold")
    backup(casino.path, copy)
    lost = await deal_bura(casino, ann)
    await restore(casino, copy)
    await deal_bura(casino, ann, RUBBISH, "200")
    assert says(await casino.tap(ann, lost, "Lead 10♥"), "refused.old_button")
    assert casino.chips(ann) == (380, 600)
