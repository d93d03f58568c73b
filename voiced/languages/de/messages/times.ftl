# Why some words give no moment.
when-needs-time = Dafür brauche ich eine Uhrzeit.
when-impossible = „{ $words }“ gibt es als Datum oder Uhrzeit nicht.
when-other-weekday = Dieses Datum fällt auf einen anderen Wochentag: { $day }.
when-day-passed = Dieser Tag ist schon vorbei.
when-time-passed = Diese Uhrzeit ist heute schon vorbei.

# How something repeats. Each comes before a time, as in "jeden Werktag um 7 Uhr".
repeats-timed = { $minutes ->
    [1] jede Minute
    [60] jede Stunde
    [90] alle 90 Minuten
    [1440] alle 24 Stunden
   *[other] alle { $length }
}
repeats-daily = { $every ->
    [one] jeden Tag
   *[other] alle { $every } Tage
}
repeats-weekly = { $every ->
    [one] jede Woche
   *[other] alle { $every } Wochen
}
repeats-monthly = { $every ->
    [one] jeden Monat
   *[other] alle { $every } Monate
}
repeats-yearly = { $every ->
    [one] jedes Jahr
   *[other] alle { $every } Jahre
}
repeats-weekdays = jeden Werktag
repeats-on-days = { $every ->
    [one] jeden { $days }
    [2] jeden zweiten { $days }
   *[other] alle { $every } Wochen am { $days }
}
repeats-within-month = { repeats-monthly } { $which }
repeats-day-of-month = { $day ->
    [last] am letzten Tag
   *[other] am { $day }.
}
repeats-weekday-of-month = { $place ->
    [1] am ersten { $day }
    [2] am zweiten { $day }
    [3] am dritten { $day }
    [4] am vierten { $day }
    [5] am fünften { $day }
   *[last] am letzten { $day }
}
repeats-working-day = Werktag
repeats-somehow = bestimmte Tage
