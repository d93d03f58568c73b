called = la commande { $name }

## How a run went

running = La commande { $name } tourne encore, depuis { $took }. Je te préviens quand elle a fini.
succeeded = La commande { $name } a réussi en { $took }.
failed = La commande { $name } a échoué au bout de { $took }.
killed = La commande { $name } a échoué au bout de { $took }, tuée par un signal.
stopped = La commande { $name } a été arrêtée au bout de { $took }.
waiting = Je n'ai pas encore lancé { $name }, car la commande précédente tourne toujours.
skipped = Je n'ai pas lancé { $name }, car la commande précédente n'a pas réussi.
lost = J'ai perdu la trace de la commande { $name }, je ne sais donc pas comment elle s'est terminée.
ago = C'était il y a { $ago }.
status = Le code de sortie était { $status }.
it-said = La sortie indique : { $lines }.{ $more ->
    [0] {""}
    [one] {" "}Il y a une autre ligne de ce genre.
   *[other] {" "}Il y a { $more } autres lignes de ce genre.
}
it-said-nothing = La sortie ne dit pas pourquoi.
last-lines = La sortie de la commande { $name } se termine par : { $lines }.
no-output = La commande { $name } n'a rien affiché.
not-run = Je n'ai pas vu tourner la commande { $name }.
nothing-run = Je n'ai encore vu tourner aucune commande. Lances-en une avec `voiced watch`, ou ajoute les tiennes à la configuration.

## Which there are

commands = { $count ->
    [one] Ta commande s'appelle { $names }.
   *[other] Tes commandes sont { $names }.
}
no-commands = Tu n'as pas encore de commandes à toi. Ajoute-les à la configuration, sous `plugins.commands.run`.
unknown = Tu n'as pas de commande appelée { $name }. Ajoute-la à la configuration, sous `plugins.commands.run`.
from-a-terminal = Tu as lancé { $name } dans un terminal. Je ne lance que les commandes de ta configuration.
now-running = En cours : { $names }.
none-running = Aucune commande n'est en cours.

## Starting

run-proposal = Je lance la commande { $name }{ $values ->
    [none] {""}
   *[other] {" "}avec { $values }
} ?
started = Je lance la commande { $name }{ $values ->
    [none] {""}
   *[other] {" "}avec { $values }
}.
queued = Si cela réussit, je lancerai { $name }.
which = Quelle commande ?
what-is = Quelle valeur pour { $value } ?
not-started = Je n'ai rien lancé.
already-running = La commande { $name } tourne déjà.
restart-proposal = La commande { $name } tourne encore. Je l'arrête et je la relance ?
takes-no = La commande { $name } ne peut rien faire de { $value }.
not-a-choice = Pour { $value }, il faut choisir parmi { $choices }.
like-an-option = Cette valeur pourrait passer pour une option, je n'ai donc pas lancé la commande.
no-folder = Je ne peux pas lancer la commande { $name }, car le dossier `{ $folder }` n'existe pas. Vérifie la configuration.
no-program = Je ne peux pas lancer la commande { $name }, car je ne trouve pas le programme `{ $program }`. Donne son chemin complet dans la configuration.
no-room = Je ne peux pas écrire dans `{ $folder }` : { $reason }. Vérifie XDG_RUNTIME_DIR.

## Stopping

stop-proposal = J'arrête la commande { $name } ?
stopped-now = J'ai arrêté la commande { $name }. Ce qui était déjà fait reste fait.
not-running = La commande { $name } n'est pas en cours.
not-stopped = Je n'ai rien arrêté.
will-not-stop = J'ai demandé l'arrêt de la commande { $name }, mais elle tourne encore.
too-late = Cette commande est déjà terminée, et je ne peux pas défaire ce qu'elle a fait.
