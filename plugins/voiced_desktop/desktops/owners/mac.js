// Saves and offers the macOS pasteboard, which keeps the data itself.
ObjC.import("AppKit");

function run([action]) {
    const board = $.NSPasteboard.generalPasteboard;
    if (action === "save") {
        const copy = {};
        for (const form of ObjC.deepUnwrap(board.types) || []) {
            const data = board.dataForType(form);
            if (!data.isNil()) copy[form] = data.base64EncodedStringWithOptions(0).js;
        }
        return JSON.stringify(copy);
    }
    const input = $.NSFileHandle.fileHandleWithStandardInput.readDataToEndOfFile;
    const copy = JSON.parse($.NSString.alloc.initWithDataEncoding(input, $.NSUTF8StringEncoding).js);
    board.declareTypesOwner($(Object.keys(copy)), $());
    for (const [form, data] of Object.entries(copy)) {
        board.setDataForType($.NSData.alloc.initWithBase64EncodedStringOptions(data, 0), form);
    }
}
