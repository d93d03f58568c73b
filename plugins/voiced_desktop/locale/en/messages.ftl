## The volume

volume = The volume is { $percent } percent.
volume-proposal = Set the volume to { $percent } percent?
volume-up-proposal =
    { $percent ->
        [none] Turn the volume up?
       *[other] Turn the volume up by { $percent } percent?
    }
volume-down-proposal =
    { $percent ->
        [none] Turn the volume down?
       *[other] Turn the volume down by { $percent } percent?
    }
volume-restored =
    { $muted ->
        [yes] The volume is back at { $percent } percent, and muted.
       *[no] The volume is back at { $percent } percent.
    }
volume-not-kept = I could not read the volume before, so I cannot put it back.
volume-range = The volume goes from 0 to 100 percent.
volume-fixed = This speaker has no volume that I can set. Use its own control.
mute =
    { $muted ->
        [yes] The sound is off.
       *[no] The sound is on.
    }
mute-proposal =
    { $muted ->
        [yes] Mute the speakers?
       *[no] Turn the sound back on?
    }
mute-restored =
    { $muted ->
        [yes] The sound is off again.
       *[no] The sound is back on.
    }

## Music

media-proposal =
    { $action ->
        [play] Carry on playing?
        [pause] Pause what is playing?
        [next] Skip to the next track?
       *[previous] Go back a track?
    }
# $action is the key that was pressed to undo its opposite.
media-undone =
    { $action ->
        [play] It is playing again.
        [pause] It is paused again.
        [next] I went forward a track again.
       *[previous] I went back a track.
    }
no-player = No media player is running. Open one first.
music-cannot-search = I can only search an MPD server's music, and none answers. Start it in your player, and I can steer it.
song-none = Nothing is playing.
song-unknown = The player does not say what this is.
song =
    { $artist ->
        [none] This is { $title }.
       *[other] This is { $title } by { $artist }.
    }
song-paused =
    { $artist ->
        [none] This is { $title }, paused.
       *[other] This is { $title } by { $artist }, paused.
    }
music-proposal =
    { $name ->
        [none] Play some music?
       *[other] Play { $name }?
    }
music-resumed =
    { $title ->
        [none] Playing.
       *[other] Playing { $title }.
    }
music-started =
    { $title ->
        [none] Playing your music.
       *[other] Playing { $title }.
    }
music-not-found = I found no { $name } in your music.
music-restored = I went back to the song from before.
music-stopped = I stopped that music, and took it off the queue.

## Applications, web pages and files

opening = Opening { $name }.
open-proposal = Open { $name }?
# How a request names one in full.
application-called = the { $name } app
application-which = Which one?
application-not-found = No application called { $name } is installed.
url-proposal = Open { $url } in the browser?
url-refused = I only open web addresses, such as https://example.org.
none-opened = I could not tell which, so I opened none.
folder-called = the { $name } folder
folder-missing = You have no { $name } folder.
file-found =
    { $folder ->
        [none] { $name } is in your home folder.
       *[other] { $name } is in { $folder }.
    }
file-not-found =
    { $searched_all ->
        [no] I found no "{ $name }" in your home folder, which is too big to search in full.
       *[yes] I found no "{ $name }" in your home folder.
    }
file-is-a-program = { $name } is a program, so I opened its folder.
file-which =
    { $more ->
        [yes] I found { $count }. These are the newest. Which one?
       *[no] I found { $count }. Which one?
    }
file-which-to-open =
    { $more ->
        [yes] I found { $count }. These are the newest. Which shall I open?
       *[no] I found { $count }. Which shall I open?
    }
file-option =
    { $folder ->
        [none] { $name } in your home folder
       *[other] { $name } in { $folder }
    }

## The lock, the brightness, the battery and do not disturb

lock-proposal = Lock the screen?
locking = Locking the screen.
brightness = The brightness is { $percent } percent.
brightness-proposal = Set the screen's brightness to { $percent } percent?
brightness-up-proposal =
    { $percent ->
        [none] Turn the screen's brightness up?
       *[other] Turn the screen's brightness up by { $percent } percent?
    }
brightness-down-proposal =
    { $percent ->
        [none] Turn the screen's brightness down?
       *[other] Turn the screen's brightness down by { $percent } percent?
    }
brightness-restored = The brightness is back at { $percent } percent.
brightness-range = The brightness goes from 0 to 100 percent.
brightness-fixed = This screen has no brightness that I can reach. Use its own buttons or settings.
battery-on-a-mac = I cannot read the battery on macOS.
battery-none = This machine has no battery.
battery-full = The battery is full.
battery =
    { $left ->
        [none] The battery is at { $percent } percent.
       *[other] The battery is at { $percent } percent, with about { $left } left.
    }
battery-charging =
    { $left ->
        [none] The battery is at { $percent } percent and charging.
       *[other] The battery is at { $percent } percent and charging. It will be full in about { $left }.
    }
do-not-disturb =
    { $on ->
        [yes] Do not disturb is on. Alarms still ring.
       *[no] Do not disturb is off.
    }
do-not-disturb-proposal =
    { $on ->
        [yes] Turn do not disturb on?
       *[no] Turn do not disturb off?
    }
do-not-disturb-restored =
    { $on ->
        [yes] Do not disturb is on again.
       *[no] Do not disturb is off again.
    }
do-not-disturb-unknown = I cannot switch do not disturb in { $server }. I can in GNOME, KDE, dunst and swaync.
do-not-disturb-failed = The desktop did not switch do not disturb. Another program may be holding it.
# A ringing alarm's button. Pressing it makes this request.
stop-button = Stop

## The clipboard, the selection and the screen

consent =
    { $what ->
        [clipboard] That sends your clipboard to { $services }, now and whenever you ask. Shall I?
        [selection] That sends your selected text to { $services }, now and whenever you ask. Shall I?
       *[screen] That sends what is on your screen to { $services }, now and whenever you ask. Shall I?
    }
clipboard-proposal = Put "{ $text }" on the clipboard?
clipboard-set = It is on the clipboard.
clipboard-empty = There is no text on the clipboard.
clipboard-not-kept = I no longer have what was on the clipboard, as I never save it.
clipboard-changed = Something else has been copied since, so I left the clipboard alone.
clipboard-not-restored = I could not put back what was on the clipboard: the desktop did not take it.
clipboard-partly-restored = What you had copied is back, but in only one of its formats.
clipboard-cleared = I took that text off the clipboard.
clipboard-restored =
    { $is_text ->
        [yes] The earlier text is back on the clipboard.
       *[no] What you had copied is back on the clipboard.
    }
clipboard-in-the-way = I could not paste without losing part of what you have copied. Copy plain text first.
selection-empty = No text is selected. Select some, and ask again.
rewrite-proposal = Rewrite the selected text?
rewritten = I have rewritten it.
rewrite-empty = The model wrote nothing, so I left the text as it is.
rewrite-undone = I put the earlier text back.
rewrite-not-kept = I no longer have the earlier text, as I never save it. The application's own undo may.
rewrite-too-long = I rewrite up to { $most } characters at a time. Select less.
# In these three, $obstacle is one of the sentences that follow them.
rewrite-copied = { $obstacle } So the new text is on the clipboard.
rewrite-undo-copied = { $obstacle } The earlier text is on the clipboard.
rewrite-not-copied = { $obstacle } What you have copied is not text, so I left the clipboard alone too. Copy some text, and ask again.
replace-moved = The focus has moved to another window, where I replace nothing.
replace-no-focus = I cannot tell which window has the focus, and I replace nothing on a guess.
replace-in-terminal = I cannot replace text in a terminal.
replace-line-break = I paste no line break into a window that may be a terminal.
replace-deselected = The text is no longer selected.
replace-selected-elsewhere = The text is not selected in the focused window.
replace-moved-meanwhile = The focus moved as I pasted, so I cannot tell whether the window took it.
replace-not-taken = The window did not take it.
screen-no-text = I see no text on the screen, and this model cannot look at pictures.
screen-text =
    { $more ->
        [yes] The screen begins: { $text }
       *[no] The screen reads: { $text }
    }
screenshot-proposal = Take a screenshot?
screenshot-deleted = I deleted the screenshot.
screenshot-saved = The screenshot is in { $pictures }, under { $folder }.
screenshot-refused = The desktop has not allowed me screenshots. Run `voiced setup desktop`, and agree to its question.

## Dictation

dictation-proposal = Start typing what you say into the focused window?
dictation-no-line-break = I typed a space for the line break, as that window may be a terminal, which would run the line.
erase-no-focus = I cannot tell which window has the focus, so I erased nothing.
erase-moved = The focus was no longer where I had typed, so I erased nothing.
erase-not-found = I did not find my words at the cursor, so I erased nothing.
erase-failed = I erased nothing. { $reason }

## Windows

windows-hidden = This desktop does not let me see its windows. I can on GNOME, KDE, X11 and sway.
# How a request names one in full.
window-called = the { $name } window
window-unnamed = an unnamed window
# One item of $open in the next two.
windows-of =
    { $count ->
        [one] { $application }
       *[other] { $application } ({ $count } windows)
    }
windows-open =
    { $open ->
        [none] No window is open.
       *[other] Open now: { $open }.
    }
window-not-open =
    { $open ->
        [none] No { $name } window is open.
       *[other] No { $name } window is open. Open now: { $open }.
    }
window-gone = That window has been closed.
window-no-focus = I cannot tell which window has the focus. Say its name.
window-which = Which one?
window-option = { $title } in { $application }
window-none-chosen = I could not tell which, so I left them as they are.
switch-proposal =
    { $title ->
        [none] Switch to { $application }?
       *[other] Switch to the window "{ $title }"?
    }
switched = Switched to { $application }.
switched-back = I switched back to { $application }.
switch-back-gone = The earlier window has been closed.
close-proposal =
    { $title ->
        [none] Close { $application }?
       *[other] Close the window "{ $title }"?
    }
close-focused-proposal = Close this window?
close-quits-all = That quits the whole application, with all of its windows. Shall I?
closed = I closed { $application }.
close-refused = { $application } is still open. It may be asking you something.

## The panel item and the overlay

indicator =
    { $state ->
        [listening] Listening
        [dictating] Typing what you say
        [thinking] Thinking
        [speaking] Speaking
        [ringing] Ringing
        [muted] Muted: the microphone is closed
       *[idle] Ready: the microphone is open
    }
indicator-failed = Something failed. `voiced status` says what.
indicator-recording = Recording. { $otherwise }
menu-stop-recording = Stop recording
menu-listen = Talk
menu-mute = Mute
menu-unmute = Unmute
menu-chat = Open the chat
menu-quit = Quit
hotkey-listen = Talk to voiced
hotkey-dictate = Dictate
# A click on one of these answers with its word.
yes-button = Yes
no-button = No
