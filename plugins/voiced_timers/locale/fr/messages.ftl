none-set = Tu n'as { no-kind }.
no-other = Tu n'as pas d'autre { kind }.
which-one = De quoi s'agit-il ?
could-not-tell = Je n'ai pas compris ton choix, je n'ai donc rien changé.
all-or-one = Je n'ai pas compris quoi annuler. Précise-le, ou dis « annule { $kind ->
    [alarm] toutes
   *[other] tous
} les { kind }s sauf », puis ce qu'il faut garder.
too-many = Tu as déjà { $most } minuteurs, alarmes et rappels, et c'est la limite. Annules-en d'abord.
name-too-long = Cela dépasse { $most } caractères. Dis-le plus brièvement.
only-while-running = Ça ne sonnera que si voiced est en marche.

ringing = { $kind ->
    [timer] Ton { timer } est terminé.
    [alarm] Il est { $time }. C'est ton { alarm }.
   *[reminder] Je te rappelle { linked-task }.
}
missed-timer = Tu as manqué ton { timer }, terminé il y a { $ago }.
missed-alarm = Tu as manqué { your-alarm }.

# It is also the request that the button makes.
snooze-button = Reporter la sonnerie
snooze-proposal = Reporter { $kinds } de { $length } ?
snoozed = Je sonnerai de nouveau dans { $length }.
snooze-too-long = Je peux reporter d'un jour au plus.
snooze-nothing = Rien n'a sonné, il n'y a donc rien à reporter.
snooze-undone = J'ai annulé le report pour { $kinds }.

undo-too-late = Il est trop tard pour annuler cela.
undo-too-late-for-some = Il est trop tard pour { $count ->
    [one] l'autre
   *[other] les { $count } autres
}.
undo-count = J'en ai rétabli { $count }.
undo-ended = Ton { entry } a déjà sonné.
undo-gone = Ton { entry } n'existe déjà plus.
undo-would-have-rung = Ton { entry } aurait déjà sonné, je ne peux donc pas revenir en arrière.
undo-cancelled = J'ai annulé { $kind ->
    [timer] { the-timer }
   *[other] { your-alarm }
}.
undo-put-back = J'ai rétabli { $kind ->
    [timer] { the-timer }{ $paused ->
        [yes] , en pause
       *[no] {""}
    }. Il reste { $left }
   *[other] { your-alarm }
}.
