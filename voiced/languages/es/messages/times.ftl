when-needs-time = Para eso necesito una hora.
when-impossible = Esa fecha u hora no existe: «{ $words }».
when-other-weekday = Esa fecha cae en otro día de la semana: { $day }.
when-day-passed = Ese día ya ha pasado.
when-time-passed = Esa hora ya ha pasado hoy.

repeats-timed = { $minutes ->
    [1] cada minuto
    [60] cada hora
    [1440] cada 24 horas
   *[other] cada { $length }
}
repeats-daily = { $every ->
    [one] todos los días
   *[other] cada { $every } días
}
repeats-weekly = { $every ->
    [one] todas las semanas
   *[other] cada { $every } semanas
}
repeats-monthly = { $every ->
    [one] todos los meses
   *[other] cada { $every } meses
}
repeats-yearly = { $every ->
    [one] todos los años
   *[other] cada { $every } años
}
repeats-weekdays = de lunes a viernes
repeats-on-days = { $every ->
    [one] cada { $days }
   *[other] el { $days } cada { $every } semanas
}
repeats-within-month = { $every ->
    [one] { $which } de cada mes
   *[other] { $which } del mes, cada { $every } meses
}
repeats-day-of-month = { $day ->
    [last] el último día
   *[other] el día { $day }
}
repeats-weekday-of-month = { $place ->
    [1] el primer { $day }
    [2] el segundo { $day }
    [3] el tercer { $day }
    [4] el cuarto { $day }
    [5] el quinto { $day }
   *[last] el último { $day }
}
repeats-working-day = día laborable
repeats-somehow = con su propio calendario
