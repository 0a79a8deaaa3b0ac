set shell := ["sh", "-fuc"]

# The chores that never reach the site are built without HTTP and TLS, which is quicker.
# Cargo shows that first build, and is quiet once there is a program to run.
offline := if path_exists(justfile_directory() + "/target/debug/xtask") == "true" { "cargo --quiet xtask-offline " } else { "cargo xtask-offline " }
one_puzzle := '^(\d+ \d+|day\d\d_\d{4}|day20|day12|maze)( |$)'

_list: (_run "just --list --unsorted" "") (_run "echo PUZZLE is YEAR DAY, as in 2023 7, or the name of a crate." "")

# PUZZLE: make a day, wait until it unlocks, and download its input and example
start *ARGS: (_run "cargo xtask start" ARGS)

# PUZZLE: make a day's crate, inputs folder and benchmark
new *ARGS: (_run offline + "new" ARGS)

# PUZZLE: download your input
fetch *ARGS: (_run "cargo xtask fetch" ARGS)

# PUZZLE PART [ANSWER] [--force]: check the examples, solve your input and post the answer
submit *ARGS: (_run "cargo xtask submit" ARGS)

# PUZZLE [FILE] [--replace] [FLAGS]: store the current answers to an input
record *ARGS: (_run offline + "record" ARGS)

# [PUZZLE]: check every recorded answer, with times
verify *ARGS: (_run offline + "verify" ARGS)

# PUZZLE [--size N] [--seed S]: print a random input
generate *ARGS: (_run offline + "generate" ARGS)

# [PUZZLE] [-- FLAGS]: run the benchmarks
bench *ARGS: (_run offline + "bench" ARGS)

# [PUZZLE] [FLAGS]: run the tests
test *ARGS: (_run if ARGS =~ one_puzzle { offline + "test" } else { "cargo test" } ARGS)

# Arguments travel in the environment, so a shell splits them into words but never runs them.
[unix]
[no-exit-message]
_run command $ARGS:
    @{{ command }} $ARGS

# Naming the shell here, and not in a setting, is what both old and new versions of just accept.
[windows]
[no-exit-message]
_run command $ARGS:
    #!cmd.exe /c
    @setlocal EnableDelayedExpansion
    @{{ command }} !ARGS!
