"""Splitting a bill, with or without a tip."""

from decimal import ROUND_HALF_UP, Decimal

from voiced import Context, VoicedError, formats
from voiced_maths import numbers
from voiced_maths.locale import say
from voiced_maths.readings import ARITHMETIC, Bill


def split(context: Context, bill: Bill) -> str:
    if bill.people < 1:
        raise VoicedError(say("nobody-pays"))
    share = (total := bill.amount + bill.extra) / bill.people
    context.mention(numbers.plain(share))
    extra = None if not bill.extra else "tax" if bill.is_tax else "tip"
    return numbers.sentence(say("split", extra=extra, total=_money(total), people=bill.people, share=_money(share)))


def _money(value: Decimal) -> str:
    rounded = value.quantize(Decimal("0.01"), ROUND_HALF_UP, ARITHMETIC)
    text = formats.number(rounded, 2, padded=rounded != rounded.to_integral_value())
    return text if rounded == value else say("about", amount=text)
