"""How the bot asks for its updates."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, conflict
from bot.sandbox.state import State

MAX_BATCH = 100
MAX_POLL_SECONDS = 50


async def get_updates(state: State, params: Params) -> list[Json]:
    if state.webhook.url:
        await state.updates.refuse(
            conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        )
    _remember_allowed(state, params)
    limit = max(1, min(params.integer("limit") or MAX_BATCH, MAX_BATCH))
    seconds = min(params.integer("timeout"), MAX_POLL_SECONDS)
    return await state.updates.get(params.integer("offset"), limit, seconds)


async def set_webhook(state: State, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if not url:
        return await delete_webhook(state, params)
    state.webhook.check(url, secret)
    _remember_allowed(state, params)
    await delete_webhook(state, params)
    state.updates.end_poll(conflict("terminated by setWebhook request"))
    state.webhook.start(url, secret, params.integer("max_connections") or 40)
    return True


async def delete_webhook(state: State, params: Params) -> bool:
    await state.webhook.stop()
    if params.flag("drop_pending_updates"):
        state.updates.pending.clear()
    return True


def get_webhook_info(state: State, params: Params) -> Json:
    info = {
        "url": state.webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(state.updates.pending),
    }
    if state.webhook.url:
        info["max_connections"] = state.webhook.connections
    if state.updates.allowed:
        info["allowed_updates"] = state.updates.allowed
    if state.webhook.last_error:
        info["last_error_date"] = state.webhook.last_error_date
        info["last_error_message"] = state.webhook.last_error
    return info


def _remember_allowed(state: State, params: Params) -> None:
    if "allowed_updates" in params.values:
        state.updates.allowed = params.array("allowed_updates")
