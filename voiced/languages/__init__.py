"""The languages that come with voiced, a folder for each. Only `voiced.language` loads them."""
