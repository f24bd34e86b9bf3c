"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.disableThresholds = disableThresholds;
const recorder_cjs_1 = require("./recorder.cjs");
function disableThresholds({ exports }) {
    if (!(0, recorder_cjs_1.readSelection)())
        return;
    const skipCheck = async () => { };
    if (typeof exports === 'function')
        exports.prototype.checkCoverage = skipCheck;
    else
        exports.checkCoverages = exports.handler = skipCheck;
}
