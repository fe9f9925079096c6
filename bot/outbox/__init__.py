"""What Discord should show, what it does show, and when to try again.

A feature gives `Messages.want` its `Wanted` messages, in its own transaction. The sender in
`bot.chat.outbox` then takes each stored one from `Outbox`, and reports back to it.
"""
