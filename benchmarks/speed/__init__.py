"""`make bench`: mothman-eval, bare pytest and four peers, on one workload and one server."""
