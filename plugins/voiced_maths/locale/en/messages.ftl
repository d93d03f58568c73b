# Amounts. A sentence that begins with one is given its capital.
about = about { $amount }
power-of-ten = { $digits } times ten to the power { $power }
quantity = { $amount } { $unit }

answer = { $percentage ->
    [yes] { $answer } percent.
   *[no] { $answer }.
}
no-sum = I could not read that as a sum. Say something like "12 times 7", in { $longest } letters at most.
needs-rate = I need the rate for that. Say something like "80 plus 20 percent".
too-large = That is too large: it has more than a hundred digits.
by-zero = Nothing can be divided by zero.
not-real = That has no answer among the real numbers.
no-factorial = Only a whole number has a factorial.

split = { $extra ->
    [tip] With the tip it comes to { $total }, which split { $people } ways is { $share } each.
    [tax] With the tax it comes to { $total }, which split { $people } ways is { $share } each.
   *[none] { $total } split { $people } ways is { $share } each.
}
nobody-pays = A bill needs at least one person to pay it.

base = { $base ->
    [2] binary
    [8] octal
    [16] hexadecimal
   *[10] decimal
}
from-base = { $base } { $digits } is { $value }.
into-base = { $digits } is the { $base } for { $value }.
not-in-base = { $digits } is not a number in { $base }.

# It is also given $one: whether the amount takes the singular.
converted = { $given } is { $result }.
# It is also given $one.
converted-ingredient = { $given } of { $ingredient } is { $result }.
unlike-units = I cannot convert { $source } to { $target }: they measure different things.
unknown-unit = I do not know the unit "{ $unit }".
no-ingredient = I cannot take "{ $ingredient }" for an ingredient.
unknown-density = I do not know how much a cup of { $ingredient } weighs.
