# The chores that never reach the site are built without HTTP and TLS, which is quicker.
# Cargo shows that first build, and is quiet once it has left `xtask.d` beside the program.
built := join(justfile_directory(), env_var_or_default("CARGO_TARGET_DIR", "target"), "debug", "xtask.d")
offline := if path_exists(built) == "true" { "cargo --quiet xtask-offline " } else { "cargo xtask-offline " }
# Windows cannot replace a running program, and `start` may wait for hours, so it gets its own copy.
online := if os_family() == "windows" { "cargo run --package xtask --profile site -- " } else { "cargo xtask " }
puzzle_or_year := '^(\d{4}|\d+ \d+|day\d\d_\d{4}|day20|day12|maze)( |$)'

_list: (_run "just --list --unsorted" "") (_run "echo PUZZLE is YEAR DAY, as in 2023 7, or the name of a crate." "")

# PUZZLE: make a day, wait until it unlocks, and download its input and example
start *ARGS: (_run online + "start" ARGS)

# PUZZLE: make a day's crate and inputs folder
new *ARGS: (_run offline + "new" ARGS)

# [PUZZLE] [FILE] [--release] [FLAGS]: solve an input, with the flags recorded for it
run *ARGS: (_run offline + "run" ARGS)

# PUZZLE: download your input
fetch *ARGS: (_run online + "fetch" ARGS)

# PUZZLE PART [ANSWER] [--force]: check the examples, solve your input and post the answer
submit *ARGS: (_run online + "submit" ARGS)

# PUZZLE [FILE] [--replace] [FLAGS]: store the current answers to an input
record *ARGS: (_run offline + "record" ARGS)

# [PUZZLE or YEAR] [--markdown] [--release]: check every recorded answer, with times
verify *ARGS: (_run offline + "verify" ARGS)

# PUZZLE [--size N] [--seed S]: print a random input
generate *ARGS: (_run offline + "generate" ARGS)

# [PUZZLE or YEAR] [-- FLAGS]: run the benchmarks
bench *ARGS: (_run offline + "bench" ARGS)

# [PUZZLE or YEAR] [FLAGS]: run the tests
test *ARGS: (_run if ARGS =~ puzzle_or_year { offline + "test" } else { "cargo test" } ARGS)

# Arguments travel in the environment, so a shell splits them into words but never runs them.
[unix]
[no-exit-message]
_run command $ARGS:
    @set -f; {{ command }} $ARGS

# Naming the shell here, and not in a setting, is what both old and new versions of just accept.
[windows]
[no-exit-message]
_run command $ARGS:
    #!cmd.exe /c
    @setlocal EnableDelayedExpansion
    @{{ command }} !ARGS!
