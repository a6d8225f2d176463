#!/bin/sh
# run.sh SECONDS [TARGET...]: builds the fuzzers with clang, and runs each for so long. See README.
set -eu

cd "$(dirname "$0")/../.."
top=$PWD
work=$top/build-fuzz
seconds=${1:?usage: tests/fuzz/run.sh SECONDS [TARGET...]}
shift
[ $# -gt 0 ] || set -- command dice chart decklist rolltable game

# From a copy, because configure refuses a source tree that is already configured.
mkdir -p "$work/source" "$work/findings"
git ls-files --cached --others --exclude-standard | tar -cf - -T - | tar -xf - -C "$work/source"
cd "$work/source"
if [ ! -f Makefile ]; then
    autoreconf -i
    ./configure --quiet --enable-sanitizers CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link'
fi

# A chart of one row for each step in the manual, so that the fuzzer starts out knowing every verb.
seed_from_manual() {
    awk -v folder="$1" '
        /^\.Ed/ { close(file); file = "" }
        /^- / && previous ~ /^\.Bd/ {
            file = folder "/manual-" NR
            print "chart: own\ntitle: T\ndice: d2\nrows:\n 1-2:\n  name: N\n  text: T\n  do:" >file
        }
        file { print "  " $0 >file }
        { previous = $0 }' man/tableside-charts.5
}

status=0
for target; do
    make -s V=1 src/install_dirs.h
    make -s V=1 LDFLAGS=-fsanitize=fuzzer "tests/fuzz/$target.fuzzer"
    grown=$work/corpus/$target
    mkdir -p "$grown"
    [ "$target" != chart ] || seed_from_manual "$grown"
    [ "$target" != game ] || cp tests/play/format-1.game "$grown"

    home=$(mktemp -d)
    HOME=$home FUZZ_FOLDER=$home XDG_CONFIG_HOME=$home XDG_STATE_HOME=$home XDG_DATA_HOME=$home \
        UBSAN_OPTIONS=print_stacktrace=1 "tests/fuzz/$target.fuzzer" \
        -max_total_time="$seconds" -timeout=25 -artifact_prefix="$work/findings/$target-" \
        "$grown" "tests/fuzz/corpus/$target" >"$work/$target.log" 2>&1 || status=1
    rm -rf "$home"
    echo "$target: $(grep -E '^(Done|SUMMARY|# )' "$work/$target.log" | head -n 1)"
done
[ $status -eq 0 ] || echo "see $work/TARGET.log, and the inputs in $work/findings" >&2
exit $status
