"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.interceptTestsStream = interceptTestsStream;
const node_stream_1 = require("node:stream");
function interceptTestsStream(method, onStream) {
    const prototype = node_stream_1.Readable.prototype;
    const original = prototype[method];
    let isActive = true;
    function removeInterception() {
        isActive = false;
        if (prototype[method] === interceptCall)
            prototype[method] = original;
    }
    function interceptCall(...args) {
        const [type] = args;
        if (isActive && typeof type === 'string' && type.startsWith('test:') && this.constructor.name === 'TestsStream') {
            removeInterception();
            try {
                onStream(this);
            }
            catch {
            }
        }
        return original.apply(this, args);
    }
    prototype[method] = interceptCall;
    return removeInterception;
}
