not-set-up = Pour piloter ta maison, il me faut Home Assistant. Lance `voiced setup home_assistant`.
unreachable = Je n'arrive pas à joindre Home Assistant sur { $host }. Vérifie qu'il est en marche.
no-answer = Home Assistant n'a pas répondu.
no-answer-to-order = Home Assistant n'a pas répondu, je ne sais donc pas s'il l'a fait.

send-question = Je ne sais pas ce que Home Assistant ferait de « { $request } ». Je le lui envoie ?
order-question =
    { $meaning ->
        [none] { $request } ?
       *[other] { $request }, c'est-à-dire { $meaning } ?
    }

done = C'est fait.
failed-for = Ça a échoué pour { $devices }.
refused =
    { $speech ->
        [none] Home Assistant n'a pas pu le faire.
       *[other] Home Assistant répond : { $speech }
    }

cannot-undo = Je ne peux pas annuler cela dans Home Assistant. Demande l'inverse.
turned-back = J'ai { $devices }.
device-back =
    { $state ->
        [on] rallumé { $name }
       *[off] éteint { $name }
    }
