"""What each message shows. A screen reads its arguments and nothing else."""
