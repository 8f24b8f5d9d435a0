"""Settings, from the environment and then from `.env`."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic import field_validator as validates
from pydantic import model_validator as validates_whole
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.failure import Failure
from games.sessions.transaction import Limits
from handlers.text.translator import languages

TELEGRAM = "https://api.telegram.org"
MOST_CHIPS = 10**9


def _shaped(pattern: str, advice: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(advice)
        return secret

    return AfterValidator(check)


def _from_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("its ~ names no user's home folder") from None


def _spoken(language: str) -> str:
    if language not in languages():
        raise ValueError(f"it should be {' or '.join(map(repr, languages()))}")
    return language


class Webhook(NamedTuple):
    url: str
    secret: str
    host: str
    port: int


class StorageSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    database_path: Annotated[Path, AfterValidator(_from_home)] = Path("yurdon.db")

    @validates("*", mode="before")
    @classmethod
    def _trimmed(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value


class Settings(StorageSettings):
    bot_token: Annotated[
        SecretStr, _shaped(r"[\w:-]+", "copy the token from @BotFather, with nothing around it")
    ]
    bot_api_url: HttpUrl = HttpUrl(TELEGRAM)
    starting_chips: int = Field(1000, ge=0, le=MOST_CHIPS)
    turn_seconds: int = Field(60, ge=1, le=3600)
    yurdon_max_ante: int = Field(500, ge=1, le=MOST_CHIPS)
    bura_max_ante: int = Field(1000, ge=2, le=MOST_CHIPS)
    bura_max_bonus: int = Field(100, ge=0, le=MOST_CHIPS)
    default_language: Annotated[str, AfterValidator(_spoken)] | None = None
    pictures: bool = True
    double_tap_ms: int = Field(500, ge=0, le=5000)
    pacing: bool = True
    messages_per_second: int = Field(30, ge=1, le=100_000)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    webhook_url: HttpUrl | None = None
    webhook_secret: (
        Annotated[SecretStr, _shaped(r"[\w-]{1,256}", "use up to 256 of A-Z, a-z, 0-9, _ and -")]
        | None
    ) = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = Field(8080, ge=1, le=65535)

    @validates("default_language", "log_level", mode="before")
    @classmethod
    def _lower_case(cls, value: Any) -> Any:
        return value.lower() if isinstance(value, str) else value

    @validates_whole(mode="after")
    def _webhook_is_guarded(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError(
                "WEBHOOK_SECRET is needed with WEBHOOK_URL, or anyone could post moves"
            )
        return self

    @property
    def server(self) -> str:
        return str(self.bot_api_url).rstrip("/")

    @property
    def secrets(self) -> list[str]:
        held = (self.bot_token, self.webhook_secret)
        return [secret.get_secret_value() for secret in held if secret]

    @property
    def limits(self) -> Limits:
        return Limits(**{name: getattr(self, name) for name in Limits.__slots__})

    @property
    def webhook(self) -> Webhook | None:
        if not (self.webhook_url and self.webhook_secret):
            return None
        url, secret = str(self.webhook_url), self.webhook_secret.get_secret_value()
        return Webhook(url, secret, self.webhook_host, self.webhook_port)


S = TypeVar("S", bound=StorageSettings)


def load(kind: type[S], **fixed: Any) -> S:
    try:
        return kind(**fixed)
    except UnicodeDecodeError:
        raise Failure(".env is not UTF-8 text. Save it as UTF-8.") from None
    except ValidationError as error:
        # The value is left out, as it may be the token.
        first = error.errors()[0]
        name = "".join(map(str, first["loc"][:1])).upper()
        if first["type"] == "missing":
            raise Failure(
                f"{name} is not set. Get a token from @BotFather and put {name}=… in .env, "
                "or try `yurdon-bot demo`, which needs none."
            ) from None
        advice = first["msg"].removeprefix("Value error, ")
        if first["type"] == "bool_parsing":
            advice = "it should be on or off"
        raise Failure(f"{name} is not valid: {advice}." if name else f"{advice}.") from None
