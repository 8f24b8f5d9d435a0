import json

import pytest

from bot.check import check
from bot.settings import Settings, load
from tests.support.owner import BOSS, deal_bura, owned
from tests.support.shell import SECRET, free_port
from tests.support.text import says
from tests.whole_bot.owner.proxies import proxy

SAMPLES = ["Picture", "Edit", "Edit into a picture"]
SAMPLES += ["Coloured buttons", "Countdown", "Link"]


class Findings(dict):
    """Each line's mark, by what it is about."""

    def __init__(self, out):
        lines = (line.partition(":")[0].split(maxsplit=1) for line in out.splitlines())
        super().__init__((what, mark) for mark, what in lines)
        self.out = out

    @property
    def failed(self):
        return [what for what, mark in self.items() if mark == "FAILED"]


@pytest.fixture
def inbox(box):
    boss = box.user("Boss", id=BOSS)
    box.say(boss, box.private(boss), "/start")
    return box.private(boss)


@pytest.fixture
def run(bare, box, capsys):
    async def run(box=box, **given):
        usual = {"bot_token": box.token, "bot_api_url": box.url, "owner_ids": [BOSS]}
        passed = await check(load(Settings, **usual | {"pacing": False} | given))
        findings = Findings(capsys.readouterr().out)
        assert passed == (not findings.failed)
        assert box.token.partition(":")[2] not in findings.out
        return findings

    return run


async def test_it_sends_one_of_each_kind_and_deletes_them(run, box, inbox):
    findings = await run()
    assert set(findings.values()) == {"ok"}
    assert findings.keys() >= {"Token", "Proxy", "Groups", "Webhook", *SAMPLES}
    assert box.username in findings.out
    sent = json.dumps([call.params for call in box.calls], default=repr)
    for feature in ("tg-time", "href", "primary", "success", "danger"):
        assert feature in sent
    assert {"sendPhoto", "editMessageText", "editMessageMedia"} <= {c.method for c in box.calls}
    assert inbox.bot_messages == []


def refuse(box, method, nth):
    pick, calls = box.faults.pick, iter(range(1, 100))

    def picking(called, chat_id, delay=False):
        if called.lower() == method.lower() and not delay and next(calls) == nth:
            box.faults.error(400, "Bad Request: NOT_TODAY", method=method)
        return pick(called, chat_id, delay=delay)

    box.faults.pick = picking


@pytest.mark.parametrize(
    ("what", "method", "nth"),
    [
        ("Picture", "sendPhoto", 1),
        ("Edit", "editMessageText", 1),
        ("Edit into a picture", "editMessageMedia", 1),
        ("Coloured buttons", "sendMessage", 2),
        ("Countdown", "sendMessage", 3),
        ("Link", "sendMessage", 4),
        ("Deleting the samples", "deleteMessages", 1),
    ],
)
async def test_a_refusal_is_named_and_the_rest_are_still_tried(run, box, inbox, what, method, nth):
    refuse(box, method, nth)
    findings = await run()
    assert findings.failed == [what]
    assert findings.keys() >= {*SAMPLES}
    assert "not_today" in findings.out.lower()
    assert bool(inbox.bot_messages) == (method == "deleteMessages")


async def test_a_flood_wait_is_not_a_refusal(run, box, inbox):
    for method in ("sendMessage", "sendPhoto"):
        box.faults.flood(retry_after=1, method=method)
    assert (await run()).failed == []


async def test_a_wrong_token_is_named_and_not_echoed(run):
    findings = await run(bot_token="123:wrong-token")
    assert findings.failed == ["Token"]
    assert "wrong-token" not in findings.out


async def test_a_bot_that_may_not_join_groups_fails(run, box, inbox):
    box.can_join_groups = False
    assert (await run()).failed == ["Groups"]


async def test_samples_need_an_owner_who_has_started_the_bot(run, box):
    assert (await run(owner_ids=[]))["Samples"] == "skipped"
    assert (await run()).failed == ["Samples"]
    box.say(second := box.user("Second", id=BOSS + 1), box.private(second), "/start")
    findings = await run(owner_ids=[BOSS, second.id])
    assert (findings.failed, findings["Picture"]) == ([], "ok")


async def test_a_lost_connection_is_not_blamed_on_the_owner(run, box, inbox):
    box.faults.drop(method="sendMessage")
    assert (await run()).failed == ["Connection"]
    assert (await run(bot_api_url=f"http://127.0.0.1:{free_port()}")).failed == ["Connection"]


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_it_reports_on_the_proxy(run, inbox, scheme):
    async with proxy(scheme, "ann:hunter2") as running:
        works = await run(proxy_url=f"{scheme}://ann:hunter2@{running.address}", owner_ids=[])
        fails = await run(proxy_url=f"{scheme}://ann:hunter3@{running.address}")
    assert (works.failed, fails.failed) == ([], ["Proxy"])
    for findings in (works, fails):
        assert running.address in findings.out
        assert "hunter" not in findings.out


async def test_it_reports_on_the_webhook_and_leaves_it_set(run, casino, ann):
    box, port = casino.box, free_port()
    hook = {"webhook_url": f"http://127.0.0.1:{port}/hook", "webhook_secret": SECRET}
    assert (await run(box, owner_ids=[], **hook))["Webhook"] == "note"
    await casino.restart(**hook, webhook_port=port)
    assert (await run(box, owner_ids=[])).failed == ["Webhook"]  # it expected none
    assert (await run(box, owner_ids=[], **hook))["Webhook"] == "ok"
    box.fail_deliveries(ann, times=9)
    await casino.say(ann, box.private(ann), "/id")
    assert (await run(box, owner_ids=[], **hook)).failed == ["Webhook"]


@owned()
async def test_a_running_bot_is_not_disturbed(run, casino, boss, caplog):
    hand = await deal_bura(casino, boss)
    polls = casino.box.polls
    assert (await run(casino.box)).failed == []
    assert (casino.box.polls, casino.box.polling) == (polls, True)
    assert hand.chat.bot_messages == [hand]
    await casino.tap(boss, hand, "Fold")
    assert says(casino.live(hand.chat), "trick.folded")
    assert [record for record in caplog.records if record.levelname == "WARNING"] == []


async def test_the_command_exits_by_its_findings_and_makes_no_file(owner, box, inbox):
    ended = await owner.command("check", OWNER_IDS=BOSS)
    assert (ended.status, ended.err, Findings(ended.out).failed) == (0, "", [])
    box.revoke_token()
    ended = await owner.command("check", LOG_LEVEL="debug")
    assert (ended.status, ended.err, Findings(ended.out).failed) == (1, "", ["Token"])
    assert owner.files() == {}
    assert len(box.updates.pending) == 1
