"""Games in progress: the rules, applied to stored state and chips in one transaction."""
