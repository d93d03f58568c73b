about = environ { $amount }
power-of-ten = { $digits } fois dix puissance { $power }
quantity = { $amount } { $unit }

answer = { $percentage ->
    [yes] Ça fait { $answer } pour cent.
   *[no] Ça fait { $answer }.
}
no-sum = Je n'ai pas compris ce calcul. Dis par exemple « 12 fois 7 », en { $longest } caractères au plus.
needs-rate = Il me faut le taux. Dis par exemple « 80 plus 20 pour cent ».
too-large = C'est trop grand : il y a plus de cent chiffres.
by-zero = On ne peut pas diviser par zéro.
not-real = Ce calcul n'a pas de solution parmi les nombres réels.
no-factorial = Seul un entier naturel a une factorielle.

split = { $extra ->
    [tip] Avec le pourboire, ça fait { $total }. Divisé par { $people }, ça fait { $share } par personne.
    [tax] Avec la taxe, ça fait { $total }. Divisé par { $people }, ça fait { $share } par personne.
   *[none] { $total } divisé par { $people }, ça fait { $share } par personne.
}
nobody-pays = Il faut au moins une personne pour payer l'addition.

base = { $base ->
    [2] binaire
    [8] octal
    [16] hexadécimal
   *[10] décimal
}
from-base = Le nombre { $base } { $digits } vaut { $value }.
into-base = { $digits } est l'écriture en { $base } de { $value }.
not-in-base = { $digits } n'est pas un nombre { $base }.

converted = { $given } { $one ->
    [yes] fait
   *[no] font
} { $result }.
converted-ingredient = { $given } de { $ingredient } { $one ->
    [yes] fait
   *[no] font
} { $result }.
unlike-units = Je ne peux pas convertir « { $source } » en « { $target } » : ces unités ne mesurent pas la même chose.
unknown-unit = Je ne connais pas l'unité « { $unit } ».
no-ingredient = Je ne reconnais pas d'ingrédient dans « { $ingredient } ».
unknown-density = Je ne sais pas combien pèse une tasse de { $ingredient }.
