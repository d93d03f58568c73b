about = aproximadamente { $amount }
power-of-ten = { $digits } por diez elevado a { $power }
quantity = { $amount } { $unit }

answer = { $percentage ->
    [yes] Da { $answer } por ciento.
   *[no] Da { $answer }.
}
no-sum = No he entendido esa operación. Di algo como «12 por 7», con { $longest } caracteres como máximo.
needs-rate = Necesito el porcentaje. Di algo como «80 más el 21 por ciento».
too-large = Es demasiado grande: tiene más de cien cifras.
by-zero = No se puede dividir entre cero.
not-real = Eso no tiene solución en los números reales.
no-factorial = Solo los números naturales tienen factorial.

split = { $extra ->
    [tip] Con la propina son { $total }, que entre { $people } sale a { $share } por persona.
    [tax] Con el impuesto son { $total }, que entre { $people } sale a { $share } por persona.
   *[none] { $total } entre { $people } sale a { $share } por persona.
}
nobody-pays = Hace falta al menos una persona para pagar la cuenta.

base = { $base ->
    [2] binario
    [8] octal
    [16] hexadecimal
   *[10] decimal
}
from-base = El número { $base } { $digits } es { $value }.
into-base = { $digits } es el equivalente { $base } de { $value }.
not-in-base = { $digits } no es un número { $base }.

converted = { $given } { $one ->
    [yes] equivale
   *[no] equivalen
} a { $result }.
converted-ingredient = { $given } de { $ingredient } { $one ->
    [yes] equivale
   *[no] equivalen
} a { $result }.
unlike-units = No puedo convertir «{ $source }» a «{ $target }»: miden cosas distintas.
unknown-unit = No conozco la unidad «{ $unit }».
no-ingredient = No reconozco «{ $ingredient }» como ingrediente.
unknown-density = No sé cuánto pesa una taza de { $ingredient }.
