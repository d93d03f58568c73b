"""Programs that hold a clipboard in many forms at once. They run on their own, and import nothing of voiced's.

`offer clipboard` reads JSON from each form's name to its data in base64, takes the clipboard, and leaves a process
behind until something else is copied. `save clipboard` prints such JSON. On Wayland,
`check clipboard` prints something unless it is empty. `primary` may stand for `clipboard`.
"""
