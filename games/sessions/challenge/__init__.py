"""The daily challenge: ten Bura decisions, the same for everyone, with no chips at stake."""
