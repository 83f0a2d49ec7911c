"""Compare what a later release writes with what an earlier one stored."""


def holds(new, old):
    """A later release may add keys."""
    if isinstance(old, dict):
        return all(key == "format" or holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old
