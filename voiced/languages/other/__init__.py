"""What a language has until its own folder says otherwise, and all that one with no folder has."""
