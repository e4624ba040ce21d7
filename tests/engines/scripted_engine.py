"""An engine for the tests: scripted_engine.py PROTOCOL ANSWER...

It gives the answers in turn, as they are, wherever a move or a list of stones is asked for.
"""
import sys

protocol, *answers = sys.argv[1:]
GTP_COMMANDS = "play genmove set_free_handicap final_status_list time_settings time_left"

for line in sys.stdin:
    word = line.split()[0]
    if protocol == "gtp":
        if word in ("genmove", "final_status_list"):
            reply = answers.pop(0) + "\n\n"
        else:
            reply = f"= {GTP_COMMANDS if word == 'list_commands' else ''}\n\n"
    elif protocol == "gomocup":
        reply = "OK\n" if word == "START" else ""
        if word in ("BEGIN", "TURN", "DONE", "PLAY"):
            reply = answers.pop(0)
    else:
        reply = "" if '"end"' in line else answers.pop(0) + "\n"
    sys.stdout.write(reply)
    sys.stdout.flush()
