"""What a language must provide, and the language of the turn that is under way. It holds no word of any language."""

from voiced.language.language import Language, bundled, choose, current, has_rules_for, load, speaking
from voiced.language.messages import say

__all__ = ["Language", "bundled", "choose", "current", "has_rules_for", "load", "say", "speaking"]
