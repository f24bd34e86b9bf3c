# shellcheck shell=bash
# The JavaScript runners in their latest and previous major versions, and the wrappers that start them.
install_packages() {
  mkdir "$1"
  echo '{ "private": true }' >"$1/package.json"
  npm install --prefix "$1" --no-audit --no-fund --loglevel=error "${@:2}"
}

install_packages latest vitest@5.1.2 @vitest/coverage-v8@5.1.2 jest@30.5.2 mocha@12.0.3 typescript@7.1.2 \
  tsx@4.23.18 c8@12.0.0 nyc@18.0.0 pnpm@12.32.0 turbo@2.11.20
install_packages previous vitest@4.1.12 @vitest/coverage-v8@4.1.12 jest@29.7.0 mocha@11.7.5 typescript@7.1.2
