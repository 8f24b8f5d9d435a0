"""Game state to and from its stored JSON."""

from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


class Unreadable(ValueError):
    pass


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def dump(self, state: T) -> str:
        return self._adapter.dump_json(state).decode()

    def load(self, text: str) -> T:
        try:
            return self._adapter.validate_json(text)
        except ValidationError as error:
            # Its own message would quote the state, hidden cards and all.
            first = error.errors()[0]
            raise Unreadable(f"{first['type']} at {first['loc']}") from None
