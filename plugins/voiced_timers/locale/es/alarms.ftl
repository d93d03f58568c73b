alarm-proposal = ¿Pongo una { alarm }{ $moment ->
    [none] {""}
   *[other] {" "}{ $moment }
}?
alarm-set = He puesto una { alarm } { for-moment }.
reminder-proposal = ¿Te recuerdo { linked-task } { at-moment }?
reminder-proposal-vague = { $name ->
    [none] ¿Pongo un recordatorio
   *[other] ¿Te recuerdo { linked-task }
}{ $moment ->
    [none] {""}
   *[other] {" "}{ $moment }
}?
reminder-only-once = Solo sonará una vez.
reminder-ask-task = ¿Qué quieres que te recuerde?
reminder-no-task = No he entendido para qué es, así que no he puesto ningún recordatorio.
reminder-set = Te recordaré { linked-task } { at-moment }.
ask-when = ¿Para cuándo?
ask-time = ¿A qué hora?
no-time = No he entendido la hora, así que no he puesto { no } { kind }.
say-the-time-too = No he cambiado nada. Dilo otra vez con la hora.
unreadable-time = No entiendo «{ $words }» como una hora. Di algo como «mañana a las 7».
too-far = Faltan más de diez años para eso. Elige una fecha más cercana.

alarms-listed = Tienes { $alarms }.
alarm-unknown = No hay { no } { kind } que encaje con «{ $which }». Tienes { $alarms }.
one-of-the-alarms = { $kind ->
    [alarm] una
   *[other] uno
} de tus { kinds }
nothing-rings = No está sonando nada.
alarm-cancel-proposal = ¿Cancelo { $alarms }?
alarm-skip-proposal = ¿Omito el { $days } { $alarms }?
alarm-cancel-and-skip-proposal = ¿Cancelo { $gone }, y omito el { $days } { $alarms }?
alarm-cancelled = He cancelado { $alarms }.
alarm-skipped = Omitiré el { $days } { your-alarm }.
alarm-stopped = Ya no suena. Para cancelar { another } { kind }, di su nombre o su hora.

move-proposal = ¿Cambio { $alarms }{ $to ->
    [none] {""}
   *[other] {" "}para que suene { $to }
}?
move-by-proposal = { $earlier ->
    [yes] ¿Adelanto
   *[no] ¿Retraso
} { $by } { $alarms }?
move-once-proposal = ¿Cambio tu { entry } de el { $day } para que suene { $to }?
move-ask-when = ¿Para cuándo?
move-no-time = No he entendido la hora, así que he dejado { the-kind } como estaba.
move-passed = Esa hora ya ha pasado, así que he dejado { the-kind } como estaba.
move-other-days = Así caería en otros días. Dime los días y la hora que quieres.
move-several-days = Puedo cambiar un solo día, o todos. Dime qué día.
moved = He cambiado tu { entry }: sonará { $to }.
moved-once = He cambiado tu { entry } de el { $day }: sonará { $to }. Los demás días siguen igual.
