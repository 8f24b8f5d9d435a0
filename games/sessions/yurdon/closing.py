"""Why a Yurdon table closes."""

from enum import StrEnum


class Closing(StrEnum):
    ASKED = "asked"
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    SHUT_OUT = "shut_out"  # by the bot's owner
    REPLACED = "replaced"  # by a tournament
    FINISHED = "finished"  # a tournament, played to its end
