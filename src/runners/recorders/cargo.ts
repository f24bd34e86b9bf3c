import type { Injection } from '../adapter.js'
import { createShimInjection } from './shim.js'

// Cargo's target runner. It prints a marker line before and after each test binary, which the recorder removes.
// With a runner, rustdoc omits the variable that gives each merged doctest its own process.
// Bash, unlike dash, passes on variables such as CARGO_BIN_EXE_my-tool. It does not report the signal itself here.
const RUNNER_SCRIPT = String.raw`package_directory=$1 format=$2 executable=$3
shift 3
[[ $executable == */rust_out ]] && RUSTDOC_DOCTEST_BIN_PATH=$executable exec "$executable" "$@"
[[ -z $package_directory || $package_directory -ef $CARGO_MANIFEST_DIR ]] || exit 0
arguments=()
for argument do
  if [[ $argument != --format=pretty ]]; then arguments+=("$argument")
  elif [[ $format ]]; then arguments+=("--format=$format")
  fi
done
printf '\036replay-receipt\037start\037%s\037%s\n' "$executable" "$LD_LIBRARY_PATH$DYLD_FALLBACK_LIBRARY_PATH"
exec 19>&2 2>/dev/null
(exec "$executable" "${'$'}{arguments[@]}" 2>&19 19>&-)
status=$?
printf '\036replay-receipt\037exit\037%s\n' "$status"
if ((status > 128 && status < 144)); then kill -n $((status - 128)) $$; fi
exit "$status"
`

const shimInjection = createShimInjection('cargo', ['test', 't'], /(^|\/)Cargo\.toml$/)

export const cargoInjection: Injection = {
  ...shimInjection,
  create(directory, env) {
    const { additions, files } = shimInjection.create(directory, env)
    return { additions, files: { ...files, 'cargo-runner.sh': RUNNER_SCRIPT } }
  },
}
