## The weather. The first letter of each day's line is made a capital.

ask-town = In welchem Ort bist du?
no-home = Ich weiß nicht, wo du bist. Nenn mir einen Ort, oder setze plugins.web.home.
unknown-place = Ich finde keinen Ort namens { $place }. Versuch es mit der nächsten Stadt.
unknown-days = Ich weiß nicht, welche Tage mit „{ $said }“ gemeint sind.
out-of-range = Meine Vorhersage reicht von heute an { $days } Tage weit. Frag nach einem dieser Tage.

# By WMO code.
sky = { $code ->
   *[0] klar
    [1] überwiegend klar
    [2] teils bewölkt
    [3] bedeckt
    [45] Nebel
    [51] Nieselregen
    [56] gefrierender Nieselregen
    [61] leichter Regen
    [63] Regen
    [65] starker Regen
    [66] gefrierender Regen
    [71] leichter Schneefall
    [73] Schnee
    [75] starker Schneefall
    [77] Schnee
    [80] Schauer
    [82] kräftige Schauer
    [85] Schneeschauer
    [95] Gewitter
    [96] Gewitter mit Hagel
}
fall = { $falls ->
    [snow] Schnee
    [frost] Frost
   *[rain] Regen
}
weather-now = In { $town } sind es { $degrees } Grad, { sky }. { $today }
in-town = Das Wetter in { $town }. { $days }
day-in-brief = { $day }: { sky }, bis { $high } Grad.
day-in-full = { $day }: { sky }, { $low ->
    [none] {""}
   *[other] { $low } bis{" "}
}{ $high } Grad{ $chance ->
    [none] {""}
   *[other] , { fall }wahrscheinlichkeit { $chance } Prozent
}{ $wind ->
    [none] {""}
   *[other] , Wind bis { $wind } { $imperial ->
        [yes] Meilen pro Stunde
       *[no] km/h
    }
}.
hours-over = Diese Zeit ist schon vorbei, und ich habe nur die Vorhersage.

on-day = am { $day }
at-time = { $day } um { $time }
from-time-to-time = { $day } von { $start } bis { $end }
part-name = { $part ->
    [morning] Vormittag
    [afternoon] Nachmittag
    [evening] Abend
   *[night] Nacht
}
part-of-today = heute { part-name }
part-of-day = { $day } { $part ->
    [morning] vormittags
    [afternoon] nachmittags
    [evening] abends
   *[night] nachts
}
next-hours = in { $count ->
    [one] der nächsten Stunde
   *[other] den nächsten { $count } Stunden
}
right-now = im Moment

answered = { $yes ->
    [yes] Ja.
   *[no] Nein.
} { $reply }
wet = In { $town } ist { $when }{ $start ->
    [none] {""}
   *[other] {" "}zwischen { $start } und { $end }
} { fall } vorhergesagt{ $chance ->
    [none] .
   *[other] , mit { $chance } Prozent Wahrscheinlichkeit.
}
dry = In { $town } ist { $when } kein { fall } vorhergesagt.{ $chance ->
    [none] {""}
   *[other] {" "}Die Wahrscheinlichkeit liegt bei { $chance } Prozent.
}
lowest = In { $town } liegt der Tiefstwert { $when } bei { $degrees } Grad{ $at ->
    [none] .
   *[other] , um { $at }.
}
falls-on = In { $town } ist { fall } vorhergesagt für: { $days }.
falls-never = In { $town } ist für diese Tage kein { fall } vorhergesagt.

sunrise = { $day } { $over ->
    [yes] ging
   *[no] geht
} die Sonne um { $time } auf.
sunset = { $day } { $over ->
    [yes] ging
   *[no] geht
} die Sonne um { $time } unter.
sun-stays-up = { $day } geht die Sonne nicht unter.
sun-stays-down = { $day } geht die Sonne nicht auf.

## Wikipedia

may-look-up = Das müsste ich nachschlagen, und dabei geht die Frage an { $host }. Darf ich das ab jetzt tun?
not-looked-up = Dann schlage ich es nicht nach.
ask-look-up = Was soll ich nachschlagen?
nothing-to-look-up = Ich habe nichts zum Nachschlagen. Stell mir zuerst die Frage.
looked-up = Aus { $source }, zu { $title }: { $text }
not-in-encyclopedia = Das weiß ich nicht. In { $source } habe ich keine Antwort gefunden.
no-more = Mehr steht nicht auf der Seite.
wiki-refused = { $host } hat abgelehnt: { $reason }
look-ups-question = { $allow ->
    [yes] Soll ich Fragen, die ich nicht beantworten kann, an Wikipedia schicken?
   *[no] Soll ich keine Fragen mehr an Wikipedia schicken?
}
look-ups-set = { $allow ->
    [yes] Ich schlage ab jetzt nach, was ich nicht weiß.
   *[no] Ich schicke keine Fragen mehr an Wikipedia.
}
look-ups-restored = Beim Nachschlagen ist alles wieder wie vorher.

## Currencies

exchanged = { $given } sind { $result }, zum Kurs der Europäischen Zentralbank (Stand: { $day }).
unknown-currency = Die Währung in „{ $words }“ kenne ich nicht.
no-rate = Das weiß ich nicht. Die Europäische Zentralbank nennt keinen Kurs für { $currency }.

## Searches and pages

nothing-found = Die Suche hat nichts ergeben.
not-text = Das ist keine Textseite, sondern { $kind }.
no-text = Die Seite hat keinen Text, den ich lesen kann. Vielleicht braucht sie einen Browser.
not-an-address = Das führt zu keiner Webadresse wie https://example.org.
too-large = Was { $host } geschickt hat, ist größer als meine Grenze von { $megabytes } MB.
too-slow = { $host } hat länger als { $seconds } Sekunden gebraucht. Versuch es später noch einmal.
too-many-redirects = { $host } leitet öfter als { $most }-mal weiter.
unreachable = Ich erreiche { $host } nicht. Prüfe die Adresse und das Netzwerk.
http-error = { $host } hat mit dem Fehler { $status } geantwortet.
