class Failure(Exception):
    """The program cannot go on. The message is one line for its owner."""
