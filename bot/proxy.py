"""Which proxy to reach Telegram through, and how to name it without its password."""

import re
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

from yarl import URL

SOCKS = ("socks5", "socks5h", "socks")
_ADVICE = "it should look like socks5://user:password@host:1080 or http://host:3128"
_LOGIN = re.compile(r"(?<=://).*(?=@)")
LONGEST_LOGIN = 255  # SOCKS5's, for each of the user and the password


def parse(text: str) -> URL:
    """A password may be typed as it is, or with % escapes."""
    text = text if re.match(r"\w+://", text) else f"http://{text}"
    try:
        url = URL(_LOGIN.sub(lambda login: quote(login[0], safe="%:"), text))
    except ValueError:
        raise ValueError(_ADVICE) from None  # its own message may quote the password
    if (
        url.scheme not in ("http", "https", *SOCKS)
        or not url.host
        or url.path_qs.strip("/")
        or url.fragment
    ):
        raise ValueError(_ADVICE)
    if not all(p.isascii() and len(p) <= LONGEST_LOGIN for p in (url.user, url.password) if p):
        raise ValueError(f"its user and password should be up to {LONGEST_LOGIN} ASCII characters")
    return url.with_scheme("socks5").with_port(url.port or 1080) if url.scheme in SOCKS else url


def from_environment(server: str) -> str | None:
    """Looked up once: aiohttp's own `trust_env` does it on a thread for every request."""
    url, proxies = urlsplit(server), getproxies()
    return None if proxy_bypass(url.netloc) else proxies.get(url.scheme) or proxies.get("all")


def name(proxy: URL) -> str:
    return f"{proxy.scheme}://{proxy.host}:{proxy.port}"


def secrets(proxy: URL | None) -> list[str]:
    """Its password, as typed and as sent."""
    return list(filter(None, (proxy.raw_password, proxy.password))) if proxy else []
