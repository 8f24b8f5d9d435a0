"""What each command and button does. A handler holds no rule and no SQL."""
