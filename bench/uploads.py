"""The sandbox's store of photos, with a note of what was uploaded."""

from statistics import fmean

from bot.sandbox.photos import Photo, Photos

SAMPLES = 300


class Uploads(Photos):
    def __init__(self) -> None:
        super().__init__(keep_bytes=False)
        self.sizes: list[int] = []
        self._samples: list[bytes] = []

    def upload(self, data: bytes) -> Photo:
        self.sizes.append(len(data))
        if len(self._samples) < SAMPLES:
            self._samples.append(data)
        return super().upload(data)

    def typical(self) -> bytes:
        """A picture of about the mean size."""
        mean = fmean(self.sizes)
        return min(self._samples, key=lambda data: abs(len(data) - mean))
