"""Record through the Batch API.

`backend` is the way in, `queue` submits and waits, `pending` keeps each batch on disk, `service`
talks to the server, and `results` saves the replies.
"""
