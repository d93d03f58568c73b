# A place comes first, or in brackets, as its preposition cannot be known: "à Rome", "au Japon", "en Inde".
time-now = { $place ->
    [none] Il
   *[other] { $place } : il
} est { $time }{ $day ->
    [none] {""}
   *[other] , { $day }
}.

date-today = { $place ->
    [none] Nous sommes le { $day }.
   *[other] { $place } : on est le { $day }.
}
date-other = { $past ->
    [yes] C'était le { $day }.
   *[no] C'est le { $day }.
}
date-run = { $past ->
    [yes] C'était du { $first } au { $last }.
   *[no] C'est du { $first } au { $last }.
}
week-now = Nous sommes en semaine { $week }.
week-of = Le { $day } est en semaine { $week }.

days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
days-and-weeks = { $exactly ->
    [yes] { $days } jours, soit { $weeks } semaines
   *[no] { $days } jours, soit environ { $weeks } semaines
}
is-today = Le { $day }, c'est aujourd'hui.
is-ahead = Le { $day }, c'est dans { $count }.
was-ago = Le { $day }, c'était il y a { $count }.
between = Du { $start } au { $end }, il y a { $count }.

converted = { $days ->
    [same] Quand il est { $given }, il est { $time } { $where }.
    [next] Quand il est { $given }, il est { $time } le lendemain { $where }.
   *[previous] Quand il est { $given }, il est { $time } la veille { $where }.
}
time-there = { $time } { $where }
here = ici
in-place = ({ $place })

unknown-place = Je ne sais pas où se trouve « { $place } ». Essaie une grande ville voisine.
no-day = Je n'ai pas reconnu de jour dans « { $words } ». Dis par exemple « vendredi prochain » ou « le 3 mars ».
no-time = Je n'ai pas reconnu d'heure dans « { $words } ». Dis par exemple « 15 h ».
needs-place = Il me faut aussi un lieu. Dis par exemple « quand il est 15 h ici, quelle heure est-il à Tokyo ? ».
