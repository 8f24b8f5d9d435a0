"""The certificate authorities that the bot trusts."""

import ssl
from functools import cache

import certifi


@cache
def context() -> ssl.SSLContext:
    """The system's, or those in `SSL_CERT_FILE` and `SSL_CERT_DIR`, and certifi's beside them."""
    trusting = ssl.create_default_context()
    trusting.load_verify_locations(certifi.where())  # some systems have none of their own
    return trusting
