timer-start-proposal = Lancer un minuteur{ $name ->
    [none] {""}
   *[other] {" "}{ $name }
}{ $length ->
    [none] {""}
   *[other] {" "}de { $length }
} ?
timer-ask-length = Pour combien de temps ?
timer-no-length = Je n'ai pas compris la durée, je n'ai donc lancé aucun minuteur.
timer-out-of-range = Un minuteur peut durer d'une seconde à un an.
timer-set = { $name ->
    [none] Minuteur
   *[other] { timer }
} lancé pour { $length }.

timer-running = Il reste { $left } au { timer }.
timer-paused = Le { timer } est en pause, il reste { $left }.
timer-done = Le { timer } est terminé.
timer-unknown = Il n'y a pas de minuteur « { $which } ».
one-of-the-timers = un de tes minuteurs
timer-cancel-proposal = Annuler { $timers } ?
timer-cancelled = J'ai annulé { $timers }.
timer-stopped = Il est arrêté. Pour annuler un autre minuteur, dis-moi lequel.

timer-add-proposal = Prolonger { $timers }{ $length ->
    [none] {""}
   *[other] {" "}de { $length }
} ?
timer-add-question = Combien de temps dois-je ajouter ?
timer-shorten-proposal = Raccourcir { $timers }{ $length ->
    [none] {""}
   *[other] {" "}de { $length }
} ?
timer-shorten-question = Combien de temps dois-je enlever ?
timer-too-short = Je ne peux pas enlever { $length }, il ne reste pas assez de temps.
timer-change-proposal = { $length ->
    [none] Modifier { $timers } ?
   *[other] Régler { $timers } sur { $length } ?
}
timer-change-question = Combien de temps doit-il durer ?
timer-changed = J'ai réglé le { timer } sur { $new }, { $paused ->
    [yes] et il est toujours en pause
   *[no] à partir de maintenant
}.
timer-unchanged = Je n'ai pas compris la durée, je n'ai donc pas touché au minuteur.
timer-restart-proposal = Redémarrer { $timers } ?
timer-restarted = J'ai redémarré le { timer }. Il reste { $length }.
timer-pause-proposal = Mettre en pause { $timers } ?
timer-resume-proposal = Relancer { $timers } ?
