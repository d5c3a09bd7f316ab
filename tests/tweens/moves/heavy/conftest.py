"""Each file in `alone` needs a process of its own, which test_toolkits.py gives it."""

collect_ignore = ["alone"]
