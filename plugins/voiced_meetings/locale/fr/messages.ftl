consent =
    Je vais transcrire tout ce que le micro entend et tout ce que l'ordinateur diffuse{ $service ->
        [none] {""}
       *[other] , en envoyant le son à { $service }
    }. Tous les participants sont-ils d'accord ?
not-started = Alors je ne prends pas de notes.
started = Je prends des notes jusqu'à ce que tu me dises d'arrêter.
started-with-microphone = Je prends des notes jusqu'à ce que tu me dises d'arrêter. Ici, je n'entends que le micro, pas le son de l'ordinateur.
already = Je prends déjà des notes.
muted = Le micro est coupé. Réactive-le d'abord.
only-while-running = Les notes de réunion ne marchent que si voiced tourne. Lance-le avec `voiced run`.
cannot-write = Je ne peux pas écrire dans { $folder } : { $reason }. Indique un autre dossier dans plugins.meetings.folder.
writing-failed = J'ai arrêté de prendre des notes, car je ne peux pas écrire dans le fichier : { $reason }.
too-long = J'ai arrêté de prendre des notes, car cela fait { $length }.
was-cut-off = Les notes de réunion se sont interrompues à l'arrêt de voiced, et je n'en prends plus. Ce que j'avais est dans { $name }.

stop-proposal = J'arrête les notes de réunion ?
not-taking-notes = Je ne prends pas de notes de réunion en ce moment.
stopped = J'ai arrêté, et les notes sont enregistrées. Durée : { $length }.
stopped-with-nothing = J'ai arrêté. Je n'ai rien entendu, il n'y a donc pas de notes.
stopped-still-writing = Je n'enregistre plus, et je finis de transcrire les derniers mots.

no-notes = Je ne prends pas de notes de réunion, et je n'en ai pas encore.
under-way = Je prends des notes depuis { $length }, dans le fichier { $name } du dossier { $folder }.
latest = Je ne prends pas de notes en ce moment. Les dernières sont dans le fichier { $name } du dossier { $folder }.

may-send = Pour un résumé, la transcription partirait vers { $model }, qui n'est pas sur cet ordinateur. Je l'envoie ?
not-sent = Les notes restent ici, sans résumé.
summarising = Je rédige un résumé, et je te préviens quand il est prêt.
summary-added = Le résumé et les actions sont maintenant dans les notes de réunion.
summary-failed = Les notes de réunion n'ont pas de résumé. { $reason }
stop-first = Je prends encore des notes. Dis-moi d'arrêter, et je pourrai les résumer.
needs-a-model = Un résumé demande un plus grand modèle. Choisis-en un avec `voiced setup`.
model-changed = Le modèle n'est pas disponible. Redemande le résumé plus tard.
model-wrote-nothing = Le modèle n'a rien écrit.
model-too-wordy = La réunion est trop longue pour ce modèle.

heading = Réunion du { $day }, { $time }
speaker =
    { $source ->
        [microphone] Moi
       *[computer] Les autres
    }
words-lost = (Il manque un passage ici.)
summary-heading = Résumé
actions-heading = Actions
transcript-heading = Transcription
