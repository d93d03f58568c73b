"""The control API: HTTP on a Unix socket, and optionally on a TCP port."""
