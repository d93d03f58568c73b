when-needs-time = Il me faut une heure pour cela.
when-impossible = Cette date ou cette heure n'existe pas : « { $words } ».
when-other-weekday = Cette date tombe un autre jour de la semaine : { $day }.
when-day-passed = Ce jour est déjà passé.
when-time-passed = Cette heure est déjà passée aujourd'hui.

repeats-timed = { $minutes ->
    [1] toutes les minutes
    [60] toutes les heures
    [1440] toutes les 24 heures
   *[other] toutes les { $length }
}
repeats-daily = { $every ->
    [one] tous les jours
   *[other] tous les { $every } jours
}
repeats-weekly = { $every ->
    [one] toutes les semaines
   *[other] toutes les { $every } semaines
}
repeats-monthly = { $every ->
    [one] tous les mois
   *[other] tous les { $every } mois
}
repeats-yearly = { $every ->
    [one] tous les ans
   *[other] tous les { $every } ans
}
repeats-weekdays = du lundi au vendredi
repeats-on-days = { $every ->
    [one] chaque { $days }
    [2] le { $days }, une semaine sur deux
   *[other] le { $days }, toutes les { $every } semaines
}
repeats-within-month = { $every ->
    [one] { $which } de chaque mois
   *[other] { $which } du mois, tous les { $every } mois
}
repeats-day-of-month = { $day ->
    [last] le dernier jour
    [1] le 1er
   *[other] le { $day }
}
repeats-weekday-of-month = { $place ->
    [1] le premier { $day }
    [2] le deuxième { $day }
    [3] le troisième { $day }
    [4] le quatrième { $day }
    [5] le cinquième { $day }
   *[last] le dernier { $day }
}
repeats-working-day = jour ouvré
repeats-somehow = selon son propre calendrier
