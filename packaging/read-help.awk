# Turns either program's --help into rows, for the manual pages and for completion:
#     usage|command|argument|option  TAB  name  TAB  value  TAB  meaning
function flush() {
    if (kind != "") print kind "\t" name "\t" value "\t" meaning
    kind = ""
}

/^Usage: / {
    print "usage\t" substr($0, 8) "\t\t"
    next
}
/^Options:/ { section = "option" }
/^Subcommands:/ { section = "command" }
/^(Positionals|Arguments):/ { section = "argument" }

# A meaning that goes on below.
/^    / {
    sub(/^ +/, "")
    meaning = meaning (meaning == "" ? "" : " ") $0
    next
}

/^  [^ ]/ {
    flush()
    kind = section
    line = substr($0, 3)
    # CLI11 starts a meaning in column 31, even if that leaves one space before it.
    gap = index(line, "  ")
    if (!gap) gap = substr(line, 28, 1) == " " ? 28 : length(line) + 1
    meaning = substr(line, gap)
    sub(/^ +/, "", meaning)

    head = substr(line, 1, gap - 1)
    sub(/, /, ",", head)
    gsub(/[<>]/, "", head)
    if (sub(/ REQUIRED/, "", head) && kind == "option") meaning = meaning " (required)"
    if (match(head, /=[0-9]+$/)) {
        meaning = meaning " (" substr(head, RSTART + 1) " unless given)"
        head = substr(head, 1, RSTART - 1)
    }
    name = value = head
    sub(/ .*/, "", name)
    sub(/^[^ ]* ?/, "", value)
    if (kind != "option") value = ""
}

END { flush() }
