"""Settings, from the environment and then from `.env`."""

import io
import os
import re
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from dotenv.parser import Binding, parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic import field_validator as validates
from pydantic import model_validator as validates_whole
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from bot import proxy
from bot.failure import Failure
from games.sessions.core.transaction import Limits
from handlers.text.translator import languages

TELEGRAM = "https://api.telegram.org"
MOST_CHIPS = 10**9
USUAL_BACKUPS = 7

_STRAY = re.compile(r"""^["'«“]|["'»”]$|#|\s;|\s$""")  # the last is what " //" leaves of a name
_HAS_STRAY = "it has a stray quote or a comment in it"


def _shaped(pattern: str, advice: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(advice)
        return secret

    return AfterValidator(check)


def _unquoted(value: str) -> str:
    quoted = re.fullmatch(r"""\s*(["'])(.*?)\1\s*(#.*)?""", value)
    return (quoted[2] if quoted else value).strip()


def _ids(people: bool) -> BeforeValidator:
    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        ids = value.replace("−", "-").replace(",", " ").replace(";", " ").split()
        if not all(re.fullmatch(f"{'' if people else '-'}[1-9][0-9]{{0,15}}", id) for id in ids):
            whose = "people's ids" if people else "groups' ids, which start with a minus,"
            raise ValueError(f"it should be {whose} with commas or spaces between. /id shows them")
        return ids

    return BeforeValidator(read)


def _number_of_backups(value: Any) -> Any:
    words = dict.fromkeys(("off", "no", "false"), 0)
    words |= dict.fromkeys(("on", "yes", "true"), USUAL_BACKUPS)
    if not isinstance(value, str) or value.isdigit():
        return value
    if value.lower() not in words:
        raise ValueError("it should be a number, or off")
    return words[value.lower()]


def _is_proxy(secret: SecretStr) -> SecretStr:
    proxy.parse(secret.get_secret_value())
    return secret


def _database_file(given: Any) -> Path:
    """A slip here would start a new, empty database. What already exists is no slip."""
    try:
        path = Path(given).expanduser()
    except RuntimeError:
        raise ValueError("its ~ names no user's home folder") from None
    if any(_STRAY.search(part.name) for part in (path, *path.parents) if not part.exists()):
        raise ValueError(_HAS_STRAY)
    if str(given).endswith(("/", os.sep)) and not path.is_file():
        raise ValueError("it names a folder, where a database file is expected")
    return path


def _spoken(language: str) -> str:
    if language.lower() not in languages():
        raise ValueError(f"it should be {' or '.join(map(repr, languages()))}")
    return language.lower()


class Webhook(NamedTuple):
    url: str
    secret: str
    host: str
    port: int


class StorageSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    database_path: Annotated[Path, BeforeValidator(_database_file)] = Path("yurdon.db")

    @validates_whole(mode="before")
    @classmethod
    def _as_in_a_file(cls, given: dict[str, Any]) -> dict[str, Any]:
        """`docker --env-file` passes a value's quotes on, where reading `.env` takes them off."""
        values = {name: _unquoted(v) if isinstance(v, str) else v for name, v in given.items()}
        typed, meant = (Path(each.get("database_path") or ".") for each in (given, values))
        if typed != meant and typed.is_file() and not meant.expanduser().exists():
            raise ValueError(
                f"DATABASE_PATH is read without its quotes, but the database is at {typed} with"
                f" them. Move it, and any -wal file beside it, to {meant}"
            )
        return {name: value for name, value in values.items() if value != ""}


class GameSettings(StorageSettings):
    starting_chips: int = Field(1000, ge=0, le=MOST_CHIPS)
    turn_seconds: int = Field(60, ge=1, le=3600)
    yurdon_max_ante: int = Field(500, ge=1, le=MOST_CHIPS)
    bura_max_ante: int = Field(1000, ge=2, le=MOST_CHIPS)
    bura_max_bonus: int = Field(100, ge=0, le=MOST_CHIPS)
    default_language: Annotated[str, AfterValidator(_spoken)] | None = None
    pictures: bool = True
    owner_ids: Annotated[frozenset[int], NoDecode, _ids(people=True)] = frozenset()
    allowed_chats: Annotated[frozenset[int], NoDecode, _ids(people=False)] = frozenset()
    backups: Annotated[int, BeforeValidator(_number_of_backups)] = Field(
        USUAL_BACKUPS, ge=0, le=3650
    )

    @property
    def limits(self) -> Limits:
        return Limits(**{name: getattr(self, name) for name in Limits.__slots__})


class Settings(GameSettings):
    bot_token: Annotated[
        SecretStr, _shaped(r"[\w:-]+", "copy the token from @BotFather, with nothing around it")
    ]
    bot_api_url: HttpUrl = HttpUrl(TELEGRAM)
    proxy_url: Annotated[SecretStr, AfterValidator(_is_proxy)] | None = None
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

    @validates("log_level", mode="before")
    @classmethod
    def _lower_case(cls, value: Any) -> Any:
        return value.lower() if isinstance(value, str) else value

    @validates("bot_api_url", "webhook_url", "webhook_host", mode="before")
    @classmethod
    def _nothing_stray(cls, value: Any) -> Any:
        """An address would take it in without complaint."""
        if isinstance(value, str) and (_STRAY.search(value) or " " in value):
            raise ValueError(_HAS_STRAY)
        return value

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
        # A password may be a word or a number, so it is sought only as it stands in a URL.
        in_a_url = [f"{password}@" for password in proxy.secrets(self.proxy)]
        return [secret.get_secret_value() for secret in held if secret] + in_a_url

    @property
    def proxy(self) -> URL | None:
        """`PROXY_URL` is used whatever `NO_PROXY` says."""
        if self.proxy_url:
            return proxy.parse(self.proxy_url.get_secret_value())
        try:
            found = proxy.from_environment(self.server)
            return proxy.parse(found) if found else None
        except ValueError as error:
            raise Failure(f"The proxy in the environment is not valid: {error}.") from None

    @property
    def webhook(self) -> Webhook | None:
        if not (self.webhook_url and self.webhook_secret):
            return None
        url, secret = str(self.webhook_url), self.webhook_secret.get_secret_value()
        return Webhook(url, secret, self.webhook_host, self.webhook_port)


S = TypeVar("S", bound=StorageSettings)


def load(kind: type[S], **fixed: Any) -> S:
    try:
        if not fixed:
            lines = _lines_of(Path(".env"))
            _refuse_broken(lines)
            _warn_of_near_misses([line.key for line in lines if line.key])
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


def _lines_of(file: Path) -> list[Binding]:
    return list(parse_stream(io.StringIO(file.read_text("utf-8-sig")))) if file.is_file() else []


def _refuse_broken(lines: list[Binding]) -> None:
    """The library skips such a line, which would leave its setting at the default."""
    for line in lines:
        for name in re.findall(r"(?m)^\s*(?:export\s+)?(\w+)", line.original.string):
            if line.error and name.lower() in Settings.model_fields:
                raise Failure(
                    f"{name} in .env cannot be read. Write {name}=value, with any quotes in a pair."
                )


def _warn_of_near_misses(in_file: list[str]) -> None:
    """Only keys like ours are doubted, as the rest may be other programs'.

    Docker and systemd pass the file on as the environment, which has many more of those.
    """
    ours = [name.upper() for name in Settings.model_fields]
    for where, keys, likeness in ((".env", in_file, 0.78), ("the environment", os.environ, 0.85)):
        for key in keys:
            name = re.split(r"[^\w-]", key)[0]  # with a colon for its =, the rest is the value
            meant = get_close_matches(name.upper(), ours, n=1, cutoff=likeness)
            if keys is in_file and re.fullmatch("(HTTPS?_|ALL_)?PROXY", name.upper()):
                meant = ["PROXY_URL"]
            if meant and key.upper() not in ours:
                # Not through the log, which not every command has, and LOG_LEVEL can silence.
                shown = key if key == name else f"{name}…"
                warning = f"{shown} in {where} is not a setting. Did you mean {meant[0]}=…?"
                print(f"yurdon-bot: warning: {warning}", file=sys.stderr)
