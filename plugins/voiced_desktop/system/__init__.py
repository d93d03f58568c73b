"""How each part of a desktop is reached, on Wayland, X11 and macOS. The tools are one folder up."""
