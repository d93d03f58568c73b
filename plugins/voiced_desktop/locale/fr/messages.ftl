## The volume

volume = Le volume est à { $percent } %.
volume-proposal = Régler le volume à { $percent } % ?
by-percent =
    { $percent ->
        [none] {""}
       *[other] {" "}de { $percent } %
    }
volume-up-proposal = Monter le volume{ by-percent } ?
volume-down-proposal = Baisser le volume{ by-percent } ?
volume-restored =
    { $muted ->
        [yes] Le volume est revenu à { $percent } %, et le son est coupé.
       *[no] Le volume est revenu à { $percent } %.
    }
volume-not-kept = Je n'avais pas pu lire le volume, je ne peux donc pas le rétablir.
volume-range = Le volume va de 0 à 100 %.
volume-fixed = Je ne peux pas régler le volume de ce haut-parleur. Utilise sa propre commande.
mute =
    { $muted ->
        [yes] Le son est coupé.
       *[no] Le son est activé.
    }
mute-proposal =
    { $muted ->
        [yes] Couper le son ?
       *[no] Remettre le son ?
    }
mute-restored =
    { $muted ->
        [yes] Le son est de nouveau coupé.
       *[no] Le son est revenu.
    }

## Music

media-proposal =
    { $action ->
        [play] Reprendre la lecture ?
        [pause] Mettre la lecture en pause ?
        [next] Passer au morceau suivant ?
       *[previous] Revenir au morceau précédent ?
    }
media-undone =
    { $action ->
        [play] La lecture a repris.
        [pause] La lecture est de nouveau en pause.
        [next] J'ai de nouveau avancé d'un morceau.
       *[previous] J'ai reculé d'un morceau.
    }
no-player = Aucun lecteur multimédia n'est lancé. Ouvres-en un d'abord.
music-cannot-search = Je ne peux chercher que dans la musique d'un serveur MPD, et aucun ne répond. Lance-la dans ton lecteur, et je pourrai la piloter.
song-none = Rien n'est en cours de lecture.
song-unknown = Le lecteur n'indique pas ce que c'est.
song =
    { $artist ->
        [none] C'est { $title }.
       *[other] C'est { $title }, par { $artist }.
    }
song-paused =
    { $artist ->
        [none] C'est { $title }, en pause.
       *[other] C'est { $title }, par { $artist }, en pause.
    }
music-proposal =
    { $name ->
        [none] Mettre de la musique ?
       *[other] Jouer { $name } ?
    }
music-resumed =
    { $title ->
        [none] La lecture reprend.
       *[other] Je joue { $title }.
    }
music-started =
    { $title ->
        [none] Je joue ta musique.
       *[other] Je joue { $title }.
    }
music-not-found = Je n'ai pas trouvé « { $name } » dans ta musique.
music-restored = J'ai remis le morceau d'avant.
music-stopped = J'ai arrêté cette musique, et je l'ai retirée de la file d'attente.

## Applications, web pages and files

opening = J'ouvre { $name }.
open-proposal = Ouvrir { $name } ?
application-called = l'application { $name }
application-which = Laquelle ?
application-not-found = Aucune application appelée { $name } n'est installée.
url-proposal = Ouvrir { $url } dans le navigateur ?
url-refused = Je n'ouvre que des adresses web, comme https://example.org.
none-opened = Je n'ai pas compris ton choix, je n'ai donc rien ouvert.
folder-called = le dossier { $name }
folder-missing = Tu n'as pas de dossier { $name }.
in-folder =
    { $folder ->
        [none] dans ton dossier personnel
       *[other] dans { $folder }
    }
file-found = { $name } est { in-folder }.
file-not-found =
    { $searched_all ->
        [no] Je n'ai pas trouvé « { $name } » dans ton dossier personnel, qui est trop gros pour être fouillé en entier.
       *[yes] Je n'ai pas trouvé « { $name } » dans ton dossier personnel.
    }
file-is-a-program = { $name } est un programme, j'ai donc ouvert son dossier.
file-which =
    { $more ->
        [yes] J'en ai trouvé { $count }. Voici les plus récents. Lequel ?
       *[no] J'en ai trouvé { $count }. Lequel ?
    }
file-which-to-open =
    { $more ->
        [yes] J'en ai trouvé { $count }. Voici les plus récents. Lequel dois-je ouvrir ?
       *[no] J'en ai trouvé { $count }. Lequel dois-je ouvrir ?
    }
file-option = { $name } { in-folder }

## The lock, the brightness, the battery and do not disturb

lock-proposal = Verrouiller l'écran ?
locking = Je verrouille l'écran.
brightness = La luminosité est à { $percent } %.
brightness-proposal = Régler la luminosité de l'écran à { $percent } % ?
brightness-up-proposal = Augmenter la luminosité de l'écran{ by-percent } ?
brightness-down-proposal = Baisser la luminosité de l'écran{ by-percent } ?
brightness-restored = La luminosité est revenue à { $percent } %.
brightness-range = La luminosité va de 0 à 100 %.
brightness-fixed = Je n'ai pas accès à la luminosité de cet écran. Utilise ses boutons ou ses réglages.
battery-on-a-mac = Je ne peux pas lire la batterie sous macOS.
battery-none = Cette machine n'a pas de batterie.
battery-full = La batterie est pleine.
battery =
    { $left ->
        [none] La batterie est à { $percent } %.
       *[other] La batterie est à { $percent } %, il reste environ { $left }.
    }
battery-charging =
    { $left ->
        [none] La batterie est à { $percent } %, et en charge.
       *[other] La batterie est à { $percent } %, et en charge. Elle sera pleine dans environ { $left }.
    }
do-not-disturb =
    { $on ->
        [yes] Le mode Ne pas déranger est activé. Les alarmes sonnent quand même.
       *[no] Le mode Ne pas déranger est désactivé.
    }
do-not-disturb-proposal =
    { $on ->
        [yes] Activer le mode Ne pas déranger ?
       *[no] Désactiver le mode Ne pas déranger ?
    }
do-not-disturb-restored =
    { $on ->
        [yes] Le mode Ne pas déranger est de nouveau activé.
       *[no] Le mode Ne pas déranger est de nouveau désactivé.
    }
do-not-disturb-unknown = Je ne peux pas changer le mode Ne pas déranger dans { $server }. Je le peux dans GNOME, KDE, dunst et swaync.
do-not-disturb-failed = Le bureau n'a pas changé le mode Ne pas déranger. Un autre programme le bloque peut-être.
stop-button = Arrêter

## The clipboard, the selection and the screen

consent =
    { $what ->
        [clipboard] Cela envoie ton presse-papiers à { $services }, maintenant et à chaque demande. Je continue ?
        [selection] Cela envoie le texte sélectionné à { $services }, maintenant et à chaque demande. Je continue ?
       *[screen] Cela envoie le contenu de ton écran à { $services }, maintenant et à chaque demande. Je continue ?
    }
clipboard-proposal = Mettre « { $text } » dans le presse-papiers ?
clipboard-set = C'est dans le presse-papiers.
clipboard-empty = Il n'y a pas de texte dans le presse-papiers.
clipboard-not-kept = Je n'ai plus l'ancien contenu du presse-papiers, car je ne l'enregistre jamais.
clipboard-changed = Autre chose a été copié depuis, je n'ai donc pas touché au presse-papiers.
clipboard-not-restored = Je n'ai pas pu rétablir le presse-papiers : le bureau a refusé.
clipboard-partly-restored = Ce que tu avais copié est revenu, mais dans un seul de ses formats.
clipboard-cleared = J'ai retiré ce texte du presse-papiers.
clipboard-restored =
    { $is_text ->
        [yes] Le texte précédent est de retour dans le presse-papiers.
       *[no] Ce que tu avais copié est de retour dans le presse-papiers.
    }
clipboard-in-the-way = Je ne pouvais pas coller sans perdre une partie de ce que tu as copié. Copie d'abord du texte brut.
selection-empty = Aucun texte n'est sélectionné. Sélectionnes-en, puis redemande.
rewrite-proposal = Réécrire le texte sélectionné ?
rewritten = Je l'ai réécrit.
rewrite-empty = Le modèle n'a rien écrit, j'ai donc laissé le texte tel quel.
rewrite-undone = J'ai remis le texte précédent.
rewrite-not-kept = Je n'ai plus le texte précédent, car je ne l'enregistre jamais. L'application peut peut-être l'annuler elle-même.
rewrite-too-long = Je réécris jusqu'à { $most } caractères à la fois. Sélectionne moins de texte.
rewrite-copied = { $obstacle } Le nouveau texte est donc dans le presse-papiers.
rewrite-undo-copied = { $obstacle } Le texte précédent est dans le presse-papiers.
rewrite-not-copied = { $obstacle } Ce que tu as copié n'est pas du texte, je n'ai donc pas touché au presse-papiers non plus. Copie du texte, puis redemande.
replace-moved = Une autre fenêtre est devenue active, et je n'y remplace rien.
replace-no-focus = Je ne sais pas quelle fenêtre est active, et je ne remplace rien au hasard.
replace-in-terminal = Je ne peux pas remplacer de texte dans un terminal.
replace-line-break = Je ne colle pas de saut de ligne dans une fenêtre qui est peut-être un terminal.
replace-deselected = Le texte n'est plus sélectionné.
replace-selected-elsewhere = Le texte n'est pas sélectionné dans la fenêtre active.
replace-moved-meanwhile = La fenêtre active a changé pendant que je collais, je ne sais donc pas si cela a marché.
replace-not-taken = La fenêtre ne l'a pas accepté.
screen-no-text = Je ne vois pas de texte à l'écran, et ce modèle ne peut pas regarder d'images.
screen-text =
    { $more ->
        [yes] L'écran commence par : { $text }
       *[no] L'écran affiche : { $text }
    }
screenshot-proposal = Faire une capture d'écran ?
screenshot-deleted = J'ai supprimé la capture d'écran.
screenshot-saved = La capture d'écran est dans { $pictures }, sous { $folder }.
screenshot-refused = Le bureau ne m'autorise pas les captures d'écran. Lance `voiced setup desktop`, et accepte sa demande.

## Dictation

dictation-proposal = Taper ce que tu dis dans la fenêtre active ?
dictation-no-line-break = J'ai tapé une espace à la place du saut de ligne, car cette fenêtre est peut-être un terminal, qui exécuterait la ligne.
erase-no-focus = Je ne sais pas quelle fenêtre est active, je n'ai donc rien effacé.
erase-moved = Le curseur n'était plus là où j'avais tapé, je n'ai donc rien effacé.
erase-not-found = Je n'ai pas retrouvé mes mots au niveau du curseur, je n'ai donc rien effacé.
erase-failed = Je n'ai rien effacé. { $reason }

## Windows

windows-hidden = Ce bureau ne me laisse pas voir ses fenêtres. Je le peux sous GNOME, KDE, X11 et sway.
window-called = la fenêtre { $name }
window-unnamed = une fenêtre sans nom
windows-of =
    { $count ->
        [one] { $application }
       *[other] { $application } ({ $count } fenêtres)
    }
windows-open =
    { $open ->
        [none] Aucune fenêtre n'est ouverte.
       *[other] Fenêtres ouvertes : { $open }.
    }
window-not-open =
    { $open ->
        [none] Aucune fenêtre { $name } n'est ouverte.
       *[other] Aucune fenêtre { $name } n'est ouverte. Fenêtres ouvertes : { $open }.
    }
window-gone = Cette fenêtre a été fermée.
window-no-focus = Je ne sais pas quelle fenêtre est active. Dis-moi son nom.
window-which = Laquelle ?
window-option = { $title } dans { $application }
window-none-chosen = Je n'ai pas compris laquelle, je n'y ai donc pas touché.
switch-proposal =
    { $title ->
        [none] Passer à { $application } ?
       *[other] Passer à la fenêtre « { $title } » ?
    }
switched = Voici { $application }.
switched-back = Revoici { $application }.
switch-back-gone = La fenêtre précédente a été fermée.
close-proposal =
    { $title ->
        [none] Fermer { $application } ?
       *[other] Fermer la fenêtre « { $title } » ?
    }
close-focused-proposal = Fermer cette fenêtre ?
close-quits-all = Cela quitte toute l'application, avec toutes ses fenêtres. Je continue ?
closed = J'ai fermé { $application }.
close-refused = L'application { $application } est toujours ouverte. Elle te demande peut-être quelque chose.

## The panel item and the overlay

indicator =
    { $state ->
        [listening] J'écoute
        [dictating] Je tape ce que tu dis
        [thinking] Je réfléchis
        [speaking] Je parle
        [ringing] Ça sonne
        [muted] En sourdine : le micro est fermé
       *[idle] Prêt : le micro est ouvert
    }
indicator-failed = Quelque chose a échoué. `voiced status` dit quoi.
indicator-recording = Transcription en cours. { $otherwise }
menu-stop-recording = Arrêter la transcription
menu-listen = Parler
menu-mute = Couper le micro
menu-unmute = Réactiver le micro
menu-chat = Ouvrir la discussion
menu-quit = Quitter
hotkey-listen = Parler à voiced
hotkey-dictate = Dicter
yes-button = Oui
no-button = Non
