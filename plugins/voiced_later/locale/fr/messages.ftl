moment = { $day } à { $time }
planned = Je ferai « { $request } » { $moment }.
until = J'annulerai ça { $moment }.
waiting = { $is_an_end ->
    [yes] « { $request } » prend fin { $moment }.
   *[no] « { $request } » est prévu { $moment }.
}
option = { $request }, { $moment }
cancelled = { $is_an_end ->
    [yes] « { $request } » ne prendra plus fin tout seul.
   *[no] J'ai annulé « { $request } », prévu { $moment }.
}
cancel-one = { $is_an_end ->
    [yes] Annuler la fin de « { $request } » ?
   *[no] Annuler « { $request } », prévu { $moment } ?
}
cancel-all = Annuler les { $count } actions programmées ?
which-plan = Laquelle
none-cancelled = Je n'ai rien annulé.
missed = { $is_an_end ->
    [yes] Je n'étais pas en marche { $moment }, donc je n'ai pas mis fin à « { $request } ».
   *[no] Je n'étais pas en marche { $moment }, donc je n'ai pas fait « { $request } ».
}
failed = { $is_an_end ->
    [yes] Je n'ai pas pu mettre fin à « { $request } ». { $reason }
   *[no] Je n'ai pas pu faire « { $request } ». { $reason }
}
no-plans = Rien n'est programmé pour plus tard.
no-such-plan = Rien de tel n'est programmé.
too-late = Ce n'est plus en attente.
how-long = Pendant combien de temps ?
no-length = Je n'ai pas compris la durée, donc je n'ai rien fait.
cannot-be-undone = Je ne pourrais pas l'annuler ensuite, donc je n'ai rien fait.
nothing-to-end = Ça n'a rien changé, donc je n'annulerai rien plus tard.
too-many = Je peux garder { $count } actions programmées. Annules-en une d'abord.
too-far = Donne-moi un moment dans l'année qui vient.
one-time-only = Donne-moi un seul moment.
only-while-running = Ça ne se fera que si voiced est en marche.
