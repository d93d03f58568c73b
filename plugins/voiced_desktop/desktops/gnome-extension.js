// Does for voiced what only code inside GNOME Shell may do. gnome.py adds the imports and the entry point.

const NAME = 'voiced.GnomeShell';
const INTERFACE = `<node><interface name="${NAME}">
  <method name="Call">
    <arg type="s" name="key"/><arg type="s" name="action"/><arg type="s" name="json"/>
    <arg type="s" direction="out"/>
  </method>
  <signal name="Chosen"><arg type="s"/></signal>
</interface></node>`;
const KEY_FILE = `${GLib.get_user_runtime_dir()}/voiced-gnome-shell.key`;
const SELECTIONS = {clipboard: Meta.SelectionType.SELECTION_CLIPBOARD, primary: Meta.SelectionType.SELECTION_PRIMARY};
const LONGEST_COMMIT = 500; // Characters. A Wayland message holds 4,096 bytes.
const OVERLAY_WIDTH = 520;

const pause = ms => new Promise(done => GLib.timeout_add(GLib.PRIORITY_DEFAULT, ms, () => void done()));
const finished = (start, finish) => new Promise((resolve, reject) => start((source, result) => {
    try {
        resolve(finish(source, result));
    } catch (error) {
        reject(error);
    }
}));

class Voiced {
    enable() {
        this._key = GLib.uuid_string_random();
        GLib.file_set_contents_full(KEY_FILE, new TextEncoder().encode(this._key), GLib.FileSetContentsFlags.CONSISTENT, 0o600);
        this._actions = new Actions(id => this._service.emit_signal('Chosen', new GLib.Variant('(s)', [id])));
        this._service = Gio.DBusExportedObject.wrapJSObject(INTERFACE, this);
        this._service.export(Gio.DBus.session, '/voiced/GnomeShell');
        this._name = Gio.bus_own_name_on_connection(Gio.DBus.session, NAME, Gio.BusNameOwnerFlags.NONE, null, null);
    }

    disable() {
        Gio.bus_unown_name(this._name);
        this._service.unexport();
        this._actions._destroy();
        GLib.unlink(KEY_FILE);
    }

    async CallAsync([key, action, json], invocation) {
        try {
            if (key !== this._key || action.startsWith('_'))
                throw new Error('That is not allowed');
            const result = await this._actions[action](JSON.parse(json));
            invocation.return_value(new GLib.Variant('(s)', [JSON.stringify(result ?? null)]));
        } catch (error) {
            invocation.return_dbus_error(`${NAME}.Error`, error.message);
        }
    }
}

class Actions {
    constructor(choose) {
        this._choose = choose;
        this._selection = global.display.get_selection();
        this._owners = {};
        this._watching = this._selection.connect('owner-changed', (_, type) => {
            this._owners[type] = (this._owners[type] ?? 0) + 1;
        });
        const backend = global.stage.context?.get_backend() ?? Clutter.get_default_backend();
        this._keyboard = backend.get_default_seat().create_virtual_device(Clutter.InputDeviceType.KEYBOARD_DEVICE);
    }

    _destroy() {
        this._selection.disconnect(this._watching);
        this._leave();
        this._keyboard.run_dispose();
    }

    _leave() {
        if (this._daemon)
            Gio.bus_unwatch_name(this._daemon);
        this._button?.destroy();
        this._overlay?.destroy();
        this._daemon = this._button = this._overlay = null;
    }

    ping() {}

    // Keys. While the overview or a dialog of the shell's has them, no window has the focus.

    _window() {
        return Main.modalCount ? null : global.display.focus_window;
    }

    async type({text}) {
        if (!this._window())
            throw new Error('No window has the focus, so I typed nothing');
        if (!Main.inputMethod.currentFocus)
            return false;
        for (const letters = [...text]; letters.length; await pause(30)) // Of two commits in one frame, one is lost.
            Main.inputMethod.commit(letters.splice(0, LONGEST_COMMIT).join(''));
        return true;
    }

    async press({key, times, holding}) {
        const send = (keysym, down) => this._keyboard.notify_keyval(
            GLib.get_monotonic_time(), keysym, down ? Clutter.KeyState.PRESSED : Clutter.KeyState.RELEASED);
        if (holding)
            send(holding, true);
        for (let count = 0; count < times; count++, await pause(2)) {
            send(key, true);
            send(key, false);
        }
        if (holding)
            send(holding, false);
        await pause(30);
    }

    // The clipboard and the selected text.

    forms({which}) {
        return this._selection.get_mimetypes(SELECTIONS[which]);
    }

    owner({which}) {
        return this._owners[SELECTIONS[which]] ?? 0;
    }

    async read({which, forms}) {
        const copy = {};
        for (const form of forms) {
            const stream = Gio.MemoryOutputStream.new_resizable();
            await finished(
                done => this._selection.transfer_async(SELECTIONS[which], form, -1, stream, null, done),
                (selection, result) => selection.transfer_finish(result));
            stream.close(null);
            copy[form] = GLib.base64_encode(stream.steal_as_bytes().toArray());
        }
        return copy;
    }

    write({which, forms}) {
        const [[form, data] = ['text/plain;charset=utf-8', '']] = Object.entries(forms);
        const type = which === 'primary' ? St.ClipboardType.PRIMARY : St.ClipboardType.CLIPBOARD;
        St.Clipboard.get_default().set_content(type, form, new GLib.Bytes(GLib.base64_decode(data)));
    }

    // Windows and the screen.

    windows() {
        return this._windows().map(window => ({
            id: `${window.get_id()}`,
            identity: this._identity(window),
            title: window.get_title() ?? '',
            focused: window === this._window(),
        }));
    }

    _identity(window) {
        const entry = Shell.WindowTracker.get_default().get_window_app(window)?.get_app_info()?.get_id();
        return entry?.replace(/\.desktop$/, '') ?? window.get_wm_class() ?? '';
    }

    _windows() {
        const listed = global.get_window_actors().map(actor => actor.meta_window);
        return listed.filter(window => !window.skip_taskbar || window.has_focus()).sort((a, b) => a.get_id() - b.get_id());
    }

    _find(id) {
        const window = this._windows().find(one => `${one.get_id()}` === id);
        if (!window)
            throw new Error('That window has gone');
        return window;
    }

    focus({id}) {
        Main.activateWindow(this._find(id), global.display.get_current_time_roundtrip());
    }

    close({id}) {
        this._find(id).delete(global.display.get_current_time_roundtrip());
    }

    async screenshot({file}) {
        const stream = Gio.File.new_for_path(file).create(Gio.FileCreateFlags.PRIVATE, null);
        await finished(done => new Shell.Screenshot().screenshot(false, stream, done), (shot, result) => shot.screenshot_finish(result));
        stream.close(null);
    }

    // The panel item and the overlay, which go when the daemon does.

    _follow(daemon) {
        if (daemon !== this._followed)
            this._leave();
        this._followed = daemon;
        this._daemon ??= Gio.bus_watch_name(Gio.BusType.SESSION, daemon, Gio.BusNameWatcherFlags.NONE, null, () => this._leave());
    }

    item({daemon, icon, title, menu}) {
        this._follow(daemon);
        if (!this._button) {
            this._button = new PanelMenu.Button(0.5, 'voiced');
            this._button.add_child(this._icon = new St.Icon({style_class: 'system-status-icon'}));
            Main.panel.addToStatusArea('voiced', this._button);
        }
        this._icon.icon_name = icon;
        this._button.accessible_name = title;
        this._button.menu.removeAll();
        this._button.menu.addAction(title, () => {}).sensitive = false;
        for (const [id, label] of Object.entries(menu))
            this._button.menu.addAction(label, () => this._choose(id));
    }

    overlay({daemon, heard, reply, buttons}) {
        this._follow(daemon);
        this._overlay?.destroy();
        this._overlay = null;
        if (!heard && !reply)
            return;
        const screen = Main.layoutManager.primaryMonitor;
        const width = OVERLAY_WIDTH * St.ThemeContext.get_for_stage(global.stage).scale_factor;
        const box = this._overlay = new St.Widget({
            layout_manager: new Clutter.BoxLayout({orientation: Clutter.Orientation.VERTICAL, spacing: 8}),
            style: 'background-color: rgba(24, 24, 28, 0.95); color: white; border-radius: 18px; padding: 14px 20px;',
            width,
        });
        for (const [text, style] of [[heard, 'color: #b8b8c0;'], [reply, 'font-size: 1.15em;']].filter(([text]) => text)) {
            const label = new St.Label({text, style});
            label.clutter_text.set({line_wrap: true, ellipsize: Pango.EllipsizeMode.NONE, line_wrap_mode: Pango.WrapMode.WORD_CHAR});
            box.add_child(label);
        }
        const row = new St.BoxLayout({x_align: Clutter.ActorAlign.END, style: 'spacing: 8px;', visible: false});
        for (const [id, label] of Object.entries(buttons)) {
            const button = new St.Button({label, style_class: 'button'});
            button.connect('clicked', () => this._choose(id));
            row.add_child(button);
            row.show();
        }
        box.add_child(row);
        Main.layoutManager.addTopChrome(box);
        box.set_position(screen.x + (screen.width - width) / 2, screen.y + screen.height * 0.92 - box.get_preferred_height(width)[1]);
    }
}
