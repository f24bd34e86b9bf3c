export const id = 242;
export const ids = [242];
export const modules = {

/***/ 39242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   detectToolVersions: () => (/* binding */ detectToolVersions)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22876);
/* harmony import */ var _bash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67186);


/** A toolchain's version is queried only if the commit contains one of its `files`. */
const TOOLCHAINS = [
    { files: ['package.json'], argv: ['node', '--version'] },
    { files: ['pyproject.toml', 'setup.py', 'requirements.txt'], argv: ['python3', '--version'] },
    { files: ['go.mod'], argv: ['go', 'version'] },
    { files: ['Cargo.toml'], argv: ['rustc', '--version'] },
    { files: ['pom.xml', 'build.gradle', 'build.gradle.kts'], argv: ['java', '-version'] },
    { files: ['Gemfile'], argv: ['ruby', '--version'] },
];
/** Returns tool versions from PATH. `cwd` must be outside the checkout, whose files could select a program. */
async function detectToolVersions(hasFile, env, cwd) {
    const used = TOOLCHAINS.filter(({ files }) => hasFile(files)).map(({ argv }) => argv);
    const tools = [['git', '--version'], ...used];
    // `read -t` times out on a program that hangs.
    const queries = tools.map(([name, flag]) => `read -rt 10 line < <(exec 2>&1 </dev/null; answer=$(${name} ${flag} 2>&1) && echo ${name} $answer) && echo $line`);
    const script = ['set -f', 'echo bash $BASH_VERSION', ...queries].join('\n');
    const options = { env, cwd, silent: true, ignoreReturnCode: true };
    const output = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(`"${(0,_bash_js__WEBPACK_IMPORTED_MODULE_1__/* .findBash */ .G)(env)}"`, ['--noprofile', '--norc', '-c', script], options).then(({ stdout }) => stdout, () => '');
    return Object.fromEntries([...output.matchAll(/^(\w+) .*?(\d+(?:\.\d+)+)/gm)].map(([, name = '', version = '']) => [name, version]));
}


/***/ })

};
