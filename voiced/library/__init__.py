"""The public `Agent` and `Worker`, which run voiced inside another program."""
