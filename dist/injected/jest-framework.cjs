"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.interceptFramework = interceptFramework;
function interceptFramework(path, wrapper) {
    const loaded = require(path);
    const framework = typeof loaded === 'function' ? loaded : loaded.default;
    const intercepted = (...args) => wrapper(args[2], () => framework(...args), args[4]);
    Object.assign(require.cache[require.resolve(path)] ?? {}, { exports: intercepted });
}
