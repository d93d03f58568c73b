coin =
    { $heads ->
        [yes] Face.
       *[no] Pile.
    }
coins = { $heads } fois face et { $tails } fois pile.
coins-range = Je peux lancer de 1 à { $most } pièces.
die = J'ai fait { $total }.
dice = J'ai fait { $rolls }, soit { $total } en tout.
many-dice = Les { $count } dés font { $total } en tout.
dice-plus = Plus { $plus }, cela fait { $total }.
dice-range = Je peux lancer de 1 à { $most } dés, de 2 à { $sides } faces.
dice-unknown = Je ne connais pas les dés { $dice }. Dis par exemple « 2d6 ».
