alarm-proposal = Régler { $naming ->
    [waking] un
   *[other] une
} { alarm }{ $moment ->
    [none] {""}
   *[other] {" "}{ $moment }
} ?
alarm-set = { alarm } { $naming ->
    [waking] réglé
   *[other] réglée
} (pour) { $moment }.
reminder-proposal = Te rappeler { linked-task } { at-moment } ?
reminder-proposal-vague = Créer un rappel{ $name ->
    [none] {""}
   *[other] {" "}« { $name } »
}{ $moment ->
    [none] {""}
   *[other] {" "}{ $moment }
} ?
reminder-only-once = Ce rappel ne sonnera qu'une fois.
reminder-ask-task = Que dois-je te rappeler ?
reminder-no-task = Je n'ai pas compris de quoi il s'agit, je n'ai donc créé aucun rappel.
reminder-set = Je te rappellerai { linked-task } { at-moment }.
ask-when = Pour quand ?
ask-time = À quelle heure ?
no-time = Je n'ai pas compris l'heure, je n'ai donc créé { no-kind }.
say-the-time-too = Je n'ai rien changé. Redis-le avec l'heure.
unreadable-time = Je n'ai pas reconnu d'heure dans « { $words } ». Dis par exemple « demain à 7 h ».
too-far = C'est dans plus de dix ans. Choisis une date plus proche.

alarms-listed = Tu as { $alarms }.
alarm-unknown = Je ne trouve { no-kind } pour « { $which } ». Tu as { $alarms }.
one-of-the-alarms = { $kind ->
    [alarm] une
   *[other] un
} de tes { kind }s
nothing-rings = Rien ne sonne.
alarm-cancel-proposal = Annuler { $alarms } ?
alarm-skip-proposal = Ne pas faire sonner { $days } { $alarms } ?
alarm-cancel-and-skip-proposal = Annuler { $gone }, et ne pas faire sonner { $days } { $alarms } ?
alarm-cancelled = J'ai annulé { $alarms }.
alarm-skipped = { CAPITAL($days) }, { your-alarm } ne sonnera pas.
alarm-stopped = C'est arrêté. Pour annuler { $kind ->
    [alarm] une
   *[other] un
} autre { kind }, donne son nom ou son heure.

move-proposal = Déplacer { $alarms }{ $to ->
    [none] {""}
   *[other] , pour sonner { $to }
} ?
move-by-proposal = { $earlier ->
    [yes] Avancer
   *[no] Repousser
} de { $by } { $alarms } ?
move-once-proposal = Déplacer ton { entry } de { $day }, pour sonner { $to } ?
move-ask-when = Pour quand ?
move-no-time = Je n'ai pas compris l'heure, je n'ai donc pas déplacé { the-kind }.
move-passed = Cette heure est passée, je n'ai donc pas déplacé { the-kind }.
move-other-days = Cela changerait les jours. Dis-moi les jours et l'heure que tu veux.
move-several-days = Je peux déplacer un seul jour, ou tous. Dis-moi quel jour.
moved = J'ai déplacé ton { entry }, qui sonnera { $to }.
moved-once = J'ai déplacé ton { entry } de { $day }, qui sonnera { $to }. Les autres jours ne changent pas.
