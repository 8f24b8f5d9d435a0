"""Uploaded photos and their file ids."""

import hashlib
import io
from dataclasses import dataclass
from functools import cache

from PIL import Image

from bot.sandbox.errors import bad_request

MAX_BYTES = 10 * 1024 * 1024
MAX_SIDES = 10_000
MAX_RATIO = 20


@dataclass(frozen=True, slots=True)
class Photo:
    file_id: str
    width: int
    height: int
    mime_type: str
    data: bytes


class Photos:
    def __init__(self, keep_bytes: bool) -> None:
        self._keep_bytes = keep_bytes
        self.by_id: dict[str, Photo] = {}

    def upload(self, data: bytes) -> Photo:
        if len(data) > MAX_BYTES:
            raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
        # Named by content, so an id kept from an earlier run never shows another picture.
        file_id = f"photo-{hashlib.sha256(data).hexdigest()[:32]}"
        try:
            with Image.open(io.BytesIO(data)) as image:
                (width, height), mime_type = image.size, Image.MIME.get(image.format or "")
        except (OSError, Image.DecompressionBombError):
            raise bad_request("IMAGE_PROCESS_FAILED") from None
        if width + height > MAX_SIDES or max(width, height) > MAX_RATIO * min(width, height):
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        kept = data if self._keep_bytes else b""
        photo = Photo(file_id, width, height, mime_type or "application/octet-stream", kept)
        return self.by_id.setdefault(file_id, photo)

    def find(self, file_id: str) -> Photo:
        if file_id not in self.by_id:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return self.by_id[file_id]


@cache
def sample_photo() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (320, 180), "steelblue").save(file, "PNG")
    return file.getvalue()
