"""A dictionary that forgets its oldest entries, as a private chat is never closed."""

from typing import TypeVar

MOST = 20_000

K = TypeVar("K")
V = TypeVar("V")


class Recent(dict[K, V]):
    def put(self, key: K, value: V) -> None:
        self.pop(key, None)
        self[key] = value
        if len(self) > MOST:
            del self[next(iter(self))]
