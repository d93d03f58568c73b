about = etwa { $amount }
power-of-ten = { $digits } mal zehn hoch { $power }
quantity = { $amount } { $unit }

answer = { $percentage ->
    [yes] Das ergibt { $answer } Prozent.
   *[no] Das ergibt { $answer }.
}
no-sum = Das konnte ich nicht als Rechnung lesen. Sag zum Beispiel „12 mal 7“, mit höchstens { $longest } Zeichen.
needs-rate = Dafür brauche ich den Prozentsatz. Sag zum Beispiel „80 plus 19 Prozent“.
too-large = Das ist zu groß: Es hat mehr als hundert Stellen.
by-zero = Durch null kann man nicht teilen.
not-real = Das hat in den reellen Zahlen keine Lösung.
no-factorial = Nur eine natürliche Zahl hat eine Fakultät.

split = { $extra ->
    [tip] Mit Trinkgeld sind es { $total }, geteilt durch { $people } also { $share } pro Person.
    [tax] Mit Steuer sind es { $total }, geteilt durch { $people } also { $share } pro Person.
   *[none] { $total } geteilt durch { $people } macht { $share } pro Person.
}
nobody-pays = Mindestens eine Person muss die Rechnung bezahlen.

base = { $base ->
    [2] Binärzahl
    [8] Oktalzahl
    [16] Hexadezimalzahl
   *[10] Dezimalzahl
}
from-base = Die { $base } { $digits } ist { $value }.
into-base = { $digits } ist die { $base } für { $value }.
not-in-base = { $digits } ist keine { $base }.

converted = { $given } { $one ->
    [yes] ist
   *[no] sind
} { $result }.
converted-ingredient = { $given } { $ingredient } { $one ->
    [yes] ist
   *[no] sind
} { $result }.
unlike-units = Ich kann „{ $source }“ nicht in „{ $target }“ umrechnen: Die beiden messen Verschiedenes.
unknown-unit = Die Einheit „{ $unit }“ kenne ich nicht.
no-ingredient = „{ $ingredient }“ kann ich nicht als Zutat lesen.
unknown-density = Ich weiß nicht, wie viel eine Tasse { $ingredient } wiegt.
