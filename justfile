set shell := ["sh", "-fuc"]
set windows-shell := ["powershell.exe", "-NoProfile", "-Command"]

# Arguments travel in the environment, so a shell splits them into words but never runs them.
args := if os_family() == "windows" { "@(-split $env:ARGS -ne '')" } else { "$ARGS" }

_list:
    @just --list --unsorted

# YEAR DAY: make a day's crate, inputs folder and benchmark
new *$ARGS:
    @cargo xtask new {{ args }}

# PUZZLE: download your input
fetch *$ARGS:
    @cargo xtask fetch {{ args }}

# PUZZLE PART: solve your input and post the answer
submit *$ARGS:
    @cargo xtask submit {{ args }}

# PUZZLE [FILE] [--replace]: store the current answers to your input
record *$ARGS:
    @cargo xtask record {{ args }}

# [PUZZLE]: check every recorded answer, with times
verify *$ARGS:
    @cargo xtask verify {{ args }}

# PUZZLE [--size N] [--seed S]: print a random input
generate *$ARGS:
    @cargo xtask generate {{ args }}

# [PUZZLE]: run the benchmarks
bench *$ARGS:
    @cargo xtask bench {{ args }}

# Run the tests
test *$ARGS:
    @cargo test {{ args }}
