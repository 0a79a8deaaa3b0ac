# The chores that never reach the site are built without HTTP and TLS, which is quicker.
offline := "cargo xtask-offline"
# Windows cannot replace a running program, and `start` may wait for hours, so it gets its own copy.
online := if os_family() == "windows" { "cargo xtask-apart" } else { "cargo xtask" }
export AOC_TYPED_IN := invocation_directory_native()

_list: (_run "just --list --unsorted" "") (_run "echo PUZZLE is YEAR DAY, as in 2023 7, or the name of a crate." "")

# [PUZZLE] [--example N]: make a day, wait until it unlocks, and download its input and example
start *ARGS: (_run online + " start" ARGS)

# [PUZZLE]: print the puzzle's text
read *ARGS: (_run online + " read" ARGS)

# [PUZZLE] [FILE] [--release] [FLAGS]: solve the examples and your input, or FILE alone
run *ARGS: (_run offline + " run" ARGS)

# [PUZZLE] [FILE] [FLAGS]: do `run` again on each save
watch *ARGS: (_run offline + " watch" ARGS)

# ANSWER [PUZZLE] [FILE] [--part N] [FLAGS]: state an example's answer
expect *ARGS: (_run offline + " expect" ARGS)

# [PUZZLE] [PART [ANSWER]] [--force]: check the examples, solve your input and post the answer
submit *ARGS: (_run online + " submit" ARGS)

# PUZZLE: make a day's crate and inputs folder
new *ARGS: (_run offline + " new" ARGS)

# PUZZLE or YEAR: download your input, or a year's inputs and accepted answers
fetch *ARGS: (_run online + " fetch" ARGS)

# [PUZZLE] [FILE] [--replace] [FLAGS]: store the current answers to an input
record *ARGS: (_run offline + " record" ARGS)

# [PUZZLE or YEAR] [--markdown] [--release]: check every known answer, with times
verify *ARGS: (_run offline + " verify" ARGS)

# [YEAR]: write your days, their stars and their times into README.md
table *ARGS: (_run offline + " table" ARGS)

# PUZZLE [--size N] [--seed S]: print a random input
generate *ARGS: (_run offline + " generate" ARGS)

# [PUZZLE or YEAR] [-- FLAGS]: run the benchmarks
bench *ARGS: (_run offline + " bench" ARGS)

# [PUZZLE or YEAR] [FLAGS]: run the tests
test *ARGS: (_run if ARGS =~ '\d|maze' { offline + " test" } else { "cargo test" } ARGS)

# open the pages of gridgraph and puzzle-io, and say where the manual is
docs: (_run offline + " docs" "")

# DIR [--from URL]: make a git repository that holds only your own days
init *ARGS: (_run "cargo xtask-init" ARGS)

# NAME [ARGS]: do any chore, even one that is newer than this file; --help lists them
chore *ARGS: (_run online ARGS)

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
