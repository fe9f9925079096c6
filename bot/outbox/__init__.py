"""What Discord should show, what it does show, and when to try again.

A feature says what it wants through `messages.Messages`, in its own transaction. The sender in
`bot.chat.outbox` then takes each message from `queues.Outbox`, and reports back to it.
"""
