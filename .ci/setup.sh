# What `run` and `release` share. It goes to the top of the checkout, and installs missing programs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_PROGRESS_BAR=off NO_SKIPS=1

step() { printf '\n== [%d s] %s\n' "$SECONDS" "$*"; }

run_readme() {
    local commands
    commands=$(sed -n '/^```sh$/,/^```$/{/^```/!p}' README.md)
    grep -q pytest <<<"$commands"
    while read -r command; do
        PIP_QUIET=1 bash -c "$command" </dev/null
    done <<<"$commands"
}

assert_compiled() {
    "$1" -c 'from baraja_solitaire._search import sweep; assert not sweep.__file__.endswith(".py")'
}

install() {
    [[ $* ]] || return 0
    local sudo=()
    [[ $EUID == 0 ]] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

step "Chromium, Firefox, Node.js and a C compiler"
missing=()
[[ ${CHROMIUM:-} ]] || command -v chromium-headless-shell ||
    missing+=(chromium-headless-shell fonts-dejavu-core)
command -v firefox-esr || command -v firefox || missing+=(firefox-esr)
command -v node || missing+=(nodejs)
command -v npm || missing+=(npm)
command -v cc || missing+=(gcc libc6-dev)
install "${missing[@]}"
