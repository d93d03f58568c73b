coin =
    { $heads ->
        [yes] Kopf.
       *[no] Zahl.
    }
coins = { $heads } mal Kopf und { $tails } mal Zahl.
coins-range = Ich kann 1 bis { $most } Münzen werfen.
die = Ich habe eine { $total } gewürfelt.
dice = Ich habe { $rolls } gewürfelt, zusammen { $total }.
many-dice = Die { $count } Würfel ergeben zusammen { $total }.
dice-plus = Plus { $plus } macht { $total }.
dice-range = Ich kann mit 1 bis { $most } Würfeln werfen, die 2 bis { $sides } Seiten haben.
dice-unknown = Die Würfel { $dice } kenne ich nicht. Sag zum Beispiel „2W6“.
