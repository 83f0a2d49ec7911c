"""Record through the Batch API.

`backend` is the way in, `queue` splits the calls and waits, `tracker` submits a batch only once,
`pending` keeps it on disk, `service` talks to the server, and `results` saves the replies.
"""
