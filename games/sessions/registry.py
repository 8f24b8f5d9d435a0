"""Every kind of session, by the name that it is stored under."""

from typing import Any

from games.sessions.bura.kind import BuraKind
from games.sessions.bura.state import BURA
from games.sessions.kind import Kind
from games.sessions.yurdon.kind import YurdonKind
from games.sessions.yurdon.state import YURDON

KINDS: dict[str, Kind[Any]] = {YURDON: YurdonKind(), BURA: BuraKind()}
