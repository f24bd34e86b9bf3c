"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.snapshotBuiltins = snapshotBuiltins;
const node_module_1 = require("node:module");
const MAX_DEPTH = 3;
const EXCLUDED_MODULE = /^(_|node:|(process|module|sys|punycode|domain|repl|wasi|trace_events)$)/;
function isStatic(value, key) {
    if (typeof value === 'function')
        return true;
    if (typeof value !== 'object' || value === null)
        return false;
    return key === 'prototype' || [null, Object.prototype].includes(Object.getPrototypeOf(value));
}
function snapshotBuiltins() {
    const snapshots = new Map();
    function recordObject(target, depth) {
        if (snapshots.has(target))
            return;
        const properties = new Map(Reflect.ownKeys(target).map((key) => [key, Reflect.getOwnPropertyDescriptor(target, key)]));
        snapshots.set(target, properties);
        if (depth === MAX_DEPTH)
            return;
        for (const [key, descriptor] of properties) {
            const value = descriptor?.value;
            if (isStatic(value, key))
                recordObject(value, depth + 1);
        }
    }
    for (const name of node_module_1.builtinModules)
        if (!EXCLUDED_MODULE.test(name))
            recordObject(require(name), 1);
    return () => {
        for (const [target, properties] of snapshots) {
            for (const key of Reflect.ownKeys(target))
                if (!properties.has(key))
                    Reflect.deleteProperty(target, key);
            for (const [key, descriptor] of properties) {
                const isChanged = !Object.is(Reflect.getOwnPropertyDescriptor(target, key)?.value, descriptor?.value);
                if (descriptor && isChanged)
                    Reflect.defineProperty(target, key, descriptor);
            }
        }
    };
}
