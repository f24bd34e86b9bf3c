"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.isInertGitCommand = isInertGitCommand;
const fs = __importStar(require("node:fs"));
const paths = __importStar(require("node:path"));
const { existsSync, readdirSync, readFileSync } = fs;
const { dirname, join, resolve } = paths;
const PROGRAM_ARGUMENT = /^-|\s(-[cx]|--(exec|config|template))\b|^(bisect|filter-branch|submodule foreach|difftool)/;
const PROGRAM_SETTING = /hookspath|^\s*\[(alias|diff|filter|merge|credential|hook|include)/im;
function findGitDirectory(directory) {
    const path = join(directory, '.git');
    if (existsSync(path))
        return path;
    return directory === dirname(directory) ? null : findGitDirectory(dirname(directory));
}
function isInertGitCommand({ args, cwd, envPairs = [] }, parentCwd, root) {
    const directory = resolve(parentCwd, typeof cwd === 'string' ? cwd : '.');
    const [program = '', ...words] = args;
    const inputs = [directory, ...words, ...envPairs.filter((pair) => pair.startsWith('GIT_'))];
    const namesProject = inputs.some((text) => `${text}/`.includes(`${root}/`));
    if (!/(^|\/)git$/.test(program) || namesProject || PROGRAM_ARGUMENT.test(words.join(' ')))
        return false;
    const gitDirectory = findGitDirectory(directory);
    if (!gitDirectory)
        return true;
    try {
        const hasHook = readdirSync(join(gitDirectory, 'hooks')).some((name) => !name.endsWith('.sample'));
        return !hasHook && !PROGRAM_SETTING.test(readFileSync(join(gitDirectory, 'config'), 'utf8'));
    }
    catch {
        return false;
    }
}
