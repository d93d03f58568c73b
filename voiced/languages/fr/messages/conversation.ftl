noted = D'accord.
left-alone = D'accord, je ne fais rien.
late-yes = Je n'attends plus de réponse, alors je n'ai rien fait. Redemande-le-moi.
not-done = Pardon, je n'ai pas pu le faire.
locked = L'écran est verrouillé. En attendant, je peux seulement t'aider pour l'heure, les minuteurs ou la musique.

ended =
    { $limit ->
        [iterations] J'ai arrêté, car cela demandait trop d'étapes.
        [tool_calls] J'ai arrêté, car cela demandait trop d'outils.
        [time] J'ai arrêté, car cela prenait trop de temps.
       *[retries] Pardon, je n'ai pas trouvé de bonne réponse.
    }

apology = Pardon, ça n'a pas marché.
falling-back = Mon modèle habituel est en panne, c'est donc celui de secours qui répond.
model-down = Mon modèle de langage est en panne. D'ici son retour, je ne peux suivre que des commandes simples.
too-long-for-model = C'est trop long pour le modèle, qui accepte { $tokens } jetons. Donne-lui moins de texte.

# Its last words must not be a yes, or its own echo could confirm it.
confirm-call =
    { $arguments ->
        [none] { $action }. Je continue ?
       *[other] { $action }, avec { $arguments }. Je continue ?
    }
argument = { $name } `{ $value }`
secret-argument = la valeur de { $name }
line-break = (à la ligne)
no-value = rien
answer =
    { $agrees ->
        [yes] oui
       *[no] non
    }
not-allowed = Ce n'est pas autorisé.
plugin-forbids = L'extension { $plugin } ne l'autorise pas.
wrong-arguments = Les arguments sont incorrects. { $reason }
tool-failed = Ça n'a pas marché.
result-cut = [Coupé : { $shown } caractères affichés sur { $length }.]

nothing-to-undo = Il n'y a rien à annuler.
cannot-undo = Je ne peux pas annuler ma dernière action, « { $action } ».
undo-question = Ma dernière modification était « { $action } ». L'annuler ?
undid = J'ai annulé « { $action } ».

not-sure = Je ne sais pas.
ask-a-professional = Je ne peux pas répondre à cela sans risque. Demande à une personne qualifiée, comme un médecin, un vétérinaire ou un conseiller. En cas d'urgence, appelle tout de suite le 112.
check-that = Je peux me tromper, alors vérifie auprès d'une personne qualifiée.
needs-the-larger-model = Je ne peux pas faire ça avec le modèle de base. `voiced models get` en télécharge un plus grand.

only-now = Ça ne peut se faire que tout de suite.
one-at-a-time = Demande-moi une seule chose à la fois.
needs-another-yes = Il me fallait une nouvelle confirmation.

guest-says = { $name } dit : { $text }
guest-asks = { $name } demande : { $text }
