nothing-said = Je n'ai encore rien dit.
things-to-say = Voici quelques exemples de ce que tu peux dire.
thing-to-say = « { CAPITAL($words) } ».

speed-proposal = { $change ->
    [slower] Parler plus lentement ?
    [faster] Parler plus vite ?
   *[normal] Parler à ma vitesse habituelle ?
}
speed-changed = { $change ->
    [slower] D'accord, je parle plus lentement.
    [faster] D'accord, je parle plus vite.
   *[normal] Voici ma vitesse habituelle.
}
speed-limit = { $change ->
    [slower] Je ne peux pas parler plus lentement.
   *[faster] Je ne peux pas parler plus vite.
}
speed-restored = { $usual ->
    [yes] J'ai repris ma vitesse habituelle.
   *[no] J'ai repris ma vitesse d'avant.
}

voice-proposal = { $name ->
    [none] Changer de voix ?
   *[other] Prendre la voix { $name } ?
}
voice-changed = Voici la voix { $name }.
voice-restored = J'ai repris ma voix d'avant.
voice-unknown = Je n'ai pas de voix appelée { $name }. J'ai { $voices }.
no-other-voices = Je ne connais pas d'autre voix. Ajoutes-en dans plugins.self.voices.

start-over-proposal = Oublier cette conversation et en commencer une nouvelle ?
started-over = D'accord, on repart de zéro.
mute-proposal = Couper le micro jusqu'à ce que tu le réactives à la main ?
muted = Je n'écoute plus. Pour reprendre, lance voiced unmute.
