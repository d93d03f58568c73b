# The language's `reply_rewrites` make "son las 1:05" "es la 1:05", and "de el" "del".
time-now = Son las { $time }{ $day ->
    [none] {""}
   *[other] {" "}del { $day }
}{ $place ->
    [none] {""}
   *[other] {" "}en { $place }
}.

date-today = { $place ->
    [none] Hoy es { $day }.
   *[other] En { $place } es { $day }.
}
date-other = { $past ->
    [yes] Fue el { $day }.
   *[no] Es el { $day }.
}
date-run = { $past ->
    [yes] Fue del { $first } al { $last }.
   *[no] Es del { $first } al { $last }.
}
week-now = Estamos en la semana { $week }.
week-of = El { $day } cae en la semana { $week }.

days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
days-and-weeks = { $exactly ->
    [yes] { $days } días, o { $weeks } semanas
   *[no] { $days } días, o unas { $weeks } semanas
}
is-today = El { $day } es hoy.
is-ahead = El { $day } es dentro de { $count }.
was-ago = El { $day } fue hace { $count }.
between = Del { $start } al { $end } hay { $count }.

converted = { $days ->
    [same] Cuando son las { $given }, son las { $time } { $where }.
    [next] Cuando son las { $given }, son las { $time } del día siguiente { $where }.
   *[previous] Cuando son las { $given }, son las { $time } del día anterior { $where }.
}
time-there = { $time } { $where }
here = aquí
in-place = en { $place }

unknown-place = No sé dónde está { $place }. Prueba con una ciudad más grande de la zona.
no-day = No entiendo «{ $words }» como un día. Di algo como «el próximo viernes» o «el 3 de marzo».
no-time = No entiendo «{ $words }» como una hora. Di algo como «las 3 de la tarde».
needs-place = También necesito un lugar. Di algo como «las 15:00 de Madrid en Lima».
