hold-on = Un momento.
speaking-again = Vale, responderé en voz alta.
text-only = Vale, solo texto.
ringing-while-locked = Tienes una alarma o un recordatorio. Te diré más cuando desbloquees la pantalla.
cannot-hear = No puedo oír. { $reason }
voice-is-fixed = No puedo cambiar la voz de { $synthesizer }. Usa sus propios ajustes.
not-polished = El dictado no se ha pulido. { $reason }
dictation-kept = `voiced dictate --last` muestra el texto.

reply-on-screen = La respuesta está en pantalla.
code-on-screen = El código está en pantalla.
list-on-screen = El resto de la lista está en pantalla.

voice-of-another-language = Esa voz no habla este idioma.
voice-sample = Así sueno yo, y estoy comprobando si mi propia voz me llega de vuelta a través del micrófono.
