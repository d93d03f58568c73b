coin =
    { $heads ->
        [yes] Cara.
       *[no] Cruz.
    }
coins = Caras: { $heads }. Cruces: { $tails }.
coins-range = Puedo lanzar de 1 a { $most } monedas.
die = Ha salido un { $total }.
dice = Han salido { $rolls }, que suman { $total }.
many-dice = Los { $count } dados suman { $total }.
dice-plus = Más { $plus }, son { $total }.
dice-range = Puedo tirar de 1 a { $most } dados, de 2 a { $sides } caras.
dice-unknown = No conozco los dados { $dice }. Di algo como «2d6».
