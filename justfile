# The recipes that never contact adventofcode.com are built without HTTP and TLS, which is quicker.
offline := "cargo xtask-offline"
# Windows cannot replace a running program, and `start` may wait for hours. So on Windows the
# recipes that contact the site are built in a folder of their own.
online := if os_family() == "windows" { "cargo xtask-apart" } else { "cargo xtask" }
export AOC_TYPED_IN := invocation_directory_native()

_list: (_run "just --list --unsorted" "") (_run "echo PUZZLE is a year and a day, such as 2023 7, or the name of a crate." "")

# [PUZZLE] [--example N [--replace]]: create a day, and download its input and example
start *ARGS: (_run online + " start" ARGS)

# [PUZZLE] [--part N]: print the puzzle text
read *ARGS: (_run online + " read" ARGS)

# [PUZZLE] [FILE] [--release] [FLAGS]: solve the examples and your input, or only FILE
run *ARGS: (_run offline + " run" ARGS)

# [PUZZLE] [FILE] [FLAGS]: repeat `run` each time you save a file
watch *ARGS: (_run offline + " watch" ARGS)

# ANSWER [PUZZLE] [FILE] [--part N] [FLAGS]: save an example's expected answer; --forget removes it
expect *ARGS: (_run offline + " expect" ARGS)

# [PUZZLE] [PART [ANSWER]] [--force]: check the examples, solve your input and post the answer
submit *ARGS: (_run online + " submit" ARGS)

# PUZZLE: create a day without downloading anything
new *ARGS: (_run offline + " new" ARGS)

# PUZZLE or YEAR: download your input, or a year's inputs and stars
fetch *ARGS: (_run online + " fetch" ARGS)

# [PUZZLE] [FILE] [--replace] [FLAGS]: save the answers that your code gives now as the expected answers
record *ARGS: (_run offline + " record" ARGS)

# [PUZZLE or YEAR] [--markdown] [--release]: check every expected answer, and show the times
verify *ARGS: (_run offline + " verify" ARGS)

# [YEAR]: write a table of your stars and times into README.md
table *ARGS: (_run offline + " table" ARGS)

# PUZZLE [--size N] [--seed S]: print a random input
generate *ARGS: (_run offline + " generate" ARGS)

# [PUZZLE or YEAR] [-- FLAGS]: run the benchmarks
bench *ARGS: (_run offline + " bench" ARGS)

# [PUZZLE or YEAR] [FLAGS]: run the tests
test *ARGS: (_run if ARGS =~ '\d|maze' { offline + " test" } else { "cargo test" } ARGS)

# open the API documentation, and print the path of the manual
docs: (_run offline + " docs" "")

# DIR [--from URL]: create a git repository that holds only your own days
init *ARGS: (_run "cargo xtask-init" ARGS)

# NAME [ARGS]: run the recipe NAME, even if it is newer than this justfile
chore *ARGS: (_run online ARGS)

# The arguments are passed in a variable, so the shell splits them at spaces but never runs them.
# With `exec`, a signal that stops `just` stops the command too.
[unix]
[no-exit-message]
_run command $ARGS:
    @set -f; exec {{ command }} $ARGS

# The shell is named here rather than in a setting, because both old and new versions of just accept this.
[windows]
[no-exit-message]
_run command $ARGS:
    #!cmd.exe /c
    @setlocal EnableDelayedExpansion
    @{{ command }} !ARGS!
