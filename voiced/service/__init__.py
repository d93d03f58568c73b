"""The system's service manager. `templates` links to the top-level `systemd/`, which puts it in the wheel."""
