"""Turns spoken arithmetic into symbols."""

import re

from voiced_maths.locale.en import numbers
from voiced_maths.locale.en.units import is_unit
from voiced_maths.readings import Symbols

EXTRA = r"(?:vat|(?:sales )?tax|tip|service(?: charge)?|interest|markup)"
"""What a percentage may be called that is added to a price."""
CURRENCY = re.compile(r"[$£€]|\b(?:dollar|buck|quid|euro)")
SAME_CURRENCY = {"dollar": "$", "buck": "$", "quid": "£", "euro": "€"}
NO_RATE = re.compile(rf"\b(?:plus|add|with|including|minus|less|without|before) (?:the |an? )?{EXTRA}\b")
TIDYING = {
    r"(?<=[a-z])-(?=[a-z])|, |[$£€]|(?<=\w) (?:dollars?|bucks|quid|euros?)\b": " ",
    r"(?<=\d)x(?=\d)": " x ",
    r"^an? (?=\S+ percent)": "",
    r"(?:(?<=[a-z] )|(?<![\d./])(?=\d+/\d+ of))(\d+)/(\d+)(?![\d./])": r"\1⁄\2",  # "Divided by 1/2", "1/5 of 90".
    r"^(?:-|minus |negative )([\w.,]+)(?= (?:squared|cubed|to the|raised))": r"(-\1)",
}
POWER = re.compile(rf"to the (?:({numbers.TENS}) )?({numbers.ORDINAL})\b(?: power)?")
RATE_AFTER = re.compile(rf"\b({EXTRA}) (?:at|of) ((?:[\w.]+ )+?percent)")
"""As in "plus VAT at 20 percent"."""
NEXT_STEP = re.compile(
    r",? (?:and )?then |(?:,? and|,) (?=(?:add|subtract|take away|multiply|divide) )"
    r"|(?:(?<=percent)|(?<= vat)|(?<= tax)|(?<= tip)),? (?=(?:plus|minus|less|times|multiplied|divided|[-+*/x×÷]) )"
)
"""As in "multiply 12 by 8 and then add 4", or "80 plus 10 percent divided by 2"."""
PRONOUN = re.compile(r"(?: to| from)? (?:it|that|the (?:result|answer))\b")
WHOLE_SENTENCES = {
    r"(.+) (?:as a|in) decimal": r"\1",
    r"(.+) all squared": r"(\1) ** 2",
    r"(?:the )?remainder (?:of|when|from) (.+?) (?:is )?divided by (.+)": r"(\1) % (\2)",
    r"how many times (?:does|can|will) (.+) (?:go|fit) into (.+)": r"(\2) / (\1)",
    r"(?:the )?factorial of (.+)": r"\1 factorial",
    r"(?:the )?square(?: of)? (?!root)(.+)": r"(\1) ** 2",
    r"(?:the )?cube(?: of)? (?!root)(.+)": r"(\1) ** 3",
    r"half (?!of )(\S+)": r"(\1) / 2",
    r"(?:halve (.+)|(.+) halved)": r"(\1\2) / 2",
    r"half an? (\w+) (.+)": r"half of \1 \2",
    r"(.+) (?:minus|less|without|before)(?: the)? ([^-+*/]+?) percent vat": r"(\1) / (1 + (\2) / 100)",
    r"take(?: the)? (.+) percent vat (?:off(?: of)?|from|out of) (.+)": r"(\2) / (1 + (\1) / 100)",
    rf"add(?: on)?(?: an?)? (.+) percent (?:{EXTRA} )?(?:to|onto|on) (.+)": r"(\2) * (1 + (\1) / 100)",
    r"(?:subtract|take) (.+) percent (?:from|off(?: of)?) (.+)": r"(\2) * (1 - (\1) / 100)",
    r"increase (.+) by (.+) percent": r"(\1) * (1 + (\2) / 100)",
    r"(?:decrease|reduce) (.+) by (.+) percent": r"(\1) * (1 - (\2) / 100)",
    r"(.+) (?:with|less|minus)(?: an?)? ([^-+*/]+?) percent (?:off|discount)": r"(\1) * (1 - (\2) / 100)",
    rf"(.+) (?:plus|add|with|\+)(?: on)?(?: an?)? ([^-+*/]+?) percent(?: {EXTRA})?": r"(\1) * (1 + (\2) / 100)",
    r"(.+) (?:subtract|take away|take off|less|minus) ([^-+*/]+?) percent(?: tax)?": r"(\1) * (1 - (\2) / 100)",
    r"(?:add(?: up| together)?|(?:the )?(?:sum|total) of) (.+) (?:and|to(?! the)|with) (.+)": r"(\1) + (\2)",
    r"(?:subtract|take(?: away)?) (.+?)(?: away)? from (.+)": r"(\2) - (\1)",
    r"(?:the )?difference between (.+) and (.+)": r"abs((\1) - (\2))",
    r"(?:multiply|times|(?:the )?product of) (.+) (?:by|and|with) (.+)": r"(\1) * (\2)",
    r"(?:divide|split|share) (.+) (?:by|between|among|into|in) (.+)": r"(\1) / (\2)",
    r"(.+) percent off (?:of )?(.+)": r"(\2) * (1 - (\1) / 100)",
    r"(.+) (plus|minus|\+|-) ([^-+*/]+?) percent": r"(\1) * (1 \2 (\3) / 100)",
    r"(.+) out of (.+) (?:as a|in) percent(?:age)?": r"(\1) / (\2) * 100",
    r"(.+) (?:as a percent(?:age)?|is what percent(?:age)?) of (.+)": r"(\1) / (\2) * 100",
    r"what percent(?:age)? of (.+) is (.+)": r"(\2) / (\1) * 100",
    r"what percent(?:age)? is (.+?) (?:out )?of (.+)": r"(\1) / (\2) * 100",
}
WORDS = {
    r"(?:the )?square root of|(?:the )?root of": "sqrt", r"(?:the )?cube root of": "cbrt",
    r"plus|added to|(?<=\S )add": "+", r"minus|take away|less|negative|(?<=\S )subtract": "-",
    r"times(?: by)?|multipl(?:y|ied) (?:by|with)|x": "*", r"triple": "3 *", r"factorial": "!",
    r"divided? by|over": "/", r"(?:raised )?to the(?: power(?: of)?)?": "**", r"squared": "** 2", r"cubed": "** 3",
    rf"percent (?:{EXTRA} )?(?:of|on)": "~", r"percent": "/ 100", r"mod(?:ulo)?": "%", r"double|twice": "2 *",
    r"of(?: a)?": "@",
}  # fmt: skip
SYMBOLS = {"×": " * ", "÷": " / ", "^": " ** ", "−": "-", "√": " sqrt "}
LAST_WORD = re.compile(
    rf"squared|cubed|halved|power|factorial|percent(age)?|cent|decimal|pi|{EXTRA}|charge|off|discount|dollars|euros"
    r"|bucks|quid|\w+ths?|second"
)
"""What a sum can end on, apart from a number or a unit."""


def in_symbols(text: str) -> Symbols | None:
    text = text.lower().strip(" ?.=")
    last = re.split(r"[^\w.]", text)[-1]
    if last.isalpha() and not (LAST_WORD.fullmatch(last) or is_unit(last)) and numbers.read_number(last) is None:
        return None  # Most requests end here.
    if len({SAME_CURRENCY.get(currency, currency) for currency in CURRENCY.findall(text)}) > 1:
        return None
    text = numbers.with_prices(text)
    text = RATE_AFTER.sub(r"\2 \1", re.sub(r" ?(%(?! ?[\d(])|per cent\b)", " percent", text))
    text = re.sub(rf"^add ({EXTRA}) (?:to|on|onto) (.+)", r"\2 plus \1", text)
    text, unrated = NO_RATE.subn("plus 1 percent", text)  # Any rate will do, to see whether the rest is a sum.
    is_percentage = any(words in text for words in ("what percent", "as a percent", "in percent"))
    first, *steps = NEXT_STEP.split(text)
    text = _with_operators(first)
    for step in steps:
        text = _with_operators(f"answer {PRONOUN.sub('', step)}").replace("answer", f"({text})", 1)
    return Symbols(text, is_percentage, bool(unrated))


def _with_operators(text: str) -> str:
    """With symbols for all but the numbers."""
    text = re.sub(r"[×÷^−√]", lambda found: SYMBOLS[found[0]], re.sub(r"% ?(?=[\d(])", " mod ", text))
    if found := re.fullmatch(r"(?:the )?(average|mean|sum|total) of (.+)|add (?:up|together) (.+)", text):
        terms = re.split(r",? and |, ", found[2] or found[3])
        is_mean = found[1] in ("average", "mean")
        if re.search(r"(hundred|thousand|million) and", text) or not terms[1:]:  # No telling where a number ends.
            text = "" if is_mean else text
        else:
            text = f"({' plus '.join(terms)})" + f" / {len(terms)}" * is_mean
    for pattern, tidier in TIDYING.items():
        text = " ".join(re.sub(pattern, tidier, text).split())
    text = POWER.sub(_as_a_power, text)
    for pattern, meaning in WHOLE_SENTENCES.items():
        if found := re.fullmatch(pattern, text):
            text = found.expand(meaning)
            break
    for pattern, symbol in WORDS.items():
        text = re.sub(rf"\b(?:{pattern})\b", f" {symbol} ", text)
    return text


def _as_a_power(found: re.Match[str]) -> str:
    tens = numbers.read_number(found[1] or "") or 0
    return f"to the power {tens + numbers.ordinal(found[2])}"
