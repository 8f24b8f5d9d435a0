"""How the bot asks for its updates."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, conflict
from bot.sandbox.world import World

MAX_BATCH = 100
MAX_POLL_SECONDS = 50


async def get_updates(world: World, params: Params) -> list[Json]:
    if world.webhook.url:
        await world.updates.refuse(
            conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        )
    _remember_allowed(world, params)
    limit = max(1, min(params.integer("limit") or MAX_BATCH, MAX_BATCH))
    seconds = min(params.integer("timeout"), MAX_POLL_SECONDS)
    return await world.updates.get(params.integer("offset"), limit, seconds)


async def set_webhook(world: World, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if not url:
        return await delete_webhook(world, params)
    world.webhook.check(url, secret)
    _remember_allowed(world, params)
    await delete_webhook(world, params)
    world.updates.end_poll(conflict("terminated by setWebhook request"))
    world.webhook.start(url, secret, params.integer("max_connections") or 40)
    return True


async def delete_webhook(world: World, params: Params) -> bool:
    await world.webhook.stop()
    if params.flag("drop_pending_updates"):
        world.updates.pending.clear()
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    info = {
        "url": world.webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending),
    }
    if world.webhook.url:
        info["max_connections"] = world.webhook.connections
    if world.updates.allowed:
        info["allowed_updates"] = world.updates.allowed
    if world.webhook.last_error:
        info["last_error_date"] = world.webhook.last_error_date
        info["last_error_message"] = world.webhook.last_error
    return info


def _remember_allowed(world: World, params: Params) -> None:
    if "allowed_updates" in params.values:
        world.updates.allowed = params.array("allowed_updates")
