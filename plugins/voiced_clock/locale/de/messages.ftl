# A few countries' names have an article.
in-place = { $place ->
    [Schweiz] in der Schweiz
    [USA] in den USA
    [Niederlande] in den Niederlanden
    [Niederlanden] in den Niederlanden
    [Ukraine] in der Ukraine
    [Slowakei] in der Slowakei
    [Iran] im Iran
    [Irak] im Irak
    [Philippinen] auf den Philippinen
    [Mallorca] auf Mallorca
   *[other] in { $place }
}

# $day is given when it is asked for, or when it is another day there.
time-now = { $place ->
    [none] Es ist
   *[other] { CAPITAL(in-place) } ist es
} { $day ->
    [none] { $time }
   *[other] { $day }, { $time }
}.

date-today = { $place ->
    [none] Heute ist { $day }.
   *[other] { CAPITAL(in-place) } ist heute { $day }.
}
date-other = { $past ->
    [yes] Das war { $day }.
   *[no] Das ist { $day }.
}
date-run = { $past ->
    [yes] Das war von { $first } bis { $last }.
   *[no] Das ist von { $first } bis { $last }.
}
week-now = Wir haben Kalenderwoche { $week }.
week-of = { $day } liegt in Kalenderwoche { $week }.

# A count of days, and from a fortnight on, of weeks too. It never follows "in" or "vor", which need the dative.
days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
days-and-weeks = { $exactly ->
    [yes] { $days } Tage, also { $weeks } Wochen
   *[no] { $days } Tage, also etwa { $weeks } Wochen
}
is-today = { $day } ist heute.
is-ahead = Bis { $day } dauert es noch { $count }.
was-ago = { $day } ist { $count } her.
between = Von { $start } bis { $end } dauert es { $count }.

converted = { $days ->
    [same] { $given } ist { $where } { $time }.
    [next] { $given } ist { $where } { $time } am nächsten Tag.
   *[previous] { $given } ist { $where } { $time } am Vortag.
}
time-there = { $time } { $where }
here = hier

unknown-place = Ich weiß nicht, wo { $place } liegt. Versuch es mit einer größeren Stadt in der Nähe.
no-day = „{ $words }“ verstehe ich nicht als Tag. Sag zum Beispiel „nächsten Freitag“ oder „3. März“.
no-time = „{ $words }“ verstehe ich nicht als Uhrzeit. Sag zum Beispiel „15 Uhr“.
needs-place = Ich brauche noch einen Ort. Sag zum Beispiel „Wie spät ist es um 15 Uhr in London?“.
