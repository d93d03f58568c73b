"""Several agents: routing a request, delegating slow work, and running it on other machines."""
